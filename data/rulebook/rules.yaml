# The rules of play. contents.yaml describes the keys.
overview:
  title: {en: The game in a minute, zh-TW: 一分鐘看懂}
  passages:
    - en: There has been a murder in the abbey, and you are secretly one of the six monks under suspicion. The lowest score wins. Your score is your monk's clues plus your penalty points.
      zh-TW: 修道院發生命案，六位修道士都有嫌疑，你暗中扮演其中一位。總分最低的人獲勝，總分就是你的修道士的線索值加上你的罰分。
      link: goal
    - kind: bullet
      en: On your turn, you play a card, advance the time and move a figure. Anyone may move any monk.
      zh-TW: 輪到你時，出一張牌、推進時間，再移動一個棋子。不管是誰的修道士，你都可以移動。
      link: turn
    - kind: bullet
      en: If a monk is moved to a tile of his own colour, his suspicion falls. If the building has no such tile, his suspicion rises.
      zh-TW: 修道士走到有同色瓷磚的建築物，嫌疑值就下降；那裡沒有同色瓷磚，嫌疑值就上升。
      link: monk-move
    - kind: bullet
      en: Two investigators visit the monks. Adso raises or lowers their suspicion, and William raises or lowers their clues.
      zh-TW: 威廉和阿德索負責查案。阿德索能加減修道士的嫌疑值，威廉則能直接加減線索值。
      link: william
    - kind: bullet
      en: Each day has an event card, which changes one rule for that day.
      zh-TW: 每天翻開一張事件卡，上面的特殊規則只在當天有效。
      link: events
    - kind: bullet
      en: The day ends when the time reaches 24, and whoever ended it takes 2 penalty points. The more suspicion a monk has, the more clues he gets. Then all suspicion returns to 10.
      zh-TW: 時間走到 24，這一天就結束，讓它結束的玩家罰 2 分。接著進行結算：嫌疑值越高的修道士得到越多線索值，然後嫌疑值全部回到 10。
      link: day-end
    - kind: bullet
      en: After days 1, 3 and 5, each player reveals one colour that is not their own.
      zh-TW: 第 1、3、5 天結束後，每個人都要揭示一個不是自己的顏色。
      link: reveal
    - kind: bullet
      en: Day 7 is the verdict, when you guess each other's monks. You take penalty points for each player who guesses yours, so do not help him too openly.
      zh-TW: 第 7 天是最終指認，大家互猜身分。每被一個人猜中都要罰分，所以幫自己的修道士時，別做得太明顯。
      link: verdict
  see: [teach, goal, setup, turn, faq]

goal:
  title: {en: The goal and the two tracks, zh-TW: 遊戲目標與兩條計分軌}
  passages:
    - en: Each player secretly owns one monk. The lowest score wins, and your score is your monk's clues plus your penalty points.
      zh-TW: 每個人暗中扮演一位修道士，總分最低的人獲勝。總分是你的修道士的線索值加上你的罰分。
      aid: true
    - en: The game is for 2 to 5 players and takes about 60 to 90 minutes. You play six days, and day 7 is the verdict.
      zh-TW: 遊戲適合 2 到 5 人，一局大約 60 到 90 分鐘。前六天輪流出牌，第 7 天進行最終指認。
    - en: All six monks are in every game, however many people play, so at least one monk belongs to nobody. Anyone may move any monk.
      zh-TW: 不論幾個人玩，六位修道士都要上場，所以一定有修道士沒有人扮演。每位玩家都能移動任何一位修道士。
    - kind: bullet
      en: Suspicion lasts for one day. When the day ends, it decides how many clues each monk gets, and then it returns to 10.
      zh-TW: 嫌疑值只算當天。一天結束時，依嫌疑值的高低決定每位修道士得到幾點線索值，然後嫌疑值回到 10。
      link: day-end
      aid: true
    - kind: bullet
      en: Clues build up all game and count in your final score.
      zh-TW: 線索值會一天一天累積，最後算進總分，所以越少越好。
      link: verdict
      aid: true
  examples:
    - scene:
        en: It is 22:00, and every monk has 10 suspicion. Ann is secretly Red. She moves Blue to the workshop, which has no blue tile, and her card ends the day.
        zh-TW: 現在是 22 點，每位修道士的嫌疑值都是 10。小安的身分是紅色，她故意把藍色移到沒有藍色瓷磚的工坊，這張牌也讓這一天結束。
      given: [event church-discard, set hour 22, tiles workshop grey5 white2]
      shown: [blue workshop 2]
  see: [overview, monk-move, day-end, verdict]

components:
  title: {en: What is in the box, zh-TW: 遊戲配件}
  passages:
    - kind: bullet
      en: "8 figures: six monks (white, grey, black, blue, red and orange), William (large and brown) and Adso (small and brown)."
      zh-TW: 棋子 8 個：六位修道士（白、灰、黑、藍、紅、橘）、威廉（棕色大棋子）和阿德索（棕色小棋子）。
    - kind: bullet
      en: 1 board, with 14 buildings, the suspicion track, the clue track and a 24-hour dial.
      zh-TW: 圖板 1 張，上面有 14 棟建築物、嫌疑值軌、線索值軌和 24 小時的時間盤。
      link: buildings
    - kind: bullet
      en: 1 time marker and 12 scoring markers, two for each monk.
      zh-TW: 時間標記 1 個；計分標記 12 個，每位修道士兩個。
    - kind: bullet
      en: 42 time tiles in the monks' six colours, numbered 2 to 6.
      zh-TW: 時間瓷磚 42 片，分成修道士的六種顏色，數字從 2 到 6。
    - kind: bullet
      en: "60 action cards: 28 building cards (two for each building), 24 monk cards (four for each monk) and 8 William/Adso cards."
      zh-TW: 行動牌 60 張：建築物牌 28 張（每棟兩張）、修道士牌 24 張（每位四張）、威廉／阿德索牌 8 張。
      link: cards
    - kind: bullet
      en: 14 different event cards and 3 reveal cards. If your box has 42 event cards, they are the same 14 in three languages.
      zh-TW: 事件卡 14 張，張張不同；揭示卡 3 張。如果盒子裡有 42 張事件卡，那是同一套卡的三種語言版本。
      link: events
    - kind: bullet
      en: 6 identity cards and 30 colour markers. The markers come in five sets, lettered A to E, and each set has all six colours.
      zh-TW: 人物牌 6 張；顏色標誌 30 個，分成 A 到 E 五組，每組六色各一。
    - en: We do not know how many hours each card shows, or how many tiles there are of each number. You do not need either to keep score.
      zh-TW: 我們不清楚每張牌各印幾小時，也不清楚每種數字的瓷磚各有幾片，不過這不影響計分。
      link: sources
  see: [setup, cards, buildings]

setup:
  title: {en: Set-up, zh-TW: 遊戲設置}
  passages:
    - en: Every monk starts with 10 suspicion and 5 clues, and the time starts at 0. Set up the table like this.
      zh-TW: 開局時，每位修道士的嫌疑值是 10、線索值是 5，時間從 0 開始。設置步驟如下。
    - kind: bullet
      en: Each player draws an identity card and keeps it secret. Each also takes 3 action cards and a set of six colour markers with the same letter.
      zh-TW: 每人抽一張人物牌，不要給別人看；再拿 3 張行動牌，以及一組字母相同的六個顏色標誌。
    - kind: bullet
      en: Each monk has two scoring markers. Put one on 10 on the suspicion track, and the other on 5 on the clue track. Put the time marker on 0 on the dial.
      zh-TW: 每位修道士有兩個計分標記，一個放在嫌疑值軌的 10，另一個放在線索值軌的 5。時間標記放在時間盤的 0。
    - kind: bullet
      en: Put the eight figures in eight different buildings.
      zh-TW: 把八個棋子分別放進八棟不同的建築物。
    - kind: bullet
      en: Lay 2 random time tiles face up in every building. Keep the other 14 tiles beside the board as the supply.
      zh-TW: 每棟建築物隨機放 2 片時間瓷磚，正面朝上。剩下的 14 片放在圖板旁，當作供應堆。
    - kind: bullet
      en: Draw 6 of the 14 event cards at random and lay them face down in a row. Put a reveal card after the first, the third and the fifth.
      zh-TW: 從 14 張事件卡中隨機抽 6 張，正面朝下排成一列，再在第一、第三、第五張後面各放一張揭示卡。
    - en: In this app, the seats are lettered A to E clockwise, like the sets of colour markers. The player in seat A goes first.
      zh-TW: 本程式把座位依順時針編為 A 到 E，和顏色標誌上的字母相同，由座位 A 的玩家先開始。
  examples:
    - scene:
        en: Ann puts Red in the workshop and William in the refectory. Ben draws two tiles for the library, a red 4 and a blue 2.
        zh-TW: 小安把紅色放在工坊，把威廉放在食堂。阿班替圖書館抽了兩片瓷磚，是紅 4 和藍 2。
      shown: ["place red workshop, william refectory", tiles library red4 blue2]
  see: [components, turn]

turn:
  title: {en: A turn, zh-TW: 回合流程}
  passages:
    - en: "On your turn, do these five things in order: play a card, advance the time, move a figure, apply its effect and draw a card. Then the next player clockwise takes a turn."
      zh-TW: 輪到你時，依序出牌、推進時間、移動棋子、執行效果、補牌，然後順時針換下一位。
    - kind: bullet
      en: Play one action card.
      zh-TW: 打出一張行動牌。
      link: cards
      aid: true
    - kind: bullet
      en: Advance the time by the card's hours. You may spend time tiles to advance it less.
      zh-TW: 依牌上的時數推進時間，可以花時間瓷磚折抵。
      link: time
      aid: true
    - kind: bullet
      en: Move a figure. It must go to a different building.
      zh-TW: 把一個棋子移到另一棟建築物，不能留在原地。
      aid: true
    - kind: bullet
      en: Apply the figure's effect, and then the effect of today's event.
      zh-TW: 先執行棋子的效果，再執行當天事件的效果。
      link: monk-move
      aid: true
    - kind: bullet
      en: Draw a card.
      zh-TW: 補一張牌。
      aid: true
    - en: Before the first turn of each day, turn the next event card face up. Its rule applies all day, and no event comes twice in a game.
      zh-TW: 每天的第一個回合開始前，先翻開當天的事件卡。事件整天有效，同一局裡不會重複出現。
      link: events
    - kind: ruling
      en: "Our reading: when the deck runs out, shuffle the discarded cards to make a new deck."
      zh-TW: 我們的解讀：牌庫抽完時，把棄牌洗勻，當作新的牌庫。
    - kind: ruling
      en: "Our reading: you cannot swap cards, or discard one without playing it."
      zh-TW: 我們的解讀：手牌不能交換，也不能不打就直接棄掉。
  examples:
    - scene:
        en: Ann plays a 3-hour card and moves Red to the library, which has a red 4. Ben then tries to play a card and leave Red in the library.
        zh-TW: 小安打出 3 小時的牌，把紅色移到放著紅 4 的圖書館。接著阿班出了牌，卻想讓紅色留在圖書館。
      given: [event church-discard, tiles library red4 blue2]
      shown: [red library 3, red library 1]
      refused: true
  see: [cards, time, monk-move, adso, william]

cards:
  title: {en: The action cards, zh-TW: 三種行動牌}
  passages:
    - en: There are three kinds of action card. Each tells you either who moves or where to go, and you choose the rest.
      zh-TW: 行動牌有三種，有的指定誰要移動，有的指定要去哪裡，沒指定的部分由你決定。
    - kind: bullet
      en: A building card moves any monk to that building. It costs the hours printed on it.
      zh-TW: 建築物牌：任選一位修道士移到這棟建築物，時數看牌面。
      aid: true
      under:
        any-figure:
          en: By your house rule, a building card moves any monk, or William or Adso, to that building. It costs the hours printed on it.
          zh-TW: 建築物牌：依照你們的村規，任選一位修道士、威廉或阿德索移到這棟建築物，時數看牌面。
    - kind: bullet
      en: A monk card moves that monk to any building. It costs the hours printed on it.
      zh-TW: 修道士牌：把這位修道士移到任何一棟建築物，時數看牌面。
      aid: true
    - kind: bullet
      en: A William/Adso card moves one of the two to any building. William costs 5 hours, and Adso costs 0.
      zh-TW: 威廉／阿德索牌：兩人選一位，移到任何一棟建築物。移動威廉要 5 小時，移動阿德索是 0 小時。
      aid: true
    - en: Building cards and monk cards show 0 to 5 hours. You draw a card at the end of each turn, so you always have three to choose from.
      zh-TW: 建築物牌和修道士牌上的時數是 0 到 5 小時。每回合最後都會補牌，所以輪到你時，手上一定有三張牌。
  examples:
    - scene:
        en: Ann moves Blue with a 2-hour workshop card, and Ben moves William with a William/Adso card. Cleo tries to move Adso with a building card.
        zh-TW: 小安用 2 小時的工坊牌移動藍色，阿班用威廉／阿德索牌移動威廉。小美則想用建築物牌移動阿德索。
      given: [event church-discard, tiles workshop blue3 grey2]
      shown: [blue workshop 2, william pigsty, adso refectory 1]
      refused: true
      under:
        any-figure:
          scene:
            en: Ann moves Blue with a 2-hour workshop card, and Ben moves William with a William/Adso card. Cleo moves Adso with a 1-hour refectory card.
            zh-TW: 小安用 2 小時的工坊牌移動藍色，阿班用威廉／阿德索牌移動威廉。小美則用 1 小時的食堂牌移動阿德索。
          refused: false
  see: [turn, time, any-figure]

monk-move:
  title: {en: Moving a monk, zh-TW: 移動修道士}
  passages:
    - en: If you move a monk to a building with a tile of his colour, you must take that tile. His suspicion falls by the number on it.
      zh-TW: 修道士走進的建築物裡有同色瓷磚時，你必須拿走那一片，他的嫌疑值減去瓷磚上的數字。
      aid: true
    - en: If the building has no tile of his colour, his suspicion rises by the sum of the tiles there. The tiles stay where they are.
      zh-TW: 建築物裡沒有同色瓷磚時，他的嫌疑值加上那裡所有瓷磚的數字，瓷磚留在原處。
      aid: true
    - kind: bullet
      en: If both tiles are his colour, choose one of them to take.
      zh-TW: 兩片都是他的顏色時，由你挑一片拿走。
      aid: true
    - kind: bullet
      en: When a building's last tile is taken, lay two new ones there from the supply. If one tile is left, add nothing.
      zh-TW: 建築物的最後一片瓷磚被拿走時，從供應堆補兩片；還剩一片就不補。
      aid: true
    - kind: bullet
      en: Keep the tile that you took face down in front of you, even if the monk is not yours. On a later turn you can spend it to save one hour.
      zh-TW: 不管修道士是誰的，拿走的瓷磚都歸你。把它正面朝下放在自己面前，之後的回合可以用來折抵一小時。
      link: time
    - kind: ruling
      en: "Our reading: new tiles do not affect the monk who has just arrived."
      zh-TW: 我們的解讀：新補的瓷磚不影響剛走進來的修道士。
    - kind: ruling
      en: "Our reading: if the supply runs short, a building may have only one tile, or none. If a monk enters a building with no tiles, his suspicion does not change."
      zh-TW: 我們的解讀：供應堆不夠時，建築物裡可能只有一片瓷磚，甚至一片也沒有。修道士走進沒有瓷磚的建築物，嫌疑值不變。
    - kind: ruling
      en: "Our reading: suspicion and clues never go below 0, and they have no upper limit. If a move causes several changes, apply them one at a time, and stop at 0 each time."
      zh-TW: 我們的解讀：嫌疑值和線索值最低都是 0，也都沒有上限。同一步有好幾項加減時，要照順序一項一項算，每一項最多減到 0。
  examples:
    - scene:
        en: The library has a red 4 and a blue 2. The workshop has a grey 5 and a white 2. Ann moves Red to the library, and then Ben moves Blue to the workshop.
        zh-TW: 圖書館有紅 4 和藍 2，工坊有灰 5 和白 2。小安先把紅色移到圖書館，阿班再把藍色移到工坊。
      given: [event church-discard, tiles library red4 blue2, tiles workshop grey5 white2]
      shown: [red library 3, blue workshop 1]
  see: [turn, time, day-end]

adso:
  title: {en: Moving Adso, zh-TW: 移動阿德索}
  passages:
    - en: When you move Adso into a building, raise or lower the suspicion of every monk there by 5.
      zh-TW: 阿德索走進一棟建築物時，裡面每一位修道士的嫌疑值都要加 5 或減 5。
      aid: true
    - en: Moving Adso costs 0 hours. He never takes a tile. If the building has no monk in it, he changes nobody's suspicion.
      zh-TW: 移動阿德索不花時間，他也不拿瓷磚。如果建築物裡沒有修道士，他就不會改變任何人的嫌疑值。
      under:
        any-figure:
          en: Moving Adso costs 0 hours with a William/Adso card. By your house rule, a building card can also move him, for the hours printed on it. He never takes a tile. If the building has no monk in it, he changes nobody's suspicion.
          zh-TW: 用威廉／阿德索牌移動他不花時間；依照你們的村規，也能用建築物牌移動他，時數看牌面。他不拿瓷磚。如果建築物裡沒有修道士，他就不會改變任何人的嫌疑值。
    - kind: ruling
      en: "Our reading: you choose up or down for each monk separately. You may not leave a monk out."
      zh-TW: 我們的解讀：每位修道士要加還是要減，由你分別決定，但是不能略過任何一位。
      link: one-direction
      under:
        one-direction:
          kind: text
          en: By your house rule, you choose up or down once, and all the monks there go the same way. You may not leave a monk out.
          zh-TW: 依照你們的村規，在場的修道士只能全加或全減，而且不能略過任何一位。
  examples:
    - scene:
        en: Black and Red are at the gate. Ann moves Adso there, raises Black's suspicion and lowers Red's.
        zh-TW: 黑色和紅色都在大門。小安把阿德索移過去，增加黑色的嫌疑值，減少紅色的嫌疑值。
      given: [place red gate, event church-discard]
      shown: [adso gate black+ red-]
      under:
        one-direction:
          scene:
            en: Black and Red are at the gate. Ann moves Adso there and raises the suspicion of both.
            zh-TW: 黑色和紅色都在大門。小安把阿德索移過去，同時增加兩位的嫌疑值。
          shown: [adso gate black+ red+]
  see: [william, double-investigators, william-meets-adso, one-direction]

william:
  title: {en: Moving William, zh-TW: 移動威廉}
  passages:
    - en: When you move William into a building, raise or lower the clues of every monk there by 3.
      zh-TW: 威廉走進一棟建築物時，裡面每一位修道士的線索值都要加 3 或減 3。
      aid: true
    - en: Moving William costs 5 hours, and he never takes a tile. He changes clues, not suspicion, so the change is still there after the day ends.
      zh-TW: 移動威廉要 5 小時，他也不拿瓷磚。他改變的是線索值，所以就算這一天結束，效果也不會消失。
      under:
        any-figure:
          en: Moving William costs 5 hours with a William/Adso card. By your house rule, a building card can also move him, for the hours printed on it. He never takes a tile. He changes clues, not suspicion, so the change is still there after the day ends.
          zh-TW: 用威廉／阿德索牌移動他要 5 小時；依照你們的村規，也能用建築物牌移動他，時數看牌面。他不拿瓷磚。他改變的是線索值，所以就算這一天結束，效果也不會消失。
    - kind: ruling
      en: "Our reading: you choose up or down for each monk separately. You may not leave a monk out."
      zh-TW: 我們的解讀：每位修道士要加還是要減，由你分別決定，但是不能略過任何一位。
      link: one-direction
      aid: true
      under:
        one-direction:
          kind: text
          en: By your house rule, you choose up or down once, and all the monks there go the same way. You may not leave a monk out.
          zh-TW: 依照你們的村規，在場的修道士只能全加或全減，而且不能略過任何一位。
  examples:
    - scene:
        en: Grey and Red are in the library. Ann moves William there, raises Grey's clues and lowers Red's.
        zh-TW: 灰色和紅色都在圖書館。小安把威廉移過去，增加灰色的線索值，減少紅色的線索值。
      given: [place red library, event church-discard]
      shown: [william library grey+ red-]
      under:
        one-direction:
          scene:
            en: Grey and Red are in the library. Ann moves William there and raises the clues of both.
            zh-TW: 灰色和紅色都在圖書館。小安把威廉移過去，同時增加兩位的線索值。
          shown: [william library grey+ red+]
  see: [adso, double-investigators, william-allocates, beside-william, one-direction]

time:
  title: {en: Time and time tiles, zh-TW: 時間與時間瓷磚}
  passages:
    - en: Each time tile that you spend takes one hour off the card that you just played. The number on the tile does not matter.
      zh-TW: 每花一片時間瓷磚，剛打出的牌就少算一小時。不管瓷磚上的數字是多少，一片都只抵一小時。
      aid: true
    - kind: bullet
      en: You may spend several tiles on one card, but you cannot bring it below 0 hours.
      zh-TW: 一次可以花好幾片，最多抵到 0 小時，時間不會倒退。
    - kind: bullet
      en: Put the tiles that you spend back in the supply.
      zh-TW: 花掉的瓷磚放回供應堆。
    - kind: bullet
      en: You advance the time before you move, so you cannot spend a tile on the turn that you take it.
      zh-TW: 因為先推進時間才移動棋子，所以剛拿到的瓷磚不能在同一個回合花掉。
      aid: true
    - kind: ruling
      en: "Our reading: you may spend tiles on any of your turns, even when the day is far from over. You may also spend them on William's 5 hours."
      zh-TW: 我們的解讀：只要輪到你就能花瓷磚，不必等到時間快到 24；威廉的 5 小時也可以折抵。
  examples:
    - scene:
        en: It is 22:00, and Ann's 2-hour card would end the day. She spends her only tile, so that she does not have to take the event card.
        zh-TW: 現在是 22 點，小安這張 2 小時的牌會讓這一天結束。她不想拿事件卡，於是花掉手上唯一的瓷磚。
      given: [event church-discard, set hour 22, set held A 1, tiles workshop grey5 white2]
      shown: [blue workshop 2 spend 1]
  see: [day-end, cards, no-time-tiles, carry-time]

day-end:
  title: {en: The end of a day, zh-TW: 一天結束與結算}
  passages:
    - en: When the time reaches or passes 24, finish that turn as usual, with today's event. Then the day ends.
      zh-TW: 時間一到 24 或超過 24，先把這個回合做完，當天的事件仍然有效，然後這一天就結束。
      aid: true
    - kind: bullet
      en: The player who ended the day takes the event card, even on day 6. Each event card costs 2 penalty points at the verdict.
      zh-TW: 讓這一天結束的玩家拿走事件卡，第 6 天也一樣。最終指認時，每張事件卡罰 2 分。
      link: verdict
      aid: true
    - kind: bullet
      en: In the conversion, the monk with the most suspicion gets 5 clues, the next gets 4, and so on down to 0.
      zh-TW: 接著進行結算：嫌疑值最高的修道士得到 5 點線索值，次高的 4 點，再來依序是 3、2、1、0 點。
      aid: true
      under:
        ties-skip:
          en: In the conversion, rank the monks from most suspicion to least. First place gets 5 clues, second place gets 4, and so on down to 0.
          zh-TW: 接著進行結算：依嫌疑值由高到低排名次，第一名得到 5 點線索值，第二名 4 點，再來依序是 3、2、1、0 點。
    - kind: bullet
      en: Monks who tie get the same clues, and no number is skipped. A tie for second gives 5, 4, 4, 3, 2 and 1.
      zh-TW: 嫌疑值同分就得到一樣多的線索值，名次不跳號。例如兩位並列第二，就是 5、4、4、3、2、1 點。
      link: ties-skip
      aid: true
      under:
        ties-skip:
          en: Monks who tie get the same clues. By your house rule, each of them uses up a place, so a tie for second gives 5, 4, 4, 2, 1 and 0.
          zh-TW: 嫌疑值同分就得到一樣多的線索值。依照你們的村規，他們各占一個名次，後面的名次要跳號。例如兩位並列第二，就是 5、4、4、2、1、0 點。
    - kind: bullet
      en: Put every monk's suspicion back to 10 and the time back to 0. Hours past 24 are lost.
      zh-TW: 所有嫌疑值回到 10，時間歸 0，超過 24 的時數不保留。
      link: carry-time
      aid: true
      under:
        carry-time:
          en: Put every monk's suspicion back to 10. By your house rule, hours past 24 carry over. If a day ends at 26, the next day starts at 2.
          zh-TW: 所有嫌疑值回到 10。依照你們的村規，超過 24 的時數保留到隔天，例如走到 26，隔天就從 2 開始。
    - kind: bullet
      en: After days 1, 3 and 5, everyone also reveals a colour.
      zh-TW: 第 1、3、5 天結束後，每個人還要揭示一個顏色。
      link: reveal
    - kind: ruling
      en: "Our reading: the next player clockwise starts the new day."
      zh-TW: 我們的解讀：新的一天由順時針的下一位玩家先開始。
  examples:
    - scene:
        en: It is 20:00. White has 20 suspicion, Grey and Black have 15 each, Blue has 13, Red 12 and Orange 11. Ann moves William to an empty building, and his 5 hours end the day.
        zh-TW: 現在是 20 點，嫌疑值是白 20、灰 15、黑 15、藍 13、紅 12、橘 11。小安花 5 小時把威廉移到沒有人的建築物，這一天就結束了。
      given: [event church-discard, set hour 20, set suspicion white 20, set suspicion grey 15,
        set suspicion black 15, set suspicion blue 13, set suspicion red 12, set suspicion orange 11]
      shown: [william pigsty]
  see: [time, reveal, double-conversion, ties-skip, carry-time]

reveal:
  title: {en: Revealing a colour, zh-TW: 揭示顏色}
  passages:
    - en: After days 1, 3 and 5, reveal one of your colour markers. You may not show your own colour, or repeat a colour.
      zh-TW: 第 1、3、5 天結束後，每位玩家揭示一個顏色標誌。不能選自己的顏色，也不能選自己揭示過的顏色。
      aid: true
    - en: A reveal tells the others that you are not that monk, and you may not lie. After your three reveals, you could still be any of the other three monks. Two players may reveal the same colour.
      zh-TW: 揭示就是告訴大家「我不是這位修道士」，不可以說謊。三次都揭示完，你的身分還有三種可能。不同的玩家可以揭示同一個顏色。
    - kind: ruling
      en: "Our reading: a revealed marker stays in view until you take it back on day 7."
      zh-TW: 我們的解讀：揭示過的標誌要一直公開，到第 7 天才收回。
  examples:
    - scene:
        en: Day 1 is over. Ann (A) and Ben (B) each reveal that they are not Blue, and Cleo (C) reveals that she is not Red.
        zh-TW: 第 1 天結束了。小安（A）和阿班（B）都揭示藍色，小美（C）揭示紅色。
      given: [event church-discard, end day]
      shown: ["reveal A blue, B blue, C red"]
  see: [day-end, verdict]

verdict:
  title: {en: The verdict and final score, zh-TW: 最終指認與計分}
  passages:
    - en: The lowest score wins. Start with your monk's clues. Add penalty points for each opponent who guessed your monk, and 2 for each event card that you took.
      zh-TW: 總分最低的人獲勝。總分是你的修道士的線索值，加上被對手猜中的罰分，再加上事件卡的罰分（每張 2 分）。
      aid: true
    - kind: bullet
      en: Nobody plays cards on day 7. Take back your colour markers. Give each opponent the colour that you think they are, letter side up. Then everyone shows their identity card.
      zh-TW: 第 7 天不出牌。收回自己的顏色標誌，再給每位對手一個，字母面朝上，代表你猜他是誰。接著大家翻開人物牌。
      aid: true
    - kind: bullet
      en: You have only one marker of each colour, so you cannot guess the same colour for two players.
      zh-TW: 標誌每色只有一個，所以同一個顏色不能拿來猜兩個人。
      aid: true
    - kind: bullet
      en: Each opponent who guesses your monk costs you 12 penalty points in a game of 2 players, 6 in a game of 3, 4 in a game of 4, and 3 in a game of 5.
      zh-TW: 每被一位對手猜中就要罰分：2 人局罰 12 分，3 人局罰 6 分，4 人局罰 4 分，5 人局罰 3 分。
    - kind: bullet
      en: There is no penalty for guessing wrong, or for not guessing.
      zh-TW: 猜錯或沒猜都不罰分。
      aid: true
    - kind: bullet
      en: You may hear that the fewest clues win. That counts penalty points as extra clues, so the winner is the same.
      zh-TW: 你可能聽過「線索值最少的人獲勝」的說法，那是把罰分也算成線索值，所以贏家是同一個人。
    - kind: ruling
      en: "Our reading: a tie for the lowest score is a shared win."
      zh-TW: 我們的解讀：總分最低的玩家如果同分，就一起獲勝。
      aid: true
  examples:
    - scene:
        en: Ann (A) is White, who has the fewest clues. But Ben (B) and Cleo (C) both guess her monk, and the penalty points cost her the game.
        zh-TW: 小安（A）是白色，線索值最少。可惜阿班（B）和小美（C）都猜中了她，算進罰分之後，她就輸了。
      given: [set day 7, set clues white 20, set clues red 27, set clues blue 22,
        set cards A 1, set cards B 2, set cards C 3, "guess A: B grey, C blue"]
      shown: ["guess B: A white, C black", "guess C: A white, B orange", "identity A white, B red, C blue"]
  see: [goal, reveal, day-end, play-well]

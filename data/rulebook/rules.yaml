# The rules of play. contents.yaml describes the keys.
overview:
  title: {en: The game in a minute, zh-TW: 一分鐘看懂}
  passages:
    - en: You are secretly one of six monks in an abbey where a murder is being investigated. Finish with the fewest clues against you, and you win.
      zh-TW: 修道院發生命案，你是六位修道士之一，但沒有人知道你是誰。遊戲結束時，線索值最少的人獲勝。
      link: goal
    - kind: bullet
      en: On your turn, play a card, advance the time and move a figure. Anyone may move any monk.
      zh-TW: 輪到你時，出一張牌、推進時間、移動一個棋子。每位修道士都是誰都能動。
      link: turn
    - kind: bullet
      en: A monk who finds a tile of his colour loses suspicion. One who finds none gains it.
      zh-TW: 修道士走到有同色瓷磚的地方，嫌疑值下降；沒有同色瓷磚，嫌疑值就上升。
      link: monk-move
    - kind: bullet
      en: Adso pushes suspicion up or down. William does the same to clues.
      zh-TW: 阿德索能加減嫌疑值，威廉則能直接加減線索值。
      link: william
    - kind: bullet
      en: Each day has one event, which bends the rules until the day is over.
      zh-TW: 每天有一張事件卡，讓當天的規則有點不一樣。
      link: events
    - kind: bullet
      en: At 24 hours the day ends. The more suspicious a monk is, the more clues he gets, and then suspicion starts afresh.
      zh-TW: 時間走到 24，這一天就結束。嫌疑越重的修道士得到越多線索值，接著嫌疑值重新算起。
      link: day-end
    - kind: bullet
      en: After days 1, 3 and 5, everyone shows one colour that they are not.
      zh-TW: 第 1、3、5 天結束後，每個人都要公開一個「不是自己」的顏色。
      link: reveal
    - kind: bullet
      en: On day 7 you guess each other's monks. Being found out is costly, so do not help your own too openly.
      zh-TW: 第 7 天大家互猜身分。被猜中的代價很高，所以護著自己的修道士時，別做得太明顯。
      link: verdict
  see: [goal, setup, turn, faq]

goal:
  title: {en: The goal and the two tracks, zh-TW: 遊戲目標與兩條計分軌}
  passages:
    - en: The player whose secret monk has the fewest clues at the end wins.
      zh-TW: 每個人暗中扮演一位修道士，最後線索值最少的人獲勝。
      aid: true
    - en: Two to five play, for six days and a final verdict. All six monks are always in the game, so some belong to nobody. Anyone may move any monk.
      zh-TW: 遊戲可供 2 到 5 人進行，玩完六天後進入最終指認。不論幾個人玩，六位修道士都要上場，所以總有修道士不屬於任何人。任何玩家都能移動任何一位修道士。
    - kind: bullet
      en: Suspicion is for today. It swings with almost every move, ranks the monks when the day ends, and then returns to 10.
      zh-TW: 嫌疑值只管今天：幾乎每一步都會變動，一天結束時用來排名次，排完就回到 10。
      link: day-end
      aid: true
    - kind: bullet
      en: Clues are for keeps. They build up from day to day and decide who wins.
      zh-TW: 線索值跟著你到最後：一天一天累積，決定誰輸誰贏。
      link: verdict
      aid: true
  examples:
    - scene:
        en: It is 22:00 and all monks have 10 suspicion. Ann, secretly Red, sends Blue to the wrong place. Watch his suspicion turn into clues.
        zh-TW: 現在 22 點，所有修道士的嫌疑值都是 10。小安其實是紅色，她故意把藍色送錯地方。看看嫌疑值怎麼變成線索值。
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
      en: A board with 14 buildings, the suspicion track, the clue track and a 24-hour dial.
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
      en: 14 different event cards and 3 reveal cards. A box with 42 event cards has the same ones in three languages.
      zh-TW: 事件卡 14 種，揭示卡 3 張。如果盒子裡有 42 張事件卡，那是同一套卡的三種語言版本。
      link: events
    - kind: bullet
      en: 6 identity cards, and 30 colour markers in five sets lettered A to E, each with all six colours.
      zh-TW: 人物牌 6 張；顏色標誌 30 個，分成 A 到 E 五組，每組六色各一。
    - en: We do not know which hours stand on which card, or which tile numbers repeat. Keeping score needs neither.
      zh-TW: 每張牌各印幾小時、哪些瓷磚數字有重複，我們並不清楚；不過計分用不到這些資料。
      link: sources
  examples:
    - scene:
        en: Someone misreads a tile while entering it.
        zh-TW: 有人輸入瓷磚時看錯了數字。
      shown: [tiles library red7 blue2]
      refused: true
  see: [setup, cards, buildings]

setup:
  title: {en: Setting up, zh-TW: 遊戲準備}
  passages:
    - en: Every monk starts with 10 suspicion and 5 clues, and the time starts at 0.
      zh-TW: 開局時，每位修道士的嫌疑值是 10、線索值是 5，時間從 0 開始。
    - kind: bullet
      en: Each player draws an identity card and keeps it secret, then takes 3 action cards and one lettered set of colour markers.
      zh-TW: 每人抽一張人物牌，不要給別人看；再拿 3 張行動牌，以及一組字母相同的顏色標誌。
    - kind: bullet
      en: Stand the eight figures in eight different buildings.
      zh-TW: 把八個棋子分別放進八棟不同的建築物。
    - kind: bullet
      en: Lay 2 random time tiles face up in every building. The other 14 are the supply.
      zh-TW: 每棟建築物隨機放 2 片時間瓷磚，正面朝上；剩下的 14 片是供應堆。
    - kind: bullet
      en: Lay 6 event cards face down in a row, with a reveal card after the first, the third and the fifth.
      zh-TW: 把 6 張事件卡蓋著排成一列，在第一、第三、第五張後面各放一張揭示卡。
    - en: In this app the seats A to E run clockwise and match the letters on the colour markers. A starts.
      zh-TW: 在本程式裡，座位 A 到 E 依順時針排列，對應顏色標誌上的字母，由 A 先開始。
  examples:
    - scene:
        en: Ann, Ben and Cleo have sat down. They enter where the figures stand and what lies in the library.
        zh-TW: 小安、阿班和小美坐定後，輸入棋子的位置和圖書館裡的瓷磚。
      shown: ["place red stable, william kitchen", tiles library red4 blue2]
  see: [components, turn]

turn:
  title: {en: A turn, zh-TW: 回合流程}
  passages:
    - en: Play a card, advance the time, move a figure, apply its effect and draw a card, in that order. Turns go clockwise.
      zh-TW: 輪到你時，依序出牌、推進時間、移動棋子、執行效果、補牌，然後順時針換下一位。
    - kind: bullet
      en: Play one action card.
      zh-TW: 打出一張行動牌。
      link: cards
      aid: true
    - kind: bullet
      en: Advance the time by its hours, spending time tiles if you wish.
      zh-TW: 依牌上的時數推進時間，可以花時間瓷磚折抵。
      link: time
      aid: true
    - kind: bullet
      en: Move the figure to another building. It cannot stay put.
      zh-TW: 把棋子移到另一棟建築物，不能留在原地。
      aid: true
    - kind: bullet
      en: Apply the figure's effect, and then the event's.
      zh-TW: 先執行棋子的效果，再執行事件的效果。
      link: monk-move
      aid: true
    - kind: bullet
      en: Draw a card.
      zh-TW: 補一張牌。
      aid: true
    - en: Before a day's first turn, turn up its event card. It holds for the whole day, and no event comes twice in a game.
      zh-TW: 每天的第一個回合開始前，先翻開當天的事件卡。事件整天有效，同一局裡不會重複出現。
      link: events
    - kind: ruling
      en: "Our reading: when the deck runs out, shuffle the discards into a new one."
      zh-TW: 我們的解讀：牌庫抽完時，把棄牌洗勻，當作新的牌庫。
  examples:
    - scene:
        en: Ann plays a 3-hour card and moves Red to the library, where a red 4 lies. Ben then tries to leave Red where he is.
        zh-TW: 小安打出 3 小時的牌，把紅色移到放著紅 4 的圖書館。接著阿班想讓紅色留在原地。
      given: [event church-discard, tiles library red4 blue2]
      shown: [red library 3, red library 1]
      refused: true
  see: [cards, time, monk-move, adso, william]

cards:
  title: {en: The action cards, zh-TW: 三種行動牌}
  passages:
    - en: A card fixes either who moves or where to, and you choose the rest.
      zh-TW: 行動牌只指定「誰移動」或「去哪裡」其中一項，另一項由你決定。
    - kind: bullet
      en: A building card brings any monk to that building, for the hours printed.
      zh-TW: 建築物牌：任選一位修道士移到這棟建築物，時數看牌面。
      aid: true
      under:
        any-figure:
          en: By your house rule, a building card brings any monk, or William or Adso, to that building, for the hours printed.
          zh-TW: 建築物牌：依照你們的村規，任選一位修道士、威廉或阿德索移到這棟建築物，時數看牌面。
    - kind: bullet
      en: A monk card takes that monk to any building, for the hours printed.
      zh-TW: 修道士牌：把這位修道士移到任何一棟建築物，時數看牌面。
      aid: true
    - kind: bullet
      en: A William/Adso card takes one of the two to any building. William costs 5 hours, Adso 0.
      zh-TW: 威廉／阿德索牌：兩人選一位，移到任何一棟建築物。威廉要 5 小時，阿德索 0 小時。
      aid: true
    - en: Building and monk cards show 0 to 5 hours. You always hold three cards.
      zh-TW: 建築物牌和修道士牌上的時數是 0 到 5 小時。每個人的手牌都維持三張。
  examples:
    - scene:
        en: Ann brings Blue with a 2-hour workshop card, and Ben plays a William/Adso card. Cleo tries to move Adso with a building card.
        zh-TW: 小安用 2 小時的工坊牌把藍色叫來，阿班打出威廉／阿德索牌。小美則想用建築物牌移動阿德索。
      given: [event church-discard, tiles workshop blue3 grey2]
      shown: [blue workshop 2, william pigsty, adso refectory 1]
      refused: true
      under:
        any-figure:
          scene:
            en: Ann brings Blue with a 2-hour workshop card, and Ben plays a William/Adso card. Cleo brings Adso with a 1-hour refectory card.
            zh-TW: 小安用 2 小時的工坊牌把藍色叫來，阿班打出威廉／阿德索牌。小美則用 1 小時的食堂牌把阿德索叫來。
          refused: false
  see: [turn, time, any-figure]

monk-move:
  title: {en: Moving a monk, zh-TW: 移動修道士}
  passages:
    - en: If a tile of his colour lies there, you must take it, and his suspicion falls by its number.
      zh-TW: 目的地有他的同色瓷磚：你必須拿走，他的嫌疑值減去瓷磚上的數字。
      aid: true
    - en: If none does, his suspicion rises by the sum of the tiles there, and they stay.
      zh-TW: 沒有同色瓷磚：他的嫌疑值加上那裡所有瓷磚的數字總和，瓷磚留在原處。
      aid: true
    - kind: bullet
      en: With two tiles of his colour, take just one, whichever you like.
      zh-TW: 兩片都是他的顏色時，只拿一片，由你挑。
      aid: true
    - kind: bullet
      en: When a building's last tile is taken, refill it with two from the supply. While one is left, add nothing.
      zh-TW: 建築物的最後一片瓷磚被拿走時，從供應堆補兩片；還剩一片就不補。
      aid: true
    - kind: bullet
      en: The tile goes to the player who moved, whoever owns the monk. Later it can save one hour.
      zh-TW: 不管修道士是誰的，瓷磚都歸移動他的玩家，之後可以折抵一小時。
      link: time
    - kind: ruling
      en: "Our reading: if the supply runs short, a building may hold one tile or none. With none, suspicion does not change."
      zh-TW: 我們的解讀：供應堆不夠時，建築物裡可以只有一片瓷磚，甚至沒有。沒有瓷磚，嫌疑值就不變。
    - kind: ruling
      en: "Our reading: neither suspicion nor clues can go below 0, and neither has an upper limit. Apply changes one at a time, each stopping at 0."
      zh-TW: 我們的解讀：嫌疑值和線索值最低都是 0，不會變成負數，也都沒有上限。多項增減要依序分開算，每一項扣到 0 就停。
  examples:
    - scene:
        en: A red 4 and a blue 2 lie in the library, a grey 5 and a white 2 in the workshop. Ann moves Red, and then Ben moves Blue.
        zh-TW: 圖書館有紅 4 和藍 2，工坊有灰 5 和白 2。小安先移動紅色，阿班再移動藍色。
      given: [event church-discard, tiles library red4 blue2, tiles workshop grey5 white2]
      shown: [red library 3, blue workshop 1]
  see: [turn, time, day-end]

adso:
  title: {en: Moving Adso, zh-TW: 移動阿德索}
  passages:
    - en: Adso moves the suspicion of every monk in the building he enters up or down by 5.
      zh-TW: 阿德索走進一棟建築物的時候，裡面每一位修道士的嫌疑值都要加 5 或減 5。
      aid: true
    - en: Moving him costs 0 hours. He never takes a tile, and where there is no monk he changes nobody's suspicion.
      zh-TW: 移動他只要 0 小時。他不拿瓷磚；建築物裡沒有修道士，就沒有人的嫌疑值會變。
      under:
        any-figure:
          en: Moving him costs 0 hours with a William/Adso card or, by your house rule, the hours printed on a building card. He never takes a tile, and where there is no monk he changes nobody's suspicion.
          zh-TW: 用威廉／阿德索牌移動他只要 0 小時；依照你們的村規也能用建築物牌，時數看牌面。他不拿瓷磚；建築物裡沒有修道士，就沒有人的嫌疑值會變。
    - kind: ruling
      en: "Our reading: you choose up or down for each monk separately, and may not leave one unchanged."
      zh-TW: 我們的解讀：每位修道士要加還是要減，由你分別決定，但不能有人維持不變。
      link: one-direction
      under:
        one-direction:
          kind: text
          en: By your house rule, you choose up or down once for all the monks there, not for each separately, and may not leave one unchanged.
          zh-TW: 依照你們的村規，在場的修道士只能全加或全減，不能分別決定，也不能有人維持不變。
  examples:
    - scene:
        en: Black and Red are at the gate. Ann brings Adso, accuses Black and clears Red.
        zh-TW: 黑色和紅色都在大門。小安把阿德索帶過去，加重黑色的嫌疑，同時替紅色開脫。
      given: [place red gate, event church-discard]
      shown: [adso gate black+ red-]
      under:
        one-direction:
          scene:
            en: Black and Red are at the gate. Ann brings Adso and accuses both.
            zh-TW: 黑色和紅色都在大門。小安把阿德索帶過去，同時加重兩位的嫌疑。
          shown: [adso gate black+ red+]
  see: [william, double-investigators, william-meets-adso, one-direction]

william:
  title: {en: Moving William, zh-TW: 移動威廉}
  passages:
    - en: William moves the clues of every monk in the building he enters up or down by 3.
      zh-TW: 威廉走進一棟建築物的時候，裡面每一位修道士的線索值都要加 3 或減 3。
      aid: true
    - en: Moving him costs 5 hours, and he never takes a tile. He works on clues, not suspicion, so what he does outlasts the day.
      zh-TW: 移動他要 5 小時，他也不拿瓷磚。他動的是線索值而不是嫌疑值，所以效果不會隨著一天結束而消失。
      under:
        any-figure:
          en: Moving him costs 5 hours with a William/Adso card or, by your house rule, the hours printed on a building card. He never takes a tile. He works on clues, not suspicion, so what he does outlasts the day.
          zh-TW: 用威廉／阿德索牌移動他要 5 小時；依照你們的村規也能用建築物牌，時數看牌面。他不拿瓷磚。他動的是線索值而不是嫌疑值，所以效果不會隨著一天結束而消失。
    - kind: ruling
      en: "Our reading: you choose up or down for each monk separately, and may not leave one unchanged."
      zh-TW: 我們的解讀：每位修道士要加還是要減，由你分別決定，但不能有人維持不變。
      link: one-direction
      aid: true
      under:
        one-direction:
          kind: text
          en: By your house rule, you choose up or down once for all the monks there, not for each separately, and may not leave one unchanged.
          zh-TW: 依照你們的村規，在場的修道士只能全加或全減，不能分別決定，也不能有人維持不變。
  examples:
    - scene:
        en: Grey and Red are in the library. Ann brings William, who finds clues against Grey and drops some against Red.
        zh-TW: 灰色和紅色都在圖書館。小安把威廉帶過去，增加灰色的線索值，減少紅色的線索值。
      given: [place red library, event church-discard]
      shown: [william library grey+ red-]
      under:
        one-direction:
          scene:
            en: Grey and Red are in the library. Ann brings William, who finds clues against both.
            zh-TW: 灰色和紅色都在圖書館。小安把威廉帶過去，同時增加兩位的線索值。
          shown: [william library grey+ red+]
  see: [adso, double-investigators, william-allocates, beside-william, one-direction]

time:
  title: {en: Time and time tiles, zh-TW: 時間與時間瓷磚}
  passages:
    - en: A tile in your hand is worth one hour, whatever its number. Each one you spend takes an hour off the card just played.
      zh-TW: 手上的瓷磚不管數字多少，一片都只抵一小時。每花一片，剛打出的牌就少算一小時。
      aid: true
    - kind: bullet
      en: You may spend several at once, down to 0 hours. Time never runs backwards.
      zh-TW: 一次可以花好幾片，最多抵到 0 小時，時間不會倒退。
    - kind: bullet
      en: Spent tiles go back to the supply.
      zh-TW: 花掉的瓷磚放回供應堆。
    - kind: bullet
      en: Time moves before the figure, so a tile cannot pay for the move that wins it.
      zh-TW: 先推進時間才移動棋子，所以這回合剛拿到的瓷磚，這回合還不能花。
      aid: true
    - kind: ruling
      en: "Our reading: you may spend tiles on any of your turns, not only to stay under 24, and they also shorten William's 5 hours."
      zh-TW: 我們的解讀：只要輪到你就能花瓷磚，不必等到時間快到 24；威廉的 5 小時也可以折抵。
  examples:
    - scene:
        en: It is 22:00, and Ann's 2-hour card would end the day. She spends her one tile to avoid taking the event card.
        zh-TW: 現在 22 點，小安這張 2 小時的牌會讓今天結束。她不想拿事件卡，於是花掉手上唯一的瓷磚。
      given: [event church-discard, set hour 22, set held A 1, tiles workshop grey5 white2]
      shown: [blue workshop 2 spend 1]
  see: [day-end, cards, no-time-tiles, carry-time]

day-end:
  title: {en: The end of a day, zh-TW: 一天結束與結算}
  passages:
    - en: When the time reaches or passes 24, finish that turn under today's event. Then the day ends.
      zh-TW: 時間到達或超過 24 時，照今天的事件把這個回合做完，這一天就結束。
      aid: true
    - kind: bullet
      en: The player who ended it takes the event card, even on day 6. It costs 2 points at the verdict.
      zh-TW: 結束這一天的玩家拿走事件卡，第 6 天也一樣；最終指認時每張要加 2 分。
      link: verdict
      aid: true
    - kind: bullet
      en: Suspicion becomes clues. The highest value earns 5 clues, the next lower value 4, and so on through 3, 2, 1 and 0.
      zh-TW: 進行結算：嫌疑值最高的修道士得到 5 點線索值，次高的 4 點，接著依序是 3、2、1、0 點。
      aid: true
      under:
        ties-skip:
          en: Suspicion becomes clues. First place, with the highest value, earns 5 clues, second place 4, and so on through 3, 2, 1 and 0.
          zh-TW: 進行結算：嫌疑值最高的第一名得到 5 點線索值，第二名 4 點，接著依序是 3、2、1、0 點。
    - kind: bullet
      en: Monks tied on suspicion earn the same clues, and no award is skipped.
      zh-TW: 嫌疑值同分的修道士得到一樣多的線索值，名次不跳號。
      link: ties-skip
      aid: true
      under:
        ties-skip:
          en: "Monks tied on suspicion earn the same clues. By your house rule each fills a place, so the awards below a tie are skipped: 5, 4, 4, 2, 1, 0."
          zh-TW: 嫌疑值同分的修道士得到一樣多的線索值。依照你們的村規，每位各占一個名次，後面的名次要跳號：5、4、4、2、1、0。
    - kind: bullet
      en: All suspicion returns to 10 and the time to 0. Hours past 24 are lost.
      zh-TW: 所有嫌疑值回到 10，時間歸 0，超過 24 的時數不保留。
      link: carry-time
      aid: true
      under:
        carry-time:
          en: All suspicion returns to 10. By your house rule, hours past 24 carry over, so a day that ends at 26 starts the next at 2.
          zh-TW: 所有嫌疑值回到 10。依照你們的村規，超過 24 的時數保留到隔天，例如走到 26，隔天就從 2 開始。
    - kind: ruling
      en: "Our reading: the next player clockwise starts the new day."
      zh-TW: 我們的解讀：新的一天由順時針的下一位玩家先開始。
  examples:
    - scene:
        en: It is 20:00. Suspicion stands at White 20, Grey 15, Black 15, Blue 13, Red 12 and Orange 11. Ann moves William to an empty building.
        zh-TW: 現在 20 點，嫌疑值是白 20、灰 15、黑 15、藍 13、紅 12、橘 11。小安把威廉移到沒有人的建築物。
      given: [event church-discard, set hour 20, set suspicion white 20, set suspicion grey 15,
        set suspicion black 15, set suspicion blue 13, set suspicion red 12, set suspicion orange 11]
      shown: [william pigsty]
  see: [time, reveal, double-conversion, ties-skip, carry-time]

reveal:
  title: {en: Revealing a colour, zh-TW: 揭示顏色}
  passages:
    - en: After days 1, 3 and 5, every player shows a colour marker that is not their monk and that they have not shown before.
      zh-TW: 第 1、3、5 天結束後，每位玩家公開一個顏色標誌：不能是自己的顏色，也不能是自己公開過的。
      aid: true
    - en: A reveal must be true, but you choose which truth to tell. After all three, the others still have three colours to choose from. Two players may show the same colour.
      zh-TW: 揭示不能說謊，但要透露哪個顏色由你決定。三次揭示完，別人還是得從三個顏色裡猜你。不同玩家可以揭示同一個顏色。
  examples:
    - scene:
        en: Day 1 is over. Ann (A), Ben (B) and Cleo (C) each rule out one colour.
        zh-TW: 第 1 天結束了。小安（A）、阿班（B）、小美（C）各自排除一個顏色。
      given: [event church-discard, end day]
      shown: ["reveal A blue, B blue, C red"]
  see: [day-end, verdict]

verdict:
  title: {en: The verdict and final score, zh-TW: 最終指認與計分}
  passages:
    - en: The lowest score wins. Your score is your monk's clues, plus points for each opponent who guessed you, plus 2 for each event card you took.
      zh-TW: 總分最低的人獲勝。總分是你的修道士的線索值，加上被對手猜中的分數，再加上每張事件卡 2 分。
      aid: true
    - kind: bullet
      en: On day 7 no cards are played. Take back your colour markers and give each opponent one, letter side up, as your guess. Then everyone shows their identity.
      zh-TW: 第 7 天不出牌。收回自己的顏色標誌，給每位對手一個，字母面朝上，代表你猜他是誰；接著所有人公開人物牌。
      aid: true
    - kind: bullet
      en: You have one marker of each colour, so you cannot guess a colour twice.
      zh-TW: 每種顏色的標誌你只有一個，所以同一個顏色不能猜兩次。
    - kind: bullet
      en: Each correct guess costs the player who was found out 12 points with 2 players, 6 with 3, 4 with 4, and 3 with 5.
      zh-TW: 每被一位對手猜中就要加分：2 人局 12 分，3 人局 6 分，4 人局 4 分，5 人局 3 分。
    - kind: bullet
      en: A wrong guess costs nothing, and neither does a missing one.
      zh-TW: 猜錯或沒猜都不會受罰。
      aid: true
    - kind: ruling
      en: "Our reading: players tied for the lowest score share the win."
      zh-TW: 我們的解讀：最低分有人同分時，他們共同獲勝。
      aid: true
  examples:
    - scene:
        en: Ann (A) has the fewest clues, but both Ben (B) and Cleo (C) have seen through her.
        zh-TW: 小安（A）的線索值最少，可惜阿班（B）和小美（C）都看穿了她。
      given: [set day 7, set clues white 20, set clues red 27, set clues blue 22,
        set cards A 1, set cards B 2, set cards C 3, "guess A: B grey, C blue"]
      shown: ["guess B: A white, C black", "guess C: A white, B orange", "identity A white, B red, C blue"]
  see: [goal, reveal, day-end]

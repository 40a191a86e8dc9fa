# Facts about a turn. game.yaml describes the keys.
turn-order:
  topic: turn
  ask:
    en: What do I do on my turn?
    zh-TW: 輪到我時要做什麼？
  en: Play 1 action card, advance the time (spending tiles if you wish), move the figure, apply its effect and then the event's, and draw 1 card, in that order. The turn then passes clockwise.
  zh-TW: 依序做五件事：出 1 張行動牌、推進時間（可以花瓷磚）、移動棋子、先執行棋子的效果再執行事件的效果，最後補 1 張牌。接著順時針換下一位。
  today: [card-twice]
must-play:
  topic: turn
  faq: true
  ask:
    en: May I pass, or play more than one card?
    zh-TW: 可以跳過回合，或多出幾張牌嗎？
  en: Each turn you must play exactly 1 action card, so you cannot pass, and it moves 1 figure unless the event “Card twice” is on. Our sources give no way to swap or discard cards, so our reading is that you cannot.
  zh-TW: 每回合一定要出剛好 1 張行動牌，不能跳過；除了「一牌兩用」事件當天，一張牌只移動 1 個棋子。我們的資料沒有提到換牌或棄牌，所以我們的解讀是不可以。
  when:
    card-twice:
      en: Each turn you must play exactly 1 action card, so you cannot pass, but today's event lets you use it twice. Our sources give no way to swap or discard cards, so our reading is that you cannot.
      zh-TW: 每回合一定要出剛好 1 張行動牌，不能跳過，不過今天的事件讓你可以把它用兩次。我們的資料沒有提到換牌或棄牌，所以我們的解讀是不可以。
must-change-building:
  topic: turn
  ask:
    en: May a figure stay where it is?
    zh-TW: 棋子可以留在原地嗎？
  en: The figure that you move must go to a different building, near or far. A monk, William or Adso cannot stay put or be moved to the building where he already stands.
  zh-TW: 你移動的棋子一定要換到另一棟建築物，遠近都可以。不論是修道士、威廉還是阿德索，都不能留在原地，也不能選他現在所在的建築物。
distance:
  topic: turn
  faq: true
  ask:
    en: How far can a figure move?
    zh-TW: 棋子一次可以走多遠？
  en: A figure goes straight to any other building that the card allows, however far, and nothing happens on the way. A card's hours move the time marker, and are not steps for the figure.
  zh-TW: 棋子直接移到牌所允許的任何另一棟建築物，沒有距離限制，也不必相鄰，途中不會發生任何事。牌的時數是給時間標記走的，不是棋子的步數。
room-for-all:
  topic: turn
  ask:
    en: May several figures stand in one building?
    zh-TW: 一棟建築物可以站好幾個棋子嗎？
  en: Figures start in different buildings, but during play a building holds any number. A monk who arrives from another building changes only his own suspicion, unless an event such as “A crowd” also affects those already there.
  zh-TW: 棋子只有開局時要分開放，之後一棟建築物站幾個都可以。修道士從別棟走進來，只會改變他自己的嫌疑值；遇到「群聚」這類事件，才會影響原本在裡面的人。
  today: [crowded-building, beside-william]
drawing:
  topic: turn
  ask:
    en: When do I draw a card?
    zh-TW: 什麼時候補牌？
  en: Draw 1 card at the end of each turn, after the move and its effects, so that you hold 3 again. The card that you played is discarded.
  zh-TW: 每回合最後，移動和效果都處理完之後補 1 張牌，讓手牌回到 3 張。打出的牌放進棄牌堆。
empty-deck:
  topic: turn
  ask:
    en: What if the deck runs out?
    zh-TW: 牌庫抽完了怎麼辦？
  en: When the deck of action cards runs out, shuffle the discards into a new deck and play on. This is our reading.
  zh-TW: 行動牌的牌庫抽完時，把棄牌洗勻當作新的牌庫，遊戲繼續。這是我們的解讀。
turns-a-day:
  topic: turn
  ask:
    en: How many turns does a day have?
    zh-TW: 一天有幾個回合？
  en: A day has no fixed number of turns. Play goes on clockwise until the cards' hours bring the time to 24, so some players may get more turns than others.
  zh-TW: 一天沒有固定的回合數。大家順時針輪流出牌，直到時間走到 24 為止，所以每個人輪到的次數不一定相同。
taking-back:
  topic: turn
  ask:
    en: May we take a move back, or put right something that we forgot?
    zh-TW: 可以悔棋，或補算漏掉的事嗎？
  en: Our sources set no rule for taking a move back or for a mistake that is noticed late, so agree on it as a table. The app can undo an entry, or correct an earlier one and work out the rest again.
  zh-TW: 我們的資料沒有規定能不能悔棋，也沒有說事後才發現算錯該怎麼辦，請大家商量決定。本程式可以復原，也可以修改之前的紀錄，再把後面的重算一次。
trading:
  topic: turn
  ask:
    en: May players trade or give away cards or tiles?
    zh-TW: 玩家之間可以交換或贈送牌和瓷磚嗎？
  en: Our sources give no way for players to trade, lend or give each other cards or time tiles. The app assumes that nobody does.
  zh-TW: 我們的資料沒有提到玩家之間可以交換、出借或贈送行動牌和時間瓷磚。本程式假設大家都不會這麼做。
card-kinds:
  topic: cards
  ask:
    en: What kinds of action card are there?
    zh-TW: 行動牌有哪幾種？
  en: Of the three kinds of action card, a building card moves any monk to that building, and a monk card moves that monk to any other building. A William/Adso card moves one of those two, and normally no other card can.
  zh-TW: 行動牌有三種：建築物牌把別處的任一位修道士移到那棟建築物；修道士牌把那位修道士移到任何另一棟；威廉／阿德索牌把兩人之一移到任何另一棟，他們通常只能靠這種牌移動。
  when:
    any-figure:
      en: Of the three kinds of action card, a building card moves any figure to that building, by your house rule. A monk card moves that monk to any other building, and a William/Adso card moves William or Adso.
      zh-TW: 行動牌有三種：依照你們的村規，建築物牌能把別處的任何棋子移到那棟建築物；修道士牌把那位修道士移到任何另一棟；威廉／阿德索牌把兩人之一移到任何另一棟。
building-card:
  topic: cards
  ask:
    en: What does a building card do?
    zh-TW: 建築物牌怎麼用？
  en: Each use of a building card brings 1 monk of your choice, who is not there already, to the building on the card, for the hours printed on it. It moves William or Adso only under the house rule “Any figure”.
  zh-TW: 建築物牌每用一次，就任選 1 位還不在那裡的修道士，移到牌上的建築物，時數看牌面。開了村規「任何棋子」，它才能移動威廉或阿德索。
  when:
    any-figure:
      en: A building card brings 1 monk of your choice or, by your house rule, William or Adso, to the building on the card. He must not be there already, and it costs the hours printed.
      zh-TW: 建築物牌讓你任選 1 位還不在那裡的修道士移到牌上的建築物，時數看牌面。依照你們的村規，也可以選威廉或阿德索。
  today: [card-twice]
monk-card:
  topic: cards
  ask:
    en: What does a monk card do?
    zh-TW: 修道士牌怎麼用？
  en: A monk card moves only the monk of its colour, whoever owns him, to any other building that you choose. It costs the hours printed on it.
  zh-TW: 修道士牌只能移動牌上那個顏色的修道士，不管他是誰的。你可以把他移到任何另一棟建築物，時數看牌面。
  today: [card-twice]
investigator-card:
  topic: cards
  ask:
    en: What does a William/Adso card do?
    zh-TW: 威廉／阿德索牌怎麼用？
  en: A William/Adso card moves one of the two to any other building that you choose, and costs 5 hours for William or 0 for Adso. Only under the event “Card twice” can it move both.
  zh-TW: 威廉／阿德索牌讓你從兩人中選一位，移到任何另一棟建築物；移動威廉要 5 小時，阿德索是 0 小時。只有「一牌兩用」事件當天才能兩位都動。
  when:
    card-twice:
      en: A William/Adso card moves one of the two to any other building, and today's event lets you do that twice. Our reading is that it costs 5 hours once if William moves at all, and otherwise 0.
      zh-TW: 威廉／阿德索牌讓你從兩人中選一位，移到任何另一棟建築物；今天的事件讓你可以做兩次。我們的解讀是只要威廉有動就算一次 5 小時，否則是 0 小時。
card-hours:
  topic: cards
  ask:
    en: What is the number on an action card?
    zh-TW: 行動牌上的數字是什麼？
  en: The number on a building or monk card, from 0 to 5, is the hours by which the shared time marker advances, less 1 for each time tile spent. A card with 0 moves its figure as usual and takes no time.
  zh-TW: 建築物牌和修道士牌上的數字是 0 到 5，代表大家共用的時間標記要前進幾小時，每花一片時間瓷磚就少 1。數字 0 的牌照常移動棋子，只是不花時間。
  today: [hours-as-suspicion]
building-card-for-investigators:
  topic: any-figure
  ask:
    en: May a building card move William or Adso?
    zh-TW: 建築物牌可以移動威廉或阿德索嗎？
  en: A building card normally moves a monk of any colour, but not William or Adso, who need their own card. Our sources disagree on this, so under the house rule “{title}” it may move them too, for its printed hours.
  zh-TW: 建築物牌可以移動任何顏色的修道士，但通常不能移動威廉和阿德索，他們要用自己的牌。這一點資料的說法不一，開啟村規「{title}」時才可以，時數看建築物牌的牌面。
  when:
    any-figure:
      en: By your house rule “{title}”, a building card may also move William or Adso. He then costs the hours printed on that card.
      zh-TW: 依照你們的村規「{title}」，建築物牌也可以移動威廉或阿德索，時數看牌面。
moving-a-monk:
  topic: monk-move
  ask:
    en: How does moving a monk change his suspicion?
    zh-TW: 移動修道士時，嫌疑值怎麼變？
  en: If a tile of the moved monk's colour lies in the building, you take it and his suspicion falls by its number, to 0 at the lowest. If none does, his suspicion rises by the sum of the tiles there, and they stay.
  zh-TW: 目的地有那位修道士的同色瓷磚，你就拿走它，他的嫌疑值減去上面的數字，最低到 0。沒有的話，嫌疑值加上那裡所有瓷磚的數字，瓷磚留在原處。
  today: [hours-as-suspicion, moved-monk, empty-building, crowded-building, library-clues, beside-william, church-discard]
changing-suspicion:
  topic: monk-move
  ask:
    en: How do I raise or lower a monk's suspicion?
    zh-TW: 要怎麼增加或降低嫌疑值？
  en: A monk's suspicion falls if you move him to a tile of his colour, and rises if you move him to a building with only other colours. You can also move Adso to him, and choose up or down.
  zh-TW: 想降低嫌疑值，就把修道士移到有同色瓷磚的建築物；想增加，就移到只有其他顏色瓷磚的建築物。也可以把阿德索移到他那裡，由你決定加或減。
matching-tile:
  topic: monk-move
  faq: true
  ask:
    en: Must I take a tile of the monk's colour?
    zh-TW: 有同色瓷磚，一定要拿嗎？
  en: If a monk is moved to a tile of his colour, you must take it, and his suspicion falls by its number, to 0 at the lowest. Tiles of other colours always stay, and raise his suspicion by their sum only if none is his colour.
  zh-TW: 目的地有那位修道士的同色瓷磚，你就一定要拿，他的嫌疑值減去上面的數字，最低到 0。其他顏色的瓷磚都留在原處；完全沒有同色瓷磚時，才把它們的數字加到他的嫌疑值上。
  today: [hours-as-suspicion]
no-matching-tile:
  topic: monk-move
  ask:
    en: What if no tile is of the monk's colour?
    zh-TW: 沒有同色瓷磚會怎樣？
  en: "With no tile of his colour there, the moved monk's suspicion rises by the sum of all the tiles in the building: a 5 and a 2 add 7. You take none of them, because you only ever take a tile of his own colour."
  zh-TW: 目的地沒有他的同色瓷磚時，嫌疑值要加上那裡所有瓷磚的數字總和，例如 5 和 2 就加 7。你不能拿瓷磚，它們留在原處；只有同色瓷磚才要拿走並降低嫌疑值。
  today: [hours-as-suspicion]
two-matching-tiles:
  topic: monk-move
  ask:
    en: What if both tiles are of the monk's colour?
    zh-TW: 兩片瓷磚都是同色怎麼辦？
  en: When a monk is moved to two tiles that are both his colour, you take just 1, whichever you choose, and the other stays. His suspicion falls by that tile's number, to 0 at the lowest.
  zh-TW: 修道士走進去時，兩片瓷磚都是他的顏色，就只拿 1 片，由你挑，另一片留在原處。他的嫌疑值減去那一片的數字，最低到 0。
who-keeps-the-tile:
  topic: monk-move
  ask:
    en: Who keeps a tile that is taken?
    zh-TW: 拿走的瓷磚歸誰？
  en: Tiles lie face up in the buildings, but once one is taken, the player who moved the monk keeps it face down, whoever owns the monk. On a later turn it can be spent to save 1 hour.
  zh-TW: 瓷磚在建築物裡是正面朝上，被拿走之後才蓋起來，而且不管修道士是誰的，都歸移動他的玩家。之後的回合可以花掉它，省下 1 小時。
  today: [no-time-tiles]
refill:
  topic: monk-move
  ask:
    en: When is a building refilled?
    zh-TW: 什麼時候要補瓷磚？
  en: As soon as a building's last tile is taken, lay 2 new ones there face up, if the supply has them, but add nothing while 1 is left, even at a day's end. Our reading is that new tiles do not affect the monk who has just arrived.
  zh-TW: 建築物的最後一片瓷磚被拿走時，只要供應堆還夠，就馬上補 2 片，正面朝上；還剩 1 片就不補，一天結束時也不補。我們的解讀是新補的瓷磚不影響剛到的修道士。
short-supply:
  topic: monk-move
  ask:
    en: What if the supply of tiles runs out?
    zh-TW: 供應堆的瓷磚不夠怎麼辦？
  en: An emptied building gets 2 new tiles, but our reading is that if the supply runs short it gets what there is, which may be 1 tile or none. A monk who is moved to a building with no tiles then keeps his suspicion.
  zh-TW: 瓷磚被拿光的建築物要補 2 片，供應堆不夠時，我們的解讀是有幾片補幾片，所以可能只有 1 片或沒有瓷磚。修道士移到沒有瓷磚的建築物，嫌疑值不變。
track-limits:
  topic: monk-move
  ask:
    en: Can suspicion or clues go below 0, or off the top?
    zh-TW: 嫌疑值和線索值有上下限嗎？
  en: "Our reading is that suspicion and clues never go below 0: each change stops there on its own, in order. Neither has an upper limit, and nobody is ever put out of the game."
  zh-TW: 我們的解讀是嫌疑值和線索值最低都是 0，不會變成負數；每一項增減依序分開算，扣到 0 就停。兩者都沒有上限，也不會有人因此出局。
adso:
  topic: adso
  ask:
    en: What does Adso do?
    zh-TW: 阿德索有什麼效果？
  en: When you move Adso, the small brown figure, you raise or lower the suspicion of every monk where he arrives by 5, or twice that under one event, but not below 0. He costs 0 hours with a William/Adso card and does not change clues.
  zh-TW: 阿德索是棕色的小棋子，移動他時，目的地每位修道士的嫌疑值都要加 5 或減 5，由你決定，最低到 0；有一個事件會讓這個數字加倍。用威廉／阿德索牌移動他不花時間，他也不影響線索值。
  when:
    double-investigators:
      en: Because of today's event, Adso moves the suspicion of every monk in the building that he enters up or down by 10 instead of 5. He costs 0 hours with a William/Adso card and does not change clues.
      zh-TW: 因為今天的事件，阿德索走進建築物時，裡面每位修道士的嫌疑值都要加 10 或減 10，而不是 5。用威廉／阿德索牌移動他不花時間，他也不影響線索值。
  today: [william-meets-adso]
william:
  topic: william
  ask:
    en: What does William do?
    zh-TW: 威廉有什麼效果？
  en: When you move William, the large brown figure, you raise or lower the clues of every monk where he arrives by 3, or twice that under one event, but not below 0. He costs 5 hours with a William/Adso card and does not change suspicion.
  zh-TW: 威廉是棕色的大棋子，移動他時，目的地每位修道士的線索值都要加 3 或減 3，由你決定，最低到 0；有一個事件會讓這個數字加倍。用威廉／阿德索牌移動他要 5 小時，他不影響嫌疑值。
  when:
    double-investigators:
      en: Because of today's event, William moves the clues of every monk in the building that he enters up or down by 6 instead of 3. He costs 5 hours with a William/Adso card and does not change suspicion.
      zh-TW: 因為今天的事件，威廉走進建築物時，裡面每位修道士的線索值都要加 6 或減 6，而不是 3。用威廉／阿德索牌移動他要 5 小時，他不影響嫌疑值。
  today: [william-allocates, william-meets-adso]
william-or-adso:
  topic: william
  ask:
    en: How do William and Adso differ?
    zh-TW: 威廉和阿德索有什麼不同？
  en: William, who is large, moves the clues of every monk whom he visits up or down by 3, and Adso, who is small, moves their suspicion by 5 (one event doubles both). With their own card, William costs 5 hours and Adso 0.
  zh-TW: 大棋子威廉讓同一棟每位修道士的線索值加或減 3，小棋子阿德索讓他們的嫌疑值加或減 5；有一個事件會讓兩者加倍。用威廉／阿德索牌時，威廉要 5 小時，阿德索不花時間。
  when:
    double-investigators:
      en: Today William moves the clues of every monk whom he visits up or down by 6, and Adso moves their suspicion by 10. With their own card, William costs 5 hours and Adso 0.
      zh-TW: 今天威廉讓同一棟每位修道士的線索值加或減 6，阿德索讓他們的嫌疑值加或減 10。用威廉／阿德索牌時，威廉要 5 小時，阿德索不花時間。
up-or-down:
  topic: one-direction
  also: [william, adso]
  ask:
    en: May William or Adso raise one monk and lower another?
    zh-TW: 威廉或阿德索可以讓一位加、一位減嗎？
  en: Our reading is that William or Adso lets you choose up or down for each monk there, unless the house rule “{title}” makes all go the same way. Every one, yours too, must change by the full amount, but not below 0.
  zh-TW: 我們的解讀是移動威廉或阿德索時，那裡每位修道士要加還是要減，由你分別決定；開啟村規「{title}」才是只能全加或全減。每一位都要加減完整的數字，最低到 0，不能略過，你自己的也一樣。
  when:
    one-direction:
      en: "By your house rule “{title}”, William or Adso moves all the monks in the building the same way: you choose up or down once. Each changes by the full amount, and none may be left out."
      zh-TW: 依照你們的村規「{title}」，威廉或阿德索只能讓建築物裡的修道士全加或全減。每一位都要加減完整的數字，不能略過。
investigators-and-tiles:
  topic: william
  also: [william, adso]
  ask:
    en: Do William and Adso take tiles?
    zh-TW: 威廉和阿德索會拿瓷磚嗎？
  en: William and Adso never take tiles, and the tiles in the building that they enter have no effect. You can normally still spend your own tiles on William's hours.
  zh-TW: 威廉和阿德索都不拿瓷磚，他們走進的建築物裡的瓷磚也不會有任何效果。不過你手上的瓷磚，通常還是可以折抵威廉的時數。
  today: [no-time-tiles]
nobody-to-investigate:
  topic: william
  also: [william, adso]
  ask:
    en: May William or Adso go where there is no monk?
    zh-TW: 威廉或阿德索可以去沒有修道士的地方嗎？
  en: "William or Adso affects all the monks in the building that he enters, and no others. He may go where there is no monk, which normally changes nothing but the time: with their own card, William costs 5 hours and Adso 0."
  zh-TW: 威廉或阿德索會影響目的地裡的每一位修道士，別處的不受影響。他也可以去沒有修道士的建築物，那時通常沒有效果，時數則照算：用威廉／阿德索牌時，威廉 5 小時，阿德索 0 小時。
  today: [william-allocates, william-meets-adso]
walking-in:
  topic: william
  also: [william, adso]
  faq: true
  ask:
    en: Does anything happen when a monk is moved to William or Adso?
    zh-TW: 修道士走到威廉或阿德索那裡，會觸發效果嗎？
  en: William and Adso act only when they themselves are moved, so a monk who walks in on them meets just the tiles, as usual. Only under the event “Beside William” does moving a monk to William make you hand out 2 clues.
  zh-TW: 威廉和阿德索只有自己被移動時才有效果，所以修道士走到他們那裡，照常只看瓷磚。只有「威廉身旁」事件當天，把修道士移到威廉那裡才要分配 2 點線索值。
  when:
    beside-william:
      en: Because of today's event, when you move a monk into William's building you hand out 2 clues. William's own 3 clues, and Adso's effect, apply only when they themselves are moved.
      zh-TW: 因為今天的事件，把修道士移進威廉所在的建築物時，你要分配 2 點線索值。威廉本身的 3 點和阿德索的效果，仍然只在他們自己被移動時才有。
the-clock:
  topic: time
  ask:
    en: How does time pass?
    zh-TW: 時間是怎麼前進的？
  en: All players share 1 time marker on the 24-hour dial, and each card moves it forward by its hours, less 1 for each time tile spent. If it then stands at 24 or more, you finish your turn and the day ends.
  zh-TW: 所有玩家共用時間盤上的 1 個時間標記，每出一張牌，它就依牌上的時數前進，每花一片時間瓷磚少走 1 小時。算完如果到達或超過 24，把這個回合做完，這一天就結束。
  today: [no-time-tiles]
tile-worth:
  topic: time
  faq: true
  ask:
    en: What is a time tile in my hand worth?
    zh-TW: 手上的時間瓷磚可以抵多少？
  en: Unless an event bans it, each time tile that you spend takes exactly 1 hour off the card that you have just played, which helps you to avoid ending the day. Its number and colour matter only while it lies in a building.
  zh-TW: 除非當天的事件禁止，否則每花一片時間瓷磚，剛打出的牌就少算 1 小時，可以用來避免由你結束這一天。上面的數字和顏色，只有還放在建築物裡時才有作用。
  when:
    no-time-tiles:
      en: Today's event forbids spending time tiles. On other days each one takes exactly 1 hour off the card that you have just played, whatever its number or colour.
      zh-TW: 今天的事件禁止花時間瓷磚。在其他日子，每花一片，剛打出的牌就少算 1 小時，跟上面的數字和顏色無關。
several-tiles:
  topic: time
  ask:
    en: How many tiles may I spend at once?
    zh-TW: 一次可以花幾片瓷磚？
  en: Except under the event “No time tiles”, you may spend several time tiles at once, 1 hour each, until the card costs 0 hours. They cannot take it below 0, turn the time back or add hours.
  zh-TW: 除了「禁用瓷磚」事件當天，一次可以花好幾片時間瓷磚，每片抵 1 小時，最多把這張牌抵到 0 小時。不能抵成負數讓時間倒退，也不能用來增加時數。
  when:
    no-time-tiles:
      en: Today's event forbids spending any time tiles. On other days you may spend several at once, 1 hour each, until the card costs 0 hours.
      zh-TW: 今天的事件禁止花任何時間瓷磚。在其他日子，一次可以花好幾片，每片抵 1 小時，最多抵到 0 小時。
when-to-spend:
  topic: time
  ask:
    en: When may I spend time tiles?
    zh-TW: 什麼時候可以花瓷磚？
  en: Except under the event “No time tiles”, you may spend tiles from earlier turns to take 1 hour each off your card, and you never have to. Our reading is that you may do so on any of your own turns, even when the time is far from 24.
  zh-TW: 除了「禁用瓷磚」事件當天，出牌時可以花之前回合拿到的瓷磚，每片少算 1 小時，也可以不花。我們的解讀是只要輪到你就能花，不必等到時間快到 24。
  when:
    no-time-tiles:
      en: Today's event forbids spending time tiles. On other days our reading is that you may spend them on any of your own turns, as you play your card, and you never have to.
      zh-TW: 今天的事件禁止花時間瓷磚。在其他日子，我們的解讀是只要是你自己的回合，出牌時都可以花，也可以不花。
tiles-for-william:
  topic: time
  ask:
    en: May tiles pay for William's hours?
    zh-TW: 瓷磚可以抵威廉的時數嗎？
  en: Except under the event “No time tiles”, time tiles also shorten the 5 hours that William costs with his own card, by 1 hour each, down to 0. This is our reading.
  zh-TW: 除了「禁用瓷磚」事件當天，用威廉／阿德索牌移動威廉的 5 小時也可以用時間瓷磚折抵，每片 1 小時，最多抵到 0。這是我們的解讀。
  when:
    no-time-tiles:
      en: Today's event forbids spending time tiles, so William costs his full hours. On other days our reading is that each tile takes 1 hour off them.
      zh-TW: 今天的事件禁止花時間瓷磚，所以威廉的時數要照算。在其他日子，我們的解讀是每片可以抵 1 小時。
new-tile:
  topic: time
  ask:
    en: May I spend a tile on the turn that I take it?
    zh-TW: 剛拿到的瓷磚可以馬上花嗎？
  en: You cannot spend a tile on the turn that you take it, because the time advances before the figure moves. Keep it for a later turn.
  zh-TW: 這回合剛拿到的瓷磚，這回合不能花，因為要先推進時間才移動棋子。請留到之後的回合。
spent-tiles:
  topic: time
  ask:
    en: Where does a spent tile go?
    zh-TW: 花掉的瓷磚放哪裡？
  en: A spent time tile goes back to the supply, from which buildings are refilled. Spending it changes nobody's suspicion.
  zh-TW: 花掉的時間瓷磚放回供應堆，之後可以用來補建築物。花瓷磚不會改變任何人的嫌疑值。
keeping-tiles:
  topic: time
  faq: true
  ask:
    en: Do I keep my tiles overnight, and do they score?
    zh-TW: 瓷磚可以留到隔天嗎？最後算分嗎？
  en: You keep time tiles from day to day until you spend them, our sources set no limit, and only the event “Church discard” can take one from you. Tiles left at the end of the game are worth nothing and cost nothing.
  zh-TW: 時間瓷磚可以一直留到花掉為止，我們的資料沒有規定數量上限，換天也不用退，只有「教堂棄磚」事件會讓你退回。遊戲結束時剩下的瓷磚不算分，也不會受罰。
  today: [church-discard]

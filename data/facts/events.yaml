# Facts about the events. game.yaml describes the keys.
events:
  topic: events
  ask:
    en: How do events work?
    zh-TW: 事件是怎麼運作的？
  en: On each of days 1 to 6, turn up 1 event card before the first turn, and it applies to every player on every turn of that day only. The 6 cards are drawn at random, and none comes twice in a game.
  zh-TW: 第 1 到第 6 天，每天的第一個回合之前翻開 1 張事件卡，它對當天每位玩家的每個回合都有效，只管這一天。這 6 張是隨機抽的，同一局裡不會重複。
todays-event:
  topic: events
  ask:
    en: What is today's event?
    zh-TW: 今天的事件是什麼？
  en: Each day has 1 of the 14 events, and the card that was turned up before its first turn says what it does. The rulebook lists all 14.
  zh-TW: 每天會有 14 種事件中的 1 種，效果寫在當天一開始翻開的事件卡上。規則書列出了全部 14 種。
  when:
    event:
      en: Today's event is “{event}”. {event_text}
      zh-TW: 今天的事件是「{event}」：{event_text}
event-list:
  topic: events
  ask:
    en: Which events are there?
    zh-TW: 有哪些事件？
  en: Most of the 14 events give or take clues for moving a monk or William, and others forbid time tiles, let a card be used twice or double a number. The rulebook lists them all.
  zh-TW: 事件共有 14 種，大多是在移動修道士或威廉時增減線索值，也有的會禁用瓷磚、讓一張牌用兩次，或把數字加倍。規則書列出了全部的事件。
effect-order:
  topic: events
  ask:
    en: Which comes first, the figure's effect or the event's?
    zh-TW: 棋子的效果和事件的效果，哪個先？
  en: Apply the figure's own effect first and the event's after it. Our reading is that an event is compulsory unless it says that you may.
  zh-TW: 先執行棋子本身的效果，再執行事件的效果。我們的解讀是，除非事件寫的是「可以」，否則一定要執行。
monks-in-events:
  topic: events
  ask:
    en: Do William and Adso count as monks for events?
    zh-TW: 事件裡的「修道士」包括威廉和阿德索嗎？
  en: On an event card a monk is always one of the six coloured figures, never William or Adso. Moving those two does not set off an event about moving a monk.
  zh-TW: 事件卡上的「修道士」只指六個彩色棋子，不包括威廉和阿德索。移動他們兩位，不會觸發跟移動修道士有關的事件。
no-time-tiles:
  topic: no-time-tiles
  ask:
    en: What does the event that forbids time tiles do?
    zh-TW: 不能用瓷磚的事件是怎麼算的？
  en: Under the event “{title}”, nobody may spend time tiles that day. Our reading is that matching tiles are still taken and still lower suspicion, and you keep yours for a later day.
  zh-TW: 「{title}」事件當天，所有人都不能花時間瓷磚。我們的解讀是同色瓷磚照樣要拿，嫌疑值也照樣下降，手上的瓷磚可以留到之後再花。
empty-building:
  topic: empty-building
  ask:
    en: What counts as empty for the event about an empty building?
    zh-TW: 空屋事件怎樣才算「空」？
  en: Under the event “{title}”, a monk who is moved into an empty building loses 1 clue, to 0 at the lowest, and tiles there work as usual. Our reading is that empty means no figure at all, not even William or Adso.
  zh-TW: 「{title}」事件當天，修道士移進空的建築物，線索值減 1，最低到 0，裡面的瓷磚照常生效。我們的解讀是沒有任何棋子才算空，有威廉或阿德索就不算。
crowded-building:
  topic: crowded-building
  ask:
    en: Who gets a clue in the event where a monk joins others?
    zh-TW: 群聚事件中，誰要加線索值？
  en: Under the event “{title}”, when a monk is moved to 1 or more other monks, every monk in that building gets 1 clue, the newcomer too. William and Adso do not count.
  zh-TW: 「{title}」事件當天，修道士移到已經有其他修道士的建築物時，裡面每位修道士的線索值都加 1，剛進來的也要。威廉和阿德索不算。
card-twice:
  topic: card-twice
  ask:
    en: How does the event that lets me use a card twice work?
    zh-TW: 一張牌用兩次的事件怎麼玩？
  en: Under the event “{title}”, you may use your card a second time, and its hours count only once. Our reading is that you need not, that a building card normally brings a second monk there, and that a monk card moves the same monk again.
  zh-TW: 「{title}」事件當天，你可以把同一張牌再用一次，時數只算一次。我們的解讀是第二次可以不用；建築物牌通常是再叫一位修道士過去，修道士牌是讓同一位再走一次。
  when:
    any-figure:
      en: Under the event “{title}”, you may use your card a second time, and its hours count only once. Our reading is that you need not, that a building card brings any second figure there, and that a monk card moves the same monk again.
      zh-TW: 「{title}」事件當天，你可以把同一張牌再用一次，時數只算一次。我們的解讀是第二次可以不用；建築物牌是再叫任何一個棋子過去，修道士牌是讓同一位再走一次。
card-twice-investigators:
  topic: card-twice
  ask:
    en: How is a William/Adso card used twice?
    zh-TW: 威廉／阿德索牌要怎麼用兩次？
  en: "Under the event “{title}”, our reading is that a William/Adso card moves either of them each time: one of them twice, or each once. It costs 5 hours once if William moves at all, and otherwise 0."
  zh-TW: 「{title}」事件當天，我們的解讀是威廉／阿德索牌每次都可以任選一位：同一位動兩次，或兩位各動一次。只要威廉有動就算一次 5 小時，否則是 0 小時。
card-twice-between:
  topic: card-twice
  ask:
    en: What happens between the two uses of a card?
    zh-TW: 一張牌的兩次使用之間要處理什麼？
  en: Under the event “{title}”, our reading is that you finish the first use completely, tile and refill included, before the second, so you may take 2 tiles. The day cannot end between the two, even if the time has reached 24.
  zh-TW: 「{title}」事件當天，我們的解讀是第一次的效果要全部處理完，包括拿瓷磚和補瓷磚，才進行第二次，所以可能拿到 2 片。就算時間已經到 24，這一天也不會在兩次之間結束。
beside-william:
  topic: beside-william
  ask:
    en: What does the event about moving a monk to William do?
    zh-TW: 修道士移到威廉身旁的事件怎麼算？
  en: "Under the event “{title}”, if you move a monk into William's building you hand out 2 clues: both to one monk or 1 each to two. Our sources differ on who may get them, and our reading is any monks on the board, and that you must."
  zh-TW: 「{title}」事件當天，把修道士移進威廉所在的建築物時，你要分配 2 點線索值：全給一位或兩位各 1 點。能給誰，資料的說法不一；我們的解讀是圖板上任何修道士都可以，而且一定要分。
church-discard:
  topic: church-discard
  ask:
    en: Who returns a tile in the event about the church?
    zh-TW: 教堂事件中，誰要退瓷磚？
  en: Under the event “{title}”, when a monk (not William or Adso) is moved to the church, every other player returns 1 time tile to the supply. The player who moved keeps theirs, and a player with none loses nothing.
  zh-TW: 「{title}」事件當天，每當修道士（威廉和阿德索不算）移到教堂，其他玩家各要退 1 片時間瓷磚回供應堆。移動的玩家自己不用退，沒有瓷磚的人也沒有損失。
library-clues:
  topic: library-clues
  ask:
    en: Who gets clues in the event about the library?
    zh-TW: 圖書館事件中，誰要加線索值？
  en: Under the event “{title}”, a monk gets 2 clues each time that he is moved to the library. Monks who are already there get none, nor do William and Adso, and the tiles work as usual.
  zh-TW: 「{title}」事件當天，修道士每次被移到圖書館，線索值就加 2。原本就在裡面的修道士不用加，威廉和阿德索也不算，瓷磚照常生效。
hours-as-suspicion:
  topic: hours-as-suspicion
  ask:
    en: How does the event that turns hours into suspicion work?
    zh-TW: 時數變成嫌疑值的事件怎麼算？
  en: Only under the event “{title}” does the moved monk also gain the card's hours as suspicion; William and Adso do not set it off. Our reading is that he gains the printed hours, whatever you spent, after the tiles' effect.
  zh-TW: 只有「{title}」事件當天，被移動的修道士嫌疑值還要加上牌的時數；移動威廉或阿德索不會觸發。我們的解讀是先算完瓷磚的效果，再加上牌面印的時數，花時間瓷磚也不會少加。
moved-monk:
  topic: moved-monk
  ask:
    en: What does the event that gives a moved monk a clue do?
    zh-TW: 被移動就加線索值的事件怎麼算？
  en: Under the event “{title}”, a monk gets 1 clue every time that he is moved, wherever he goes and whether or not a tile is taken. Moving William or Adso does not set it off.
  zh-TW: 「{title}」事件當天，修道士每被移動一次，線索值就加 1，不管去哪裡，也不管有沒有拿到瓷磚。移動威廉或阿德索不會觸發。
william-allocates:
  topic: william-allocates
  ask:
    en: What does the event where William's mover hands out clues do?
    zh-TW: 移動威廉要分線索值的事件怎麼算？
  en: "Under the event “{title}”, whoever moves William himself hands out 2 clues: both to one monk or 1 each to two. Our reading is that you must, after his usual effect, and may choose any monks on the board."
  zh-TW: 「{title}」事件當天，移動威廉本人的玩家要分配 2 點線索值：全給一位或兩位各 1 點。我們的解讀是先執行他本身的效果再分，而且一定要分，任何地方的修道士都可以。
double-conversion:
  topic: double-conversion
  ask:
    en: What does the event that doubles the conversion do?
    zh-TW: 結算加倍的事件怎麼算？
  en: "Under the event “{title}”, that day's end gives 10, 8, 6, 4, 2 and 0 clues, from the most suspicious monk down, and tied monks get the same. It doubles nothing else: William and Adso have a doubling event of their own."
  zh-TW: 「{title}」事件當天結束時，從嫌疑值最高到最低依序得到 10、8、6、4、2、0 點線索值，同分的得到一樣多。這個事件不會讓其他數字加倍；威廉和阿德索加倍是另一個事件。
double-investigators:
  topic: double-investigators
  ask:
    en: What does the event that doubles William and Adso do?
    zh-TW: 威廉和阿德索加倍的事件怎麼算？
  en: Only under the event “{title}” does William move clues up or down by 6 instead of 3, and Adso suspicion by 10 instead of 5. You cannot choose less, though no track goes below 0, and their hours do not change.
  zh-TW: 只有「{title}」事件當天，威廉加減的線索值才從 3 變成 6，阿德索加減的嫌疑值從 5 變成 10。不能只算一半，但最低只到 0；兩人的時數不變。
most-suspicious:
  topic: most-suspicious
  ask:
    en: How does the event that gives the most suspicious monk a clue work?
    zh-TW: 嫌疑最高就加線索值的事件怎麼算？
  en: Under the event “{title}”, the monk with the most suspicion gets 1 clue after each turn. Our reading is that this means every player's turn, not once a round, the day's last too, and that monks who tie for the most each get 1.
  zh-TW: 「{title}」事件當天，每個回合結束時，嫌疑值最高的修道士線索值加 1。我們的解讀是每位玩家的回合都算，不是一輪才算一次，當天最後一回合也要算；並列最高的話，每位都加 1。
william-meets-adso:
  topic: william-meets-adso
  ask:
    en: What happens when William and Adso meet?
    zh-TW: 威廉和阿德索碰面會怎樣？
  en: Under the event “{title}”, when William is moved to Adso or Adso to William, suspicion turns into clues and returns to 10, and our reading is that the day goes on. On other days they may share a building to no effect.
  zh-TW: 「{title}」事件當天，把威廉移到阿德索那裡或反過來，就要結算，嫌疑值回到 10；我們的解讀是這一天繼續進行。其他日子兩人可以在同一棟，不會有額外的效果。
  when:
    william-meets-adso:
      en: Because of today's event, when William is moved to Adso or Adso to William, suspicion turns into clues and returns to 10. Our reading is that his own effect comes first, and that the day then goes on.
      zh-TW: 因為今天的事件，把威廉移到阿德索那裡或反過來，就要結算，嫌疑值回到 10。我們的解讀是先做完他本身的效果再結算，然後這一天繼續進行。
after-the-meeting:
  topic: william-meets-adso
  ask:
    en: Does the day end when William meets Adso?
    zh-TW: 師徒相會之後，這一天就結束了嗎？
  en: Under the event “{title}”, each meeting converts suspicion and returns it to 10. Our reading is that the moved figure's effect comes first, and that the day goes on, so nobody takes the event card yet, and its end converts again.
  zh-TW: 「{title}」事件當天，每相會一次就結算一次，嫌疑值回到 10。我們的解讀是先執行被移動那一位本身的效果再結算，而且這一天會繼續：先不拿事件卡，一天結束時還要再結算。

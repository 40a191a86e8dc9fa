# What each event's card leaves unsaid. Titles and card texts are in ../events.yaml.
events:
  title: {en: All 14 events, zh-TW: 事件一覽}
  passages:
    - en: One event holds for every turn of a day, and none comes twice in a game. On these cards a monk is never William or Adso.
      zh-TW: 每天一個事件，當天每個回合都適用，同一局不會重複。事件裡說的「修道士」不包括威廉和阿德索。
      aid: true
    - en: The titles are ours, so find your card by what it does.
      zh-TW: 事件名稱是我們取的，請依效果對照手上的卡。
  see: [turn, day-end]

no-time-tiles:
  passages:
    - en: Every card costs its full hours today, even the one that ends the day.
      zh-TW: 今天每張牌的時數都要照算，就算會因此結束這一天也不能折抵。
    - kind: ruling
      en: "Our reading: tiles are still taken as usual and still lower suspicion. Keep them for another day."
      zh-TW: 我們的解讀：瓷磚照樣要拿，嫌疑值也照樣下降，只是得留到之後再花。
  examples:
    - scene:
        en: Ben holds a tile from yesterday. Ann wins one, and then Ben tries to spend his.
        zh-TW: 阿班手上有一片昨天留下的瓷磚。小安先拿到一片，接著阿班想花掉自己那一片。
      given: [set day 2, event no-time-tiles, set held B 1, tiles library red4 blue2]
      shown: [red library 3, william pigsty spend 1]
      refused: true
  see: [time, events]

empty-building:
  passages:
    - en: The tiles there work on his suspicion first, as usual. They have no bearing on whether the building is empty.
      zh-TW: 那裡的瓷磚照常先影響他的嫌疑值。算不算空屋，跟有沒有瓷磚無關。
    - kind: ruling
      en: "Our reading: empty means no figure at all. A building with only William or Adso in it is not empty."
      zh-TW: 我們的解讀：一個棋子都沒有才算空屋；只要威廉或阿德索在裡面，就不算。
  examples:
    - scene:
        en: Nobody is in the workshop, but Adso is in the dormitory.
        zh-TW: 工坊裡沒有人，宿舍裡則有阿德索。
      given: [event empty-building, tiles workshop red3 grey2, tiles dormitory blue2 white4]
      shown: [red workshop 2, blue dormitory 1]
  see: [monk-move, crowded-building, events]

crowded-building:
  passages:
    - en: Every monk in that building gains the clue, the newcomer too. One monk already there is enough; William and Adso do not count.
      zh-TW: 那棟建築物裡的每位修道士都要加，剛進來的也不例外。原本有一位修道士在就會觸發，威廉和阿德索不算。
  examples:
    - scene:
        en: Grey and Blue are in the library when Ann brings Red.
        zh-TW: 灰色和藍色已經在圖書館，小安又把紅色移進來。
      given: [place blue library, event crowded-building, tiles library red4 blue2]
      shown: [red library 3]
  see: [monk-move, empty-building, events]

card-twice:
  passages:
    - kind: ruling
      en: "Our reading: the second use is optional. A building card brings a second monk to that building, and a monk card moves the same monk again."
      zh-TW: 我們的解讀：第二次可用可不用。建築物牌是再叫一位修道士到同一棟，修道士牌是讓同一位再走一次。
      under:
        any-figure:
          en: "Our reading: the second use is optional. A building card brings a second figure to that building, by your house rule William or Adso too, and a monk card moves the same monk again."
          zh-TW: 我們的解讀：第二次可用可不用。建築物牌是再叫一個棋子到同一棟，依照你們的村規，威廉或阿德索也可以；修道士牌是讓同一位再走一次。
    - kind: ruling
      en: "Our reading: a William/Adso card moves either of them each time. If William moves at all, it costs 5 hours, once."
      zh-TW: 我們的解讀：威廉／阿德索牌兩次都可以任選一位移動。只要威廉有動，就算 5 小時，而且只算一次。
    - kind: ruling
      en: "Our reading: finish the first use, refill included, before the second. The day cannot end between the two."
      zh-TW: 我們的解讀：第一次的效果要全部處理完，包括補瓷磚，才進行第二次。這一天不會在兩次之間結束。
  examples:
    - scene:
        en: Ann's 3-hour gate card brings Red and then Blue. A tile waits there for each of them.
        zh-TW: 小安用一張 3 小時的大門牌，先後叫來紅色和藍色，那裡剛好各有一片同色瓷磚。
      given: [event card-twice, tiles gate red4 blue2]
      shown: [red gate 3, again blue gate]
  see: [cards, turn, events]

beside-william:
  passages:
    - en: When you move a monk into the building where William stands, give 2 clues to one monk, or 1 each to two. Moving William to a monk does not count.
      zh-TW: 把修道士移進威廉所在的建築物時，你要把 2 點線索值全給一位修道士，或是給兩位各 1 點。反過來把威廉移到修道士身邊則不算。
    - kind: ruling
      en: "Our reading: you must hand them out, and any monks on the board may get them, the moved one too. We follow the card's English; the Chinese summary says another monk."
      zh-TW: 我們的解讀：一定要分配，對象可以是圖板上任何修道士，包括剛移動的那一位。中文規則整理寫的是「另一位」，我們以卡片上的英文為準。
  examples:
    - scene:
        en: William is in the kitchen. Ann brings Red to him and splits the clues between Blue and Grey.
        zh-TW: 威廉在廚房。小安把紅色移過去，再把線索值分給藍色和灰色。
      given: [event beside-william, tiles kitchen red3 white5]
      shown: [red kitchen 2 give blue grey]
  see: [william-allocates, william, events]

church-discard:
  passages:
    - en: Every other player who holds a time tile puts one back in the supply. The player who moved keeps theirs, and anyone without a tile loses nothing.
      zh-TW: 其他玩家只要手上有時間瓷磚，就要放一片回供應堆。移動的玩家自己不用退，沒有瓷磚的人也沒有損失。
  examples:
    - scene:
        en: Ann holds 1 tile, Ben 2 and Cleo none. Ann moves Red to the church.
        zh-TW: 小安有 1 片瓷磚，阿班有 2 片，小美沒有。小安把紅色移到教堂。
      given: [event church-discard, set held A 1, set held B 2, tiles church red3 grey4]
      shown: [red church 2]
  see: [time, buildings, events]

library-clues:
  passages:
    - en: Only the monk who arrives gains them, each time he does; monks already there gain nothing. The tiles work on his suspicion as usual.
      zh-TW: 只有剛走進來的修道士要加，每進來一次就加一次，原本就在裡面的不用。瓷磚照常影響他的嫌疑值。
  examples:
    - scene:
        en: Grey is already in the library when Ann brings Red.
        zh-TW: 灰色原本就在圖書館，小安把紅色移了進來。
      given: [event library-clues, tiles library red4 blue2]
      shown: [red library 3]
  see: [monk-move, buildings, events]

hours-as-suspicion:
  passages:
    - en: This comes on top of what the tiles do, whether he finds his colour or not. The time still advances as usual.
      zh-TW: 不管有沒有同色瓷磚，都要另外加上這一筆。時間也照常推進。
    - kind: ruling
      en: "Our reading: count the hours printed on the card, however many tiles you spend, and add them after the tiles' effect."
      zh-TW: 我們的解讀：以牌面印的時數為準，花瓷磚也不會變少；先算完瓷磚的效果再加。
  examples:
    - scene:
        en: Ann plays a 3-hour card and spends a tile. That saves time, but does not help Red.
        zh-TW: 小安打出 3 小時的牌，並花掉一片瓷磚。時間是省下了，卻幫不了紅色。
      given: [event hours-as-suspicion, set held A 1, tiles library red4 blue2]
      shown: [red library 3 spend 1]
  see: [monk-move, time, events]

moved-monk:
  passages:
    - en: It happens every time a monk is moved, wherever he goes and whether his suspicion rises or falls. Moving William or Adso does not set it off.
      zh-TW: 修道士每被移動一次就加一次，不管去哪裡，也不管嫌疑值是升是降。移動威廉或阿德索不會觸發。
  examples:
    - scene:
        en: Ann lowers Red's suspicion, at a price.
        zh-TW: 小安替紅色降低嫌疑值，但也付出了代價。
      given: [event moved-monk, tiles library red4 blue2]
      shown: [red library 3]
  see: [monk-move, events]

william-allocates:
  passages:
    - en: Give both clues to one monk, or 1 each to two.
      zh-TW: 可以全給一位修道士，或是給兩位各 1 點。
    - kind: ruling
      en: "Our reading: you must hand them out, after William's own effect. Any monks on the board may get them, wherever they stand."
      zh-TW: 我們的解讀：先執行威廉本身的效果，再分配，而且一定要分。對象可以是圖板上任何修道士，不必和威廉在同一棟。
  examples:
    - scene:
        en: Ann moves William to Red in the stable, and gives the extra clues to Blue, who is far away.
        zh-TW: 小安把威廉移到紅色所在的馬廄，再把多出來的線索值全給遠處的藍色。
      given: [event william-allocates]
      shown: [william stable red- give blue]
  see: [william, beside-william, events]

double-conversion:
  passages:
    - en: "Rank the monks by suspicion as on any day, ties included. Only the awards are doubled: other clues, and the cost of the event card, stay the same."
      zh-TW: 排名次和處理同分的方式都跟平常一樣。加倍的只有結算給的線索值，其他線索值和事件卡的分數都不變。
  examples:
    - scene:
        en: It is 20:00. White has 20 suspicion, Grey 15 and the others 10. Ann ends the day.
        zh-TW: 現在 20 點，白色的嫌疑值是 20，灰色 15，其他都是 10。小安結束了這一天。
      given: [event double-conversion, set hour 20, set suspicion white 20, set suspicion grey 15]
      shown: [william pigsty]
  see: [day-end, events]

double-investigators:
  passages:
    - en: You still choose up or down, and both cost their usual hours. The full amount applies, though no track goes below 0.
      zh-TW: 要加要減仍然由你決定，兩人的時數也不變。不能只加減一部分，不過最低只會扣到 0。
  examples:
    - scene:
        en: Ann sends Adso after Black, and Ben sends William to help Red.
        zh-TW: 小安派阿德索去查黑色，阿班派威廉去幫紅色。
      given: [event double-investigators]
      shown: [adso gate black+, william stable red-]
  see: [william, adso, events]

most-suspicious:
  passages:
    - en: Look at suspicion once the move is done. It does not matter which figure moved.
      zh-TW: 等移動的效果處理完再比嫌疑值，跟這回合動的是哪個棋子無關。
    - kind: ruling
      en: "Our reading: it happens after every player's turn, not once a round, and after the day's last turn too. Monks tied for the most all gain the clue."
      zh-TW: 我們的解讀：每位玩家的回合結束都要算，不是一輪才算一次；當天最後一個回合也要算。並列最高的修道士全部都加。
  examples:
    - scene:
        en: White leads with 15 suspicion. Ann uses Adso to bring Black level with him.
        zh-TW: 白色的嫌疑值 15，目前最高。小安用阿德索把黑色拉到同分。
      given: [event most-suspicious, set suspicion white 15]
      shown: [adso gate black+]
  see: [turn, events]

william-meets-adso:
  passages:
    - en: Move either of them into the other's building, and the monks earn clues at once, as at a day's end. All suspicion then returns to 10.
      zh-TW: 把其中一位移進另一位所在的建築物，就馬上比照一天結束時結算線索值，然後所有嫌疑值回到 10。
    - kind: ruling
      en: "Our reading: the figure that moved has its own effect first. The day goes on, so nobody takes the event card yet, and suspicion is converted again when it ends."
      zh-TW: 我們的解讀：先執行被移動那一位本身的效果，再結算。這一天還沒結束，所以不拿事件卡，等到一天結束時還要再結算一次。
  examples:
    - scene:
        en: Red is in the kitchen with William, and all monks have 10 suspicion. Ann brings Adso.
        zh-TW: 紅色和威廉都在廚房，所有修道士的嫌疑值都是 10。小安把阿德索移過去。
      given: [place red kitchen, event william-meets-adso]
      shown: [adso kitchen red-]
  see: [day-end, william, adso, events]

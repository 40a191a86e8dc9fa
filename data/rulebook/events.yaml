# What each event's card leaves unsaid. Titles and card texts are in ../events.yaml.
events:
  title: {en: All 14 events, zh-TW: 事件一覽}
  passages:
    - en: An event applies all day, and none comes twice in a game. On an event card, "monk" never means William or Adso.
      zh-TW: 每天一個事件，當天每個回合都適用，同一局不會重複。事件裡說的「修道士」不包括威廉和阿德索。
      aid: true
    - en: Each game uses 6 of the 14 events, drawn at random. We made up their titles, so look for your card by what it does.
      zh-TW: 每一局會從 14 個事件中隨機抽出 6 個。事件的名稱是我們取的，請依效果找出你翻到的那張卡。
  see: [turn, day-end]

no-time-tiles:
  passages:
    - en: Every card costs its full hours today, even if that ends the day.
      zh-TW: 今天每張牌的時數都要照算，就算會因此結束這一天也不能折抵。
    - kind: ruling
      en: "Our reading: you still take tiles as usual, and they still lower suspicion. You can spend them on a later day."
      zh-TW: 我們的解讀：瓷磚照樣要拿，嫌疑值也照樣下降，只是要等到隔天以後才能花。
  examples:
    - scene:
        en: Ben has a tile from yesterday. Ann takes a tile as usual, and then Ben tries to spend his.
        zh-TW: 阿班手上有一片昨天留下的瓷磚。小安照常拿到一片，接著阿班想花掉自己那一片。
      given: [set day 2, event no-time-tiles, set held B 1, tiles library red4 blue2]
      shown: [red library 3, william pigsty spend 1]
      refused: true
  see: [time, events]

empty-building:
  passages:
    - en: First the tiles change the monk's suspicion as usual, and then he loses the clue. A building with tiles in it can still be empty.
      zh-TW: 先照常依瓷磚加減修道士的嫌疑值，再減線索值。建築物裡就算有瓷磚，也可以算空屋。
    - kind: ruling
      en: "Our reading: a building is empty only if it has no figure in it. If William or Adso is there, it is not empty."
      zh-TW: 我們的解讀：一個棋子都沒有才算空屋；只要威廉或阿德索在裡面，就不算。
  examples:
    - scene:
        en: Ann moves Red to the workshop, which is empty. Ben moves Blue to the dormitory, where Adso is.
        zh-TW: 小安把紅色移到沒有人的工坊。阿班把藍色移到宿舍，但是阿德索在那裡。
      given: [event empty-building, tiles workshop red3 grey2, tiles dormitory blue2 white4]
      shown: [red workshop 2, blue dormitory 1]
  see: [monk-move, crowded-building, events]

crowded-building:
  passages:
    - en: When a monk is moved to a building with at least one other monk in it, every monk there gets 1 clue. That includes the monk who just arrived. William and Adso do not count as monks.
      zh-TW: 修道士走進的建築物裡只要還有別的修道士，在場每一位修道士就各得到 1 點線索值，剛進來的也一樣。威廉和阿德索不算修道士。
  examples:
    - scene:
        en: Grey and Blue are in the library, and Ann moves Red there too.
        zh-TW: 灰色和藍色已經在圖書館，小安又把紅色移進來。
      given: [place blue library, event crowded-building, tiles library red4 blue2]
      shown: [red library 3]
  see: [monk-move, empty-building, events]

card-twice:
  passages:
    - kind: ruling
      en: "Our reading: you do not have to use the card a second time. If you do, a building card moves a second monk to that building, and a monk card moves the same monk again."
      zh-TW: 我們的解讀：第二次可以不用。要用的話，建築物牌是把另一位修道士移到同一棟，修道士牌是讓同一位再走一次。
      under:
        any-figure:
          en: "Our reading: you do not have to use the card a second time. If you do, a building card moves a second figure to that building, and by your house rule that may be William or Adso. A monk card moves the same monk again."
          zh-TW: 我們的解讀：第二次可以不用。要用的話，建築物牌是把另一個棋子移到同一棟，依照你們的村規，威廉或阿德索也可以；修道士牌是讓同一位再走一次。
    - kind: ruling
      en: "Our reading: with a William/Adso card, you choose William or Adso for each use. The card costs 5 hours in all if William moves once or twice, and 0 hours if only Adso moves."
      zh-TW: 我們的解讀：威廉／阿德索牌的兩次都可以任選一位移動。只要移動過威廉，不管一次還是兩次，總共都算 5 小時；只移動阿德索就不花時間。
    - kind: ruling
      en: "Our reading: finish the first use before you start the second, and lay new tiles if the building needs them. The day cannot end between the two uses."
      zh-TW: 我們的解讀：第一次的效果要全部處理完，包括補瓷磚，才進行第二次。這一天不會在兩次之間結束。
  examples:
    - scene:
        en: The gate has a red tile and a blue tile. Ann uses one 3-hour gate card to move Red there, and then Blue.
        zh-TW: 大門有紅色和藍色的瓷磚各一片。小安用一張 3 小時的大門牌，先後把紅色和藍色移過去。
      given: [event card-twice, tiles gate red4 blue2]
      shown: [red gate 3, again blue gate]
  see: [cards, turn, events]

beside-william:
  passages:
    - en: When you move a monk into the building where William is, give 2 clues to one monk, or 1 clue each to two monks. Moving William to a monk does not count.
      zh-TW: 把修道士移進威廉所在的建築物時，你要把 2 點線索值全給一位修道士，或是給兩位各 1 點。反過來把威廉移到修道士身邊則不算。
    - kind: ruling
      en: "Our reading: you must hand out the clues, and you may give them to any monks on the board, even the one you moved. The Chinese summary of the rules says that they go to another monk, but we follow the English on the card."
      zh-TW: 我們的解讀：這 2 點一定要分配，可以給圖板上任何修道士，包括剛移動的那一位。台灣玩家的規則整理寫的是「另一位」，我們以卡片上的英文為準。
  examples:
    - scene:
        en: William is in the kitchen. Ann moves Red there, and gives 1 clue to Blue and 1 to Grey.
        zh-TW: 威廉在廚房。小安把紅色移過去，再給藍色和灰色各 1 點線索值。
      given: [event beside-william, tiles kitchen red3 white5]
      shown: [red kitchen 2 give blue grey]
  see: [william-allocates, william, events]

church-discard:
  passages:
    - en: When you move a monk to the church, every other player puts one time tile back in the supply. You keep all of yours, and a player with no tiles loses nothing.
      zh-TW: 你把修道士移到教堂時，其他玩家都要把一片時間瓷磚放回供應堆。你自己不用放回，沒有瓷磚的人也沒有損失。
  examples:
    - scene:
        en: Ann has 1 tile, Ben has 2 and Cleo has none. Ann moves Red to the church.
        zh-TW: 小安有 1 片瓷磚，阿班有 2 片，小美沒有。小安把紅色移到教堂。
      given: [event church-discard, set held A 1, set held B 2, tiles church red3 grey4]
      shown: [red church 2]
  see: [time, buildings, events]

library-clues:
  passages:
    - en: A monk gets the 2 clues each time he is moved to the library. Monks who are already there get none. The tiles change his suspicion as usual.
      zh-TW: 修道士每走進圖書館一次，就得到 2 點線索值，原本就在裡面的修道士不受影響。瓷磚照常影響他的嫌疑值。
  examples:
    - scene:
        en: Grey is already in the library when Ann moves Red there.
        zh-TW: 灰色原本就在圖書館，小安把紅色移了進來。
      given: [event library-clues, tiles library red4 blue2]
      shown: [red library 3]
  see: [monk-move, buildings, events]

hours-as-suspicion:
  passages:
    - en: Add the card's hours to the monk's suspicion, whether or not he finds a tile of his colour. The time still advances as usual.
      zh-TW: 不管有沒有同色瓷磚，修道士的嫌疑值都要再加上這張牌的時數。時間也照常推進。
    - kind: ruling
      en: "Our reading: apply the tiles in the building first. Then add the full hours printed on the card, even if you spent time tiles on it."
      zh-TW: 我們的解讀：先算建築物裡瓷磚的效果，再加上牌面印的時數。就算你花了瓷磚，要加的嫌疑值也不會變少。
  examples:
    - scene:
        en: Ann moves Red with a 3-hour card and spends a tile. That saves an hour, but all 3 hours are still added to Red's suspicion.
        zh-TW: 小安用 3 小時的牌移動紅色，並花掉一片瓷磚。時間省下了一小時，紅色的嫌疑值還是要加 3。
      given: [event hours-as-suspicion, set held A 1, tiles library red4 blue2]
      shown: [red library 3 spend 1]
  see: [monk-move, time, events]

moved-monk:
  passages:
    - en: A monk gets 1 clue every time he is moved, wherever he goes and even if his suspicion falls. Moving William or Adso does not count.
      zh-TW: 修道士每被移動一次就得到 1 點線索值，不管去哪裡，也不管嫌疑值是升是降。移動威廉或阿德索不算。
  examples:
    - scene:
        en: Ann moves Red to a red tile. His suspicion falls, but he gets a clue.
        zh-TW: 小安把紅色移到有紅色瓷磚的地方。他的嫌疑值下降了，卻也得到 1 點線索值。
      given: [event moved-monk, tiles library red4 blue2]
      shown: [red library 3]
  see: [monk-move, events]

william-allocates:
  passages:
    - en: When you move William, give 2 clues to one monk, or 1 clue each to two monks.
      zh-TW: 移動威廉時，你要把 2 點線索值全給一位修道士，或是給兩位各 1 點。
    - kind: ruling
      en: "Our reading: apply William's usual effect first, and then you must hand out the clues. You may give them to any monks on the board, wherever they are."
      zh-TW: 我們的解讀：先執行威廉本身的效果，再分配這 2 點，而且一定要分配。可以給圖板上任何修道士，不必和威廉在同一棟。
  examples:
    - scene:
        en: Ann moves William to the stable and lowers Red's clues. Then she gives both extra clues to Blue, who is in another building.
        zh-TW: 小安把威廉移到馬廄，減少紅色的線索值，再把 2 點線索值全給另一棟建築物裡的藍色。
      given: [event william-allocates]
      shown: [william stable red- give blue]
  see: [william, beside-william, events]

double-conversion:
  passages:
    - en: Rank the monks by suspicion and settle ties as on any other day. Each monk then gets twice the usual clues. Nothing else is doubled, so the event card still costs 2 penalty points.
      zh-TW: 排名次和處理同分的方式都跟平常一樣，只是每位修道士在結算時得到兩倍的線索值。其他都不加倍，事件卡還是罰 2 分。
  examples:
    - scene:
        en: It is 20:00. White has 20 suspicion, Grey has 15 and the others have 10. Ann ends the day.
        zh-TW: 現在是 20 點，白色的嫌疑值是 20，灰色 15，其他都是 10。小安出的牌讓這一天結束。
      given: [event double-conversion, set hour 20, set suspicion white 20, set suspicion grey 15]
      shown: [william pigsty]
  see: [day-end, events]

double-investigators:
  passages:
    - en: You still choose up or down, and William and Adso cost their usual hours. You must use the full amount, but suspicion and clues never go below 0.
      zh-TW: 要加要減仍然由你決定，移動兩人的時數也不變。不能只加減一部分，不過最多只會減到 0。
  examples:
    - scene:
        en: Ann uses Adso to raise Black's suspicion, and Ben uses William to lower Red's clues.
        zh-TW: 小安用阿德索增加黑色的嫌疑值，阿班用威廉減少紅色的線索值。
      given: [event double-investigators]
      shown: [adso gate black+, william stable red-]
  see: [william, adso, events]

most-suspicious:
  passages:
    - en: Finish the move first, and then see which monk has the most suspicion. He gets the clue even if he was not the one who moved.
      zh-TW: 先處理完移動的效果，再看哪位修道士的嫌疑值最高。就算這回合移動的不是他，他也會得到 1 點線索值。
    - kind: ruling
      en: "Our reading: this happens after every player's turn, including the last turn of the day. If several monks tie for the most suspicion, each of them gets 1 clue."
      zh-TW: 我們的解讀：每位玩家的回合結束時都要算一次，當天最後一個回合也要算。嫌疑值最高的修道士如果同分，每一位都得到 1 點。
  examples:
    - scene:
        en: White has the most suspicion, 15. Ann uses Adso to raise Black to 15 as well.
        zh-TW: 白色的嫌疑值是 15，目前最高。小安用阿德索把黑色也加到 15。
      given: [event most-suspicious, set suspicion white 15]
      shown: [adso gate black+]
  see: [turn, events]

william-meets-adso:
  passages:
    - en: When you move William to Adso's building, or Adso to William's, there is a conversion at once. The monks get clues just as they do at the end of a day, and all suspicion returns to 10.
      zh-TW: 把威廉移到阿德索所在的建築物，或是把阿德索移到威廉那裡，就馬上結算一次。修道士和一天結束時一樣得到線索值，然後所有嫌疑值回到 10。
    - kind: ruling
      en: "Our reading: apply the effect of the figure that you moved before the conversion. The day then goes on, so nobody takes the event card yet. There is another conversion when the day ends."
      zh-TW: 我們的解讀：先執行你移動的那個棋子的效果，再結算。這一天還沒結束，所以不用拿事件卡，等到一天結束時還要再結算一次。
  examples:
    - scene:
        en: Red is in the kitchen with William, and every monk has 10 suspicion. Ann moves Adso there and lowers Red's suspicion.
        zh-TW: 紅色和威廉都在廚房，每位修道士的嫌疑值都是 10。小安把阿德索移過去，減少紅色的嫌疑值。
      given: [place red kitchen, event william-meets-adso]
      shown: [adso kitchen red-]
  see: [day-end, william, adso, events]

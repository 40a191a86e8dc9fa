# One line for the first time that each rule comes up in a real game. Each fits 70 columns.
turn:
  en: Play a card, advance the clock, move a figure, then draw a card.
  zh-TW: 每回合：出一張牌、推進時間、移動棋子，最後補一張牌。
monk-move:
  en: A tile of his colour lowers suspicion; with none, they all add to it.
  zh-TW: 有同色瓷磚就拿走並降低嫌疑值；沒有就加上所有瓷磚的數字。
time:
  en: A tile you took is worth one hour, whatever its number.
  zh-TW: 拿到的瓷磚不論數字多少，一片都只抵 1 小時。
adso:
  en: Adso moves suspicion, which lasts only until the day ends.
  zh-TW: 阿德索改的是嫌疑值，只影響今天的結算。
william:
  en: William moves clues, which count at the end. He costs 5 hours.
  zh-TW: 威廉改的是線索值，會一路算到最後；他要花 5 小時。
day-end:
  en: Only the order of suspicion matters. The event card costs 2 points.
  zh-TW: 結算只看嫌疑值的名次。拿到的事件卡最後每張加 2 分。
reveal:
  en: Show a colour that is not yours and that you have not shown before.
  zh-TW: 亮出一個不是你的、也還沒亮過的顏色。
verdict:
  en: Guess every opponent, each colour once. A wrong guess costs nothing.
  zh-TW: 每位對手都猜一次，每個顏色只能用一次。猜錯不會有損失。
no-time-tiles:
  en: Today tiles are still taken; they only cannot be spent.
  zh-TW: 今天瓷磚照樣要拿，只是不能花。
empty-building:
  en: A building with William or Adso in it is not empty.
  zh-TW: 有威廉或阿德索在的建築物不算空屋。
crowded-building:
  en: The monk who arrives gains a clue too.
  zh-TW: 剛走進去的那位修道士也要加線索值。
card-twice:
  en: The second use is optional. Enter alone passes it up.
  zh-TW: 第二次可用可不用，不用的話直接按 Enter。
beside-william:
  en: The 2 clues may go to any monks on the board, and must be given.
  zh-TW: 這 2 點線索值一定要給，可以給圖板上任何修道士。
church-discard:
  en: The player who moved keeps their own tiles.
  zh-TW: 移動修道士的那位玩家不用退回瓷磚。
library-clues:
  en: Only the monk who arrives gains them, not those already there.
  zh-TW: 只有走進圖書館的那位要加，原本就在的不用。
hours-as-suspicion:
  en: The printed hours count, even if time tiles paid for them.
  zh-TW: 看的是牌面時數，就算花了時間瓷磚也一樣。
moved-monk:
  en: Today even a helpful move leaves a clue on that monk.
  zh-TW: 今天就算是幫修道士降低嫌疑值，也會讓他多 1 點線索值。
william-allocates:
  en: The 2 clues come after William's own effect, to any monks.
  zh-TW: 先處理威廉本身的效果，再把 2 點線索值給任何修道士。
double-conversion:
  en: Each place in today's ranking matters twice as much.
  zh-TW: 今天每差一個名次，影響都是平常的兩倍。
double-investigators:
  en: William and Adso cost the usual hours today.
  zh-TW: 今天威廉和阿德索的效果加倍，花的時間不變。
most-suspicious:
  en: This happens after every turn, and tied monks all gain.
  zh-TW: 每位玩家的回合結束都要算一次，同分的都要加。
william-meets-adso:
  en: The day goes on after they meet, and converts again at its end.
  zh-TW: 師徒相會之後今天照常繼續，結束時還會再結算一次。
ties-skip:
  en: By your house rule, a tie uses up the awards below it.
  zh-TW: 依照你們的村規，同分會占掉下一個名次。
carry-time:
  en: By your house rule, the hours past 24 start the next day.
  zh-TW: 依照你們的村規，超過 24 的時數要算進隔天。
any-figure:
  en: By your house rule, building cards also move William and Adso.
  zh-TW: 依照你們的村規，建築物牌也能移動威廉和阿德索。
one-direction:
  en: By your house rule, the monks there all go up or all go down.
  zh-TW: 依照你們的村規，在場的修道士只能全加或全減。

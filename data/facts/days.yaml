# Facts about a day's end, reveals, the verdict and house rules. game.yaml describes the keys.
when-a-day-ends:
  topic: day-end
  faq: true
  ask:
    en: When does a day end?
    zh-TW: 一天什麼時候結束？
  en: A day ends when the time, less any tiles spent, reaches or passes 24, so exactly 24 ends it and 23 does not. You may play a card that goes past 24, and that turn is still played in full, under the day's event.
  zh-TW: 扣掉花瓷磚折抵的時數後，時間到達或超過 24，這一天就結束；剛好 24 也算，23 則不算。你可以出會超過 24 的牌，那個回合仍然要照當天的事件完整做完。
end-of-day-steps:
  topic: day-end
  ask:
    en: What happens at the end of a day?
    zh-TW: 一天結束時要做什麼？
  en: After the turn that reaches 24, its player takes the event card, the monks get clues by their rank in suspicion, and all suspicion returns to 10. After days 1, 3 and 5 everyone also reveals a colour.
  zh-TW: 時間走到 24 的那個回合做完後，那位玩家拿走事件卡，修道士依嫌疑值的名次得到線索值，然後所有嫌疑值回到 10。第 1、3、5 天結束後，每個人還要揭示一個顏色。
  today: [double-conversion]
event-card-taken:
  topic: day-end
  faq: true
  ask:
    en: Who takes the event card, and is that bad?
    zh-TW: 誰要拿事件卡？拿到是壞事嗎？
  en: Only the player whose turn brings the time to 24 or more takes the day's event card, on day 6 too, and each costs 2 penalty points at the verdict. You can normally spend time tiles to stay under 24, but you never have to.
  zh-TW: 只有讓時間到達或超過 24 的玩家要拿走當天的事件卡，第 6 天也一樣，最終指認時每張罰 2 分。通常可以花瓷磚讓時間不到 24，但要不要花由你決定。
  today: [no-time-tiles]
conversion:
  topic: day-end
  ask:
    en: How does suspicion turn into clues?
    zh-TW: 嫌疑值怎麼結算成線索值？
  en: At a day's end the monks get 5, 4, 3, 2, 1 and 0 clues (double under one event), from the most suspicious down, however wide the gaps, and suspicion returns to 10. Tied monks get the same, so the last may get more than 0.
  zh-TW: 一天結束時，修道士依嫌疑值從高到低，得到 5、4、3、2、1、0 點線索值（有一個事件會加倍），不看差距多少，之後嫌疑值回到 10。同分的得到一樣多，所以最後一名不一定是 0。
  when:
    double-conversion:
      en: Because of today's event, the monks get 10, 8, 6, 4, 2 and 0 clues at this day's end, from the most suspicious down, and suspicion returns to 10. Tied monks get the same, so the last may get more than 0.
      zh-TW: 因為今天的事件，這一天結束時，修道士依嫌疑值從高到低得到 10、8、6、4、2、0 點線索值，之後嫌疑值回到 10。同分的得到一樣多，所以最後一名不一定是 0。
  today: [william-meets-adso]
clues-to-come:
  topic: day-end
  ask:
    en: What is the +Clues column?
    zh-TW: 「若結算」是什麼意思？
  en: The app's +Clues column shows the clues that each monk would get if the day ended now.
  zh-TW: 程式裡「若結算」這一欄，是現在就結算的話，每位修道士會得到的線索值。
tied-suspicion:
  topic: day-end
  ask:
    en: What if monks tie on suspicion?
    zh-TW: 嫌疑值同分怎麼結算？
  en: Monks who tie on suspicion in a conversion get the same clues, and no number is skipped except under the house rule “Ties skip”. So 20, 15, 15, 13, 12, 11 normally get 5, 4, 4, 3, 2, 1, and if all six tie, all get 5.
  zh-TW: 結算時，嫌疑值同分的修道士得到一樣多的線索值；除非開啟村規「同分跳號」，否則不跳號。例如 20、15、15、13、12、11 通常得到 5、4、4、3、2、1；六位全部同分就都得到 5。
  when:
    ties-skip double-conversion:
      en: Monks who tie on suspicion get the same clues, and by your house rule the places that they fill are skipped. With today's event, 20, 15, 15, 13, 12, 11 get 10, 8, 8, 4, 2, 0.
      zh-TW: 嫌疑值同分的修道士得到一樣多的線索值；依照你們的村規，後面的名次要跳號。加上今天的事件，20、15、15、13、12、11 得到 10、8、8、4、2、0。
    ties-skip:
      en: Monks who tie on suspicion get the same clues, and by your house rule the places that they fill are skipped. So 20, 15, 15, 13, 12, 11 get 5, 4, 4, 2, 1, 0.
      zh-TW: 嫌疑值同分的修道士得到一樣多的線索值；依照你們的村規，後面的名次要跳號。例如 20、15、15、13、12、11 得到 5、4、4、2、1、0。
    double-conversion:
      en: Monks who tie on suspicion get the same clues, and nothing is skipped. With today's event, 20, 15, 15, 13, 12, 11 get 10, 8, 8, 6, 4, 2.
      zh-TW: 嫌疑值同分的修道士得到一樣多的線索值，不跳號。因為今天的事件，20、15、15、13、12、11 得到 10、8、8、6、4、2。
what-resets:
  topic: day-end
  faq: true
  ask:
    en: What goes back when a day ends?
    zh-TW: 換天時，哪些東西要歸位？
  en: After each day all suspicion returns to 10, and the time to 0 except under the house rule “Carry time”. Clues, figures, the tiles in the buildings, and your own cards and tiles are not reset.
  zh-TW: 每天結束後，所有嫌疑值回到 10；除非開了村規「時間順延」，時間也歸 0。線索值、棋子的位置、建築物裡的瓷磚，以及你的手牌和瓷磚都不必歸位。
  when:
    carry-time:
      en: After each day all suspicion returns to 10, and by your house rule the hours past 24 start the next day. Clues, figures, the tiles in the buildings, and your own cards and tiles all stay as they are.
      zh-TW: 每天結束後，所有嫌疑值回到 10；依照你們的村規，超過 24 的時數算進隔天。線索值、棋子的位置、建築物裡的瓷磚，以及你的手牌和瓷磚都保持原樣。
extra-hours:
  topic: carry-time
  ask:
    en: Do the hours past 24 carry over?
    zh-TW: 超過 24 的時數會算進隔天嗎？
  en: Hours past 24 are normally lost, and the next day starts at 0. Only one of our sources says so, and under the house rule “{title}” they carry over, so a day that ends at 26 starts the next at 2.
  zh-TW: 超過 24 的時數通常不保留，隔天從 0 開始。只有一份資料這麼說，所以可以開啟村規「{title}」讓它算進隔天，例如走到 26，隔天就從 2 開始。
  when:
    carry-time:
      en: By your house rule “{title}”, the hours past 24 carry over. A day that ends at 26 starts the next one at 2.
      zh-TW: 依照你們的村規「{title}」，超過 24 的時數會算進隔天。例如走到 26，隔天就從 2 開始。
next-starter:
  topic: day-end
  ask:
    en: Who starts the next day?
    zh-TW: 隔天由誰先開始？
  en: The next day is started by the next player clockwise from the one who ended the day. This is our reading.
  zh-TW: 新的一天，由結束前一天那位玩家順時針的下一位先開始。這是我們的解讀。
reveal:
  topic: reveal
  ask:
    en: What is a reveal, and when is it?
    zh-TW: 揭示是什麼？什麼時候要揭示？
  en: After days 1, 3 and 5, and no others, every player must show everyone 1 colour marker of their choice that is not their own monk's and that they have not shown before. You get them all back for the guessing on day 7.
  zh-TW: 只有第 1、3、5 天結束後要揭示：每位玩家都必須向大家公開 1 個顏色標誌，顏色自己選，但不能是自己修道士的顏色，也不能是自己公開過的。第 7 天猜身分時，這些標誌都能收回來用。
honest-reveal:
  topic: reveal
  faq: true
  ask:
    en: May I bluff by revealing my own colour?
    zh-TW: 可以揭示自己的顏色來騙人嗎？
  en: "You may not reveal your own monk's colour: a reveal must truthfully show a colour that you are not. You may bluff with your moves, and our sources set no rule for what you say."
  zh-TW: 不可以揭示自己修道士的顏色，揭示時公開的一定要是「不是你」的顏色。你可以用行動騙人；至於嘴上怎麼說，我們的資料沒有規定。
repeated-reveal:
  topic: reveal
  ask:
    en: May a colour be revealed twice?
    zh-TW: 同一個顏色可以重複揭示嗎？
  en: Your 3 reveals must be 3 different colours, but you may reveal one that another player has shown. Our reading is that they stay in view until day 7, when you take them back and may guess with them.
  zh-TW: 你的三次揭示必須是 3 個不同的顏色，但別的玩家揭示過的顏色你仍然可以揭示。我們的解讀是這些標誌會一直公開到第 7 天，到時收回來，照樣可以拿去猜人。
reveal-order:
  topic: reveal
  also: [verdict]
  ask:
    en: Who reveals or guesses first?
    zh-TW: 揭示和猜身分有先後順序嗎？
  en: Our sources give no order for the reveals or the guesses. They do not say whether you go one by one or all at once, so agree on that before you start.
  zh-TW: 我們的資料沒有規定揭示和猜身分的先後順序。要一個一個來，還是大家一起，請在開局前先講好。
verdict:
  topic: verdict
  ask:
    en: What happens on day 7?
    zh-TW: 第 7 天要做什麼？
  en: "Day 7 has no cards or event: everyone takes back their colour markers and guesses by giving each opponent a different one, letter side up and colour hidden. Then all show their identity cards and add up their scores."
  zh-TW: 第 7 天不出牌，也沒有事件。每個人收回自己的顏色標誌，給每位對手 1 個不同的顏色當作猜測，字母朝上、顏色朝下；接著所有人公開人物牌並計分。
guess-twice:
  topic: verdict
  faq: true
  ask:
    en: May I guess the same colour for two players?
    zh-TW: 可以猜兩個人是同一個顏色嗎？
  en: You cannot guess the same colour for two players, because you have only 1 marker of each colour. Each opponent gets at most 1 guess from you, though other players may make the same guess.
  zh-TW: 不能猜兩個人是同一個顏色，因為每種顏色的標誌你只有 1 個。你對每位對手最多猜 1 次，不過別的玩家可以跟你猜得一樣。
guess-with-revealed:
  topic: verdict
  faq: true
  ask:
    en: May I guess with a marker that I revealed?
    zh-TW: 揭示過的顏色標誌還能拿來猜人嗎？
  en: You take back your revealed markers before the guessing, so you may guess with any of the 6 colours, each once.
  zh-TW: 猜身分之前會先收回揭示過的顏色標誌，所以 6 個顏色都可以拿來猜，每個顏色一次。
being-guessed:
  topic: verdict
  ask:
    en: What does it cost to be guessed?
    zh-TW: 被猜中要罰幾分？
  en: Each opponent who guesses your monk costs you 12 penalty points with 2 players, 6 with 3 players, 4 with 4 players and 3 with 5 players. They add up, but you can still win, and a wrong guess costs nobody anything.
  zh-TW: 每被一位對手猜中就要罰分：2 人局 12 分、3 人局 6 分、4 人局 4 分、5 人局 3 分。被幾個人猜中就罰幾次，但你仍然有機會獲勝；猜錯則誰都不罰。
  when:
    players:
      en: With {players} players, each opponent who guesses your monk costs you {penalty} penalty points. You can still win if your total is the lowest, and a wrong guess costs nobody anything.
      zh-TW: 你們是 {players} 人局，每被一位對手猜中就罰 {penalty} 分。只要總分最低，你仍然會獲勝；猜錯則誰都不罰。
right-guess:
  topic: verdict
  faq: true
  ask:
    en: What do I get for a right guess?
    zh-TW: 猜中別人有什麼好處？
  en: Your guess, right or wrong, does not change your own score. If it is right, the player whom you guessed takes 12, 6, 4 or 3 penalty points, with 2, 3, 4 or 5 players.
  zh-TW: 不管猜中還是猜錯，你自己的分數都不變。被你猜中的人要受罰：2、3、4、5 人局分別罰 12、6、4、3 分。
  when:
    players:
      en: Your guess, right or wrong, does not change your own score. With {players} players, a right guess costs the player whom you guessed {penalty} penalty points.
      zh-TW: 不管猜中還是猜錯，你自己的分數都不變。你們是 {players} 人局，被你猜中的人要罰 {penalty} 分。
wrong-guess:
  topic: verdict
  ask:
    en: Does a wrong guess cost anything?
    zh-TW: 猜錯會受罰嗎？
  en: A wrong guess costs nothing, and neither does leaving one out. A right guess gives that opponent penalty points, so it always pays to guess everyone.
  zh-TW: 猜錯不會受罰，不猜也不會。猜中則是對方要罰分，所以每位對手都猜猜看，一定不吃虧。
final-score:
  topic: verdict
  ask:
    en: How is the final score worked out?
    zh-TW: 最後的總分怎麼算？
  en: Your score is your monk's clues, plus 2 for each event card that you took, plus 12, 6, 4 or 3 (with 2, 3, 4 or 5 players) for each opponent who guessed you. Nothing else counts, and the lowest wins.
  zh-TW: 總分是你的修道士的線索值，加上每張事件卡罰 2 分，再加上每被一位對手猜中罰 12、6、4 或 3 分（依序是 2、3、4、5 人局）。其他都不算，總分最低的人獲勝。
  when:
    players:
      en: Your score is your monk's clues, plus 2 for each event card that you took, plus {penalty} for each opponent who guessed you. Nothing else counts, and the lowest wins.
      zh-TW: 總分是你的修道士的線索值，加上每張事件卡罰 2 分，再加上每被一位對手猜中罰 {penalty} 分。其他都不算，總分最低的人獲勝。
tied-score:
  topic: verdict
  ask:
    en: What if players tie at the end?
    zh-TW: 最後總分同分怎麼辦？
  en: Players who tie for the lowest final score share the win, and there is no tie-break. This is our reading.
  zh-TW: 最後總分最低的玩家如果同分，就共同獲勝，不再比其他條件。這是我們的解讀。
house-rules:
  topic: house-rules
  ask:
    en: Which house rules are there?
    zh-TW: 有哪些村規？
  en: "There are 4 house rules, all off at first: building cards may move William or Adso, those two move all monks one way, ties skip places, and hours past 24 carry over. You may switch one even in mid-game."
  zh-TW: 村規有 4 條，預設都不開：建築物牌可以移動威廉或阿德索、他們只能全加或全減、同分要跳號，以及超過 24 的時數算進隔天。遊戲中途也可以開關。
skipping-places:
  topic: ties-skip
  ask:
    en: Is there a house rule for tied suspicion?
    zh-TW: 嫌疑值同分有村規嗎？
  en: "Under the house rule “{title}”, tied monks use up the places below them, so a tie for second gives 5, 4, 4, 2, 1, 0 clues. Without it nothing is skipped, though only one of our sources says so: 5, 4, 4, 3, 2, 1."
  zh-TW: 開啟村規「{title}」時，同分會占掉後面的名次，例如兩位並列第二就是 5、4、4、2、1、0。沒開的話不跳號，是 5、4、4、3、2、1，不過只有一份資料這麼說。
  when:
    ties-skip:
      en: By your house rule “{title}”, tied monks use up the places below them, so a tie for second gives 5, 4, 4, 2, 1, 0 clues.
      zh-TW: 依照你們的村規「{title}」，同分會占掉後面的名次，例如兩位並列第二就是 5、4、4、2、1、0。
  today: [double-conversion]

# Each question appears in the topic that answers it, and again in `faq`.
- topic: goal
  question:
    en: What is the difference between suspicion and clues?
    zh-TW: 嫌疑值和線索值差在哪裡？
  answer:
    en: Only clues count at the end. Suspicion just decides how many clues each monk gets today, and is then reset.
    zh-TW: 最後只看線索值。嫌疑值只是用來決定今天每位修道士拿幾點線索值，用完就重來。
- topic: goal
  question:
    en: Why would I move somebody else's monk?
    zh-TW: 為什麼要移動別人的修道士？
  answer:
    en: "Clues go by rank, so raising others' suspicion lowers your place. It can also win you a tile, and it hides you: help only one monk, and everyone will know who you are."
    zh-TW: 線索值是照名次給的，把別人的嫌疑推高，自己的名次就往後退。這樣還可能拿到瓷磚，又能掩護身分：如果你只幫一位修道士，大家馬上就知道你是誰。
- topic: goal
  question:
    en: Can a monk who belongs to nobody win?
    zh-TW: 沒有人扮演的修道士會贏嗎？
  answer:
    en: No. He takes his place in every conversion like the others, but only players are scored at the end.
    zh-TW: 不會。他照樣參加每次結算、照樣占名次，但最後只有玩家才計分。
- topic: turn
  question:
    en: May I pass, or leave the figure where it is?
    zh-TW: 可以跳過回合，或讓棋子不動嗎？
  answer:
    en: No. Every turn you play a card, and its figure has to change buildings.
    zh-TW: 不行。每回合都要出一張牌，棋子也一定要換一棟建築物。
- topic: cards
  question:
    en: How far can a figure move?
    zh-TW: 棋子一次可以走多遠？
  answer:
    en: Distance plays no part, and a building holds any number of figures.
    zh-TW: 沒有距離限制，不必相鄰；一棟建築物裡也沒有人數上限。
- topic: monk-move
  question:
    en: May I leave a matching tile lying there?
    zh-TW: 有同色瓷磚，可以不拿嗎？
  answer:
    en: No. You must take it and lower his suspicion, even if you wanted to harm him.
    zh-TW: 不行。就算你本來想陷害他，也得拿走瓷磚，替他降低嫌疑值。
- topic: monk-move
  question:
    en: One tile matches and one does not. Does the other count?
    zh-TW: 一片同色、一片不同色，另一片要算嗎？
  answer:
    en: No. Subtract the matching tile and ignore the other.
    zh-TW: 不用。只減掉同色那一片的數字，另一片不管。
- topic: adso
  question:
    en: Does anything happen when a monk is moved to Adso?
    zh-TW: 把修道士移到阿德索那裡，會觸發效果嗎？
  answer:
    en: Only the tiles apply. Adso acts when he himself is moved.
    zh-TW: 不會，照常看瓷磚就好。阿德索只有自己被移動時才有效果。
- topic: william
  question:
    en: Does William act on a monk who walks in on him?
    zh-TW: 修道士自己走到威廉那裡，線索值會變嗎？
  answer:
    en: No, William acts when he himself is moved. The one exception is the event Beside William.
    zh-TW: 不會，威廉只有自己被移動時才有效果。唯一的例外是「威廉身旁」事件。
- topic: time
  question:
    en: Does a tile numbered 6 save six hours?
    zh-TW: 數字 6 的瓷磚可以抵六小時嗎？
  answer:
    en: No, just one. The number matters only while the tile lies in a building.
    zh-TW: 不行，只抵一小時。瓷磚上的數字只有放在建築物裡時才有作用。
- topic: time
  question:
    en: Do I keep my tiles overnight, and do they score?
    zh-TW: 瓷磚可以留到隔天嗎？最後算分嗎？
  answer:
    en: You keep them from day to day. Tiles left at the end are worth nothing.
    zh-TW: 可以一直留著。遊戲結束時，沒花完的瓷磚不算分。
- topic: day-end
  question:
    en: Does the day end at exactly 24?
    zh-TW: 時間剛好 24，這一天算結束嗎？
  answer:
    en: Yes. To keep the day going, the time must stay at 23 or less.
    zh-TW: 算。想讓這一天繼續，時間最多只能到 23。
- topic: day-end
  question:
    en: Is taking the event card good or bad?
    zh-TW: 拿到事件卡是好事還是壞事？
  answer:
    en: Bad, as it adds 2 to your score. It can still pay to end a day while your monk ranks low.
    zh-TW: 壞事，總分會多 2 分。不過趁自己的修道士嫌疑最輕時結束這一天，有時還是划算。
- topic: day-end
  question:
    en: Do figures and tiles go back when a day ends?
    zh-TW: 換天時，棋子和瓷磚要重擺嗎？
  answer:
    en: No. Figures, tiles, hands and clues all stay as they are.
    zh-TW: 不用。棋子、瓷磚、手牌和線索值都保持原樣。
- topic: reveal
  question:
    en: May I bluff by showing my own colour?
    zh-TW: 可以揭示自己的顏色來騙人嗎？
  answer:
    en: No. Bluff with your moves instead, by helping a monk who is not yours.
    zh-TW: 不行。想騙人要靠行動，例如故意去幫不屬於你的修道士。
- topic: verdict
  question:
    en: What do I get for a correct guess?
    zh-TW: 猜中別人有什麼好處？
  answer:
    en: Your own score does not change. The player you unmasked takes the points, which may put you ahead.
    zh-TW: 你自己的分數不變，但被猜中的人要加分，你就可能因此勝過他。
- topic: verdict
  question:
    en: May I guess with a marker that I revealed?
    zh-TW: 揭示過的顏色標誌還能拿來猜人嗎？
  answer:
    en: Yes. You take all of them back first, so all six colours are available.
    zh-TW: 可以。猜之前會先全部收回，六個顏色都能用。

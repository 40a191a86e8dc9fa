# The one list of terms. Each is shown with its name in the other language.
# tests/text/unwanted-words.yaml has the words that no text may use in their place.
- name: {en: Game, zh-TW: 局}
  meaning:
    en: one whole play, from the set-up to the verdict.
    zh-TW: 從設置玩到最終指認，就是一局。
  topic: overview
- name: {en: Set-up, zh-TW: 設置}
  meaning:
    en: laying out the board and dealing the cards before day 1.
    zh-TW: 第 1 天開始前，把圖板擺好、把牌發好。
  topic: setup
- name: {en: Figure, zh-TW: 棋子}
  meaning:
    en: any of the eight pieces that move, which are the six monks, William and Adso.
    zh-TW: 可以移動的八個角色，也就是六位修道士、威廉和阿德索。
  topic: components
- name: {en: Monk, zh-TW: 修道士}
  meaning:
    en: one of the six coloured figures, never William or Adso.
    zh-TW: 六個彩色棋子之一，不包括威廉和阿德索。
  topic: monk-move
- name: {en: Suspicion, zh-TW: 嫌疑值}
  meaning:
    en: how suspicious a monk looks today. It returns to 10 after each conversion.
    zh-TW: 修道士今天有多可疑，每次結算後回到 10。
  topic: goal
- name: {en: Clues, zh-TW: 線索值}
  meaning:
    en: the evidence against a monk. Clues last all game, and fewer is better.
    zh-TW: 對修道士不利的證據，會一路累積到最後，越少越好。
  topic: goal
- name: {en: Time tile, zh-TW: 時間瓷磚}
  meaning:
    en: its number changes a monk's suspicion. Once you have taken it, you can spend it to save one hour.
    zh-TW: 上面的數字用來加減嫌疑值；拿到之後，花一片可以省一小時。
  topic: time
- name: {en: Supply, zh-TW: 供應堆}
  meaning:
    en: the spare time tiles, from which buildings are refilled.
    zh-TW: 放在一旁備用的時間瓷磚，建築物要補瓷磚時從這裡拿。
  topic: setup
- name: {en: Action card, zh-TW: 行動牌}
  meaning:
    en: the card that you play each turn to move a figure.
    zh-TW: 每回合打出、用來移動棋子的牌。
  topic: cards
- name: {en: Building card, zh-TW: 建築物牌}
  meaning:
    en: brings any monk to one building.
    zh-TW: 把任一位修道士移到指定的建築物。
  topic: cards
  under:
    any-figure:
      meaning:
        en: by your house rule, brings any monk, or William or Adso, to one building.
        zh-TW: 依照你們的村規，把任一位修道士、威廉或阿德索移到指定的建築物。
- name: {en: Monk card, zh-TW: 修道士牌}
  meaning:
    en: takes one monk to any building.
    zh-TW: 把指定的修道士移到任一棟建築物。
  topic: cards
- name: {en: Event card, zh-TW: 事件卡}
  meaning:
    en: a special rule for one day.
    zh-TW: 只在當天有效的特殊規則。
  topic: events
- name: {en: Identity card, zh-TW: 人物牌}
  meaning:
    en: the card that says which monk is secretly yours.
    zh-TW: 決定你暗中扮演哪位修道士。
  topic: setup
- name: {en: Colour marker, zh-TW: 顏色標誌}
  meaning:
    en: one of your six markers, which you use to reveal and to guess.
    zh-TW: 每人六個，揭示和最後猜身分時使用。
  topic: reveal
- name: {en: Reveal, zh-TW: 揭示}
  meaning:
    en: showing everyone a colour that is not your monk, after days 1, 3 and 5.
    zh-TW: 第 1、3、5 天結束後，每人公開一個顏色，表示自己不是那位修道士。
  topic: reveal
- name: {en: Reveal card, zh-TW: 揭示卡}
  meaning:
    en: lies between the event cards, to remind you when to reveal.
    zh-TW: 夾在事件卡之間，提醒大家該揭示了。
  topic: reveal
- name: {en: Turn, zh-TW: 回合}
  meaning:
    en: one player's card and move.
    zh-TW: 一位玩家出牌並移動棋子的過程。
  topic: turn
- name: {en: Conversion, zh-TW: 結算}
  meaning:
    en: suspicion turning into clues at the end of a day. The most suspicious monk gets the most.
    zh-TW: 一天結束時，修道士依嫌疑值的名次得到線索值，越可疑的得到越多。
  topic: day-end
- name: {en: +Clues, zh-TW: 若結算}
  meaning:
    en: in this app, the clues that a monk would get if the day ended now.
    zh-TW: 程式畫面上的一欄，表示如果現在結算，修道士會得到幾點線索值。
  topic: day-end
- name: {en: Tie, zh-TW: 同分}
  meaning:
    en: equal suspicion at a conversion, or equal final scores.
    zh-TW: 結算時嫌疑值相同，或最後總分相同。
  topic: day-end
- name: {en: Verdict, zh-TW: 最終指認}
  meaning:
    en: day 7, when players guess each other's monks.
    zh-TW: 第 7 天，大家互猜身分並計分。
  topic: verdict
- name: {en: Guess, zh-TW: 猜測}
  meaning:
    en: the colour marker that you give an opponent at the verdict, to say which monk you think they are.
    zh-TW: 最終指認時給對手一個顏色標誌，表示你認為他是哪位修道士。
  topic: verdict
- name: {en: Penalty points, zh-TW: 罰分}
  meaning:
    en: what you add to your score for each player who guesses you, and for each event card that you took.
    zh-TW: 被別人猜中，或拿了事件卡，都要罰分；罰分會算進總分。
  topic: verdict
- name: {en: Score, zh-TW: 總分}
  meaning:
    en: your monk's clues plus your penalty points. The lowest score wins.
    zh-TW: 你的修道士的線索值加上你的罰分，最低的人獲勝。
  topic: verdict
- name: {en: House rule, zh-TW: 村規}
  meaning:
    en: another way to play, which you can choose where our sources disagree.
    zh-TW: 資料說法不一時，可以自行選用的玩法。
  topic: house-rules
- name: {en: Practice game, zh-TW: 練習局}
  meaning:
    en: in this app, a game against bots that needs no board.
    zh-TW: 在程式裡和電腦玩家玩的一局，不需要圖板。
  topic: overview
- name: {en: Correction, zh-TW: 修正}
  meaning:
    en: in this app, changing a number or a place so that it is the same as on the board.
    zh-TW: 把程式記的數字或位置，改成和圖板一樣。
  topic: overview

# Each term is shown with its name in the other language.
- name: {en: Monk, zh-TW: 修道士}
  meaning:
    en: one of the six coloured figures, never William or Adso.
    zh-TW: 六個彩色棋子之一，不包括威廉和阿德索。
  topic: monk-move
- name: {en: Suspicion, zh-TW: 嫌疑值}
  meaning:
    en: today's track, which returns to 10 after each conversion.
    zh-TW: 只管當天的分數，每次結算後回到 10。
  topic: goal
- name: {en: Clues, zh-TW: 線索值}
  meaning:
    en: the lasting track, on which fewer is better.
    zh-TW: 一路累積到最後的分數，越少越好。
  topic: goal
- name: {en: Time tile, zh-TW: 時間瓷磚}
  meaning:
    en: its number changes suspicion; in your hand it is worth one hour.
    zh-TW: 上面的數字用來加減嫌疑值；拿到手上後一片抵一小時。
  topic: time
- name: {en: Supply, zh-TW: 供應堆}
  meaning:
    en: the tiles that are in no building and no hand.
    zh-TW: 不在建築物裡、也不在玩家手上的瓷磚。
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
    en: says which monk is secretly yours.
    zh-TW: 決定你暗中扮演哪位修道士。
  topic: setup
- name: {en: Colour marker, zh-TW: 顏色標誌}
  meaning:
    en: used for reveals and for the final guesses.
    zh-TW: 揭示和最後猜身分時使用。
  topic: reveal
- name: {en: Reveal card, zh-TW: 揭示卡}
  meaning:
    en: marks where in the row of events a reveal is due.
    zh-TW: 夾在事件卡之間，提醒大家該揭示了。
  topic: reveal
- name: {en: Turn, zh-TW: 回合}
  meaning:
    en: one player's card and move.
    zh-TW: 一位玩家出牌並移動棋子的過程。
  topic: turn
- name: {en: Conversion, zh-TW: 結算}
  meaning:
    en: turning the ranking by suspicion into clues.
    zh-TW: 依嫌疑值的名次發給線索值。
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
- name: {en: House rule, zh-TW: 村規}
  meaning:
    en: another way to play a point on which the sources disagree.
    zh-TW: 資料說法不一時，可以自行選用的玩法。
  topic: house-rules

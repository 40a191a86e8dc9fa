# The cards have no titles: these are ours. A text fits one line of the picker, 56 columns.
# `also` lists spellings that are read but never shown.
events:
  no-time-tiles:
    key: "n"
    name: {en: No time tiles, zh-TW: 禁用瓷磚}
    text:
      en: Nobody may spend time tiles.
      zh-TW: 所有人都不能花時間瓷磚。
  empty-building:
    key: e
    name: {en: Empty building, zh-TW: 空屋}
    text:
      en: A monk moved into an empty building loses 1 clue.
      zh-TW: 修道士移到沒有人的建築物，線索值減 1。
  crowded-building:
    key: c
    name: {en: A crowd, zh-TW: 群聚}
    text:
      en: When a monk joins other monks, each gains 1 clue.
      zh-TW: 修道士移到其他修道士身邊，在場修道士線索值各加 1。
  card-twice:
    key: t
    name: {en: Card twice, zh-TW: 一牌兩用}
    text:
      en: A card may be used twice. Its time counts once.
      zh-TW: 一張行動牌可以用兩次，時間只算一次。
  beside-william:
    key: b
    name: {en: Beside William, zh-TW: 威廉身旁}
    text:
      en: Whoever moves a monk to William hands out 2 clues.
      zh-TW: 把修道士移到威廉身旁的玩家，要分配 2 點線索值。
  church-discard:
    key: d
    name: {en: Church discard, zh-TW: 教堂棄磚}
    text:
      en: If you move a monk to the church, others return a tile.
      zh-TW: 修道士移到教堂，其他玩家各退回一片時間瓷磚。
  library-clues:
    key: l
    name: {en: Library clues, zh-TW: 圖書館線索}
    text:
      en: A monk moved to the library gains 2 clues.
      zh-TW: 修道士移到圖書館，線索值加 2。
  hours-as-suspicion:
    key: h
    name: {en: Suspicious hours, zh-TW: 時間變嫌疑}
    text:
      en: The moved monk gains the card's hours as suspicion.
      zh-TW: 被移動的修道士，嫌疑值再加上牌面的時數。
  moved-monk:
    key: m
    name: {en: Footprints, zh-TW: 移動留線索}
    text:
      en: The moved monk gains 1 clue.
      zh-TW: 被移動的修道士，線索值加 1。
  william-allocates:
    key: w
    name: {en: William's clues, zh-TW: 威廉分線索}
    text:
      en: Whoever moves William hands out 2 clues.
      zh-TW: 移動威廉的玩家，要分配 2 點線索值。
  double-conversion:
    key: v
    name: {en: Double conversion, zh-TW: 結算加倍}
    also: [double awards]
    text:
      en: At the day's end, monks get 10, 8, 6, 4, 2 or 0 clues.
      zh-TW: 今天結算時，依名次得到 10、8、6、4、2、0 點線索值。
  double-investigators:
    key: i
    name: {en: Double inquiry, zh-TW: 調查加倍}
    text:
      en: William moves clues by 6. Adso moves suspicion by 10.
      zh-TW: 威廉改為增減 6 點線索值，阿德索增減 10 點嫌疑值。
  most-suspicious:
    key: s
    name: {en: Prime suspect, zh-TW: 頭號嫌犯}
    text:
      en: After each turn the most suspicious monk gains 1 clue.
      zh-TW: 每回合結束時，嫌疑值最高的修道士線索值加 1。
  william-meets-adso:
    key: a
    name: {en: Master and novice, zh-TW: 師徒相會}
    text:
      en: When William and Adso meet, suspicion becomes clues.
      zh-TW: 威廉與阿德索相會時立刻結算，嫌疑值回到 10。
  # Not a card, but what a table says of a day that it plays without an event.
  none:
    key: x
    name: {en: No event, zh-TW: 沒有事件}
    also: [無, 無事件, 沒有]
    text:
      en: Play by the usual rules. The day's card still costs 2.
      zh-TW: 照一般規則玩。事件卡仍要有人拿走，一樣罰 2 分。

house_rules:
  any-figure:
    name: {en: Any figure, zh-TW: 任何棋子}
    text:
      en: A building card may also move William or Adso.
      zh-TW: 建築物牌也可以移動威廉或阿德索。
  one-direction:
    name: {en: One direction, zh-TW: 同一方向}
    text:
      en: With William or Adso, all monks go up or all go down.
      zh-TW: 威廉和阿德索只能讓在場的修道士全加或全減。
  ties-skip:
    name: {en: Ties skip, zh-TW: 同分跳號}
    text:
      en: "A tie skips the next place: 5, 4, 4, 2, 1, 0 clues."
      zh-TW: 同分會占掉後面的名次，例如得到 5、4、4、2、1、0。
  carry-time:
    name: {en: Carry time, zh-TW: 時間順延}
    text:
      en: Hours past 24 carry over to the next day.
      zh-TW: 超過 24 的時數算進隔天。

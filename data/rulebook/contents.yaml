# The order of the book. Each topic stands in rules.yaml, guides.yaml, events.yaml,
# house-rules.yaml or reference.yaml, with these keys:
#   title     Left out for an event or a house rule, whose title and card text are in ../events.yaml.
#   passages  Plain paragraphs, the deciding one first. `kind` is text (the default), bullet,
#             heading or ruling; `link` is a topic; `aid: true` prints it on the player aid.
#   examples  A `scene`, the record lines `given` after the opening below, and the lines `shown`.
#             The engine supplies the outcomes. `refused: true` expects the last line to be refused.
#   see       Related topics.
#   bears_on  For a house rule: the topics that announce it while it is switched on.
# A passage, an example or a glossary term that a house rule makes false has `under`:
# that rule's id, and below it the keys that differ at a table that plays it. Examples are replayed
# with the table's house rules on, so one needs `under` only if its scene or its lines must change.
sections:
  - title: {en: Start here, zh-TW: 從這裡開始}
    topics: [overview, goal, components, setup, teach]
  - title: {en: Playing, zh-TW: 遊戲進行}
    topics: [turn, cards, monk-move, adso, william, time, day-end, reveal, verdict, play-well]
  - title: {en: The event cards, zh-TW: 事件卡詳解}
    topics: [events, no-time-tiles, empty-building, crowded-building, card-twice, beside-william,
      church-discard, library-clues, hours-as-suspicion, moved-monk, william-allocates,
      double-conversion, double-investigators, most-suspicious, william-meets-adso]
  - title: {en: Other ways to play, zh-TW: 其他玩法}
    topics: [house-rules, any-figure, one-direction, ties-skip, carry-time]
  - title: {en: Reference, zh-TW: 參考資料}
    topics: [faq, glossary, buildings, sources]

# Every example starts with these players, in seats A to C, and these lines.
players:
  - {en: Ann, zh-TW: 小安}
  - {en: Ben, zh-TW: 阿班}
  - {en: Cleo, zh-TW: 小美}
opening:
  - place white church, grey library, black gate, blue baths, red stable, orange garden
  - place william kitchen, adso dormitory

# The book's own furniture.
labels:
  example: {en: Worked example, zh-TW: 範例}
  refused:
    en: "Not allowed. {reason}"
    zh-TW: "不可以。{reason}"
  in_force:
    en: "This table plays the house rule {title}. {text}"
    zh-TW: "本桌採用村規「{title}」：{text}"
  card:
    en: "{title}: {text}"
    zh-TW: "{title}：{text}"
  pair:
    en: "{name} ({other})"
    zh-TW: "{name}（{other}）"
  term:
    en: "{pair}: {meaning}"
    zh-TW: "{pair}：{meaning}"
  keyed:
    en: "{pair}, key {key}"
    zh-TW: "{pair}，按鍵 {key}"

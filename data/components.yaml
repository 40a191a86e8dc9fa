# The pieces. `key` is the letter typed at the prompt, `short` is shown where the name does not
# fit, and `also` lists spellings that are read but never shown.
figures:
  white:
    key: w
    name: {en: White, zh-TW: 白色}
    short: {en: Wht, zh-TW: 白}
    also: [白]
  grey:
    key: g
    name: {en: Grey, zh-TW: 灰色}
    short: {en: Gry, zh-TW: 灰}
    also: [gray, 灰]
  black:
    key: k
    name: {en: Black, zh-TW: 黑色}
    short: {en: Blk, zh-TW: 黑}
    also: [黑]
  blue:
    key: b
    name: {en: Blue, zh-TW: 藍色}
    short: {en: Blu, zh-TW: 藍}
    also: [藍]
  red:
    key: r
    name: {en: Red, zh-TW: 紅色}
    short: {en: Red, zh-TW: 紅}
    also: [紅]
  orange:
    key: o
    name: {en: Orange, zh-TW: 橘色}
    short: {en: Org, zh-TW: 橘}
    also: [橘, 橙, 橙色]
  william:
    key: m
    name: {en: William, zh-TW: 威廉}
    short: {en: Wil, zh-TW: 威}
  adso:
    key: a
    name: {en: Adso, zh-TW: 阿德索}
    short: {en: Ads, zh-TW: 阿}
    also: [埃森]

# The last three are our stand-ins: no source names them.
buildings:
  church: {key: c, name: {en: Church, zh-TW: 教堂}, also: [教會]}
  library: {key: l, name: {en: Library, zh-TW: 圖書館}}
  scriptorium: {key: s, name: {en: Scriptorium, zh-TW: 抄寫室}}
  gate: {key: g, name: {en: Gate, zh-TW: 大門}}
  baths: {key: b, name: {en: Baths, zh-TW: 澡堂}}
  refectory: {key: r, name: {en: Refectory, zh-TW: 食堂}}
  stable: {key: t, name: {en: Stable, zh-TW: 馬廄}, also: [馬廐]}
  infirmary: {key: i, name: {en: Infirmary, zh-TW: 醫療所}}
  workshop: {key: w, name: {en: Workshop, zh-TW: 工坊}}
  garden: {key: v, name: {en: Garden, zh-TW: 菜園}}
  kitchen: {key: k, name: {en: Kitchen, zh-TW: 廚房}}
  dormitory: {key: d, name: {en: Dormitory, zh-TW: 宿舍}}
  chapter: {key: h, name: {en: Chapter, zh-TW: 議事廳}, also: [chapter house]}
  pigsty: {key: p, name: {en: Pigsty, zh-TW: 豬圈}}

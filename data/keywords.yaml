# The words of a record. The first Chinese spelling is the one that the prompt writes.
keywords:
  rose: []
  date: [日期]
  player: [玩家]
  rule: [村規, house rule]
  "on": [開啟, 開]
  "off": [關閉, 關]
  place: [放置]
  tiles: [瓷磚, 時間瓷磚, 板塊, 磁磚, 瓦片, 時間板塊, 時間磁磚, tile]
  none: [無]
  unknown: [未知, 不明, "?"]
  event: [事件]
  take: [拿, 拿走, takes, took, taking]
  spend: [花, 花費, spends, spent, spending]
  give: [給, gives, gave]
  again: [再]
  skip: [跳過]
  reveal: [揭示]
  guess: [猜]
  identity: [身分, 身份]
  set: [修正]
  end day: [結束今天]
  convert now: [立刻結算]
  track: [計分方式]
  result: [結果, 總分]
  winner: [贏家, 獲勝者, 勝者, winners]

# What may follow `track`.
tracking:
  moves: [每一步, 每步, every move]
  days: [每天, each day]

# What `set` can correct.
fields:
  suspicion: [嫌疑值, 嫌疑]
  clues: [線索值, 線索, clue]
  hour: [時間, 時刻, 小時]
  day: [天數, 天]
  turn: [回合]
  held: [時間瓷磚, 瓷磚, 板塊, 磁磚, 瓦片]
  cards: [事件卡]
  revealed: [已揭示, 揭示]
  event: [事件]
  played: [已出現]

# Words that people put between the parts of an entry, by where they may stand. They are ignored.
small_words:
  before_figure: [move, moves, moved, plays, played, sends, the, 把, 將, 讓, 移動]
  before_origin: [from, 從]
  before_building: [monk, to, into, in, at, the, go, goes, went, moves, moved, "-", ">", "=>", →, ⇒, ⟶, ➔, ➜, ➡,
    到, 至, 去, 往, 在, 進, 了, 移, 移動, 走, 前往, 進入]
  before_hours: [for, with, a, 用, 耗時]
  after_hours: [h, hr, hrs, hour, hours, card, 小時, 個小時, 時, 的牌]
  after_spending: [tile, tiles, time tile, time tiles, 片, 塊, 片瓷磚, 塊瓷磚]
  after_score: [points, point, pts, as, with, 分]
  before_value: [to, is, "=", "->", →, 為, 到, 改為, 改成]
  before_own_monk: [is, was, "=", "-", ">", →, 是]
  before_other_monk: [not, is not, isn't, shows, "=", "-", ≠, 不是]
  before_winners: [is, was, are, were, "=", "-", 是, 為]
  between_items: [and, "&", 和, 與, 跟]

# What may follow a colour, as in 紅色修道士.
monk_words: [修道士, 修士, 僧侶]

# Simplified characters are read as their traditional twins.
simplified: 蓝藍 红紅 会會 图圖 书書 馆館 写寫 门門 马馬 厩廄 医醫 疗療 园園 厨廚 议議 厅廳 猪豬 砖磚 两兩 弃棄 线線 时時 间間 变變 动動 结結 调調 头頭 号號 师師 顺順 规規 开開 启啟 关關 闭閉 块塊 无無 给給 过過 数數 现現 侣侶 从從 个個 进進 将將 让讓 为為 费費 与與 计計 总總 赢贏 获獲 胜勝 没沒

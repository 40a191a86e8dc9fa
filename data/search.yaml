# The words that players use for each thing. None of it is shown. After a change, run
# `python -m tools.fit_search`.
# Words are separated by spaces, and _ joins an English phrase. English endings are ignored, the
# longest word wins, and a word may stand for several concepts.

# Concepts that show by themselves that a query is about this game.
game:
  monk: monk friar brother suspect meeple 修道士 修士 僧侶 僧人 和尚 教士 修道 休士 修倒士 神父 嫌疑人 嫌疑犯
  william: >-
    william willaim willam bill willy wm baskerville sherlock connery big_brown large_brown tall_brown big_guy
    big_one big_figure large_figure big_pawn 威廉 威連 威簾 威濂 威廉斯 師父 師傅 大棕 大隻 大的棕 大的咖啡
  adso: >-
    adso adzo adson novice apprentice sidekick assistant small_brown little_brown little_guy small_guy
    small_figure small_pawn 阿德索 埃森 阿德 阿索 艾德索 阿德所 阿得索 阿德鎖 阿多索 亞德索 艾森 徒弟 學徒 助手 見習 小棕 小隻
    小的棕 小的咖啡 跟班
  pair: investigator detective inquisitor sleuth brown 調查 調查員 調查者 偵探 師徒 棕色 咖啡色 褐色
  suspicion: suspicion suspision suspicious sus suspect suspected 嫌疑值 嫌疑 懷疑 可疑 嫌移 閒疑 疑點 嫌犯 嫌疑度 嫌疑犯
  clue: clue evidence 線索值 線索 證據 線鎖 線所 限索
  tile: >-
    tile time_tile chit chip token time_token time_chip hourglass 時間瓷磚 瓷磚 板塊 磁磚 瓦片 時間板塊
    時間磁磚 時間瓦片 版塊 磚 磚塊 板子 籌碼 時間片 時間標記 時間指示物 小方塊
  event: >-
    event what_events which_events event_card on_the_day today's_card card_where one_where day_when
    day_where 事件 事件卡 事件牌 那天 那張
  event-card: event_card 事件卡 事件牌
  action-card: action_card hand_size hand_limit 行動牌 行動卡 動作牌 動作卡 手牌
  building-card: >-
    building_card location_card place_card room_card 建築物牌 建築牌 建築卡 建築物卡 地點牌 地點卡 房間牌 房間卡
    場所牌 房子牌
  monk-card: monk_card colour_card color_card 修道士牌 修士牌 修道士卡 修士卡 僧侶牌 僧侶卡
  identity: identity identities role character who_i_am 人物牌 身分牌 身份牌 身分 身份 角色 人物 扮演 真面目
  marker: marker colour_marker color_marker colour_token color_token 顏色標誌 顏色標記 顏色指示物 標誌 標記
  reveal: reveal revelation disclose 揭示 揭示卡 顯示卡 揭示牌 揭露 揭曉 透露
  verdict: verdict accusation accuse unmask denounce showdown 最終指認 指認 指控 審判 判決 裁決 揭穿 指證 兇手
  convert: convert conversion cash_in turn_into 結算 換算 轉換 兌換 換成 轉成 轉為 換為 折算
  house: >-
    house_rule houserule home_rule variant variation optional_rule alternative alternate homebrew
    村規 房規 家規 變體 自訂規則 選用規則 可選規則 自定義 另一種
  church: church chapel cathedral ecclesia 教堂 教會 禮拜堂 聖堂
  library: library libary bibliotheca 圖書館 圖書室 藏書 書庫
  landmark: >-
    scriptorium gate baths bathhouse refectory stable infirmary workshop garden kitchen dormitory
    dorm chapter_house chapter pigsty 抄寫室 大門 澡堂 食堂 馬廄 醫療所 工坊 菜園 廚房 宿舍 議事廳 豬圈
  setup: setup set_up lay_out laid_out layout prepare preparation 設置 開局 準備 佈置 布置 擺法 前置 起手 擺盤
  guess: guess identify identified figure_out found_out caught 猜 猜測 猜中 猜對 猜錯 猜到 被抓 識破 投票
  title: name_of_the_rose 薔薇的記號 玫瑰的名字
  seats: player_count number_of_players how_many_players 人數 人局 幾人
  tip: strategy strategies tactic tips 策略 訣竅 技巧 攻略 戰術 祕訣

concepts:
  # Things.
  card: card action_card 牌 卡 卡片 卡牌 行動牌 行動卡 手牌 出牌 抽牌 補牌 打牌
  deck: deck pile discards discard_pile reshuffle reshufle shuffle 牌庫 牌堆 棄牌 牌疊 洗牌 重洗
  hand: hand hand_size hand_limit 手牌 手上 手中
  building: building what_buildings room location house space spot square 建築物 建築 房間 地點 房子 屋 格 格子 地方 場所 間 棟
  figure: figure pawn piece miniature 棋子 棋 人偶 米寶 木頭人
  colour: colour color coloured colored 顏色 色 同色
  hue: white grey gray black blue red orange 白 灰 黑 藍 紅 橘 橙 白色 灰色 黑色 藍色 紅色 橘色 橙色
  track: track 軌 軌道 計分軌 計分條 計分表
  time: time hour hr clock dial sundial timer 時間 小時 時數 鐘 時鐘 鐘頭 時刻 時間軌 日晷 時間盤 計時盤
  day: day round daily 天 日 一天 每天 當天 每日
  today: today 今天 今日 本日 這天
  night: >-
    time_is_up night nightfall midnight evening dusk sunset 24 24h 25 26 27 28 twenty_four 二十四 換日 換天 過夜 午夜
    時間到了 一圈 半夜 天黑 晚上 日終 日末 跨日
  late: 18 19 20 21 22 23
  tomorrow: >-
    tomorrow next_day new_day following_day next_round next_morning 隔天 明天 下一天 次日 隔日 翌日 新的一天
    第二天
  day-seven: day_7 day_seven seventh 7th last_day final_day day_6 sixth_day 第七天 第7天 七天 最後一天 第六天 第6天
  odd-day: >-
    day_1 day_3 day_5 days_1 day_one day_three day_five first_day third_day fifth_day odd 第一天 第三天
    第五天 第1天 第3天 第5天 一三五 奇數
  after-that: now_what what_now what_next then_what 然後呢 接下來 再來 之後呢
  turn: turn my_go your_go 回合 輪到 換我 一輪 輪流 每輪
  player: player people person opponent folks solo solitaire 單人 玩家 對手 人 人數
  game: game 遊戲 桌遊 這款 一局 整局 整場
  rule: rule rulebook manual 規則 規則書 說明書 玩法
  supply: supply stock reserve bank pool bag 供應 供應區 備用 庫存 公共區 存量
  box: box component contents material inventory included missing 盒 盒子 配件 內容物 組件 零件 道具 缺件 元件
  board: board map 圖板 地圖 版圖 主板
  value: value number printed digit worth 數字 數值 點數 面額 值 印
  score: score scoring point vp tally 分數 計分 算分 得分 總分 幾分 分 扣分 加分 罰分 記分 成績
  name: name rename latin label called 名稱 名字 改名 拉丁 命名 叫
  effect: effect ability power special function 效果 能力 功能 作用 用途 技能 特殊 威力
  rank: >-
    rank ranking position award first_place second_place third_place last_place 2nd 3rd runner_up
    名次 排名 順位 排序 第一名 第二名 第三名 最後一名 名 並列

  # Actions.
  move: move movement send put place relocate 移動 移 動 走 搬 挪 放 派 操控 控制 移到 走到 移動到
  enter: >-
    enter into onto land visit arrive walk go_to goes_to move_to moved_to step reach 進 進入 進到 走進 移到
    走到 移動到 到 去 踩 抵達 來到 移入 停在
  play: play 出 打出 打 出牌 打牌 玩
  use: use usable activate 用 使用 發動
  spend: spend spent pay paid cash redeem 花 花費 花掉 支付 付 消耗 用掉 抵 抵銷 抵消 折抵 抵扣
  cost: cost how_long 耗時 費時 成本
  take: take took taken get got pick pick_up collect grab receive 拿 拿到 拿走 取 取得 撿 收 吃 領 歸誰
  draw: draw drew drawn 抽 抽牌 補牌 摸牌
  swap: swap trade exchange redraw mulligan 交換 互換 換牌 換掉 重抽
  deal: deal dealt 發 發牌
  gain: gain add raise rise increase up plus + extra bonus earn 加 增加 上升 提高 升 得 得到 獲得 漲 額外 加分
  lose: >-
    lose lost loses reduce lower decrease drop fall down minus − remove subtract rid 減 減少 扣 降 降低
    下降 失去 少 消除 扣分 洗白
  give: give given hand_out give_out allocate distribute assign split share_out divide dish_out 給 分配 分給 指定 分派 拆 分線索
  share: hand_out give_out allocate distribute assign split share_out divide 分配 分給 分派 拆 分線索
  discard: discard return give_back put_back give_up throw surrender hand_back 棄 丟 丟棄 歸還 還回 交回 繳 交出 退回 放回 棄掉
  refill: refill replenish restock replace new_tile fresh_tile top_up 補 補充 補滿 補上 填補
  show: show shown flip expose announce declare 亮 亮出 公開 展示 出示 秀 翻 翻開 公布 公佈 顯示
  facing: face_up face_down side_up visible in_view upside_down 正面 背面 朝上 朝下 蓋著 蓋起來 蓋住 哪一面
  peek: peek look_at 偷看 先看
  exclude: rule_out eliminate exclude am_not i'm_not we're_not you're_not not_mine not_my 排除 不是自己 我不是
  far: far distance adjacent neighbouring neighboring range jump teleport road path route next_to_each_other 距離 相鄰 隔壁 多遠 幾格 幾步
  blame: frame guilty incriminate smear 陷害 栽贓 嫁禍 抹黑
  avoid: avoid dodge stall get_out_of prevent 避免 閃 躲 不想
  talk: talk claim tell_people out_loud negotiate alliance ally team_up 口頭 討論 聊天 結盟 談判 嘴
  lie: lie lying truth honest cheat 說謊 騙 撒謊 誠實
  bluff: bluff secret secretly hide hidden conceal mislead 唬 吹牛 虛張聲勢 秘密 祕密 保密 隱藏 偽裝 誤導
  win: win won winner victory 贏 獲勝 勝利 勝 贏家 勝負 輸贏 輸 冠軍
  meet: ends_up_with meet met together encounter reunite join bump 遇 遇到 相遇 碰 碰到 碰面 相會 會合 見面 一起 同處 撞
  skip: skip gap use_up 跳過 跳 跳號 略過 佔用 占用 空出 順延
  pass: pass 棄權 不出 不動 跳過回合
  stay: stay remain already_in where_it_is still 原地 留在 不動 待在 留著 原本
  carry: >-
    carry carried carryover roll_over rollover spill keep kept preserve 保留 帶到 延續 累積 累計 留到 帶入
    算到 延到 繼承 結轉 算進 遞延
  reset: reset back_to go_back wipe 歸零 重置 重設 回到 恢復 清空 歸位 回復
  advance: 推 advance forward tick slow delay stall speed save 推進 前進 拖 拖延 省 節省 延後 流逝 加快
  change: change switch toggle enable disable turn_on turn_off adjust 改 更改 切換 開啟 關閉 調整 啟用 修改
  become: become becomes as equal_to count_as 變 變成 當 當成 當作 算成 等於 轉
  choose: choose choice chose decide select either 選 選擇 決定 挑
  ban: ban banned forbid forbidden prohibit block blocked disabled frozen locked 禁 禁止 禁用 封鎖 無效 失效

  # Circumstances.
  cannot: cannot can't cant not_allowed may_not unable nobody_may nobody_can no_one_can 不能 不可 不可以 不准 無法 不得 不給
  "no": no not none without don't doesn't isn't dont doesnt isnt aren't 沒有 沒 無 不 不是 不到
  must: must have_to has_to mandatory compulsory forced optional refuse decline 一定 必須 強制 非得 可以不 不拿
  tie: >-
    tie tied tying tiebreak tiebreaker level equal a_draw 同分 平手 平分 並列 一樣高 一樣多 平局 打平 同名次 相等 和局
  same: same identical match matching 同 相同 一樣 同一 同色 同樣 對應 符合 一致
  different: different difference differ versus vs distinguish confuse separately individually mix 不同 不一樣 差別 差異 差 區別 分別 各自 個別 搞混
  direction: direction same_way one_way uniform 方向 同向 同加 同減 統一 全加 全減
  own: own my mine his their 自己 我的 本身
  other: 不是我的 other another else else's others opponent rival someone 別人 其他 其它 他人 對手 別的 另 人家
  all: all everyone everybody both whole 全部 所有 大家 全 都 每人 每個人 全員
  each: each every per whenever any_time 每 每個 每次 每人 每天 每輪 各 只要 凡是
  any: any anyone anywhere whichever 任何 任意 隨便 任一
  who: who whoever whose 誰 的人 歸誰
  when: when what_point timing 何時 什麼時候 時機 哪時 幾時 哪時候
  where: where 哪裡 哪邊 放哪 在哪 去哪
  why: why purpose reason point_of strategy 為什麼 為何 好處 意義 策略 幹嘛要
  count: how_many how_much total 幾 多少 幾個 幾張 幾片 幾塊 數量 總共 一共 共
  start: start begin beginning initial initially opening 開始 一開始 起始 初始 最初 開場 起初 開頭 遊戲前
  first: first next 先 先手 第一個 首位 起始玩家
  order: go_round go_around order sequence step phase clockwise procedure flow before 順序 流程 步驟 順時針 逆時針 階段 先後
  end: end finish over_when is_over 結束 完 結尾 尾聲 過完 收尾
  final: final endgame game_end game_over end_of_the_game end_of_game 最後 最終 終局 遊戲結束 結局
  exceed: exceed past over beyond overflow overshoot 超過 超出 爆 溢出 滿 破
  leftover: leftover left_over excess surplus remaining spare extra overflow 多出 多出來 多餘 剩 剩下 剩餘 多的 溢出
  run-out: run_out ran_out runs_out exhausted depleted gone no_more used_up last_tile 用完 抽完 拿完 沒了 不夠 耗盡 拿光 用光 抽光
  empty: empty vacant unoccupied deserted alone nobody no_one himself lonely 空 空屋 沒人 沒有人 無人 獨自 單獨 落單 獨處
  crowd: crowd crowded group gather busy occupied several multiple company 群聚 聚集 擠 聚 多人 人多 多個 多位 好幾 有人 扎堆
  beside: beside next_to near alongside adjacent where_william 旁 旁邊 身旁 身邊 所在 那格 那一格 那間 那裡 那邊 附近
  double: double doubled twice x2 2x two_times stronger boosted 加倍 兩倍 雙倍 2倍 翻倍 二倍 倍 乘二 乘2 加強 增強
  again: again twice repeat reuse replay second_time two_times second_use 再 兩次 2次 二次 重複 第二次 兩用 再次 連用 兩遍 重覆
  best: best smart should_i 最好 划算 比較好 該不該
  most: most highest top leader leading prime chief biggest 最高 最多 最大 頭號 領先 最 榜首
  least: least fewest lowest bottom 墊底 最少 最低 最小
  limit: 0 limit negative below under_zero maximum minimum max min cap zero 負 負數 負的 上限 下限 低於 封頂 零
  wrong: wrong incorrect correct correctly right mistake penalty against downside 壞處 錯 猜錯 猜對 猜中 懲罰 罰分 處罰
  now: immediately just right_away straight_away at_once instantly same_turn 馬上 立刻 立即 剛 剛剛 當下 直接 即時
  good: good bad better want 好 壞 越
  one: 1 one once single 一 一次 一點
  two: 2 two second 二 兩 兩個 兩點
  three: 3 three 三
  five: 5 five 五
  six: 6 six 六
  ten: 10 ten 十
  numeral: 2 3 4 5 6 7 8 9 11 12 13 15 16 17
  doubled-awards: 10_8 8_6_4 108642
  skipped-awards: 4_4_2 544210
  awards: 5_4_3 4_4_3 54321 543210

  # What happens round the table.
  undo: undo redo rewind takeback take_back changed_my_mind 悔棋 反悔 復原 重來 倒帶
  slip: >-
    forgot forget forgotten missed by_mistake accident accidentally oops error 忘 忘了 忘記 漏
    漏掉 漏算 算錯 不小心 弄錯 搞錯 說溜嘴
  trade: trade lend borrow gift each_other 交易 交換 互換 借 轉讓 贈送 送人
  notes: note write_down pen paper 筆記 紙筆 記下 寫下
  thinking: time_limit timer forever 思考 長考 想多久 想太久 限時 時間限制
  leave: >-
    quit drop_out go_home leave_early has_to_leave halfway mid_game 中途 中離 退出 先走 離開 一半
  seen: saw seen 看到 看見 曝光 露出 穿幫
  simultaneous: >-
    simultaneous simultaneously same_time at_once one_by_one one_at_a_time 同時 一個一個

  # What the rulebook is not about.
  other-game: >-
    catan carcassonne monopoly scrabble uno poker chess checkers backgammon mahjong blackjack
    rummy rummikub dominoes cluedo avalon werewolf mafia resistance secret_hitler coup love_letter
    codenames dixit hanabi azul splendor wingspan pandemic dominion agricola gloomhaven scythe
    everdell terraforming ticket_to_ride 7_wonders seven_wonders sushi_go exploding_kittens
    king_of_tokyo jenga yahtzee pokemon magic_the_gathering mtg yugioh puerto_rico burgundy
    orleans notre_dame trajan patchwork tokaido scotland_yard saboteur clocktower spyfall decrypto
    camel_up power_grid stratego battleship dnd betrayal mysterium cascadia ark_nova brass sagrada
    kingdomino stone_age jaipur citadels among_us mystery_of_the_abbey munchkin bohnanza quacks
    spirit_island arkham twilight_struggle concordia viticulture santorini risk root 卡坦 卡坦島
    卡卡頌 卡卡城 大富翁 地產大亨 撲克 德州 西洋棋 象棋 圍棋 五子棋 跳棋 暗棋 軍棋 麻將 橋牌
    大老二 二十一點 撿紅點 接龍 拉密 妙探尋兇 阿瓦隆 狼人 狼人殺 抵抗組織 政變 情書 機密代號
    說書人 花火 花磚 花磚物語 璀璨寶石 展翅翱翔 瘟疫危機 皇輿爭霸 農家樂 幽港迷城 鐮刀戰爭
    殖民火星 重塑火星 鐵道任務 七大奇蹟 爆炸貓 疊疊樂 寶可夢 遊戲王 魔法風雲會 波多黎各 勃根地
    拼布 矮人礦坑 血染鐘樓 臥底 駱駝大賽 電力公司 牛頭王 心臟病 三國殺 風聲 石器時代 山中小屋
    富饒之城 犯人在跳舞 達文西密碼 馬尼拉 種豆 從前從前 劇本殺
  foreign-part: >-
    dice die_roll joker trump robber gold coin money attack weapon bid auction resource 骰 骰子
    鬼牌 強盜 金幣 資金 攻擊 武器 競標 資源
  shopping: >-
    price buy bought sell sold sale shop store order_online amazon ebay shipping delivery discount
    cheap cheapest expensive dollar euro refund rent second_hand used_copy copy in_stock
    out_of_print reprint kickstarter preorder retail distributor publisher 出版社 台幣 多少錢 錢 價 價格 價錢 定價 售價
    買 賣 購 特價 折扣 便宜 貴 運費 免運 蝦皮 露天 博客來 淘寶 二手 絕版 再版 現貨 缺貨 募資 代理
    桌遊店 店 租 退貨
  edition: edition version deluxe steam digital online pdf 版 版本 豪華 線上 電子 下載
  accessory: >-
    sleeve insert organiser organizer storage playmat replacement spare_part dimension 牌套 卡套
    收納 桌墊 尺寸 補件 材質
  add-on: >-
    expansion promo module mode campaign legacy scenario sequel automa fan_made homemade co_op
    coop tournament league handicap junior 擴充 擴 特典 模組 模式 戰役 劇本 傳承 續作 自動機 自製
    同人 比賽 賽制 錦標賽 讓分
  opinion: >-
    fun boring enjoy love hate favourite favorite rating review recommend overrated worth_it luck
    好玩 無聊 喜歡 討厭 評價 評分 推薦 值得 適合 耐玩 運氣 好看 心得
  audience: kid child children family parent year_old age 小孩 小朋友 兒童 親子 家庭 長輩 歲
  story: >-
    novel book film movie actor series eco umberto plot chapter_one killer historical 小說 原著
    書裡 書名 電影 影集 演員 艾可 劇情 故事 歷史
  art: art artist artwork illustrator 美術 插畫 畫家 繪師
  # So that its 天 is not read as a day.
  weather: weather 天氣

  # Parts of the book.
  goal: goal aim objective object purpose trying point_of 目標 目的 勝利條件 獲勝條件
  overview: >-
    overview summary summarise summarize intro introduction basics nutshell quick quickly tldr minute
    beginner newbie never_played teach 簡介 概述 概要 總覽 介紹 摘要 入門 新手 快速 懶人包 一分鐘 大綱 速覽 第一次玩 簡單 教學
  list: list kind type sort what_events which_events what_buildings 一覽 列表 清單 哪些 種類 幾種 類型 列出
  glossary: >-
    glossary term terminology vocabulary translate translation dictionary chinese english mandarin
    術語 名詞 詞彙 對照 翻譯 中英 英文 中文 用語 字彙
  faq: faq frequent frequently common commonly q_a 常見 問答 常問 疑難 常犯
  source: >-
    source official credit designer designed author published feld stefan bgg boardgamegeek
    reference reliable accurate ruling come_from unknown year 來源 出處 官方 作者 設計 設計師 出版 參考 根據 依據
    哪來 哪裡來 可靠 正版 原版 裁定 解讀

# Words that say nothing about the topic.
fillers: >-
  am i've i'll we've got_to bit ever anyway basically mid middle case situation possible okay hey
  wait wondering think know tell_me remind rules_say handle resolve break settle land_up anybody
  a about actually after allowed also an and anything are at be because been being but by can could
  did do does doing done during even exactly explain for from go goes going guy had happen has have he
  help here him how i i'm if in is it it's its let like make may me mean means much need now of off ok on
  only or our out please question really s say she should so some something supposed tell than that the
  them then there these they thing this those to too us was way we we're were what what's whats
  whether while will with work would you your
  的 了 嗎 呢 吧 啊 呀 喔 啦 耶 欸 是 有 在 要 會 能 可 可以 我 我們 你 你們 他 他們 她 它 這 那 這個 那個 這樣 那樣 個 張 片 塊 位 隻
  些 和 跟 與 或 或是 還是 還 也 就 才 又 把 被 讓 從 對 向 往 給我 之 後 之後 以後 前 之前 時 時候 上 下 中 裡 裡面 上面 內 請 請問
  問題 什麼 甚麼 啥 怎麼 怎樣 怎麼樣 怎麼辦 咋 如何 哪 哪個 哪一 如果 假如 要是 的話 是否 是不是 能不能 可不可以 要不要 會不會 有沒有
  需要 應該 該 做 算 辦 處理 幹嘛 幹麼 意思 發生 到底 究竟 然後 但 但是 所以 因為 而且 已經 一下 一個 一張 一片 一位 想 知道 東西 情況 事 事情 你好
  只 只能 點 來 過 著 掉 好了 不用 用不用 進行 執行 計算 什麼用 有用 用來 說明 解釋 代表

# Forms of one character, read as the last: simplified twins for the rulebook and the words above.
characters: >-
  与與 东東 丢丟 两兩 个個 为爲為 么麽麼 义義 习習 书書 于於 亚亞 从從 们們 价價 会會 伪偽 体體 余餘
  侣侶 侦偵 兑兌 关關 内內 写寫 军軍 决決 况況 准準 减減 几幾 凶兇 则則 刚剛 别別 办辦 动動 势勢
  匀勻 区區 医醫 单單 占佔 却卻 厅廳 厨廚 厩廄 参參 双雙 发發 变變 叠疊 只隻 号號 后後 吗嗎 启啟
  员員 响響 园園 图圖 圣聖 场場 坏壞 块塊 声聲 处處 备備 复復複 够夠 头頭 夹夾 学學 宝寶 实實 审審
  对對 导導 尽盡 属屬 布佈 师師 帘簾 带帶 帮幫 干幹 并並 库庫 应應 开開 异異 弃棄 张張 强強 归歸
  当當 志誌 怀懷 总總 惩懲 懒懶 戏戲 执執 护護 拟擬 择擇 挤擠 损損 捡撿 换換 据據 摆擺 数數 无無
  时時 显顯 晓曉 暂暫 术術 机機 权權 条條 来來 标標 栋棟 样樣 档檔 汇彙 没沒 测測 涨漲 游遊 湾灣
  满滿 点點 独獨 猪豬 现現 疗療 盖蓋 盘盤 着著 码碼 砖磚 礼禮 离離 种種 秘祕 积積 称稱 笔筆 筑築
  筹籌 简簡 类類 红紅 纲綱 线綫線 组組 终終 绍紹 经經 结結 给給 统統 继繼 绩績 续續 维維 编編 缴繳
  罚罰 胜勝 脱脫 节節 范範 获獲 蓝藍 蔷薔 虚虛 补補 装裝 见見 规規 览覽 触觸 计計 订訂 认認 让讓
  议議 记記 讲講 论論 设設 证證 评評 识識 词詞 译譯 试試 诚誠 话話 该該 详詳 语語 误誤 说說 请請
  读讀 谁誰 调調 谎謊 负負 费費 资資 赛賽 赢贏 轨軌 转轉 轮輪 轻輕 输輸 边邊 达達 过過 还還 这這
  进進 远遠 连連 适適 选選 递遞 邻鄰 采採 释釋 里裏裡 针針 钟鐘 销銷 锁鎖 错錯 键鍵 门門 闭閉 问問
  闲閒 间間 阶階 随隨 隐隱 难難 顶頂 项項 顺順 须須 预預 领領 题題 颜顏 额額 馆館 马馬 骗騙 骤驟

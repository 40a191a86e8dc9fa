# The rules as facts, which search answers with. These four files are read in order, and a topic's
# first fact is its answer when it is asked for by name.
#   also      Topics to open instead of its own, for a question that names one of them.
#   ask       The question that it answers, as it is offered to a player.
#   en, zh-TW One or two sentences that are true on their own, in at most 240 characters. They never
#             lean on the question, so none begins with yes or no. {title} is the topic's title.
#             One may be shown for a neighbouring question, so each says when it holds, and that
#             an event or a house rule can change it, if one can. Where the sources are silent or
#             disagree, it says so, and names our reading or the house rule.
#   when      Other wordings, of which the first that fits the table is used. A key lists what must
#             hold: house rules, today's event, `event` for any, or `players` for a known number of them.
#   today     Events whose own text is added to the answer on their day.
#   faq       Also printed under its topic, and among the frequent questions.
# A new fact needs examples in tools/questions/asked.yaml. After any change, run
# `python -m tools.fit_search`.
how-to-play:
  topic: overview
  ask:
    en: How does the game work?
    zh-TW: 這個遊戲怎麼玩？
  en: You secretly own one of six monks, and each turn you play a card to move a figure, which changes suspicion. Each day suspicion turns into clues, and after six days you guess each other's monks and the lowest score wins.
  zh-TW: 你暗中扮演六位修道士之一，每回合出一張牌移動棋子，改變嫌疑值。嫌疑值每天都會結算成線索值，六天後大家互猜身分，總分最低的人獲勝。
who-wins:
  topic: goal
  ask:
    en: How do I win?
    zh-TW: 怎樣才算贏？
  en: Everyone plays alone, and the player with the lowest score wins, so you want few clues on your own monk. Your score is his clues, plus penalty points for being guessed and 2 for each event card that you took.
  zh-TW: 大家各玩各的，總分最低的玩家獲勝，所以自己修道士的線索值越少越好。總分是他的線索值，加上被猜中的罰分，以及每張事件卡罰 2 分。
player-count:
  topic: goal
  ask:
    en: How many can play?
    zh-TW: 幾個人可以玩？
  en: The game is for 2 to 5 players. All six monks are in play however many you are, and only the penalty for being guessed changes.
  zh-TW: 遊戲可供 2 到 5 人進行。不論幾個人玩，六位修道士都要上場，只有被猜中的罰分會隨人數改變。
playing-time:
  topic: goal
  ask:
    en: How long is a game?
    zh-TW: 一局要玩多久？
  en: A game has six days of play, and ends with the verdict on day 7. It takes about 60 to 90 minutes.
  zh-TW: 一局要玩六天，第 7 天做完最終指認就結束，大約需要 60 到 90 分鐘。
two-tracks:
  topic: goal
  faq: true
  ask:
    en: What is the difference between suspicion and clues?
    zh-TW: 嫌疑值和線索值差在哪裡？
  en: "You want both suspicion and clues to be low, but only clues count towards your score. At each day's end suspicion ranks the monks, gives them clues and returns to 10, while clues are never reset, though William can lower them."
  zh-TW: 嫌疑值和線索值都是越低越好，但只有線索值會算進總分。一天結束時，依嫌疑值排名次、給線索值，然後嫌疑值回到 10；線索值不會歸位，但可以靠威廉減少。
move-any-monk:
  topic: goal
  ask:
    en: May I move a monk who is not mine?
    zh-TW: 可以移動不是自己的修道士嗎？
  en: "It does not matter who owns a monk: you may move your own, another player's or nobody's, and you never have to move your own. A monk card still moves only the monk that it shows."
  zh-TW: 修道士是誰的都沒關係：自己的、別人的、沒有人扮演的，你都能移動，也可以一直不動自己的。不過修道士牌只能移動牌上的那一位。
why-move-others:
  topic: goal
  faq: true
  ask:
    en: Why would I move somebody else's monk?
    zh-TW: 為什麼要移動別人的修道士？
  en: Clues go by rank, so raising another monk's suspicion can lower what yours gets. Moving other monks can also win you time tiles, and it hides which monk is yours.
  zh-TW: 線索值是照名次給的，把別人的嫌疑值推高，自己的修道士就可能少拿。移動別的修道士還能拿瓷磚，也能掩護你的身分。
unowned-monks:
  topic: goal
  faq: true
  ask:
    en: What happens to the monks who belong to nobody?
    zh-TW: 沒有人扮演的修道士怎麼處理？
  en: All six monks play at every player count. One who belongs to nobody is moved, is ranked and gets clues like the others, but he cannot win, because only players are scored.
  zh-TW: 不論幾個人玩，六位修道士都要上場。沒有人扮演的修道士照樣被移動、排名次、得到線索值，但他不會獲勝，因為最後只有玩家計分。
secret-monk:
  topic: goal
  ask:
    en: Which monk is mine, and who may know?
    zh-TW: 哪一位修道士是我的？可以讓別人知道嗎？
  en: Each player draws one of the 6 identity cards at random and owns that monk all game, so no two share one. Keep it secret until everyone has guessed on day 7.
  zh-TW: 每位玩家從 6 張人物牌中隨機抽一張，整局都扮演那位修道士，所以不會有兩人相同。人物牌要保密，直到第 7 天大家都猜完才公開。
table-talk:
  topic: goal
  ask:
    en: May we talk, and lie, about who we are?
    zh-TW: 可以用說的騙人嗎？
  en: Our sources set no rule for table talk, deals or alliances, so agree on one before you start. A reveal must always be true.
  zh-TW: 我們的資料沒有規定能不能討論、結盟或用說的騙人，請在開局前先講好。揭示則一定要誠實。
table-customs:
  topic: goal
  ask:
    en: May we take notes, look through the discards or limit thinking time?
    zh-TW: 可以做筆記、翻棄牌堆，或限制思考時間嗎？
  en: Our sources set no rule for taking notes, looking through the discards, counting another player's tiles or how long a player may think. Agree on these before you start.
  zh-TW: 我們的資料沒有規定能不能做筆記、翻看棄牌堆或數別人有幾片瓷磚，也沒有限制思考時間。請在開局前先講好。
exposed-identity:
  topic: goal
  ask:
    en: What if an identity card is seen by accident?
    zh-TW: 人物牌不小心被看到怎麼辦？
  en: Our sources do not say what to do if an identity card is seen by accident. Agree as a table whether to play on or start again.
  zh-TW: 我們的資料沒有提到人物牌不小心被看到該怎麼辦。請大家商量要繼續玩，還是重新開始。
leaving-early:
  topic: goal
  ask:
    en: What if a player leaves or joins during the game?
    zh-TW: 有人中途離開或加入怎麼辦？
  en: Our sources do not say what to do if a player leaves early or joins late, so agree on it as a table. The app keeps the same seats for the whole game.
  zh-TW: 我們的資料沒有提到有人中途離開或加入該怎麼辦，請大家商量決定。本程式整局都使用同樣的座位。
monks-alike:
  topic: goal
  ask:
    en: Do the monks have names or powers of their own?
    zh-TW: 修道士有各自的名字或能力嗎？
  en: Our sources tell the six monks apart only by colour, and give none of them a name or a power. The same rules hold for all six, so no rule favours a colour.
  zh-TW: 我們的資料只用顏色區分六位修道士，沒有提到名字或特殊能力。六位適用的規則都一樣，規則上沒有哪個顏色比較強。
not-monks:
  topic: goal
  ask:
    en: Who are William and Adso?
    zh-TW: 威廉和阿德索是誰？
  en: "William is the large brown figure and Adso the small one. They are investigators and not monks: nobody owns them, anyone may move them, and they have no suspicion or clues of their own."
  zh-TW: 威廉是棕色的大棋子，阿德索是棕色的小棋子。他們是調查者，不是修道士：不屬於任何玩家，誰都能移動，自己也沒有嫌疑值和線索值。
losing-clues:
  topic: goal
  ask:
    en: How can a monk lose clues?
    zh-TW: 線索值要怎麼減少？
  en: Move William to a monk, and choose to lower his clues rather than raise them, normally by 3 and never below 0. The only other way to lose a clue is the event “Empty building”, since taking a tile lowers only suspicion.
  zh-TW: 把威廉移到修道士那裡，你可以加也可以減他的線索值，通常是 3 點，最低到 0。除此之外，只有「空屋」事件能減少線索值；拿瓷磚減的是嫌疑值。
  when:
    double-investigators:
      en: Move William to a monk to take away his clues. Today's event makes that 6 clues instead of 3.
      zh-TW: 把威廉移到修道士所在的建築物，就能減少他的線索值。因為今天的事件，一次是減 6 而不是減 3。
gaining-clues:
  topic: goal
  ask:
    en: How does a monk get clues?
    zh-TW: 線索值是怎麼增加的？
  en: A monk gets clues at each day's end, by his rank in suspicion, from some events, and from William, who can also take them away. Moving a monk changes only his suspicion, unless today's event says otherwise.
  zh-TW: 修道士在每天結束時依嫌疑值的名次得到線索值，部分事件也會給，威廉則可以加也可以減。除非當天的事件另有規定，移動修道士只會改變嫌疑值。
  today: [moved-monk, library-clues, crowded-building, most-suspicious, beside-william, william-allocates, william-meets-adso]
box:
  topic: components
  ask:
    en: What is in the box?
    zh-TW: 盒子裡有哪些配件？
  en: The box has a board, 8 figures, 42 time tiles, 60 action cards, 14 different event cards, 3 reveal cards, 6 identity cards, 30 colour markers, 12 scoring markers and 1 time marker.
  zh-TW: 配件有圖板 1 張、棋子 8 個、時間瓷磚 42 片、行動牌 60 張、事件卡 14 種、揭示卡 3 張、人物牌 6 張、顏色標誌 30 個、計分標記 12 個和時間標記 1 個。
figures:
  topic: components
  ask:
    en: Which figures are there?
    zh-TW: 棋子有哪些？
  en: There are 8 figures. The six monks are white, grey, black, blue, red and orange; William is the large brown figure and Adso the small brown one.
  zh-TW: 棋子共有 8 個：白、灰、黑、藍、紅、橘六位修道士，加上棕色的大棋子威廉和棕色的小棋子阿德索。
tile-count:
  topic: components
  ask:
    en: How many time tiles are there, and what is on them?
    zh-TW: 時間瓷磚有幾片？上面有什麼？
  en: There are 42 time tiles. Each has one of the six monks' colours and a number from 2 to 6, by which it changes the suspicion of a monk who is moved to it.
  zh-TW: 時間瓷磚共有 42 片，每片是六位修道士其中一位的顏色，上面有 2 到 6 的數字，用來加減走到那裡的修道士的嫌疑值。
card-count:
  topic: components
  ask:
    en: How many action cards of each kind are there?
    zh-TW: 行動牌各有幾張？
  en: "There are 60 action cards: 28 building cards (2 for each building), 24 monk cards (4 for each monk) and 8 William/Adso cards."
  zh-TW: 行動牌共 60 張：建築物牌 28 張（每棟 2 張）、修道士牌 24 張（每位 4 張），以及威廉／阿德索牌 8 張。
unknown-mix:
  topic: components
  ask:
    en: Which hours are on which card, and how many tiles show each number?
    zh-TW: 哪張牌是幾小時？每種數字的瓷磚各有幾片？
  en: Our sources do not say which hours stand on which card, or how many tiles show each number, so look at your own copy. Building and monk cards show 0 to 5 hours, and tiles 2 to 6.
  zh-TW: 我們的資料沒有寫哪張牌印幾小時，也沒有寫每種數字的瓷磚各有幾片，請看你手上的配件。建築物牌和修道士牌是 0 到 5 小時，瓷磚是 2 到 6。
event-count:
  topic: components
  ask:
    en: How many event cards are there?
    zh-TW: 事件卡有幾張？
  en: There are 14 different event cards, and a game uses 6 of them, drawn at random, one for each day. A box with 42 has the same 14 in three languages.
  zh-TW: 事件卡有 14 種，每局隨機抽 6 張，一天用一張。如果盒子裡有 42 張，那是同樣 14 種的三種語言版本。
colour-markers:
  topic: components
  ask:
    en: What are the lettered colour markers for?
    zh-TW: 有字母的顏色標誌是做什麼用的？
  en: The 30 colour markers make five sets, lettered A to E, and each player takes one set of all six colours. You use them to reveal colours and to guess on day 7, when the letter shows who guessed.
  zh-TW: 顏色標誌共 30 個，分成 A 到 E 五組，每位玩家拿一組，六色各一。揭示和第 7 天猜身分時都會用到，字母用來表示是誰猜的。
set-up:
  topic: setup
  ask:
    en: How do we set the game up?
    zh-TW: 遊戲要怎麼設置？
  en: Each player takes 1 secret identity card, 3 action cards and a set of colour markers. Put the figures in 8 different buildings, 2 tiles in every building, the monks on 10 suspicion and 5 clues, and 6 event cards face down.
  zh-TW: 每人拿 1 張人物牌、3 張行動牌和一組顏色標誌。八個棋子各放一棟建築物，每棟放 2 片瓷磚，修道士從嫌疑值 10、線索值 5 開始，再蓋 6 張事件卡。
starting-values:
  topic: setup
  ask:
    en: Where do the markers start?
    zh-TW: 各個標記一開始放在哪裡？
  en: Each monk has two scoring markers, which start on 10 suspicion and 5 clues. The time marker starts on 0.
  zh-TW: 每位修道士有兩個計分標記，一開始分別放在嫌疑值 10 和線索值 5。時間標記從 0 開始。
hand-size:
  topic: setup
  ask:
    en: How many cards do I hold?
    zh-TW: 手牌有幾張？
  en: You start with 3 action cards and always hold 3, because each turn you play one and then draw one.
  zh-TW: 一開始每人拿 3 張行動牌。每回合出一張、補一張，所以手牌一直是 3 張。
secret-hand:
  topic: setup
  ask:
    en: Is my hand secret?
    zh-TW: 手牌要給別人看嗎？
  en: Our sources do not say whether hands are secret. We suggest that you keep your 3 cards to yourself.
  zh-TW: 我們的資料沒有提到手牌是否公開，建議 3 張手牌只給自己看。
starting-figures:
  topic: setup
  ask:
    en: Where do the figures start?
    zh-TW: 棋子一開始放在哪裡？
  en: At the start the 8 figures, William and Adso included, stand in 8 different buildings, and our sources do not say which. Once play begins, any number may share a building.
  zh-TW: 開局時，包括威廉和阿德索在內的 8 個棋子要分別放在 8 棟不同的建築物，我們的資料沒有規定是哪 8 棟。遊戲開始之後，同一棟就可以站好幾個棋子。
starting-tiles:
  topic: setup
  ask:
    en: Where do the time tiles start?
    zh-TW: 時間瓷磚一開始怎麼放？
  en: At the start 2 random time tiles lie face up in each of the 14 buildings, and the other 14 are the supply. The players start with none, and keep those that they take later face down.
  zh-TW: 開局時，14 棟建築物各隨機放 2 片時間瓷磚，正面朝上，剩下的 14 片是供應堆。玩家一開始沒有瓷磚，之後拿到的則要蓋著放。
hidden-supply:
  topic: setup
  ask:
    en: Does the supply of tiles lie face up or face down?
    zh-TW: 供應堆的瓷磚要蓋著嗎？
  en: Our sources do not say whether the supply lies face up or face down. We suggest that you keep it face down and refill buildings at random, as they were filled at the start.
  zh-TW: 我們的資料沒有提到供應堆要正面朝上還是蓋著。建議蓋著放，補瓷磚時隨機抽，跟開局時一樣。
event-row:
  topic: setup
  ask:
    en: How are the event and reveal cards laid out?
    zh-TW: 事件卡和揭示卡要怎麼排？
  en: Draw 6 of the 14 event cards at random and lay them face down in a row, unseen. The 3 reveal cards go after the first, third and fifth, to mark when everyone reveals a colour.
  zh-TW: 從 14 張事件卡中隨機抽 6 張，不要看，蓋著排成一列。3 張揭示卡放在第一、第三、第五張後面，提醒大家那時要揭示顏色。
first-player:
  topic: setup
  ask:
    en: Who starts, and which way do turns go?
    zh-TW: 由誰先開始？往哪個方向輪？
  en: Our sources do not say who starts day 1, so choose anyone, and the app calls that player A. Turns go clockwise, and our reading is that each later day starts with the next player in turn.
  zh-TW: 我們的資料沒有提到第 1 天由誰先開始，請自行決定，本程式把他當作 A。回合依順時針進行；之後的每一天，我們的解讀是照順序由下一位開始。
special-buildings:
  topic: buildings
  ask:
    en: Do the buildings have powers of their own?
    zh-TW: 建築物有特殊效果嗎？
  en: The 14 buildings have no powers of their own and differ only in the tiles that lie there. The church and the library are each named by one event, and matter only on that day.
  zh-TW: 14 棟建築物本身都沒有效果，差別只在裡面放的瓷磚。只有教堂和圖書館各出現在一個事件裡，而且只在那一天有作用。
  today: [church-discard, library-clues]
building-list:
  topic: buildings
  ask:
    en: Which buildings are there?
    zh-TW: 有哪些建築物？
  en: "There are 14 buildings: {buildings}."
  zh-TW: 建築物共有 14 棟：{buildings}。
building-names:
  topic: buildings
  ask:
    en: Why do the buildings on my board have other names?
    zh-TW: 為什麼圖板上的建築物名稱不一樣？
  en: The board prints Latin names that we have not seen, and three of our 14 names are stand-ins. You can rename any building in the settings to match your board.
  zh-TW: 圖板上印的是拉丁文名稱，我們沒有見過，而且 14 個名稱中有 3 個是我們暫定的。你可以在設定裡把建築物改成跟圖板一樣的名稱。
sources:
  topic: sources
  ask:
    en: Who made the game, and where do these rules come from?
    zh-TW: 這是誰設計的？規則是從哪裡來的？
  en: "Stefan Feld designed the game, which came out in 2008. These rules are unofficial: they come from a Taiwanese fan summary, checked against reviews, so trust the publisher's rulebook if it differs."
  zh-TW: 遊戲由 Stefan Feld 設計，2008 年出版。這份規則不是官方的，而是依據台灣玩家的規則整理，再和遊戲評論核對；如果跟說明書不同，請以說明書為準。
glossary:
  topic: glossary
  ask:
    en: What are the game's terms in Chinese and English?
    zh-TW: 遊戲用語的中英文怎麼說？
  en: The glossary gives each of the game's terms in English and Chinese. Suspicion is 嫌疑值, clues are 線索值, a monk is 修道士 and a time tile is 時間瓷磚.
  zh-TW: 名詞對照列出了每個遊戲用語的中英文。嫌疑值是 suspicion，線索值是 clues，修道士是 monk，時間瓷磚是 time tile。
faq:
  topic: faq
  ask:
    en: What do new players ask most?
    zh-TW: 新手最常問什麼？
  en: New players most often forget that a matching tile must be taken, that a time tile saves only 1 hour, and that an event card costs 2 penalty points.
  zh-TW: 新手最常忘記三件事：同色瓷磚一定要拿、一片瓷磚只抵 1 小時，以及每張事件卡要罰 2 分。
teaching:
  topic: teach
  ask:
    en: How do I teach the game to my friends?
    zh-TW: 要怎麼教朋友玩這個遊戲？
  en: "Teach it in this order, in about 5 minutes: who you are and how you win, a turn, the day's end, the bluff, and the verdict. The rulebook has a script to read aloud."
  zh-TW: 照這個順序教，大約 5 分鐘：你是誰和怎樣才算贏、一個回合、一天結束、怎麼騙人，最後是最終指認。規則書裡有可以照著唸的講稿。
playing-well:
  topic: play-well
  ask:
    en: How do I play well?
    zh-TW: 要怎麼玩才容易贏？
  en: Help a second monk as a decoy as well as your own, and save your time tiles so that you do not have to end a day. The rulebook has more tips, which come from simulated games.
  zh-TW: 除了自己的修道士，也要幫另一位當作掩護；時間瓷磚要留著，用來避免由你結束一天。規則書裡還有更多從模擬對局得到的建議。

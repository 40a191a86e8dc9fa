# The tutorial. Every lesson starts from `opening` plus its own `setup`, both lines of a record.
# A step is read, or is a task: `do` is the entry wanted, `keys` the short way to type it, and
# `why` what a learner who enters something else is told. A `say` fits three lines of 78 columns.
players:
  - {en: Ann, zh-TW: 小美}
  - {en: Ben, zh-TW: 阿明}
  - {en: Cara, zh-TW: 志豪}
opening:
  - place white church, grey scriptorium, black gate, blue baths, red stable, orange garden
  - place william kitchen, adso dormitory
  - tiles library red4 blue2
  - tiles gate white5 grey2
  - tiles refectory black3 orange3
  - tiles workshop orange2 white4
  - tiles pigsty red2 grey6
  - tiles church grey3 orange5
  - tiles scriptorium blue4 white2
  - tiles baths black2 red5
  - tiles stable orange4 grey4
  - tiles infirmary white3 blue6
  - tiles garden black4 red3
  - tiles kitchen blue3 orange6
  - tiles dormitory white6 black5
  - tiles chapter grey5 blue5
  - event church-discard
lessons:
  - id: goal
    title: {en: The goal and the two tracks, zh-TW: 目標和兩條計分軌}
    steps:
      - say:
          en: Six monks are suspected of murder, and each player secretly owns one. You are Ann, and your monk is Red. After six days, the player whose monk has the fewest clues wins.
          zh-TW: 六位修道士都是命案的嫌疑人，每位玩家暗中擁有其中一位。你是小美，你的修道士是紅色。六天之後，修道士線索值最少的玩家獲勝。
      - say:
          en: Each turn you play a card to move a figure. Yours sends any monk to the Library and shows 3 hours. Send Red.
          zh-TW: 每回合出一張牌來移動棋子。你的牌可以把任何修道士移到圖書館，牌面是 3 小時。請移動紅色。
        do: red library 3
        keys: rl3
        why:
          en: The card names the Library and 3 hours, and Red is the monk you want to help.
          zh-TW: 牌上寫的是圖書館和 3 小時，而你想幫的是紅色。
      - say:
          en: Red's suspicion fell, but his clues did not move. Suspicion is today's race and starts afresh each day. Clues are kept all game, and they are your score.
          zh-TW: 紅色的嫌疑值降低了，線索值卻沒變。嫌疑值只是今天的排名，每天重來；線索值會累積到最後，那才是你的分數。
      - say:
          en: At each day's end, suspicion turns into clues by rank. The number marked Tonight is what each monk would get now. Red is the least suspicious, so he would get the fewest.
          zh-TW: 每天結束時，嫌疑值會依名次換成線索值。標著「若結算」的數字就是現在結算的結果：紅色嫌疑值最低，拿到的線索值也最少。

  - id: tiles
    title: {en: With and without a tile, zh-TW: 有沒有同色瓷磚}
    setup: [red library 3]
    steps:
      - say:
          en: A monk who finds a tile of his colour loses that much suspicion, and the player keeps the tile. Enter your friends' moves too. Ben sends Blue to the Library with a 1-hour card.
          zh-TW: 修道士走進有同色瓷磚的建築物，嫌疑值就減去上面的數字，瓷磚歸出牌的玩家。朋友的牌也由你輸入：阿明用 1 小時的牌把藍色移到圖書館。
        do: blue library 1
        keys: bl1
        why:
          en: Ben moves Blue, to the blue 2 in the Library, and his card shows 1 hour.
          zh-TW: 阿明移動的是藍色，去拿圖書館的藍 2，牌面是 1 小時。
      - say:
          en: That was the Library's last tile, so two new ones come from the supply. They are a white 3 and a black 6.
          zh-TW: 那是圖書館的最後一片瓷磚，所以要從供應堆補兩片。抽到的是白 3 和黑 6。
        do: tiles library white3 black6
        keys: w3k6
        why:
          en: The app cannot see the board, so tell it what was drawn, a white 3 and then a black 6.
          zh-TW: 程式看不到圖板，要由你告訴它抽到什麼：先白 3，再黑 6。
      - say:
          en: With no tile of his colour, a monk gains all the numbers there as suspicion. Cara sends Orange to the Gate with a 2-hour card.
          zh-TW: 沒有同色瓷磚的話，嫌疑值要加上那裡所有瓷磚的數字。志豪用 2 小時的牌把橘色移到大門。
        do: orange gate 2
        keys: og2
        why:
          en: Cara moves Orange, to the Gate, which has no orange tile. Her card shows 2 hours.
          zh-TW: 志豪移動的是橘色，目的地是沒有橘色瓷磚的大門，牌面是 2 小時。
      - say:
          en: This is why you move other monks. Only rank matters, so pushing Orange to the top lowered what every other monk would get tonight.
          zh-TW: 這就是移動別人修道士的理由。結算只看名次，把橘色推到第一，其他修道士今天會拿到的線索值就都變少了。

  - id: time
    title: {en: Time and time tiles, zh-TW: 時間和時間瓷磚}
    setup: [red library 3, set turn A, set hour 22]
    steps:
      - say:
          en: Every card moves the clock. Whoever brings it to 24 ends the day and takes the event card, which adds 2 to their score. It is 22:00, and you hold the red 4 that you took.
          zh-TW: 每張牌都會推進時間。讓時間到達 24 的人會結束這一天，並拿走事件卡，最後要多加 2 分。現在是 22:00，你手上有之前拿到的紅 4。
      - say:
          en: A tile takes one hour off your card, whatever its number. Send Grey to the Refectory with a 2-hour card, and spend your tile so that the day goes on.
          zh-TW: 不論數字多少，一片瓷磚都只抵 1 小時。請用 2 小時的牌把灰色移到食堂，並花掉瓷磚，讓今天不要在你手上結束。
        do: grey refectory 2 spend 1
        keys: gr2s1
        why:
          en: A 2-hour card at 22:00 reaches 24. Move Grey to the Refectory and spend 1 tile to stop at 23.
          zh-TW: 22:00 出 2 小時的牌就到 24 了。把灰色移到食堂，並花 1 片瓷磚，才會停在 23。
      - say:
          en: The red 4 saved one hour, not four. Now Ben must play at 23:00, and will probably take the card.
          zh-TW: 紅 4 只省下 1 小時，不是 4 小時。現在輪到阿明在 23:00 出牌，事件卡多半要由他拿了。

  - id: investigators
    title: {en: Adso and William, zh-TW: 阿德索和威廉}
    setup: [place red gate]
    steps:
      - say:
          en: One kind of card moves Adso or William anywhere. Adso takes no time and moves suspicion by 5, up or down as you choose for each monk there. Send him to the Gate, with Black up and Red down.
          zh-TW: 有一種牌可以把阿德索或威廉移到任何地方。阿德索不花時間，能讓在場每位修道士的嫌疑值加或減 5，由你決定。把他移到大門，黑色加、紅色減。
        do: adso gate black+ red-
        keys: ag+-
        why:
          en: Send Adso to the Gate. High suspicion is bad, so your Red goes down and Black goes up.
          zh-TW: 要移到大門的是阿德索。嫌疑值越高越不利，所以你的紅色要減，黑色要加。
      - say:
          en: William takes 5 hours, but he moves clues, by 3, and those are kept. Ben suspects that Red is yours. He sends William to the Gate, with Black down and Red up.
          zh-TW: 威廉要花 5 小時，但他改的是會留到最後的線索值，每位加或減 3。阿明懷疑紅色是你的，他把威廉移到大門，黑色減、紅色加。
        do: william gate black- red+
        keys: mg-+
        why:
          en: It is William who moves clues. Ben sends him to the Gate, lowering Black and raising Red.
          zh-TW: 能改線索值的是威廉。阿明把他移到大門，讓黑色減、紅色加。
      - say:
          en: Adso changed the left track, which only lasts today. William changed the right one for good.
          zh-TW: 阿德索改的是左邊的嫌疑值，只管今天；威廉改的是右邊的線索值，會一直留著。

  - id: event
    title: {en: An event, zh-TW: 事件}
    shows_event: true
    setup: [set day 2, end day]
    steps:
      - say:
          en: Each day begins by turning up an event card, a rule for that day only. Today's says that a monk moved to the library gains 2 clues. Find it in the list.
          zh-TW: 每天一開始要翻一張事件卡，那是只在當天有效的規則。今天翻到的是「修道士移到圖書館，線索值加 2」，請在清單裡找到它。
        do: event library-clues
        keys: l
        why:
          en: Match the card's text, not its title. You want the one about the library.
          zh-TW: 請對照卡片上的文字，找提到圖書館的那一張。
      - say:
          en: The red 4 in the Library is now a trap for Red. Use the event on a rival instead. Send White there with a 2-hour card.
          zh-TW: 圖書館的紅 4 今天對紅色來說是個陷阱。不如用這個事件對付別人：用 2 小時的牌把白色移過去。
        do: white library 2
        keys: wl2
        why:
          en: Whoever enters the Library today gains 2 clues for good. Let that be White, for 2 hours.
          zh-TW: 今天誰走進圖書館，誰就永遠多 2 點線索值。讓白色去吧，牌面是 2 小時。
      - say:
          en: White suffered twice, from the tiles and from the event. In a game, F1 explains today's event, and a click on any sentence of the log opens its rule.
          zh-TW: 白色同時吃了瓷磚和事件的虧。遊戲中按 F1 可以查今天的事件，點紀錄裡的任何一句也會開啟對應的規則。

  - id: day-end
    title: {en: A day's end, zh-TW: 一天結束}
    setup:
      - set day 2
      - set hour 23
      - set suspicion white 20
      - set suspicion grey 15
      - set suspicion black 15
      - set suspicion blue 13
      - set suspicion red 12
      - set suspicion orange 11
    steps:
      - say:
          en: It is 23:00 and you have no tile, so your 3-hour card will end the day. The move still counts, so make it a good one. Send Red to the Library.
          zh-TW: 現在是 23:00，你又沒有瓷磚，這張 3 小時的牌一定會結束今天。這一步仍然有效，好好利用吧：把紅色移到圖書館。
        do: red library 3
        keys: rl3
        why:
          en: The red 4 in the Library takes Red to last place just before the count. The card shows 3 hours.
          zh-TW: 圖書館的紅 4 能讓紅色在結算前掉到最後一名。牌面是 3 小時。
      - say:
          en: The highest suspicion earns 5 clues, the next 4, and so on down. Grey and Black tied and earned the same. Then all suspicion goes back to 10, and you keep the event card.
          zh-TW: 嫌疑值最高的得 5 點線索值，其次 4 點，依此類推。灰色和黑色同分，所以拿得一樣多。接著所有嫌疑值回到 10，事件卡則由你收下。

  - id: bluff
    title: {en: Bluffing and reveals, zh-TW: 虛張聲勢與揭示}
    setup: [set hour 22]
    steps:
      - say:
          en: At the end, everyone guesses your monk, and each right guess costs you points. Help only Red and they will all know. So help Blue for once. Send him to the Library with a 2-hour card.
          zh-TW: 最後大家會猜你是誰，每被猜中一次都要加分。只幫紅色的話誰都看得出來，所以這次幫幫藍色：用 2 小時的牌把他移到圖書館。
        do: blue library 2
        keys: bl2
        why:
          en: This move is for show. Giving Blue the blue 2 in the Library, for 2 hours, makes you look like his owner.
          zh-TW: 這一步是演給別人看的。用 2 小時的牌讓藍色去拿圖書館的藍 2，你看起來就像藍色的主人。
      - say:
          en: After days 1, 3 and 5 each player shows a colour that is not theirs. Keep Blue as your cover and show White. Ben shows Red, and Cara shows Grey.
          zh-TW: 第 1、3、5 天結束後，每人要亮出一個不是自己的顏色。留著藍色當掩護，你亮白色；阿明亮紅色，志豪亮灰色。
        do: reveal A white, B red, C grey
        keys: wrg
        why:
          en: You may never show your own Red, and showing Blue would end your bluff. In turn they are White, Red and Grey.
          zh-TW: 你不能亮自己的紅色，亮藍色又會拆穿剛才的戲。依序是白色、紅色、灰色。

  - id: verdict
    title: {en: The verdict, zh-TW: 最終指認}
    setup:
      - set day 7
      - set clues white 27
      - set clues grey 30
      - set clues black 19
      - set clues blue 24
      - set clues red 21
      - set clues orange 26
      - set cards A 2
      - set cards B 2
      - set cards C 2
    steps:
      - say:
          en: On day 7 everyone guesses everyone, then the cards are shown. Your score is your monk's clues, plus 2 for each event card, plus a penalty for each right guess. With three players that is 6.
          zh-TW: 第 7 天大家互相猜，然後翻開人物牌。你的總分是修道士的線索值，加上每張事件卡 2 分，再加上每次被猜中的罰分；三人遊戲是 6 分。
      - say:
          en: Give each monk, then who guessed it; a comma or Enter ends each. You were Red, and nobody guessed it. Ben was Black, guessed by you (A) and Cara (C). Cara was Blue, guessed by nobody.
          zh-TW: 依序輸入每人的修道士和猜中的人，每人以逗號或 Enter 結束。你是紅色，沒人猜中；阿明是黑色，被你（A）和志豪（C）猜中；志豪是藍色，沒人猜中。
        do: ["guess A: B black", "guess C: B black", "identity A red, B black, C blue"]
        keys: r,kacb,
        why:
          en: Every right guess changes the score. It is Red and nobody, Black with A and C, then Blue and nobody.
          zh-TW: 每次猜中都會影響總分。依序是：紅色沒人猜中，黑色被 A 和 C 猜中，藍色沒人猜中。
      - say:
          en: Ben's monk had the fewest clues, but he made it too obvious, and you win. That is the whole game. Open the box!
          zh-TW: 阿明的修道士線索值最少，但他幫得太明顯，所以贏的是你。規則就這些了，開盒來玩吧！

# learn/book.py adds the lists: the questions, the terms, the figures and the buildings.
faq:
  title: {en: Frequent questions, zh-TW: 常見問題}
  passages:
    - en: Each answer leads to its full rule.
      zh-TW: 每個回答都可以連到完整的規則。
  see: [overview, glossary]

glossary:
  title: {en: Glossary, zh-TW: 中英名詞對照}
  passages:
    - en: The game's terms in English and Chinese, for a table that speaks both.
      zh-TW: 遊戲用語的中英文對照，同桌有人說英文時很好用。
  see: [buildings, events]

buildings:
  title: {en: The 14 buildings, zh-TW: 建築物一覽}
  passages:
    - en: Only the church and the library matter to a rule, each under one event. Otherwise all buildings are alike.
      zh-TW: 只有教堂和圖書館跟規則有關，各出現在一個事件裡；除此之外，每棟建築物都一樣。
    - en: Reviews name the first eleven below; the last three names are our stand-ins. The board prints Latin names that we have not seen, so you can rename any building in the settings to match your box. Saved games are not affected.
      zh-TW: 下面前十一棟的名稱來自遊戲評論，最後三棟是我們暫定的。圖板上印的是拉丁文名稱，我們沒有見過，你可以在設定裡改成跟自己的圖板一樣，不會影響存檔。
  see: [church-discard, library-clues, components]

sources:
  title: {en: Sources and open points, zh-TW: 資料來源與未知之處}
  passages:
    - en: This is an unofficial rulebook for The Name of the Rose (薔薇的記號), designed by Stefan Feld and published in 2008. Its BoardGameGeek id is 35488.
      zh-TW: 這是《薔薇的記號》（The Name of the Rose）的非官方規則書。遊戲由 Stefan Feld 設計，2008 年出版，BoardGameGeek 編號 35488。
    - en: The facts come from a Taiwanese fan summary of the rules, checked against published reviews. We did not have the publisher's rulebook. If yours says otherwise, trust it.
      zh-TW: 內容依據台灣玩家寫的規則整理，並和公開的遊戲評論核對過。我們沒有出版社的說明書；如果你手上的說明書寫得不一樣，請以它為準。
    - en: Where the sources leave a point open, we decided it and marked it as our reading. Where they disagree, there is a house rule.
      zh-TW: 資料沒講清楚的地方，由我們做決定，並標明是我們的解讀；資料互相矛盾的地方，則做成村規。
      link: house-rules
    - kind: heading
      en: What we do not know
      zh-TW: 我們不知道的事
    - kind: bullet
      en: Which hours stand on which card, and which tile numbers repeat. Scores never depend on this; simulated games use an assumed mix.
      zh-TW: 每張牌各印幾小時，以及哪些瓷磚數字有重複。計分不受影響；模擬對局用的是假設的分布。
    - kind: bullet
      en: The Latin names on the board, and what three of the buildings are.
      zh-TW: 圖板上的拉丁文名稱，以及其中三棟建築物是什麼。
      link: buildings
    - kind: bullet
      en: Any titles for the events. The summary gives none, so we made up our own.
      zh-TW: 事件的名稱。規則整理裡沒有，所以是我們自己取的。
      link: events
  see: [house-rules, components]

# learn/book/book.py adds the lists: the questions, the terms, the figures and the buildings.
faq:
  title: {en: Frequent questions, zh-TW: 常見問題}
  passages:
    - en: Here are short answers to common questions. Each one links to the full rule.
      zh-TW: 以下是常見問題的簡短回答，每一則都可以連到完整的規則。
  see: [overview, glossary]

glossary:
  title: {en: Glossary, zh-TW: 中英名詞對照}
  passages:
    - en: Here are the game's terms in English and Chinese, for a table where people speak both.
      zh-TW: 以下是遊戲用語的中英文對照，同桌有人說英文時可以參考。
  see: [buildings, events]

buildings:
  title: {en: The 14 buildings, zh-TW: 建築物一覽}
  passages:
    - en: The church and the library each have an event of their own. Apart from those two events, all 14 buildings work the same way.
      zh-TW: 教堂和圖書館各有一個專屬的事件。除了這兩個事件以外，14 棟建築物的規則都一樣。
    - en: The first eleven names below come from reviews of the game, and we made up the last three. The board has Latin names, which we have not seen. You can rename any building in the settings to match your board, and your saved games will still work.
      zh-TW: 下面前十一棟的名稱來自遊戲評論，最後三棟是我們暫時取的。圖板上印的是拉丁文名稱，我們沒有見過。你可以到設定裡把名稱改成和自己的圖板一樣，不會影響存檔。
    - en: Each building has a key, which you can type in the app instead of its name.
      zh-TW: 每棟建築物都有一個按鍵，在程式裡可以用它代替名稱。
  see: [church-discard, library-clues, components]

sources:
  title: {en: Where these rules come from, zh-TW: 規則的資料來源}
  passages:
    - en: This is an unofficial rulebook for The Name of the Rose (薔薇的記號), designed by Stefan Feld and published in 2008. Its BoardGameGeek id is 35488.
      zh-TW: 這是《薔薇的記號》（The Name of the Rose）的非官方規則書。遊戲由 Stefan Feld 設計，2008 年出版，BoardGameGeek 編號 35488。
    - en: The rules here come from a summary by Taiwanese players, which we checked against published reviews. We did not have the publisher's rulebook. If your copy of it says something different, follow your copy.
      zh-TW: 內容依據台灣玩家寫的規則整理，並和公開的遊戲評論核對過。我們沒有出版社的說明書；如果你手上的說明書寫得不一樣，請以它為準。
    - en: Where our sources do not settle a point, we decided it ourselves and marked it "Our reading". Where they disagree, you can choose with a house rule.
      zh-TW: 資料沒講清楚的地方，由我們自行決定，並標上「我們的解讀」。資料說法不一的地方，則做成村規讓你選擇。
      link: house-rules
    - kind: heading
      en: What we do not know
      zh-TW: 我們不知道的事
    - kind: bullet
      en: We do not know how many hours each card shows, or how many tiles there are of each number. This never affects your scores. Practice games and advice use our own guess.
      zh-TW: 我們不知道每張牌各印幾小時，也不知道每種數字的瓷磚各有幾片。這不影響計分；練習局和建議用的是我們假設的數字。
    - kind: bullet
      en: We do not know the Latin names on the board, or what three of the buildings are.
      zh-TW: 我們不知道圖板上的拉丁文名稱，也不知道其中三棟是什麼建築物。
      link: buildings
    - kind: bullet
      en: We do not know whether the events have titles. The summary gives none, so we made up our own.
      zh-TW: 我們不知道事件有沒有正式名稱。規則整理裡沒有寫，所以名稱是我們自己取的。
      link: events
  see: [house-rules, components]

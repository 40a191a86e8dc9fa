# Titles and one-line texts are in ../events.yaml.
house-rules:
  title: {en: Choosing house rules, zh-TW: 村規一覽}
  passages:
    - en: Our sources disagree on four points. The app follows the Taiwanese summary unless you switch a house rule on.
      zh-TW: 有四個地方，各方資料的說法不一。預設採用台灣玩家的規則整理，想用另一種玩法就開啟對應的村規。
    - en: You can switch one on or off even in mid-game. It applies from then on and leaves earlier turns as they were.
      zh-TW: 遊戲中途也能開啟或關閉村規，從那一刻起生效，不影響之前的回合。
  examples:
    - scene:
        en: In mid-game the table agrees to try a house rule, and later drops it.
        zh-TW: 玩到一半，大家同意試試一條村規，後來又決定取消。
      given: [event church-discard]
      shown: [rule ties-skip, rule ties-skip off]
  see: [sources]

any-figure:
  passages:
    - en: He then costs the hours printed on the card, and has his usual effect. Without this house rule a building card moves only monks.
      zh-TW: 這時的時數照牌面計算，兩人的效果不變。沒開這條村規時，建築物牌只能移動修道士。
    - en: Three published descriptions of the game allow it, while the summary names only monks.
      zh-TW: 有三篇公開的遊戲介紹都說可以這樣做，規則整理則只提到修道士。
  examples:
    - scene:
        en: Ann uses a 1-hour library card to bring William to Grey.
        zh-TW: 小安用 1 小時的圖書館牌，把威廉叫到灰色身邊。
      given: [rule any-figure, event church-discard]
      shown: [william library 1 grey+]
  bears_on: [cards, william, adso, card-twice]
  see: [cards, house-rules]

one-direction:
  passages:
    - en: Choose up or down once, for the whole building. Without this house rule you choose for each monk.
      zh-TW: 整棟建築物只選一次要加還是要減。沒開這條村規時，每位修道士可以分開決定。
    - en: It exists because the summary can be read either way.
      zh-TW: 會有這條村規，是因為規則整理的寫法兩種解釋都說得通。
  examples:
    - scene:
        en: Black and Red are at the gate. Ann raises both with Adso, and then Ben tries to treat them differently with William.
        zh-TW: 黑色和紅色都在大門。小安用阿德索讓兩位都加，接著阿班想用威廉讓他們一加一減。
      given: [rule one-direction, place red gate, event church-discard]
      shown: [adso gate black+ red+, william gate black+ red-]
      refused: true
  bears_on: [adso, william, double-investigators]
  see: [adso, william, house-rules]

ties-skip:
  passages:
    - en: "Tied monks still earn the same, but each fills a place, as in a race: if two share second place, the next is fourth. Without this house rule no award is skipped."
      zh-TW: 同分的修道士仍然拿一樣多，但每位各占一個名次，就像比賽有兩個第二名，下一位就是第四名。沒開這條村規時，名次不跳號。
    - en: It exists because only the summary says that none is skipped.
      zh-TW: 會有這條村規，是因為只有規則整理提到名次不跳號。
  examples:
    - scene:
        en: It is 20:00. Suspicion stands at White 20, Grey 15, Black 15, Blue 13, Red 12 and Orange 11. Ann ends the day.
        zh-TW: 現在 20 點，嫌疑值是白 20、灰 15、黑 15、藍 13、紅 12、橘 11。小安結束了這一天。
      given: [rule ties-skip, event church-discard, set hour 20, set suspicion white 20,
        set suspicion grey 15, set suspicion black 15, set suspicion blue 13, set suspicion red 12,
        set suspicion orange 11]
      shown: [william pigsty]
  bears_on: [day-end, double-conversion, william-meets-adso]
  see: [day-end, house-rules]

carry-time:
  passages:
    - en: The time marker keeps going round the dial, so a long last move shortens the next day. Without this house rule every day starts at 0.
      zh-TW: 時間標記繼續沿著時間盤往前走，所以最後一步花得越久，隔天就越短。沒開這條村規時，每天都從 0 開始。
    - en: It exists because only the summary says that those hours are lost.
      zh-TW: 會有這條村規，是因為只有規則整理提到多出來的時數不保留。
  examples:
    - scene:
        en: It is 22:00 when Ann moves William.
        zh-TW: 小安在 22 點移動威廉。
      given: [rule carry-time, event church-discard, set hour 22]
      shown: [william pigsty]
  bears_on: [time, day-end]
  see: [day-end, time, house-rules]

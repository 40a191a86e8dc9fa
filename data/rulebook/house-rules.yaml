# Titles and one-line texts are in ../events.yaml.
house-rules:
  title: {en: Choosing house rules, zh-TW: 村規一覽}
  passages:
    - en: Descriptions of the game disagree on four points. The app follows a summary of the rules by Taiwanese players. To play one of these points the other way, switch on its house rule.
      zh-TW: 有四條規則，各方資料的說法不一樣。本程式預設採用台灣玩家的規則整理；想用另一種玩法，就開啟對應的村規。
    - en: You can switch a house rule on or off in the middle of a game. The change applies from then on, and earlier turns stay as they were.
      zh-TW: 遊戲中途也能開啟或關閉村規，改了之後馬上生效，不影響之前的回合。
  examples:
    - scene:
        en: In the middle of a game, the players switch on the house rule Any figure, and Ann moves Adso to Black with a 2-hour gate card. Then they switch it off again. Ann's move stands, but Ben cannot move William with a building card.
        zh-TW: 玩到一半，大家開啟村規「任何棋子」，小安就用 2 小時的大門牌，把阿德索移到黑色那裡。後來大家又把村規關掉：小安那一步仍然算數，但是阿班不能再用建築物牌移動威廉。
      given: [event church-discard]
      shown: [rule any-figure, adso gate 2 black+, rule any-figure off, william refectory 1]
      refused: true
  see: [sources]

any-figure:
  passages:
    - en: If you move William or Adso with a building card, the move costs the hours printed on that card, and he has his usual effect. Without this house rule, a building card moves only monks.
      zh-TW: 用建築物牌移動威廉或阿德索時，時數看牌面，兩人的效果不變。沒開這條村規時，建築物牌只能移動修道士。
    - en: Three published descriptions of the game allow this, but the Taiwanese summary of the rules mentions only monks.
      zh-TW: 有三篇公開的遊戲介紹都說可以這樣做，台灣玩家的規則整理則只提到修道士。
  examples:
    - scene:
        en: Grey is in the library. Ann moves William there with a 1-hour library card.
        zh-TW: 灰色在圖書館。小安用 1 小時的圖書館牌，把威廉移過去。
      given: [rule any-figure, event church-discard]
      shown: [william library 1 grey+]
  bears_on: [cards, william, adso, card-twice]
  see: [cards, house-rules]

one-direction:
  passages:
    - en: When you move William or Adso, choose up or down once for all the monks in the building. Without this house rule, you choose for each monk.
      zh-TW: 移動威廉或阿德索時，只選一次要加還是要減，建築物裡的修道士全部照辦。沒開這條村規時，每位修道士可以分開決定。
    - en: We offer this house rule because the Taiwanese summary of the rules can be read either way.
      zh-TW: 台灣玩家的規則整理在這裡有兩種解釋，都說得通，所以我們提供這條村規。
  examples:
    - scene:
        en: Black and Red are at the gate. Ann uses Adso to raise the suspicion of both. Ben then tries to use William to raise Black's clues and lower Red's.
        zh-TW: 黑色和紅色都在大門。小安用阿德索增加兩位的嫌疑值，接著阿班想用威廉讓他們的線索值一加一減。
      given: [rule one-direction, place red gate, event church-discard]
      shown: [adso gate black+ red+, william gate black+ red-]
      refused: true
  bears_on: [adso, william, double-investigators]
  see: [adso, william, house-rules]

ties-skip:
  passages:
    - en: Monks who tie still get the same number of clues, but each uses up a place, as in a race. If two share second place, the next monk is fourth. Without this house rule, he would be third.
      zh-TW: 同分的修道士仍然得到一樣多的線索值，但是各占一個名次。就像賽跑一樣，有兩個第二名，下一位就是第四名。沒開這條村規時，下一位算第三名。
    - en: We offer this house rule because only the Taiwanese summary of the rules says that a tie skips no place.
      zh-TW: 只有台灣玩家的規則整理提到名次不跳號，所以我們提供這條村規。
  examples:
    - scene:
        en: It is 20:00. White has 20 suspicion, Grey and Black have 15 each, Blue has 13, Red 12 and Orange 11. Ann ends the day.
        zh-TW: 現在是 20 點，嫌疑值是白 20、灰 15、黑 15、藍 13、紅 12、橘 11。小安出的牌讓這一天結束。
      given: [rule ties-skip, event church-discard, set hour 20, set suspicion white 20,
        set suspicion grey 15, set suspicion black 15, set suspicion blue 13, set suspicion red 12,
        set suspicion orange 11]
      shown: [william pigsty]
  bears_on: [day-end, double-conversion, william-meets-adso]
  see: [day-end, house-rules]

carry-time:
  passages:
    - en: The time marker keeps going round the dial. If a day ends at 26, the next day starts at 2. Without this house rule, every day starts at 0.
      zh-TW: 時間標記沿著時間盤繼續往前走，例如走到 26，隔天就從 2 開始。沒開這條村規時，每天都從 0 開始。
    - en: We offer this house rule because only the Taiwanese summary of the rules says that the extra hours are lost.
      zh-TW: 只有台灣玩家的規則整理提到多出來的時數不保留，所以我們提供這條村規。
  examples:
    - scene:
        en: It is 22:00 when Ann moves William, who costs 5 hours.
        zh-TW: 現在是 22 點，小安花 5 小時移動威廉。
      given: [rule carry-time, event church-discard, set hour 22]
      shown: [william pigsty]
  bears_on: [time, day-end]
  see: [day-end, time, house-rules]

import { describe, expect, test } from "vitest";
import { SpellingText, WordText } from "../../src/protocol/text";
import { isSameWord, lettersOf } from "../../src/rules/words";

type Pairs = Record<string, [string, string][]>;

const SAME: Pairs = {
  "letter case": [
    ["Castle", "cASTLE"],
    ["Straße", "STRASSE"],
    ["STRAẞE", "strasse"],
    ["ёлка", "ЁЛКА"],
    ["οδός", "ΟΔΌΣ"],
    ["οδος", "οδοσ"],
    ["İstanbul", "istanbul"],
    ["ışık", "IŞIK"],
    ["տուն", "ՏՈՒՆ"],
  ],
  spaces: [
    ["ice cream", "icecream"],
    [" ice  cream ", "ice\u00a0cream"],
    ["珍珠\u3000奶茶", "珍珠奶茶"],
    ["김치 찌개", "김치찌개"],
  ],
  "hyphens and other punctuation": [
    ["T-shirt", "t shirt"],
    ["yo\u2011yo", "yo\u2014yo"],
    ["yo\u2212yo", "yoyo"],
    ["o'clock", "o’clock"],
    ["o´clock", "o`clock"],
    ["oʼclock", "oclock"],
    ["¿qué?", "qué"],
    ["U.F.O.", "ufo"],
    ["「貓」。", "貓"],
    ["アイス・クリーム", "アイスクリーム"],
    ["बिल्ली।", "बिल्ली"],
    ["قطة؟", "قطة"],
  ],
  "invisible characters": [
    ["c\u200ba\u00adt", "cat"],
    ["\ufeffcat\u2060", "cat"],
    ["\u200fחתול", "חתול"],
    ["葛\u{e0100}", "葛"],
    ["کتاب\u200cها", "کتابها"],
    ["곰\u3164", "곰"],
    ["か\u200b\u3099", "が"],
  ],
  width: [
    ["ＲＯＢＯＴ２", "robot2"],
    ["ｶﾒﾗ", "カメラ"],
    ["ﾊﾟﾝﾀﾞ", "パンダ"],
    ["ｹｰｷ", "ケーキ"],
  ],
  composition: [
    ["café", "cafe\u0301"],
    ["ệ", "e\u0302\u0323"],
    ["й", "и\u0306"],
    ["かぎ", "かき\u3099"],
    ["かぎ", "かき゛"],
    ["한글", "한글".normalize("NFD")],
    ["\u095b", "\u091c\u093c"],
    ["ทำ", "ท\u0e4d\u0e32"],
  ],
  "katakana against hiragana": [
    ["ネコ", "ねこ"],
    ["ｶｷﾞ", "かぎ"],
    ["ヴァイオリン", "ゔぁいおりん"],
  ],
  "an accent left off a Latin or Greek letter": [
    ["mere", "mère"],
    ["crème brulee", "crème brûlée"],
    ["crème brulee", "creme brûlée"],
    ["pho", "phở"],
    ["nino", "NIÑO"],
    ["ol", "Øl"],
    ["lodz", "Łódź"],
    ["dan", "đàn"],
    ["γατα", "γάτα"],
    ["ΗΛΙΟΣ", "ἥλιος"],
  ],
};

const DIFFERENT: Pairs = {
  "two accents": [
    ["cà", "cá"],
    ["mère", "mére"],
    ["øl", "öl"],
    ["phở", "phố"],
    ["ά", "ὰ"],
  ],
  "a mark in another script": [
    ["かき", "かぎ"],
    ["パン", "バン"],
    ["ﾊﾝ", "ﾊﾟﾝ"],
    ["мой", "мои"],
    ["всё", "все"],
    ["कल", "काल"],
    ["ปา", "ป่า"],
    ["น้ำ", "น้า"],
    ["ทำ", "ทา"],
    ["ຄຳ", "ຄາ"],
    ["أمل", "امل"],
    ["ㄇㄚˇ", "ㄇㄚˋ"],
    ["ㄇㄚ˙", "ㄇㄚ"],
  ],
  "a letter or digit": [
    ["cat", "car"],
    ["cat", "act"],
    ["R2D2", "R2D3"],
    ["ビル", "ビール"],
    ["びよういん", "びょういん"],
    ["곰", "공"],
  ],
  "a plural, a synonym or a simplified character": [
    ["cat", "cats"],
    ["sofa", "couch"],
    ["龍", "龙"],
    ["猫", "ねこ"],
  ],
};

describe("matching", () => {
  describe.each(Object.entries(SAME))("ignores %s", (_, pairs) => {
    test.each(pairs)("%s = %s", (one, other) => {
      expect([isSameWord(one, other), isSameWord(other, one)]).toEqual([true, true]);
    });
  });

  describe.each(Object.entries(DIFFERENT))("tells apart %s", (_, pairs) => {
    test.each(pairs)("%s ≠ %s", (one, other) => {
      expect([isSameWord(one, other), isSameWord(other, one)]).toEqual([false, false]);
    });
  });
});

describe("letters", () => {
  test.each([
    ["Cat", "c a t"],
    ["CRÈME", "c r è m e"],
    ["Cafe\u0301", "c a f é"],
    ["Łódź", "ł ó d ź"],
    ["Fuß", "f u ß"],
    ["FUẞ", "f u ß"],
    ["İz", "i z"],
    [" X-ray 2! ", "x r a y 2"],
    ["l’eau", "l e a u"],
    ["c\u200ba\u00adt\u200d", "c a t"],
    ["ＵＦＯ", "u f o"],
    ["ΓΆΤΑ", "γ ά τ α"],
    ["Ёж", "ё ж"],
    ["「長頸鹿」", "長 頸 鹿"],
    ["𩸽", "𩸽"],
    ["かぎ", "か ぎ"],
    ["ﾊﾟﾝﾀﾞ", "パ ン ダ"],
    ["ケーキ", "ケ ー キ"],
    ["한글".normalize("NFD"), "한 글"],
    ["किताब", "कि ता ब"],
    ["น้ำ", "น้ำ"],
    ["قـطة", "ق ط ة"],
    ["māo mī", "m ā o m ī"],
    ["a👩‍🚀", "a 👩‍🚀"],
    ["ㄔㄤˊ ㄐㄧㄥˇ ㄌㄨˋ", "ㄔ ㄤ ㄐ ㄧ ㄥ ㄌ ㄨ"],
    ["ㄓㄨㄛ ˙ㄗ", "ㄓ ㄨ ㄛ ㄗ"],
  ])("%s is %s", (word, letters) => {
    expect(lettersOf(word)).toEqual(letters.split(" "));
  });
});

describe.each([
  ["a word, alias or guess", WordText],
  ["a spelling", SpellingText],
])("%s", (_, schema) => {
  test.each(["a", "7", "貓", "ㄇㄚˇ", "ﾊﾟ", "곰", "ж", "ق", "٣", "C++", "cat 🐈"])(
    "may be %j",
    (text) => {
      expect(schema.safeParse(text).success).toBe(true);
    },
  );

  test.each([
    "",
    " ",
    "\u3000",
    "?!",
    "---",
    "。",
    "+",
    "🐈",
    "\u200b",
    "\u3164",
    "\u0301",
    "ˊˇˋ˙",
    "ʼ",
    "\u0640",
    "\uff9e",
    "\ufe70",
  ])("is refused with no letter or digit: %j", (text) => {
    expect(schema.safeParse(text).success).toBe(false);
  });

  test.each(["a\nb", "a\tb", "a\0", "a\u2028b", "\u202etac", "a\ud800"])(
    "is refused with a control or broken character: %j",
    (text) => {
      expect(schema.safeParse(text).success).toBe(false);
    },
  );
});

test("every character that is accepted as a word has a letter, and doesn't match a blank", () => {
  const basicPlane = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  const hollow = basicPlane
    .filter((text) => /[\p{L}\p{N}]/u.test(text) && !/\p{Ideographic}|[가-힣]/u.test(text))
    .filter((text) => WordText.safeParse(text).success)
    .filter((text) => lettersOf(text).length === 0 || isSameWord(text, " "));
  expect(hollow.map((text) => text.charCodeAt(0).toString(16))).toEqual([]);
});

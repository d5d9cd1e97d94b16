import { expect, test } from "vitest";
import { NameText } from "../../src/protocol/text";
import { lookTheSame } from "../../src/rules/names";

test.each([
  ["case", "Ann", "aNN"],
  ["Cyrillic case", "Иван", "ИВАН"],
  ["Greek case", "Νίκος", "ΝΊΚΟΣ"],
  ["the case of ß", "Strauß", "STRAUSS"],
  ["spacing", " Ann  Lee ", "Ann\u00a0Lee"],
  ["a blank braille cell", "Ann\u2800", "Ann"],
  ["invisible characters", "A\u200bn\u00adn", "Ann"],
  ["a Hangul filler", "민수\u3164", "민수"],
  ["a direction mark", "\u200fדוד", "דוד"],
  ["width", "Ａｎｎ", "Ann"],
  ["kana width", "ｹﾝｼﾞ", "ケンジ"],
  ["composition", "Zoé", "Zoe\u0301"],
  ["mathematical letters", "𝐀𝐧𝐧", "Ann"],
  ["a Cyrillic a", "Ann\u0430", "Anna"],
  ["a Cyrillic a and case", "ANNA", "ann\u0430"],
  ["a Greek omicron", "B\u03bfb", "Bob"],
  ["I for l", "AIice", "Alice"],
  ["0 for O", "0tto", "Otto"],
  ["rn for m", "Torn", "Tom"],
  ["a radical for its character", "\u2f29明", "小明"],
  ["a kana for a character", "\u30ab", "\u529b"],
])("names that differ by %s look the same", (_, one, other) => {
  expect([lookTheSame(one, other), lookTheSame(other, one)]).toEqual([true, true]);
});

test.each([
  ["Ann", "Anna"],
  ["Ian", "Lan"],
  ["Zoe", "Zoé"],
  ["Bot 1", "Bot 2"],
  ["Иван", "Ivan"],
  ["小明", "小朋"],
  ["けん", "ケン"],
  ["ケンシ", "ケンジ"],
  ["민수", "민서"],
  ["राम", "रमा"],
  ["حسن", "حسين"],
  ["🐈", "🐕"],
])("%s and %s can share a table", (one, other) => {
  expect([lookTheSame(one, other), lookTheSame(other, one)]).toEqual([false, false]);
});

test.each(["Ann", "明", "محمد", "🐈", "?"])("%j is a name", (name) => {
  expect(NameText.safeParse(name).success).toBe(true);
});

test.each(["", " ", "\u200b", "\u3164", "\u2800", "\u0301", "Ann\nLee", "\u202ennA", "Ann\ud800"])(
  "%j is refused as a name",
  (name) => {
    expect(NameText.safeParse(name).success).toBe(false);
  },
);

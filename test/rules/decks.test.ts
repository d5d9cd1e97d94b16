import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { QuestionText, SpellingText, WordText } from "../../src/protocol/text";
import { isSameWord, lettersOf } from "../../src/rules/words";

const WORDS = new URL("../../src/words/", import.meta.url);
const read = (path) => JSON.parse(readFileSync(new URL(path, WORDS), "utf8"));

const files = readdirSync(new URL("decks/", WORDS));
const { concepts } = read("traits.json");
const traits = new Set(
  Object.values(concepts).flatMap(({ yes, possibly }) => yes.concat(possibly)),
);

// An initial, a medial and a final, any of which may be missing. The neutral tone goes in front.
const SOUND = "(?=[ㄅ-ㄩ])[ㄅ-ㄙ]?[ㄧ-ㄩ]?[ㄚ-ㄦ]?";
const SYLLABLE = new RegExp(`^(˙${SOUND}|${SOUND}[ˊˇˋ]?)$`);

const rejectedBy = (schema, texts) => texts.filter((text) => !schema.safeParse(text).success);

/** Comparing every pair is slow, so only texts that start with the same plain letter meet. */
function clashes(groups) {
  const seen = new Map();
  return groups.flatMap((texts, owner) =>
    texts.flatMap((text) => {
      const first = lettersOf(text)[0];
      const key = [...seen.keys()].find((letter) => isSameWord(letter, first)) ?? first;
      const earlier = seen.get(key) ?? [];
      seen.set(key, [...earlier, { text, owner }]);
      return earlier
        .filter((other) => other.owner !== owner && isSameWord(other.text, text))
        .map((other) => `${other.text} = ${text}`);
    }),
  );
}

describe.each(files)("the deck %s", (file) => {
  const { language, questions, words } = read(`decks/${file}`);
  const names = words.map(({ word, aliases }) => [word, ...aliases]);

  test("is named after its language and has 300 or more words", () => {
    expect(file).toBe(`${language}.json`);
    expect(words.length).toBeGreaterThanOrEqual(300);
  });

  test("holds only text that a player could send", () => {
    const spellings = words.flatMap(({ spelling }) => spelling ?? []);
    expect(rejectedBy(WordText, names.flat())).toEqual([]);
    expect(rejectedBy(SpellingText, spellings)).toEqual([]);
    expect(rejectedBy(QuestionText, Object.values(questions).flat())).toEqual([]);
  });

  test("gives no word or alias to two entries", () => {
    expect(clashes(names)).toEqual([]);
  });

  test("has each concept once, with traits", () => {
    const own = words.map(({ concept }) => concept);
    expect(new Set(own).size).toBe(own.length);
    expect(own.filter((concept) => !concepts[concept]?.yes.length)).toEqual([]);
  });

  test("has questions for every trait, and no wording for two", () => {
    expect(Object.keys(questions).sort()).toEqual([...traits].sort());
    expect([...traits].filter((trait) => questions[trait].length === 0)).toEqual([]);
    expect(clashes(Object.values(questions))).toEqual([]);
  });
});

test("Taiwan's deck spells each character as one zhuyin syllable", () => {
  const misspelled = read("decks/zh-TW.json").words.filter(({ word, spelling }) => {
    const syllables = spelling.split(" ");
    return syllables.length !== [...word].length || !syllables.every((one) => SYLLABLE.test(one));
  });
  expect(misspelled).toEqual([]);
});

test("no trait is both a yes and a possibly", () => {
  const torn = Object.entries(concepts).filter(([, { yes, possibly }]) =>
    yes.some((trait) => possibly.includes(trait)),
  );
  expect(torn).toEqual([]);
});

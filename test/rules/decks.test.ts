import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { labelsOf } from "../../scripts/labels";
import { SHAPES } from "../../src/bots/shapes";
import { plain } from "../../src/bots/understanding/language";
import { LANGUAGES } from "../../src/languages/generated/list";
import {
  DescriptionText,
  NameText,
  QuestionText,
  SpellingText,
  WordText,
} from "../../src/protocol/text";
import { lookTheSame } from "../../src/rules/names";
import { isSameWord, lettersOf } from "../../src/rules/words";

const WORDS = new URL("../../src/words/", import.meta.url);
const read = (path) => JSON.parse(readFileSync(new URL(path, WORDS), "utf8"));

const deckIn = (tag) => read(`../languages/${tag}/deck.json`);

const tags = LANGUAGES.map(({ language }) => language);
const concepts = deckIn("en").words.map(({ concept }) => concept);
const labels = labelsOf(concepts);
const traits = [...labels.keys()];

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

/** As a word of its own, in a script that has spaces. */
const holds = (text, name) =>
  new RegExp(`(?<!\\p{Script=Latin})${name}(?!\\p{Script=Latin})`, "iu").test(text);

describe.each(tags)("the deck %s", (tag) => {
  const { language, botNames, shapes, questions, words } = deckIn(tag);
  const names = words.map(({ word, aliases }) => [word, ...aliases]);

  test("is named after its language and has 300 or more words", () => {
    expect(language).toBe(tag);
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

  test("names six bots, who can sit at one table", () => {
    expect(rejectedBy(NameText, botNames)).toEqual([]);
    const twins = (name) => botNames.filter((other) => lookTheSame(name, other)).length;
    expect(botNames.map(twins)).toEqual([1, 1, 1, 1, 1, 1]);
  });

  test.skipIf(tag === "en")(
    "describes each of the bots' shapes, and names none of its words",
    () => {
      expect(Object.keys(shapes).sort()).toEqual(SHAPES.map(({ id }) => id).sort());
      expect(new Set(Object.values(shapes)).size).toBe(SHAPES.length);
      expect(rejectedBy(DescriptionText, Object.values(shapes))).toEqual([]);
      const named = SHAPES.flatMap(({ id, concepts }) =>
        words
          .filter(({ concept }) => concepts.includes(concept))
          .flatMap(({ word, aliases }) => [word, ...aliases])
          .filter((name) => holds(shapes[id], name))
          .map((name) => `${id}: ${name}`),
      );
      expect(named).toEqual([]);
    },
  );

  // The bots of SDK 1.1 read every deck as one, and would mistake their own word.
  test("gives no other concept a word of the first two decks", () => {
    const released = [...deckIn("en").words, ...deckIn("zh-TW").words];
    const concepts = new Map(released.map(({ word, concept }) => [plain(word), concept]));
    const taken = words.flatMap(({ concept, word, aliases }) =>
      [word, ...aliases].filter((name) => (concepts.get(plain(name)) ?? concept) !== concept),
    );
    expect(taken).toEqual([]);
  });

  test("has each concept once", () => {
    expect(words.map(({ concept }) => concept).sort()).toEqual([...new Set(concepts)].sort());
  });

  test("has questions for every trait, and no wording for two", () => {
    expect(Object.keys(questions).sort()).toEqual([...traits].sort());
    expect(traits.filter((trait) => questions[trait].length === 0)).toEqual([]);
    const wordings = Object.values(questions).flat();
    expect(wordings).toEqual([...new Set(wordings)]);
  });
});

test("Taiwan's deck spells each character as one zhuyin syllable", () => {
  const misspelled = deckIn("zh-TW").words.filter(({ word, spelling }) => {
    const syllables = spelling.split(" ");
    return syllables.length !== [...word].length || !syllables.every((one) => SYLLABLE.test(one));
  });
  expect(misspelled).toEqual([]);
});

test("Japan's deck spells each word in hiragana, so that no letter betrays a loanword", () => {
  const misspelled = deckIn("ja").words.filter(({ spelling }) => !/^[ぁ-ゖー]+$/.test(spelling));
  expect(misspelled).toEqual([]);
});

test("the first release's traits keep their ids, and come first", () => {
  const released = `animal plant alive food fruit sweet man_made vehicle building clothing tool toy
    music kitchen in_home water flies legs wheels round metal electric fits_in_hand
    bigger_than_person`.split(/\s+/);
  for (const tag of tags) {
    expect(Object.keys(deckIn(tag).questions).slice(0, 24)).toEqual(released);
  }
});

test("labels name only concepts, and every trait tells some apart", () => {
  const lists = readdirSync(new URL("labels/", WORDS)).flatMap((file) => {
    const text = readFileSync(new URL(`labels/${file}`, WORDS), "utf8");
    return text.match(/(?<=(?<!"trait"): ")[^"]+/g);
  });
  const named = lists.join(" ").match(/(?<![@?\w])\w+/g);
  expect(named.length).toBeGreaterThan(1000);
  expect(named.filter((name) => !concepts.includes(name))).toEqual([]);
  const idle = [...labels].filter(
    ([, { yes, possibly }]) => yes.size + possibly.size === 0 || yes.size === concepts.length,
  );
  expect(idle).toEqual([]);
});

test.each(Object.entries(read("labels/scales.json")))("every concept has a %s", (_, steps) => {
  const placed = steps.flatMap(({ about }) => about.split(" "));
  const groups = read("labels/groups.json");
  const expand = (name) => {
    if (!name.startsWith("@")) return [name];
    const id = name.slice(1);
    return groups[id]?.split(" ").flatMap(expand) ?? [...labels.get(id).yes];
  };
  expect(new Set(placed.flatMap(expand))).toEqual(new Set(concepts));
});

test("no two concepts have the same answers to every question", () => {
  const answers = (concept) =>
    [...labels.values()].map(({ yes, possibly }) => [yes.has(concept), possibly.has(concept)]);
  const seen = new Map();
  const twins = concepts.flatMap((concept) => {
    const key = answers(concept).join();
    const twin = seen.get(key);
    seen.set(key, concept);
    return twin ? [`${twin} = ${concept}`] : [];
  });
  expect(twins).toEqual([]);
});

import { describe, expect, test } from "vitest";
import { keyOf } from "../../src/rules/words";
import { readEntries } from "../../web/deck/reader/entries";
import { textOf } from "../../web/deck/reader/file";
import { guessLayout, withRole } from "../../web/deck/reader/layout";
import { sheetOf } from "../../web/deck/reader/sheet";

const PAIRS = Object.entries({
  año: "year",
  ano: "anus",
  árbol: "tree",
  barco: "boat, ship",
  cuchara: "spoon",
  "estrella de mar": "starfish",
  guante: "glove",
  llave: "key",
  murciélago: "bat",
  paraguas: "umbrella",
  pingüino: "penguin",
  reloj: "clock",
});
const WORDS = PAIRS.map(([word]) => word);
const lines = (write, end = "\n") => PAIRS.map((pair, i) => write(...pair, i + 1)).join(end);

function read(text, change = (layout) => layout) {
  const sheet = sheetOf(text);
  const reading = readEntries(sheet, change(guessLayout(sheet)));
  return { ...reading, items: reading.entries.map(({ entry }) => entry) };
}

describe("the same twelve words, and no translation", () => {
  test.each(
    Object.entries({
      "one a line": WORDS.join("\n"),
      "from Notepad": `\ufeff# Semana 2\r\n\r\n${WORDS.join("  \r\n")}\r\nRELOJ\r\n\r\n`,
      "with decomposed accents": WORDS.join("\r").normalize("NFD"),
      "double-spaced": WORDS.join("\n\n"),
      "under a title": `Unidad 4, repaso\n\n${WORDS.join("\n")}`,
      "under a title with a colon": `Para el lunes:\n${WORDS.join("\n")}`,
      "under one heading": `Palabra\n${WORDS.join("\n")}`,
      numbered: lines((word, _, n) => `${n}. ${word}`),
      "numbered by Word": lines((word, _, n) => `${n})\t${word}`),
      "with bullets": lines((word) => `• ${word}`),
      "with dashes and translations": lines((word, english) => `- ${word} - ${english}`),
      "with equals signs": lines((word, english) => `${word} = ${english}`),
      "with colons": lines((word, english) => `${word}: ${english.split(",")[0]}`),
      "with one translation": WORDS.join("\n").replace("guante", "guante; glove"),
      "with commas over two lines": `${WORDS.slice(0, 5).join(", ")},\n${WORDS.slice(5).join(",")},`,
      "as a sentence": `${WORDS.join("; ")}.`,
      "quoted, with commas": WORDS.map((word) => `"${word}"`).join(", "),
      "with ideographic commas": `${WORDS.slice(0, 4).join("、")}，${WORDS.slice(4).join("、")}。`,
      "as pasted cells": `Español\tInglés\n${lines((word, english) => `${word}\t${english}`)}`,
      "as cells with no headings": lines((word, english, n) => `${n}\t${word}\t${english}`),
      "as a pasted row": WORDS.join("\t"),
      "as Excel's CSV": `\ufeffsep=;\r\nClase 2B;\r\n;\r\nPalabra;Inglés\r\n${lines((word, english) => `${word};"${english}"`, "\r\n")}\r\n;\r\n`,
      "with the translation first": `#,Meaning,Word\n${lines((word, english, n) => `${n},"${english}",${word}`)}`,
      "as a JSON array": JSON.stringify(WORDS),
      "as JSON in a fence": `\`\`\`json\n${JSON.stringify(WORDS, null, 2)}\n\`\`\``,
      "as JSON objects": JSON.stringify(PAIRS.map(([es, en]) => ({ es, en }))),
      "as a JSON dictionary": JSON.stringify(Object.fromEntries(PAIRS)),
    }),
  )("%s", (_, text) => {
    const { items, faults, obstacle } = read(text);
    expect(items).toEqual(WORDS.map((word) => ({ word })));
    expect([faults, obstacle]).toEqual([[], undefined]);
  });
});

test("headings name the spelling, and a semicolon gives a word's other forms", () => {
  expect(read("expression,reading\nすいか,\n雨,あめ\n飴,あめ\n卵; 玉子,たまご").items).toEqual([
    { word: "すいか" },
    { word: "雨", spelling: "あめ" },
    { word: "飴", spelling: "あめ" },
    { word: "卵", aliases: ["玉子"], spelling: "たまご" },
  ]);
});

test("a deck from the API reads as it is", () => {
  const items = [
    { word: "sofa", aliases: ["couch", "settee"] },
    { word: "猫", spelling: "ねこ" },
  ];
  expect(read(JSON.stringify({ items, isRequired: true })).items).toEqual(items);
});

test("the host can say which row and column is which", () => {
  const text = "Sana\tMuut\nsohva\tdivaani, leposohva\nkissa\t-";
  expect(read(text).items).toEqual([{ word: "Sana" }, { word: "sohva" }, { word: "kissa" }]);
  expect(read(text, (layout) => ({ ...withRole(layout, 1, "aliases"), skipped: 1 })).items).toEqual(
    [{ word: "sohva", aliases: ["divaani", "leposohva"] }, { word: "kissa" }],
  );
  expect(read("a,b\nc,d", (layout) => withRole(layout, 1, "word")).items).toEqual([
    { word: "b" },
    { word: "d" },
  ]);
  expect(read("a,b\nc,d", (layout) => ({ ...layout, isRunning: true })).items).toHaveLength(4);
});

test("a heading's name further down is a word, and so is a lone date", () => {
  const { items } = read("Haus;house\nWort;word\n1. Mai;May Day");
  expect(items.map(({ word }) => word)).toEqual(["Haus", "Wort", "1. Mai"]);
});

test("faults and duplicates have their line in the host's own list", () => {
  const { items, faults, duplicates } = read(
    `# Animals\nWord,Notes\ncat,"two\nlines"\n\n???,\n,a dog\n${"x".repeat(101)},\nK\ufffdse,\nCAT,`,
  );
  expect(items).toEqual([{ word: "cat" }]);
  expect(faults.map(({ place, fault }) => `${place} ${fault}`)).toEqual([
    "6 noLetter",
    "7 noWord",
    "8 tooLong",
    "9 garbled",
  ]);
  expect(duplicates).toEqual([{ place: 10, entry: { word: "CAT" } }]);
});

test("duplicates are those that the server finds", () => {
  const words =
    "Bär|Bar|BAR|Fußball|Fussball|ice cream|Ice-cream|¿qué?|qué|C|C#|1.5|15|5%|5|ネコ|ねこ|ﾈｺ|かぎ|かき".split(
      "|",
    );
  const different = words.filter(
    (word, at) => words.findIndex((one) => keyOf(one) === keyOf(word)) === at,
  );
  expect(different).toHaveLength(14);
  expect(read(JSON.stringify(words)).items.map(({ word }) => word)).toEqual(different);
});

test("a deck has from 12 to 10,000 entries, in a megabyte", () => {
  const list = (length, stem = "word") => Array.from({ length }, (_, i) => stem + i).join("\n");
  expect([11, 12, 10_000, 10_001].map((length) => read(list(length)).obstacle)).toEqual([
    "tooFew",
    undefined,
    undefined,
    "tooMany",
  ]);
  expect(read(list(10_000, "語".repeat(40))).obstacle).toBe("tooLarge");
});

test("what can't be read says why", async () => {
  expect(() => read('cat\n"dog\nhen')).toThrow(
    expect.objectContaining({ reason: "quote", line: 2 }),
  );
  expect(() => read('["cat", "dog",]')).toThrow("json");
  for (const name of ["a.xlsx", "a.XLS", "a.ods", "a.numbers"]) {
    await expect(textOf(new File(["PK"], name))).rejects.toThrow("document");
  }
  for (const bytes of [Buffer.from("año", "latin1"), Buffer.from("\ufeffaño", "utf16le")]) {
    await expect(textOf(new File([bytes], "a.csv"))).rejects.toThrow("encoding");
  }
  expect(await textOf(new File(["\ufeffaño"], "a.csv"))).toBe("año");
});

/** How words are compared and spelled out: the "Words" section of docs/rules.md. */

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
/** Spaces and punctuation, and the symbols that get typed for an apostrophe or a hyphen. */
const FILLER = /^[\p{White_Space}\p{P}\p{Sk}\p{M}\u02b9-\u02bf\u0640\u2212\u2800~]/u;
/** The four zhuyin tone marks, and the first tone's, which is seldom written. */
const TONE = /^[\u02c7\u02c9-\u02cb\u02d9]/;
/** Full- and half-width forms, and ligatures such as ﬁ. */
const OTHER_WIDTH = /[\ufb00-\ufb06\uff00-\uffef]+/g;
/** A voicing mark typed after its kana, as in か゛, rather than with it. */
const LOOSE_VOICING = /[\u309b\u309c]/g;
/** The Thai and Lao vowel am: one character, made of a mark for the letter before it and an aa. */
const VOWEL_AM = /[\u0e33\u0eb3]/g;
const KATAKANA = /[\u30a1-\u30f6\u30fd\u30fe]/g;
const TAKES_ACCENTS = /^[\p{Script=Latin}\p{Script=Greek}]/u;
/** Accented letters that Unicode doesn't decompose. */
const STROKED: Record<string, string> = { ø: "o", ł: "l", đ: "d", ħ: "h", ŧ: "t" };

interface Sign {
  readonly base: string;
  /** What a plain letter may leave out. The marks of other scripts are part of the base. */
  readonly accent: string;
}

/** Whether two texts are the same word as a person would type it. */
export function isSameWord(one: string, other: string): boolean {
  const [a, b] = [signsOf(one), signsOf(other)];
  return a.length === b.length && a.every((sign, index) => isSameSign(sign, b[index]));
}

/** The letters that the dwarf can tell: graphemes in lower case, with their accents. */
export function lettersOf(word: string): string[] {
  const segments = new Intl.Segmenter("en", { granularity: "grapheme" }).segment(tidy(word));
  return Array.from(segments, ({ segment }) => segment)
    .map((grapheme) => (/^\p{Emoji_Presentation}/u.test(grapheme) ? grapheme : visible(grapheme)))
    .filter((letter) => letter !== "" && !FILLER.test(letter) && !TONE.test(letter))
    .map(lowerCase);
}

/** Left to itself, the Turkish İ would become an i with a second dot. */
function lowerCase(letter: string): string {
  return letter.normalize("NFC").replace("İ", "i").toLowerCase().normalize("NFC");
}

function isSameSign(a: Sign, b: Sign | undefined): boolean {
  return a.base === b?.base && (a.accent === b.accent || a.accent === "" || b.accent === "");
}

function signsOf(text: string): Sign[] {
  const spelled = visible(tidy(text)).replace(VOWEL_AM, (vowel) => vowel.normalize("NFKD"));
  const characters = spelled.match(/\P{M}\p{M}*/gu) ?? [];
  return characters.flatMap((character) => {
    // NFKC would split the neutral tone into a space and a dot.
    if (TONE.test(character)) return [{ base: character, accent: "" }];
    const parts = fold(character).match(/\P{M}\p{M}*/gu) ?? [];
    return parts.filter((part) => !FILLER.test(part)).map(signOf);
  });
}

function signOf(character: string): Sign {
  if (!TAKES_ACCENTS.test(character)) return { base: character, accent: "" };
  const [letter = "", ...marks] = character;
  const plain = STROKED[letter];
  return { base: plain ?? letter, accent: (plain ? "/" : "") + marks.join("") };
}

/** The trip through upper case turns ß into ss, and both forms of sigma into one. */
function fold(character: string): string {
  return character
    .normalize("NFKD")
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize("NFD")
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
}

function tidy(text: string): string {
  return text
    .replace(LOOSE_VOICING, (mark) => String.fromCharCode(mark.charCodeAt(0) - 2))
    .replace(OTHER_WIDTH, (run) => run.normalize("NFKC"));
}

function visible(text: string): string {
  return text.replace(INVISIBLE, "");
}

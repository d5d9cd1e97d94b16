/** Removes the differences that never make another word, such as case and a digit's script. */

import { tidy, visible } from "./characters";

/**
 * An emoji, or a code point kept for a future one. `ExtPict` alone would take in signs such as ♯
 * before Unicode 17. ℹ is left alone, since it is also a letter.
 */
const PICTURE = String.raw`(?!ℹ)(?=\p{Emoji}|\p{Unassigned})\p{ExtPict}`;
/** A flag, or a picture with its joined parts and tags. */
const EMOJI = new RegExp(
  String.raw`\p{RI}{2}|${PICTURE}(?:\u200d${PICTURE}|[\u{e0020}-\u{e007f}])*`,
  "gu",
);
/** Skin tones, and the choice between an emoji's coloured and plain forms. */
const EMOJI_STYLE = /\p{Emoji_Modifier}|\p{Variation_Selector}/gu;
/** NFKD would split zhuyin's neutral tone into a space and a dot. */
const DECOMPOSABLE = /[^\u02d9]+/g;
/** The Arabic tatweel, which only stretches a word, and the frame of a keycap such as 7️⃣. */
const ORNAMENT = /\u0640|\u20e3/g;
/** The Turkish ı is left out, since its capital would lead back to i. */
const CASED = /(?!ı)\p{Cased_Letter}/gu;
const KATAKANA = /[\u30a1-\u30f6\u30fd\u30fe]/g;
const OTHER_DIGIT = /(?![0-9])\p{Nd}/gu;

/** It is slow to make, and few words need it. */
let collator: Intl.Collator | undefined;

export interface Folded {
  /** Decomposed, in lower case, and without its emoji. */
  readonly text: string;
  readonly emoji: string[];
}

export function fold(typed: string): Folded {
  const unstyled = tidy(typed).replace(EMOJI_STYLE, "");
  const text = visible(unstyled.replace(EMOJI, " "))
    .replace(DECOMPOSABLE, (run) => run.normalize("NFKD"))
    .replace(ORNAMENT, "")
    // The trip through upper case turns ß into ss, and both forms of sigma into one.
    .replace(CASED, (letter) => letter.toLowerCase().toUpperCase().toLowerCase())
    // The dot of the Turkish İ.
    .replaceAll("i\u0307", "i")
    // Romanian's comma below, for which older keyboards have a cedilla.
    .replaceAll("\u0326", "\u0327")
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replace(OTHER_DIGIT, asciiDigit);
  return { text, emoji: unstyled.match(EMOJI) ?? [] };
}

function asciiDigit(digit: string): string {
  collator ??= new Intl.Collator("en", { sensitivity: "base" });
  const { compare } = collator;
  return [..."0123456789"].find((ascii) => compare(ascii, digit) === 0) ?? digit;
}

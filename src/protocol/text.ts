import { LIMITS } from "./limits";
import * as z from "./zod";

// U+2800 is the blank braille cell, which Unicode counts as a symbol.
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{M}\u2800]/u;
// Zhuyin tone marks, the Hangul fillers and the Arabic tatweel are letters only to Unicode. So are
// the half-width voicing marks and the lone Arabic vowel signs, until NFKC shows them to be marks.
const LETTER_OR_DIGIT = /(?![\p{Default_Ignorable_Code_Point}\u02b9-\u02cf\u0640])[\p{L}\p{N}]/u;
// The two direction overrides would let one text pose as another.
const CONTROL = /[\p{Cc}\p{Cs}\u2028\u2029\u202d\u202e]/u;
const LINE_BREAK_OR_TAB = /[\t\r\n]/g;

const BLANK = "Must contain a visible character.";

/** Both forms must have one, since NFKC also makes letters of symbols such as ™. */
const hasLetterOrDigit = (text: string): boolean =>
  LETTER_OR_DIGIT.test(text) && LETTER_OR_DIGIT.test(text.normalize("NFKC"));

const line = (max: number): z.ZodString =>
  z
    .string()
    .min(1, { abort: true })
    .max(max, { abort: true })
    .refine((text) => !CONTROL.test(text), "Must be one line, with no control character.");

const prose = (max: number): z.ZodString =>
  z
    .string()
    .min(1, { abort: true })
    .max(max, { abort: true })
    .refine((text) => VISIBLE.test(text), BLANK)
    .refine(
      (text) => !CONTROL.test(text.replace(LINE_BREAK_OR_TAB, "")),
      "Must have no control character other than line breaks and tabs.",
    );

const word = (max: number): z.ZodString =>
  line(max).refine(hasLetterOrDigit, "Must contain a letter or a digit.");

export const NameText = line(LIMITS.nameLength).refine((text) => VISIBLE.test(text), BLANK);
export const WordText = word(LIMITS.wordLength);
export const SpellingText = word(LIMITS.spellingLength);
export const QuestionText = prose(LIMITS.questionLength);
export const DescriptionText = prose(LIMITS.descriptionLength);
export const DiceSeedText = line(LIMITS.diceSeedLength);
export const MessageText = prose(LIMITS.messageLength);
export const LabelText = line(LIMITS.labelLength);
export const LanguageTag = z.string().max(35);

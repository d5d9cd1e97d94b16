/** What is wrong with a draft, or may be, before it is kept. */

import { bilingual } from "../shared/language";
import { isolate } from "../shared/names";
import type { Draft } from "./draft";
import { folded } from "./secret-word";

const say = bilingual(
  {
    noClay: "There is no clay left. Add a lump first.",
    noPhoto: "Choose a photo first.",
    noDescription: "Describe its shape first.",
    named: (word: string) =>
      `Everyone will read your description, and it says “${word}”. Keep it anyway?`,
    otherPhoto: (was: string, word: string) =>
      `You chose this photo for “${was}”. Keep it as “${word}”?`,
  },
  {
    noClay: "黏土都沒了，請先加一團。",
    noPhoto: "請先選一張照片。",
    noDescription: "請先描述它的外形。",
    named: (word: string) => `大家都看得到你的描述，而裡面寫著「${word}」。還是要收好嗎？`,
    otherPhoto: (was: string, word: string) =>
      `這張照片是你為「${was}」選的。要把它當作「${word}」收好嗎？`,
  },
);

export function whatIsMissing({ medium, piece, photo, content }: Draft): string | undefined {
  if (medium === "clay") return piece.lumps.length > 0 ? undefined : say().noClay;
  if (medium === "photo") return photo.value ? undefined : say().noPhoto;
  return content.text.description ? undefined : say().noDescription;
}

/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

function names(description: string, word: string): boolean {
  const spaced = (text: string): string => folded(text.replace(UNSPACED, " $& "));
  return spaced(word) !== "" && ` ${spaced(description)} `.includes(` ${spaced(word)} `);
}

/** Questions that the sculptor must say yes to. */
export function doubtsAbout({ medium, photoFor, content }: Draft): string[] {
  const { word, aliases = [], description } = content.text;
  const named = [word, ...aliases].find((answer) => names(description ?? "", answer));
  const was = medium === "photo" ? photoFor.value : "";
  return [
    ...(named ? [say().named(isolate(named))] : []),
    ...(was && folded(was) !== folded(word) ? [say().otherPhoto(isolate(was), isolate(word))] : []),
  ];
}

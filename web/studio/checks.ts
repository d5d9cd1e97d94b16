/** What is wrong with a draft, or may be, before it is kept. */

import { folded } from "../shared/folded";
import { texts } from "../shared/language";
import { isolate } from "../shared/names";
import type { Draft } from "./draft";

const say = () => texts().studio.checks;

export function whatIsMissing({
  medium,
  piece,
  photo,
  secret,
  content,
}: Draft): string | undefined {
  // Only a word that is tapped, not typed, can be missing here.
  if (secret.word.value === "") return texts().deck.share.choose;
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

/** A language's phrases are loaded when they are first wanted, so that a start doesn't pay for them. */

import { NARRATIONS } from "../languages/generated/narrations";
import { closestLanguage } from "../protocol/languages";
import type { Phrases } from "./phrases";

const loaded = new Map<string, Phrases>();

export function isNarrationLoaded(tag: string): boolean {
  return loaded.has(tag);
}

export async function loadNarration(tag: string | undefined): Promise<void> {
  if (tag === undefined || loaded.has(tag)) return;
  loaded.set(tag, (await NARRATIONS[closestLanguage(tag) ?? "en"]()).default);
}

/** Views are built without awaiting anything, so their phrases must have been loaded beforehand. */
export function phrasesFor(tag: string): Phrases {
  const phrases = loaded.get(tag);
  if (!phrases) throw new Error(`The narration in ${tag} has not been loaded`);
  return phrases;
}

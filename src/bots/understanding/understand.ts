import { type Deck, inEveryLanguage, isParsed, oncePerDeck } from "../deck.js";
import { CHINESE } from "./chinese/grammar.js";
import { ENGLISH } from "./english/grammar.js";
import { plain } from "./language.js";
import { lexiconOf } from "./lexicon.js";
import { parse } from "./parse.js";
import { type Reading, traitReadings, UNKNOWN } from "./reading.js";

/** A longer text says more than a bot can follow, and would cost more to read. */
const LONGEST = 120;
/** Every decision goes over all of a game's questions, so their readings are kept. */
const MOST_KEPT = 4096;

const LANGUAGES = [CHINESE, ENGLISH].map((language) => ({
  script: language.script,
  lexiconFor: oncePerDeck((deck) => lexiconOf(deck, language)),
}));

const keptFor = oncePerDeck(() => new Map<string, Reading | undefined>());

/** The decks' own questions, which bots ask. A table of bots never needs a lexicon. */
const traitsByWording = oncePerDeck((deck) => {
  const traits = inEveryLanguage(deck).flatMap((list) => list.traits);
  return new Map(
    traits.flatMap(({ id, questions }) => questions.map((text) => [unaccented(text), id])),
  );
});

/** What a question asks, in the deck's language or a translation's, unless a bot can't be sure. */
export function understand(deck: Deck, text: string): Reading | undefined {
  if (text.length > LONGEST) return undefined;
  const kept = keptFor(deck);
  if (!kept.has(text)) {
    if (kept.size >= MOST_KEPT) kept.delete(kept.keys().next().value ?? "");
    kept.set(text, read(deck, text));
  }
  return kept.get(text);
}

function read(deck: Deck, text: string): Reading | undefined {
  const traitId = traitsByWording(deck).get(unaccented(text));
  if (traitId) return traitReadings(deck).get(traitId);
  if (!isParsed(deck.language)) return undefined;
  for (const { script, lexiconFor } of LANGUAGES) {
    if (!script.test(text.normalize("NFKC"))) continue;
    const lexicon = lexiconFor(deck);
    const reading = parse(lexicon, lexicon.gist(text));
    if (reading?.some((value) => value !== UNKNOWN)) return reading;
  }
  return undefined;
}

/** People leave accents off a question, or write umlauts and ß out. */
function unaccented(text: string): string {
  return plain(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/(?<=[aou])e/g, "")
    .replaceAll("ß", "ss");
}

import { LANGUAGES } from "../../languages/generated/list.js";
import { type Deck, inEveryLanguage, isParsed, oncePerDeck } from "../deck.js";
import { plain } from "./language.js";

/** "Is it a truck?" is not a plain no for a fire engine. */
const NEAR: Record<string, string[]> = {
  balloon: ["hot_air_balloon"],
  bear: ["panda", "koala", "teddy_bear"],
  bone: ["tooth"],
  bread: ["croissant", "sandwich"],
  cake: ["doughnut", "waffle"],
  car: ["ambulance", "truck"],
  cat: ["lion", "tiger"],
  chair: ["stool", "wheelchair", "sofa"],
  clock: ["watch", "hourglass"],
  computer: ["telephone", "robot"],
  doll: ["teddy_bear"],
  fish: ["shark", "seahorse"],
  flower: ["rose", "tulip", "sunflower"],
  hat: ["helmet", "crown"],
  horse: ["zebra", "rocking_horse"],
  house: ["igloo", "castle", "nest"],
  ice_cream: ["popsicle"],
  lamp: ["lantern", "light_bulb", "flashlight"],
  leaf: ["clover"],
  mountain: ["volcano"],
  plate: ["bowl"],
  sailboat: ["canoe", "submarine"],
  sandwich: ["hamburger", "hot_dog"],
  sausage: ["hot_dog"],
  shoe: ["boot"],
  star: ["sun"],
  tree: ["palm_tree"],
  truck: ["fire_engine", "ambulance"],
  whale: ["dolphin"],
  worm: ["caterpillar"],
};

/** An English article, or a Chinese "one" with its measure word. */
const ARTICLE = /^(an?|the) |^一[個个隻只根顆颗條条把台輛辆朵棵支張张座件本架艘頂顶雙双]/;

/** Every word and alias in every language, with its concept. */
export function namesIn(deck: Deck): [name: string, concept: string][] {
  return inEveryLanguage(deck).flatMap(({ items }) =>
    items.flatMap(({ concept, word, aliases }) =>
      [word, ...aliases].map((name): [string, string] => [name, concept]),
    ),
  );
}

const conceptsByName = oncePerDeck((deck) => {
  const names = namesIn(deck).map(([name, concept]) => [plain(name), concept] as const);
  const plurals = names.map(([name, concept]) => [pluralOf(name), concept] as const);
  return new Map([...plurals, ...names]);
});

/** The concept that a word or a guess names, in any language. */
export function conceptNamed(deck: Deck, text: string): string | undefined {
  return conceptsByName(deck).get(bare(deck, text));
}

/** Whether a guess is one of the names, give or take an article or an English plural. */
export function isNameAmong(deck: Deck, names: string[], guess: string): boolean {
  const guessed = bare(deck, guess);
  return names.map(plain).some((name) => [name, pluralOf(name)].includes(guessed));
}

/** The meaning of a question that names a concept. */
export function meaningOfName(concept: string): string {
  const near = Object.hasOwn(NEAR, concept) ? (NEAR[concept] ?? []) : [];
  return [`=${concept}`, ...near.map((other) => `possibly&=${other}`)].join("|");
}

function bare(deck: Deck, text: string): string {
  if (isParsed(deck.language)) return plain(text).replace(ARTICLE, "");
  const articles: readonly string[] =
    LANGUAGES.find(({ language }) => language === deck.language)?.articles ?? [];
  return plain(text).replace(/^(\S+) /, (start, word) => (articles.includes(word) ? "" : start));
}

function pluralOf(name: string): string {
  if (/(s|x|ch|sh)$/.test(name)) return `${name}es`;
  return `${name.replace(/(?<![aeiou])y$/, "ie")}s`;
}

import type { Color, Game, Sculpture } from "../client/generated/schema.js";
import { type Deck, inEveryLanguage } from "./deck.js";
import { legal, type Move, type View } from "./move.js";
import { seededRandom, shuffled } from "./random.js";
import { SHAPES, type Shape } from "./shapes/index.js";

/** Hands go by colour, which unlike a place at the table stays the same when somebody leaves. */
const HANDS: readonly Color[] = ["red", "yellow", "blue", "green", "purple", "orange"];

/** The next step towards finished sculptures, from whatever drafts the seat has. */
export function sculpt(view: View): Move | undefined {
  const { game } = view;
  const me = game.players.find(({ id }) => id === game.you?.playerId);
  if (!me || me.ready) return undefined;
  const drafts = game.sculptures.filter(({ sculptorId }) => sculptorId === me.id);

  for (const draft of drafts.filter(({ imageUrl, modelUrl }) => !imageUrl && !modelUrl)) {
    const input = { sculptureId: draft.id };
    if (!draft.description) return { operationId: "removeSculpture", input };
    const shape = SHAPES.find((each) => describes(draft, each, view.deck));
    if (shape && legal(game, "uploadImage")) {
      return { operationId: "uploadImage", input, shapeId: shape.id };
    }
  }
  if (legal(game, "addSculpture")) return newDraft(view, handOf(game, me.color), drafts);
  return legal(game, "finishSculpting") && { operationId: "finishSculpting", input: {} };
}

/** Drafts are private, so bots keep off each other's shapes by all making the same deal. */
function handOf(game: Game, color: Color): Shape[] {
  const deal = seededRandom(Number.parseInt(game.dice.commitment.slice(0, 8), 16));
  return shuffled(SHAPES, deal).filter((_, index) => HANDS[index % HANDS.length] === color);
}

/** Anyone can repeat the deal, so the word comes from the bot's own random numbers alone. */
function newDraft({ deck, random }: View, hand: Shape[], drafts: Sculpture[]): Move {
  for (const shape of shuffled(hand, random)) {
    const cards = deck.items.filter(({ concept }) => shape.concepts.includes(concept));
    const isUsed = drafts.some(
      (draft) => describes(draft, shape, deck) || cards.some(({ word }) => word === draft.word),
    );
    const card = isUsed ? undefined : cards[Math.floor(random() * cards.length)];
    if (!card) continue;
    const { word, aliases, spelling } = card;
    const description = descriptionOf(shape, deck);
    const input = { word, aliases, spelling, description };
    return { operationId: "addSculpture", input, shapeId: shape.id };
  }
  throw new Error("Too few of the deck's words have a shape. Use fetchDeck.");
}

function descriptionOf({ id, description }: Shape, deck: Pick<Deck, "shapes">): string {
  return deck.shapes?.[id] ?? description;
}

/** A bot may take over drafts that were made with another deck. */
function describes({ description }: Sculpture, shape: Shape, deck: Deck): boolean {
  return [{}, ...inEveryLanguage(deck)].some((list) => descriptionOf(shape, list) === description);
}

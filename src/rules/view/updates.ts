import type { ActionId } from "../../protocol/actions";
import type { GameEvent } from "../../protocol/events";
import type { Output } from "../../protocol/operations/call";
import type { GameUpdate } from "../../protocol/responses";
import type { Fact } from "../facts";
import type { State } from "../state";
import { type Moment, type Reader, viewerAt, viewGame } from "./game";
import { viewEvents } from "./narrated";

/** Some facts and the game after them, as one reader sees them. */
export function viewUpdate(
  state: State,
  facts: Fact[],
  reader: Reader,
  moment: Moment,
): GameUpdate {
  return {
    events: viewEvents(state, facts, viewerAt(reader)),
    game: viewGame(state, reader, moment),
  };
}

/** A part of a long backlog. Its game is one of the past, so nothing may be done in it. */
export function asPart({ events, game }: GameUpdate, { seat }: Reader): GameUpdate {
  const you = seat && {
    playerId: seat.playerId,
    isHost: game.you?.isHost ?? false,
    legalActions: [],
    lightningBlockedBy: "stale_decision",
    joinCode: null,
    words: [],
  };
  return { events, game: { ...game, you }, hasMore: true };
}

/** What an action's response shows beside `events` and `game`. */
type Extra<Id extends ActionId> = Omit<Output<Id>, keyof GameUpdate>;
type WithExtra = { [Id in ActionId]: keyof Extra<Id> extends never ? never : Id }[ActionId];

/** The Worker adds the token to a rematch or a recovery. Any other action with more to show must be listed. */
const EXTRAS: {
  [Id in Exclude<WithExtra, "rematch" | "recoverSeat" | "replaceToken" | "deleteGame">]: (
    events: GameEvent[],
  ) => Nullable<Extra<Id>>;
} = {
  addSculpture: (events) => ({ sculpture: first("sculpture_added", events)?.sculpture }),
  replaceSculpture: (events) => ({ sculpture: first("sculpture_changed", events)?.sculpture }),
  uploadImage: (events) => ({ sculpture: first("sculpture_changed", events)?.sculpture }),
  uploadModel: (events) => ({ sculpture: first("sculpture_changed", events)?.sculpture }),
  askQuestion: (events) => ({ question: first("question_asked", events)?.question }),
  askLetter: (events) => ({ letter: first("letter_asked", events)?.letter }),
  makeGuess: (events) => ({ guess: first("guess_made", events)?.guess }),
  sendMessage: (events) => ({ message: first("message_sent", events)?.message }),
  withdrawMedia: (events) => ({ sculpture: first("media_withdrawn", events)?.sculpture }),
  addBots: (events) => ({
    players: events.flatMap((event) => (event.type === "player_joined" ? event.player : [])),
  }),
};

type Nullable<Fields> = { [Name in keyof Fields]: Fields[Name] | null | undefined };

/** What an action made. It is taken from the events, so a replay shows it too. */
export function madeBy(id: ActionId, events: GameEvent[]): object | undefined {
  const extras: Partial<Record<ActionId, (events: GameEvent[]) => object>> = EXTRAS;
  return extras[id]?.(events);
}

function first<Type extends GameEvent["type"]>(type: Type, events: GameEvent[]) {
  return events.find((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
}

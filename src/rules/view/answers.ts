import type { GameEvent } from "../../protocol/events";
import { LIMITS } from "../../protocol/limits";
import type { Call } from "../../protocol/operations";
import { type Refusal, refuse } from "../../protocol/problems";
import type { EventPage, GameUpdate } from "../../protocol/responses";
import type { Fact } from "../facts";
import type { State } from "../state";
import { viewClues } from "./clues";
import { viewEvent } from "./events";
import { type Vantage, viewerAt, viewerOf, viewGame } from "./game";
import { viewRecord } from "./record";

export type Query = Call<
  "getGame" | "listQuestions" | "listLetters" | "listGuesses" | "listEvents" | "getRecord"
>;

/** Reads the facts after a `seq`, up to a number of them. */
export type History = (after: number, limit?: number) => Fact[];

const LISTS = {
  listQuestions: "questions",
  listLetters: "letters",
  listGuesses: "guesses",
} as const;

/** The body that answers a read. */
export function answerQuery(
  state: State,
  history: History,
  query: Query,
  vantage: Vantage,
): object | Refusal {
  switch (query.type) {
    case "getGame":
      return viewGame(state, vantage);
    case "listQuestions":
    case "listLetters":
    case "listGuesses": {
      const clues = viewClues(history(0), viewerOf(state, vantage))[LISTS[query.type]];
      const { sculptureId } = query;
      return { items: clues.filter((clue) => !sculptureId || clue.sculptureId === sculptureId) };
    }
    case "listEvents": {
      const { after = 0, limit = LIMITS.eventsPerPage } = query;
      const events = viewEvents(history(after, limit), vantage);
      const nextAfter = after + events.length;
      return { events, nextAfter, hasMore: nextAfter < state.version } satisfies EventPage;
    }
    case "getRecord":
      if (state.phase !== "finished") return refuse("game_not_finished");
      return viewRecord(state, history(0), vantage.mediaBase);
  }
}

export function viewUpdate(state: State, facts: Fact[], vantage: Vantage): GameUpdate {
  return { events: viewEvents(facts, vantage), game: viewGame(state, vantage) };
}

/** The body that answers a write. What it made comes from its events, so a replay gives it too. */
export function answerCommand(state: State, facts: Fact[], vantage: Vantage): GameUpdate {
  const update = viewUpdate(state, facts, vantage);
  return Object.assign(update, ...update.events.map(madeBy));
}

function madeBy(event: GameEvent): object | null {
  switch (event.type) {
    case "sculpture_added":
    case "sculpture_changed":
      return { sculpture: event.sculpture };
    case "question_asked":
      return { question: event.question };
    case "letter_asked":
      return { letter: event.letter };
    case "guess_made":
      return { guess: event.guess };
    default:
      return null;
  }
}

function viewEvents(facts: Fact[], vantage: Vantage): GameEvent[] {
  const viewer = viewerAt(vantage);
  return facts.map((fact) => viewEvent(fact, viewer));
}

import type { GameEvent } from "../../protocol/events";
import type { SculptureId } from "../../protocol/ids";
import { LIMITS } from "../../protocol/limits";
import type { Call } from "../../protocol/operations/call";
import { type Refusal, refuse, refuseFields } from "../../protocol/problems";
import type { EventPage } from "../../protocol/responses";
import type { Fact } from "../facts";
import type { State } from "../state";
import { type Clue, type ClueKind, viewClue } from "./clues";
import { type Moment, type Reader, viewerAt, viewerOf, viewGame } from "./game";
import { viewEvents } from "./narrated";
import { viewRecordEvents } from "./record";

/** A read whose whole answer is of bounded size. */
export type Query = Call<"getGame" | "listEvents">;

/** One page of a list that may be of any length. */
export type ListQuery = ClueRange | { readonly kind: "recordEvents"; readonly after: number };

export interface ClueRange {
  readonly kind: ClueKind;
  readonly sculptureId?: SculptureId;
  /** The id of the last clue that the reader has. */
  readonly after?: string;
  readonly limit?: number;
}

export interface CluePage {
  readonly items: Clue[];
  readonly hasMore: boolean;
}

/** A game's stored facts, secrets and all. Each call reads one page at most. */
export interface History {
  factsAfter(after: number, limit?: number): Fact[];
  clues(range: ClueRange): CluePage;
}

/** The body that answers a read. */
export function viewQuery(
  state: State,
  history: History,
  query: Query,
  reader: Reader,
  moment: Moment,
): object | Refusal {
  if (query.type === "getGame") return viewGame(state, reader, moment);
  const { after = 0, limit = LIMITS.eventsPerPage } = query;
  const refusal = whyBadCursor(state, after);
  if (refusal) return refusal;
  const events = viewEvents(state, history.factsAfter(after, limit), viewerAt(reader));
  const nextAfter = after + events.length;
  const game = query.include || query.presence ? viewGame(state, reader, moment) : undefined;
  return { events, nextAfter, hasMore: nextAfter < state.version, game } satisfies EventPage;
}

/** A page's items, and the query for the next page if there is one. */
export function viewList(
  state: State,
  history: History,
  query: ListQuery,
  reader: Reader,
): { items: Clue[] | GameEvent[]; next: ListQuery | null } | Refusal {
  if (query.kind === "recordEvents") {
    if (state.phase !== "finished") return refuse("game_not_finished");
    const items = viewRecordEvents(state, history.factsAfter(query.after), reader);
    const after = query.after + items.length;
    return { items, next: after < state.finishedSeq ? { ...query, after } : null };
  }
  const { items, hasMore } = history.clues(query);
  return {
    items: items.map((clue) => viewClue(state, clue, viewerOf(state, reader))),
    next: hasMore ? { ...query, after: items.at(-1)?.id } : null,
  };
}

/** A cursor from the future belongs to another game, and would silently skip events of this one. */
export function whyBadCursor({ version }: State, after: number): Refusal | undefined {
  if (after <= version) return undefined;
  const detail = `The game has only ${version} events. Use a \`seq\` that it gave you.`;
  return refuseFields({ in: "query", pointer: "/after", code: "too_big", detail });
}

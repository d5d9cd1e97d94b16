/** What any fact says about who is still there. */

import type { PlayerId } from "../../protocol/ids";
import type { Fact } from "../facts";
import { type SeatActivity, type State, seatKey } from "../state";

const NO_ACTIVITY = { messages: 0, consents: 0, recoveries: 0, absences: 0, withdrawals: 0 };

const TALK = new Set<Fact["type"]>([
  "message_sent",
  "consent_given",
  "seat_recovered",
  "host_token_replaced",
  "player_away",
  "player_back",
  "deadline_moved",
  "content_withdrawn",
]);

/** Talk doesn't move a game on. It neither keeps one alive nor brings it nearer its limit. */
export function isTalk({ type }: Fact): boolean {
  return TALK.has(type);
}

export function noteActivity(state: State, fact: Fact): State {
  const { at, actorId } = fact;
  if (fact.byClock) return isTalk(fact) ? state : retainIfAtRest(state, fact);
  const lapsedIds = state.lapsedIds.filter((id) => id !== actorId);
  // R32: bots would otherwise keep a deserted game going for ever.
  if (actorId && state.botSeeds[actorId]) return retainIfAtRest({ ...state, lapsedIds }, fact);
  const seen = actorId ? noteActor(state, actorId, fact) : state;
  if (fact.type === "player_back") return { ...seen, lapsedIds };
  if (isTalk(fact)) return seen;
  return { ...seen, retainedFrom: at, timedOutIds: [], lapsedIds };
}

/** A running clock may have outlasted retention, so the game would be deleted as soon as it stops. */
function retainIfAtRest(state: State, { at }: Fact): State {
  return state.waiting?.deadline ? state : { ...state, retainedFrom: at };
}

/** A seat that does anything at all isn't lost, so the consents to recover it lapse (R30). */
function noteActor(state: State, actorId: PlayerId, fact: Fact): State {
  const consents = withoutRecoveryOf(state, actorId);
  const isKnown = state.activity[actorId]?.actedAt === fact.at;
  if (isKnown && consents.length === state.consents.length) return state;
  const isSeated = state.players.some(({ id }) => id === actorId);
  return isSeated ? withActivity({ ...state, consents }, actorId, fact) : state;
}

/** The consents, less those to recover one seat. */
export function withoutRecoveryOf({ consents }: State, playerId: PlayerId): State["consents"] {
  return consents.filter(({ kind, aboutId }) => kind !== "recovery" || aboutId !== playerId);
}

/** Notes that a seat acted, and adds one to a count of its own. */
export function withActivity<S extends State>(
  state: S,
  playerId: PlayerId | null,
  { at }: Pick<Fact, "at">,
  counted?: Exclude<keyof SeatActivity, "actedAt">,
): S {
  const key = seatKey(playerId);
  const own = { ...NO_ACTIVITY, ...state.activity[key], actedAt: at };
  if (counted) own[counted] += 1;
  return { ...state, activity: { ...state.activity, [key]: own } };
}

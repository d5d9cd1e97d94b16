import type { Refusal } from "../../protocol/problems";
import { SUBSCRIPTION_HEADER, type Subscription } from "../../rpc/room";
import type { Moment, Reader } from "../../rules/view/game";
import { whyBadCursor } from "../../rules/view/queries";
import { withLaterWithdrawals } from "../../rules/withdrawn";
import type { StoredGame } from "../storage/stored-game";
import { Update } from "../update";
import type { Absences } from "./absences";
import type { Presence } from "./presence";
import type { Sockets } from "./sockets";

export function subscriptionIn(request: Request): Subscription {
  return JSON.parse(request.headers.get(SUBSCRIPTION_HEADER) ?? "");
}

/** Nothing is awaited between reading the backlog and accepting the socket, so no event is missed. */
export function subscribe(
  game: StoredGame,
  reader: Reader,
  subscription: Subscription,
  { sockets, presence, absences }: { sockets: Sockets; presence: Presence; absences: Absences },
  now: () => Moment,
): WebSocket | Refusal {
  const { state } = game;
  const { caller, after, transport, isActing, isMine } = subscription;
  const { tokenHash, origin, network } = caller;
  const actor =
    isActing && tokenHash ? { gameId: state.id, tokenHash, origin, network } : undefined;
  const listener = { ...reader, transport, isMine, actor, since: Date.now(), sent: 0 };
  const refusal = whyBadCursor(state, after) ?? sockets.makePlace(listener, network);
  if (refusal) return refusal;

  const playerId = reader.seat?.playerId;
  if (playerId) presence.note(state, playerId, true);
  if (playerId && transport !== "poll")
    absences.noteWish(state, playerId, subscription.awaySeconds);
  const moment = now();
  const toldIds = subscription.presence ? moment.connectedIds : undefined;
  const isWaiting = transport === "poll" && after === state.version;
  const backlog = isWaiting ? null : backlogOf(game, after, moment);
  const socket = sockets.accept({ ...listener, toldIds }, backlog, network);
  presence.announceSoon();
  return socket;
}

/** The events after a cursor, or the first part of them, with the game as it then stood. */
function backlogOf(game: StoredGame, after: number, moment: Moment): Update {
  const facts = game.factsAfter(after);
  const state = withLaterWithdrawals(game.stateAt(facts.at(-1)?.seq ?? after), game.state);
  return new Update(state, facts, moment, state.version < game.state.version);
}

/** What a webhook is sent. */

import type { PlayerId } from "../../protocol/ids";
import { LIMITS } from "../../protocol/limits";
import { isRefusal, type Refusal, refuse } from "../../protocol/problems";
import type { Writer } from "../../rpc/room";
import type { Part, PartQuery, Quiet, WebhookSeat } from "../../rpc/webhook-parts";
import type { Fact } from "../../rules/facts";
import { isPresent } from "../../rules/state";
import { concerns } from "../../rules/view/concerns";
import { type Moment, viewerAt } from "../../rules/view/game";
import type { StoredGame } from "../storage/stored-game";
import { readerOf, Update } from "../update";

export function readPart(
  game: StoredGame,
  { caller, after, through = game.state.version, ifConcernedAfter }: PartQuery,
  moment: Moment,
): Part | Quiet | Refusal {
  const { state, seats, log } = game;
  const seat = seats.find(caller.tokenHash);
  if (isRefusal(seat)) return seat;
  // A game that is made again from its idempotency key has the old one's id and token.
  if (Math.max(after, through) > state.version) return refuse("unauthorized");
  const reader = readerOf(state, seat, caller);
  const hasLeft = !isPresent(state, seat);
  if (after === state.version) return { quietThrough: after, hasMore: false };

  if (ifConcernedAfter !== undefined) {
    const unseen = game.factsAfter(ifConcernedAfter);
    const quietThrough = unseen.at(-1)?.seq ?? ifConcernedAfter;
    if (!unseen.some((fact) => concerns(viewerAt(reader), fact)))
      return { quietThrough, hasMore: quietThrough < state.version };
  }

  const facts: Fact[] = [];
  const full = log.bytesRead + LIMITS.webhookPartBytes;
  let [end, isLast] = [after, false];
  for (const commit of log.after(after)) {
    facts.push(...commit.facts.filter(({ seq }) => seq > after));
    end = commit.version;
    isLast = hasLeft && commit.facts.some((fact) => isLeaving(fact, seat.playerId));
    if (isLast || end >= through || log.bytesRead >= full) break;
  }
  const hasMore = !isLast && end < state.version;
  const update = new Update(game.stateAt(end), facts, moment, hasMore).messageFor(reader);
  return { playerId: seat.playerId, update, through: end, hasMore, isLast };
}

function isLeaving(fact: Fact, playerId: PlayerId | null): boolean {
  return fact.type === "player_left" && fact.playerId === playerId;
}

/** Authenticates a call about a token's webhook. */
export function authorizeWebhook(
  game: StoredGame,
  { tokenHash, receipt }: Writer,
): WebhookSeat | Refusal {
  if (tokenHash === null) return refuse("unauthorized");
  const seat = game.seats.authenticate(tokenHash, game.state);
  if (isRefusal(seat)) return seat;
  // The webhook's own keys are kept with it, so one that the room knows was used for something else.
  if (game.findReplay(receipt)) return refuse("idempotency_key_reused");
  return { tokenHash, version: game.state.version };
}

import { isRefusal, type Refusal } from "../../protocol/problems";
import type { Recovered, Replacement, Writer } from "../../rpc/room";
import { decide } from "../../rules/decide";
import type { Fact } from "../../rules/facts";
import { CONSENTS_TO_RECOVER } from "../../rules/recovery";
import type { Seat } from "../../rules/state";
import { decisionContext } from "../context";
import type { Change, StoredGame } from "../storage/stored-game";
import type { Presence } from "../streams/presence";

interface RecoveryStep extends Pick<Recovered, "nonce" | "consentsNeeded"> {
  /** The caller's. */
  readonly seat: Seat;
  readonly facts: Fact[];
  /** What to commit. A replay has nothing. */
  readonly change?: Change;
}

/** What a call of `recoverSeat` comes to. It differs from other writes in what a replay may give. */
export function decideRecovery(
  game: StoredGame,
  { tokenHash: callerHash, receipt }: Writer,
  { playerId, tokenHash, nonce }: Replacement,
  presence: Presence,
): RecoveryStep | Refusal {
  const found = game.seats.find(callerHash);
  const earlierNonce = game.seats.nonceOf(playerId, receipt?.key);
  // A seat that replaced its own token may have lost the response, and must be able to ask again.
  const isOwnRepeat =
    isRefusal(found) && earlierNonce !== null && game.seats.wasGiven(callerHash, playerId);
  const seat = isOwnRepeat ? { playerId } : found;
  if (isRefusal(seat)) return seat;

  const replayed = game.findReplay(receipt);
  if (isRefusal(replayed)) return replayed;
  if (replayed)
    return { seat, facts: replayed, nonce: earlierNonce, consentsNeeded: neededAfter(replayed) };

  const command = {
    type: "recoverSeat",
    playerId,
    streamedAt: presence.streamedAt(playerId),
  } as const;
  const outcome = decide(game.state, seat, command, decisionContext());
  if (isRefusal(outcome)) return outcome;
  const { facts } = outcome;
  const consentsNeeded = neededAfter(facts);
  if (consentsNeeded > 0)
    return { seat, facts, change: { ...outcome, receipt }, nonce: null, consentsNeeded };
  const grant = { tokenHash, seat: { playerId }, recovery: { receiptKey: receipt?.key, nonce } };
  return { seat, facts, change: { ...outcome, receipt, grant }, nonce, consentsNeeded };
}

function neededAfter(facts: Fact[]): number {
  return facts.some(({ type }) => type === "seat_recovered") ? 0 : CONSENTS_TO_RECOVER - 1;
}

import { isRefusal, type Refusal } from "../../protocol/problems";
import type { GameUpdate } from "../../protocol/responses";
import type { Command, Execute, Recovered, Replacement, Writer } from "../../rpc/room";
import { CONSENTS_TO_RECOVER, recoveredSeatIn } from "../../rules/recovery";
import type { StoredGame } from "../storage/stored-game";
import type { Presence } from "../streams/presence";

/** A recovery is a write like any other, whose answer also tells the Worker how to derive the new token. */
export function recover(
  game: StoredGame,
  writer: Writer,
  { playerId, ...replacement }: Replacement,
  presence: Presence,
  execute: Execute,
): Recovered | Refusal {
  const command: Command = playerId
    ? { type: "recoverSeat", playerId, streamedAt: presence.streamedAt(playerId) }
    : { type: "replaceToken" };
  const reply = execute({ ...writer, replacement }, command);
  if (isRefusal(reply)) return reply;

  const { body, isReplay } = reply;
  const update: GameUpdate = JSON.parse(body);
  const seat = recoveredSeatIn(update.events);
  if (!seat) return { update, isReplay, nonce: null, consentsNeeded: CONSENTS_TO_RECOVER - 1 };
  const nonce = isReplay ? game.seats.nonceOf(seat.playerId, writer.receipt) : replacement.nonce;
  return { update, isReplay, nonce, consentsNeeded: 0 };
}

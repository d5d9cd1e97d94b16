/** The first step of a write that ends in another object. The room checks the seat, and commits nothing. */

import type { PlayerId } from "../../protocol/ids";
import { isRefusal, type Refusal, refuse } from "../../protocol/problems";
import type { Accusation, Caller, NextSeat, Writer } from "../../rpc/room";
import { planRematch } from "../../rules/rematch";
import { isPresent } from "../../rules/state";
import type { StoredGame } from "../storage/stored-game";

export function planRematchFor(game: StoredGame, writer: Writer): NextSeat | Refusal {
  const { state, seats, label } = game;
  const known = game.recognize(writer);
  if (isRefusal(known)) return known;
  const plan = isPresent(state, known.seat)
    ? planRematch(state, known.seat)
    : refuse("seat_removed");
  if (isRefusal(plan)) return plan;
  const app = seats.appOf(known.seat);
  return { ...plan, label, appUser: app && { appId: app.appId, user: app.user } };
}

export function accuse(
  { state, seats }: StoredGame,
  caller: Caller,
  playerId: PlayerId,
): Accusation | Refusal {
  const seat = seats.authenticate(caller.tokenHash, state);
  if (isRefusal(seat)) return seat;
  const accused = [...state.players, ...state.formerPlayers].find(({ id }) => id === playerId);
  if (!accused || accused.isBot || playerId === seat.playerId)
    return refuse("player_not_found", "Name another person who has been in this game.");
  return { reporterId: seat.playerId, name: accused.name, createdAt: state.createdAt };
}

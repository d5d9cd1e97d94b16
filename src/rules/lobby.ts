import type { GameId } from "../protocol/ids";
import type { Call } from "../protocol/operations/call";
import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import type { SettingsPatch } from "../protocol/settings";
import { type Action, offerLobbyEdit } from "./action";
import { commitTo, seedOf } from "./dice";
import { heldSeats } from "./held-seats";
import { whyWrongCode } from "./join-code";
import { makeHost, takeSeat } from "./seating";
import { settingsWith } from "./settings";
import type { Seat } from "./state";
import type { Table } from "./table";

/** What a room brings to a game that has yet to be opened. */
export interface Unopened {
  readonly gameId: GameId;
  readonly secretSeed: string;
}

interface Opening {
  readonly settings?: SettingsPatch;
  readonly isRematch?: boolean;
  readonly isMatched?: boolean;
}

export function openLobby(
  table: Table,
  { gameId, secretSeed }: Unopened,
  { settings: patch, isRematch = false, isMatched = false }: Opening,
): void {
  const settings = settingsWith(patch);
  const commitment = commitTo(seedOf({ settings, secretSeed }));
  const kind = { isRematch, isMatched };
  table.record({ type: "game_created", gameId, settings, commitment, secretSeed, ...kind });
}

export function createGame(table: Table, game: Unopened, call: Call<"createGame">): Seat | Refusal {
  openLobby(table, game, call);
  if (call.name === undefined) return { playerId: null };
  const seat = takeSeat(table, { name: call.name, color: call.color });
  if (!isRefusal(seat)) makeHost(table, seat);
  return seat;
}

export function joinGame(
  table: Table,
  { name, color, joinCode }: Call<"joinGame">,
): Seat | Refusal {
  const wrongCode = table.state.phase === "lobby" && whyWrongCode(table.state, joinCode);
  return wrongCode || takeSeat(table, { name, color });
}

export const updateSettings: Action<Call<"updateSettings">> = {
  phase: "lobby",
  offer: offerLobbyEdit,
  take(table, { type: _type, ...patch }) {
    const { players, secretSeed, settings: before } = table.state;
    const settings = settingsWith(patch, before);
    const seated = players.length + heldSeats(table.state).length;
    if (settings.maxPlayers < seated) return refuse("too_many_players");
    const commitment = commitTo(seedOf({ settings, secretSeed }));
    table.record({ type: "settings_changed", settings, commitment });
    // R28: a countdown of another length begins afresh.
    table.isDecided = settings.startSeconds !== before.startSeconds;
  },
};

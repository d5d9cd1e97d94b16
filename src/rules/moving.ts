import type { PlayerId } from "../protocol/ids";
import type { Call } from "../protocol/operations/call";
import type { Board } from "../protocol/pieces";
import { refuse } from "../protocol/problems";
import { type Action, decision } from "./action";
import { score } from "./scoring";
import { byId, presentPlayers } from "./state";
import type { Table } from "./table";
import { endTurn } from "./turns";

/** R7 */
const MOST_GEMS = 13;

export const rollDie: Action<Call<"rollDie">> = decision(["move"], {
  offer: () => ({}),
  take: (table, _command, playerId) => rollAndMove(table, playerId),
});

export const spendGems: Action<Call<"spendGems">> = decision(["move"], {
  offer(play, playerId) {
    const { gems, tile } = byId(play.players, playerId);
    if (gems === 0) return refuse("not_enough_gems", "You have no gem. Roll the die.");
    const moves = play.board.tiles
      .slice(0, gems)
      .map((_, index) => ({ tile: tileAfter(play.board, tile, index + 1), gems: index + 1 }));
    return { max: gems, moves };
  },
  take(table, { gems }, playerId, { max = 0 }) {
    if (gems > max) return refuse("not_enough_gems", `Spend at most ${max}, or roll the die.`);
    table.record({ type: "gems_spent", playerId, gems, gemsLeft: max - gems });
    move(table, playerId, gems);
  },
});

export function rollAndMove(table: Table, playerId: PlayerId): void {
  const value = table.roll();
  table.record({ type: "die_rolled", playerId, value });
  move(table, playerId, value);
}

/** R5: only the tile that the pawn lands on acts. The dwarf and the question wait for a choice. */
function move(table: Table, playerId: PlayerId, steps: number): void {
  const { players, board } = table.play;
  const player = byId(players, playerId);
  const tile = tileAfter(board, player.tile, steps);
  const tileKind = board.tiles[tile - 1];
  if (!tileKind) throw new Error(`The board has no tile ${tile}`);
  table.record({ type: "pawn_moved", playerId, steps, tile, tileKind });

  if (tileKind === "gem") {
    const gemsLeft = player.gems + 1;
    if (gemsLeft <= MOST_GEMS) table.record({ type: "gem_gained", playerId, gemsLeft });
    endTurn(table);
  } else if (tileKind === "dragon") {
    for (const { id } of presentPlayers(table.state)) {
      if (id !== playerId) score(table, id, "dragon", 1);
    }
    endTurn(table);
  }
}

function tileAfter({ tiles }: Board, from: number, steps: number): number {
  return ((from - 1 + steps) % tiles.length) + 1;
}

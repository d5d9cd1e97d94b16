import type { GameEvent } from "../generated/schema.js";
import { nextRoll, rollOff } from "./dice.js";
import { reasonToEnd } from "./ending.js";
import { compare, fail, shown } from "./fault.js";
import { award, solve } from "./scores.js";
import { during } from "./seating.js";
import { type Player, playerAt, present, type Table, TILES } from "./table.js";

/** Replays an event of a turn or of lightning, and notes the events that must follow from it. */
export function replayPlay(table: Table, event: GameEvent): void {
  switch (event.type) {
    case "turn_started":
      checkInPlay(table, event);
      table.turnId = nextToMove(table);
      table.mayMove = true;
      compare("turn_started.playerId", table.turnId, event.playerId);
      break;
    case "die_rolled": {
      const player = mover(table, event);
      const value = nextRoll(table);
      compare(`die_rolled.value (roll ${table.rolls})`, value, event.value);
      move(table, player, value);
      break;
    }
    case "gems_spent": {
      const player = mover(table, event);
      player.gems -= paid("gems_spent.gems", event.gems, player.gems);
      compare("gems_spent.gemsLeft", player.gems, event.gemsLeft);
      move(table, player, event.gems);
      break;
    }
    case "guess_made":
      checkInPlay(table, event);
      playerAt(table, event.guess.playerId);
      table.pendingGuess = event.guess.outcome === "pending" ? event.guess : null;
      if (event.guess.outcome === "right") solve(table, event.guess);
      break;
    case "guess_judged": {
      if (!table.pendingGuess) fail(event.type, "a pending guess", "none");
      const { id, playerId, sculptureId } = table.pendingGuess;
      compare("guess_judged.guess", { id, playerId, sculptureId }, event.guess);
      table.pendingGuess = null;
      if (event.guess.outcome === "right") solve(table, event.guess);
      break;
    }
    case "lightning_thrown": {
      checkInPlay(table, event);
      const player = playerAt(table, event.playerId);
      player.lightningLeft -= paid("lightning_thrown.count", event.count, player.lightningLeft);
      compare("lightning_thrown.lightningLeft", player.lightningLeft, event.lightningLeft);
      (table.declinedIds.has(player.id) ? table.deferredIds : table.throwerIds).add(player.id);
      break;
    }
    case "lightning_declined":
      checkInPlay(table, event);
      table.declinedIds.add(playerAt(table, event.playerId).id);
      break;
    case "lightning_returned": {
      const player = playerAt(table, event.playerId);
      player.lightningLeft += paid(`${event.type}.count`, event.count, 3 - player.lightningLeft);
      compare("lightning_returned.lightningLeft", player.lightningLeft, event.lightningLeft);
      break;
    }
    case "lightning_window_closed": {
      const { rolls, order } = rollOff(table);
      if (order.length > 0) table.due.push({ type: "lightning_ordered", rolls, order });
      table.throwerIds = table.deferredIds;
      table.deferredIds = new Set();
      table.declinedIds.clear();
    }
  }
}

function checkInPlay(table: Table, event: GameEvent): void {
  during(table, "playing", event);
  const reason = reasonToEnd(table);
  if (reason || table.ending) fail("type", `game_finished (${reason ?? "penalties"})`, event.type);
}

/** R4 */
function nextToMove(table: Table): string | null {
  if (table.turnId === null) return table.readyIds[0] ?? null;
  const next = table.players.findIndex(({ id }) => id === table.turnId) + 1;
  const clockwise = [...table.players.slice(next), ...table.players.slice(0, next)];
  return clockwise.find(({ hasLeft }) => !hasLeft)?.id ?? null;
}

function mover(table: Table, event: GameEvent & { playerId: string }): Player {
  checkInPlay(table, event);
  compare(`${event.type}.playerId`, table.turnId, event.playerId);
  if (!table.mayMove) fail(event.type, "one move in a turn", "a second");
  table.mayMove = false;
  return playerAt(table, event.playerId);
}

function paid(what: string, count: number, most: number): number {
  return count >= 1 && count <= most ? count : fail(what, `1 to ${most}`, shown(count));
}

/** R5 to R8 */
function move(table: Table, player: Player, steps: number): void {
  const playerId = player.id;
  player.tile = ((player.tile + steps - 1) % TILES.length) + 1;
  const tileKind = TILES[player.tile - 1];
  table.due.push({ type: "pawn_moved", playerId, steps, tile: player.tile, tileKind });
  if (tileKind === "gem" && player.gems < 13) {
    table.due.push({ type: "gem_gained", playerId, gemsLeft: ++player.gems });
  }
  if (tileKind !== "dragon") return;
  for (const other of present(table)) if (other !== player) award(table, other.id, "dragon", 1);
}

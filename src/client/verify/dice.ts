import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { LightningRoll } from "../generated/schema.js";
import { RecordError } from "./fault.js";
import { present, type Table } from "./table.js";

export function commitmentOf(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

export function nextRoll(table: Table): number {
  table.rolls++;
  for (const byte of sha256(utf8ToBytes(`${table.seed}:${table.rolls}`))) {
    if (byte < 252) return (byte % 6) + 1;
  }
  throw new RecordError(`Roll ${table.rolls} has no byte below 252.`);
}

/** R16: the first group that is still tied rolls, until each thrower stands alone. */
export function rollOff(table: Table): { rolls: LightningRoll[]; order: string[] } {
  const throwerIds = present(table)
    .map(({ id }) => id)
    .filter((id) => table.throwerIds.has(id));
  const groups = [{ ids: throwerIds, round: 1 }];
  const rolls: LightningRoll[] = [];
  const order: string[] = [];
  for (let group = groups.shift(); group; group = groups.shift()) {
    const { ids, round } = group;
    if (ids.length < 2) {
      order.push(...ids);
      continue;
    }
    const rolled = ids.map((playerId) => ({ playerId, value: nextRoll(table), round }));
    rolls.push(...rolled);
    for (let face = 1; face <= 6; face++) {
      const tied = rolled.filter(({ value }) => value === face).map(({ playerId }) => playerId);
      groups.unshift({ ids: tied, round: round + 1 });
    }
  }
  return { rolls, order };
}

import { env, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { vi } from "vitest";

/** Runs on the game's storage. It is no request, so it doesn't make the room look at its clock. */
export function inStorage({ gameId }, read) {
  return runInDurableObject(env.GAMES.getByName(gameId), (_room, { storage }) => read(storage));
}

export const alarmOf = (table) => inStorage(table, (storage) => storage.getAlarm());
export const runRoomAlarm = ({ gameId }) => runDurableObjectAlarm(env.GAMES.getByName(gameId));
export const run = (table, query) => inStorage(table, ({ sql }) => void sql.exec(query));

/** Rooms share the test's isolate, and so its `Date`. Alarms keep to the real time. */
export const later = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);

/** Every row that a game has stored, by table. Key-value entries, if it has any, are under `kv`. */
export function storedRows(table) {
  return inStorage(table, ({ sql, kv }) => {
    const query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*'";
    const names = sql.exec(query).toArray();
    const tables = names.map(({ name }) => [name, sql.exec(`SELECT * FROM ${name}`).toArray()]);
    // The runtime's own table for these can't be read with SQL.
    const entries = [...kv.list()]
      // A game that can't be read counts its tries, which changes nothing of the game.
      .filter(([key]) => key !== "loadFailures" || tables.length === 0);
    if (entries.length > 0) tables.push(["kv", Object.fromEntries(entries)]);
    return Object.fromEntries(tables);
  });
}

/**
 * Ends the room's life without warning, as a deployment does. Only its storage is left.
 * The runtime logs this as an uncaught exception, which is harmless.
 */
export async function restart({ gameId }) {
  const reason = "restarted by a test";
  const stub = env.GAMES.getByName(gameId);
  await runInDurableObject(stub, (_room, state) => state.abort(reason)).catch((error) => {
    if (!error.message.includes(reason)) throw error;
  });
}

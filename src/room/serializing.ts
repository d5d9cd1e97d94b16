/** An update's JSON. Most of a view is the same for every seat, or from one move to the next. */

import type { GameUpdate } from "../protocol/responses";

/** Views are never changed, so a part that is the same object has the same JSON. */
const written = new WeakMap<object, string>();

/** What `JSON.stringify` gives, but for the order of fields. */
export function serialize({ events, game, hasMore }: GameUpdate): string {
  const { settings, board, players, sculptures } = game;
  const rest = JSON.stringify({ ...game, ...LASTING }).slice(0, -1);
  const lasting = `"settings":${once(settings)},"board":${once(board)},"players":${once(players)},"sculptures":${once(sculptures)}`;
  const more = hasMore ? ',"hasMore":true' : "";
  return `{"events":${JSON.stringify(events)},"game":${rest},${lasting}}${more}}`;
}

const LASTING = {
  settings: undefined,
  board: undefined,
  players: undefined,
  sculptures: undefined,
};

function once(part: object): string {
  let json = written.get(part);
  if (json === undefined) {
    json = JSON.stringify(part);
    written.set(part, json);
  }
  return json;
}

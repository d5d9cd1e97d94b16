import type { GameEvent, GameRecord } from "../generated/schema.js";
import { fail, isObject, RecordError, shown } from "./fault.js";

const KINDS = {
  text: (value: unknown) => typeof value === "string",
  "text or null": (value: unknown) => value === null || typeof value === "string",
  "a whole number": Number.isSafeInteger,
  "true or false": (value: unknown) => typeof value === "boolean",
  "a list": Array.isArray,
  "null or a list of whole numbers": (value: unknown) =>
    value === null || (Array.isArray(value) && value.every(Number.isSafeInteger)),
};

type Shape = keyof typeof KINDS | [Shape] | { [field: string]: Shape };

const settings: Shape = {
  goal: "a whole number",
  sculptorPoints: "null or a list of whole numbers",
  unsolvedPenalty: "true or false",
  diceSeed: "text or null",
};
const guess: Shape = { id: "text", playerId: "text", sculptureId: "text", outcome: "text" };

// These are the fields that the replay computes with. The others it only compares.
const RECORD: Shape = {
  id: "text",
  settings,
  board: {},
  players: "a list",
  sculptures: [{ id: "text" }],
  dice: { commitment: "text", seed: "text" },
  result: { reason: "text" },
  events: "a list",
};
const EVENTS = new Map<string, Shape>([
  ["game_created", { settings, commitment: "text" }],
  ["settings_changed", { settings, commitment: "text" }],
  ["player_joined", { player: { id: "text", name: "text", color: "text" } }],
  ["sculpting_finished", { sculptures: [{ id: "text" }] }],
  ["gems_spent", { gems: "a whole number" }],
  ["lightning_thrown", { count: "a whole number" }],
  ["lightning_returned", { count: "a whole number" }],
  ["guess_made", { guess }],
  ["guess_judged", { guess }],
  ["game_finished", { result: { reason: "text" } }],
]);

export function readRecord(input: unknown): GameRecord {
  if (!isObject(input)) fail("This is not a game's record", "an object", shown(input));
  if (typeof input.code === "string" && typeof input.detail === "string") {
    throw new RecordError(`This is a server's refusal, not a record: ${input.detail}`);
  }
  const game = isObject(input.game) ? input.game : input;
  if (typeof game.phase === "string" && !("events" in game)) {
    throw new RecordError(
      game.phase === "finished"
        ? "This is a Game, not its record. Add /record to the game's URL."
        : "This game has not finished, so it has no record yet.",
    );
  }
  checkShape("This is not a game's record: record", RECORD, input);
  return input as unknown as GameRecord;
}

export function readEvent(input: unknown): GameEvent {
  checkShape("event", { type: "text" }, input);
  const event = input as GameEvent;
  checkShape(event.type, EVENTS.get(event.type) ?? {}, event);
  return event;
}

function checkShape(what: string, shape: Shape, value: unknown): void {
  if (typeof shape === "string") {
    if (!KINDS[shape](value)) fail(what, shape, shown(value));
  } else if (Array.isArray(shape)) {
    if (!Array.isArray(value)) fail(what, "a list", shown(value));
    for (const [index, item] of value.entries()) checkShape(`${what}[${index}]`, shape[0], item);
  } else {
    if (!isObject(value)) fail(what, "an object", shown(value));
    for (const [key, part] of Object.entries(shape)) checkShape(`${what}.${key}`, part, value[key]);
  }
}

import type { Guess, Settings, Player as Shown } from "../generated/schema.js";

/** Being away changes no roll and no score, and an older record doesn't have it. */
export type Player = Omit<Shown, "isAway">;

import { fail, shown } from "./fault.js";

export interface Riddle {
  id: string;
  sculptorId: string;
  solvedBy: string[];
}

/** An event that the rules call for, with the fields that they fix. */
export interface Due {
  type: string;
  playerId?: string;
  [field: string]: unknown;
}

/** The game as the rules say it stands, after the events so far. */
export interface Table {
  readonly seed: string;
  settings: Settings;
  /** The last one published. */
  commitment: string;
  phase: "lobby" | "sculpting" | "playing" | "finished";
  players: Player[];
  sculptures: Riddle[];
  readyIds: string[];
  turnId: string | null;
  mayMove: boolean;
  pendingGuess: Guess | null;
  throwerIds: Set<string>;
  /** Who has declined the open window, and who of them has thrown since, for the next. */
  declinedIds: Set<string>;
  deferredIds: Set<string>;
  rolls: number;
  scores: number;
  due: Due[];
  /** Why play stopped. It is fixed before the penalties, which may take a leader off the goal. */
  ending: { reason: string | undefined; penalties: [Player, number][] } | null;
}

/** R6 */
export const TILES = ["question", "gem", "dragon", "dwarf", "gem", "dragon"];

/** R20 */
export const FLOOR = -5;

/** R19 */
const OF_13 = [-2, -2, -1, -1, 1, 1, 2, 1, 1, -1, -1, -2, -2];
const OF_17 = [-2, -2, -1, -1, -1, 1, 1, 2, 2, 2, 1, 1, -1, -1, -1, -2, -2];

export function emptyTable(seed: string, settings: Settings): Table {
  return {
    seed,
    settings,
    commitment: "",
    phase: "lobby",
    players: [],
    sculptures: [],
    readyIds: [],
    turnId: null,
    mayMove: false,
    pendingGuess: null,
    throwerIds: new Set(),
    declinedIds: new Set(),
    deferredIds: new Set(),
    rolls: 0,
    scores: 0,
    due: [],
    ending: null,
  };
}

export function arrowRow({ settings, players }: Table): number[] {
  return settings.sculptorPoints ?? (players.length < 5 ? OF_13 : OF_17);
}

export function boardOf(table: Table): object {
  return { tiles: TILES, goal: table.settings.goal, floor: FLOOR, sculptorPoints: arrowRow(table) };
}

export function arrowsPlaced(table: Table): number {
  return table.sculptures.flatMap(({ solvedBy }) => solvedBy).length;
}

export function present(table: Table): Player[] {
  return table.players.filter(({ hasLeft }) => !hasLeft);
}

export function playerAt(table: Table, playerId: unknown): Player {
  const player = present(table).find(({ id }) => id === playerId);
  return player ?? fail("playerId", "a player at the table", shown(playerId));
}

/** R12 */
export function targetsOf(table: Table, playerId: string): Riddle[] {
  return table.sculptures.filter(
    ({ sculptorId, solvedBy }) =>
      sculptorId !== playerId && solvedBy.length < 2 && !solvedBy.includes(playerId),
  );
}

import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../src/bots/random.js";
import type { Game, SeatUpdate, SettingsPatch } from "../src/client/index.js";
import { ActingSocket } from "./acting-socket.js";
import { Connection } from "./connection.js";
import { type Attendance, heardBy, type Listener } from "./listener.js";
import { choose, NAMES, type Step, step, WORDS } from "./moves.js";

/** A game that can be played again without reading a reply, since its settings fix the dice. */
export interface Script {
  readonly settings: SettingsPatch;
  readonly steps: Step[];
}

/** A game under way on some server. */
export interface Table {
  act(step: Step): Promise<void>;
  close(): void;
}

export interface OurTable extends Table {
  readonly gameId: string;
  readonly path: string;
  readonly tokens: string[];
  readonly listeners: Listener[];
}

const DRAFTING = [
  step("startGame", 0),
  ...WORDS.map((word, index) =>
    step("addSculpture", index % NAMES.length, { word, description: "A lump with a handle." }),
  ),
];
const FINISHING = NAMES.map((_, seat) => step("finishSculpting", seat));

/** The actions before the first move. */
export const OPENING_ACTIONS: number = NAMES.length + DRAFTING.length + FINISHING.length;

/** How a table acts and listens. With sockets, an action lasts until all four have heard of it. */
export type Transport = "rest" | "rest with sockets" | "sockets";

export interface Seating {
  /** A `PUT` that the host makes in the lobby. Its event shifts the ids in a script. */
  readonly put?: Pick<Step, "path" | "body">;
  readonly transport?: Transport;
  readonly attendance?: Attendance;
  /** With this, the players are an app's users, and each request carries its key. */
  readonly appKey?: string;
  /** Runs when the drafts have been made, and nobody has finished. */
  readonly prepare?: (table: OurTable) => Promise<unknown>;
}

/** Seats four players and has them sculpt. */
export async function openTable(
  url: string,
  settings: SettingsPatch,
  { transport = "rest", attendance, appKey, prepare, put }: Seating = {},
): Promise<OurTable> {
  const connection = new Connection(url);
  const tokens: string[] = [];
  const keys = appKey ? NAMES.map((name) => `${appKey}.${name}`) : undefined;
  let [gameId, path] = ["", ""];
  for (const [seat, name] of NAMES.entries()) {
    const [target, body] = path ? [`${path}/players`, { name }] : ["/v1/games", { name, settings }];
    const reply = await connection.send("POST", target, keys?.[seat], JSON.stringify(body));
    const { token, game }: SeatUpdate = JSON.parse(reply.toString());
    tokens.push(token);
    [gameId, path] = [game.id, `/v1/games/${game.id}`];
  }
  if (put) await connection.send("PUT", path + put.path, tokens[0], put.body);
  const sockets =
    transport === "rest"
      ? []
      : tokens.map((each) => new ActingSocket(`${url}${path}/socket`, each, attendance));
  const listeners = sockets.map(({ listener }) => listener);
  await Promise.all(listeners.map((listener) => listener.reach(1)));
  const send = (next: Step): Promise<unknown> | undefined =>
    transport === "sockets"
      ? sockets[next.seat]?.send(next)
      : connection.send("POST", path + next.path, (keys ?? tokens)[next.seat], next.body);
  const act = (next: Step): Promise<void> => heardBy(listeners, () => send(next));
  const close = (): void => {
    connection.close();
    for (const { socket } of listeners) socket.close();
  };
  const table = { gameId, path, tokens, listeners, act, close };
  for (const next of DRAFTING) await act(next);
  await prepare?.(table);
  for (const next of FINISHING) await act(next);
  return table;
}

export interface Style extends Seating {
  readonly settings?: SettingsPatch;
  readonly skill?: number;
  readonly mostSteps?: number;
  readonly thinkMs?: number;
}

/** Plays a game by what its sockets tell, to the end or to `mostSteps`, and notes the moves. */
export async function playGame(url: string, seed: number, style: Style = {}): Promise<Script> {
  const { skill = 0.5, mostSteps = Number.POSITIVE_INFINITY, thinkMs = 0 } = style;
  const settings = { diceSeed: `bench ${seed}`, lightningWindowMs: 0, ...style.settings };
  const { listeners, act, close } = await openTable(url, settings, {
    transport: "rest with sockets",
    ...style,
  });
  const random = seededRandom(seed);
  const steps: Step[] = [];
  let heard = listeners[0]?.count ?? 0;
  for (; steps.length < mostSteps; heard++) {
    await Promise.all(listeners.map((listener) => listener.reach(heard)));
    // A window may close before every socket has told of its opening.
    if (listeners.some(({ count }) => count > heard)) continue;
    const views = listeners.map(({ last }): Game => JSON.parse(last.toString()).game);
    if (views[0]?.players.some(({ isAway }) => isAway)) throw new Error("A player went away.");
    if (views[0]?.phase === "finished") break;
    if (views[0]?.waiting?.kind === "lightning_window") continue;
    const next = choose(views, random, skill);
    if (!next) throw new Error(`No move for ${JSON.stringify(views[0]?.waiting)}`);
    if (thinkMs > 0) await sleep(thinkMs);
    await act(next);
    steps.push(next);
  }
  close();
  return { settings, steps };
}

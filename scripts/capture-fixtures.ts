/** Stores one game at each stage, for test/api/stored-games.test.ts to open in later releases. */

import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { startServer } from "../src/cli/server.js";
import { drawPicture } from "../src/client/bots/pictures/index.js";
import type { Connection } from "../src/client/connection.js";
import type { EventPage, Game, OperationId, SeatUpdate } from "../src/client/index.js";
import { locate, randomKey, request } from "../src/client/request.js";

/** The tests' origin, so that media URLs compare equal. */
const ORIGIN = "https://barbarossa.test";
const STAGES = ["lobby", "sculpting", "playing", "mid-lightning", "finished"] as const;

/** The built Worker, with a way to read a room's database. */
const DUMPING_WORKER = `
  import worker, { GameRoom as Room } from "./index.js";
  export * from "./index.js";
  const plain = (cell) =>
    cell instanceof ArrayBuffer ? { base64: btoa(String.fromCharCode(...new Uint8Array(cell))) } : cell;
  export class GameRoom extends Room {
    dump() {
      const { sql } = this.ctx.storage;
      const own = sql.exec("SELECT * FROM sqlite_master WHERE sql NOT NULL AND name NOT GLOB '_*'").toArray();
      const rowsOf = (name) => [...sql.exec("SELECT * FROM " + name).raw()].map((row) => row.map(plain));
      const tables = own.filter(({ type }) => type === "table").map(({ name }) => [name, rowsOf(name)]);
      const { format } = sql.exec("SELECT format FROM game").one();
      return { format, schema: own.map((each) => each.sql), rows: Object.fromEntries(tables) };
    }
  }
  export default {
    async fetch(request, env, ctx) {
      const gameId = new URL(request.url).searchParams.get("dump");
      return gameId ? Response.json(await env.GAMES.getByName(gameId).dump()) : worker.fetch(request, env, ctx);
    },
  };`;

const running = await startServer({ main: DUMPING_WORKER });
const server: Connection = {
  baseUrl: running.url,
  retryForMs: 0,
  fetch(url, init) {
    const headers = new Headers(init.headers);
    headers.set("MF-Original-URL", ORIGIN);
    return fetch(url, { ...init, headers });
  },
};

type Seat = { gameId: string; token: string; playerId: string | null };
type Input = { file?: Uint8Array } & Record<string, unknown>;

/** One game, and all that its players sent and were told. */
class Sitting {
  gameId = "";
  readonly seats: Seat[] = [];
  readonly words: Record<string, string> = {};
  readonly writes: object[] = [];

  async write(seat: Seat | null, operationId: OperationId, input: Input = {}): Promise<SeatUpdate> {
    const [key, token] = [randomKey(), seat?.token];
    const fields = operationId === "createGame" ? input : { ...input, gameId: this.gameId };
    const call = { idempotencyKey: key };
    const update = await request<SeatUpdate>({ ...server, token }, operationId, fields, call);
    const { file, ...params } = fields;
    const [, body] = locate(server, operationId, params);
    const { game, ...answer } = update;
    const sent = file ? { file: Buffer.from(file).toString("base64") } : { body };
    const path = Object.entries(params).filter(([name]) => !(name in body));
    this.writes.push({ operationId, ...Object.fromEntries(path), token, key, ...sent, answer });
    this.gameId = game.id;
    return update;
  }

  read<Result>(operationId: OperationId, token?: string, input: Input = {}): Promise<Result> {
    return request({ ...server, token }, operationId, { ...input, gameId: this.gameId });
  }

  async shownTo(token?: string): Promise<object> {
    const page = await this.read<EventPage>("listEvents", token);
    if (page.hasMore) throw new Error("The game has outgrown one page of events");
    return { token, game: await this.read("getGame", token), events: page.events };
  }
}

/** Plays one game, and pauses at each of `STAGES`. */
async function* play(sitting: Sitting): AsyncGenerator<void> {
  const write = sitting.write.bind(sitting);
  const sit = async (id: OperationId, input: Input): Promise<Seat> => {
    const { game, token, playerId } = await write(null, id, input);
    sitting.seats.push({ gameId: game.id, token, playerId });
    return { gameId: game.id, token, playerId };
  };
  const settings = { diceSeed: "barbarossa", lightningWindowMs: 0 };
  const ada = await sit("createGame", { name: "Ada", settings });
  const bo = await sit("joinGame", { name: "Bo" });
  const cy = await sit("joinGame", { name: "小琪" });
  await write(ada, "updateSettings", { unsolvedPenalty: true });
  await write(bo, "sendMessage", { text: "Shall we have a fourth?" });
  await write(ada, "addBots");
  await write(ada, "setJoinCode");
  const words = "Bär Fuß Haus Hund Käse Löwe Maus Möhre Ohr Schuh Tür Uhr".split(" ");
  await write(ada, "setDeck", { items: words.map((word) => ({ word })) });
  await write(ada, "removePlayer", { playerId: "p4" });
  yield;

  const sculpt = async (seat: Seat, ...words: string[]): Promise<void> => {
    for (const word of words) {
      const { game } = await write(seat, "addSculpture", { word, description: "A lump of clay" });
      sitting.words[game.sculptures.find((each) => each.word === word)?.id ?? ""] = word;
    }
  };
  await write(ada, "startGame");
  await sculpt(ada, "apple", "bridge", "castle");
  await write(ada, "uploadImage", {
    sculptureId: "s1",
    file: drawPicture("ball-with-stub", "red"),
  });
  await write(ada, "finishSculpting");
  await sculpt(bo, "anchor");
  yield;

  await sculpt(bo, "candle", "ladder");
  await write(bo, "finishSculpting");
  await sculpt(cy, "teapot", "violin", "window");
  await write(cy, "finishSculpting");
  const sculptureId = "s4";
  await write(ada, "spendGems", { gems: 6 });
  await write(ada, "askQuestion", { sculptureId, text: "Is it an anchor?" });
  await write(bo, "rejectQuestion", { questionId: "q1" });
  await write(ada, "askQuestion", { sculptureId, text: "Is it heavy?" });
  await write(bo, "answerQuestion", { questionId: "q2", answer: "yes" });
  await write(ada, "makeGuess", { sculptureId, word: "anvil" });
  await write(bo, "judgeGuess", { guessId: "g1", outcome: "wrong" });
  const playUntil = async (isDone: (game: Game) => boolean): Promise<void> => {
    let game = await sitting.read<Game>("getGame");
    while (!isDone(game)) ({ game } = await makeMove(sitting, game));
  };
  await playUntil(({ version, waiting }) => version > 110 && waiting?.kind === "move");
  yield;

  await write(ada, "throwLightning", { count: 2 });
  await write(ada, "askLetter", { sculptureId: "s9", position: 2 });
  await write(bo, "throwLightning", { count: 1 });
  yield;

  await write(cy, "throwLightning", { count: 1 });
  await playUntil(({ phase }) => phase === "finished");
  yield;
}

/** Rolls, asks for first letters and guesses right. */
function makeMove(sitting: Sitting, { waiting, sculptures }: Game): Promise<SeatUpdate> {
  const playerId = waiting?.playerIds[0] ?? "";
  const seat = sitting.seats.find((each) => each.playerId === playerId) ?? null;
  if (waiting?.kind === "move") return sitting.write(seat, "rollDie");
  const { id: sculptureId = "" } =
    sculptures.find(
      ({ sculptorId, solvedBy }) =>
        sculptorId !== playerId && solvedBy.length < 2 && !solvedBy.includes(playerId),
    ) ?? {};
  return waiting?.kind === "letter"
    ? sitting.write(seat, "askLetter", { sculptureId, position: 1 })
    : sitting.write(seat, "makeGuess", { sculptureId, word: sitting.words[sculptureId] });
}

try {
  const sitting = new Sitting();
  const stages = play(sitting);
  const files = new Map<string, string>();
  let folder = "";
  for (const stage of STAGES) {
    await stages.next();
    const { gameId, seats, words, writes } = sitting;
    const tokens = [undefined, ...seats.map(({ token }) => token)];
    const shown = await Promise.all(tokens.map((token) => sitting.shownTo(token)));
    const dump = await fetch(`${running.url}/dump?dump=${gameId}`);
    const storage = (await dump.json()) as { format: number };
    const fixture = { capturedAt: new Date(), gameId, seats, words, storage, shown, writes };
    folder = `test/fixtures/format-${storage.format}`;
    files.set(`${folder}/${stage}.json`, `${JSON.stringify(fixture)}\n`);
  }

  const existing = [...files.keys()].filter((path) => existsSync(path));
  if (existing.length > 0) {
    console.error(
      `Wrote nothing: released fixtures must never change. Found ${existing.join(", ")}.`,
    );
    process.exitCode = 1;
  } else {
    await mkdir(folder, { recursive: true });
    for (const [path, text] of files) await writeFile(path, text, { flag: "wx" });
    console.log(`Wrote ${files.size} stored games to ${folder}.`);
  }
} finally {
  await running.stop();
}

import { createExecutionContext, env } from "cloudflare:test";
import worker from "../../src";
import { checkProblem, checkResponse, operationOf } from "./contract";

export const ORIGIN = "https://barbarossa.test";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"];

/** Fixed dice, and no window unless a test asks for one, so that play never depends on time. */
const SETTINGS = { diceSeed: "barbarossa", lightningWindowMs: 0 };

/**
 * Calls an operation, and checks the response against the spec whatever its status. `body` is sent
 * as JSON and `raw` as it is. The remaining options fill the path, so a seat can be spread in.
 */
export async function call(operationId, options = {}) {
  const { token, key, query, body, raw, headers, ...params } = options;
  const { method, path } = operationOf(operationId);
  const filled = path.replace(/\{(\w+)\}/g, (_, name) => {
    if (params[name] === undefined) throw new Error(`${operationId} needs a ${name}`);
    return encodeURIComponent(params[name]);
  });
  const payload = raw ?? JSON.stringify(body);
  const response = await send(query ? `${filled}?${new URLSearchParams(query)}` : filled, {
    method,
    body: payload,
    headers: {
      ...(payload !== undefined && { "Content-Type": "application/json" }),
      ...(token !== undefined && { Authorization: `Bearer ${token}` }),
      ...(key !== undefined && { "Idempotency-Key": key }),
      ...headers,
    },
  });
  checkResponse(operationId, response);
  return response;
}

/** The body of a call that must succeed. */
export async function ok(operationId, options) {
  const { status, body } = await call(operationId, options);
  if (status >= 400) throw new Error(`${operationId} was refused: ${body.code}. ${body.detail}`);
  return body;
}

/** Such as "200" or "409 game_full". */
export function outcomeOf({ status, body }) {
  return status < 400 ? `${status}` : `${status} ${body.code}`;
}

export async function attempt(operationId, options) {
  return outcomeOf(await call(operationId, options));
}

/** Sends a request that is no operation of the spec. */
export async function stray(method, path, body) {
  const response = await send(path, { method, body });
  checkProblem(response);
  return response;
}

/** It calls the Worker itself, since `SELF.fetch` gets slower with each request of a test file. */
async function send(path, init) {
  const request = new Request(ORIGIN + path, init);
  if (request.body && !(init.body instanceof ReadableStream)) {
    request.headers.set("Content-Length", `${new Blob([init.body]).size}`);
  }
  const response = await worker.fetch(request, env, createExecutionContext());
  const { status, headers } = response;
  const isJson = headers.get("Content-Type")?.includes("json");
  return { status, headers, body: await (isJson ? response.json() : response.bytes()) };
}

/** The seat that an answer gives. */
export const seatIn = ({ game, token, playerId }) => ({ gameId: game.id, token, playerId });

/** A table is `{gameId, seats}`, and a seat `{gameId, token, playerId}`. The first seat hosts. */
export async function lobby(players = 3, settings = {}) {
  const body = { name: NAMES[0], settings: { ...SETTINGS, ...settings } };
  const host = await ok("createGame", { body });
  const gameId = host.game.id;
  const seated = [host];
  for (const name of NAMES.slice(1, players)) {
    seated.push(await ok("joinGame", { gameId, body: { name } }));
  }
  return { gameId, seats: seated.map(seatIn) };
}

/** A game at the first seat's first move. Its `words` are the secret words, by sculpture id. */
export async function inPlay(players = 3, settings = {}) {
  return startPlay(await lobby(players, settings));
}

export async function startPlay(table, host = table.seats[0]) {
  const { game } = await ok("startGame", host);
  const words = {};
  for (const seat of table.seats) {
    for (const thing of ["anchor", "bridge", "castle"].slice(0, game.board.sculpturesEach)) {
      const body = { word: `${thing} of ${seat.playerId}`, description: "A lump of clay" };
      const { sculpture } = await ok("addSculpture", { ...seat, body });
      words[sculpture.id] = body.word;
    }
    await ok("finishSculpting", seat);
  }
  return { ...table, words };
}

/** The spectator's view. */
export function watch({ gameId }) {
  return ok("getGame", { gameId });
}

export async function eventsOf({ gameId, token }, after = 0) {
  return (await ok("listEvents", { gameId, token, query: { after } })).events;
}

export function seatOf({ seats }, playerId) {
  return seats.find((seat) => seat.playerId === playerId);
}

/** Moves a pawn that is still on its first tile, the question tile, once round the board. */
export function landOnQuestion(seat) {
  return ok("spendGems", { ...seat, body: { gems: 6 } });
}

/** Plays on with rolls and right guesses. Returns the last move, with its key and its answer. */
export async function playToEnd(table) {
  let game = await watch(table);
  let last = null;
  while (game.phase !== "finished") {
    const [operationId, move] = nextMove(table, game);
    const options = { ...move, key: crypto.randomUUID() };
    last = { operationId, options, answer: await ok(operationId, options) };
    game = last.answer.game;
  }
  return last;
}

function nextMove(table, { waiting, sculptures }) {
  const [playerId] = waiting.playerIds;
  const seat = seatOf(table, playerId);
  const sculptureId = sculptures.find(
    ({ sculptorId, solvedBy }) =>
      sculptorId !== playerId && solvedBy.length < 2 && !solvedBy.includes(playerId),
  )?.id;
  switch (waiting.kind) {
    case "move":
      return ["rollDie", seat];
    case "letter":
      return ["askLetter", { ...seat, body: { sculptureId, position: 1 } }];
    case "question":
    case "lightning_use":
      return ["makeGuess", { ...seat, body: { sculptureId, word: table.words[sculptureId] } }];
    default:
      throw new Error(`playToEnd has no move for ${waiting.kind}`);
  }
}

import { createExecutionContext, env } from "cloudflare:test";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import spec from "../../openapi/openapi.json";
import worker from "../../src";
import { call, landOnQuestion, ORIGIN, ok, playToEnd, startPlay, watch } from "./api";
import { brokenRequest, PICTURE, validRequest } from "./arbitraries";
import { checkResponse } from "./contract";

/** Try others with `VITE_FUZZ_SEEDS=2,3 npx vitest run --project api fuzz`. */
const SEEDS = (import.meta.env.VITE_FUZZ_SEEDS ?? "1").split(",").map(Number);

const RECEIVER = "https://receiver.test/";
const SECRET = `whsec_${"A".repeat(32)}`;

// The Worker shares this `fetch`, so no URL that is drawn here is ever posted to.
vi.stubGlobal("fetch", async (_url, { body }) => Response.json(JSON.parse(body).data));

const OPERATIONS = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method })),
);

/** These need an operator, an app or a browser's keys. Here they can only be refused. */
const OUT_OF_REACH = /App|[rR]eport|^setPush/;

/** Three players, a host with no seat, and a fourth player for the host to remove. */
async function gather() {
  const settings = { diceSeed: "fuzz", lightningWindowMs: 0, judging: "sculptor", goal: 6 };
  const { game, token } = await ok("createGame", { body: { settings } });
  const gameId = game.id;
  const seats = [];
  for (const name of ["Ada", "Bo", "Cy", "Di"]) {
    const { token, playerId } = await ok("joinGame", { gameId, body: { name } });
    seats.push({ gameId, token, playerId });
  }
  return { gameId, seats, host: { gameId, token }, removed: seats[3], mediaIds: [] };
}

async function dismiss(table) {
  await ok("removePlayer", { ...table.host, playerId: table.removed.playerId });
  return { ...table, seats: table.seats.slice(0, 3) };
}

/** A scene that is another one with one more step. */
const after = (scene, step) => async () => {
  const table = await scene();
  await step(table.seats[0], table);
  return table;
};

const target = async ({ gameId, seats }) =>
  (await watch({ gameId })).sculptures.find((each) => each.sculptorId === seats[1].playerId).id;

const lobby = async () => dismiss(await gather());
const coded = after(lobby, (_, { host }) => ok("setJoinCode", host));
const ITEMS = Array.from({ length: 12 }, (_, n) => ({ word: `word ${n}` }));
const decked = after(lobby, (_, { host }) => ok("setDeck", { ...host, body: { items: ITEMS } }));
const started = after(lobby, (_, { host }) => ok("startGame", host));
const sculpt = async (seat, table) => {
  const { sculpture } = await ok("addSculpture", { ...seat, body: { word: "egg" } });
  const drawn = await ok("uploadImage", { ...seat, sculptureId: sculpture.id, raw: PICTURE });
  table.mediaIds.push(drawn.sculpture.imageUrl.split("/").at(-1));
};
const sculpting = after(started, sculpt);
const sculpted = after(sculpting, async (seat, table) => {
  const { board } = await watch(table);
  for (let made = 1; made < board.sculpturesEach; made++) await sculpt(seat, table);
});
const move = async () => {
  const table = await gather();
  return dismiss(await startPlay(table, table.host));
};
const question = after(move, landOnQuestion);
const about = (operationId, body) => async (seat, table) =>
  ok(operationId, { ...seat, body: { ...body, sculptureId: await target(table) } });

const SCENES = {
  lobby,
  coded,
  decked,
  hooked: after(lobby, async (_, { host, seats }) => {
    const body = { url: RECEIVER, secret: SECRET };
    for (const seat of [host, ...seats]) await ok("setWebhook", { ...seat, body });
  }),
  sculpting,
  sculpted,
  shown: after(sculpted, (seat) => ok("finishSculpting", seat)),
  move,
  question,
  answer: after(question, about("askQuestion", { text: "Is it alive?" })),
  verdict: after(question, about("makeGuess", { word: "teapot" })),
  window: after(
    after(move, (_, { host }) =>
      ok("adjustSettings", { ...host, body: { lightningWindowSeconds: 60 } }),
    ),
    (_, { seats }) => ok("throwLightning", seats[1]),
  ),
  lightning: after(move, (_, { seats }) => ok("throwLightning", { ...seats[1], body: {} })),
  async finished() {
    const table = await lobby();
    await playToEnd(await startPlay(table, table.host));
    return table;
  },
};

/** Everyone who may send a request, with what they see. The last one is a spectator. */
async function viewersOf({ gameId, seats, host, removed }) {
  const viewers = [];
  for (const { token } of [...seats, host, removed, {}]) {
    const { status, body } = await call("getGame", { gameId, token });
    viewers.push({ token, game: status === 200 ? body : await watch({ gameId }) });
  }
  return viewers;
}

const offerOf = ({ game }, id) => game.you?.legalActions.find((each) => each.operationId === id);

function knownTo(viewer, { operationId }, table) {
  const { game } = viewer;
  const offer = offerOf(viewer, operationId);
  return {
    gameId: [game.id],
    playerId: offer?.playerIds ?? game.players.map(({ id }) => id),
    sculptureId: offer?.sculptureIds ?? game.sculptures.map(({ id }) => id),
    questionId: game.waiting?.question && [game.waiting.question.id],
    guessId: game.waiting?.guess && [game.waiting.guess.id],
    waitingId: game.waiting && [game.waiting.id],
    mediaId: table.mediaIds.length > 0 ? table.mediaIds : ["none.png"],
    // A newcomer's key must be a UUID.
    "Idempotency-Key": /^(create|join)Game$/.test(operationId) && [crypto.randomUUID()],
    items: [ITEMS],
    language: ["en"],
    narrate: ["en", "zh-TW"],
    after: [0, 1, game.version],
    wait: [0],
    url: [RECEIVER],
    secret: [SECRET],
    metadata: [null, "chat", { chatId: [1] }],
  };
}

/** `call` escapes the URL and reads a body to its end, so bad escapes and streams go round it. */
async function send(operation, token, { params, unescaped, ...request }) {
  const { operationId, method, responses } = operation;
  const isStream = responses[101] || responses[200]?.content?.["text/event-stream"];
  if (!unescaped && !isStream) return call(operationId, { ...params, ...request, token });

  const fill = (_, name) => unescaped?.[name] ?? encodeURIComponent(params[name]);
  const loose = Object.entries(unescaped ?? {}).filter(([name]) => !Object.hasOwn(params, name));
  const query = [...loose.map((pair) => pair.join("=")), new URLSearchParams(request.query)];
  const url = `${ORIGIN}${operation.path.replace(/\{(\w+)\}/g, fill)}?${query.join("&")}`;
  const init = {
    method: method.toUpperCase(),
    body: request.raw ?? JSON.stringify(request.body),
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(responses[101] && { Upgrade: "websocket" }),
      ...request.headers,
    },
  };
  const response = await worker.fetch(new Request(url, init), env, createExecutionContext());
  const { status, headers, webSocket } = response;
  if (isStream && status < 400) {
    expect(responses).toHaveProperty(`${status}`);
    webSocket?.accept();
    webSocket?.close(1000);
    await response.body?.cancel();
    return { status };
  }
  const isJson = headers.get("Content-Type")?.includes("json");
  const answer = { status, headers, body: await (isJson ? response.json() : response.bytes()) };
  checkResponse(operationId, answer);
  return answer;
}

/** Mostly from those who may act, since only they get as far as the rules. */
function requestsFor(operation, viewers, table, seed, timesOffered) {
  // An action that is legal in most scenes is tried by those who may only in the first few.
  const isWornOut = (timesOffered.get(operation) ?? 0) >= 2;
  const able = viewers.filter((viewer) => !isWornOut && offerOf(viewer, operation.operationId));
  if (able.length > 0) timesOffered.set(operation, (timesOffered.get(operation) ?? 0) + 1);
  const draw = (kind, senders, numRuns) => {
    const sent = fc.constantFrom(...senders).chain((viewer) => {
      const request = kind(operation, knownTo(viewer, operation, table));
      return fc.tuple(fc.constant(viewer.token), request);
    });
    return fc.sample(fc.noBias(sent), { seed: seed(), numRuns });
  };
  const anyone = [...draw(brokenRequest, viewers, 1), ...draw(validRequest, viewers, 1)];
  if (able.length === 0) return anyone;
  const tries = operation.requestBody ? 6 : 2;
  return [...anyone, ...draw(brokenRequest, able, tries), ...draw(validRequest, able, tries)];
}

test.each(SEEDS)(
  "no request fails, breaks the spec or acts when refused: seed %i",
  async (seed) => {
    const [accepted, refused] = [new Set(), new Set()];
    const timesOffered = new Map();
    const seeds = fc.sample(fc.noBias(fc.integer()), { seed, numRuns: 8000 });
    for (const [scene, build] of Object.entries(SCENES)) {
      let table = await build();
      let viewers = await viewersOf(table);
      const offers = () => JSON.stringify(viewers.map(({ game }) => game.you?.legalActions));
      const fresh = offers();
      for (const operation of OPERATIONS) {
        const { operationId } = operation;
        const before = viewers[0].game.version;
        let version = before;
        for (const [token, request] of requestsFor(
          operation,
          viewers,
          table,
          () => seeds.pop(),
          timesOffered,
        )) {
          const label = `${scene}: ${operationId} ${JSON.stringify(request).slice(0, 1000)}`;
          const { status } = await send(operation, token, request).catch((cause) => {
            throw new Error(`${label}: ${cause.message}`, { cause });
          });
          expect(status, label).toBeLessThan(500);
          (status < 400 ? accepted : refused).add(operationId);
          if (operationId === "deleteGame" && status === 204) {
            version = null;
            break;
          }
          const now = (await watch(table)).version;
          if (status >= 400 || operation.method === "get") expect(now, label).toBe(version);
          version = now;
        }
        if (version === before) continue;
        if (version !== null) viewers = await viewersOf(table);
        if (version !== null && offers() === fresh) continue;
        table = await build();
        viewers = await viewersOf(table);
      }
    }
    const missing = (reached) =>
      OPERATIONS.map(({ operationId }) => operationId).filter((id) => !reached.has(id));
    // Chance may leave out a success or two that need a rare request.
    const neverAccepted = missing(accepted).filter((id) => !OUT_OF_REACH.test(id));
    expect(neverAccepted.length, `never accepted: ${neverAccepted}`).toBeLessThanOrEqual(2);
    expect(missing(refused), "never refused").toEqual([]);
  },
  600_000,
);

import { SELF } from "cloudflare:test";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { attempt, call, lobby, ORIGIN, ok, outcomeOf, stray, watch } from "./api";
import { alarmOf, inStorage, restart, storedRows } from "./room";

const READS = ["getGame", "listEvents", "listQuestions", "listLetters", "listGuesses", "getRecord"];

const pasted = (code) => [
  `${code}.`,
  `“${code}”`,
  `*${code}*`,
  `_${code}_`,
  `「${code}」。`,
  `代碼：${code}👍`,
  ...[..."ーｰ−"].map((dash) => code.slice(0, 3) + dash + code.slice(3)),
];

describe("tokens", () => {
  test("each holds its own seat, and with none you can only watch", async () => {
    const { gameId, seats } = await lobby();
    for (const seat of seats) expect((await ok("getGame", seat)).you.playerId).toBe(seat.playerId);
    expect((await watch({ gameId })).you).toBeNull();
    expect(await attempt("startGame", { gameId })).toBe("401 unauthorized");
    expect(await attempt("startGame", seats[1])).toBe("403 not_host");
  });

  test("a wrong one is 401, never a spectator", async () => {
    const { gameId, seats } = await lobby();
    const [{ token: foreign }] = (await lobby(1)).seats;
    const [{ token_hash: hash }] = (await storedRows({ gameId })).seats;
    const wrong = ["nonsense", "", foreign, hash, seats[0].token.slice(1)];
    for (const Authorization of [...wrong.map((token) => `Bearer ${token}`), "Basic YTpi"]) {
      for (const operationId of [...READS, "startGame"]) {
        const response = await call(operationId, { gameId, headers: { Authorization } });
        expect(outcomeOf(response), `${operationId} ${Authorization}`).toBe("401 unauthorized");
        expect(response.headers.get("WWW-Authenticate")).toBe("Bearer");
      }
    }
  });

  test("neither they nor the keys that yield them are stored", async () => {
    const keys = [crypto.randomUUID(), crypto.randomUUID()];
    const host = await ok("createGame", { key: keys[0] });
    const gameId = host.game.id;
    const guest = await ok("joinGame", { gameId, key: keys[1], body: { name: "Bo" } });
    const rows = await storedRows({ gameId });
    expect(rows.seats).toHaveLength(2);
    for (const secret of [...keys, host.token, guest.token]) {
      expect(JSON.stringify(rows)).not.toContain(secret);
    }
  });
});

describe("game ids", () => {
  test("are understood however they were heard", async () => {
    // Ids are random, and this needs one with both of the digits that look like letters.
    let id = "";
    while (!(id.includes("0") && id.includes("1"))) id = (await ok("createGame")).game.id;
    for (const gameId of [
      id.toLowerCase(),
      `${id.slice(0, 5)}-${id.slice(5)}`,
      [...id].join(" "),
      ...pasted(id),
      `#${id}`,
      `${id}#code=K7M2QX`,
      `${id}%23code%3DK7M2QX`,
      id.replaceAll("0", "O").replaceAll("1", "I"),
      id.replaceAll("0", "o").replaceAll("1", "l"),
    ]) {
      expect((await watch({ gameId })).id, gameId).toBe(id);
    }
  });

  test.each(["ABC", "UUUUUUUUUU", "0123456789A", "遊戲", "%"])(
    "%s names no game",
    async (gameId) => {
      expect(await attempt("getGame", { gameId })).toBe("404 game_not_found");
    },
  );

  test("an unknown one leaves no table and no alarm", async () => {
    const unknown = { gameId: "0123456789", token: "nonsense" };
    for (const operationId of [...READS, "startGame", "rollDie"]) {
      expect(await attempt(operationId, unknown)).toBe("404 game_not_found");
    }
    const join = { ...unknown, body: { name: "Bo" } };
    expect(await attempt("joinGame", join)).toBe("404 game_not_found");
    expect(await storedRows(unknown)).toEqual({});
    expect(await alarmOf(unknown)).toBeNull();
  });
});

test("a join code is understood however it was pasted", async () => {
  const { gameId, seats } = await lobby(1);
  const code = (await ok("setJoinCode", seats[0])).game.you.joinCode;
  // The code is judged before the name, so a name that is taken shows that the code was right.
  const join = (joinCode) => attempt("joinGame", { gameId, body: { name: "Ada", joinCode } });
  for (const typed of pasted(code)) expect(await join(typed), typed).toBe("409 name_taken");
  for (const typed of ["「」", `${code}É`, `${code.slice(1)}.`]) {
    expect(await join(typed), typed).toBe("403 join_code_required");
  }
});

test("a token that came along in a game id is neither logged nor echoed", async () => {
  const { gameId, seats } = await lobby(1);
  const log = vi.spyOn(console, "info");
  onTestFinished(() => log.mockRestore());
  const { token } = seats[0];
  for (const id of [gameId, gameId.slice(1)]) {
    const { body } = await call("getGame", { gameId: `${id}#seat=${token}` });
    expect(JSON.stringify([body, log.mock.calls])).not.toContain(token);
  }
});

test("a game in an unknown storage format answers 503, and is left alone", async () => {
  const { gameId, seats } = await lobby();
  await inStorage({ gameId }, ({ sql }) => {
    sql.exec("UPDATE game SET format = 999");
  });
  const stored = await storedRows({ gameId });
  await restart({ gameId });
  for (const response of [
    await call("getGame", { gameId }),
    await call("startGame", seats[0]),
    await call("joinGame", { gameId, body: { name: "Di" } }),
  ]) {
    expect(outcomeOf(response)).toBe("503 unavailable");
    expect(response.headers.get("Retry-After")).toBe("1");
  }
  expect(await storedRows({ gameId })).toEqual(stored);
});

describe("CORS", () => {
  test.each([
    ["201", () => call("createGame")],
    ["200", () => call("getHealth")],
    ["400 invalid_request", () => call("createGame", { raw: "{" })],
    ["404 game_not_found", () => call("getGame", { gameId: "0123456789" })],
    ["404 route_not_found", () => stray("GET", "/v1/nothing")],
    ["405 method_not_allowed", () => stray("PUT", "/v1/games")],
  ])("lets any page read a %s and its headers", async (outcome, send) => {
    const response = await send();
    expect(outcomeOf(response)).toBe(outcome);
    expect(response.headers.get("Access-Control-Allow-Origin")).toBe("*");
    expect(response.headers.get("Access-Control-Expose-Headers")).toBe("*");
  });

  test("a preflight allows the API's methods and headers", async () => {
    const asked = "authorization,content-type,idempotency-key";
    const { status, headers } = await SELF.fetch(`${ORIGIN}/v1/games/0123456789/sculptures/s1`, {
      method: "OPTIONS",
      headers: {
        Origin: "https://page.test",
        "Access-Control-Request-Method": "DELETE",
        "Access-Control-Request-Headers": asked,
      },
    });
    expect(status).toBe(204);
    expect(headers.get("Access-Control-Allow-Origin")).toBe("*");
    expect(headers.get("Access-Control-Allow-Methods")).toContain("DELETE");
    expect(headers.get("Access-Control-Allow-Headers")).toBe(asked);
  });
});

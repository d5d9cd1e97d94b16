import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { attempt, call, lobby, ok, outcomeOf, seatIn, watch } from "./api";
import { inStorage, restart } from "./room";
import { configure } from "./streams";

afterEach(() => vi.useRealTimers());

const again = async (seat) => seatIn(await ok("rematch", seat));

async function finished(settings, before = () => {}) {
  const table = await lobby(3, settings);
  await before(table.seats[0]);
  await ok("endGame", table.seats[0]);
  return table;
}

test("the first caller's leaving stops nobody, and they may come back", async () => {
  const [ada, bo] = (await finished()).seats;
  const first = await again(ada);
  await ok("removePlayer", first);
  const second = await again(bo);
  expect((await ok("getGame", second)).you.isHost).toBe(true);
  const back = await again(ada);
  expect((await ok("getGame", back)).you.playerId).toBe(back.playerId);
  expect([second.gameId, back.gameId]).toEqual([first.gameId, first.gameId]);
  expect((await ok("rematch", ada)).events[0].player.id).toBe(back.playerId);
});

test("someone who was removed from it, or whose seat there was recovered, is told so", async () => {
  const [ada, bo, cy] = (await finished()).seats;
  const [host, guest, other] = [await again(ada), await again(bo), await again(cy)];
  await ok("removePlayer", { ...host, playerId: guest.playerId });
  await ok("recoverSeat", other);
  expect([await attempt("rematch", bo), await attempt("rematch", cy)]).toEqual([
    "401 seat_removed",
    "401 token_replaced",
  ]);
});

test("one who replaced their token there and left comes back, and no old token with them", async () => {
  const [ada, bo] = (await finished()).seats;
  await again(ada);
  const leaked = [];
  for (const _time of [1, 2]) {
    const seat = await again(bo);
    const { token } = await ok("replaceToken", seat);
    await ok("removePlayer", { ...seat, token });
    leaked.push(seat);
  }
  const back = await again(bo);
  expect((await ok("getGame", back)).you.playerId).toBe("p4");
  expect(await again(bo)).toEqual(back);
  for (const seat of leaked) expect(await attempt("getGame", seat)).toBe("401 token_replaced");
});

test("to open it again after its deletion is to create a game", async () => {
  const [ada, bo, cy] = (await finished()).seats;
  await ok("deleteGame", await again(ada));
  configure("CREATE_SECRET", "sesame");
  expect(await attempt("rematch", bo)).toBe("403 create_secret_required");
  expect(await attempt("rematch", { ...bo, headers: { "Create-Secret": "sesame" } })).toBe("201");
  expect(await attempt("rematch", cy)).toBe("201");
});

test("a name that a stranger took gains a number", async () => {
  const [ada, bo] = (await finished()).seats;
  const { gameId } = await again(ada);
  await ok("joinGame", { gameId, body: { name: "bo" } });
  expect((await ok("rematch", bo)).game.players.at(-1).name).toBe("Bo 2");
});

test("the join code holds, and returning players don't need it", async () => {
  const [ada, bo] = (await finished({}, (host) => ok("setJoinCode", host))).seats;
  const { joinCode } = (await ok("getGame", ada)).you;
  const [{ gameId }] = [await again(ada), await again(bo)];
  expect(await attempt("joinGame", { gameId, body: { name: "Zed" } })).toBe(
    "403 join_code_required",
  );
  expect(await attempt("joinGame", { gameId, body: { name: "Zed", joinCode } })).toBe("201");
});

test("held seats keep their names and colours, and the countdown, until their time", async () => {
  const [ada, bo] = (await finished({ holdSeconds: 60, maxPlayers: 4, startSeconds: 30 })).seats;
  const { gameId } = await again(ada);
  const join = (name, color) => attempt("joinGame", { gameId, body: { name, color } });
  expect([
    await join("CY"),
    await join("Zed", "blue"),
    await join("Zed"),
    await join("Yan"),
  ]).toEqual(["409 name_taken", "409 color_taken", "201", "409 game_full"]);
  const { game } = await ok("rematch", bo);
  expect(game).toMatchObject({
    heldSeats: [{ name: "Cy", color: "blue" }],
    waiting: { deadline: null },
  });
  vi.setSystemTime(game.heldSeats[0].until);
  expect(await watch({ gameId })).toMatchObject({
    heldSeats: [],
    waiting: { deadline: expect.any(String) },
  });
  expect(await join("Cy")).toBe("201");
});

test("a lobby that release 1.0 let be abandoned is replaced by another", async () => {
  const table = await finished();
  const [ada, bo] = table.seats;
  const dead = await again(ada);
  await inStorage(
    dead,
    ({ sql }) =>
      void sql.exec(
        `UPDATE log SET facts = replace(facts, '"isRematch":true', '"isRematch":false')`,
      ),
  );
  await restart(dead);
  expect((await ok("removePlayer", dead)).game.result.reason).toBe("abandoned");
  const next = [await again(bo), await again(ada)];
  expect(next.map(({ gameId }) => gameId)).toEqual(Array(2).fill((await watch(table)).nextGameId));
  expect((await ok("getGame", next[1])).players).toHaveLength(2);
});

test("any order of rematch, leave and join leaves each player a way to a seat", async () => {
  const step = fc.tuple(fc.constantFrom("come", "come", "leave"), fc.nat(5));
  for (const steps of fc.sample(fc.array(step, { minLength: 8, maxLength: 14 }), {
    seed: 31,
    numRuns: 12,
  })) {
    const table = await finished({ holdSeconds: 600, maxPlayers: 4 });
    const seated = new Map([[0, await again(table.seats[0])]]);
    const { gameId } = seated.get(0);
    for (const [kind, who] of steps) {
      const body = { name: ["Ada", "Bo", "Zed"][who % 3], color: who === 5 ? "blue" : undefined };
      if (kind === "leave") {
        if (seated.has(who)) await ok("removePlayer", seated.get(who));
        seated.delete(who);
      } else if (who < 3) {
        seated.set(who, await again(table.seats[who]));
      } else {
        const joined = await call("joinGame", { gameId, body: who === 3 ? { name: "Yan" } : body });
        if (joined.status === 201) seated.set(who, seatIn(joined.body));
        else expect(outcomeOf(joined)).toMatch(/^409 (name_taken|color_taken|game_full)$/);
      }
    }
    for (const [index, seat] of table.seats.entries()) {
      const { you, players } = await ok("getGame", await again(seat));
      const { name, color } = (await watch(table)).players[index];
      expect(
        players.find(({ id }) => id === you.playerId),
        JSON.stringify(steps),
      ).toMatchObject({ name, color });
    }
    expect((await watch({ gameId })).hostId).not.toBeNull();
  }
});

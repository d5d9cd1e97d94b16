import { expect, test } from "vitest";
import { attempt, lobby, ok, seatIn, watch } from "./api";

const from = (network) => ({ headers: { "CF-Connecting-IP": `203.0.113.${network}` } });
const match = async (name, network) =>
  seatIn(await ok("findMatch", { body: { name }, ...from(network) }));

test("a matched table takes nobody more from the network of one who was voted out", async () => {
  const [ada, bo, rude] = [await match("Ada", 1), await match("Bo", 2), await match("Rude", 3)];
  for (const voter of [ada, bo]) await ok("removePlayer", { ...voter, playerId: rude.playerId });

  const [again, classmate] = [await match("Rude", 3), await match("Cy", 3)];
  expect([again.gameId === ada.gameId, classmate.gameId]).toEqual([false, again.gameId]);
  const join = { gameId: ada.gameId, body: { name: "Rude" }, ...from(3) };
  expect(await attempt("joinGame", join)).toBe("403 network_barred");
  // Both tables are as full, and fill up one after the other.
  for (const name of ["Di", "Ed", "Flo", "Gus"]) await match(name, 4);
  expect((await watch(ada)).players).toHaveLength(4);
});

test("one who leaves a matched table may come again", async () => {
  const [ada, bo] = [await match("Ada", 1), await match("Bo", 2)];
  await ok("removePlayer", bo);
  expect((await match("Bo", 2)).gameId).toBe(ada.gameId);
});

test("a rematch remembers a removal, however many come and go after it", async () => {
  const [ada, bo] = (await lobby()).seats;
  await ok("endGame", ada);
  const [host, guest] = [seatIn(await ok("rematch", ada)), seatIn(await ok("rematch", bo))];
  await ok("removePlayer", { ...host, playerId: guest.playerId });
  for (let visits = 0; visits < 101; visits++) {
    const visitor = await ok("joinGame", { gameId: host.gameId, body: { name: "Zed" } });
    await ok("removePlayer", seatIn(visitor));
  }
  expect(await attempt("rematch", bo)).toBe("401 seat_removed");
});

test("removing a person draws a new join code, and removing a bot doesn't", async () => {
  const [host] = (await lobby(2)).seats;
  await ok("addBots", host);
  const { joinCode } = (await ok("setJoinCode", host)).game.you;
  const codeWithout = async (playerId) =>
    (await ok("removePlayer", { ...host, playerId })).game.you.joinCode;
  expect(await codeWithout("p3")).toBe(joinCode);
  expect(await codeWithout("p2")).not.toBe(joinCode);
});

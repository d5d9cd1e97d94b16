import { expect, test } from "vitest";
import { upgradeFacts } from "../../src/room/storage/format";

const upgraded = (...facts) =>
  upgradeFacts(facts, 1, () => [{ type: "player_joined", player: { id: "p2", name: "Bo" } }]);

test("a leaver in format 1 gains their name, and an answer says whether the server gave it", () => {
  const answered = () => ({ type: "question_answered", byClock: false });
  expect(
    upgraded({ type: "player_left", playerId: "p2", byClock: false }, answered()),
  ).toMatchObject([{ name: "Bo" }, { byServer: true }]);
  expect(upgraded({ type: "clock_started", byClock: false }, answered())[1].byServer).toBe(false);
  expect(upgraded({ type: "guess_judged", byClock: true })[0].byServer).toBe(true);
});

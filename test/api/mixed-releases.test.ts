/** During a deployment, a Worker and a room may be of different releases. */

import { env } from "cloudflare:test";
import { expect, onTestFinished, test } from "vitest";
import { drawPicture } from "../../src/client/bots/pictures";
import { call, lobby, ok } from "./api";

/** Rooms that, like release 1.1's, lack `read` and `upload`. Returns the methods that were answered. */
function useOldRooms() {
  const { GAMES } = env;
  const answered = new Set();
  const callOn =
    (name, method) =>
    async (...args) => {
      const isMissing = method === "read" || method === "upload";
      const answer = await GAMES.getByName(name)[isMissing ? "missing" : method](...args);
      answered.add(method);
      return answer;
    };
  env.GAMES = { getByName: (name) => new Proxy({}, { get: (_, method) => callOn(name, method) }) };
  onTestFinished(() => void Object.assign(env, { GAMES }));
  return answered;
}

test("every read and upload also works under its old name, which both sides know", async () => {
  const [ada] = (await lobby()).seats;
  await ok("startGame", ada);
  await ok("addSculpture", { ...ada, body: { word: "egg" } });
  const answered = useOldRooms();

  const raw = drawPicture("oval", "red");
  const { sculpture } = await ok("uploadImage", { ...ada, sculptureId: "s1", raw, key: "k" });
  const mediaId = sculpture.imageUrl.split("/").at(-1);
  expect((await ok("getMedia", { ...ada, mediaId })).subarray(0, 8)).toEqual(raw.subarray(0, 8));
  expect((await ok("getGame", ada)).sculptures[0].word).toBe("egg");
  expect((await ok("getGame", { ...ada, query: { include: "clues" } })).clues.letters).toEqual([]);
  expect((await call("getWebhook", ada)).body.code).toBe("webhook_not_found");
  await ok("endGame", ada);
  expect((await ok("getRecord", ada)).result.reason).toBe("ended_by_host");
  expect((await call("rematch", { ...ada, key: "k" })).body.code).toBe("idempotency_key_reused");
  expect([...answered].sort().join(" ")).toBe(
    "authorizeWebhook checkUpload execute fileSize finishUpload listPage planRematch query readPart recordSummary view writePart",
  );
});

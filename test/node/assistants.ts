import { Assistant } from "../../bench/assistant";
import { createClient } from "../../src/client";

/** The seat of an assistant, as a REST client. */
export function apiOf({ seat }, baseUrl) {
  return createClient({ baseUrl }).game(...seat.split("-"));
}

/** An assistant at a table of Ada and Bo, who play over REST. Ada hosts. Nobody has sculpted. */
export async function withPeople(baseUrl, { names = ["Ada", "Bo"], settings = {} } = {}) {
  const client = createClient({ baseUrl });
  const ada = await client.createGame({
    name: names[0],
    settings: { diceSeed: "clay", lightningWindowMs: 0, decisionSeconds: 0, ...settings },
  });
  const bo = await client.joinGame(ada.gameId, { name: names[1] });
  const assistant = await Assistant.connect(baseUrl);
  await assistant.call("join_game", { name: "Cy", link: ada.gameId });
  await ada.startGame();
  return { ada, bo, assistant, api: apiOf(assistant, baseUrl) };
}

/** Cy has s1 to s3 and is to move. Ada has s4 to s6, and Bo s7 to s9. */
export async function inPlay(
  baseUrl,
  { draftOf = (n) => ({ word: `thing${n}`, description: "A lump" }), files = {}, ...rest } = {},
) {
  const table = await withPeople(baseUrl, rest);
  for (const word of ["anchor", "bridge", "castle"])
    await table.assistant.call("sculpt", { word, description: "A lump" });
  await table.api.finishSculpting();
  for (const [index, seat] of [table.ada, table.bo].entries()) {
    for (const n of [4, 5, 6]) {
      const { id } = (await seat.addSculpture(draftOf(n + 3 * index))).sculpture;
      if (files[id]) await seat.uploadImage({ sculptureId: id, file: files[id] });
    }
    await seat.finishSculpting();
  }
  await table.assistant.call("wait");
  return table;
}

/** Resolves with what the table waits for, once that is of this kind. */
export async function untilWaiting(seat, kind) {
  for await (const { game } of seat.follow({ transport: "sse" }))
    if (game.waiting?.kind === kind && game.waiting.playerIds.includes(game.you.playerId))
      return game.waiting;
}

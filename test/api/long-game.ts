import { env, runInDurableObject } from "cloudflare:test";
import { hashToken } from "../../src/http/middleware/credentials";
import { inPlay, ORIGIN } from "./api";

/** A legal game of the longest questions. It is played inside the room, which is far quicker. */
export async function longGame(events) {
  const table = await inPlay(3, { goal: 200 });
  const text = "😀".repeat(500);
  await runInDurableObject(env.GAMES.getByName(table.gameId), async (room) => {
    const callers = Object.fromEntries(
      table.seats.map(({ playerId, token }) => [
        playerId,
        { tokenHash: hashToken(token), origin: ORIGIN, receipt: null },
      ]),
    );
    let game = JSON.parse(
      (await room.read(callers.p1, { type: "query", query: { type: "getGame" } })).body,
    );
    while (game.version < events || game.waiting.kind !== "move") {
      const { kind, playerIds, questionsLeft, question } = game.waiting;
      const sculptureId = playerIds[0] === "p1" ? "s4" : "s1";
      const command = {
        move: { type: "rollDie" },
        letter: { type: "passAction" },
        question: questionsLeft
          ? { type: "askQuestion", sculptureId, text }
          : { type: "passAction" },
        answer: { type: "answerQuestion", questionId: question?.id, answer: "yes" },
      }[kind];
      game = JSON.parse((await room.execute(callers[playerIds[0]], command)).body).game;
    }
  });
  return table;
}

/** One person at a table of bots. */

import { expect } from "vitest";
import { loadBots } from "../../src/room/bot-loading";
import { call, ok } from "./api";
import { socket, until } from "./streams";

// Here the test runner compiles the bots, which takes longer than a test waits for their move.
await loadBots("en");

export async function sculptAll(seat) {
  const { board } = await ok("getGame", seat);
  for (const word of ["banana", "elephant", "chair"].slice(0, board.sculpturesEach)) {
    await ok("addSculpture", { ...seat, body: { word, description: "A lump of clay" } });
  }
  await ok("finishSculpting", seat);
}

const MOVES = {
  move: () => ["rollDie"],
  answer: ({ question }) => [
    "answerQuestion",
    { questionId: question.id, body: { answer: "dont_know" } },
  ],
  verdict: ({ guess }) => ["judgeGuess", { guessId: guess.id, body: { outcome: "wrong" } }],
  lightning_window: () => ["declineLightning"],
};

/** Does the least that the table asks, until the end. It learns of the bots' moves by its socket alone. */
export async function playAsPerson(seat) {
  let stream = await socket(seat);
  let answeredId = null;
  for (;;) {
    const { phase, waiting, version } = await until(() => {
      const { game } = stream.updates.at(-1);
      const isDue =
        game.waiting?.playerIds.includes(seat.playerId) && game.waiting.id !== answeredId;
      expect(isDue || game.phase === "finished" || stream.closed).toBeTruthy();
      return game;
    });
    if (phase === "finished") return stream.updates.at(-1).game;
    if (stream.closed) {
      stream = await socket({ ...seat, after: version });
      continue;
    }
    answeredId = waiting.id;
    const [operationId, options] = MOVES[waiting.kind]?.(waiting) ?? ["passAction"];
    const { body } = await call(operationId, {
      ...seat,
      ...options,
      query: { waitingId: waiting.id },
    });
    expect([undefined, "stale_decision"]).toContain(body.code);
  }
}

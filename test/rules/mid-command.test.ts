import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "vitest";
import { stateMidCommand } from "../../src/rules/view/mid-command";
import { viewUpdate } from "../../src/rules/view/updates";
import { plans, playRandomly, seatsOf } from "./random-play";

const time = new Date(0).toISOString();
const moment = { serverTime: time, expiresAt: time, connectedIds: [] };

test("a game can be shown in the middle of any command, with no word that its end hides", () => {
  const check = (plan) => {
    let before = null;
    for (const { facts, state } of playRandomly(plan)) {
      for (let count = 1; count < facts.length; count++) {
        const first = facts.slice(0, count);
        const middle = stateMidCommand(before, first);
        for (const seat of seatsOf(state)) {
          const reader = { seat, origin: "", mediaBase: "", narrate: "en" };
          const [{ game }, end] = [middle, state].map((each) =>
            viewUpdate(each, first, reader, moment),
          );
          assert.equal(game.version, first.at(-1).seq);
          for (const { id, word } of game.sculptures)
            if (word)
              assert.notEqual(end.game.sculptures.find((each) => each.id === id)?.word, null);
        }
      }
      before = state;
    }
  };
  fc.assert(fc.property(plans, check), { seed: 1988, numRuns: 20, endOnFailure: true });
});

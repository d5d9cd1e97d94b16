/** A question or a guess that waits for its sculptor, when one of its two players is not there. */

import type { PlayerId } from "../protocol/ids";
import { judge } from "./guesses";
import { answer } from "./questions";
import type { Pending } from "./state";
import type { Table } from "./table";

export function partiesTo(pending: Pending): { playerId: PlayerId; sculptorId: PlayerId } {
  return pending.kind === "answer" ? pending.question : pending.guess;
}

/** A question that nobody will hear answered is dropped, and such a guess is wrong. */
export function drop(table: Table, pending: Pending): void {
  if (pending.kind === "verdict") judge(table, pending.guess, "wrong", "server");
  else
    table.record({
      type: "question_dropped",
      question: { ...pending.question, status: "dropped" },
    });
}

/** What the server says for a sculptor who is silent or gone (R23, R24). */
export function speakFor(table: Table, pending: Pending): void {
  if (pending.kind === "answer") answer(table, pending.question, "dont_know", "server");
  else judge(table, pending.guess, "wrong", "server");
}

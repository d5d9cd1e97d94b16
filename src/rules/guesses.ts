import type { Guess } from "../protocol/clues";
import type { GuessId } from "../protocol/ids";
import type { Call } from "../protocol/operations/call";
import { isRefusal, refuse } from "../protocol/problems";
import { type Action, decision } from "./action";
import { solve } from "./scoring";
import { byId, type Playing, type Riddle } from "./state";
import type { Table } from "./table";
import { aimAt, offerTargets } from "./targets";
import { useUp } from "./turns";
import { isSameWord } from "./words";

/** R13, at the end of a question action (R10) or for a token (R15). */
export const makeGuess: Action<Call<"makeGuess">> = decision(["question", "lightning_use"], {
  offer: offerTargets,
  take(table, { sculptureId, word }, playerId) {
    const target = aimAt(table.play, playerId, sculptureId);
    if (isRefusal(target)) return target;

    const guess: Guess = {
      id: `g${table.state.tally.guesses + 1}` as GuessId,
      playerId,
      sculptureId,
      sculptorId: target.sculptorId,
      word,
      outcome: outcomeAtOnce(table.play, target, word),
    };
    table.record({ type: "guess_made", guess });
    if (guess.outcome === "right") solve(table, guess);
    useUp(table);
  },
});

export const judgeGuess: Action<Call<"judgeGuess">> = decision(["verdict"], {
  offer: ({ pending }) =>
    pending?.kind === "verdict" ? { guessId: pending.guess.id } : refuse("wrong_action"),
  take(table, { guessId, outcome }) {
    const { pending } = table.play;
    if (pending?.kind !== "verdict" || pending.guess.id !== guessId) {
      return refuse("stale_decision", "That guess is not pending. See `waiting.guess`.");
    }
    judge(table, pending.guess, outcome, "sculptor");
  },
});

export function judge(
  table: Table,
  guess: Guess,
  outcome: "right" | "wrong",
  by: "sculptor" | "server",
): void {
  table.record({ type: "guess_judged", guess: { ...guess, outcome }, byServer: by === "server" });
  if (outcome === "right") solve(table, guess);
}

/** A match never reaches the sculptor, so that they can't deny it. */
function outcomeAtOnce(play: Playing, target: Riddle, word: string): Guess["outcome"] {
  const names = [target.word, ...target.aliases];
  if (names.some((each) => isSameWord(each, word, play.settings.exactAccents))) return "right";
  const { hasLeft } = byId(play.players, target.sculptorId);
  return play.settings.judging === "automatic" || hasLeft ? "wrong" : "pending";
}

import type { Letter } from "../protocol/clues";
import type { LetterId } from "../protocol/ids";
import type { Call } from "../protocol/operations/call";
import { isRefusal } from "../protocol/problems";
import { type Action, decision } from "./action";
import { aimAt, offerTargets } from "./targets";
import { useUp } from "./turns";
import { lettersOf } from "./words";

/** R9, and the first use of a token in R15. */
export const askLetter: Action<Call<"askLetter">> = decision(["letter", "lightning_use"], {
  offer: offerTargets,
  take(table, { sculptureId, position, countFrom = "start" }, playerId) {
    const target = aimAt(table.play, playerId, sculptureId);
    if (isRefusal(target)) return target;

    const letters = lettersOf(target.spelling ?? target.word);
    const value = letters.at(countFrom === "start" ? position - 1 : -position) ?? null;
    const letter: Letter = {
      id: `l${table.state.tally.letters + 1}` as LetterId,
      playerId,
      sculptureId,
      sculptorId: target.sculptorId,
      position,
      countFrom,
      status: value === null ? "no_letter" : "letter",
      value,
    };
    table.record({ type: "letter_asked", letter });
    useUp(table);
  },
});

import type { Waiting } from "../../protocol/waiting";
import { questionsLeft, roundSculptureId } from "../questions";
import { assertPhase, type State } from "../state";
import { awaitedIds } from "../waiting";
import { type Viewer, viewGuess } from "./secrets";

export function viewWaiting(state: State, viewer: Viewer): Waiting | null {
  if (!state.waiting) return null;
  const { id, kind, deadline } = state.waiting;
  const playerIds = awaitedIds(state);
  switch (kind) {
    case "question": {
      const play = assertPhase(state, "playing");
      return {
        id,
        kind,
        playerIds,
        deadline,
        noCount: play.turn.noCount,
        questionsLeft: questionsLeft(play),
        sculptureId: roundSculptureId(play),
      };
    }
    case "answer":
    case "verdict": {
      const { pending } = assertPhase(state, "playing");
      if (!pending) throw new Error(`The table waits for the ${kind} to nothing`);
      return pending.kind === "answer"
        ? { id, kind: "answer", playerIds, deadline, question: pending.question }
        : { id, kind: "verdict", playerIds, deadline, guess: viewGuess(pending.guess, viewer) };
    }
    case "lightning_use": {
      const usesLeft = assertPhase(state, "playing").lightning.ordered[0]?.count ?? 0;
      return { id, kind, playerIds, deadline, usesLeft };
    }
    default:
      return { id, kind, playerIds, deadline };
  }
}

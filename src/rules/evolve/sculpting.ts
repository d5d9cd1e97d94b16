import type { PlayerId } from "../../protocol/ids";
import type { FactOf } from "../facts";
import type { Playing, Riddle, Sculpting } from "../state";
import { tallied, withPlayer } from "./changes";
import { freshTurn } from "./play";

type SculptingFact = FactOf<
  | "sculpture_added"
  | "sculpture_changed"
  | "sculpture_removed"
  | "sculpting_finished"
  | "play_started"
>;

export function evolveSculpting(state: Sculpting, fact: SculptingFact): Sculpting | Playing {
  const { sculptures } = state;
  switch (fact.type) {
    case "sculpture_added":
      return tallied({ ...state, sculptures: [...sculptures, fact.sculpture] }, "sculptures");
    case "sculpture_changed": {
      const changed = fact.sculpture;
      return edited(
        state,
        fact.playerId,
        sculptures.map((s) => (s.id === changed.id ? changed : s)),
      );
    }
    case "sculpture_removed":
      return edited(
        state,
        fact.playerId,
        sculptures.filter(({ id }) => id !== fact.sculptureId),
      );
    case "sculpting_finished": {
      const readyIds = [...state.readyIds, fact.playerId];
      return withPlayer({ ...state, readyIds }, fact.playerId, { ready: true });
    }
    case "play_started": {
      const {
        sculpturesEach: _each,
        shares: _shares,
        readyIds: _ready,
        draftEdits: _edits,
        ...rest
      } = state;
      return {
        ...rest,
        phase: "playing",
        board: fact.board,
        turn: freshTurn(fact.firstPlayerId, 1, null),
        pending: null,
        lightning: { thrown: [], isWindowOpen: false, declinedIds: [], deferred: [], ordered: [] },
      };
    }
  }
}

function edited(state: Sculpting, playerId: PlayerId, sculptures: Riddle[]): Sculpting {
  const draftEdits = { ...state.draftEdits, [playerId]: (state.draftEdits[playerId] ?? 0) + 1 };
  return { ...state, sculptures, draftEdits };
}

export function leaveSculpting(state: Sculpting, playerId: PlayerId): Sculpting {
  return {
    ...state,
    sculptures: state.sculptures.filter(({ sculptorId }) => sculptorId !== playerId),
    readyIds: state.readyIds.filter((id) => id !== playerId),
  };
}

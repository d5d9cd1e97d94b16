import type { PlayerId } from "../../protocol/ids";
import type { FactOf } from "../facts";
import type { Playing, Sculpting } from "../state";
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
      return { ...state, sculptures: sculptures.map((s) => (s.id === changed.id ? changed : s)) };
    }
    case "sculpture_removed":
      return { ...state, sculptures: sculptures.filter(({ id }) => id !== fact.sculptureId) };
    case "sculpting_finished": {
      const readyIds = [...state.readyIds, fact.playerId];
      return withPlayer({ ...state, readyIds }, fact.playerId, { ready: true });
    }
    case "play_started": {
      const { sculpturesEach: _each, readyIds: _ready, ...rest } = state;
      return {
        ...rest,
        phase: "playing",
        board: fact.board,
        turn: freshTurn(fact.firstPlayerId, 1, false),
        pending: null,
        lightning: { thrown: [], isWindowOpen: false, ordered: [] },
      };
    }
  }
}

export function leaveSculpting(state: Sculpting, playerId: PlayerId): Sculpting {
  return {
    ...state,
    sculptures: state.sculptures.filter(({ sculptorId }) => sculptorId !== playerId),
    readyIds: state.readyIds.filter((id) => id !== playerId),
  };
}

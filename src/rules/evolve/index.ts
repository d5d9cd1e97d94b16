import type { Time } from "../../protocol/fields";
import type { Fact, FactOf } from "../facts";
import { assertPhase, type Decision, type Lobby, type State, sculpturesOf } from "../state";
import { isTalk, noteActivity } from "./activity";
import { adding, tallied, withPlayer } from "./changes";
import { evolvePeople } from "./people";
import { evolvePlay, withTurn } from "./play";
import { evolveSculpting } from "./sculpting";

/** The state after one more fact. It applies no rule, so old games replay under new rules. */
export function evolve(state: State | null, fact: Fact): State {
  if (fact.type === "game_created") return created(fact);
  if (state === null) throw new Error(`A game can't begin with ${fact.type}`);
  if (fact.seq !== state.version + 1) throw new Error(`Event ${state.version + 1} is missing`);
  const isCounted = state.phase !== "lobby" && !isTalk(fact);
  const tally = isCounted
    ? { ...state.tally, playEvents: state.tally.playEvents + 1 }
    : state.tally;
  return noteActivity(apply({ ...state, version: fact.seq, tally }, fact), fact);
}

function created(fact: FactOf<"game_created">): Lobby {
  return {
    phase: "lobby",
    id: fact.gameId,
    version: fact.seq,
    createdAt: fact.at,
    settings: fact.settings,
    secretSeed: fact.secretSeed,
    commitment: fact.commitment,
    hostId: null,
    isRematch: fact.isRematch,
    isMatched: fact.isMatched,
    joinCode: null,
    deck: null,
    botSeeds: {},
    players: [],
    formerPlayers: [],
    removedIds: [],
    withdrawals: {},
    activity: {},
    consents: [],
    lapsedIds: [],
    tally: {
      players: 0,
      sculptures: 0,
      questions: 0,
      letters: 0,
      guesses: 0,
      rolls: 0,
      settingsChanges: 0,
      clockStops: 0,
      joinCodes: 0,
      messages: 0,
      playEvents: 0,
    },
    joinsRegainedAt: 0,
    holds: [],
    isHostVacant: false,
    retainedFrom: fact.at,
    clockStoppedBy: null,
    timedOutIds: [],
    waiting: null,
  };
}

function apply(state: State, fact: Exclude<Fact, { type: "game_created" }>): State {
  switch (fact.type) {
    case "settings_changed":
      return tallied(
        { ...state, settings: fact.settings, commitment: fact.commitment },
        "settingsChanges",
      );
    case "settings_adjusted": {
      const waiting = state.waiting && retimed(state.waiting, fact.deadline);
      return tallied({ ...state, settings: fact.settings, waiting }, "settingsChanges");
    }
    case "deck_set":
      return tallied({ ...state, deck: fact.deck }, "settingsChanges");
    case "deck_removed":
      return { ...state, deck: null };
    case "player_joined":
    case "player_left":
    case "host_changed":
    case "message_sent":
    case "join_code_changed":
    case "seats_held":
    case "seats_released":
    case "consent_given":
    case "seat_recovered":
    case "host_token_replaced":
    case "player_away":
    case "player_back":
    case "content_withdrawn":
      return evolvePeople(state, fact);
    case "media_withdrawn": {
      if (state.phase === "lobby") throw new Error("A lobby has no sculptures");
      const { sculpture } = fact;
      const sculptures = state.sculptures.map((each) =>
        each.id === sculpture.id ? sculpture : each,
      );
      return { ...state, sculptures };
    }
    case "waiting_started": {
      const { waitingId: id, kind, playerIds, deadline } = fact;
      return { ...state, waiting: { id, kind, playerIds, deadline, since: fact.at } };
    }
    case "deadline_moved": {
      const { waiting } = state;
      if (!waiting) throw new Error("No deadline is there to move");
      const unshortened = fact.isShortened && { unshortened: { deadline: waiting.deadline } };
      return { ...state, waiting: { ...retimed(waiting, fact.deadline), ...unshortened } };
    }
    case "clock_ran_out": {
      const next = { ...state, timedOutIds: adding(state.timedOutIds, fact.playerIds) };
      if (next.phase !== "playing" || fact.kind !== "answer") return next;
      return withTurn(next, { silentIds: adding(next.turn.silentIds, fact.playerIds) });
    }
    case "clock_stopped":
    case "clock_started": {
      const clockStoppedBy = fact.type === "clock_stopped" ? fact.reason : null;
      const { waiting } = state;
      // A lightning window runs on, whatever the clocks do.
      const since = waiting?.kind === "lightning_window" ? waiting.since : fact.at;
      return {
        ...tallied(state, "clockStops", clockStoppedBy === "host" ? 1 : 0),
        clockStoppedBy,
        waiting: waiting && { ...retimed(waiting, fact.deadline), since },
      };
    }
    case "score_changed":
      return withPlayer(state, fact.playerId, { score: fact.score });
    case "word_revealed":
      return state;
    case "game_finished":
      return {
        ...state,
        phase: "finished",
        waiting: null,
        consents: [],
        players: state.players.map((player) => ({ ...player, isAway: false })),
        board: fact.board,
        sculptures: sculpturesOf(state),
        result: fact.result,
        finishedSeq: fact.seq,
        nextGameId: null,
        movedOnIds: [],
      };
    case "rematch_joined": {
      const finished = assertPhase(state, "finished");
      const earlier = finished.nextGameId === fact.nextGameId ? finished.movedOnIds : [];
      const movedOnIds = [...earlier, fact.playerId];
      return { ...finished, nextGameId: fact.nextGameId, movedOnIds };
    }
    case "sculpting_started": {
      const { sculpturesEach, shares = {} } = fact;
      return {
        ...state,
        phase: "sculpting",
        sculpturesEach,
        shares,
        sculptures: [],
        readyIds: [],
        draftEdits: {},
      };
    }
    case "sculpture_added":
    case "sculpture_changed":
    case "sculpture_removed":
    case "sculpting_finished":
    case "play_started":
      return evolveSculpting(assertPhase(state, "sculpting"), fact);
    default:
      return evolvePlay(assertPhase(state, "playing"), fact);
  }
}

function retimed({ unshortened: _was, ...waiting }: Decision, deadline: Time | null): Decision {
  return { ...waiting, deadline };
}

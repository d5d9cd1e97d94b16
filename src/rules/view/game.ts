import type { Game } from "../../protocol/game";
import type { Sculpture } from "../../protocol/pieces";
import { isHost } from "../action";
import { arrowsLeft, boardOf, nextArrowPoints } from "../board";
import { legalActions } from "../decide";
import { seedOf } from "../dice";
import { lightningBlockedBy } from "../lightning";
import { byId, isPresent, type Seat, type State, sculpturesOf } from "../state";
import { type Viewer, viewSculpture } from "./secrets";
import { viewWaiting } from "./waiting";

/** Who is looking, from where and when. */
export interface Vantage {
  /** Null for a spectator. */
  readonly seat: Seat | null;
  readonly mediaBase: string;
  readonly now: number;
  readonly expiresAt: number;
}

/** The eyes for events, which never gain hindsight. */
export function viewerAt({ seat, mediaBase }: Vantage): Viewer {
  return { playerId: seat?.playerId ?? null, hasHindsight: false, mediaBase };
}

/** The eyes for the game as it now stands. */
export function viewerOf(state: State, { seat, mediaBase }: Vantage): Viewer {
  return { playerId: seat?.playerId ?? null, hasHindsight: state.phase === "finished", mediaBase };
}

export function viewGame(state: State, vantage: Vantage): Game {
  // Someone who has left sees no more than a spectator.
  const seat = vantage.seat && isPresent(state, vantage.seat) ? vantage.seat : null;
  const viewer = viewerOf(state, { ...vantage, seat });
  const play = state.phase === "playing" ? state : null;
  const finished = state.phase === "finished" ? state : null;
  return {
    id: state.id,
    version: state.version,
    phase: state.phase,
    hostId: state.hostId,
    settings: state.settings,
    serverTime: new Date(vantage.now).toISOString(),
    expiresAt: new Date(vantage.expiresAt).toISOString(),
    clockRunning: state.clockStoppedBy === null,
    nextGameId: finished?.nextGameId ?? null,
    board: boardOf(state),
    arrowsLeft: arrowsLeft(state),
    nextArrowPoints: nextArrowPoints(state),
    players: state.players,
    sculptures: viewSculptures(state, viewer),
    turn: play && { playerId: play.turn.playerId, number: play.turn.number },
    waiting: viewWaiting(state, viewer),
    lightningQueue: play ? [...play.lightning.ordered, ...play.lightning.thrown] : [],
    you: seat && {
      playerId: seat.playerId,
      isHost: isHost(state, seat),
      legalActions: legalActions(state, seat),
      lightningBlockedBy: lightningBlockedBy(state, seat),
    },
    dice: { commitment: state.commitment, seed: finished && seedOf(finished) },
    result: finished?.result ?? null,
  };
}

/** R3: a draft is its sculptor's alone. */
export function viewSculptures(state: State, viewer: Viewer): Sculpture[] {
  return sculpturesOf(state)
    .filter(({ sculptorId: id }) => id === viewer.playerId || byId(state.players, id).ready)
    .map((riddle) => viewSculpture(riddle, viewer));
}

import type { Time } from "../../protocol/fields";
import type { Game } from "../../protocol/game";
import type { PlayerId } from "../../protocol/ids";
import { isHost } from "../action";
import { arrowsLeft, boardOf, nextArrowPoints } from "../board";
import { legalActions } from "../decide";
import { seedOf } from "../dice";
import { bySeat } from "../evolve/play";
import { heldSeats } from "../held-seats";
import { lightningBlockedBy } from "../lightning";
import { isPresent, type Playing, type Seat, type State } from "../state";
import { withText } from "./narrated";
import { type Viewer, viewSculptures, viewShare } from "./secrets";
import { viewWaiting } from "./waiting";

/** Who a response is for. */
export interface Reader {
  /** Null for a spectator. */
  readonly seat: Seat | null;
  readonly origin: string;
  readonly mediaBase: string;
  readonly narrate?: string;
}

/** What a view shows that no fact holds. */
export interface Moment {
  readonly serverTime: Time;
  readonly expiresAt: Time;
  readonly connectedIds: PlayerId[];
}

/** The viewer of events. An event hides the same secrets even after the game has ended. */
export function viewerAt({ seat, origin, mediaBase, narrate }: Reader): Viewer {
  return { playerId: seat?.playerId ?? null, hasHindsight: false, origin, mediaBase, narrate };
}

/** The viewer of the game as it now stands. */
export function viewerOf(state: State, reader: Reader): Viewer {
  const viewer = viewerAt(reader);
  return state.phase === "finished" ? { ...viewer, hasHindsight: true } : viewer;
}

export function viewGame(
  state: State,
  reader: Reader,
  { serverTime, expiresAt, connectedIds }: Moment,
): Game {
  // Someone who has left sees no more than a spectator.
  const seat = reader.seat && isPresent(state, reader.seat) ? reader.seat : null;
  const viewer = viewerOf(state, seat ? reader : { ...reader, seat });
  const play = state.phase === "playing" ? state : null;
  const finished = state.phase === "finished" ? state : null;
  return {
    id: state.id,
    version: state.version,
    phase: state.phase,
    hostId: state.hostId,
    settings: state.settings,
    serverTime,
    expiresAt,
    clockRunning: state.clockStoppedBy === null,
    nextGameId: finished?.nextGameId ?? null,
    board: boardOf(state),
    arrowsLeft: arrowsLeft(state),
    nextArrowPoints: nextArrowPoints(state),
    players: state.players,
    turn: play && { playerId: play.turn.playerId, number: play.turn.number },
    lightningQueue: play ? queueOf(play) : [],
    dice: { commitment: state.commitment, seed: finished && seedOf(finished) },
    result: finished?.result ?? null,
    sculptures: viewSculptures(state, viewer),
    waiting: withText(state, viewWaiting(state, viewer), viewer),
    you: seat && {
      playerId: seat.playerId,
      isHost: isHost(state, seat),
      legalActions: legalActions(state, seat),
      lightningBlockedBy: lightningBlockedBy(state, seat),
      joinCode: state.joinCode,
      words: viewShare(state, viewer),
    },
    needsJoinCode: state.joinCode !== null,
    heldSeats: heldSeats(state),
    consents: state.consents,
    connectedIds,
    isMatched: state.isMatched,
    deck: state.deck,
  };
}

function queueOf(play: Playing): Game["lightningQueue"] {
  const { ordered, thrown, deferred } = play.lightning;
  return [...ordered, ...bySeat(play, [...thrown, ...deferred])];
}

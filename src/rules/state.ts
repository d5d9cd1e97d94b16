import type { Guess, Question } from "../protocol/clues";
import type { DeckEntry, DeckSummary } from "../protocol/deck";
import type { ClockStopReason, LeaveReason } from "../protocol/events/table";
import type { Time } from "../protocol/fields";
import type { LightningThrow } from "../protocol/game";
import type { GameId, PlayerId, SculptureId, WaitingId } from "../protocol/ids";
import type { Consent, HeldSeat } from "../protocol/people";
import type { Board, Player, TileKind } from "../protocol/pieces";
import type { GameResult } from "../protocol/result";
import type { Settings } from "../protocol/settings";
import type { WaitingKind } from "../protocol/waiting";

/** Whoever holds a token: a player, or, with a null id, a host who doesn't play. */
export interface Seat {
  readonly playerId: PlayerId | null;
  /** The server's operator holds no token, and acts as a host who doesn't play. */
  readonly isOperator?: true;
}

/** A sculpture as the server knows it, secret and all. */
export interface Riddle {
  readonly id: SculptureId;
  readonly sculptorId: PlayerId;
  readonly word: string;
  readonly aliases: string[];
  readonly spelling: string | null;
  readonly description: string | null;
  readonly imageId: string | null;
  readonly modelId: string | null;
  /** The lumps that the server drew it from. */
  readonly clayId?: string | null;
  /** A bot's picture, which is one of the server's static files. */
  readonly shapeId?: string;
  readonly solvedBy: PlayerId[];
  /** Its word still decides guesses, but is never revealed (R35). */
  readonly isWithdrawn?: true;
}

/** What each person was dealt of the host's deck (R36). */
export type Shares = Partial<Record<PlayerId, DeckEntry[]>>;

export interface Decision {
  readonly id: WaitingId;
  readonly kind: WaitingKind;
  readonly playerIds: PlayerId[];
  readonly deadline: Time | null;
  /** When its clock began to run. */
  readonly since: Time;
  /** While the deadline is shortened for someone who is away, what it was (R34). */
  readonly unshortened?: { readonly deadline: Time | null };
}

export interface Turn {
  readonly playerId: PlayerId;
  readonly number: number;
  /** Null until the pawn has moved. */
  readonly landedOn: TileKind | null;
  readonly isOver: boolean;
  /** How the turn before ended, if that calls for a window and none has opened since (R17). */
  readonly owesWindowAfter: "question" | "letter" | null;
  readonly hasDwarfsLetter: boolean;
  readonly questionsAsked: number;
  readonly noCount: number;
  readonly roundSculptureId: SculptureId | null;
  /** Sculptors who let an answer run out this turn (R24). */
  readonly silentIds: PlayerId[];
}

export interface Lightning {
  /** Throws in the open window, or waiting for one, in seat order. */
  readonly thrown: LightningThrow[];
  readonly isWindowOpen: boolean;
  /** Who has declined the open window. */
  readonly declinedIds: PlayerId[];
  /** Throws made after declining, which join the next window. */
  readonly deferred: LightningThrow[];
  /** Throws in rolled order. The first is being used. */
  readonly ordered: LightningThrow[];
}

export type Pending =
  | { readonly kind: "answer"; readonly question: Question }
  | { readonly kind: "verdict"; readonly guess: Guess };

/** How many of each thing there have been, which numbers the next, or limits it. */
export type Tally = Readonly<Record<Counted, number>>;

type Counted =
  | "players"
  | "sculptures"
  | "questions"
  | "letters"
  | "guesses"
  | "rolls"
  | "settingsChanges"
  | "clockStops"
  | "joinCodes"
  | "messages"
  /** The events that count toward the limit on a game's length. */
  | "playEvents";

/** What is counted for each seat. */
export interface SeatActivity {
  /** When the seat last did anything, if only to chat. */
  readonly actedAt: Time;
  readonly messages: number;
  readonly consents: number;
  readonly recoveries: number;
  readonly absences: number;
  readonly withdrawals: number;
}

/** R35: how much of what one player wrote is withdrawn. What they write later is not. */
export interface Withdrawal {
  readonly seq: number;
  /** The numbers of the latest question and guess at that time, by anyone. */
  readonly lastQuestion: number;
  readonly lastGuess: number;
  /** Sculptures that nobody else had seen. */
  readonly draftIds: SculptureId[];
  /** Questions about this player's riddles stay, from one number on. */
  readonly spared?: { readonly sculptorId: PlayerId; readonly after: number };
  /** A held seat is known by its name alone. */
  readonly formerName: string | undefined;
}

/** Someone who is no longer in the game. */
export interface FormerPlayer {
  readonly id: PlayerId;
  readonly name: string;
  readonly reason: LeaveReason;
  readonly isBot: boolean;
  /** The `seq` of their `player_left`. */
  readonly seq: number;
}

interface Always {
  readonly id: GameId;
  readonly version: number;
  readonly createdAt: Time;
  readonly settings: Settings;
  readonly secretSeed: string;
  readonly commitment: string;
  readonly hostId: PlayerId | null;
  readonly isRematch: boolean;
  readonly isMatched: boolean;
  readonly joinCode: string | null;
  readonly deck: DeckSummary | null;
  /** What each bot's choices come from. Unlike the seed of the dice, these are never revealed. */
  readonly botSeeds: Partial<Record<PlayerId, string>>;
  readonly players: Player[];
  /** The latest to have gone. */
  readonly formerPlayers: FormerPlayer[];
  /** Everyone who was removed from a rematch or a matched table, where it bars their return. */
  readonly removedIds: PlayerId[];
  readonly withdrawals: Partial<Record<PlayerId, Withdrawal>>;
  /** By `seatKey`. */
  readonly activity: Partial<Record<string, SeatActivity>>;
  readonly consents: Consent[];
  /** Who has let a long lightning window run out, and not acted since (R17). */
  readonly lapsedIds: PlayerId[];
  readonly tally: Tally;
  /** Retention counts from the last action, or from a time-out or a bot's move that left no clock running. */
  readonly retainedFrom: Time;
  readonly clockStoppedBy: ClockStopReason | null;
  /** Who has timed out since anyone last acted (R25). */
  readonly timedOutIds: PlayerId[];
  /** Null once finished, and for a moment while the game is being created. */
  readonly waiting: Decision | null;
}

export interface Lobby extends Always {
  readonly phase: "lobby";
  /** When the lobby has regained every join that was used, in milliseconds since the epoch. */
  readonly joinsRegainedAt: number;
  /** The seats of a rematch's players, whether or not they are sitting in them (R31). */
  readonly holds: HeldSeat[];
  readonly isHostVacant: boolean;
}

export interface Sculpting extends Always {
  readonly phase: "sculpting";
  readonly sculpturesEach: number;
  readonly shares: Shares;
  readonly sculptures: Riddle[];
  /** In the order of finishing. */
  readonly readyIds: PlayerId[];
  /** How many uploads and removals each player has made. */
  readonly draftEdits: Record<PlayerId, number>;
}

export interface Playing extends Always {
  readonly phase: "playing";
  readonly board: Board;
  readonly sculptures: Riddle[];
  readonly turn: Turn;
  readonly pending: Pending | null;
  readonly lightning: Lightning;
}

export interface Finished extends Always {
  readonly phase: "finished";
  readonly board: Board;
  readonly sculptures: Riddle[];
  readonly result: GameResult;
  /** The `seq` of `game_finished`. */
  readonly finishedSeq: number;
  readonly nextGameId: GameId | null;
  /** Who has joined the next game; null is a host who doesn't play. */
  readonly movedOnIds: (PlayerId | null)[];
}

/** A game. It holds no history, so it doesn't grow with the length of play. */
export type State = Lobby | Sculpting | Playing | Finished;

export type InPhase<Phase extends State["phase"]> = Extract<State, { phase: Phase }>;

/** For code that is only reached in one phase: any other is a bug, not a refusal. */
export function assertPhase<Phase extends State["phase"]>(
  state: State,
  phase: Phase,
): InPhase<Phase> {
  if (state.phase !== phase) throw new Error(`Expected the ${phase} phase, not ${state.phase}`);
  return state as InPhase<Phase>;
}

export function byId<Thing extends { id: string }>(things: Thing[], id: Thing["id"]): Thing {
  const thing = things.find((each) => each.id === id);
  if (!thing) throw new Error(`The game has no ${id}`);
  return thing;
}

export function sculpturesOf(state: State): Riddle[] {
  return state.phase === "lobby" ? [] : state.sculptures;
}

export function presentPlayers(state: State): Player[] {
  return state.players.filter((player) => !player.hasLeft);
}

/** The players who are still in the game, and aren't bots. */
export function peopleIn(state: State): Player[] {
  return presentPlayers(state).filter(({ isBot }) => !isBot);
}

/** Whether a seat is still in the game. A host who doesn't play always is. */
export function isPresent(state: State, { playerId }: Seat): boolean {
  return playerId === null || state.players.some(({ id, hasLeft }) => id === playerId && !hasLeft);
}

export function seatKey(playerId: PlayerId | null): string {
  return playerId ?? "host";
}

export function isAway({ players }: State, playerId: PlayerId | null): boolean {
  return players.some(({ id, isAway }) => isAway && id === playerId);
}

export function isEveryoneAway(state: State): boolean {
  const people = peopleIn(state);
  return people.length > 0 && people.every(({ isAway }) => isAway);
}

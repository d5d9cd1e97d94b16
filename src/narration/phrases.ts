import type { Answer, Letter } from "../protocol/clues";
import type { ClockStopReason, LeaveReason } from "../protocol/events/table";
import type { ScoreCause } from "../protocol/events/turn";
import type { Consent } from "../protocol/people";
import type { Color, TileKind } from "../protocol/pieces";
import type { EndReason } from "../protocol/result";
import type { WaitingKind } from "../protocol/waiting";

/**
 * All that one language says: one file in `languages`. `who` is a name or a list of names, and
 * `piece` a sculpture's title. Players' own text arrives ready to be quoted.
 */
export interface Phrases {
  readonly language: string;
  /** What goes between two sentences. */
  readonly space: string;
  readonly host: string;
  /** A player who left so long ago that their name is forgotten. */
  readonly someone: string;
  piece(sculptor: string, number: number): string;
  place(letter: Pick<Letter, "position" | "countFrom">, isSpelling: boolean): string;
  readonly answers: Record<Answer, string>;

  readonly created: string;
  readonly settingsChanged: string;
  bot(name: string): string;
  joined(who: string, color: Color): string;
  readonly left: Record<LeaveReason, (who: string) => string>;
  hosts(who: string): string;
  readonly hostsWithoutPlaying: string;
  readonly hostVacant: string;
  joinCode(isNeeded: boolean): string;
  /** The table has the host's own list of words. */
  deckSet(count: number, isRequired: boolean): string;
  readonly deckRemoved: string;
  seatsHeld(who: string): string;
  readonly seatsReleased: string;
  readonly consents: Record<
    Consent["kind"],
    (who: string, about: string, needed: number) => string
  >;
  recovered(whose: string, holder: string | null): string;
  away(who: string): string;
  back(who: string): string;
  /** It names nobody, since the name is among what is withdrawn. */
  readonly contentWithdrawn: string;
  message(who: string, text: string): string;
  rematch(who: string): string;

  sculptingStarted(each: number): string;
  drafted(who: string, word: string): string;
  ready(who: string, count: number): string;
  mediaWithdrawn(piece: string): string;
  playStarted(who: string): string;

  turn(who: string, number: number): string;
  rolled(who: string, value: number): string;
  paid(who: string, gems: number, left: number): string;
  readonly landed: Record<TileKind, (who: string) => string>;
  gemGained(who: string, gems: number): string;
  asked(who: string, piece: string, text: string): string;
  answered(who: string, text: string, answer: string): string;
  answeredByServer(who: string, text: string, answer: string): string;
  rejected(who: string, text: string): string;
  dropped(text: string): string;
  letterAsked(who: string, piece: string, place: string): string;
  /** Null means that the word has no such letter. */
  letterIs(value: string | null): string;
  /** The word is null where it is secret. */
  guessed(who: string, piece: string, word: string | null): string;
  readonly wrong: string;
  judged(sculptor: string, who: string, isRight: boolean): string;
  judgedByServer(who: string): string;
  solved(who: string, piece: string, arrow: number): string;
  readonly scored: Record<ScoreCause, (who: string, points: number, score: number) => string>;
  revealed(piece: string, word: string): string;
  passed(who: string): string;

  thrown(who: string, count: number): string;
  readonly throwWaits: string;
  declined(who: string): string;
  readonly windowOpened: string;
  lapsed(who: string): string;
  rollOff(rolls: string): string;
  tie(who: string, rolls: string): string;
  order(names: string[]): string;
  returned(who: string, count: number): string;

  /** Whose time ran out, and what that costs them. A lobby and a window have no such event. */
  readonly timedOut: Record<
    Exclude<WaitingKind, "start" | "lightning_window">,
    (who: string) => string
  >;
  readonly clockStopped: Record<ClockStopReason, string>;
  readonly clockStarted: string;
  readonly ended: Record<EndReason, string>;
  readonly endedByOperator: string;
  won(who: string, isShared: boolean): string;
  standings(scores: string): string;

  readonly waiting: {
    start(host: string | null, isCountingDown: boolean): string;
    sculptures(who: string): string;
    move(who: string): string;
    question(who: string, piece: string | null, isSecondRound: boolean): string;
    answer(who: string, piece: string, text: string): string;
    verdict(who: string, piece: string, word: string | null): string;
    letter(who: string): string;
    lightning_window(who: string): string;
    lightning_use(who: string, usesLeft: number): string;
  };
}

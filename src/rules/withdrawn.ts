/**
 * R35: what is shown in place of withdrawn text. The log is never rewritten. The state says what is
 * withdrawn, and each stored fact or clue passes through here on its way to a reader.
 */

import type { Guess, Question } from "../protocol/clues";
import type { PlayerId } from "../protocol/ids";
import type { Fact } from "./facts";
import type { Pending, Riddle, State, Withdrawal } from "./state";

export const PLACEHOLDER = "[withdrawn]";
export const NO_FILES = { imageId: null, modelId: null, clayId: null } as const;

type Withdrawals = State["withdrawals"];

/** A state with one more withdrawal. It may be an earlier state, for a part of a backlog. */
export function afterWithdrawal(before: State, playerId: PlayerId, withdrawal: Withdrawal): State {
  const withdrawals = { ...before.withdrawals, [playerId]: withdrawal };
  const renamed = <Named extends { id: PlayerId }>(each: Named): Named =>
    each.id === playerId ? { ...each, name: PLACEHOLDER } : each;
  const names = {
    players: before.players.map(renamed),
    formerPlayers: before.formerPlayers.map(renamed),
  };
  const state = { ...before, ...names, withdrawals };
  if (state.phase === "lobby")
    return { ...state, holds: state.holds.filter(({ name }) => name !== withdrawal.formerName) };

  const sculptures = state.sculptures.map((riddle) =>
    riddle.sculptorId === playerId && !withdrawal.draftIds.includes(riddle.id)
      ? blank(riddle)
      : riddle,
  );
  if (state.phase !== "playing") return { ...state, sculptures };
  return {
    ...state,
    sculptures,
    pending: state.pending && shownPending(state.pending, withdrawals),
  };
}

/** An earlier state, without what has been withdrawn since. */
export function withLaterWithdrawals(earlier: State, { withdrawals }: State): State {
  return Object.entries(withdrawals).reduce(
    (state, [playerId, each]) =>
      each && each.seq > earlier.version
        ? afterWithdrawal(state, playerId as PlayerId, each)
        : state,
    earlier,
  );
}

/** A new type of fact that holds a player's text needs a case here. */
export function shownFact(fact: Fact, withdrawals: Withdrawals): Fact {
  const isGone = (playerId: PlayerId | null): boolean =>
    playerId !== null && fact.seq < (withdrawals[playerId]?.seq ?? 0);
  const shown = (riddle: Riddle): Riddle =>
    isGone(riddle.sculptorId) && !withdrawals[riddle.sculptorId]?.draftIds.includes(riddle.id)
      ? { ...blank(riddle), ...blankWord(riddle) }
      : riddle;
  switch (fact.type) {
    case "player_joined":
      return isGone(fact.player.id)
        ? { ...fact, player: { ...fact.player, name: PLACEHOLDER } }
        : fact;
    case "player_left":
      return isGone(fact.playerId) ? { ...fact, name: PLACEHOLDER } : fact;
    case "seats_held": {
      const names = Object.values(withdrawals).map((each) => each?.formerName);
      const seats = fact.seats.map((seat) =>
        names.includes(seat.name) ? { ...seat, name: PLACEHOLDER } : seat,
      );
      return { ...fact, seats };
    }
    case "message_sent":
      return isGone(fact.message.playerId)
        ? { ...fact, message: { ...fact.message, text: PLACEHOLDER } }
        : fact;
    case "sculpture_added":
    case "sculpture_changed":
    case "media_withdrawn":
      return { ...fact, sculpture: shown(fact.sculpture) };
    case "sculpting_finished":
      return { ...fact, sculptures: fact.sculptures.map(shown) };
    case "word_revealed":
      return isGone(fact.sculptorId) ? { ...fact, ...blankWord(fact) } : fact;
    case "question_asked":
    case "question_answered":
    case "question_rejected":
    case "question_dropped":
      return { ...fact, question: shownQuestion(fact.question, withdrawals) };
    case "guess_made":
    case "guess_judged":
      return { ...fact, guess: shownGuess(fact.guess, withdrawals) };
    default:
      return fact;
  }
}

export function shownQuestion(question: Question, withdrawals: Withdrawals): Question {
  const { lastQuestion = 0, spared } = withdrawals[question.playerId] ?? {};
  const number = Number(question.id.slice(1));
  const isSpared = spared?.sculptorId === question.sculptorId && number > spared.after;
  return number > lastQuestion || isSpared ? question : { ...question, text: PLACEHOLDER };
}

export function shownGuess(guess: Guess, withdrawals: Withdrawals): Guess {
  const { lastGuess = 0 } = withdrawals[guess.playerId] ?? {};
  return Number(guess.id.slice(1)) > lastGuess ? guess : { ...guess, word: PLACEHOLDER };
}

function shownPending(pending: Pending, withdrawals: Withdrawals): Pending {
  return pending.kind === "answer"
    ? { ...pending, question: shownQuestion(pending.question, withdrawals) }
    : { ...pending, guess: shownGuess(pending.guess, withdrawals) };
}

/** A riddle with only a picture gains a description too, so that every client has something to show. */
function blank(riddle: Riddle): Riddle {
  return { ...riddle, description: PLACEHOLDER, ...NO_FILES, isWithdrawn: true };
}

type Secret = Pick<Riddle, "word" | "aliases" | "spelling">;

/** A spelling stays null or not, since that says where letters come from. */
export function blankWord({ spelling }: { spelling: string | null }): Secret {
  return { word: PLACEHOLDER, aliases: [], spelling: spelling && PLACEHOLDER };
}

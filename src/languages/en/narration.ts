import type { Phrases } from "../../narration/phrases";
import { intlFor } from "../intl";

const { plural } = intlFor("en");

const count = (n: number, thing: string): string =>
  plural(n, { one: `${n} ${thing}`, other: `${n} ${thing}s` });
const gains = (points: number): string =>
  `${points < 0 ? "loses" : "gains"} ${count(Math.abs(points), "point")}`;

const en: Phrases = {
  language: "en",
  space: " ",
  host: "The host",
  someone: "Someone",
  piece: (sculptor, number) => `${sculptor}’s #${number}`,
  place: ({ position, countFrom }, isSpelling) =>
    `letter ${position}${countFrom === "end" ? " from the end" : ""}${isSpelling ? " in the spelling" : ""}`,
  answers: { yes: "Yes", no: "No", possibly: "Possibly", dont_know: "Don’t know" },

  created: "The table is open.",
  settingsChanged: "The host changes the house rules.",
  bot: (name) => `${name} (a bot)`,
  joined: (who, color) => `${who} joins, and takes the ${color} clay.`,
  left: {
    left: (who) => `${who} leaves the game.`,
    removed: (who) => `${who} is removed from the game.`,
    out_of_time: (who) => `${who} didn’t finish sculpting in time, and is out of the game.`,
  },
  hosts: (who) => `${who} is now the host.`,
  hostsWithoutPlaying: "The host who doesn’t play is back.",
  hostVacant: "The next player to come will be the host.",
  joinCode: (isNeeded) =>
    isNeeded ? "The table has a new join code." : "The table no longer needs a join code.",
  deckSet: (words, isRequired) =>
    `The table has its own deck of ${words} words${isRequired ? ", and everyone sculpts from it" : ""}.`,
  deckRemoved: "The table no longer has its own deck.",
  seatsHeld: (who) => `Seats are held for ${who}.`,
  seatsReleased: "Seats are no longer held.",
  consents: {
    removal: (who, about, needed) =>
      `${who} agrees to remove ${about}.${needed > 0 ? ` ${needed} more must agree.` : ""}`,
    recovery: (who, about, needed) =>
      `${who} agrees to recover ${about}’s seat.${needed > 0 ? ` ${needed} more must agree.` : ""}`,
    withdrawal: (who, about, needed) =>
      `${who} agrees to withdraw what ${about} made.${needed > 0 ? ` ${needed} more must agree.` : ""}`,
  },
  recovered: (whose, holder) =>
    holder
      ? `${whose}’s seat is recovered. ${holder} has the new link to it, to hand on.`
      : `${whose} has signed out their other devices.`,
  away: (who) => `${who} is away, and the table won’t wait for them.`,
  back: (who) => `${who} is back.`,
  contentWithdrawn: "A player’s name, words and pictures are withdrawn.",
  message: (who, text) => `${who} says: “${text}”`,
  rematch: (who) => `${who} moves on to the rematch.`,

  sculptingStarted: (each) => `Sculpting begins. Everyone makes ${count(each, "sculpture")}.`,
  drafted: (who, word) => `${who} begins a sculpture of “${word}”.`,
  ready: (who, made) => `${who} is ready, with ${count(made, "sculpture")}.`,
  mediaWithdrawn: (piece) => `The picture and model of ${piece} are withdrawn.`,
  playStarted: (who) => `${who} was ready first, and begins.`,

  turn: (who, number) => `Turn ${number}: ${who}.`,
  rolled: (who, value) => `${who} rolls a ${value}.`,
  paid: (who, gems, left) => `${who} pays ${count(gems, "gem")}, and has ${left} left.`,
  landed: {
    question: (who) => `${who} lands on the question.`,
    gem: (who) => `${who} lands on a gem.`,
    dragon: (who) => `${who} meets the dragon.`,
    dwarf: (who) => `${who} visits the dwarf.`,
  },
  gemGained: (who, gems) => `${who} takes it, and has ${count(gems, "gem")}.`,
  asked: (who, piece, text) => `${who} asks about ${piece}: “${text}”`,
  answered: (who, text, answer) => `“${text}” ${who} answers: ${answer}.`,
  answeredByServer: (who, text, answer) => `“${text}” The server answers for ${who}: ${answer}.`,
  rejected: (who, text) => `“${text}” ${who} rejects the question.`,
  dropped: (text) => `“${text}” goes unanswered.`,
  letterAsked: (who, piece, place) => `${who} asks for ${place} of ${piece}.`,
  letterIs: (value) => (value === null ? "There is none." : `It is “${value}”.`),
  guessed: (who, piece, word) =>
    word === null ? `${who} guesses at ${piece}.` : `${who} guesses that ${piece} is “${word}”.`,
  wrong: "Wrong.",
  judged: (sculptor, who, isRight) =>
    `${sculptor} rules that ${who} is ${isRight ? "right" : "wrong"}.`,
  judgedByServer: (who) => `With no verdict, the server counts ${who}’s guess as wrong.`,
  solved: (who, piece, arrow) => `${who} solves ${piece}, with arrow ${arrow} of the game!`,
  scored: {
    dragon: (who, points, score) => `${who} ${gains(points)} from the dragon, and has ${score}.`,
    solve: (who, points, score) => `${who} ${gains(points)} for solving, and has ${score}.`,
    arrow: (who, points, score) => `${who} ${gains(points)} as its sculptor, and has ${score}.`,
    unsolved: (who, points, score) =>
      `${who} ${gains(points)} for a sculpture that is still open, and has ${score}.`,
  },
  revealed: (piece, word) => `${piece} is “${word}”.`,
  passed: (who) => `${who} passes.`,

  thrown: (who, tokens) => `${who} throws ${count(tokens, "lightning token")}!`,
  throwWaits: "The throw waits for the next window.",
  declined: (who) => `${who} won’t throw.`,
  windowOpened: "A lightning window opens.",
  lapsed: (who) => `The window has run out. Later ones won’t wait for ${who} until they act.`,
  rollOff: (rolls) => `Roll-off: ${rolls}.`,
  tie: (who, rolls) => `${who} tie, and roll again: ${rolls}.`,
  order: (names) => `The order is ${names.join(", then ")}.`,
  returned: (who, tokens) =>
    `${who} has nothing to solve, and gets ${count(tokens, "lightning token")} back.`,

  timedOut: {
    sculptures: (who) => `Sculpting time is up for ${who}.`,
    move: (who) => `Time is up for ${who}, so the server rolls the die.`,
    question: (who) => `Time is up for ${who}, who loses the rest of the turn.`,
    answer: (who) =>
      `Time is up for ${who}, whose answers are “don’t know” for the rest of this turn.`,
    verdict: (who) => `Time is up for ${who}, so the guess is wrong.`,
    letter: (who) => `Time is up for ${who}, who gets no letter.`,
    lightning_use: (who) => `Time is up for ${who}, who loses the rest of the throw.`,
  },
  clockStopped: {
    host: "The host stops the clocks.",
    idle: "Nobody is playing, so the clocks stop until someone does.",
  },
  clockStarted: "The clocks run again.",
  ended: {
    goal_reached: "The game is over: the goal is reached.",
    arrows_gone: "The game is over: the last arrow is placed.",
    nothing_to_solve: "The game is over: nothing is left to solve.",
    abandoned: "The game is over: too few players are left.",
    event_limit: "The game is over: it has gone on for as long as a game may.",
    ended_by_host: "The host ends the game.",
  },
  endedByOperator: "The server’s operator ends the game.",
  won: (who, isShared) => `${who} ${isShared ? "win" : "wins"}!`,
  standings: (scores) => `Scores: ${scores}.`,

  waiting: {
    start(host, isCountingDown) {
      if (isCountingDown) return "The game will start by itself.";
      return host ? `Waiting for ${host} to start the game.` : "Waiting for the game to start.";
    },
    sculptures: (who) => `Waiting for ${who} to finish sculpting.`,
    move: (who) => `${who} is to roll the die or spend gems.`,
    question: (who, piece, isSecondRound) =>
      `${who} may ask${piece ? ` about ${piece}` : " a question"}, guess or pass.${isSecondRound ? " The next no ends the turn." : ""}`,
    answer: (who, piece, text) => `${who} is to answer, about ${piece}: “${text}”`,
    verdict: (who, piece, word) =>
      `${who} is to judge a guess at ${piece}${word === null ? "." : `: “${word}”.`}`,
    letter: (who) => `${who} may ask for a letter or pass.`,
    lightning_window: (who) => `${who} may throw lightning or decline.`,
    lightning_use: (who, usesLeft) =>
      `${who} may ask for a letter, guess or pass, with ${count(usesLeft, "lightning token")} to use.`,
  },
};

export default en;

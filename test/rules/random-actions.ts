import { Answer, CountFrom } from "../../src/protocol/clues";
import { sculpturesOf } from "../../src/rules/state";
import { DECK } from "./context";

const NO_CHOICE = { choices: () => [{}], isOffered: () => true };

const A_SCULPTURE = {
  choices: (state) =>
    [...sculpturesOf(state).map(({ id }) => id), "s0"].map((sculptureId) => ({ sculptureId })),
  isOffered: ({ sculptureId }, offer) => offer.sculptureIds.includes(sculptureId),
};

const A_PLAYER = {
  choices: ({ players }) =>
    [...players.map(({ id }) => id), "p0"].map((playerId) => ({ playerId })),
  isOffered: ({ playerId }, offer) => offer.playerIds.includes(playerId),
};

const anAmount = (field, most) => ({
  choices: () => Array.from({ length: most + 1 }, (_, index) => ({ [field]: index + 1 })),
  isOffered: (choice, offer) => choice[field] <= offer.max,
});

/** The latest of its kind, the one before, and one that is yet to come. */
const anId = (field, prefix, tally) => ({
  choices: (state) => [0, -1, 1].map((by) => ({ [field]: prefix + (state.tally[tally] + by) })),
  isOffered: (choice, offer) => choice[field] === offer[field],
});

/**
 * One entry for each action. `choices` are the values, good and bad, of what an offer restricts;
 * `isOffered` tells them apart; `details` fills in the rest; `weight` is how often it is taken,
 * and with `oneIn` it is only considered at one step in so many.
 */
export const ACTIONS = {
  updateSettings: { weight: 2, ...NO_CHOICE, details: aPatch },
  // Seldom, so that most games reach an ending by play.
  removePlayer: {
    weight: 1,
    oneIn: 16,
    ...A_PLAYER,
  },
  setClock: {
    weight: 2,
    oneIn: 4,
    choices: () => [{ running: true }, { running: false }],
    isOffered: ({ running }, offer) => running === offer.running,
  },
  rematch: { weight: 1, ...NO_CHOICE, details: () => ({ nextGameId: "8HM3N0YX5V" }) },
  startGame: { weight: 4, ...NO_CHOICE },
  addSculpture: { weight: 32, ...NO_CHOICE, details: aDraft },
  replaceSculpture: { weight: 2, ...A_SCULPTURE, details: aDraft },
  removeSculpture: { weight: 4, ...A_SCULPTURE },
  uploadImage: { weight: 6, ...A_SCULPTURE, details: aFile },
  uploadModel: { weight: 6, ...A_SCULPTURE, details: aFile },
  finishSculpting: { weight: 32, ...NO_CHOICE },
  rollDie: { weight: 32, ...NO_CHOICE },
  spendGems: { weight: 20, ...anAmount("gems", 13) },
  askQuestion: { weight: 40, ...A_SCULPTURE, details: () => ({ text: "Is it alive?" }) },
  answerQuestion: {
    weight: 40,
    ...anId("questionId", "q", "questions"),
    details: ({ random }) => ({ answer: random.pick(["no", ...Answer.options]) }),
  },
  rejectQuestion: { weight: 8, ...anId("questionId", "q", "questions") },
  askLetter: {
    weight: 24,
    ...A_SCULPTURE,
    details: ({ random }) => ({
      position: 1 + random.below(8),
      countFrom: random.pick(CountFrom.options),
    }),
  },
  makeGuess: { weight: 40, ...A_SCULPTURE, details: aGuess },
  judgeGuess: {
    weight: 40,
    ...anId("guessId", "g", "guesses"),
    details: ({ random }) => ({ outcome: random.pick(["right", "wrong"]) }),
  },
  passAction: { weight: 4, ...NO_CHOICE },
  // Seldom, so that tokens last; more often where throws would meet, or have to wait.
  throwLightning: {
    weight: 1,
    weightDuring: { lightning_window: 4, answer: 8, verdict: 4 },
    ...anAmount("count", 3),
  },
  declineLightning: { weight: 4, ...NO_CHOICE },
  sendMessage: { weight: 1, oneIn: 2, ...NO_CHOICE, details: () => ({ text: "Well played" }) },
  adjustSettings: { weight: 1, oneIn: 8, ...NO_CHOICE, details: anAdjustment },
  setJoinCode: { weight: 1, oneIn: 8, ...NO_CHOICE },
  removeJoinCode: { weight: 1, oneIn: 8, ...NO_CHOICE },
  setDeck: { weight: 1, oneIn: 2, ...NO_CHOICE, details: () => ({ items: DECK }) },
  removeDeck: { weight: 4, ...NO_CHOICE },
  recoverSeat: { weight: 2, oneIn: 2, ...A_PLAYER, details: () => ({ streamedAt: 0 }) },
  replaceToken: { weight: 1, oneIn: 8, ...NO_CHOICE },
  withdrawMedia: { weight: 1, oneIn: 4, ...A_SCULPTURE },
  withdrawContent: {
    weight: 1,
    oneIn: 8,
    ...A_PLAYER,
    choices: ({ players, formerPlayers }) =>
      A_PLAYER.choices({ players: [...players, ...formerPlayers] }),
  },
  endGame: { weight: 1, oneIn: 64, ...NO_CHOICE },
  // Bots have games of their own, in bot-games.test.ts.
  addBots: { weight: 0, ...anAmount("count", 5) },
  // It leaves no game to check, so it is only tried.
  deleteGame: { weight: 0, ...NO_CHOICE },
};

export function isRecoverable({ activity, consents }, seat, playerId, now) {
  if (seat.playerId === playerId) return true;
  const isRepeat = consents.some(
    (each) => each.playerId === seat.playerId && each.aboutId === playerId,
  );
  return !isRepeat && now - Date.parse(activity[playerId].actedAt) >= 60_000;
}

function anAdjustment({ state, random }) {
  return random.pick([
    { chat: random.below(4) > 0 },
    { decisionSeconds: random.pick([1, 60]) },
    { sculptSeconds: random.pick([60, 7200]) },
    { lightningWindowSeconds: Math.max(40, state.settings.lightningWindowSeconds) },
  ]);
}

export function commandFor(type, choice, state, random) {
  return { type, ...choice, ...ACTIONS[type].details?.({ state, random, ...choice }) };
}

/** Every action with every choice, whether or not anyone may take it now. */
export function everyCommand(state, random) {
  return Object.entries(ACTIONS).flatMap(([type, { choices }]) =>
    choices(state).map((choice) => commandFor(type, choice, state, random)),
  );
}

function aPatch({ state, random }) {
  return random.pick([
    { maxPlayers: Math.max(3, state.players.length) },
    { decisionSeconds: random.pick([0, 1, 60]) },
    { startSeconds: random.pick([0, 1]) },
    { diceSeed: random.pick([null, "changed"]) },
  ]);
}

function aWord(random) {
  return Array.from({ length: 3 + random.below(4) }, () => random.pick("abcdefghijklm")).join("");
}

function aDraft({ random }) {
  return {
    word: aWord(random),
    aliases: Array.from({ length: random.below(3) }, () => aWord(random)),
    spelling: random.below(3) === 0 ? aWord(random) : null,
    // Now and then a bare draft, which must be removed before its sculptor can finish.
    description: random.below(20) === 0 ? null : `Shape ${random.below(1000)}`,
  };
}

/** A miss has a digit in it, so it can't match a word by chance. */
function aGuess({ state, random, sculptureId }) {
  const target = sculpturesOf(state).find(({ id }) => id === sculptureId);
  const isHit = target && random.below(3) > 0;
  return {
    word: isHit ? random.pick([target.word, ...target.aliases]) : `miss${random.below(1000)}`,
  };
}

function aFile({ random }) {
  return { mediaId: random.pick(["one", "two", "three"]) };
}

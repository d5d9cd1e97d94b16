/** Seeded games of one scripted person against two bots, and what that person would notice of them. */

import { cardOf } from "../../src/bots/deck";
import { seededRandom, shuffled } from "../../src/bots/random";
import { conceptNamed } from "../../src/bots/understanding/names";
import { answerAt } from "../../src/bots/understanding/reading";
import { understand } from "../../src/bots/understanding/understand";
import { parseCall } from "../../src/protocol/operations/parse-call";
import { commandOf } from "../../src/room/bots";
import { awaitedBotIds } from "../../src/rules/bots";
import { legalActions } from "../../src/rules/decide";
import { byId } from "../../src/rules/state";
import { historyOf } from "./history";
import { DECKS } from "./languages";
import { applyInput } from "./random-play";

const DECK = DECKS.en;
const PERSON = "p1";

/** Words that the deck lacks, each with the card whose answers it gives. */
const OUTSIDE = {
  narwhal: "whale",
  quince: "pear",
  ukulele: "guitar",
  gazebo: "tent",
  ocelot: "cat",
  tankard: "cup",
  catamaran: "boat",
  fedora: "hat",
  mallet: "hammer",
};

const cardNamed = (word) => cardOf(DECK, conceptNamed(DECK, word));

/** `slips` is the share of the person's yeses and noes that go against the deck's traits. */
function playPractice(seed, { isInDeck, slips = 0 }) {
  const random = seededRandom(seed);
  const known = isInDeck ? DECK.items.map(({ word }) => word) : Object.keys(OUTSIDE);
  const person = { random, slips, words: shuffled(known, random), asked: 0 };
  const now = Date.UTC(2030, 0, 1);
  const facts = [];
  let state = { gameId: "7GK2M9XW4T", secretSeed: `practice-${seed}` };
  const take = (input) => {
    const step = applyInput(state, { ...input, now });
    facts.push(...step.facts);
    state = step.state;
  };
  take({ arrival: { type: "createGame", name: "Ann", settings: { botPauseMs: 0 } } });
  take({ seat: { playerId: PERSON }, command: { type: "addBots", count: 2 } });
  take({ seat: { playerId: PERSON }, command: { type: "startGame" } });
  while (state.phase !== "finished") {
    const [botId] = awaitedBotIds(state);
    if (botId) {
      take({
        seat: { playerId: botId },
        command: commandOf(state, historyOf(facts), DECK, botId, now),
      });
    } else {
      const [operationId, input = {}] = moveOf(person, state);
      take({ seat: { playerId: PERSON }, command: parseCall(operationId, state.id, input).call });
    }
  }
  return figuresOf(facts);
}

/** Pays for the question tile half the time, asks twice, and guesses right one time in three. */
function moveOf(person, state) {
  const { random } = person;
  const offers = legalActions(state, { playerId: PERSON });
  const offer = (id) => offers.find(({ operationId }) => operationId === id);
  switch (state.waiting.kind) {
    case "sculptures":
      if (!offer("addSculpture")) return ["finishSculpting"];
      return ["addSculpture", { word: person.words.pop(), description: "A lump" }];
    case "answer": {
      const { id, sculptureId, text } = state.pending.question;
      const { word } = byId(state.sculptures, sculptureId);
      const truth = answerAt(understand(DECK, text), cardNamed(OUTSIDE[word] ?? word));
      const slip = random() < person.slips ? { yes: "no", no: "yes" }[truth] : undefined;
      return ["answerQuestion", { questionId: id, answer: slip ?? truth }];
    }
    case "verdict":
      return ["judgeGuess", { guessId: state.pending.guess.id, outcome: "wrong" }];
    case "move": {
      const gems = 7 - byId(state.players, PERSON).tile;
      const pays = gems <= (offer("spendGems")?.max ?? 0) && random() < 0.5;
      return pays ? ["spendGems", { gems }] : ["rollDie"];
    }
    case "question": {
      if (offer("askQuestion") && ++person.asked % 3 > 0) {
        const [text] = DECK.traits[Math.floor(random() * DECK.traits.length)].questions;
        return ["askQuestion", { sculptureId: offer("askQuestion").sculptureIds[0], text }];
      }
      const [sculptureId] = offer("makeGuess").sculptureIds;
      const word = random() < 1 / 3 ? byId(state.sculptures, sculptureId).word : "thingamajig";
      return ["makeGuess", { sculptureId, word }];
    }
    case "lightning_window":
      return ["declineLightning"];
    default:
      return ["passAction"];
  }
}

function figuresOf(facts) {
  let turns = 0;
  const dated = facts.map((fact) => {
    if (fact.type === "turn_started") turns++;
    return { ...fact, ...fact.question, ...fact.guess, type: fact.type, turn: turns };
  });
  const all = (wanted) => dated.filter(({ type }) => type === wanted);
  const byBots = (clues) => clues.filter(({ playerId }) => playerId !== PERSON);
  const toPerson = (clues) => clues.filter(({ sculptorId }) => sculptorId === PERSON);
  const questions = byBots(all("question_asked"));
  const guesses = byBots(all("guess_made"));
  const solves = guesses.filter(({ outcome }) => outcome === "right");
  const early = questions.filter(({ turn }) => turn <= turns / 3);
  const lastSolve = all("sculpture_solved").at(-1)?.turn ?? 0;
  const late = [...questions, ...guesses].filter(({ turn }) => turn > lastSolve);
  return {
    turns,
    firstAsked: toPerson(questions)[0]?.turn ?? turns,
    firstThird: toPerson(early).length / early.length,
    emptyTurns: turns - lastSolve,
    triesInEmptyTurns: late.length,
    solvesOfPerson: toPerson(solves).length,
  };
}

/** Each figure's mean over seeds 1 to `count`. A third with no questions has no share. */
export function meansOver(count, options) {
  const games = Array.from({ length: count }, (_, index) => playPractice(index + 1, options));
  const meanOf = (name) => {
    const values = games.map((game) => game[name]).filter((value) => !Number.isNaN(value));
    return values.reduce((sum, value) => sum + value, 0) / values.length;
  };
  return Object.fromEntries(Object.keys(games[0]).map((name) => [name, meanOf(name)]));
}

/** Plays a room's bots. Each is shown what its seat would be sent, and is held to the same rules. */

import type { Clues } from "../bots/clues";
import { decide as choose } from "../bots/decide";
import type { Deck } from "../bots/deck";
import { seededRandom } from "../bots/random";
import { log } from "../platform/logging";
import { derive } from "../protocol/digest";
import type { PlayerId } from "../protocol/ids";
import { parseCall } from "../protocol/operations/parse-call";
import { isRefusal, type Refusal } from "../protocol/problems";
import { areBotsDue, awaitedBotIds } from "../rules/bots";
import { type Command, decide, timeOutBot } from "../rules/decide";
import type { Fact } from "../rules/facts";
import type { State } from "../rules/state";
import type { DecisionContext, Outcome } from "../rules/table";
import { type ClueKind, viewClue } from "../rules/view/clues";
import { type Reader, viewerOf, viewGame } from "../rules/view/game";
import type { History } from "../rules/view/queries";

/** Of each kind. An ordinary game has fewer, and in a long one a move must not read them all. */
const CLUES_REMEMBERED = 200;
/** Five bots finish sculpting in fewer. */
const MOST_MOVES = 30;

/** The moves that are due, if any. Those for one decision, such as a window, make one commit. */
export function playBots(
  before: State,
  history: History,
  deck: Deck,
  context: DecisionContext,
): Outcome | null {
  if (!areBotsDue(before, context.now)) return null;
  let state = before;
  const facts: Fact[] = [];
  for (let moves = 0; moves < MOST_MOVES && state.waiting?.id === before.waiting?.id; moves++) {
    const [botId] = awaitedBotIds(state);
    if (!botId) break;
    const outcome = playBot(state, history, deck, botId, context);
    facts.push(...outcome.facts);
    state = outcome.state;
  }
  return { facts, state };
}

function playBot(
  state: State,
  history: History,
  deck: Deck,
  botId: PlayerId,
  context: DecisionContext,
): Outcome {
  try {
    const command = commandOf(state, history, deck, botId, context.now);
    return orThrow(decide(state, { playerId: botId }, command, context));
  } catch (error) {
    log({ event: "bot_failed", gameId: state.id }, error);
    return timeOutBot(state, botId, context);
  }
}

/** What a bot chooses. It follows from its view, its secret seed and the game's version alone. */
export function commandOf(
  state: State,
  history: History,
  deck: Deck,
  botId: PlayerId,
  now: number,
): Command {
  const reader = { seat: { playerId: botId }, origin: "", mediaBase: "" };
  const seed = derive("bot", state.botSeeds[botId] ?? "", `${state.version}`);
  const time = new Date(now).toISOString();
  const move = choose({
    game: viewGame(state, reader, { serverTime: time, expiresAt: time, connectedIds: [] }),
    clues: recentClues(state, history, reader),
    deck,
    random: seededRandom(Number.parseInt(seed.slice(0, 8), 16)),
  });
  if (!move) throw new Error("The bot chose no move");
  const { call } = orThrow(parseCall(move.operationId, state.id, move.input));
  // A bot uploads nothing and starts no rematch, so its call is all that the rules need.
  return { ...call, ...("shapeId" in move && { shapeId: move.shapeId }) } as Command;
}

function recentClues(state: State, history: History, reader: Reader): Clues {
  const viewer = viewerOf(state, reader);
  const recent = (kind: ClueKind) => {
    const after = `${kind[0]}${Math.max(0, state.tally[kind] - CLUES_REMEMBERED)}`;
    const { items } = history.clues({ kind, after });
    return Object.fromEntries(items.map((clue) => [clue.id, viewClue(state, clue, viewer)]));
  };
  // A page holds clues of the one kind that was asked for.
  return {
    questions: recent("questions"),
    letters: recent("letters"),
    guesses: recent("guesses"),
  } as Clues;
}

/** The code alone is logged, since a refusal's detail may quote a word. */
function orThrow<Value>(value: Value | Refusal): Value {
  if (isRefusal(value)) throw new Error(`The bot was refused: ${value.refused}`);
  return value;
}

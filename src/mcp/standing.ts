/** Where a seat stands: the decision that it has, its choices, and the tools for them. */

import type { ActionId, Game, LegalAction, Sculpture, TileKind } from "../client/index.js";
import { tellWaiting } from "../narration/waiting";
import type { Waiting } from "../protocol/waiting";
import type { Seat } from "./seat";
import { QuotingNarrator, withPlainQuotes } from "./story";

export interface Standing {
  readonly lines: string[];
  /** The likeliest first. None once the game is over. */
  readonly next: string[];
}

const quote = (text: string | null | undefined): string => JSON.stringify(text ?? "");

const WORTH_PAYING: Partial<Record<TileKind, string>> = {
  question: "to ask and guess",
  dwarf: "for a letter",
};
const WORDS_SUGGESTED = 8;

export async function standingOf(seat: Seat): Promise<Standing> {
  const { game } = seat;
  const { waiting } = game;
  if (!waiting) return { lines: [`The game is over. ${scoresOf(game)}`], next: [] };
  if (waiting.kind === "start") return inLobby(seat);
  if (!seat.hasDecision) {
    const awaited = withPlainQuotes(tellWaiting(waiting as Waiting, new QuotingNarrator(game)));
    const next = [
      "wait",
      ...(game.phase === "playing" ? ["look", ...lightning(game)] : []),
      "chat",
    ];
    return { lines: [`Nothing for you to decide yet. ${awaited}`], next };
  }
  const { lines, next } =
    waiting.kind === "sculptures" ? await inStudio(seat) : decisionOf(game, waiting);
  const seconds =
    waiting.deadline &&
    Math.round((Date.parse(waiting.deadline) - Date.parse(game.serverTime)) / 1000);
  const id = waiting.kind === "sculptures" ? [] : [`waitingId: ${waiting.id}`];
  const terms = [...id, ...(seconds === null ? [] : [`${seconds} seconds left`])];
  return { lines: terms.length > 0 ? [...lines, terms.join(", ")] : lines, next };
}

function inLobby({ game }: Seat): Standing {
  const seated = `Seated: ${game.players.map(({ name }) => quote(name)).join(", ")}.`;
  if (!game.you?.isHost)
    return { lines: [`${seated} The game has yet to start.`], next: ["wait", "chat", "leave"] };
  const advice = "You are the host. Start once everyone has come: bots then make up three players.";
  const next = game.players.length > 1 ? ["start_game", "wait"] : ["wait", "start_game"];
  return { lines: [`${seated} ${advice}`], next: [...next, "chat"] };
}

async function inStudio({ game, playerId, visit, handle }: Seat): Promise<Standing> {
  const own = game.sculptures.filter(({ sculptorId }) => sculptorId === playerId);
  const owed = game.board.sculpturesEach - own.length;
  const lines =
    own.length > 0
      ? [`Your sculptures: ${own.map(({ id, word }) => `${id} ${quote(word)}`).join(", ")}.`]
      : [];
  if (owed <= 0)
    return {
      lines: [...lines, "You have them all. Call ready, or rework one."],
      next: ["ready", "sculpt"],
    };

  const { language } = game.settings;
  const dealt = game.you?.words ?? [];
  if (dealt.length > 0) {
    const choice = game.deck?.isRequired ? "only these words" : "these words, or your own";
    const quoted = dealt.map(({ word }) => quote(word)).join(", ");
    const line = `Sculpt ${owed} more. The table's language is ${language}. The host wants ${choice}: ${quoted}.`;
    return { lines: [...lines, line], next: ["sculpt"] };
  }
  const { items } = await visit
    .client(handle)
    .listWords({ language, count: WORDS_SUGGESTED, traits: false });
  const words = items
    .map(({ word }) => word)
    .filter((word) => own.every((each) => each.word !== word));
  const bots = game.players.some(({ isBot }) => isBot)
    ? " Bots can solve only words like these."
    : "";
  lines.push(
    `Sculpt ${owed} more. The table's language is ${language}. Some words: ${words.join(", ")}.${bots}`,
  );
  return { lines, next: ["sculpt"] };
}

function decisionOf(game: Game, waiting: NonNullable<Game["waiting"]>): Standing {
  const offer = (id: ActionId): LegalAction | undefined =>
    game.you?.legalActions.find(({ operationId }) => operationId === id);
  const targets = (id: ActionId): string => offer(id)?.sculptureIds?.join(" ") ?? "";
  const sculpture = (id: string): Sculpture | undefined =>
    game.sculptures.find((each) => each.id === id);
  switch (waiting.kind) {
    case "move": {
      const gems = offer("spendGems");
      const prices = (gems?.moves ?? []).flatMap(({ tile, gems: price }) => {
        const kind = game.board.tiles[tile - 1];
        return kind && WORTH_PAYING[kind] ? `${price} ${WORTH_PAYING[kind]}` : [];
      });
      const paying =
        prices.length > 0 ? `Roll, or pay gems: ${prices.join(", ")}.` : "Roll the die.";
      const held = game.players.find(({ id }) => id === game.you?.playerId)?.gems;
      return {
        lines: [`Your move. ${scoresOf(game)} Your gems: ${held}. ${paying}`],
        next: ["move", "look", ...lightning(game)],
      };
    }
    case "question": {
      const asking = offer("askQuestion") ? `Ask about ${targets("askQuestion")}. ` : "";
      const noes = waiting.noCount > 0 ? "One more no ends your turn, with no guess. " : "";
      const next = waiting.noCount > 0 ? ["guess", "ask"] : ["ask", "guess"];
      const allowed = next.filter((tool) => tool !== "ask" || asking);
      return {
        lines: [`${asking}${noes}Or guess at ${targets("makeGuess")}, which ends your turn.`],
        next: [...allowed, "look", "pass"],
      };
    }
    case "letter":
      return {
        lines: [`The dwarf tells you one letter of ${targets("askLetter")}.`],
        next: ["take_letter", "look", "pass"],
      };
    case "lightning_use": {
      const line = `Use your lightning (${waiting.usesLeft} left) for a guess or a letter: ${targets("makeGuess")}.`;
      return { lines: [line], next: ["guess", "take_letter", "look", "pass"] };
    }
    case "answer": {
      const { sculptureId, text } = waiting.question;
      return {
        lines: [
          `Answer about your ${sculptureId}, which is ${quote(sculpture(sculptureId)?.word)}: ${quote(text)}`,
        ],
        next: ["answer"],
      };
    }
    case "verdict": {
      const { sculptureId, word } = waiting.guess;
      return {
        lines: [
          `Judge the guess ${quote(word)} at your ${sculptureId}, which is ${quote(sculpture(sculptureId)?.word)}.`,
        ],
        next: ["judge"],
      };
    }
    default:
      return {
        lines: ["A lightning window is open. Throw, or wait to decline it."],
        next: ["wait", "throw_lightning"],
      };
  }
}

function lightning({ you }: Game): string[] {
  return you?.lightningBlockedBy === null ? ["throw_lightning"] : [];
}

function scoresOf({ players, you, board, result }: Game): string {
  const scores = players.map(
    ({ id, name, score }) => `${id === you?.playerId ? "you" : quote(name)} ${score}`,
  );
  return `Scores${result ? "" : ` (${board.goal} wins)`}: ${scores.join(", ")}.`;
}

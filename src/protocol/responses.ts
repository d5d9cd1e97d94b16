import { Clues, Guess, Letter, Question } from "./clues";
import { GameEvent } from "./events";
import { Dice, Game } from "./game";
import { GameId, PlayerId } from "./ids";
import { Message } from "./people";
import { Board, Player, Sculpture } from "./pieces";
import { GameResult } from "./result";
import { Settings } from "./settings";
import * as z from "./zod";

const update = {
  events: z.array(GameEvent).describe("What happened, in order."),
  game: Game.describe("The game as it now stands."),
};

export const GameUpdate = z
  .object({
    ...update,
    hasMore: z
      .boolean()
      .optional()
      .describe(
        "True on a stream if this is only a part of a long backlog. `game` is then as it stood at the last of these events, with no `legalActions`, and the stream asks you to reconnect for the next part.",
      ),
  })
  .openapi("GameUpdate", { description: "Some events, and the game after them." });

export const StreamClose = z
  .object({
    events: GameUpdate.shape.events.describe("Always empty."),
    game: GameUpdate.shape.game.describe("The last one that this stream sent."),
    code: z.int().describe("The close code that a WebSocket would get."),
    reason: z
      .string()
      .describe(
        "`reconnect`, `seat_removed`, `token_replaced`, `game_expired` or `replaced`. More may be added.",
      ),
  })
  .openapi("StreamClose", {
    description: "The data of a server-sent `close` event. It is also a valid `GameUpdate`.",
  });

export const SeatUpdate = z
  .object({
    ...update,
    token: z.string().describe("The secret that holds your seat. Send it as a bearer token."),
    playerId: PlayerId.nullable().describe("Your player. Null for a host who doesn't play."),
  })
  .openapi("SeatUpdate", { description: "A seat in a game, and the token that holds it." });

export const SculptureUpdate = z
  .object({ ...update, sculpture: Sculpture.describe("The sculpture.") })
  .openapi("SculptureUpdate", { description: "A new or changed sculpture." });

export const QuestionUpdate = z
  .object({ ...update, question: Question.describe("Your question.") })
  .openapi("QuestionUpdate", { description: "A question that was just asked." });

export const LetterUpdate = z
  .object({ ...update, letter: Letter.describe("Your letter.") })
  .openapi("LetterUpdate", { description: "A letter that was just asked for." });

export const GuessUpdate = z
  .object({ ...update, guess: Guess.describe("Your guess.") })
  .openapi("GuessUpdate", { description: "A guess that was just made." });

export const MessageUpdate = z
  .object({ ...update, message: Message.describe("Your message.") })
  .openapi("MessageUpdate", { description: "A message that was just sent." });

export const BotsUpdate = z
  .object({ ...update, players: z.array(Player).describe("The bots that were seated.") })
  .openapi("BotsUpdate", { description: "Bots that have just joined." });

export const RecoveryUpdate = z
  .object({
    ...update,
    token: z.string().nullable().describe("The seat's new token. Null while consents are needed."),
    consentsNeeded: z.int().describe("How many more people must make this call."),
  })
  .openapi("RecoveryUpdate", { description: "A recovered seat, or a step towards one." });

export const TokenUpdate = z
  .object({ ...update, token: z.string().describe("Your seat's new token.") })
  .openapi("TokenUpdate", { description: "A seat's new token." });

const { questions, letters, guesses } = Clues.shape;

const hasMore = z
  .boolean()
  .optional()
  .describe("With `limit`, whether more follow. Pass the last item's id as `after` to get them.");

export const QuestionList = z
  .object({ items: questions, hasMore })
  .openapi("QuestionList", { description: "The questions of a game." });

export const LetterList = z
  .object({ items: letters, hasMore })
  .openapi("LetterList", { description: "The letters of a game." });

export const GuessList = z
  .object({ items: guesses, hasMore })
  .openapi("GuessList", { description: "The guesses of a game." });

export const EventPage = z
  .object({
    events: z.array(GameEvent).describe("The events after the cursor, in order."),
    nextAfter: z.int().describe("The cursor for the next call."),
    hasMore: z.boolean().describe("Whether more events are there already."),
    game: Game.optional().describe("With `include=game` or `presence`, the game as it now stands."),
  })
  .openapi("EventPage", { description: "A stretch of a game's events." });

export const GameRecord = z
  .object({
    id: GameId.describe("The game."),
    settings: Settings.describe("The house rules."),
    board: Board.describe("The layout."),
    players: z.array(Player).describe("The players as they ended, clockwise."),
    sculptures: z.array(Sculpture).describe("The sculptures, with their words."),
    questions,
    letters,
    guesses,
    dice: Dice.describe("The commitment and the seed."),
    result: GameResult.describe("How it ended."),
    events: z.array(GameEvent).describe("Every event up to the end, with its secrets."),
  })
  .openapi("GameRecord", { description: "A finished game, secrets and all." });

export const Health = z
  .object({ status: z.literal("ok").describe("Always `ok`.") })
  .openapi("Health", { description: "A sign of life." });

export type GameUpdate = z.infer<typeof GameUpdate>;
export type EventPage = z.infer<typeof EventPage>;
export type GameRecord = z.infer<typeof GameRecord>;
export type SeatUpdate = z.infer<typeof SeatUpdate>;
export type StreamClose = z.infer<typeof StreamClose>;

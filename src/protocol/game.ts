import { ActionId } from "./actions";
import { Clues } from "./clues";
import { DeckEntry, DeckSummary } from "./deck";
import { orNull, Time } from "./fields";
import { GameId, GuessId, PlayerId, QuestionId, SculptureId } from "./ids";
import { Consent, HeldSeat } from "./people";
import { Board, Phase, Player, Sculpture } from "./pieces";
import { GameResult } from "./result";
import { Settings } from "./settings";
import { Waiting } from "./waiting";
import * as z from "./zod";

const GemMove = z
  .object({
    tile: z.int().describe("Where the pawn would land, from 1 to 6."),
    gems: z.int().describe("The fewest gems that take it there."),
  })
  .openapi("GemMove", { description: "A tile that you can afford to move to." });

const LegalAction = z
  .object({
    operationId: ActionId.describe("The operation to call."),
    sculptureIds: z.array(SculptureId).optional().describe("The sculptures that it may name."),
    playerIds: z.array(PlayerId).optional().describe("The players that it may name."),
    max: z.int().optional().describe("The most gems, tokens or bots that it may ask for."),
    moves: z.array(GemMove).optional().describe("For `spendGems`, each tile's price."),
    questionId: QuestionId.optional().describe("The question that it must name."),
    guessId: GuessId.optional().describe("The guess that it must name."),
    running: z.boolean().optional().describe("What it may set the clocks to."),
  })
  .openapi("LegalAction", { description: "Something that you may do now, and with what." });

const You = z
  .object({
    playerId: PlayerId.nullable().describe("Your player. Null for a host who doesn't play."),
    isHost: z.boolean().describe("Whether you are the host."),
    legalActions: z.array(LegalAction).describe("All that you may do now. The rest is refused."),
    lightningBlockedBy: z
      .string()
      .nullable()
      .describe(
        "The problem code that a throw would get now, such as `lightning_locked`, or null.",
      ),
    joinCode: z
      .string()
      .nullable()
      .describe("What a newcomer needs in order to join, if anything."),
    words: z
      .array(DeckEntry)
      .describe("Your secret share of the host's deck, while the table sculpts. Otherwise empty."),
  })
  .openapi("You", { description: "The seat that your token holds." });

const Turn = z
  .object({
    playerId: PlayerId.describe("Whose turn it is, also while lightning interrupts it."),
    number: z.int().describe("Counts every player's turns, from 1."),
  })
  .openapi("Turn", { description: "The turn in progress." });

const LightningThrow = z
  .object({
    playerId: PlayerId.describe("Who threw."),
    count: z.int().describe("The tokens not yet used."),
  })
  .openapi("LightningThrow", { description: "Lightning tokens that are on the table." });

export const Dice = z
  .object({
    commitment: z.string().describe("The SHA-256 of the seed's UTF-8 bytes, in hexadecimal."),
    seed: z
      .string()
      .nullable()
      .describe(
        "Null until the game ends. Roll n, counted from 1, is `b % 6 + 1` for the first byte b below 252 in the SHA-256 of `{seed}:{n}`.",
      ),
  })
  .openapi("Dice", { description: "Proof that the rolls were fixed before play." });

export const Game = z
  .object({
    id: GameId.describe("Ten characters, made to be read aloud. It lets anyone join or watch."),
    version: z.int().describe("The `seq` of the last event. Keep the Game with the highest."),
    phase: Phase.describe("The stage that the game has reached."),
    hostId: PlayerId.nullable().describe(
      "The host. Null when the host doesn't play, or there is none.",
    ),
    settings: Settings.describe("The house rules."),
    serverTime: Time.describe("The server's clock. Count deadlines down against it."),
    expiresAt: Time.describe("When the game will be deleted, unless someone acts."),
    clockRunning: z.boolean().describe("False while the clocks are stopped."),
    nextGameId: GameId.nullable().describe("The rematch, once there is one."),
    board: Board.describe("The layout."),
    arrowsLeft: z.int().describe("The arrows not yet placed. The last one ends the game."),
    nextArrowPoints: z
      .int()
      .nullable()
      .describe("What the next arrow scores for its sculptor. Null if none is left."),
    players: z.array(Player).describe("Clockwise, which is the order of joining."),
    sculptures: z.array(Sculpture).describe("Every finished sculpture, and your own drafts."),
    turn: orNull(Turn).describe("Null outside play."),
    waiting: orNull(Waiting).openapi({
      description: "What the table waits for. Null once the game has ended.",
      // Spelled out, or the generator would flatten the union and lose its discriminator.
      anyOf: [{ $ref: "#/components/schemas/Waiting" }, { type: "null" }],
    }),
    lightningQueue: z
      .array(LightningThrow)
      .describe("Thrown and not yet used: first those in rolled order, then the rest by seat."),
    you: orNull(You).describe("Null for a spectator."),
    dice: Dice.describe("The commitment to the dice."),
    result: orNull(GameResult).describe("Null until the game ends."),
    needsJoinCode: z.boolean().describe("Whether `joinGame` needs a `joinCode`."),
    heldSeats: z.array(HeldSeat).describe("The seats that this rematch keeps for absent players."),
    consents: z.array(Consent).describe("The consents that wait for more."),
    connectedIds: z
      .array(PlayerId)
      .describe("The players with a live stream. It changes with no event, and no new `version`."),
    isMatched: z
      .boolean()
      .describe("Whether `findMatch` made this game, or the one that it follows. It has no host."),
    deck: orNull(DeckSummary).describe("The host's own words, if there are any. See `getDeck`."),
    clues: Clues.optional().describe("Only from `getGame`, with `include=clues`."),
  })
  .openapi("Game", { description: "The whole table, as one viewer sees it." });

export type LegalAction = z.infer<typeof LegalAction>;
export type LightningThrow = z.infer<typeof LightningThrow>;
export type Game = z.infer<typeof Game>;

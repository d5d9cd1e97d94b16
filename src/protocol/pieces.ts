import { PlayerId, SculptureId } from "./ids";
import * as z from "./zod";

export const Phase = z
  .enum(["lobby", "sculpting", "playing", "finished"])
  .openapi("Phase", { description: "The stage that a game has reached." });

export const Color = z
  .enum(["red", "yellow", "blue", "green", "purple", "orange"])
  .openapi("Color", { description: "The colour of a player's clay and pawn." });

export const TileKind = z
  .enum(["question", "gem", "dragon", "dwarf"])
  .openapi("TileKind", { description: "What a tile does to the pawn that lands on it." });

export const Board = z
  .object({
    tiles: z.array(TileKind).describe("The ring of tiles, clockwise from tile 1."),
    goal: z.int().describe("The highest score. Reaching it ends the game."),
    floor: z.int().describe("The lowest score."),
    sculptorPoints: z
      .array(z.int())
      .describe("What the sculptor scores for the 1st, 2nd, ... arrow of the game."),
    sculpturesEach: z.int().describe("How many sculptures each player makes."),
  })
  .openapi("Board", {
    description: "The layout. Until play begins it follows the number of players.",
  });

export const Player = z
  .object({
    id: PlayerId.describe("Unique within the game."),
    name: z.string().describe("As the player typed it. Escape it wherever you show it."),
    color: Color.describe("Unique within the game."),
    tile: z.int().describe("Where the pawn stands, from 1 to 6."),
    gems: z.int().describe("Gems in hand, from 0 to 13."),
    lightningLeft: z.int().describe("Lightning tokens in hand, from 0 to 3."),
    score: z.int().describe("Between the board's floor and its goal."),
    ready: z.boolean().describe("Whether the player has finished sculpting."),
    hasLeft: z.boolean().describe("Whether the player left, or was removed, during play."),
    isBot: z.boolean().describe("Whether the server plays this seat."),
    isAway: z
      .boolean()
      .describe("Whether the table has stopped waiting for them, as their `awaySeconds` asked."),
  })
  .openapi("Player", { description: "Someone with a seat at the table." });

const LetterSource = z
  .enum(["word", "spelling"])
  .openapi("LetterSource", { description: "What a sculpture's letters are taken from." });

export const Sculpture = z
  .object({
    id: SculptureId.describe("Unique within the game."),
    sculptorId: PlayerId.describe("Who made it."),
    description: z.string().nullable().describe("Its shape in words, if the sculptor gave one."),
    imageUrl: z.url().nullable().describe("A picture of it, which needs no token."),
    modelUrl: z.url().nullable().describe("A binary glTF model of it, which needs no token."),
    clayUrl: z
      .url()
      .nullable()
      .describe("The `Clay` that the server drew it from, as JSON. It needs no token."),
    letterSource: LetterSource.describe("Whether letters come from the word or its spelling."),
    solvedBy: z.array(PlayerId).describe("Who solved it, in order: one arrow each, two at most."),
    solverPoints: z
      .int()
      .nullable()
      .describe("What its next solver gains. Null once it is closed."),
    word: z.string().nullable().describe("What it is. Null while secret from you."),
    aliases: z
      .array(z.string())
      .nullable()
      .describe("Other words that count as right. Null while secret from you."),
    spelling: z
      .string()
      .nullable()
      .describe("The word spelled out. Null while secret from you, or if there is none."),
  })
  .openapi("Sculpture", { description: "A riddle in clay." });

export type Color = z.infer<typeof Color>;
export type TileKind = z.infer<typeof TileKind>;
export type Board = z.infer<typeof Board>;
export type Player = z.infer<typeof Player>;
export type Sculpture = z.infer<typeof Sculpture>;

import { Guess, Letter, Question } from "../clues";
import { PlayerId, SculptureId } from "../ids";
import { TileKind } from "../pieces";
import * as z from "../zod";
import { event } from "./event";

const playerId = PlayerId.describe("The player.");
const gemsLeft = z.int().describe("The gems that they now hold.");
const question = Question.describe("The question, as it now stands.");
const guess = Guess.describe("The guess, as it now stands.");
const byServer = z
  .boolean()
  .describe("True if the server spoke for a player who was silent or gone.");

const ScoreCause = z
  .enum(["dragon", "solve", "arrow", "unsolved"])
  .openapi("ScoreCause", { description: "Why a score changed." });

export type ScoreCause = z.infer<typeof ScoreCause>;

/** Events about moving, finding out and scoring. */
export const TURN_EVENTS = [
  event("turn_started", "A player's turn began.", {
    playerId,
    number: z.int().describe("Counts every player's turns, from 1."),
    afterQuestion: z
      .boolean()
      .describe("Whether a question action has just ended, so that a window opens first."),
    afterLetter: z
      .boolean()
      .describe(
        "Whether a window opens first because of a dwarf's letter and `windowAfterLetter`.",
      ),
  }),
  event("die_rolled", "A player rolled to move.", {
    playerId,
    value: z.int().describe("From 1 to 6."),
  }),
  event("gems_spent", "A player paid gems to move.", {
    playerId,
    gems: z.int().describe("How many they paid."),
    gemsLeft,
  }),
  event("pawn_moved", "A pawn landed on a tile.", {
    playerId,
    steps: z.int().describe("How many tiles it moved, clockwise."),
    tile: z.int().describe("Where it landed, from 1 to 6."),
    tileKind: TileKind.describe("What that tile does."),
  }),
  event("gem_gained", "A player with room for a gem landed on one.", { playerId, gemsLeft }),
  event("question_asked", "A player asked a question.", { question }),
  event("question_answered", "A question has its answer.", {
    question,
    noCount: z.int().describe("The noes so far this turn."),
    roundSculptureId: SculptureId.nullable().describe(
      "The sculpture that the next question must be about. Null after a no.",
    ),
    byServer,
  }),
  event("question_rejected", "The sculptor refused a question. It is not a no.", { question }),
  event("question_dropped", "The asker left before an answer came.", { question }),
  event("letter_asked", "A player asked for a letter.", {
    letter: Letter.describe("The letter, hidden from all but asker and sculptor."),
  }),
  event("guess_made", "A player guessed.", { guess }),
  event("guess_judged", "A pending guess has its verdict.", { guess, byServer }),
  event("action_passed", "A player passed a tile's action, or the rest of a throw.", { playerId }),
  event("sculpture_solved", "A right guess put an arrow in a sculpture.", {
    playerId,
    sculptureId: SculptureId.describe("The sculpture."),
    arrow: z.int().describe("Which arrow of the game this is, from 1."),
  }),
  event("score_changed", "A player gained or lost points.", {
    playerId,
    cause: ScoreCause.describe("`solve` is the guesser's reward and `arrow` the sculptor's."),
    points: z.int().describe("The points due, before the floor and the goal cut them short."),
    score: z.int().describe("The new score."),
  }),
  event("turn_ended", "A player's turn is over, but for any verdict on their guess.", { playerId }),
] as const;

import { PlayerId } from "./ids";
import * as z from "./zod";

const EndReason = z
  .enum([
    "goal_reached",
    "arrows_gone",
    "nothing_to_solve",
    "abandoned",
    "event_limit",
    "ended_by_host",
  ])
  .openapi("EndReason", { description: "Why a game ended." });

const Standing = z
  .object({
    playerId: PlayerId.describe("The player."),
    rank: z.int().describe("From 1. Equal scores share a rank; those who left come last."),
    score: z.int().describe("The final score."),
  })
  .openapi("Standing", { description: "One player's place at the end." });

export const GameResult = z
  .object({
    reason: EndReason.describe("Why the game ended."),
    winnerIds: z
      .array(PlayerId)
      .describe("Those with the highest score; none if it was abandoned, or ended by the host."),
    standings: z.array(Standing).describe("Every player, best first."),
  })
  .openapi("GameResult", { description: "How a game ended." });

export type EndReason = z.infer<typeof EndReason>;
export type Standing = z.infer<typeof Standing>;
export type GameResult = z.infer<typeof GameResult>;

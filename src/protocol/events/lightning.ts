import { PlayerId } from "../ids";
import * as z from "../zod";
import { event } from "./event";

const playerId = PlayerId.describe("The thrower.");
const lightningLeft = z.int().describe("The tokens that they now hold.");

const LightningRoll = z
  .object({
    playerId,
    value: z.int().describe("From 1 to 6."),
    round: z.int().describe("1 for the first roll, 2 for a roll after one tie, and so on."),
  })
  .openapi("LightningRoll", { description: "One roll in a roll-off." });

export type LightningRoll = z.infer<typeof LightningRoll>;

export const LIGHTNING_EVENTS = [
  event("lightning_thrown", "A player threw lightning tokens, and paid them.", {
    playerId,
    count: z.int().describe("How many they threw."),
    lightningLeft,
    afterDeclining: z
      .boolean()
      .describe(
        "True if they had declined the open window, so that this throw waits for the next.",
      ),
  }),
  event("lightning_declined", "A player won't throw in the open window.", {
    playerId: PlayerId.describe("The player."),
  }),
  event("lightning_window_opened", "Play stopped, and throws now count as simultaneous.", {}),
  event("lightning_window_closed", "Later throws must wait for another window.", {
    lapsedIds: z
      .array(PlayerId)
      .describe("Who let a long window run out. Later windows don't wait for them until they act."),
  }),
  event("lightning_ordered", "The throws of one window were put in order.", {
    order: z.array(PlayerId).describe("The throwers, first to last."),
    rolls: z.array(LightningRoll).describe("Every roll, as rolled. A lone thrower has none."),
  }),
  event("lightning_used", "The thrower used a token, or gave up the rest of the throw.", {
    playerId,
    usesLeft: z.int().describe("The tokens left of this throw."),
  }),
  event("lightning_returned", "Tokens went back, because their owner has no target left.", {
    playerId,
    count: z.int().describe("How many went back."),
    lightningLeft,
  }),
] as const;

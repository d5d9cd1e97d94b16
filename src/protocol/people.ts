import { Time } from "./fields";
import { MessageId, PlayerId } from "./ids";
import { Color } from "./pieces";
import * as z from "./zod";

export const Message = z
  .object({
    id: MessageId.describe("Unique within the game."),
    playerId: PlayerId.nullable().describe("Who sent it. Null for a host who doesn't play."),
    text: z.string().describe("As it was typed. Escape it wherever you show it."),
  })
  .openapi("Message", { description: "A chat message, which everyone can read." });

const ConsentKind = z
  .enum(["recovery", "removal", "withdrawal"])
  .openapi("ConsentKind", { description: "What a consent is to." });

export const Consent = z
  .object({
    kind: ConsentKind.describe("What they agree to."),
    playerId: PlayerId.describe("Who agrees."),
    aboutId: PlayerId.describe("The player whom it is about."),
  })
  .openapi("Consent", { description: "One person's agreement to something that takes several." });

export const HeldSeat = z
  .object({
    name: z.string().describe("The name of the player that it is held for."),
    color: Color.describe("Their colour."),
    until: Time.describe("When anyone may take it."),
  })
  .openapi("HeldSeat", { description: "A seat that a rematch keeps for a returning player." });

export type Consent = z.infer<typeof Consent>;
export type HeldSeat = z.infer<typeof HeldSeat>;

import { PlayerId } from "../ids";
import { Consent, HeldSeat, Message } from "../people";
import * as z from "../zod";
import { event } from "./event";

/** Events about the people at the table: what they say, and who may take which seat. */
export const PEOPLE_EVENTS = [
  event("message_sent", "Someone sent a chat message.", {
    message: Message.describe("The message."),
  }),
  event("join_code_changed", "The game has a new join code, or none.", {
    needsJoinCode: z.boolean().describe("Whether it has one now. Seats see it in `you.joinCode`."),
  }),
  event("seats_held", "A rematch keeps seats for the returning players.", {
    seats: z.array(HeldSeat).describe("Each is held whenever its player isn't seated."),
  }),
  event("seats_released", "The held seats are open to anyone.", {}),
  event("consent_given", "Someone agreed to something that takes several people.", {
    consent: Consent.describe("Who agreed to what."),
    consentsNeeded: z.int().describe("How many more it takes."),
  }),
  event("seat_recovered", "A seat has a new token, and its old one has stopped working.", {
    playerId: PlayerId.describe("Whose seat it is. `actorId` is who was given the token."),
  }),
  event(
    "host_token_replaced",
    "A host who doesn't play has a new token, and the old one has stopped working.",
    {},
  ),
  event(
    "player_away",
    "A person has been gone for their `awaySeconds`. The table won't wait for them.",
    {
      playerId: PlayerId.describe("Who is away."),
    },
  ),
  event("player_back", "Someone who was away has opened a stream or made a request.", {
    playerId: PlayerId.describe("Who is back."),
  }),
  event(
    "content_withdrawn",
    "What a player had written now reads `[withdrawn]`, in earlier events too. Forget your copies, and read them again.",
    { playerId: PlayerId.describe("Whose it was.") },
  ),
] as const;

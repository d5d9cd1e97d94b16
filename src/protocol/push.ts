import type { GameId } from "./ids";
import { LIMITS } from "./limits";
import { LanguageTag } from "./text";
import * as z from "./zod";

const key = z.string().max(200);

const PushKeys = z
  .object({
    p256dh: key.describe("The browser's public key, in base64url."),
    auth: key.describe("Its secret of 16 bytes, in base64url."),
  })
  .openapi("PushKeys", { description: "What a push is encrypted with." });

// Not strict, since browsers may add to what `toJSON` gives.
export const PushSubscription = z
  .object({
    endpoint: z.string().max(LIMITS.webhookUrlLength).describe("Its URL at the push service."),
    expirationTime: z
      .number()
      .nullish()
      .describe("Ignored. The push service says when it is over."),
    keys: PushKeys.describe("Its keys."),
  })
  .openapi("PushSubscription", {
    description: "What a browser's `PushSubscription.toJSON()` gives.",
  });

export const NewPush = z
  .strictObject({
    subscription: PushSubscription.describe("One that was made with the server's `pushKey`."),
    narrate: LanguageTag.optional().describe("The language of each push. The table's by default."),
  })
  .openapi("NewPush", { description: "Where to call a seat whose page is closed." });

export type PushSubscription = z.infer<typeof PushSubscription>;

/** What a push holds, as JSON. */
export interface Push {
  readonly type: "waiting" | "finished" | "rematch";
  readonly gameId: GameId;
  /** As a spectator would be told, since a locked screen shows it. */
  readonly text: string;
  /** The game in the web client. */
  readonly url: string;
}

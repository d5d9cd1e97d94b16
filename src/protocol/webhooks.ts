import { orNull, Time } from "./fields";
import { LIMITS } from "./limits";
import { LanguageTag } from "./text";
import * as z from "./zod";

export const WebhookFilter = z.enum(["all", "mine"]).openapi("WebhookFilter", {
  description:
    "When to deliver. `all`: after every change. `mine`: once the table needs this seat, an event is private to it, it is removed or the game ends. Neither leaves out an event.",
});

/** Standard Webhooks asks for a key of 24 to 64 bytes. */
const Secret = z
  .string()
  .trim()
  .refine((text) => {
    const key = text.replace(/^whsec_/, "");
    const bytes = Math.floor(key.replace(/=+$/, "").length * 0.75);
    return key !== text && z.regexes.base64.test(key) && bytes >= 24 && bytes <= 64;
  }, "Must be `whsec_` and then the base64 of 24 to 64 random bytes.");

export const NewWebhook = z
  .strictObject({
    url: z
      .string()
      .max(LIMITS.webhookUrlLength)
      .describe("Where to post. Unless the operator allows more, a public `https` URL."),
    secret: Secret.describe(
      "The key that signs each post: `whsec_` and the base64 of 24 to 64 random bytes.",
    ),
    filter: WebhookFilter.optional().describe("When to deliver. `all` by default."),
    after: z
      .int()
      .min(0)
      .optional()
      .describe(
        "The last `seq` that you have. By default your earlier webhook's `deliveredThrough`, or else the game's version.",
      ),
    narrate: LanguageTag.optional().describe("A language for the events' `text`, such as `en`."),
    metadata: z
      .unknown()
      .refine(
        (value) => new Blob([JSON.stringify(value)]).size <= LIMITS.webhookMetadataBytes,
        `Must be at most ${LIMITS.webhookMetadataBytes} bytes of JSON.`,
      )
      .optional()
      .describe(
        `Any JSON of up to ${LIMITS.webhookMetadataBytes} bytes, such as a chat's id. Each delivery carries it.`,
      ),
  })
  .openapi("NewWebhook", { description: "Where and how to post a seat's updates." });

const FAILURE_KINDS = [
  "unreachable",
  "timed_out",
  "redirect",
  "client_error",
  "server_error",
  "gone",
  "not_allowed",
  "internal",
] as const;

const WebhookFailure = z
  .object({
    at: Time.describe("When the attempt ended."),
    kind: z.string().openapi({
      "x-extensible-enum": [...FAILURE_KINDS],
      description:
        "`unreachable` (DNS, TLS or the connection), `timed_out`, `redirect` (3xx), `gone` (410), `client_error` (another 4xx), `server_error` (5xx), `not_allowed` (the operator no longer allows the URL) or `internal` (this server's fault). More may be added.",
    }),
  })
  .openapi("WebhookFailure", { description: "An attempt to deliver that failed." });

const WebhookStatus = z.enum(["active", "disabled"]).openapi("WebhookStatus", {
  description: "A webhook is disabled by a 410, or by three days of failures.",
});

export const Webhook = z
  .object({
    url: z.string().describe("Where it posts."),
    filter: WebhookFilter.describe("When it delivers."),
    status: WebhookStatus.describe("`setWebhook` resumes a disabled one, with no gap."),
    deliveredThrough: z.int().describe("The last `seq` that the receiver has acknowledged."),
    lastFailure: orNull(WebhookFailure).describe(
      "The latest failure since it was set, even if it has recovered.",
    ),
    retryAt: Time.nullable().describe(
      "While it is failing, or waiting to read more of a long backlog, when it will try again.",
    ),
  })
  .openapi("Webhook", { description: "A seat's webhook. Its secret is never shown." });

export type FailureKind = (typeof FAILURE_KINDS)[number];
export type Webhook = z.infer<typeof Webhook>;
export type WebhookFilter = z.infer<typeof WebhookFilter>;

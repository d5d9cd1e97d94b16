import * as z from "zod";
import type { Env } from "./env";

/** `Number` would also take "" for 0, and turn "604_800" into NaN. */
const wholeNumber = (least: number) =>
  z.coerce
    .string()
    .trim()
    .regex(/^\d{1,10}$/, "must be a whole number, in digits only")
    .transform(Number)
    .pipe(z.int().min(least, `must be at least ${least}`));

const Origin = z
  .url({ protocol: /^https?$/, abort: true, error: "must be a URL such as https://example.com" })
  .transform((text) => new URL(text))
  .refine(({ href, origin }) => href === `${origin}/`, "must have no path")
  .transform(({ origin }) => origin);

const Config = z.object({
  RETENTION_SECONDS: wholeNumber(1),
  MEDIA_BYTES: wholeNumber(1),
  GAME_MEDIA_BYTES: wholeNumber(1),
  STREAM_SECONDS: wholeNumber(0),
  /** Where webhooks may post. */
  WEBHOOK_TARGETS: z.enum(["public", "any", "none"], "must be public, any or none"),
  /** The origin of every link, where it is not the one that requests arrive at. */
  PUBLIC_URL: z.preprocess((value) => value || undefined, Origin.optional()),
  /** No game expires before this time. `serve` sets it for a folder that has long lain unserved. */
  KEEP_GAMES_UNTIL: z.preprocess(
    (value) => value || undefined,
    z.iso.datetime("must be a time such as 2030-01-31T12:00:00Z").transform(Date.parse).optional(),
  ),
  /** If the operator has set it, no game is created without it. */
  CREATE_SECRET: z.coerce.string().optional(),
  /** Without it, the server has no operator: it takes no reports, and makes no apps. */
  OPERATOR_SECRET: z.preprocess(
    (value) => value || undefined,
    z.coerce
      .string()
      .trim()
      .regex(/^[!-~]{32,}$/, "must be 32 or more ASCII characters, with no space")
      .refine((secret) => !secret.startsWith("app_"), "must not begin like an app's key")
      .optional(),
  ),
});

/** The operator's variables. */
export type Config = z.output<typeof Config>;

export class ConfigError extends Error {
  override readonly name = "ConfigError";
}

const NAMES = Config.keyof().options;
let last: { values: unknown[]; config: Config } | undefined;

/** Parses the variables once, and again only if they change. A bad one throws, naming itself. */
export function configOf(env: Env): Config {
  if (last && NAMES.every((name, index) => env[name] === last?.values[index])) return last.config;
  const { data: config, error } = Config.safeParse(env);
  if (error) {
    throw new ConfigError(error.issues.map(({ path, message }) => `${path} ${message}`).join("; "));
  }
  last = { values: NAMES.map((name) => env[name]), config };
  return config;
}

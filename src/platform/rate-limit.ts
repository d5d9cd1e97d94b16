import { type Refusal, refuseFor } from "../protocol/problems";
import type { Env } from "./env";

/** As in wrangler.toml, since a binding doesn't tell its period. */
export const PERIOD_SECONDS = {
  APP_ARRIVAL_LIMIT: 60,
  ARRIVAL_LIMIT: 60,
  CLAY_LIMIT: 60,
  DECK_LIMIT: 60,
  READ_LIMIT: 10,
  SEAT_CLAY_LIMIT: 60,
  UNKNOWN_GAME_LIMIT: 60,
  WEBHOOK_LIMIT: 60,
  WRITE_LIMIT: 10,
} as const;

/** Counts one use. If there have been too many, the refusal asks for a wait of one period. */
export async function countUse(
  env: Env,
  limit: keyof typeof PERIOD_SECONDS,
  key: string,
  detail: string,
): Promise<Refusal | undefined> {
  const { success } = await env[limit].limit({ key });
  return success ? undefined : refuseFor(PERIOD_SECONDS[limit], detail);
}

/** Counts one of a seat's writes, by REST or by socket. */
export function countWrite(env: Env, tokenHash: string): Promise<Refusal | undefined> {
  return countUse(env, "WRITE_LIMIT", tokenHash, "Your seat is writing too fast. Wait a little.");
}

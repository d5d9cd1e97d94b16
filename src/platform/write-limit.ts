import { type Refusal, refuseFor } from "../protocol/problems";
import type { Env } from "./env";

/** The period of `WRITE_LIMIT`, in wrangler.toml. */
const WINDOW_SECONDS = 10;

/** Counts one of a seat's writes, by REST or by socket, and refuses it if there have been too many. */
export async function countWrite(env: Env, tokenHash: string): Promise<Refusal | undefined> {
  const { success } = await env.WRITE_LIMIT.limit({ key: tokenHash });
  if (success) return undefined;
  return refuseFor(WINDOW_SECONDS, "Your seat is writing too fast. Wait a little.");
}

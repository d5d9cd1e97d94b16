import { OPERATOR_NAME, type PushKey } from "../rpc/operator";
import type { Env } from "./env";

let kept: PushKey | undefined;

/** The server's VAPID key. It never changes, so each isolate asks once. */
export async function pushKeyOf(env: Env): Promise<PushKey> {
  kept ??= await env.OPERATOR.getByName(OPERATOR_NAME).pushKey();
  return kept;
}

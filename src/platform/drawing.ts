/** The steps before a draft with clay is committed, for a request and for a socket's action alike. */

import type { GameId } from "../protocol/ids";
import type { Color } from "../protocol/pieces";
import { isRefusal, type Refusal } from "../protocol/problems";
import type { ClayCall, Command, Reply, UploadStep, Writer } from "../rpc/room";
import type { Env } from "./env";
import { countUse } from "./rate-limit";

export function hasClay<Each extends Command>(command: Each): command is Each & ClayCall {
  return "clay" in command && command.clay !== undefined;
}

/** `checked` is the room's answer to `checkClay`. Gives the room's last step, unless that answer is final. */
export async function drawFor(
  env: Env,
  gameId: GameId,
  writer: Writer,
  call: ClayCall,
  checked: Color | Reply | Refusal,
): Promise<Extract<UploadStep, { type: "finishClay" }> | Reply | Refusal> {
  if (typeof checked !== "string") return checked;
  const tooMany = await countDrawing(env, gameId, writer);
  if (tooMany) return tooMany;
  const { receipt } = writer;
  const request = receipt ? receipt.key + receipt.request : crypto.randomUUID();
  const drawing = await env.CLAY.getByName(gameId).draw(call.clay, checked, request);
  return isRefusal(drawing) ? drawing : { type: "finishClay", call, drawing };
}

async function countDrawing(
  env: Env,
  gameId: GameId,
  { tokenHash, network }: Writer,
): Promise<Refusal | undefined> {
  const detail = (whose: string): string =>
    `Your ${whose} has had a lot of clay drawn. Wait a little.`;
  const refusal = await countUse(env, "SEAT_CLAY_LIMIT", `${tokenHash} ${gameId}`, detail("seat"));
  if (refusal || !network) return refusal;
  // An app has hundreds of tables behind one name.
  const limit = network.startsWith("app ") ? "APP_ARRIVAL_LIMIT" : "CLAY_LIMIT";
  return countUse(env, limit, `clay ${network}`, detail("network"));
}

/** The ways to give a seat a new token. */

import { derive } from "../../protocol/digest";
import type { Call } from "../../protocol/operations/call";
import { refuse } from "../../protocol/problems";
import type { GameUpdate } from "../../protocol/responses";
import type { Recovered } from "../../rpc/room";
import type { Context, Handler } from "../context";
import { hashToken } from "../middleware/credentials";
import { ProblemError } from "../problem";
import { markReplay, NO_STORE } from "../responses";
import { inRoom, writerOf } from "../rooms";

export const recoverSeat: Handler<"recoverSeat"> = async (c) => {
  const call = { type: "recoverSeat", playerId: c.req.valid("param").playerId } as const;
  return c.json(await recover(c, c.req.valid("header")["Idempotency-Key"], call), 200, NO_STORE);
};

export const replaceToken: Handler<"replaceToken"> = async (c) => {
  const key = c.req.valid("header")["Idempotency-Key"];
  const { events, game, token } = await recover(c, key, { type: "replaceToken" });
  if (token === null) throw new ProblemError(refuse("token_replaced"));
  return c.json({ events, game, token }, 200, NO_STORE);
};

/** The nonce is the server's, so the old token and a guessed key are not enough to derive the new. */
async function recover(
  c: Context,
  key: string | undefined,
  call: Call<"recoverSeat" | "replaceToken">,
): Promise<GameUpdate & { token: string | null; consentsNeeded: number }> {
  const writer = writerOf(c, key, call);
  const tokenFrom = (nonce: string): string => derive("recovered", c.get("token") ?? "", nonce);
  const fresh = crypto.randomUUID();
  const playerId = call.type === "recoverSeat" ? call.playerId : null;
  const replacement = { playerId, tokenHash: hashToken(tokenFrom(fresh)), nonce: fresh };
  const { update, nonce, consentsNeeded, isReplay } = await inRoom<Recovered>(
    c,
    async (room) => await room.recoverSeat(writer, replacement),
  );
  markReplay(c, { isReplay });
  return { ...update, token: nonce && tokenFrom(nonce), consentsNeeded };
}

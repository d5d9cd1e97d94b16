import { configOf } from "../../platform/config";
import type { Operation } from "../../protocol/operations/operation";
import { refuse } from "../../protocol/problems";
import type { Context, Middleware } from "../context";
import { ProblemError, unauthorized } from "../problem";
import { hashToken } from "./credentials";
import { asTry } from "./wrong-tries";

let known: { secret: string; hash: string } | undefined;

/** Whether the bearer is the operator's secret. Hashes are compared, so that the time taken says nothing of it. */
function isOperator(c: Context): boolean {
  const secret = configOf(c.env).OPERATOR_SECRET;
  if (!secret) return false;
  if (known?.secret !== secret) known = { secret, hash: hashToken(secret) };
  return c.get("caller").tokenHash === known.hash;
}

export function operatorSecretOf(c: Context): string {
  const secret = configOf(c.env).OPERATOR_SECRET;
  if (!secret) throw new ProblemError(refuse("no_operator"));
  return secret;
}

/** For the operator's own routes. */
export const operatorOnly: Middleware = async (c, next) => {
  operatorSecretOf(c);
  await asTry(c, `operator ${c.get("caller").tokenHash}`, async () => {
    if (!isOperator(c)) throw unauthorized("Send `OPERATOR_SECRET` as the bearer token.");
  });
  return next();
};

/**
 * In a game the operator reads as a spectator, and may make a few writes. For any other, the secret
 * is a wrong token. It comes after the limit on tries, or a barred guesser could still tell a hit.
 */
export function operatorInGame({ access, byOperator }: Operation): Middleware {
  return (c, next) => {
    if (isOperator(c)) {
      if (access === "viewer") c.set("caller", { ...c.get("caller"), tokenHash: null });
      c.set("isOperator", byOperator);
    }
    return next();
  };
}

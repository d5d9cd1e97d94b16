/**
 * Limits a network's tries at game ids and tokens. Only a room can judge one, and asking opens the
 * room. So a try is counted before it is made, unless the same one has worked before.
 */

import { PERIOD_SECONDS } from "../../platform/rate-limit";
import { RecentMap } from "../../platform/recent-map";
import { type Operation, statusOf } from "../../protocol/operations/operation";
import { type ProblemCode, refuseFor } from "../../protocol/problems";
import type { SeatUpdate } from "../../protocol/responses";
import type { Context, Middleware } from "../context";
import { ProblemError } from "../problem";
import { hashToken } from "./credentials";

const WINDOW_SECONDS = PERIOD_SECONDS.UNKNOWN_GAME_LIMIT;
/** As `UNKNOWN_GAME_LIMIT`, in wrangler.toml. */
const MOST_TRIES = 200;
/** For a player whose token this isolate has yet to see, on the network of someone who tries ids. */
const MORE_WITH_A_TOKEN = 50;

const TOO_MANY_WRONG = refuseFor(
  WINDOW_SECONDS,
  "Your network has sent too many wrong game ids or tokens. Check yours, and wait a minute.",
);
const TOO_MANY_AT_ONCE = refuseFor(1, "Your network is asking for too much at once. Try again.");

interface Tries {
  wrong: number;
  unanswered: number;
  readonly until: number;
}

/** By network. The binding can't be read without counting, nor take back a try that was right. */
const triesOf = new RecentMap<Tries>(10_000);
/** Each is a game's id, with the hash of a token that worked there or a network that found it. */
const proven = new RecentMap<true>(30_000);

export function limitWrongTries({ access }: Operation): Middleware {
  return async (c, next) => {
    const { network, tokenHash } = c.get("caller");
    if (!network) return next();
    const gameId = c.get("gameId");
    // A route that ignores a token proves nothing about it.
    const ignoresToken = access === "newcomer" || access === "anyone";
    const checksToken = access === "viewer" ? tokenHash !== null : !ignoresToken;
    const claim = `${gameId} ${checksToken ? tokenHash : network}`;
    const most = MOST_TRIES + (checksToken ? MORE_WITH_A_TOKEN : 0);
    const error = await counted(c, claim, most, async () => {
      await next();
      return c.error;
    });
    if (!error) proven.set(`${gameId} ${network}`, true);
  };
}

/** Runs a check of a secret that belongs to no game. It throws if the secret is wrong. */
export async function asTry<Result>(
  c: Context,
  claim: string,
  check: () => Promise<Result>,
): Promise<Result> {
  let result: Result | undefined;
  const error = await counted(c, claim, MOST_TRIES + MORE_WITH_A_TOKEN, async () => {
    try {
      result = await check();
    } catch (thrown) {
      return thrown;
    }
  });
  if (error) throw error;
  return result as Result;
}

/** `run` gives the error that the try ended in, if any, and so does this. */
async function counted(
  c: Context,
  claim: string,
  most: number,
  run: () => Promise<unknown>,
): Promise<unknown> {
  const { network } = c.get("caller");
  if (!network) return run();
  const isProven = proven.get(claim);
  const tries = currentTries(network);
  if (!isProven) startTry(tries, most);
  const error = await run();
  if (!isProven) tries.unanswered--;

  if (!error) {
    proven.set(claim, true);
  } else if (error instanceof ProblemError && isWrong(c, error.refusal.refused)) {
    proven.delete(claim);
    await countWrong(c, network, tries);
  }
  return error;
}

/** An app that names a user with no seat has guessed at no secret. */
function isWrong(c: Context, code: ProblemCode): boolean {
  return code === "game_not_found" || (code === "unauthorized" && !c.get("app"));
}

export function givesToken(operation: Operation): boolean {
  const { bodyName = "" } = operation.responses[statusOf(operation)] ?? {};
  return ["SeatUpdate", "RecoveryUpdate", "TokenUpdate"].includes(bodyName);
}

/** A new token works at once, even on a network that has no tries left. */
export const proveNewToken: Middleware = async (c, next) => {
  await next();
  const { network } = c.get("caller");
  if (c.error || !network) return;
  const { token, game } = await c.res.clone().json<SeatUpdate>();
  if (token) proven.set(`${game.id} ${hashToken(token)}`, true).set(`${game.id} ${network}`, true);
  if (c.get("app")) proven.set(`${game.id} ${c.get("caller").tokenHash}`, true);
};

function currentTries(network: string): Tries {
  let tries = triesOf.get(network);
  if (!tries || Date.now() >= tries.until) {
    tries = { wrong: 0, unanswered: 0, until: Date.now() + WINDOW_SECONDS * 1000 };
    triesOf.set(network, tries);
  }
  return tries;
}

/** One that is cancelled is never answered, and so counts until its window ends. */
function startTry(tries: Tries, most: number): void {
  if (tries.wrong >= most) throw new ProblemError(TOO_MANY_WRONG);
  if (tries.wrong + tries.unanswered >= most) throw new ProblemError(TOO_MANY_AT_ONCE);
  tries.unanswered++;
}

/** The binding adds up the wrong tries that reach other isolates. */
async function countWrong(c: Context, network: string, tries: Tries): Promise<void> {
  tries.wrong++;
  const { success } = await c.env.UNKNOWN_GAME_LIMIT.limit({ key: network });
  if (!success) tries.wrong = Math.max(tries.wrong, MOST_TRIES);
}

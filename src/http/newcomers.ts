/** Who is asking for a seat, and how they are given one. No token is stored, so each is derived. */

import { configOf } from "../platform/config";
import { derive } from "../protocol/digest";
import type { GameId } from "../protocol/ids";
import { LIMITS } from "../protocol/limits";
import { isRefusal, type Refusal, refuse, refuseFields } from "../protocol/problems";
import type { SeatUpdate } from "../protocol/responses";
import type { Account, GameReport } from "../rpc/app";
import { read } from "../rpc/ask-room";
import { receiptFor } from "../rpc/caller";
import type { Admission, Arrival, Newcomer } from "../rpc/room";
import { userSecret } from "./app-keys";
import type { Context } from "./context";
import { hashToken } from "./middleware/credentials";
import { limitArrivals } from "./middleware/rate-limits";
import { orThrow, ProblemError, unauthorized } from "./problem";
import { markReplay } from "./responses";
import { callRoom, inApp } from "./rooms";

const RANDOM_UUID = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;

export interface Seeker extends Pick<Newcomer, "app" | "label" | "mayOpen"> {
  /** The same for each repeat of one request, and known to nobody else. */
  readonly request: string;
  /** What their token comes from. The same secret is given the same seat. */
  readonly secret: string;
  /** The idempotency key, where that isn't the secret. */
  readonly key?: string;
}

/** An app's key may be any text, so its user's secret makes it one that nobody can guess. */
export function seekerOf(c: Context, sentKey: string = crypto.randomUUID()): Seeker {
  const app = c.get("app");
  if (app) {
    const seeker = appSeeker(app.account, app.user, true);
    return { ...seeker, key: sentKey, request: derive("app request", seeker.secret, sentKey) };
  }
  const secret = sentKey.toLowerCase();
  if (RANDOM_UUID.test(secret)) return { secret, request: secret };
  const detail = "Must be a random (version 4) UUID, since your token is derived from it.";
  const error = {
    in: "header",
    pointer: "/Idempotency-Key",
    code: "invalid_format",
    detail,
  } as const;
  throw new ProblemError(refuseFields(error));
}

export function appSeeker(account: Account, user: string | null, isByKey: boolean): Seeker {
  const secret = userSecret(account, user);
  return {
    secret,
    request: secret,
    app: { appId: account.id, user, hash: hashToken(secret), isByKey },
  };
}

/** For `joinGame` and `findMatch`, which seat a player. */
export function playerSeekerOf(c: Context, sentKey: string | undefined): Seeker {
  if (c.get("app")?.user !== null) return seekerOf(c, sentKey);
  throw unauthorized("Your key alone only hosts. Send `KEY.USER` to seat a user.");
}

export async function checkMayCreate(c: Context, secret?: string): Promise<void> {
  await limitArrivals(c, "create");
  checkCreateSecret(c, secret);
}

export function checkCreateSecret(c: Context, sent = ""): void {
  const secret = configOf(c.env).CREATE_SECRET;
  // Hashes are compared, so that the time taken says nothing of the secret.
  if (secret && !c.get("app") && derive("create", sent) !== derive("create", secret)) {
    throw new ProblemError(refuse("create_secret_required"));
  }
}

export async function takeSeat(
  c: Context,
  gameId: GameId,
  { secret, key, app, label, mayOpen }: Seeker,
  arrival: Arrival,
): Promise<SeatUpdate | Refusal> {
  // Each time that a player replaces their token there and leaves, they come back with a new one.
  for (let returns = 0; ; returns++) {
    const source = returns === 0 ? secret : `${secret}\n${returns}`;
    const token = derive("token", gameId, source);
    const tokenHash = hashToken(token);
    const receipt = receiptFor(app?.hash ?? tokenHash, key ?? source, arrival);
    const newcomer = { ...c.get("caller"), tokenHash, receipt, app, label, mayOpen };
    const admission = await callRoom<Admission>(
      c,
      gameId,
      async (room) => await room.admit(newcomer, gameId, arrival),
      true,
    );
    if ("isVacated" in admission && returns < LIMITS.recoveries) continue;
    if (isRefusal(admission)) return admission;
    if (app) await listForApp(c, gameId, app.appId);
    markReplay(c, admission);
    return { token, playerId: admission.playerId, ...admission.update };
  }
}

/** The room tells the app too, but doesn't wait. This has the game listed by the time of the answer. */
async function listForApp(c: Context, gameId: GameId, appId: string): Promise<void> {
  const asked = { type: "appReport", appId } as const;
  const report = orThrow(
    await callRoom<GameReport>(c, gameId, (room) => read(room, c.get("caller"), asked), true),
  );
  await inApp<void>(c, appId, (account) => account.noteGame(report));
}

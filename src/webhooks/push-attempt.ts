import { configOf } from "../platform/config";
import { log } from "../platform/logging";
import { isRefusal } from "../protocol/problems";
import { read } from "../rpc/ask-room";
import type { Attempt, Result } from "./attempt";
import type { Failure } from "./post";
import { afterFailure, type PushRegistration } from "./registration";
import { whyNotPushService } from "./targets";

/** A phone that was just locked still has its socket, until it has missed three heartbeats. */
const RECHECK_MS = 90_000;

/** Asks the room whether a seat should be called, pushes if so, and saves how that went. */
export async function attemptPush(attempt: Attempt, stored: PushRegistration): Promise<Result> {
  const { env, gameId, signal, save } = attempt;
  const { subscription, tokenHash, narrate, told, putOff, recheckAt } = stored;
  const settled = {
    ...stored,
    failures: 0,
    retryAt: null,
    putOff: undefined,
    recheckAt: undefined,
  };
  const caughtUp = (change: Partial<PushRegistration>): Result => {
    save({ ...settled, ...change });
    return "caught_up";
  };
  const fail = (failure: Failure): Result => {
    const failed = afterFailure(stored, failure, Date.now());
    if (failed.status === "disabled") return "over";
    save(failed);
    return "behind";
  };
  try {
    const { PUBLIC_URL, WEBHOOK_TARGETS } = configOf(env);
    if (whyNotPushService(subscription.endpoint, WEBHOOK_TARGETS)) return "over";
    const caller = { tokenHash, narrate, origin: PUBLIC_URL ?? stored.origin };
    const summons = await read(env.GAMES.getByName(gameId), caller, { type: "summons" });
    if (isRefusal(summons)) return summons.refused === "game_not_found" ? "game_gone" : "over";

    const { occasion } = summons;
    if (!occasion || occasion.id === told)
      return stored.retryAt || recheckAt ? caughtUp({}) : "caught_up";
    if (occasion.isWatched) {
      if (putOff !== occasion.id)
        return caughtUp({ putOff: occasion.id, recheckAt: Date.now() + RECHECK_MS });
      if (Date.now() < (recheckAt ?? 0)) return "caught_up";
    } else {
      const { postPush } = await import("./push-post");
      const failure = await postPush(env, subscription, occasion, signal);
      if (failure) return fail(failure);
    }
    return caughtUp({ told: occasion.id });
  } catch (error) {
    log({ event: "webhooks_failed", gameId }, error);
    return fail({ kind: "internal" });
  }
}

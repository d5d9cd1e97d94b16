/** Lets `serve` have any object, of any class, set its alarm again. `src/cli/backlog.ts` says why. */

import { DurableObject } from "cloudflare:workers";

const WAKE_HEADER = "Selfhost-Wake";

class Wakeable extends DurableObject {
  async setAlarmAgain(): Promise<void> {
    const time = await this.ctx.storage.getAlarm();
    // workerd adds an alarm to its list only when the time changes.
    if (time !== null) await this.ctx.storage.setAlarm(Math.max(time, Date.now()) + 1);
  }
}

/** Gives the method to each Durable Object class among a module's exports. */
export function makeWakeable(exports: object): void {
  for (const each of Object.values(exports)) {
    if (each?.prototype instanceof DurableObject)
      each.prototype.setAlarmAgain = Wakeable.prototype.setAlarmAgain;
  }
}

/** Whether a request comes from `serve`, which draws a key only when it has objects to wake. */
export function isWakeRequest(request: Request, key: string): boolean {
  const given = key && request.headers.get(WAKE_HEADER);
  if (!given) return false;
  const [ours, theirs] = [new TextEncoder().encode(key), new TextEncoder().encode(given)];
  return ours.length === theirs.length && crypto.subtle.timingSafeEqual(ours, theirs);
}

/** The path is the class's binding, and then the object's id. */
export async function wake(request: Request, env: object): Promise<Response> {
  const [, binding = "", id = ""] = new URL(request.url).pathname.split("/");
  const namespace: DurableObjectNamespace<Wakeable> = Reflect.get(env, binding);
  await namespace.get(namespace.idFromString(id)).setAlarmAgain();
  return new Response(null, { status: 204 });
}

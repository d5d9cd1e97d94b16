import type { Middleware } from "../context";

/** A cancelled request stops where it is, and runs no `finally`. So each is forgotten in time. */
const REMEMBERED_MS = 10_000;

/** The oldest first. */
const inFlight = new Set<{ until: number }>();

/**
 * workerd looks for new input only when it has nothing else to do. A few quick clients can keep it
 * busy for seconds, while the others' requests lie unread. A timer fires only after such a look, so
 * in a crowd each request waits for one. A request that is alone doesn't.
 */
export const yieldToOtherRequests: Middleware = async (_c, next) => {
  for (const other of inFlight) {
    if (Date.now() < other.until) break;
    inFlight.delete(other);
  }
  const request = { until: Date.now() + REMEMBERED_MS };
  inFlight.add(request);
  try {
    if (inFlight.size > 1) await scheduler.wait(0);
    await next();
  } finally {
    inFlight.delete(request);
  }
};

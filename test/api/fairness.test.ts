import { afterEach, expect, test, vi } from "vitest";
import { yieldToOtherRequests } from "../../src/http/middleware/fairness";
import { ok } from "./api";

afterEach(() => void vi.restoreAllMocks());

test("a request yields to another, but not for ever to one that was cancelled", async () => {
  const wait = vi.spyOn(scheduler, "wait");
  // The runtime cancels a request by never resuming it.
  void yieldToOtherRequests({}, () => new Promise(() => {}));
  await ok("getHealth");
  expect(wait).toHaveBeenCalledOnce();

  vi.spyOn(Date, "now").mockReturnValue(Date.now() + 10_000);
  await ok("getHealth");
  expect(wait).toHaveBeenCalledOnce();
});

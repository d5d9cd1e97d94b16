import { expect, onTestFinished, test } from "vitest";
import { playGame } from "../../bench/game";
import { readMeter, startMetered } from "../../bench/meter";

test("the benchmark's meter counts a move by socket as a message, and as no request", async () => {
  const { url, stop } = await startMetered();
  onTestFinished(stop);
  const { steps } = await playGame(url, 1, { transport: "sockets", mostSteps: 60 });
  const { socketMessages, workerRequests, objectRequests } = await readMeter(url);
  expect(socketMessages).toBeGreaterThanOrEqual(steps.length);
  expect(objectRequests).toBeGreaterThanOrEqual(workerRequests);
  expect(objectRequests).toBeLessThan(steps.length);
});

import { expect, test } from "vitest";
import { createClient } from "../../src/client";
import { button, press, sees, useBrowser } from "./browser";

const site = useBrowser();

const createGame = () => createClient({ baseUrl: site.url }).createGame({ name: "Ada" });

test("the home page finds a game in a pasted message, or says why not", async () => {
  const { gameId } = await createGame();
  const page = await site.open();
  for (const [pasted, answer] of [
    [" . ", "no whole game id"],
    ["7GK2M9XW4T or ABCDE12345", "more than one game id"],
    ["https://clay.test/?game=7GK2M9XW4T", "That link is for https://clay.test"],
    [`Barbarossa tonight: “${site.url}/?game=${gameId}”. Come!`, "Players 1/6"],
  ]) {
    await page.getByLabel("Game id or link").fill(pasted);
    await press(page, "Find the game");
    await sees(page, answer);
  }
  // Chromium itself logs the request for the game that is elsewhere.
  site.excuse(/status of 404/);
});

test("a link that took the end of a sentence along opens the same seat", async () => {
  const { gameId } = await createGame();
  const page = await site.open(`/?game=${gameId.toLowerCase()}.`);
  await page.getByLabel("Your name").fill("Ben");
  await press(page, "Join");
  await button(page, "Leave Ben").waitFor();
  await page.goto(`/?game=${gameId}”%20see%20you`);
  await button(page, "Leave Ben").waitFor();

  await page.goto(`/?game=${gameId}&watch.`);
  await sees(page, "Players 2/6");
  expect(await button(page, "Leave Ben").count()).toBe(0);
  await page.goto("/?game=..");
  await sees(page, "No game has this id");
});

import { expect, test } from "vitest";
import { createClient } from "../../src/client";
import { button, press, sees, useBrowser } from "./browser";

const site = useBrowser();

const createGame = () => createClient({ baseUrl: site.url }).createGame({ name: "Ada" });

test("an invitation whose # was escaped still brings its join code", async () => {
  const host = await createGame();
  const { joinCode } = (await host.setJoinCode()).game.you;
  const link = `/?game=${host.gameId}%23code=${joinCode}`;
  const page = await site.open(link);
  await expect.poll(() => page.getByLabel("Join code").inputValue()).toBe(joinCode);

  await page.getByLabel("Join code").fill(`Come and play: ${site.url}${link}.`);
  await page.getByLabel("Your name").fill("Ben");
  await press(page, "Join");
  await button(page, "Leave Ben").waitFor();
});

test("a link to a seat whose # was escaped opens it, and leaves no token in the address", async () => {
  const { gameId, token } = await createGame();
  const page = await site.open(`/?game=${gameId}%23seat%3D${token}`);
  await button(page, "Leave Ada").waitFor();
  expect(page.url()).toBe(`${site.url}/?game=${gameId}`);

  await page.goto(`/?game=..%23seat=${token}`);
  await sees(page, "No game has this id");
  expect(page.url()).not.toContain(token);
});

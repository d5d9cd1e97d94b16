import { expect, test } from "vitest";
import { createClient } from "../../src/client";
import { button, press, review, sees, textOf, useBrowser } from "./browser";
import { store, stored, tableOf } from "./seating";

const site = useBrowser();

const tokensOf = (seats) => Object.fromEntries(seats.map(({ gameId, token }) => [gameId, token]));

async function gameOn(page) {
  await page.waitForURL(/game=/);
  const gameId = new URL(page.url()).searchParams.get("game");
  return createClient({ baseUrl: site.url }).game(gameId).getGame();
}

test("home lists this browser's games, those that wait for it first", async () => {
  const [mine] = await tableOf(site, ["Ada", "Ben", "Cy"]);
  const [theirs] = await tableOf(site, ["Ada", "Dee", "Eve", "Flo"]);
  const [over] = await tableOf(site, ["Ada", "Gus", "Hal"]);
  const [lobby] = await tableOf(site, ["Ada"]);
  const [deleted] = await tableOf(site, ["Ada"]);
  for (const host of [mine, theirs, over]) await host.startGame();
  for (const word of ["moon", "pear"]) await theirs.addSculpture({ word, description: "A ball" });
  await theirs.finishSculpting();
  await over.endGame();
  await deleted.deleteGame();

  const page = await site.open();
  await store(page, { seats: tokensOf([mine, theirs, over, lobby, deleted]) });
  await page.reload();
  const rows = async () => Promise.all((await page.locator(".own-games a").all()).map(textOf));
  await expect
    .poll(rows)
    .toEqual([
      "Ada, Ben, and Cy Your go",
      "Ada Not started",
      "Ada, Dee, Eve, and Flo Waiting for Dee, Eve, and Flo",
      "Ada, Gus, and Hal Finished",
      `${deleted.gameId} This game or seat is gone`,
    ]);
  site.excuse(/status of 404/);
  expect(await stored(page, "seats")).toEqual(tokensOf([mine, theirs, over, lobby]));
  await review(page, "own-games");

  await lobby.endGame();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(rows).toContain("Ada Finished");
});

test("home reads twelve games at a time, however many have expired", async () => {
  const page = await site.open();
  const ids = Array.from({ length: 30 }, (_, n) => `A${String(n).padStart(9, "0")}`);
  await store(page, { seats: Object.fromEntries(ids.map((id) => [id, "0".repeat(64)])) });
  let reads = 0;
  page.on("request", (request) => request.url().includes("/v1/games/") && reads++);
  await page.reload();
  await expect.poll(() => page.getByText("seat is gone").count()).toBe(12);
  expect(reads).toBe(12);
  await press(page, "Show older games");
  await expect.poll(() => page.getByText("seat is gone").count()).toBe(24);
  expect(reads).toBe(24);
  site.excuse(/status of 404/);
});

test("a game made here has the page's settings, and can be listed for strangers", async () => {
  const ada = await site.open("/", { locale: "zh-TW" });
  await ada.getByLabel("你的名字").fill("小明");
  await press(ada, "開新遊戲");
  expect((await gameOn(ada)).settings).toMatchObject({
    windowAfterLetter: true,
    seatRecovery: true,
    holdSeconds: 120,
    language: "zh-TW",
    listed: false,
  });
  await ada.getByLabel("公開這張牌桌").check();

  const ben = await site.open();
  await sees(ben, "No table is open in English");
  await ben.getByLabel("Language").selectOption("zh-TW");
  await sees(ben, "已入座 1/6 · 即時");
  await review(ben, "open-tables");
  await ben.getByRole("link", { name: /小明/ }).click();
  await sees(ben, "你的黏土");
});

test("Quick match seats strangers at one table, once each, and counts down with no host", async () => {
  const page = await site.open();
  await page.route("**/matches", (route) => route.fetch().then(() => route.abort()));
  await page.getByLabel("Your name").fill("Ada");
  await press(page, "Quick match");
  await sees(page, "can’t be reached");
  await page.unrouteAll({ behavior: "wait" });
  site.excuse(/ERR_FAILED/);
  await press(page, "Quick match");
  await createClient({ baseUrl: site.url }).findMatch({ name: "Ben" });

  await sees(page, "Players 2/4");
  await sees(page, "This table has no host");
  await sees(page, /The game starts in 0:\d\d/);
  expect(await button(page, "Add a bot").count()).toBe(0);
  expect((await gameOn(page)).players.map(({ name }) => name)).toEqual(["Ada", "Ben"]);
  await review(page, "matched");
});

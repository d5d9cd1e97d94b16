import { expect, test } from "vitest";
import { createClient } from "../../src/client";
import { button, press, review, sees, textOf, useBrowser } from "./browser";
import { describeShape, drag, keep, viewport } from "./sculpting";

const SECRET = "open sesame";
const site = useBrowser({ CREATE_SECRET: SECRET });

const createGame = (input = {}) =>
  createClient({ baseUrl: site.url, createSecret: SECRET }).createGame(input);

async function joinAs(name, gameId, options) {
  const page = await site.open(`/?game=${gameId}`, options);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  return page;
}

/** Ada in a browser, sculpting, beside two who never do anything. */
async function sculptor(options) {
  const host = await createGame();
  const page = await joinAs("Ada", host.gameId, options);
  await button(page, "Leave Ada").waitFor();
  const client = createClient({ baseUrl: site.url });
  for (const name of ["Ben", "Cy"]) await client.joinGame(host.gameId, { name });
  await host.startGame();
  await sees(page, "Sculpture 1 of 3");
  return { host, page };
}

const scriptBytes = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .filter(({ name }) => name.endsWith(".js"))
      .reduce((sum, { decodedBodySize }) => sum + decodedBodySize, 0),
  );

test("practice starts in one click, with bots from the server", async () => {
  const page = await site.open();
  await press(page, "Practise with bots");
  await sees(page, "server’s password");
  await page.getByLabel("Server password").fill(SECRET);
  await press(page, "Practise with bots");

  await page.locator(".ideas [aria-pressed]").first().click();
  const suggested = await page.getByLabel("Your secret word").inputValue();
  await keep(page, suggested);
  await page.reload();
  await describeShape(page, "pearl", "A small ball");
  await press(page, "I’m ready");
  // Bots finish sculpting after a person has, so the person starts.
  await press(page, /Roll$/);
  await sees(page, /lands on|visits the dwarf|meets the dragon/);
  expect(await page.locator(".gallery img").count()).toBe(7);
  await review(page, "practice");
  site.excuse(/status of 403/);
});

test("the page allows no other origin and no inline code", async () => {
  const policy = (await fetch(site.url)).headers.get("Content-Security-Policy");
  expect(policy).toContain("default-src 'none'; script-src 'self'; style-src 'self';");
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
});

test("three.js is fetched for clay, and never without WebGL", async () => {
  const flat = await sculptor({ hasWebGL: false });
  await describeShape(flat.page, "pearl", "A small ball");
  const { page } = await sculptor();
  await viewport(page).waitFor();
  expect(await scriptBytes(flat.page)).toBeLessThan(250_000);
  expect(await scriptBytes(page)).toBeGreaterThan(500_000);
});

test("the Enter that ends an input method's word submits nothing", async () => {
  const { gameId } = await createGame();
  const page = await site.open(`/?game=${gameId}`);
  const device = await page.context().newCDPSession(page);
  const enter = (windowsVirtualKeyCode) =>
    device.send("Input.dispatchKeyEvent", {
      type: "keyDown",
      key: "Enter",
      text: "\r",
      windowsVirtualKeyCode,
    });
  await page.getByLabel("Your name").focus();
  await device.send("Input.imeSetComposition", {
    text: "ㄒㄧㄠ",
    selectionStart: 3,
    selectionEnd: 3,
  });
  await enter(13);
  await device.send("Input.insertText", { text: "小" });
  await enter(229);
  await page.keyboard.insertText("明");
  await page.keyboard.press("Enter");
  await button(page, /^Leave/).waitFor();
  expect(await textOf(page.locator(".roster .player-name"))).toBe("小明");
});

test("a sculpture that is kept while the server is away arrives once it is back", async () => {
  const { page } = await sculptor();
  await drag(page, [0.5, 0.4]);
  await page.getByLabel("Your secret word").fill("pear");
  await site.outage(async () => {
    await sees(page, "Reconnecting");
    await press(page, "Keep this sculpture");
    await page.waitForEvent("requestfailed", (request) => request.method() === "POST");
  });
  await sees(page, "Sculpture 2 of 3");
  await page.getByText("Reconnecting").waitFor({ state: "hidden" });
  expect(await page.locator(".shelf img").count()).toBe(1);
  site.excuse(/ERR_CONNECTION|WebSocket/);
});

test("a page that wakes with a dead socket catches up", async () => {
  const host = await createGame({ name: "Ada" });
  const page = await site.open(`/?game=${host.gameId}`);
  let sockets = 0;
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    // The first falls silent after its greeting.
    let passes = sockets++ === 0 ? 1 : Number.POSITIVE_INFINITY;
    server.onMessage((message) => message !== "pong" && passes-- > 0 && socket.send(message));
  });
  await page.goto(page.url());
  await sees(page, "Players 1/6");
  await host.updateSettings({ maxPlayers: 4 });
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await sees(page, "Players 1/4");
});

test("a reload that loses the answer to a join still ends in that seat", async () => {
  const { gameId } = await createGame();
  const page = await site.open(`/?game=${gameId}`);
  await page.route("**/players", (route) => route.fetch(), { times: 1 });
  await page.getByLabel("Your name").fill("Ada");
  await press(page, "Join");
  await sees(page, "Players 1/6");
  await page.reload();
  await button(page, "Leave Ada").waitFor();
  await sees(page, "Players 1/6");
});

test("problems are told in plain words, in the player's language", async () => {
  const host = await createGame({ name: "Ada" });
  const page = await joinAs("ADA", host.gameId);
  await sees(page, "Another player’s name looks the same");
  await review(page, "problem");
  await page.getByLabel("Your name").fill("x".repeat(65));
  await press(page, "Join");
  await sees(page, "Your name: That is too long");

  await page.getByLabel("Your name").fill("Ben");
  await press(page, "Join");
  await button(page, "Leave Ben").waitFor();
  await host.removePlayer({ playerId: "p2" });
  await sees(page, "You are no longer in this game");
  await sees(page, "Take a seat");

  const lost = await site.open("/?game=0000000000", { locale: "zh-TW" });
  await sees(lost, "找不到這個代碼的遊戲");
  await press(lost, "玩法");
  await review(lost, "how-to-play");
  site.excuse(/status of 40[0149]|WebSocket/);
});

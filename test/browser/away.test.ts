import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { createClient } from "../../src/client";
import { drawPicture, FIGURES } from "../../src/client/bots/pictures";
import { press, review, sees, useBrowser } from "./browser";
import { gameOf, ON_PHONE, sit } from "./playing";
import { openSeat, store, tableOf } from "./seating";

const site = useBrowser();

// Node 20 has none, and the end of an SSE stream is only noticed at a later write.
vi.stubGlobal("WebSocket", WebSocket);

/** Opens a stream that asks not to be waited for, and closes it. */
async function walkOff(seat) {
  for await (const _ of seat.follow({ awaySeconds: 5 })) break;
}

async function heard(gameId, type) {
  const spectator = createClient({ baseUrl: site.url }).game(gameId);
  for await (const { events } of spectator.follow())
    if (events.some((event) => event.type === type)) return;
}

test("only a live table is asked not to wait, as the pace changes", async () => {
  const [ada] = await tableOf(site, ["Ada"], { decisionSeconds: 0 });
  const page = await sit(site, ada);
  const asked = [];
  page.on("websocket", (socket) =>
    asked.push(new URL(socket.url()).searchParams.get("awaySeconds")),
  );
  await press(page, "Live");
  await expect.poll(() => asked).toEqual(["30"]);
  await press(page, "By correspondence");
  await expect.poll(() => asked).toEqual(["30", null]);
});

test("a player starts while the host is away, and the screen stays on", async () => {
  const [ada, ben] = await tableOf(site, ["Ada", "Ben"], { decisionSeconds: 60 });
  await walkOff(ada);
  const page = await sit(site, ben, ON_PHONE);
  await page.evaluate(() => {
    navigator.wakeLock.request = async (type) => {
      document.body.dataset.lock = type;
    };
  });
  await sees(page, "Ada is away, so any player may add bots and start");
  await review(page, "host-away");
  await press(page, "Add a bot");
  await press(page, "Start the game");
  await sees(page, "two more minutes at most");
  await page.locator("body[data-lock=screen]").waitFor();
});

test("someone who comes back is told what was decided, until they dismiss it", async () => {
  const [ada, ben] = await gameOf(site, 3, { decisionSeconds: 300 });
  await walkOff(ada);
  const bens = await sit(site, ben);
  await sees(bens, "Ada is away, so their decisions run out after five seconds");
  await heard(ada.gameId, "clock_ran_out");
  const page = await sit(site, ada, ON_PHONE);
  await page.getByText(/Your time ran out/).click();
  expect(await page.locator(".catch-up li").first().innerText()).toContain("Ada");
  await review(page, "catch-up");
  await page.locator(".catch-up button").click();
  await page.locator(".catch-up").waitFor({ state: "detached" });
});

test("someone whom a matched lobby dropped is told why, and finds a table again", async () => {
  const client = createClient({ baseUrl: site.url });
  const ada = await client.findMatch({ name: "Ada", language: "zh-TW" });
  await client.findMatch({ name: "Ben", language: "zh-TW" });
  await walkOff(ada);
  const page = await site.open("/", ON_PHONE);
  await heard(ada.gameId, "player_left");
  await store(page, {
    seats: { [ada.gameId]: ada.token },
    [`notes ${ada.gameId}`]: { playerId: ada.playerId },
  });
  await page.goto(`/?game=${ada.gameId}`);
  await sees(page, "your seat was given up");
  await review(page, "dropped");
  await press(page, "Find a table again");
  await page.locator(".roster li", { hasText: /Ada.*you/ }).waitFor();
  site.overlook(/status of 401|WebSocket/);
});

test("whoever is left in an abandoned studio takes their sculptures to a game with bots", async () => {
  const client = createClient({ baseUrl: site.url });
  const seats = [];
  for (const name of ["Ada", "Ben", "Cy", "Di"]) seats.push(await client.findMatch({ name }));
  const [ada, ...others] = seats;
  await heard(ada.gameId, "sculpting_started");
  const { sculpture } = await ada.addSculpture({ word: "duck", aliases: ["drake"] });
  const file = drawPicture([...FIGURES.keys()][0], "red");
  await ada.uploadImage({ sculptureId: sculpture.id, file });
  const page = await sit(site, ada, ON_PHONE);
  await page.getByLabel("Your secret word").fill("snail");
  for (const seat of others.slice(0, 2)) await seat.removePlayer({ playerId: seat.playerId });
  await sees(page, "Your sculptures come with you");
  await review(page, "abandoned");
  await press(page, "Play with bots instead");
  await sees(page, "Sculpture 2 of 2");
  expect(page.url()).not.toContain(ada.gameId);
  const carried = await fetch(await page.locator(".sculpture img").getAttribute("src"));
  expect(new Uint8Array(await carried.arrayBuffer())).toEqual(new Uint8Array(file));
  const typed = await page.locator("input").evaluateAll((all) => all.map(({ value }) => value));
  expect(typed).toContain("snail");
});

test("the page follows a game that is restored from a back-up", async () => {
  const [ada] = await tableOf(site, ["Ada"]);
  const backUp = mkdtempSync(join(tmpdir(), "barbarossa-back-up-"));
  await site.outage(() => cpSync(site.dataDir, backUp, { recursive: true }));
  await ada.addBots({ count: 2 });
  const page = await openSeat(site, ada);
  await sees(page, "Players 3/6");
  await site.outage(() => {
    rmSync(site.dataDir, { recursive: true });
    cpSync(backUp, site.dataDir, { recursive: true });
  });
  rmSync(backUp, { recursive: true });
  await sees(page, "Players 1/6");
  await press(page, "Add a bot");
  await sees(page, "Players 2/6");
  site.overlook(/status of 4|WebSocket|ERR_/);
});

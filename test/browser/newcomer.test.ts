import { expect, test } from "vitest";
import { createClient } from "../../src/client";
import { button, PHONE, press, review, SIDEWAYS, sees, textOf, useBrowser } from "./browser";
import { gameOf, isInView, landOnQuestion, sit } from "./playing";
import { describeShape } from "./sculpting";
import { openSeat, store, stored, tableOf } from "./seating";

const site = useBrowser();

test("home shows the game, and a practice game explains each thing once", async () => {
  const page = await site.open("/", { hasWebGL: false });
  await sees(page, "It takes 3 to 6 players");
  for (const viewport of [SIDEWAYS, PHONE]) {
    await page.setViewportSize(viewport);
    expect(await isInView(page.locator(".example img"))).toBe(true);
    expect(await isInView(button(page, "Practise with bots"))).toBe(true);
  }
  await review(page, "first-home");
  await press(page, "Practise with bots");
  await sees(page, "Pick a secret word and sculpt it");
  await review(page, "tip-studio");
  await describeShape(page, "pearl", "A small ball");
  await describeShape(page, "moon", "A big ball");
  await press(page, "I’m ready");
  await sees(page, "Roll to go round the ring");
  await review(page, "tip-table");
  for (const viewport of [SIDEWAYS, PHONE]) {
    await page.setViewportSize(viewport);
    for (const part of [page.locator(".tip p"), page.locator(".prompt h2"), button(page, /Roll$/)])
      await expect.poll(() => isInView(part)).toBe(true);
  }

  await page.reload();
  await page.locator(".tip").waitFor({ state: "attached" });
  const [[gameId, token]] = Object.entries(await stored(page, "seats"));
  expect(await textOf(page.locator(".tip"))).toBe("");
  await landOnQuestion(createClient({ baseUrl: site.url }).game(gameId, token));
  await sees(page, "Guess before your second no");
  expect(await stored(page, "explained")).toEqual(["sculpt", "move", "question"]);
});

test("a second Quick match takes no second seat, under the same name or another", async () => {
  const page = await site.open();
  for (const name of ["Ada", "Ada", "Ann"]) {
    await page.goto("/");
    await page.getByLabel("Your name").fill(name);
    await press(page, "Quick match");
    await button(page, `Leave ${name}`).waitFor();
    await sees(page, "Players 1/4");
  }
});

test("an open table is listed with the pace that its lobby shows", async () => {
  const [host] = await tableOf(site, ["Pia"], { listed: true });
  const page = await openSeat(site, host);
  const home = await site.open();
  const row = async () => {
    await home.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    return textOf(home.getByRole("link", { name: /Pia/ }));
  };
  for (const pace of ["Relaxed", "By correspondence", "Live"]) {
    await press(page, pace);
    // Sooner than the page would look again by itself.
    await expect.poll(row, { timeout: 9000 }).toContain(pace);
  }
});

test("home tells of a rematch, and keeps its games' names while offline", async () => {
  const [ada, ben] = await tableOf(site, ["Ada", "Ben", "Cy"]);
  await ada.startGame();
  await ada.endGame();
  const page = await site.open();
  await store(page, { seats: { [ben.gameId]: ben.token } });
  await page.reload();
  const says = (text) =>
    expect
      .poll(
        async () => {
          await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
          return textOf(page.locator(".own-games a"));
        },
        { timeout: 10_000 },
      )
      .toBe(`Ada, Ben, and Cy ${text}`);
  await says("Finished");
  const next = await ada.rematch();
  await says("Finished. Join the rematch!");
  await page.context().setOffline(true);
  await says("Can’t be reached just now");
  await next.endGame();
  await page.context().setOffline(false);
  await says("Finished, and has a rematch");
  site.excuse(/ERR_INTERNET_DISCONNECTED/);
});

/** As Chrome does, it swaps every text node for `font` elements, now and as more appear. */
function translateToCapitals() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!text.data.trim() || !parent.translate || parent.closest("font, option")) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
      text.replaceWith(font);
    }
  };
  translate();
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
}

test("a translated table goes on, and leaves players' words alone", async () => {
  const [ada, ben] = await gameOf(site);
  const page = await sit(site, ben);
  await sees(page, "Ada is moving");
  await page.evaluate(translateToCapitals);
  const headline = () => textOf(page.locator(".prompt h2"));
  await expect.poll(headline).toContain("Ada IS MOVING");
  const { game } = await landOnQuestion(ada);
  await expect.poll(headline).toContain("Ada IS ASKING QUESTIONS");
  const sculptureId = game.sculptures.find(({ sculptorId }) => sculptorId === "p3").id;
  await ada.askQuestion({ sculptureId, text: "Is it alive?" });
  await ada.sendMessage({ text: "good luck" });
  await expect.poll(headline).toContain("Cy IS ANSWERING");
  // Narration doesn't mark the players' words in it, so all of it is left alone.
  await expect.poll(() => textOf(page.locator(".story"))).toMatch(/Ada asks.*Is it alive\?/);
  await expect.poll(() => textOf(page.locator(".talk"))).toContain("good luck");
  await review(page, "translated");
});

test("a forced dark mode leaves the QR code as it is", async () => {
  const [host] = await tableOf(site, ["Ada"]);
  const page = await openSeat(site, host);
  await page.locator(".invitation .qr path[d^=M]").waitFor();
  const picture = () => page.locator(".invitation .qr").first().screenshot();
  const light = await picture();
  await page.emulateMedia({ colorScheme: "dark" });
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await picture()).equals(light)).toBe(true);
});

test("with storage blocked, a player is told that a reload loses the seat", async () => {
  const [host] = await tableOf(site, ["Ada"]);
  const page = await site.open();
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await page.goto(`/?game=${host.gameId}`);
  await page.getByLabel("Your name").fill("Ben");
  await press(page, "Join");
  await sees(page, "can’t save your seat");
  await review(page, "unsaved-seat");
});

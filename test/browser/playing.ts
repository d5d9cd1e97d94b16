import { expect } from "vitest";
import { drawPicture, FIGURES } from "../../src/client/bots/pictures";
import { PHONE, press, SIDEWAYS } from "./browser";
import { openSeat, tableOf } from "./seating";

export const NAMES = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"];
const WORDS = "mushroom rabbit giraffe sailboat star duck cactus cat key snail house rocket".split(
  " ",
);

export const ON_PHONE = { viewport: PHONE, hasTouch: true, isMobile: true };

/** A game in play, made through the API. Ada hosts and is to move, and the dice roll 4, 6, 5, 6, 3. */
export async function gameOf(site, count = 4, settings = {}) {
  const all = { diceSeed: "clay", lightningWindowMs: 30_000, ...settings };
  const seats = await tableOf(site, NAMES.slice(0, count), all);
  await sculptAll(seats);
  return seats;
}

export async function sculptAll(seats, ready = seats) {
  const { game } = await seats[0].startGame();
  const [words, shapeIds] = [[...WORDS], [...FIGURES.keys()]];
  for (const [at, seat] of seats.entries()) {
    for (const word of words.splice(0, game.board.sculpturesEach)) {
      const { sculpture } = await seat.addSculpture({ word });
      const file = drawPicture(shapeIds.pop(), game.players[at].color);
      await seat.uploadImage({ sculptureId: sculpture.id, file });
    }
    if (ready.includes(seat)) await seat.finishSculpting();
  }
}

export async function idOf(seat, word) {
  return (await seat.getGame()).sculptures.find((one) => one.word === word).id;
}

/** From the start, six gems come round to the question tile. */
export const landOnQuestion = (seat) => seat.spendGems({ gems: 6 });

export async function sit(site, seat, options = {}) {
  const page = await openSeat(site, seat, { hasWebGL: false, ...options });
  await page.getByRole("button", { name: /^(Menu|選單)$/ }).waitFor();
  await page.waitForFunction(
    (id) => localStorage.getItem(`barbarossa notes ${id}`)?.includes("playerId"),
    seat.gameId,
  );
  return page;
}

/** The sculptures stand in seat order. */
export const thumbnail = (page, at) => page.locator(".gallery button").nth(at);

/** Looks at a sculpture, and then makes it the target. */
export async function choose(page, at) {
  await thumbnail(page, at).click();
  await press(page, /^(Choose|改?選) /);
}

export const submit = (page) => page.locator(".decision [type=submit]");

export const spotlit = (page) => page.locator(".spotlight h2");

/** Whether all of an element is on the screen, with nothing over it and nothing cutting it off. */
export const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const edges = [
      [x, top + 2],
      [x, bottom - 2],
      [left + 2, y],
      [right - 2, y],
    ];
    return edges.every(([across, down]) =>
      element.contains(document.elementFromPoint(across, down)),
    );
  });

/** On a phone, either way up: whose go it is, the clock, and these. */
export async function expectInView(page, ...selectors) {
  for (const viewport of [SIDEWAYS, PHONE]) {
    await page.setViewportSize(viewport);
    for (const selector of [".prompt h2", ".prompt .clock", ...selectors]) {
      await page.locator(selector).first().waitFor();
      for (const one of await page.locator(selector).all()) {
        const message = `${selector} at ${viewport.width}`;
        await expect.poll(() => isInView(one), { message }).toBe(true);
      }
    }
    const cutOff = (h2) => h2.scrollHeight - h2.clientHeight;
    expect(await page.locator(".prompt h2").evaluate(cutOff)).toBeLessThan(4);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(viewport.height);
  }
}

import { validateBytes } from "gltf-validator";
import sharp from "sharp";
import { expect, test } from "vitest";
import { createClient } from "../../src/client";
import { button, PHONE, press, review, sees, textOf, useBrowser } from "./browser";
import { submit } from "./playing";
import { describeShape, drag, keep, sculptMushroom, swipe, viewport } from "./sculpting";

const site = useBrowser();

const CY = `<img src=x onerror=alert(1)>"&amp;`;

const prompt = (page) => textOf(page.locator(".prompt"));
const pick = (page, sculptor, n) =>
  page
    .locator(".gallery button")
    .nth(["Ada", "Ben", CY].indexOf(sculptor) * 3 + n - 1)
    .click();

async function choose(page, sculptor, n) {
  await pick(page, sculptor, n);
  await press(page, /^(Choose|選) /);
}

async function guess(page, word) {
  await press(page, "Guess");
  await page.getByLabel("Your secret guess").fill(word);
  await submit(page).click();
}

/** Ada hosts at a desk. Ben has a phone in Chinese, and Cy a browser without WebGL. */
async function gather() {
  const ada = await site.open();
  await review(ada, "home");
  await ada.getByLabel("Your name").fill("Ada");
  await press(ada, "Make a game");
  const link = await ada.getByLabel("Link to this game", { exact: true }).inputValue();
  const gameId = await ada.locator(".game-id").innerText();

  const ben = await site.open(link, { viewport: PHONE, hasTouch: true, locale: "zh-TW" });
  await ben.getByLabel("你的名字").fill("Ben");
  await press(ben, "藍色");
  await review(ben, "join");
  await press(ben, "加入");
  await sees(ada, "Ben");

  const cy = await site.open("/", { hasWebGL: false });
  await cy.getByLabel("Game id or link").fill(` ${gameId.toLowerCase()} `);
  await cy.keyboard.press("Enter");
  await sees(cy, "Take a seat");
  await cy.getByLabel("Your name").fill(CY);
  await cy.keyboard.press("Enter");
  await sees(ada, CY);

  const screen = await site.open(await ada.getByText("shared screen").getAttribute("href"));
  await ada.getByLabel("Points to win").selectOption("10");
  await expect.poll(() => textOf(screen.locator("main"))).toContain("Points to win 10");
  await review(ada, "lobby");

  // The page offers neither a seed nor a window long enough for the slowest machine.
  const seats = JSON.parse(await ada.evaluate(() => localStorage.getItem("barbarossa seats")));
  const api = createClient({ baseUrl: site.url }).game(gameId, seats[gameId]);
  await api.updateSettings({ diceSeed: "clay", lightningWindowMs: 30_000 });
  await press(ada, "Start the game");
  return { ada, ben, cy, screen, api };
}

async function sculptByMouseAndKeys(ada) {
  await sculptMushroom(ada);
  await ada.getByLabel("Your secret word").fill("mushroom");
  await ada.reload();
  await sees(ada, "Lump 2 of 2");
  expect(await ada.getByLabel("Your secret word").inputValue()).toBe("mushroom");
  await review(ada, "studio");
  await keep(ada, "mushroom");

  await ada.getByLabel("Size").fill("0.5");
  await press(ada, "Carve");
  await drag(ada, [0.5, 0.42]);
  await sees(ada, "Lump 2 of 2");
  await press(ada, "Undo");
  await sees(ada, "Lump 1 of 1");
  for (const place of [
    [0.43, 0.42],
    [0.55, 0.4],
    [0.5, 0.57],
  ])
    await drag(ada, place);
  await keep(ada, "bowling ball");

  for (const key of [
    "+",
    ...Array(7).fill("ArrowDown"),
    "Enter",
    "+",
    "+",
    "ArrowUp",
    "ArrowUp",
    "Enter",
    "-",
    "ArrowUp",
  ]) {
    await viewport(ada).press(key);
  }
  await sees(ada, "Lump 3 of 3");
  await keep(ada, "snowman");
  await review(ada, "shelf");
}

async function sculptByTouch(ben) {
  await swipe(ben, [0.44, 0.42], [0.42, 0.3], [0.38, 0.2]);
  await swipe(ben, [0.57, 0.43], [0.6, 0.3], [0.65, 0.2]);
  await sees(ben, "共 3 團");
  await keep(ben, "rabbit");
  await press(ben, "拉捏");
  await swipe(ben, [0.58, 0.5], [0.7, 0.45], [0.9, 0.35]);
  await keep(ben, "baguette");
  await describeShape(ben, "雨傘", "半個球，下面有一根彎彎的棍子");
}

async function uploadPhoto(cy) {
  const moon = `<svg width="3000" height="2000"><rect width="3000" height="2000" fill="#654"/>
    <path d="M900 1400a700 700 0 1 1 1200 0 720 720 0 0 0-1200 0" fill="#f2c230"/></svg>`;
  const buffer = await sharp(Buffer.from(moon)).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  await cy
    .getByLabel("A photo of real clay")
    .setInputFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer });
  await cy.getByAltText("Your photo").waitFor();
  expect(await button(cy, "Clay").count()).toBe(0);
  await review(cy, "photo");
  await keep(cy, "moon");
  await describeShape(cy, "ladder", "<b>Two</b> long sticks, joined by short ones");
  await describeShape(cy, "key", "A ring on a stick with teeth");
}

async function checkFiles(api) {
  const { sculptures } = await api.getGame();
  const bytes = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());
  const { issues, info } = await validateBytes(await bytes(sculptures[0].modelUrl));
  expect(issues.numErrors).toBe(0);
  expect(info.totalTriangleCount).toBeGreaterThan(1000);

  // Red clay, wide near the top and narrow near the foot.
  const picture = sharp(await bytes(sculptures[0].imageUrl))
    .trim()
    .ensureAlpha();
  const { data, info: size } = await picture.raw().toBuffer({ resolveWithObject: true });
  const redInRow = (part) => {
    const row = data.subarray(Math.round(size.height * part) * size.width * 4);
    const pixels = Array.from({ length: size.width }, (_, x) => row.subarray(x * 4, x * 4 + 4));
    return pixels.filter(([red, green, , alpha]) => alpha > 200 && red > 1.5 * green).length;
  };
  expect(redInRow(0.75)).toBeGreaterThan(20);
  expect(redInRow(0.25)).toBeGreaterThan(2 * redInRow(0.75));

  const photo = await sharp(await bytes(sculptures[6].imageUrl)).metadata();
  expect(photo).toMatchObject({ width: 683, height: 1024 });
}

test("three players and a spectator play a whole game", async () => {
  const { ada, ben, cy, screen, api } = await gather();

  await sculptByMouseAndKeys(ada);
  await press(ada, "I’m ready");
  await sculptByTouch(ben);
  await press(ben, "我捏好了");
  await uploadPhoto(cy);
  await review(screen, "waiting");
  await press(cy, "I’m ready");
  await sees(ada, "Your go!");
  await checkFiles(api);
  await review(ada, "move");

  // Ada buys her way to the question tile, which locks the others out.
  await press(ada, "Question: pay 6 gems");
  await sees(cy, "Locked while another player asks");
  await press(cy, "Ready a throw");
  await press(ben, "預備閃電");
  await choose(ada, "Ben", 1);
  await ada.getByLabel("A yes-or-no question").fill("Is it <i>alive</i>?");
  await press(ada, /^Ask about/);
  await sees(ben, "Is it <i>alive</i>?");
  await review(ben, "answer");
  await press(ben, "是");

  // A reload loses neither the turn, a half-typed question nor a readied throw.
  await sees(ada, "Ben answers: Yes");
  await ada.getByLabel("A yes-or-no question").fill("Can it f");
  await Promise.all([ada.reload(), cy.reload()]);
  await ada.getByLabel("A yes-or-no question").press("End");
  await ada.keyboard.type("ly?\n");
  await sees(ben, "Can it fly?");
  await press(ben, "不是");
  await sees(ada, "The next no ends your turn");
  await review(ada, "question");
  await guess(ada, "bunny");
  await sees(ben, "bunny");
  await expect.poll(() => screen.locator(".throws li").count()).toBe(2);
  await review(ben, "verdict");
  await press(ben, "算對");

  // All three throw in one window, and the seed rolls 4, 6 and 5.
  await sees(screen, "Anyone may throw now");
  await review(ada, "window");
  await press(ada, "Throw lightning");
  await sees(screen, "Roll-off");
  expect(await prompt(screen)).toContain(`Roll-off: Ada 4, Ben 6, and ${CY} 5. The order is Ben`);
  expect(await screen.locator(".throws .die").count()).toBe(3);
  await review(screen, "shared-screen");

  await choose(ben, "Ada", 1);
  await press(ben, /^要提示/);
  await expect.poll(() => textOf(ben.locator(".secrets"))).toContain("第 1 個字 m");
  await sees(cy, "Your go!");
  await choose(cy, "Ada", 1);
  await guess(cy, "umbrella");
  await press(ada, "Wrong");
  await press(ada, "Pass");

  // Secrets reach only those who may know them.
  await sees(ben, "輪到你了");
  for (const page of [screen, cy]) {
    await pick(page, "Ben", 1);
    expect(await textOf(page.locator(".clues"))).toContain("Can it fly? No");
    expect(await page.content()).not.toMatch(/rabbit|bunny|mushroom/);
  }

  // Ben rolls a 6, and so comes round to the question tile.
  await press(ben, "擲骰子");
  await press(ben, "跳過");
  // A double click is one throw.
  await button(ada, "Throw lightning").dblclick({ delay: 60 });
  await press(cy, "Throw lightning");
  await press(ben, "丟閃電");
  await expect.poll(() => prompt(screen)).toContain("Roll-off");
  for (const { playerId, count } of (await api.getGame()).lightningQueue) {
    expect(count).toBe(1);
    await button({ p1: ada, p2: ben, p3: cy }[playerId], /^(Pass|跳過)$/).click();
  }

  await press(cy, "Dwarf: pay 3 gems");
  await choose(cy, "Ada", 1);
  await cy.getByLabel("Counted from").selectOption("end");
  await press(cy, /^Take from/);
  await expect.poll(() => textOf(cy.locator(".secrets"))).toContain("letter 1 from the end m");
  await review(cy, "clues");

  // A window follows the letter, and closes once all have declined it.
  for (const page of [ada, ben, cy]) await press(page, /^(Not now|這次不丟)$/);
  await press(ada, "Question: pay 6 gems");
  await choose(ada, CY, 1);
  await guess(ada, "Moon");
  for (const page of [ada, cy, screen]) {
    await expect.poll(() => textOf(page.locator(".podium h2"))).toBe("Ada wins!");
  }
  expect(await textOf(screen.locator(".standings"))).toBe(
    `1 Ada 10 points 2 Ben -2 points 2 ${CY} -2 points`,
  );
  expect(await screen.locator(".reveal h3").allInnerTexts()).toEqual([
    "mushroom",
    "bowling ball",
    "snowman",
    "rabbit",
    "baguette",
    "雨傘",
    "moon",
    "ladder",
    "key",
  ]);
  await sees(screen, /Taken for .umbrella/);
  await review(ada, "ending");

  await press(ben, "再玩一場");
  await press(ada, "Join the rematch");
  await press(screen, "Watch the rematch");
  await sees(screen, "Players 2/6");
});

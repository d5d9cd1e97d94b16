import sharp from "sharp";
import { expect, test } from "vitest";
import { button, PHONE, press, sees, useBrowser } from "./browser";
import { drafted, drag, enterStudio, keep, pinch, viewport } from "./sculpting";

const site = useBrowser();

const look = (canvas) => canvas.evaluate((element) => element.toDataURL());
const fromDataUrl = (url) => Buffer.from(url.split(",")[1], "base64");

/** The size of what a picture shows, without its background. */
async function outline(bytes) {
  return (await sharp(bytes).trim().toBuffer({ resolveWithObject: true })).info;
}

async function pictureOf(seat) {
  const { imageUrl } = (await seat.getGame()).sculptures.at(-1);
  return Buffer.from(await (await fetch(imageUrl)).arrayBuffer());
}

test("dragging the background turns the piece, and a move can be undone and redone", async () => {
  const page = await site.open();
  await enterStudio(site, page);
  const across = async () => (await drafted(page, "lumps"))[0].centre[0];
  await press(page, "Move");
  await drag(page, [0.5, 0.5], [0.75, 0.5]);
  expect(await across()).toBeCloseTo(0.5, 1);
  const before = await look(viewport(page));
  await drag(page, [0.1, 0.2], [0.35, 0.2]);
  expect((await drafted(page, "angle")).around).toBeCloseTo(-Math.PI / 2, 1);
  await expect.poll(() => look(viewport(page))).not.toBe(before);
  await press(page, "Undo");
  expect(await across()).toBe(0);
  await press(page, "Redo");
  expect(await across()).toBeCloseTo(0.5, 1);
  await press(page, "Reset view");
  expect((await drafted(page, "angle")).around).toBeCloseTo(0);
  expect(await button(page, "Reset view").count()).toBe(0);
});

test("a pinch zooms, and adds no lump", async () => {
  const page = await site.open("/", { viewport: PHONE, hasTouch: true });
  await enterStudio(site, page);
  await viewport(page).hover({ trial: true });
  const width = async () => (await outline(fromDataUrl(await look(viewport(page))))).width;
  const before = await width();
  // biome-ignore format: a finger a line
  await pinch(page,
    [[0.45, 0.5], [0.4, 0.5]],
    [[0.55, 0.5], [0.6, 0.5]]);
  await expect.poll(width).toBeGreaterThan(1.5 * before);
  // biome-ignore format: a finger a line
  await pinch(page,
    [[0.1, 0.9], [0.1, 0.9]],
    [[0.9, 0.9], [0.6, 0.9]]);
  expect(await drafted(page, "lumps")).toBe(null);
  await sees(page, "Lump 1 of 1");
});

test("a flat piece made from above is pictured, and shown, from above", async () => {
  const page = await site.open();
  const { ada } = await enterStudio(site, page);
  for (let presses = 0; presses < 3; presses++) await press(page, "Flatten");
  await drag(page, [0.05, 0.2], [0.05, 0.45]);
  await page.reload();
  await keep(page, "plate");
  const picture = await outline(await pictureOf(ada));
  expect(picture.height / picture.width).toBeGreaterThan(0.9);

  // Without a picture, the shelf draws the model.
  const { modelUrl } = (await ada.getGame()).sculptures[0];
  const file = await (await fetch(modelUrl)).arrayBuffer();
  const { sculpture } = await ada.addSculpture({ word: "dish" });
  await ada.uploadModel({ sculptureId: sculpture.id, file });
  const canvas = page.locator(".shelf canvas");
  await canvas.waitFor();
  const model = await outline(fromDataUrl(await look(canvas)));
  expect(model.height / model.width).toBeGreaterThan(0.9);
});

test("a chair is a block, a turned copy of it and a cylinder that is mirrored", async () => {
  const page = await site.open();
  const { ada } = await enterStudio(site, page);
  await viewport(page).waitFor();
  expect(await button(page, "Block").count()).toBe(0);
  await press(page, "More tools");
  await press(page, "Block");
  for (let presses = 0; presses < 3; presses++) await press(page, "Flatten");
  await page.getByLabel("Size").fill("0.18");

  await press(page, "Duplicate");
  for (let presses = 0; presses < 4; presses++) await press(page, "Turn lump left");
  await drag(page, [0.73, 0.42], [0.66, 0.25]);

  await press(page, "Cylinder");
  await drag(page, [0.35, 0.76]);
  await page.getByLabel("Size").fill("0.09");
  await press(page, "Stretch");
  await drag(page, [0.35, 0.77], [0.35, 0.95]);
  await press(page, "Mirror");

  const [seat, back, leg, twin] = await drafted(page, "lumps");
  expect([seat, back, leg].map(({ form }) => form)).toEqual(["block", "block", "cylinder"]);
  expect(back.shape[1]).toBeCloseTo(seat.shape[0]);
  expect(leg.shape[4]).toBeGreaterThan(4 * leg.shape[0]);
  expect(twin.centre).toEqual([-leg.centre[0], leg.centre[1], leg.centre[2]]);
  await keep(page, "chair");

  // In profile: the back at the top right, and light between the legs.
  const picture = sharp(await pictureOf(ada))
    .trim()
    .extractChannel("blue");
  const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
  const isClay = (across, down) =>
    data[Math.round(down * info.height) * info.width + Math.round(across * info.width)] < 200;
  expect([isClay(0.1, 0.2), isClay(0.9, 0.2), isClay(0.5, 0.85)]).toEqual([false, true, false]);
});

/** Remembers every WebGL context, so that `loseContexts` can take them away, as a phone does. */
function trackContexts() {
  const contexts = [];
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    if (!kind.startsWith("webgl")) return getContext.call(this, kind, ...rest);
    if (window.refusesContexts) return null;
    contexts.push(getContext.call(this, kind, ...rest));
    return contexts.at(-1);
  };
  window.loseContexts = () => {
    for (const context of contexts) context.getExtension("WEBGL_lose_context")?.loseContext();
  };
}

test("the editor takes a new WebGL context when it loses one, and Keep needs none", async () => {
  const page = await site.open();
  await page.addInitScript(trackContexts);
  const { ada } = await enterStudio(site, page);
  const height = async () => (await outline(fromDataUrl(await look(viewport(page))))).height;
  await viewport(page).hover({ trial: true });
  const before = await height();
  await page.evaluate("loseContexts()");
  await press(page, "Add");
  await drag(page, [0.5, 0.25]);
  await expect.poll(height).toBeGreaterThan(1.3 * before);
  await expect.poll(height).toBeLessThan(2.5 * before);

  // three.js logs each refusal. An uncaught error is not excused.
  site.excuse(/^THREE.WebGLRenderer: .*WebGL context/);
  const warning = page.getByText("has stopped drawing the clay");
  await page.evaluate("refusesContexts = true; loseContexts()");
  await viewport(page).press("n");
  await warning.waitFor();
  await page.evaluate("refusesContexts = false");
  await viewport(page).press("n");
  await warning.waitFor({ state: "detached" });

  await page.evaluate("refusesContexts = true; loseContexts()");
  await keep(page, "pear");
  const picture = await outline(await pictureOf(ada));
  expect(picture.height).toBeGreaterThan(1.3 * picture.width);
});

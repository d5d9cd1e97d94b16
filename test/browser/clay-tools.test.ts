import sharp from "sharp";
import { expect, test } from "vitest";
import { button, PHONE, press, review, sees, useBrowser } from "./browser";
import { drafted, drag, enterStudio, viewport } from "./sculpting";

const site = useBrowser();

/** Places are fractions of the largest square in the middle of the viewport. */
async function stroke(page, places) {
  await viewport(page).hover({ trial: true });
  const { x, y, width, height } = await viewport(page).boundingBox();
  const side = Math.min(width, height);
  for (const [at, [across, down]] of places.entries()) {
    await page.mouse.move(
      x + width / 2 + (across - 0.5) * side,
      y + height / 2 + (down - 0.5) * side,
    );
    if (at === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

const arc = (x, y, radius, from, to) =>
  Array.from({ length: 9 }, (_, step) => {
    const angle = Math.PI * (from + ((to - from) * step) / 8);
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });

/** Opens the studio with a draft that was left in the browser. */
async function withDraft(page, lumps) {
  const seats = await enterStudio(site, page);
  await press(page, "Flatten");
  await page.evaluate((json) => {
    for (const key of Object.keys(localStorage))
      if (key.endsWith(" lumps")) localStorage.setItem(key, json);
    for (const key of Object.keys(sessionStorage))
      if (key.endsWith(" lumps")) sessionStorage.setItem(key, json);
  }, JSON.stringify(lumps));
  await page.reload();
  await viewport(page).hover({ trial: true });
  return seats;
}

/** How many pixels of clay a canvas has, in all and on its border. */
async function clayOn(canvas) {
  const url = await canvas.evaluate((element) => element.toDataURL());
  const { data, info } = await sharp(Buffer.from(url.split(",")[1], "base64"))
    .extractChannel(3)
    .raw()
    .toBuffer({ resolveWithObject: true });
  const clay = [...data.keys()].filter((at) => data[at] > 128);
  const { width } = info;
  const border = clay.filter(
    (at) => at < width || at >= data.length - width || (at + 1) % width < 2,
  );
  return { shows: clay.length > 50, onBorder: border.length };
}

test("a handle and a ring are one stroke each, and a roll is drawn by keys too", async () => {
  const page = await site.open();
  await enterStudio(site, page);
  await press(page, "More tools");
  await press(page, "Cone");
  await press(page, "Roll");
  await stroke(page, arc(0.54, 0.52, 0.12, -0.6, 0.5));
  await stroke(page, arc(0.22, 0.3, 0.12, 0, 1.96));
  await viewport(page).focus();
  for (const key of ["Enter", "Shift+ArrowRight", "Shift+ArrowRight"])
    await page.keyboard.press(key);

  const [cone, handle, ring, tail] = await drafted(page, "lumps");
  expect([cone.form, handle.form]).toEqual(["cone", "roll"]);
  expect(Math.abs(handle.centre[2])).toBeLessThan(0.01);
  expect(ring.path).toHaveLength(16);
  expect(ring.path.at(-1)).toEqual(ring.path[0]);
  expect(tail.path.at(-1)[0] - tail.path[0][0]).toBeCloseTo(0.24);
  await review(page, "clay-rolls");
});

test("a pinch adds no lump, wherever its second finger lands", async () => {
  const page = await site.open("/", { viewport: PHONE, hasTouch: true });
  await enterStudio(site, page);
  await viewport(page).hover({ trial: true });
  const device = await page.context().newCDPSession(page);
  const middleOf = async (locator, id) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2, id };
  };
  const first = await middleOf(viewport(page), 0);
  for (const target of [button(page, "Move"), button(page, "Flatten"), page.getByLabel("Size")]) {
    const second = await middleOf(target, 1);
    for (const [type, touchPoints] of [
      ["touchStart", [first]],
      ["touchStart", [first, second]],
      ["touchMove", [first, { ...second, x: second.x + 20 }]],
      ["touchEnd", []],
    ]) {
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }
  await sees(page, "Lump 1 of 1");
  expect(await drafted(page, "lumps")).toBe(null);
});

test("Ctrl+Z undoes the clay and spares the word, unless the word is being typed", async () => {
  const page = await site.open();
  await enterStudio(site, page);
  const word = page.getByLabel("Your secret word");
  await word.pressSequentially("pear");
  await drag(page, [0.5, 0.4]);
  await press(page, "Flatten");
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Control+z");
  expect(await word.inputValue()).toBe("pear");
  await sees(page, "Lump 1 of 1");
  await page.keyboard.press("Control+Shift+z");
  await sees(page, "Lump 2 of 2");

  await word.press("Control+z");
  expect(await word.inputValue()).not.toBe("pear");
  await sees(page, "Lump 2 of 2");
});

test("a long piece is seen whole, on the workbench and in the viewer", async () => {
  const page = await site.open();
  // From one corner of the workbench to the opposite one.
  const path = [-0.8, 0.8].map((end) => [end, -end, end]);
  const shape = [0.06, 0, 0, 0, 0.06, 0, 0, 0, 0.06];
  const { ada } = await withDraft(page, [{ form: "roll", centre: [0, 0, 0], shape, path }]);
  await expect.poll(() => clayOn(viewport(page))).toEqual({ shows: true, onBorder: 0 });

  const pole = { form: "cylinder", at: [0, 0, 0], size: [1, 20, 1] };
  const drawn = await ada.addSculpture({ word: "pole", clay: { lumps: [pole] } });
  const file = await (await fetch(drawn.sculpture.modelUrl)).arrayBuffer();
  // Without a picture, the shelf draws the model.
  const { sculpture } = await ada.addSculpture({ word: "mast" });
  await ada.uploadModel({ sculptureId: sculpture.id, file });
  await expect
    .poll(() => clayOn(page.locator(".shelf canvas").last()))
    .toEqual({ shows: true, onBorder: 0 });
});

test("when the lumps are used up it says so, and adds no more", async () => {
  const page = await site.open();
  const shape = [0.1, 0, 0, 0, 0.1, 0, 0, 0, 0.1];
  const lump = (_, at) => ({
    form: "ball",
    centre: [at / 200 - 0.5, 0, 0],
    shape,
    isHollow: false,
  });
  await withDraft(page, Array.from({ length: 199 }, lump));
  await drag(page, [0.5, 0.2]);
  await sees(page, "All 200 lumps are used");
  await drag(page, [0.5, 0.5], [0.5, 0.8]);
  await page.keyboard.press("Enter");
  expect(await drafted(page, "lumps")).toHaveLength(200);
});

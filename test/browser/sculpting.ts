import { button, press, sees } from "./browser";
import { tableOf } from "./seating";

export const viewport = (page) => page.getByRole("application");

/** Takes places as fractions of the largest square in the middle of the viewport. */
async function onViewport(page, places) {
  // It waits until the studio takes taps.
  await viewport(page).hover({ trial: true });
  const { x, y, width, height } = await viewport(page).boundingBox();
  const side = Math.min(width, height);
  return places.map(([across, down]) => ({
    x: x + width / 2 + (across - 0.5) * side,
    y: y + height / 2 + (down - 0.5) * side,
  }));
}

/** With one place, it is a click. */
export async function drag(page, ...places) {
  const [from, to] = await onViewport(page, places);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  if (to) await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

export async function swipe(page, ...places) {
  const device = await page.context().newCDPSession(page);
  for (const [at, point] of (await onViewport(page, places)).entries()) {
    const type = at === 0 ? "touchStart" : "touchMove";
    await device.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Two fingers, each from one place to another. The first comes down a moment before the second. */
export async function pinch(page, first, second) {
  const device = await page.context().newCDPSession(page);
  const points = await onViewport(page, [...first, ...second]);
  const [a, movedA, b, movedB] = points.map((point, at) => ({ ...point, id: at >> 1 }));
  for (const [type, touchPoints] of [
    ["touchStart", [a]],
    ["touchStart", [a, b]],
    ["touchMove", [movedA, movedB]],
    ["touchEnd", []],
  ]) {
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

/** A stem, and a cap: two drags, the slider and one button, with the tools' own buttons. */
export async function sculptMushroom(page) {
  await press(page, "Stretch");
  await drag(page, [0.5, 0.58], [0.5, 0.85]);
  await press(page, "Add");
  await drag(page, [0.5, 0.39]);
  await page.getByLabel("Size").fill("0.42");
  await press(page, "Flatten");
}

export async function keep(page, word) {
  await page.getByLabel(/secret word|你的謎底/).fill(word);
  await button(page, /Keep this sculpture|收好這件作品/).click();
  await button(page, new RegExp(`(Throw away|丟掉) ${word}`)).waitFor();
}

/** Opens a studio whose every action is a request that can be held up, since it has no socket. */
export async function studioWithoutSocket(site, options = {}) {
  const page = await site.open("/", options);
  await page.addInitScript("delete window.WebSocket");
  return { page, ...(await enterStudio(site, page)) };
}

/** Lets one request hang, before or after the server has taken it, and then reloads. */
export async function keepUntil(page, url, { isTaken }) {
  const hung = new Promise((resolve) =>
    page.route(url, (route) => resolve(isTaken && route.fetch()), { times: 1 }),
  );
  await press(page, "Keep this sculpture");
  await hung;
  await page.reload();
  await sees(page, "isn’t kept yet");
}

export const ADDING = /\/sculptures(\?|$)/;
export const UPLOADING = /\/image(\?|$)/;

export const word = (page) => page.getByLabel("Your secret word");
export const sculpturesOf = async (seat) => (await seat.getGame()).sculptures;
export const lumpsOf = async ({ clayUrl }) => (await (await fetch(clayUrl)).json()).lumps;

export async function choosePhoto(page, name = "arch") {
  await press(page, "Photo");
  await page.getByLabel("A photo of real clay").setInputFiles(`web/public/shapes/${name}.png`);
  await page.getByAltText("Your photo").waitFor();
}

export async function describeShape(page, word, description) {
  await button(page, /In words|^文字$/).click();
  await page.getByLabel(/Describe its shape|描述它的外形/).fill(description);
  await keep(page, word);
}

/** Seats a page as Ada in a new game's studio. The seats that it gives are Ada's, Ben's and Cy's. */
export async function enterStudio(site, page, settings = {}) {
  const [ada, ben, cy] = await tableOf(site, ["Ada", "Ben", "Cy"], settings);
  await ada.startGame();
  await page.evaluate(
    ([gameId, token]) => {
      const seats = JSON.parse(localStorage.getItem("barbarossa seats") ?? "{}");
      localStorage.setItem("barbarossa seats", JSON.stringify({ ...seats, [gameId]: token }));
    },
    [ada.gameId, ada.token],
  );
  await page.goto(`/?game=${ada.gameId}`);
  await sees(page, /Sculpture 1 of 3|第 1 件作品/);
  return { ada, ben, cy };
}

/** A part of the stored draft, in a browser that has only one. */
export const drafted = (page, part) =>
  page.evaluate((ending) => {
    const key = Object.keys(localStorage).find((name) => name.endsWith(ending));
    return key ? JSON.parse(localStorage.getItem(key)) : null;
  }, ` ${part}`);

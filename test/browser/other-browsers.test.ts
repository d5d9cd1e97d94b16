import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Server, startServer } from "../../src/cli/server";
import { createClient } from "../../src/client";
import { startBrowser } from "./other-browsers";

const folder = mkdtempSync(join(tmpdir(), "barbarossa-browser-"));
const PHOTO = join(folder, "photo.jpg");
let server: Server;

beforeAll(async () => {
  server = await startServer({ dataDir: join(folder, "data") });
  const create = { width: 2000, height: 1000, channels: 3, background: "#c84" };
  await sharp({ create }).withMetadata({ orientation: 6 }).toFile(PHOTO);
});
afterAll(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true });
});

const button = (name) => `//button[normalize-space()="${name}"]`;
const field = (label) => `//label[contains(., "${label}")]//input`;

/** Runs in the page. */
function isInReach(xpath) {
  const element = document.evaluate(xpath, document).iterateNext();
  if (!element || element.disabled) return false;
  element.scrollIntoView({ block: "center" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

/** What a player does, each time waiting until they could. */
function playerAt(browser) {
  async function reach(xpath) {
    const script = `(${isInReach})(${JSON.stringify(xpath)})`;
    await expect.poll(() => browser.evaluate(script), { message: xpath }).toBe(true);
    return xpath;
  }
  const text = () => browser.evaluate("document.body.innerText.replace(/[\\u2068\\u2069]/g, '')");
  return {
    reach,
    sees: (words) => expect.poll(text).toContain(words),
    tap: async (xpath) => browser.click(await reach(xpath)),
    press: async (name) => browser.click(await reach(button(name))),
    type: async (label, words) => browser.type(await reach(field(label)), words),
  };
}

/** The ideas and the clay arrive after the rest of the workbench, and move what is below them. */
async function seesWorkbench(ada, heading, { hasClay }) {
  await ada.sees(heading);
  await ada.reach("//fieldset[contains(@class, 'ideas')]/button[@aria-pressed]");
  if (hasClay) await ada.reach(button("Flatten"));
}

async function sculpt(browser, ada) {
  await seesWorkbench(ada, "Sculpture 1 of 3", { hasClay: true });
  await ada.tap('//*[@role="application"]');
  await ada.type("Your secret word", "pear");
  await browser.reload();
  await seesWorkbench(ada, "Lump 2 of 2", { hasClay: true });
  await ada.press("Keep this sculpture");

  await seesWorkbench(ada, "Sculpture 2 of 3", { hasClay: true });
  await ada.press("Photo");
  await browser.upload(await ada.reach(field("A photo of real clay")), PHOTO);
  await ada.reach('//img[@alt="Your photo"]');
  await ada.type("Your secret word", "brick");
  await ada.press("Keep this sculpture");

  await seesWorkbench(ada, "Sculpture 3 of 3", { hasClay: false });
  await ada.press("In words");
  await ada.type("Describe its shape", "A small ball");
  await ada.type("Your secret word", "pearl");
  await ada.press("Keep this sculpture");
  await ada.press("I’m ready");
  await ada.sees("Waiting for the sculptors");
}

const download = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());

async function playShortGame(name) {
  const client = createClient({ baseUrl: server.url });
  const host = await client.createGame({ settings: { goal: 1, lightningWindowMs: 0 } });
  const browser = await startBrowser(name);
  const ada = playerAt(browser);
  await browser.goto(`${server.url}/?game=${host.gameId}`);
  await ada.type("Your name", "Ada");
  await ada.press("Join");
  await expect.poll(async () => (await host.getGame()).players).toHaveLength(1);
  const ben = await client.joinGame(host.gameId, { name: "Ben" });
  const cy = await client.joinGame(host.gameId, { name: "Cy" });
  await host.startGame();

  await sculpt(browser, ada);
  const [clay, photo] = (await host.getGame()).sculptures;
  const { channels } = await sharp(await download(clay.imageUrl)).stats();
  // Red clay on a pale ground.
  expect(channels[0].mean - channels[1].mean).toBeGreaterThan(20);
  const upright = await sharp(await download(photo.imageUrl)).metadata();
  expect(upright).toMatchObject({ width: 512, height: 1024 });

  // The others copy Ada's model, with no picture, so that this browser has to draw it.
  const file = await download(clay.modelUrl);
  for (const seat of [ben, cy]) {
    for (const word of ["egg", "moon", "pea"]) {
      const { sculpture } = await seat.addSculpture({ word });
      await seat.uploadModel({ sculptureId: sculpture.id, file });
    }
    await seat.finishSculpting();
  }
  await ada.reach('//canvas[contains(@aria-label, "to turn it")]');

  await ada.tap('//button[contains(concat(@aria-label, .), "Question: pay")]');
  await ada.tap('//button[starts-with(., "Choose")]');
  await ada.type("A yes-or-no question", "Can you eat it?");
  await ada.tap('//button[starts-with(., "Ask about")]');
  await expect.poll(async () => (await ben.getGame()).waiting.kind).toBe("answer");
  const { question } = (await ben.getGame()).waiting;
  await ben.answerQuestion({ questionId: question.id, answer: "yes" });
  // Until then, the box on the screen may be that of the decision before.
  await ada.sees("Ben answers: Yes");
  await ada.press("Guess");
  await ada.type("Your secret guess", "egg");
  await browser.reload();
  await ada.tap('//button[@type="submit"][starts-with(., "Guess")]');
  await ada.sees("Ada wins!");
}

test("Firefox ESR plays a short game, through two reloads", () => playShortGame("Firefox ESR"));

test("WebKitGTK plays a short game, through two reloads", () => playShortGame("WebKitGTK"));

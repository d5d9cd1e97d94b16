import { expect, test } from "vitest";
import { confirmed, press, sees, useBrowser } from "./browser";
import {
  choosePhoto,
  describeShape,
  drag,
  enterStudio,
  keep,
  lumpsOf,
  sculpturesOf,
  word,
} from "./sculpting";

const site = useBrowser();

const aliases = (page) => page.getByLabel("Also right");
const spelling = (page) => page.getByLabel("Take letters from");

test("each of a browser's tabs has its own workbench, which Keep in another leaves alone", async () => {
  const page = await site.open();
  const { ada } = await enterStudio(site, page);
  await drag(page, [0.5, 0.4]);
  await word(page).fill("pear");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await sees(other, "Lump 2 of 2");
  await drag(other, [0.5, 0.6]);
  await word(other).fill("snowman");

  await page.bringToFront();
  await press(page, "Keep this sculpture");
  await sees(page, "Sculpture 2 of 3");
  await other.reload();
  await sees(other, "Lump 3 of 3");
  await other.close();
  const later = await page.context().newPage();
  await later.goto(page.url());
  await press(later, "Keep this sculpture");
  await sees(later, "Sculpture 3 of 3");
  const kept = (await sculpturesOf(ada)).map(async (one) => [
    one.word,
    (await lumpsOf(one)).length,
  ]);
  expect(await Promise.all(kept)).toEqual([
    ["pear", 2],
    ["snowman", 3],
  ]);
});

test("keeping words leaves the clay for the next sculpture, but not a photo", async () => {
  const page = await site.open();
  await enterStudio(site, page);
  await drag(page, [0.5, 0.4]);
  await choosePhoto(page);
  await describeShape(page, "pearl", "A small ball");
  await press(page, "Photo");
  expect(await page.getByAltText("Your photo").count()).toBe(0);
  await press(page, "Clay");
  await sees(page, "Lump 2 of 2");
});

test("a photo doesn't go out unasked with another word, or in place of an unreadable one", async () => {
  const page = await site.open("/", { hasWebGL: false });
  const { ada } = await enterStudio(site, page);
  await word(page).fill("bridge");
  await choosePhoto(page);
  await word(page).fill("kettle");
  expect(await confirmed(page, "Keep this sculpture", false)).toMatch(/photo for “.bridge.”/);
  const unreadable = { name: "a.png", mimeType: "image/png", buffer: Buffer.from("no picture") };
  await page.getByLabel("A photo of real clay").setInputFiles(unreadable);
  await sees(page, "can’t read that file");
  await press(page, "Keep this sculpture");
  await sees(page, "Choose a photo first");
  expect(await sculpturesOf(ada)).toEqual([]);
});

test("a blank description is refused, and one that gives the word away is asked about", async () => {
  const page = await site.open("/", { hasWebGL: false });
  const { ada } = await enterStudio(site, page);
  await press(page, "In words");
  const description = page.getByLabel("Describe its shape");
  await word(page).fill("pear");
  for (const blank of ["   ", "\u3000\u200b"]) {
    await description.fill(blank);
    await press(page, "Keep this sculpture");
    await sees(page, "Describe its shape first");
    await press(page, "OK");
  }
  expect(await word(page).inputValue()).toBe("pear");
  for (const [secret, text] of [
    ["pear", " A PEAR! "],
    ["café", "cafe"],
    ["茶壺", "一個茶壺"],
  ]) {
    await word(page).fill(secret);
    await description.fill(text);
    expect(await confirmed(page, "Keep this sculpture", false)).toContain(secret);
  }
  expect(await sculpturesOf(ada)).toEqual([]);
  await description.fill("It appears round");
  await keep(page, "pear");
});

test("a Chinese word without a spelling is warned of", async () => {
  const page = await site.open("/", { hasWebGL: false });
  await enterStudio(site, page);
  await word(page).fill("茶壺");
  await sees(page, "one may give your word away");
  await page.getByText("More options", { exact: true }).click();
  await spelling(page).fill("ㄔㄚˊ ㄏㄨˊ");
  await sees(page, "Not too easy");
  await word(page).fill("茶壺蓋");
  await sees(page, "one may give your word away");
});

test("each game has its own draft, and Undo outlasts the other tabs", async () => {
  const page = await site.open();
  const first = await enterStudio(site, page);
  await drag(page, [0.5, 0.4]);
  await drag(page, [0.5, 0.6]);
  await word(page).fill("snowman");
  await press(page, "Photo");
  await press(page, "Clay");
  await press(page, "Undo");
  await sees(page, "Lump 2 of 2");

  await enterStudio(site, page);
  await sees(page, "Lump 1 of 1");
  expect(await word(page).inputValue()).toBe("");
  await keep(page, "pea");

  await page.goto(`/?game=${first.ada.gameId}`);
  await sees(page, "Lump 2 of 2");
  expect(await word(page).inputValue()).toBe("snowman");
});

test("the oldest of seven abandoned drafts is forgotten", async () => {
  const page = await site.open("/", { hasWebGL: false });
  for (let game = 1; game <= 7; game++) {
    await enterStudio(site, page);
    await word(page).fill(`word ${game}`);
  }
  const stored = await page.evaluate(() => JSON.stringify(localStorage));
  expect(stored.match(/word \d/g).sort()).toEqual([2, 3, 4, 5, 6, 7].map((n) => `word ${n}`));
});

test("typed options never go out with another word, however like it is", async () => {
  const page = await site.open("/", { hasWebGL: false });
  const items = [{ concept: "bicycle", word: "bicycle", aliases: ["bike"], spelling: "bi cycle" }];
  await page.route("**/v1/words*", (route) => route.fulfill({ json: { items } }));
  const { ada } = await enterStudio(site, page);
  const options = () => Promise.all([aliases(page).inputValue(), spelling(page).inputValue()]);

  await press(page, "bicycle");
  await page.getByText("More options", { exact: true }).click();
  expect(await options()).toEqual(["bike", "bi cycle"]);
  await aliases(page).fill("bike, cycle");
  await word(page).fill("Bicycle ");
  expect(await options()).toEqual(["bike, cycle", ""]);

  await word(page).fill("tricycle");
  expect(await options()).toEqual(["", ""]);
  await page.reload();
  await press(page, /Use the options that you typed for/);
  expect(await options()).toEqual(["bike, cycle", ""]);

  await describeShape(page, "chair", "Four legs and a back");
  expect(await sculpturesOf(ada)).toMatchObject([{ word: "chair", aliases: [], spelling: null }]);
});

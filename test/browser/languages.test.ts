import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createClient } from "../../src/client";
import { DECKS } from "../../src/languages/generated/decks";
import { LANGUAGES } from "../../src/languages/generated/list";
import { PAGES } from "../../src/languages/generated/pages";
import { button, press, review, sees, useBrowser } from "./browser";
import { landOnQuestion, ON_PHONE, submit, thumbnail } from "./playing";
import { openSeat, store, stored, tableOf } from "./seating";

const site = useBrowser();

const TAGS = LANGUAGES.map(({ language }) => language);
const textsIn = async (tag) => (await PAGES[tag]()).default;
const deckIn = async (tag) => (await DECKS[tag]()).default;

async function isIn(page, tag) {
  await sees(page, (await textsIn(tag)).home.home.tagline);
  expect(await page.locator("html").getAttribute("lang")).toBe(tag);
}

/** The languages whose texts are in the script at an address. */
async function languagesIn(url) {
  const script = readFileSync(`dist/public${new URL(url).pathname}`, "utf8");
  const found = [];
  for (const tag of TAGS)
    if (script.includes((await textsIn(tag)).home.home.tagline)) found.push(tag);
  return found;
}

test("the first page fetches one catalogue, and the chooser one more", async () => {
  const page = await site.open("/", { locale: "de" });
  const fetched = async () => {
    const urls = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
    return (await Promise.all(urls.filter((url) => url.endsWith(".js")).map(languagesIn))).flat();
  };
  await isIn(page, "de");
  expect(await fetched()).toEqual(["de"]);

  const chooser = page.getByRole("combobox", { name: "Sprache" });
  expect(await chooser.locator("option").allTextContents()).toEqual(
    LANGUAGES.map(({ name }) => name),
  );
  await chooser.selectOption("ja");
  await isIn(page, "ja");
  expect(await fetched()).toEqual(["de", "ja"]);
  await page.reload();
  await isIn(page, "ja");
});

test("a stored language comes first, then the browser's closest, then English", async () => {
  const page = await site.open();
  for (const [languages, stored, shown] of [
    [["fr-FR", "es-MX", "en"], null, "es"],
    [["zh-HK"], null, "zh-TW"],
    [["fr"], null, "en"],
    [["de-AT"], "en", "en"],
    [["en-GB"], "zh-TW", "zh-TW"],
    [["de-AT"], "tlh", "de"],
    [["ja-JP"], { tag: 1 }, "ja"],
  ]) {
    await page.addInitScript((value) => {
      Object.defineProperty(navigator, "languages", { value, configurable: true });
    }, languages);
    await store(page, { language: stored });
    await page.reload();
    await isIn(page, shown);
  }
});

test("a catalogue that doesn't come never leaves the page blank", async () => {
  const page = await site.open();
  let lost = ["de"];
  await page.route("**/app/*.js", async (route) => {
    const [tag] = await languagesIn(route.request().url());
    await (lost.includes(tag) ? route.abort() : route.continue());
  });
  await page.getByLabel("Language").selectOption("de");
  await sees(page, "That language didn’t load");
  await page.reload();
  await isIn(page, "en");
  await sees(page, "That language didn’t load");

  lost = TAGS;
  await page.reload();
  await sees(page, "The page didn’t load");
  lost = [];
  await press(page, "Reload");
  await isIn(page, "de");
  site.excuse(/ERR_FAILED/);
});

/** Those in which bots understand only the deck's questions. */
const UNPARSED = TAGS.filter((tag) => tag !== "en" && tag !== "zh-TW");

test.each(UNPARSED)("a practice game in %s has its own words and questions", async (tag) => {
  const [{ home, studio, table }, deck] = [await textsIn(tag), await deckIn(tag)];
  const page = await site.open("/", { ...ON_PHONE, locale: tag, hasWebGL: false });
  await press(page, home.home.practise);
  await page.locator(".ideas [aria-pressed]").first().click();
  const word = await page.getByLabel(studio.wordPicker.word).inputValue();
  expect(deck.words.map((entry) => entry.word)).toContain(word);

  const [[gameId, token]] = Object.entries(await stored(page, "seats"));
  const seat = createClient({ baseUrl: site.url }).game(gameId, token);
  for (const word of ["egg", "moon"]) await seat.addSculpture({ word, description: "A ball" });
  await seat.finishSculpting();
  await expect.poll(async () => (await seat.getGame()).phase).toBe("playing");
  await landOnQuestion(seat);
  await thumbnail(page, 2).click();
  await page.locator(".decision .choose").click();

  await press(page, table.ideas.choose);
  await sees(page, table.ideas.onlyThese);
  const ideas = page.locator("dialog li button");
  const wordings = Object.values(deck.questions);
  await expect.poll(() => ideas.count()).toBe(wordings.length);
  const box = page.getByLabel(table.ideas.filter);
  await box.fill("qqq");
  await sees(page, table.ideas.noMatch);
  const [last] = wordings.at(-1);
  await box.fill(last.toUpperCase().slice(1, -1));
  await button(page, last).waitFor();
  expect(await ideas.count()).toBeLessThan(10);
  await box.fill("");
  if (tag === "de") await review(page, "questions");

  const [animal] = deck.questions.animal;
  await press(page, animal);
  if (tag === "de") await review(page, "chosen-question");
  await submit(page).click();
  await page.locator(".clues li", { hasText: animal }).locator(".good, .bad").waitFor();
});

test("ideas are in the table's language, where its bots know no other", async () => {
  const [ada] = await tableOf(site, ["Ada", "Ben", "Cy"], { language: "es" });
  await ada.startGame();
  const page = await openSeat(site, ada, { hasWebGL: false });
  const idea = await page.locator(".ideas [aria-pressed]").first().innerText();
  expect((await deckIn("es")).words.map(({ word }) => word)).toContain(idea);
});

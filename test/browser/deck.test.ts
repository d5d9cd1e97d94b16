import { join } from "node:path";
import { expect, test } from "vitest";
import { createClient } from "../../src/client";
import { button, press, review, sees, textOf, useBrowser } from "./browser";
import { gameOf, idOf, isInView, ON_PHONE, sit } from "./playing";
import { sculpturesOf } from "./sculpting";
import { openSeat, tableOf } from "./seating";

const site = useBrowser();

const WORDS =
  "Tür Tur Brücke Drachen Eichhörnchen Fahrrad Gabel Hubschrauber Kerze Leiter Mütze Schlüssel".split(
    " ",
  );
const ITEMS = WORDS.map((word, at) => ({ word, aliases: [`Ding ${at}`], spelling: `wort${at}` }));
const TABLE = [
  "Woche 5;;",
  ";;",
  "Wort;Englisch;Auch",
  ...WORDS.map((word, at) => `${word};thing ${at};Ding ${at}`),
  "GABEL;fork;",
  "???;what;",
].join("\r\n");

const box = (page) => page.getByLabel("Paste your list");
const chooseFile = (page, name, content) =>
  page
    .getByLabel("Or choose a file")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const share = (page) =>
  page.getByRole("group", { name: "Your words from the host’s list" }).getByRole("button");

async function openEditor(options = {}) {
  const seats = await tableOf(site, ["Ada", "Ben", "Cy"]);
  const page = await sit(site, seats[0], options);
  await press(page, "Word list");
  return { page, seats };
}

test("a host sees what was read, corrects it, and has it again at the next game", async () => {
  const {
    page,
    seats: [ada, ben],
  } = await openEditor();
  const guest = await sit(site, ben);
  await chooseFile(page, "woche.csv", TABLE);
  await sees(page, "12 words");
  await sees(page, "Line 16 GABEL");
  await sees(page, "Line 17 ??? has no letter or digit");
  expect(await textOf(page.getByRole("table"))).toBe(`Word ${WORDS.join(" ")}`);
  await page.getByLabel("Column 3").selectOption("Also right");
  await page.getByLabel("Players must sculpt these words").check();
  await review(page, "deck-editor");
  await press(page, "Use these words");

  await sees(
    guest,
    "the host’s list of 12 words. Everyone is dealt some in secret, and sculpts only",
  );
  await sees(guest, "Bots can’t solve a host’s words");
  expect(await button(guest, /Word list|Remove the list/).count()).toBe(0);
  const deck = { items: ITEMS.map((item) => ({ ...item, spelling: null })), isRequired: true };
  expect(await ben.getDeck()).toEqual(deck);

  await page.getByText("More rules").click();
  await page.getByLabel("Accents").selectOption("Must be right");
  await expect.poll(async () => (await ada.getGame()).settings.exactAccents).toBe(true);
  await review(page, "deck-lobby");
  await press(page, "Remove the list");
  await guest.getByText("Your own words").waitFor({ state: "detached" });

  const [next] = await tableOf(site, ["Ada"]);
  await page.goto(`/?game=${next.gameId}#seat=${next.token}`);
  await press(page, "Word list");
  await press(page, "Use these words");
  await sees(page, "the host’s list of 12 words");
  expect(await next.getDeck()).toEqual(deck);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Gabel");

  // The third column of another list may be a translation.
  await press(page, "Word list");
  await box(page).fill(WORDS.map((word) => `${word}x;a;b`).join("\n"));
  await page.getByRole("cell", { name: "Türx" }).waitFor();
  expect(await page.getByLabel("Column 3").inputValue()).toBe("unused");
});

test("a list that can't be used says why", async () => {
  const { page } = await openEditor();
  await chooseFile(page, "woche.xlsx", "PK");
  await sees(page, "a spreadsheet’s or a document’s own file");
  await chooseFile(page, "woche.csv", Buffer.from(TABLE, "latin1"));
  await sees(page, "That isn’t text in UTF-8");
  await box(page).fill('Tür\n"Gabel\nKerze');
  await sees(page, "A quotation mark in line 2");
  await box(page).fill(WORDS.slice(1).join(", "));
  await sees(page, "at least 12 different words");
  expect(await button(page, "Use these words").isDisabled()).toBe(true);

  // Only the server knows that a lone Arabic vowel sign is no letter.
  await box(page).fill(`# Woche 5\n\n${WORDS.join("\n")}\n\ufe70`);
  await press(page, "Use these words");
  await sees(page, "Line 15: That is blank, or has no letter");
  site.excuse(/status of 4/);
});

test("a phone shows what was read, or what is wrong, without scrolling", async () => {
  const { page } = await openEditor(ON_PHONE);
  for (const [list, ...results] of [
    [TABLE, "12 words", "Brücke"],
    ["Tür;door\nKerze;candle", "2 words", "A list needs at least 12 different words."],
    ['Tür\n"Gabel', "A quotation mark in line 2 is out of place. Remove it."],
  ]) {
    await chooseFile(page, "woche.csv", list);
    for (const result of results) {
      const shown = page.getByText(result, { exact: true });
      await shown.waitFor();
      expect(await isInView(shown), result).toBe(true);
    }
  }
});

test("a phone takes 10,000 words, and shows only the first", async () => {
  const { page, seats } = await openEditor(ON_PHONE);
  const rows = Array.from({ length: 10_000 }, (_, at) => `単語${at},たんご${at},word ${at}`);
  await chooseFile(page, "all.csv", `expression,reading,meaning\n${rows.join("\n")}`);
  await sees(page, "… and 9,950 more");
  await press(page, "Use these words");
  await sees(page, "the host’s list of 10,000 words");
  const { items } = await seats[1].getDeck();
  expect(items.at(-1)).toEqual({ word: "単語9999", aliases: [], spelling: "たんご9999" });

  await press(page, "Word list");
  await sees(page, "too long to edit here");
  await press(page, "Clear");
  await box(page).fill("first\n");
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), rows.join("\n"));
  await box(page).press("Control+V");
  await sees(page, "10,001 words");
  await sees(page, "A list may have at most 10,000 words.");
  expect((await box(page).inputValue()).length).toBeLessThan(1000);
});

async function studioOf(isRequired, items = ITEMS) {
  const [ada] = await tableOf(site, ["Ada", "Ben", "Cy"]);
  await ada.setDeck({ items, isRequired });
  const { game } = await ada.startGame();
  const page = await sit(site, ada);
  await press(page, "In words");
  await page.getByLabel("Describe its shape").fill("Long and thin");
  return { page, ada, dealt: game.you.words };
}

test("a studio whose words are required offers the player's share, and nothing else", async () => {
  const { page, ada, dealt } = await studioOf(true);
  expect(await share(page).allInnerTexts()).toEqual(
    dealt.map(({ word, spelling }) => `${word} ${spelling}`),
  );
  expect(await page.getByLabel(/Your secret word|Ideas/).count()).toBe(0);
  await press(page, "Keep this sculpture");
  await sees(page, "Choose one of your words first.");
  await share(page).nth(0).click();
  await share(page).nth(1).click();
  await review(page, "deck-studio");
  await press(page, "Keep this sculpture");
  await sees(page, "Sculpture 2 of 3");
  expect(await sculpturesOf(ada)).toMatchObject([dealt[1]]);
  await expect.poll(() => share(page).nth(1).isDisabled()).toBe(true);
});

test("a dealt alias with a comma stays whole, even when the player adds another", async () => {
  const aliases = ["Ding", "Ding, das", "これ、それ"];
  const items = WORDS.map((word) => ({ word, aliases }));
  const { page, ada } = await studioOf(true, items);
  await share(page).first().click();
  await page.getByText("More options").click();
  await page.getByLabel("Also right").fill(`Sache, ${aliases.join(", ")}, Zeug`);
  await press(page, "Keep this sculpture");
  await sees(page, "Sculpture 2 of 3");
  expect(await sculpturesOf(ada)).toMatchObject([{ aliases: ["Sache", ...aliases, "Zeug"] }]);
});

test("otherwise a player may still take a word of their own", async () => {
  const { page, ada } = await studioOf(false);
  await share(page).first().click();
  await review(page, "deck-studio-optional");
  await page.getByLabel("Your secret word").fill("Besen");
  await press(page, "Keep this sculpture");
  await sees(page, "Sculpture 2 of 3");
  expect(await sculpturesOf(ada)).toMatchObject([{ word: "Besen", aliases: [], spelling: null }]);
});

test("at the bell, a teacher and the shared screen see who was ahead, and can print the words", async () => {
  const client = createClient({ baseUrl: site.url });
  const teacher = await client.createGame({ settings: { diceSeed: "clay", lightningWindowMs: 0 } });
  const seats = [];
  for (const name of ["Ada", "Ben", "Cy"])
    seats.push(await client.joinGame(teacher.gameId, { name }));
  await teacher.setDeck({ items: ITEMS, isRequired: true });
  await teacher.startGame();
  const sculpted = [];
  for (const seat of seats) {
    for (const entry of (await seat.getGame()).you.words.slice(0, 3)) {
      await seat.addSculpture({
        ...entry,
        clay: { lumps: [{ form: "ball", at: [0, 0, 0], size: [1, 2, 1] }] },
      });
      sculpted.push(entry);
    }
    await seat.finishSculpting();
  }
  const { word } = sculpted[3];
  await seats[0].spendGems({ gems: 6 });
  await seats[0].makeGuess({ sculptureId: await idOf(seats[1], word), word });
  await teacher.endGame();

  const screen = await site.open(`/?game=${teacher.gameId}&watch`);
  for (const page of [await openSeat(site, teacher), screen]) {
    await sees(page, "Ada was ahead");
    const cards = await textOf(page.getByRole("list", { name: "What they were" }));
    for (const { word, spelling, aliases } of sculpted) {
      expect(cards).toContain(`${word} ${spelling} Also right: ${aliases[0]}`);
    }
  }
  await review(screen, "deck-ending");
  await screen.evaluate(() =>
    addEventListener("beforeprint", () => document.body.classList.add("printed")),
  );
  await press(screen, "Print the words");
  await screen.locator(".printed").waitFor();
  await screen.emulateMedia({ media: "print" });
  expect(await textOf(screen.locator("body"))).toBe(await textOf(screen.locator(".reveal")));
  if (process.env.SCREENSHOTS)
    await screen.screenshot({ path: join(process.env.SCREENSHOTS, "deck-printed.png") });
});

test("nobody was ahead in a game that the host ends level", async () => {
  const [ada] = await gameOf(site, 3);
  await ada.endGame();
  await sees(await sit(site, ada), "The game is over");
});

import { beforeAll, expect, test } from "vitest";
import { createClient } from "../../src/client";
import { seatBots } from "../../src/client/bots";
import { button, confirmed, press, review, sees, useBrowser } from "./browser";
import { gameOf, idOf, landOnQuestion, ON_PHONE, sit } from "./playing";
import { describeShape } from "./sculpting";
import { openSeat, store, stored, tableOf } from "./seating";

const site = useBrowser();

// Its minute of silence passes while the other tests run.
let silentTable = [];
let oldGame = [];
beforeAll(async () => {
  oldGame = await gameOf(site, 3);
  silentTable = await tableOf(site, ["Ada", "Ben", "Cy"], { seatRecovery: true });
});

const client = () => createClient({ baseUrl: site.url });
const seated = async (seat) =>
  (await seat.getGame()).players.map(({ name, color }) => [name, color]);

async function tryToJoin(page, name, color) {
  await page.getByLabel("Your name").fill(name);
  await press(page, color);
  await press(page, "Join");
}

/** Opens a lobby, and fails to join it as Bne, in blue. */
async function failedJoin(host, meetRequest) {
  const page = await site.open(`/?game=${host.gameId}`);
  await page.route("**/players", meetRequest);
  await tryToJoin(page, "Bne", "Blue");
  await sees(page, "can’t be reached");
  await page.unrouteAll({ behavior: "wait" });
  site.excuse(/ERR_FAILED/);
  return page;
}

const loseRequest = (route) => route.abort();
const loseAnswer = (route) => route.fetch().then(() => route.abort());

test.for([
  ["request", loseRequest],
  ["answer", loseAnswer],
])("after a join whose %s was lost, the corrected name and colour count", async ([, lose]) => {
  const [ada] = await tableOf(site, ["Ada"]);
  const page = await failedJoin(ada, lose);
  await tryToJoin(page, "Ben", "Green");
  await button(page, "Leave Ben").waitFor();
  expect(await seated(ada)).toEqual([
    ["Ada", "red"],
    ["Ben", "green"],
  ]);
});

test("a join that failed is not made later, behind the player's back", async () => {
  const [ada] = await tableOf(site, ["Ada"]);
  const page = await failedJoin(ada, loseRequest);
  await page.goto("/", { waitUntil: "networkidle" });
  expect(await seated(ada)).toEqual([["Ada", "red"]]);
});

test("joining a rematch keeps a seat that was recovered there", async () => {
  const [ada, ben] = await tableOf(site, ["Ada", "Ben", "Cy"]);
  await ada.startGame();
  await ada.endGame();
  const next = await ben.rematch();
  const { token } = await next.recoverSeat({ playerId: next.playerId });
  const page = await site.open();
  await store(page, { seats: { [ben.gameId]: ben.token, [next.gameId]: token } });
  await page.goto(`/?game=${ben.gameId}`);
  await press(page, "Join the rematch");
  await button(page, "Leave Ben").waitFor();
  expect((await stored(page, "seats"))[next.gameId]).toBe(token);
});

test("a seat's link opens it on another device, and leaves no token in the address", async () => {
  const [ada, ben] = await tableOf(site, ["Ada", "Ben"]);
  const laptop = await openSeat(site, ben);
  await press(laptop, "Menu");
  await laptop.getByText("Continue on another device").click();
  const link = await laptop.getByLabel("Link to your seat", { exact: true }).inputValue();
  await review(laptop, "other-device");
  expect(new URL(link).search).toBe(`?game=${ben.gameId}`);

  const phone = await site.open(link);
  await button(phone, "Leave Ben").waitFor();
  const history = await phone.evaluate("navigation.entries().map(({ url }) => url)");
  expect(history).toEqual([`${site.url}/?game=${ben.gameId}`]);

  await phone.goto(link.replace(ben.token, "0".repeat(64)));
  await sees(phone, "no longer works");
  site.excuse(/status of 401/);
  const asked = phone.waitForEvent("dialog").then((question) => question.dismiss());
  await phone.goto(link.replace(ben.token, ada.token));
  await asked;
  expect(await stored(phone, "seats")).toEqual({ [ben.gameId]: ben.token });
});

test("signing out other devices keeps the seat here, even if a reload loses the answer", async () => {
  const [ada] = await tableOf(site, ["Ada"]);
  const page = await openSeat(site, ada);
  await press(page, "Menu");
  await page.getByText("Continue on another device").click();
  await confirmed(page, "Sign out other devices");
  await sees(page, "Only this browser has your seat now");
  await expect(ada.getGame()).rejects.toMatchObject({ code: "token_replaced" });

  await page.route("**/token", (route) => route.fetch(), { times: 1 });
  await confirmed(page, "Sign out other devices");
  await expect.poll(() => stored(page, "seats")).toEqual({});
  await page.reload();
  await button(page, "Leave Ada").waitFor();
  // The old token's stream may have tried again.
  site.overlook(/status of 401|WebSocket/);
});

test("a seat and bots that release 1.0 stored play on", async () => {
  const [ada] = await tableOf(site, ["Ada"]);
  const bots = await seatBots(client(), ada.gameId, 3);
  await ada.startGame();
  const page = await site.open("/", { hasWebGL: false });
  await store(page, {
    name: "Ada",
    seats: { [ada.gameId]: ada.token },
    bots: { [ada.gameId]: { language: "en", tokens: bots.map(({ token }) => token) } },
  });
  await page.reload();
  await page.getByRole("link", { name: /Your go/ }).click();
  await describeShape(page, "pearl", "A small ball");
  const ready = async () => (await ada.getGame()).players.map((player) => player.ready);
  await expect.poll(ready).toEqual([false, true, true, true]);
});

async function askToRecoverCy(seat) {
  const page = await openSeat(site, seat);
  await press(page, "Menu");
  await page.getByText("Recover a lost seat").click();
  await press(page, /Recover .Cy.’s seat/);
  return page;
}

test("a seat that is in use can't be recovered", async () => {
  const [, ben] = await tableOf(site, ["Ada", "Ben", "Cy"], { seatRecovery: true });
  await sees(await askToRecoverCy(ben), "less than a minute ago");
  site.excuse(/status of 409/);
});

test("two players recover a third's seat, once it has been silent for a minute", async () => {
  const [ada, ben, cy] = silentTable;
  const consent = () => ada.recoverSeat({ playerId: cy.playerId }).catch(() => null);
  await expect.poll(consent, { timeout: 90_000, interval: 2000 }).toBeTruthy();
  const page = await askToRecoverCy(ben);
  const link = await page.getByRole("textbox", { name: /Link to .Cy.’s seat/ }).inputValue();
  await review(page, "recovery");
  expect(await confirmed(page, /Recover .Cy.’s seat/, false)).toContain("will stop working");
  expect(await page.getByRole("textbox", { name: /Link to .Cy.’s seat/ }).inputValue()).toBe(link);
  await button(await site.open(link), "Leave Cy").waitFor();
});

test("someone who was gone a minute is told first what happened to them, and only once", async () => {
  const [ada, ben] = oldGame;
  await landOnQuestion(ada);
  await ada.makeGuess({ sculptureId: await idOf(ben, "star"), word: "star" });
  await ada.adjustSettings({ decisionSeconds: 900 });
  const page = await sit(site, ben, ON_PHONE);
  await page.getByText(/Your sculptures took an arrow. Your score changed by −2/).click();
  const toBen = await page.getByRole("list", { name: "To you" }).innerText();
  expect(toBen).toMatch(/^Ada guesses that Ben’s #2 is “star”/);
  expect(await page.getByRole("list", { name: "At the table" }).innerText()).toContain(
    "Time to decide: 15 minutes (was 5 minutes)",
  );
  await review(page, "since");
  await page.locator(".catch-up button").click();
  await page.reload({ waitUntil: "networkidle" });
  await button(page, "Menu").waitFor();
  expect(await page.locator(".catch-up").count()).toBe(0);
});

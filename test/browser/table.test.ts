import { expect, test } from "vitest";
import { button, press, sees, textOf, useBrowser } from "./browser";
import { choose, gameOf, idOf, landOnQuestion, sit, spotlit, submit, thumbnail } from "./playing";

const site = useBrowser();

const questionBox = (page) => page.getByLabel("A yes-or-no question");
const guessBox = (page) => page.getByLabel("Your secret guess");
const tokensOf = async (seat) =>
  (await seat.getGame()).players.find(({ id }) => id === seat.playerId).lightningLeft;

test("a pick and what was typed for it outlast a reload, and go to no other sculpture", async () => {
  const [ada, , , di] = await gameOf(site);
  await landOnQuestion(ada);
  const page = await sit(site, ada);
  await choose(page, 7);
  await questionBox(page).fill("Does it purr?");
  await press(page, "Guess");
  await guessBox(page).fill("tiger");
  await page.reload();
  expect(await textOf(spotlit(page))).toBe("Di’s #2");
  expect(await guessBox(page).inputValue()).toBe("tiger");
  await choose(page, 2);
  expect(await questionBox(page).inputValue()).toBe("");
  await choose(page, 7);
  await press(page, /^Ask about/);
  await sees(page, "Di is answering");
  expect((await di.getGame()).waiting.question).toMatchObject({
    text: "Does it purr?",
    sculptureId: await idOf(di, "cat"),
  });

  // The keyboard comes back to an empty box.
  await di.answerQuestion({ questionId: "q1", answer: "yes" });
  await page.locator(".decision input:focus").waitFor();
  await page.keyboard.type("Is it wild?");
  expect(await questionBox(page).inputValue()).toBe("Is it wild?");
});

test("looking chooses nothing, and a guess's box never takes a question's place", async () => {
  const [ada, ben] = await gameOf(site);
  const sculptureId = await idOf(ben, "giraffe");
  await landOnQuestion(ada);
  const page = await sit(site, ada);
  await sees(page, "then choose one");
  expect(await submit(page).count()).toBe(0);
  await choose(page, 2);
  expect(await textOf(submit(page))).toBe("Ask about Ben’s #1");
  await ada.askQuestion({ sculptureId, text: "Is it tall?" });
  await ben.answerQuestion({ questionId: "q1", answer: "yes" });
  await sees(page, "Ben answers: Yes");
  await choose(page, 7);
  await sees(page, "Until a no");
  expect(await guessBox(page).count()).toBe(0);

  await choose(page, 2);
  await press(page, "Guess");
  await guessBox(page).fill("horse");
  await thumbnail(page, 7).click();
  expect(await textOf(spotlit(page))).toBe("Di’s #2");
  expect(await textOf(submit(page))).toBe("Guess Ben’s #1");
  await submit(page).click();
  await sees(page, "Ben is judging");
  expect((await ben.getGame()).waiting.guess).toMatchObject({ sculptureId, word: "horse" });
});

test("a half-filled letter form outlasts others' moves and a reload", async () => {
  const [ada, ben] = await gameOf(site, 4, { lightningWindowMs: 0 });
  await ada.spendGems({ gems: 3 });
  const page = await sit(site, ada);
  await choose(page, 2);
  await page.getByLabel("Letter no.").fill("3");
  await page.getByLabel("Counted from").selectOption("end");
  await ben.sendMessage({ text: "Hurry up" });
  await sees(page, "Hurry up");
  await ben.throwLightning();
  await sees(page, "Ben is using lightning");
  await ben.passAction();
  await page.reload();
  await press(page, /^Take from/);
  await sees(page, "letter 3 from the end");
  expect(await textOf(page.locator(".secrets"))).toContain("letter 3 from the end f");
});

test("others' questions and lightning leave the sculpture that you are reading", async () => {
  const [ada, ben, cy, di] = await gameOf(site);
  await landOnQuestion(ada);
  const page = await sit(site, cy);
  await thumbnail(page, 7).click();
  await ada.askQuestion({ sculptureId: await idOf(ben, "giraffe"), text: "Is it tall?" });
  await sees(page, "Ben is answering");
  expect(await textOf(spotlit(page))).toBe("Di’s #2");
  await ben.answerQuestion({ questionId: "q1", answer: "yes" });
  await ada.passAction();
  await di.throwLightning();
  await Promise.all([ada.declineLightning(), ben.declineLightning(), press(page, "Not now")]);
  await sees(page, "Di is using lightning");

  // A guess at your own is shown for as long as you must judge it.
  await di.makeGuess({ sculptureId: await idOf(cy, "star"), word: "starfish" });
  await sees(page, "Is this guess right?");
  expect(await textOf(spotlit(page))).toBe("Cy’s #1");
  await press(page, "Wrong");
  await sees(page, "Ben is moving");
  expect(await textOf(spotlit(page))).toBe("Di’s #2");
});

test("a question is shown as being sent, and neither comes back nor reaches another game", async () => {
  const [ada, ben] = await gameOf(site);
  await landOnQuestion(ada);
  const page = await sit(site, ada);
  await choose(page, 2);
  await press(page, "Guess");
  await guessBox(page).fill("horse");
  await press(page, "Question");
  // The question arrives, but its answer is lost.
  await page.route("**/questions?*", (route) => route.fetch(), { times: 1 });
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    server.onMessage((message) => /^\{"id"/.test(`${message}`) || socket.send(message));
  });
  await page.reload();
  await questionBox(page).fill("Is it tall?");
  await press(page, /^Ask about/);
  await sees(page, "Sending…");
  await sees(page, "Ben is answering");
  await page.reload();
  await ben.answerQuestion({ questionId: "q1", answer: "yes" });
  expect(await questionBox(page).inputValue()).toBe("");
  await questionBox(page).fill("Half a quest");

  const [next] = await gameOf(site);
  await landOnQuestion(next);
  await page.goto(`/?game=${next.gameId}#seat=${next.token}`);
  await choose(page, 2);
  expect(await questionBox(page).inputValue()).toBe("");
  await press(page, "Guess");
  expect(await guessBox(page).inputValue()).toBe("");
});

test("a throw that can't get through is given up, and none is taken in an outage", async () => {
  const [, ben] = await gameOf(site);
  const page = await sit(site, ben);
  await page.route("**/lightning", (route) => route.abort());
  await press(page, "Throw lightning");
  await sees(page, "it won’t be sent again");
  await page.unroute("**/lightning");
  await site.outage(async () => {
    await sees(page, "Reconnecting");
    expect(await button(page, "Throw lightning").isDisabled()).toBe(true);
  });
  await page
    .getByText(/Reconnecting|sent again/)
    .first()
    .waitFor({ state: "hidden" });
  expect(await tokensOf(ben)).toBe(3);
  site.excuse(/ERR_FAILED|ERR_CONNECTION|WebSocket/);
});

test("a readied throw doesn't fly once its window has gone by", async () => {
  const [ada, ...others] = await gameOf(site);
  const cy = others[1];
  await landOnQuestion(ada);
  const page = await sit(site, cy);
  await press(page, "Ready a throw");
  await sees(page, "It flies the moment");
  await page.goto("about:blank");
  await ada.passAction();
  for (const seat of [ada, ...others]) await seat.declineLightning();
  const closedAt = Date.now();
  await expect.poll(() => Date.now() - closedAt).toBeGreaterThan(3000);
  await page.goto(`/?game=${cy.gameId}`);
  await sees(page, "Break in for a letter or a guess (3 left)");
  expect(await tokensOf(cy)).toBe(3);
});

test("a clock of days or hours counts no seconds", async () => {
  const [ada] = await gameOf(site, 3, { decisionSeconds: 3 * 86_400 });
  const page = await sit(site, ada);
  await sees(page, /^(2 days 23|3 days 0) hr$/);
  await ada.adjustSettings({ decisionSeconds: 5400 });
  await landOnQuestion(ada);
  await sees(page, /^1 hr (29|30) min$/);
});

test("a tab in the background calls its player, once they allow it", async () => {
  const [ada, ben] = await gameOf(site);
  const page = await sit(site, ben);
  // A headless browser has no background, no speaker and nowhere to show a notification.
  await page.evaluate(() => {
    window.calls = [];
    document.hasFocus = () => false;
    OscillatorNode.prototype.stop = () => calls.push("note");
    window.Notification = class {
      static requestPermission = async () => (Notification.permission = "granted");
      constructor(_title, { body }) {
        calls.push(body);
      }
      close() {}
    };
  });
  const sculptureId = await idOf(ben, "giraffe");
  await landOnQuestion(ada);
  await ada.askQuestion({ sculptureId, text: "Is it tall?" });
  await expect.poll(() => page.title()).toBe("Your go! Barbarossa");
  expect(await page.evaluate("calls")).toEqual([]);
  await press(page, "Yes");
  await sees(page, "Ada is asking");

  await press(page, "Menu");
  await page.getByLabel("Call me").check();
  await press(page, "Close");
  await ada.askQuestion({ sculptureId, text: "Is it spotted?" });
  await expect.poll(() => page.evaluate("calls")).toEqual(["note", "note", "Your go!"]);
});

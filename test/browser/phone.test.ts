import { expect, test } from "vitest";
import { button, press, review, sees, textOf, useBrowser } from "./browser";
import {
  choose,
  expectInView,
  gameOf,
  idOf,
  landOnQuestion,
  ON_PHONE,
  sculptAll,
  sit,
  spotlit,
  thumbnail,
} from "./playing";
import { tableOf } from "./seating";

const site = useBrowser();

const CONTROLS = ".decision :is(button, input, select)";
const SCULPTURE = ".spotlight .sculpture";

test("each decision is in view with its sculpture and its clock, either way up", async () => {
  const [ada, ben] = await gameOf(site, 6);
  const page = await sit(site, ada, ON_PHONE);
  await review(page, "phone-move");
  await expectInView(page, ".gallery button", ".hub button", ".lightning-bar button");
  expect(await textOf(page.locator(".ring ol"))).toMatch(/Question 6.*Gem 1.*Dragon 2.*Dwarf 3/);

  await thumbnail(page, 2).tap();
  await expectInView(page, SCULPTURE, ".to-ring");
  await press(page, "Make your move");
  await press(page, "Question: pay 6 gems");
  await review(page, "phone-choose");
  await choose(page, 2);
  await press(page, "Ideas");
  await press(page, "Is it an animal?");
  await press(page, /^Ask about/);
  await sees(page, "Ben is answering");
  await ben.answerQuestion({ questionId: "q1", answer: "no" });
  await sees(page, "The next no");
  await review(page, "phone-question");
  await expectInView(page, SCULPTURE, CONTROLS, ".clues li");

  // What is left of the screen above a keyboard.
  await press(page, "Guess");
  await page.getByLabel("Your secret guess").fill("horse");
  await page.setViewportSize({ width: 360, height: 360 });
  expect((await page.locator(SCULPTURE).boundingBox()).height).toBeGreaterThan(60);
  await press(page, /^Guess ./);

  const sculptor = await sit(site, ben, ON_PHONE);
  await sees(sculptor, "Is this guess right?");
  await review(sculptor, "phone-verdict");
  await expectInView(sculptor, SCULPTURE, CONTROLS);
});

test("a roll-off of six leaves the sculpture and every die in view", async () => {
  const seats = await gameOf(site, 6);
  for (const seat of seats) await seat.throwLightning();
  const [firstId] = (await seats[0].getGame()).waiting.playerIds;
  const page = await sit(
    site,
    seats.find(({ playerId }) => playerId === firstId),
    ON_PHONE,
  );
  await sees(page, "Your go!");
  await press(page, /^Choose/);
  await review(page, "phone-roll-off");
  expect(await page.locator(".throws li").count()).toBe(6);
  await expectInView(page, SCULPTURE, CONTROLS, ".throws li", ".throws .die");
});

test("a question closes How to play, moves no sculpture, and takes no tap that was on its way", async () => {
  const [ada, ben] = await gameOf(site);
  await landOnQuestion(ada);
  const page = await sit(site, ben, ON_PHONE);
  const gallery = await page.locator(".gallery").boundingBox();
  await press(page, "How to play");
  const sculptureId = await idOf(ben, "sailboat");
  // What a finger would meet at the moment that Yes appears.
  const [isYesHit] = await Promise.all([
    page.evaluate(
      () =>
        new Promise((resolve) => {
          new MutationObserver(() => {
            const yes = document.querySelector(".reply button");
            if (!yes) return;
            const { x, y } = yes.getBoundingClientRect();
            resolve(document.elementFromPoint(x + 20, y + 20) === yes);
          }).observe(document.body, { childList: true, subtree: true });
        }),
    ),
    page.title().then(() =>
      ada.askQuestion({
        sculptureId,
        text: "Would it float in a bath, if it were small enough?",
      }),
    ),
  ]);
  expect(isYesHit).toBe(false);
  expect(await page.getByRole("dialog").count()).toBe(0);
  expect(await page.locator(".gallery").boundingBox()).toEqual(gallery);
  expect(await textOf(spotlit(page))).toBe("Ben’s #2");
  await review(page, "phone-answer");
  await expectInView(page, ".gallery button", SCULPTURE, CONTROLS, ".reply strong");
  await button(page, "Yes").tap();
  await sees(page, "Ben answers: Yes");
});

test("a problem names its field, covers no part of the table, and goes with its cause", async () => {
  const [ada] = await gameOf(site);
  await landOnQuestion(ada);
  const page = await sit(site, ada, ON_PHONE);
  await choose(page, 2);
  await press(page, "Guess");
  await page.getByLabel("Your secret guess").fill("???");
  await press(page, /^Guess ./);
  await sees(page, "Your secret guess: That is blank, or has no letter");
  await review(page, "phone-problem");
  await expectInView(page, ".gallery button", SCULPTURE, CONTROLS);
  await ada.passAction();
  await page.getByText("That is blank").waitFor({ state: "hidden" });
  for (const tab of ["Scores", "Chat"]) {
    await press(page, tab);
    await review(page, `phone-${tab.toLowerCase()}`);
  }
});

test("an onlooker keeps the question and its answer in view, on any panel", async () => {
  const [ada, ben, cy] = await gameOf(site);
  await landOnQuestion(ada);
  const page = await sit(site, cy, ON_PHONE);
  const text = "Would it float in a bath, if it were small enough to be put into one?";
  await ada.askQuestion({ sculptureId: await idOf(ben, "sailboat"), text });
  await ben.answerQuestion({ questionId: "q1", answer: "yes" });
  await thumbnail(page, 3).tap();
  await review(page, "phone-onlooker");
  await expectInView(page, ".clues li", ".last-question > *");
  await ada.passAction();
  await press(page, "Scores");
  await sees(page, "Anyone may throw");
  expect(await textOf(page.locator(".last-question"))).toBe(`Ada asked about Ben’s #2 ${text} Yes`);
  expect(await page.locator(".last-question [translate=no]").count()).toBe(3);
});

test("neither the start of play nor a new go interrupts a message", async () => {
  const seats = await tableOf(site, ["Ada", "Ben", "Cy"]);
  const [ada, ben, cy] = seats;
  await sculptAll(seats, [ada, ben]);
  const page = await sit(site, ben, ON_PHONE);
  await press(page, "Chat");
  await page.getByLabel("Your message").fill("Good lu");
  await cy.finishSculpting();
  await sees(page, "Ada is moving");
  await page.keyboard.type("ck, ever");
  await landOnQuestion(ada);
  await ada.askQuestion({ sculptureId: await idOf(ben, "sailboat"), text: "Is it big?" });
  await sees(page, "Your go!");
  await page.keyboard.type("yone");
  expect(await page.getByLabel("Your message").inputValue()).toBe("Good luck, everyone");
  await press(page, "Clues");
  await button(page, "Chat unsent").waitFor();
});

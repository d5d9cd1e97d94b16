import { expect, test } from "vitest";
import { createClient } from "../../src/client";
import { button, confirmed, press, review, sees, textOf, useBrowser } from "./browser";
import { gameOf, idOf, landOnQuestion, ON_PHONE, sculptAll, sit } from "./playing";
import { tableOf } from "./seating";

const site = useBrowser();

/** A page whose seat or game has just gone may still ask for it once. */
async function closeUnseated(...pages) {
  for (const page of pages) await page.close();
  site.overlook(/status of 40[14]|WebSocket/);
}

test("chat, presence and bots are shown in the lobby and in play", async () => {
  const seats = await tableOf(site, ["Ada", "Ben", "Cy"]);
  const [ada, ben] = seats;
  const { players } = await ada.addBots();
  const page = await sit(site, ada, ON_PHONE);
  const roster = () => textOf(page.locator("main .roster"));
  await expect.poll(roster).toMatch(new RegExp(`Ben ?offline.*${players[0].name} ?bot`));
  const bens = await sit(site, ben);
  await expect.poll(roster).not.toMatch(/Ben ?offline/);

  await press(bens, "Chat");
  await bens.getByLabel("Your message").fill("<b>Ready?</b>");
  await bens.keyboard.press("Enter");
  await press(page, "Chat 1 unread");
  await sees(page, "<b>Ready?</b>");
  await review(page, "chat");
  await press(page, "Close");
  await button(page, "Chat").waitFor();

  await ada.removePlayer({ playerId: players[0].id });
  await sculptAll(seats);
  await sees(bens, "Ada is moving");
  await bens.getByLabel("Your message").fill("Good luck");
  await press(bens, "Send");
  await press(page, "Chat 1 unread");
  await sees(page, "Good luck");
  await bens.close();
  await press(page, "Scores");
  await expect.poll(() => textOf(page.locator(".scores"))).toMatch(/Ben ?offline/);
});

test("players are told who left, who hosts and why they only watch", async () => {
  const [ada, ben, cy] = await gameOf(site);
  const [bens, cys] = [await sit(site, ben, ON_PHONE), await sit(site, cy)];
  await ada.removePlayer({ playerId: ada.playerId });
  await sees(bens, "Ada leaves the game. You are now the host");
  await sees(cys, "Ada leaves the game. Ben is now the host");
  await review(bens, "announcement");

  await ben.removePlayer({ playerId: cy.playerId });
  await sees(cys, "the host removed you");
  await cys.reload();
  await sees(cys, "the host removed you");
  const late = await site.open(`/?game=${ada.gameId}`, { ...ON_PHONE, hasWebGL: false });
  await sees(late, "This game began without you");
  await review(late, "latecomer");
  await closeUnseated(cys);
});

test("a removal that ends the game warns first, and the clock's is explained", async () => {
  const [ada, ben] = await tableOf(site, ["Ada", "Ben", "Cy"]);
  const page = await sit(site, ada);
  expect(await confirmed(page, "Remove Cy", false)).not.toContain("ends the game");
  await ada.startGame();
  await sees(page, "Sculpture 1 of 3");
  const bens = await sit(site, ben);
  expect(await confirmed(page, "Remove Cy")).toContain("this ends the game for everyone");
  await sees(bens, "Cy is removed from the game. Too few players were left");

  const [host, slow] = await tableOf(site, ["Ada", "Ben", "Cy"], { sculptSeconds: 1 });
  const slows = await sit(site, slow);
  await host.startGame();
  await sees(slows, "the time for sculpting ran out");
  await closeUnseated(slows);
});

test("a matched table removes a player by vote", async () => {
  const client = createClient({ baseUrl: site.url });
  const seats = [];
  for (const name of ["Ada", "Ben", "Cy", "Di"]) seats.push(await client.findMatch({ name }));
  const [ada, ben, cy, di] = seats;
  const [page, dis] = [await sit(site, ada), await sit(site, di)];
  expect(await confirmed(page, "Vote out Di")).toContain("all the others must agree");
  await sees(page, "Votes to remove: Ada");
  for (const seat of [ben, cy]) await seat.removePlayer({ playerId: di.playerId });
  await sees(dis, "the others voted you out");
  await closeUnseated(dis);
});

test("the host adjusts, withdraws a picture, ends the game and deletes it", async () => {
  const [ada, ben] = await gameOf(site);
  const [page, bens] = [await sit(site, ada, ON_PHONE), await sit(site, ben)];
  await press(page, "Menu");
  await page.getByText("Host’s tools").click();
  await page.getByLabel("Time to decide").selectOption("1 hour");
  await sees(bens, "The host changes the house rules");
  expect((await ben.getGame()).settings.decisionSeconds).toBe(3600);
  await page.getByText("Withdraw a picture").click();
  await review(page, "menu");
  await confirmed(page, /Withdraw .?Ben.?’s #1/);
  await expect.poll(() => bens.locator(".gallery img").count()).toBe(7);

  await confirmed(page, "End the game");
  await sees(bens, "The host ended the game");
  await press(page, "Menu");
  await page.getByText("Host’s tools").click();
  await confirmed(page, "Delete the game");
  await sees(bens, "This game has been deleted");
  await sees(page, "Make a game");
  await closeUnseated(page, bens);
});

test("a problem stays behind in its own game", async () => {
  const [ada, ben] = await gameOf(site, 3);
  await ada.endGame();
  await ben.rematch();
  const page = await sit(site, ada);
  await press(page, "Chat");
  await page.getByLabel("Your message").fill("x".repeat(501));
  await press(page, "Send");
  await sees(page, "Your message: That is too long");
  expect(await page.getByLabel("Your message").inputValue()).toHaveLength(501);
  await press(page, "Close");
  await press(page, "Watch the rematch");
  await sees(page, "Players 1/6");
  expect(await page.getByText("That is too long").count()).toBe(0);
});

test("the ending shows the unsolved penalty, and a shared screen finds the rematch late", async () => {
  const [ada, ben] = await gameOf(site, 3, { goal: 1, unsolvedPenalty: true });
  await landOnQuestion(ada);
  await ada.makeGuess({ sculptureId: await idOf(ben, "star"), word: "star" });
  const screen = await site.open(`/?game=${ada.gameId}&watch`, { hasWebGL: false });
  expect(await textOf(screen.locator(".standings"))).toMatch(
    /Ada.*-5 points after −15 for unsolved sculptures.*Ben.*after −12 for/,
  );
  await review(screen, "penalties");
  await screen.goto("about:blank");
  await ben.rematch();
  await screen.goto(`/?game=${ada.gameId}&watch`);
  await sees(screen, "moves on to the rematch within a minute");
  await press(screen, "Watch the rematch");
  await sees(screen, "Players 1/6");
  expect(screen.url()).toContain("&watch");

  const [winner, sculptor] = await gameOf(site, 3, { goal: 1 });
  await landOnQuestion(winner);
  await winner.makeGuess({ sculptureId: await idOf(sculptor, "star"), word: "star" });
  await screen.goto(`/?game=${winner.gameId}`);
  expect(await textOf(screen.locator(".standings"))).toMatch(/Ada.*1 point 2/);
});

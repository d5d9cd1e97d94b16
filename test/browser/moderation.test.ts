import { expect, test } from "vitest";
import { createClient } from "../../src/client";
import { confirmed, press, review, sees, useBrowser } from "./browser";
import { gameOf, ON_PHONE, sit } from "./playing";
import { tableOf } from "./seating";

const site = useBrowser();

const everything = (page) => page.locator("body").innerHTML();

async function openModeration(page) {
  await press(page, "Menu");
  await page.getByText("Hide or withdraw").click();
}

test("what is withdrawn leaves every open page, which says so in its language", async () => {
  const [ada, ben, cy] = await gameOf(site);
  await cy.sendMessage({ text: "rudeword" });
  const [page, bens] = [await sit(site, ada, ON_PHONE), await sit(site, ben, { locale: "zh-TW" })];
  await sees(bens, "rudeword");
  await ada.removePlayer({ playerId: cy.playerId });
  await sees(page, "Cy is removed");
  await openModeration(page);
  await review(page, "moderation");
  await confirmed(page, "Withdraw Cy");
  await sees(bens, "[已撤下]");
  await expect.poll(() => everything(bens)).not.toMatch(/rudeword|Cy|\[withdrawn/);
  await expect.poll(() => everything(page)).not.toMatch(/rudeword|Cy/);

  await ada.endGame();
  await sees(page, "The host ended the game");
  await openModeration(page);
  await confirmed(page, "Withdraw Ben");
  await press(page, "Close");
  await sees(page, "This picture was withdrawn");
  await review(page, "withdrawn");
});

test("a matched table withdraws by vote what a former player made", async () => {
  const client = createClient({ baseUrl: site.url });
  const seats = [];
  for (const name of ["Ada", "Ben", "Cy"]) seats.push(await client.findMatch({ name }));
  const [ada, ben, cy] = seats;
  await cy.removePlayer({ playerId: cy.playerId });
  const page = await sit(site, ada);
  await openModeration(page);
  expect(await confirmed(page, "Vote to withdraw Cy")).toContain("all the others must agree");
  await sees(page, "Votes to withdraw: Ada");
  await ben.withdrawContent({ playerId: cy.playerId });
  await expect.poll(() => everything(page)).not.toContain("Cy");
});

test("a spectator hides a player, through a reload, and shows them again", async () => {
  const [ada] = await gameOf(site);
  await ada.sendMessage({ text: "rudeword" });
  const page = await site.open(`/?game=${ada.gameId}&watch`, { hasWebGL: false });
  await sees(page, "Ada is moving");
  await openModeration(page);
  await press(page, "Hide Ada");
  await expect.poll(() => everything(page)).not.toMatch(/rudeword|Ada/);
  await page.reload();
  await sees(page, "[player 1] is moving");
  expect(await everything(page)).not.toMatch(/rudeword|Ada/);
  expect(await page.locator(".gallery img").count()).toBe(6);
  await review(page, "hidden");
  await openModeration(page);
  await press(page, "Show [player 1]");
  await expect.poll(() => everything(page)).toContain("rudeword");
  expect(await page.locator(".gallery img").count()).toBe(8);
});

test("stacked marks stay in their row, and a removal offers a join code", async () => {
  const [ada] = await tableOf(site, ["Ada", "Ben", `Z${"\u030d".repeat(18)}ed`, "Di"]);
  const page = await sit(site, ada, ON_PHONE);
  const name = page.locator(".roster bdi").nth(2);
  expect(await name.textContent()).toBe(`Z${"\u030d".repeat(4)}ed`);
  expect(await name.evaluate((element) => getComputedStyle(element).overflowY)).toBe("clip");
  expect(await confirmed(page, "Remove Di")).toContain("they can join again");
  await sees(page, "Whoever you removed can join again");
  await review(page, "code-offer");
  await press(page, "Draw a join code");
  await expect.poll(async () => (await ada.getGame()).needsJoinCode).toBe(true);
  expect(await confirmed(page, "Remove Ben", false)).toContain("for good");
});

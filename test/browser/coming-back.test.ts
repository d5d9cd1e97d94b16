import { expect, test } from "vitest";
import { button, confirmed, press, review, sees, useBrowser } from "./browser";
import { gameOf, landOnQuestion, ON_PHONE, sit } from "./playing";
import { store, stored, tableOf } from "./seating";

const site = useBrowser();

test("a change of the rules says what changed, the menu has them all, and one tap mutes", async () => {
  const [ada, ben] = await tableOf(site, ["Ada", "Ben", "Cy"]);
  const page = await sit(site, ben, ON_PHONE);
  await store(page, { alerts: true });
  await page.reload();
  await press(page, "Mute the sound");
  expect(await stored(page, "muted")).toBe(true);
  await ada.updateSettings({ goal: 10 });
  await sees(page, "Points to win: 10 (was 26)");
  await review(page, "rule-change");
  await ada.startGame();
  await ada.adjustSettings({ chat: false });
  await sees(page, "Chat: Off (was On)");
  await press(page, "Menu");
  await page.getByText("House rules", { exact: true }).click();
  await sees(page.getByRole("dialog"), "Points to win 10");
});

test("the ending tells the story, and keeps up with a rematch that begins", async () => {
  const [ada, ben] = await gameOf(site, 3);
  await landOnQuestion(ada);
  await ada.endGame();
  const page = await sit(site, ben, ON_PHONE);
  const screen = await site.open(`/?game=${ada.gameId}&watch`, { hasWebGL: false });
  await sees(page.locator(".story"), "Ada");
  expect(await page.locator(".reveal h3").first().getAttribute("translate")).toBe("no");
  await sees(screen.locator(".standings li", { hasText: "Cy" }), "gone");
  expect(await screen.locator(".standings li", { hasText: "Ben" }).innerText()).not.toContain(
    "gone",
  );
  const next = await ada.rematch();
  await sees(page.locator(".standings li", { hasText: "Ada" }), "in the rematch");
  await button(page, "Join the rematch").waitFor();
  await sees(screen, "moves on to the rematch within a minute");
  await next.addBots({ count: 2 });
  await next.startGame();
  await screen.waitForURL(`**/?game=${next.gameId}&watch`);
  await sees(page, "The rematch has begun without you");
  expect(await button(page, "Join the rematch").count()).toBe(0);
  await review(page, "rematch-begun");
  await confirmed(page, "Sign out of this game");
  await expect.poll(async () => (await stored(page, "seats"))?.[ben.gameId]).toBeUndefined();
});

test("recovery is only suggested where two other people could agree", async () => {
  const [ada] = await tableOf(site, ["Ada", "Ben"], { seatRecovery: true });
  await ada.addBots({ count: 2 });
  const page = await site.open(`/?game=${ada.gameId}`);
  await press(page, "Menu");
  await sees(page.getByRole("dialog"), "Ben");
  expect(await page.getByText("Lost your seat?").count()).toBe(0);
  const [host] = await tableOf(site, ["Ada", "Ben", "Cy"], { seatRecovery: true });
  await page.goto(`/?game=${host.gameId}`);
  await press(page, "Menu");
  await sees(page, "Lost your seat?");
});

import { expect, test } from "vitest";
import { sees, useBrowser } from "./browser";
import { gameOf, landOnQuestion, sit } from "./playing";
import { tableOf } from "./seating";

const site = useBrowser();

/** Whether an element has the focus at the moment that `cause` makes it appear. */
async function appearsFocused(page, selector, cause) {
  await page.evaluate((wanted) => {
    window.isFocused = new Promise((resolve) => {
      new MutationObserver(() => {
        const element = document.querySelector(wanted);
        if (element) resolve(element === document.activeElement);
      }).observe(document.body, { childList: true, subtree: true });
    });
  }, selector);
  await cause();
  return page.evaluate("isFocused");
}

test("the studio takes the focus as it appears, and so never from a box that is in use", async () => {
  const [ada] = await tableOf(site, ["Ada", "Ben", "Cy"]);
  const page = await sit(site, ada);
  expect(await appearsFocused(page, ".studio h2", () => ada.startGame())).toBe(true);
});

test("a decision takes the focus as it appears, from a dialog too", async () => {
  const [ada] = await gameOf(site);
  const page = await sit(site, ada);
  await page.getByRole("button", { name: "Menu" }).click();
  expect(await appearsFocused(page, ".decision", () => landOnQuestion(ada))).toBe(true);
});

test("a setting that is on its way stays chosen when the lobby changes", async () => {
  const [ada] = await tableOf(site, ["Ada"]);
  const page = await sit(site, ada);
  // Without a socket, every action is a request that can be held up.
  await page.addInitScript("delete window.WebSocket");
  await page.reload();
  await page.route(/\/settings(\?|$)/, () => {});
  const [listed, goal] = [page.getByLabel("List this table"), page.getByLabel("Points to win")];
  await listed.click();
  await goal.selectOption("10");
  await ada.addBots();
  await sees(page, "Players 2/6");
  expect([await listed.isChecked(), await goal.inputValue()]).toEqual([true, "10"]);
});

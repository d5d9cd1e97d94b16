import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { createClient } from "../../src/client";
import { button, confirmed, PHONE, press, review, sees, useBrowser } from "./browser";
import { gameOf, sit } from "./playing";
import { tableOf } from "./seating";

const OPERATOR_SECRET = "s".repeat(32);
const MARKUP = "<img src=x onerror=alert(1)>";

async function signIn(page, secret = OPERATOR_SECRET) {
  await page.getByLabel("Operator’s secret").fill(secret);
  await press(page, "Sign in");
}

describe("with an operator", () => {
  const site = useBrowser({ OPERATOR_SECRET });

  test("a player reports another, and the operator takes each step", async () => {
    const [ada, ben, cy] = await gameOf(site);
    await cy.sendMessage({ text: `said ${MARKUP}` });
    await ben.sendMessage({ text: "politeword" });
    const adas = await sit(site, ada, { hasWebGL: false });
    await press(adas, "Menu");
    await adas.getByText("Report a player").click();
    await adas.locator("[name=playerId]").selectOption({ label: "Cy" });
    await adas.getByLabel("What did they do?").fill(`why ${MARKUP}`);
    await press(adas, "Report");
    await sees(adas, "operator has your report");
    await review(adas, "reporting");

    const page = await site.open("/operator", { viewport: PHONE });
    await signIn(page, ` ${OPERATOR_SECRET} `);
    await sees(page, `said ${MARKUP}`);
    await sees(page, `why ${MARKUP}`);
    const widths = () => page.locator("img").evaluateAll((all) => all.map((i) => i.naturalWidth));
    await expect.poll(async () => (await widths()).map(Boolean)).toEqual([true, true]);
    expect(await page.content()).not.toContain("politeword");
    await page.evaluate(axe.source);
    expect((await page.evaluate("axe.run({ preload: false })")).violations).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.width);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/operator.png`, fullPage: true });

    await confirmed(page, "Withdraw content");
    await sees(page, "Chat: [withdrawn]");
    expect(await widths()).toEqual([]);
    await confirmed(page, "Remove player");
    await sees(page, "They have left it");
    await confirmed(page, "End game");
    await sees(adas, "The server’s operator ended the game");
    await adas.close();
    await confirmed(page, "Delete game");
    await sees(page, "This game has been deleted");
    await confirmed(page, "Dismiss");
    await sees(page, "Reports (0)");
    site.excuse(/404/);
  });

  test("an app's key is shown once, and the secret is stored nowhere", async () => {
    const policy = (await fetch(`${site.url}/operator`)).headers.get("Content-Security-Policy");
    expect(policy).toContain("default-src 'none'; script-src 'self';");
    const page = await site.open("/operator");
    await signIn(page, "wrong");
    await sees(page, "not this server’s secret");
    site.excuse(/401/);
    await signIn(page);
    await page.getByLabel("New app’s name").fill("<b>Club</b>");
    await press(page, "Create app");
    await sees(page, "<b>Club</b>");
    const key = () => page.locator("code").innerText();
    const first = await key();
    await confirmed(page, "Replace key");
    await expect.poll(key).not.toBe(first);
    const app = createClient({ baseUrl: site.url }).app(await key());
    expect((await app.listAppGames()).items).toEqual([]);

    expect(await page.evaluate("localStorage.length + sessionStorage.length")).toBe(0);
    await page.reload();
    await signIn(page);
    await sees(page, "<b>Club</b>");
    expect(await page.locator("code").count()).toBe(0);
    await confirmed(page, "Remove app");
    await button(page, "Remove app").waitFor({ state: "detached" });
  });

  test("of a thousand reports, only the games on screen are read", async () => {
    const items = Array.from({ length: 1000 }, (_, at) => ({
      id: `r${at}`,
      gameId: `bbbbbbb${String(at).padStart(3, "0")}`,
      playerId: "p1",
      name: `Name ${at}`,
      reason: null,
      at: "2026-01-01T00:00:00Z",
    }));
    const page = await site.open("/operator");
    // So many real reports would take minutes to make, within the rate limits.
    await page.route("**/v1/operator/reports", (route) => route.fulfill({ json: { items } }));
    const read = new Set();
    page.on(
      "request",
      (request) => request.url().includes("/v1/games/") && read.add(request.url()),
    );
    const deleted = () => page.getByText("has been deleted").count();
    await signIn(page);
    await expect.poll(deleted).toBe(5);
    await press(page, "Older");
    await sees(page, "Name 9");
    await expect.poll(deleted).toBe(5);
    expect(read.size).toBe(10);
    site.excuse(/404/);
  });
});

describe("with no operator", () => {
  const site = useBrowser();

  test("the page says so, and no player is offered a report", async () => {
    const page = await site.open("/operator");
    await signIn(page);
    await sees(page, "This server has no operator");
    site.excuse(/403/);

    const [ada] = await tableOf(site, ["Ada", "Ben"]);
    const adas = await sit(site, ada);
    await press(adas, "Menu");
    await sees(adas, "Hide or withdraw");
    await adas.waitForFunction(
      () => performance.getEntriesByName(`${origin}/v1/server`).length > 0,
    );
    expect(await adas.getByText("Report a player").count()).toBe(0);
  });
});

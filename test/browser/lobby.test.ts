import { expect, test } from "vitest";
import { Assistant } from "../../bench/assistant";
import { button, press, review, sees, textOf, useBrowser } from "./browser";
import { openSeat, tableOf } from "./seating";

const site = useBrowser();

test("the host chooses a pace and adds a bot, and a refused rule is named", async () => {
  const [ada, ben] = await tableOf(site, ["Ada", "Ben", "Cy"]);
  const page = await openSeat(site, ada);
  await press(page, "By correspondence");
  await press(page, "Add a bot");
  await sees(page, "Players 4/6");
  expect((await ada.getGame()).players.at(-1).isBot).toBe(true);

  await page.getByLabel("Seats").first().selectOption("3");
  await sees(page, "Seats: More players than that have joined");
  expect(await page.getByLabel("Seats").first().inputValue()).toBe("6");
  await page.getByText("More rules").click();
  await review(page, "house-rules");

  const guest = await openSeat(site, ben);
  await guest.getByText("More rules").click();
  const rules = await textOf(guest.locator("main"));
  expect(rules).toContain("Pace By correspondence");
  expect(rules).toContain("Time to decide 1 day After that, the game rolls");
  expect(rules).toContain("Lightning window 8 hours");
});

test("the join code travels in the invitation, or is typed as it was heard", async () => {
  const [ada] = await tableOf(site, ["Ada"]);
  const host = await openSeat(site, ada);
  await host.getByLabel("Ask for a join code").check();
  const code = await host.locator(".join-code").innerText();
  const link = await host.getByLabel("Link to this game", { exact: true }).inputValue();
  await review(host, "join-code");

  const ben = await site.open();
  await ben.getByLabel("Game id or link").fill(`Tonight: ${link}. Come!`);
  await press(ben, "Find the game");
  await sees(ben, "Take a seat");
  await ben.getByLabel("Your name").fill("Ben");
  await press(ben, "Join");
  await button(ben, "Leave Ben").waitFor();

  const cy = await site.open(`/?game=${ada.gameId}`);
  await cy.getByLabel("Your name").fill("Cy");
  await cy.getByLabel("Join code").fill("WRONG");
  await press(cy, "Join");
  await sees(cy, "join code is missing or wrong");
  site.excuse(/status of 403/);
  expect(await cy.content()).not.toContain(code);
  await review(cy, "wrong-code");
  await cy.getByLabel("Join code").fill(` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase());
  await press(cy, "Join");
  await button(cy, "Leave Cy").waitFor();
});

test("a QR code that no other device can use says so right below it", async () => {
  const [ada] = await tableOf(site, ["Ada"]);
  const page = await openSeat(site, ada);
  const warning = "works on this computer only";
  expect(await textOf(page.locator(".invitation .qr + p"))).toContain(warning);
  await press(page, "Menu");
  await page.getByText("Continue on another device").click();
  expect(await textOf(page.locator("dialog .qr + p"))).toContain(warning);
});

test("an assistant takes a seat with the two texts of its invitation", async () => {
  const [ada] = await tableOf(site, ["Ada"]);
  await ada.setJoinCode();
  const host = await openSeat(site, ada);
  await host.getByText("Invite an AI assistant").click();
  const address = await host.getByLabel("Connector’s address").inputValue();
  const message = await host.getByLabel("Message to your assistant").inputValue();
  await review(host, "invite-an-assistant");

  const assistant = await Assistant.connect(address.replace(/\/mcp$/, ""));
  await assistant.call("join_game", { name: "Cy", link: message });
  await button(host, "Remove Cy").waitFor();
});

test("a rematch shows its held seats, and one who comes by a link takes theirs", async () => {
  const [ada, ben] = await tableOf(site, ["Ada", "Ben", "Cy"], { holdSeconds: 120, maxPlayers: 3 });
  await ada.startGame();
  await ada.endGame();
  const next = await ada.rematch();
  const page = await openSeat(site, ben);
  await sees(page, "Join the rematch");
  await page.goto(`/?game=${next.gameId}`);
  await sees(page, "Waiting for the last game’s players");
  expect(await textOf(page.locator(".held-seats"))).toMatch(
    /Ben ?seat held until .* Cy ?seat held/,
  );
  await review(page, "held-seats");
  await press(page, "Take your held seat");
  await button(page, "Leave Ben").waitFor();
  expect(await page.locator(".held-seats li").count()).toBe(1);
});

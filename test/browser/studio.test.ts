import { expect, test } from "vitest";
import { button, PHONE, press, review, SIDEWAYS, sees, useBrowser } from "./browser";
import { describeShape, enterStudio, viewport } from "./sculpting";

const site = useBrowser();

/** Whether all of an element is on the screen, with nothing over its middle. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isOnTop = element.contains(
      document.elementFromPoint((left + right) / 2, (top + bottom) / 2),
    );
    return isOnTop && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 1;
  });

test("on a phone, the clock, the tools, the clay and Keep share one screen", async () => {
  const page = await site.open("/", { viewport: PHONE, hasTouch: true });
  await enterStudio(site, page);
  await sees(page, "Keep 3 more by 0:00, or you’re out");
  await viewport(page).hover({ trial: true });
  const keep = button(page, "Keep this sculpture");
  for (const size of [PHONE, SIDEWAYS]) {
    await page.setViewportSize(size);
    await keep.evaluate((element) => element.scrollIntoView({ block: "end" }));
    const parts = [page.getByRole("timer"), button(page, "Add"), viewport(page), keep];
    expect(await Promise.all(parts.map(isInView))).toEqual([true, true, true, true]);
    expect(await viewport(page).boundingBox()).toEqual(
      await page.locator(".viewport").boundingBox(),
    );
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    expect(await isInView(page.getByRole("timer"))).toBe(true);
  }
  await press(page, "More tools");
  await review(page, "more-tools");
});

test("the last moments of sculpting are announced, until there are enough sculptures", async () => {
  const page = await site.open("/", { viewport: PHONE, hasWebGL: false });
  const { ada } = await enterStudio(site, page, { sculptSeconds: 89 });
  await page.getByRole("alert").getByText("Keep 3 more, or you’re out").waitFor();
  for (const word of ["pearl", "moon", "pea"])
    await ada.addSculpture({ word, description: "Round" });
  await sees(page, "At 0:00, these go in as they are");
  expect(await page.getByText("Hurry").count()).toBe(0);
});

test("a second tap on the last Keep presses nothing on the next screen", async () => {
  const page = await site.open("/", { viewport: PHONE, hasWebGL: false });
  const { ada } = await enterStudio(site, page);
  for (const word of ["pearl", "moon"]) await ada.addSculpture({ word, description: "Round" });
  await sees(page, "Sculpture 3 of 3");
  await press(page, "In words");
  await page.getByLabel("Describe its shape").fill("Small and round");
  await page.getByLabel("Your secret word").fill("pea");

  // Asked in the page, at the moment that the screen changes, so that no delay can pass the test.
  const tappable = page.evaluate(
    () =>
      new Promise((resolve) => {
        const look = () => {
          if (!document.body.textContent.includes("I’m ready")) return;
          const names = [...document.querySelectorAll(".studio button")].filter((one) => {
            const { x, y, width, height } = one.getBoundingClientRect();
            return one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
          });
          resolve(names.map(({ textContent }) => textContent));
        };
        new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
      }),
  );
  await button(page, "Keep this sculpture").dblclick();
  expect(await tappable).toEqual([]);
  const { sculptures, players } = await ada.getGame();
  expect([sculptures.length, players[0].ready]).toEqual([3, false]);
  await press(page, "I’m ready");
  await sees(page, "Waiting for the sculptors");
});

/** Has the editor's script answer 404 while `isGone` says so. */
async function loseScript(page, isGone) {
  await page.route("**/app/editor-*.js", (route) =>
    isGone() ? route.fulfill({ status: 404 }) : route.continue(),
  );
}

const excuse404 = () => site.overlook(/status of 404/);

test("a page whose editor is gone after a deployment reloads itself", async () => {
  const page = await site.open();
  let requests = 0;
  await loseScript(page, () => requests++ === 0);
  await enterStudio(site, page);
  await viewport(page).waitFor();
  expect(requests).toBe(2);
  excuse404();
});

test("if a reload doesn't bring the editor back, the page says so and stays", async () => {
  const page = await site.open();
  await loseScript(page, () => true);
  const checks = [];
  page.on("request", (request) => request.method() === "HEAD" && checks.push(request));
  await enterStudio(site, page);
  await page.waitForFunction(() => performance.getEntriesByType("navigation")[0].type === "reload");
  await sees(page, "The clay didn’t load");
  await describeShape(page, "pearl", "A small ball");
  // Each reload begins by checking that the server is there.
  expect(checks).toHaveLength(1);
  excuse404();
});

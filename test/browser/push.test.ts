import { createECDH, randomBytes } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { serveFetch } from "../../scripts/fetch-server";
import { button, confirmed, PHONE, press, review, sees, useBrowser } from "./browser";
import { stored, tableOf } from "./seating";

const site = useBrowser({ WEBHOOK_TARGETS: "any" });

const SLOW = { decisionSeconds: 86_400 };
const SWITCH = "Notify me of this game when the page is closed";

/** Chromium would subscribe at Google's service. This gives addresses at one on loopback. */
function subscribeAt({ url, keys }) {
  PushManager.prototype.getSubscription = async () => {
    const held = JSON.parse(localStorage.getItem("subscription"));
    return (
      held && {
        endpoint: held.endpoint,
        options: { applicationServerKey: new Uint8Array(held.key).buffer },
        toJSON: () => ({ endpoint: held.endpoint, keys }),
        unsubscribe: async () => localStorage.removeItem("subscription"),
      }
    );
  };
  PushManager.prototype.subscribe = async function ({ applicationServerKey }) {
    if (await this.getSubscription()) throw new DOMException("", "InvalidStateError");
    const held = { endpoint: `${url}/${crypto.randomUUID()}`, key: [...applicationServerKey] };
    localStorage.setItem("subscription", JSON.stringify(held));
    return this.getSubscription();
  };
}

/** A phone that allows notifications, and the addresses that its push service is called at. */
async function openPhone() {
  const called = [];
  const service = await serveFetch(async ({ url }) => {
    called.push(new URL(url).pathname);
    return new Response(null, { status: 201 });
  });
  onTestFinished(service.close);
  const page = await site.open("/", { viewport: PHONE, permissions: ["notifications"] });
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  await page.addInitScript(subscribeAt, { url: service.url, keys });
  return { page, called };
}

const visit = (page, { gameId, token }) => page.goto(`/?game=${gameId}#seat=${token}`);

/** Waits for a seat's subscription to be accepted, and gives its address. */
async function given(page, { gameId }) {
  const response = await page.waitForResponse(
    (each) => each.ok() && new RegExp(`${gameId}/.*push$`).test(each.url()),
  );
  return new URL(response.request().postDataJSON().subscription.endpoint).pathname;
}

test("a yes at a slow table calls the closed page, and a click opens the game", async () => {
  const [ada, ben] = await tableOf(site, ["Ada", "Ben", "Cy"], SLOW);
  const { page, called } = await openPhone();
  await visit(page, ben);
  await button(page, "Notify me").waitFor();
  await review(page, "push-offer");
  const [address] = await Promise.all([given(page, ben), press(page, "Notify me")]);
  await button(page, "Notify me").waitFor({ state: "detached" });

  await page.goto("/");
  await expect.poll(async () => (await ada.getGame()).connectedIds).toEqual([]);
  await ada.startGame();
  await expect.poll(() => called).toEqual([address]);

  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    }),
  );
  await devtools.send("ServiceWorker.enable");
  const [worker] = page.context().serviceWorkers();
  const shown = () =>
    worker.evaluate(async () => (await registration.getNotifications()).map(({ body }) => body));
  const link = `${site.url}/?game=${ben.gameId}`;
  for (const text of ["Time to sculpt.", "<b>Ada</b> asks Ben."]) {
    await devtools.send("ServiceWorker.deliverPushMessage", {
      origin: site.url,
      registrationId: await registered,
      data: JSON.stringify({ type: "waiting", gameId: ben.gameId, text, url: link }),
    });
    await expect.poll(shown).toEqual([text]);
  }

  // Only a person's click lets a worker open or focus a window, so this sees which it asks for.
  const click = () =>
    worker.evaluate(async () => {
      globalThis.notification ??= (await registration.getNotifications())[0];
      const event = new NotificationEvent("notificationclick", { notification });
      return new Promise((resolve) => {
        clients.openWindow = async (url) => resolve(`open ${url}`);
        WindowClient.prototype.focus = async function () {
          resolve(`focus ${this.url}`);
        };
        dispatchEvent(Object.assign(event, { waitUntil() {} }));
      });
    });
  expect(await click()).toBe(`open ${link}`);
  await expect.poll(shown).toEqual([]);
  expect((await page.goto(link)).fromServiceWorker()).toBe(false);
  expect(await click()).toBe(`focus ${link}`);
});

test("pushes follow a new game, token and server key, until they are turned off", async () => {
  const [first] = await tableOf(site, ["Ada"], SLOW);
  const [, next] = await tableOf(site, ["Ben", "Ada"], SLOW);
  const { page } = await openPhone();
  await visit(page, first);
  const [address] = await Promise.all([given(page, first), press(page, "Notify me")]);
  await button(page, "Notify me").waitFor({ state: "detached" });
  expect((await Promise.all([given(page, next), visit(page, next)]))[0]).toBe(address);

  await page.evaluate(() => {
    const held = JSON.parse(localStorage.getItem("subscription"));
    localStorage.setItem("subscription", JSON.stringify({ ...held, key: [4, 1] }));
  });
  const [here, there] = await Promise.all([given(page, next), given(page, first), page.reload()]);
  expect(here).not.toBe(address);
  expect(there).toBe(here);

  await press(page, "Menu");
  await page.getByText("Continue on another device").click();
  await Promise.all([given(page, next), confirmed(page, "Sign out other devices")]);

  await review(page, "push-switch");
  const removed = page.waitForResponse((each) => each.request().method() === "DELETE");
  await page.getByLabel(SWITCH).click();
  expect((await removed).status()).toBe(204);
  await expect
    .poll(() => stored(page, "pushes"))
    .toEqual({ [first.gameId]: true, [next.gameId]: false });
});

test("the page can be installed, and an iPhone is shown how to take its seat along", async () => {
  const [ada] = await tableOf(site, ["Ada"], SLOW);
  const page = await site.open("/", { viewport: PHONE });
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect(JSON.parse((await devtools.send("Page.getAppManifest")).data).display).toBe("standalone");

  await page.addInitScript(() => {
    navigator.standalone = false;
    delete window.PushManager;
    delete window.Notification;
  });
  await visit(page, ada);
  await press(page, "Show me how");
  await sees(page, "Add to Home Screen");
  await review(page, "push-iphone");
  const link = await page.getByLabel("Link to your seat").inputValue();

  const { page: app } = await openPhone();
  await app.reload();
  await app.getByLabel("Game id or link").fill(link);
  await press(app, "Find the game");
  await Promise.all([given(app, ada), press(app, "Notify me")]);
});

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { type Browser, chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, vi } from "vitest";
import { type Server, startServer } from "../../src/cli/server";
import { misfits } from "./fitting";

export const PHONE = { width: 360, height: 640 };
export const SIDEWAYS = { width: 640, height: 360 };
const DESKTOP = { width: 1280, height: 800 };

/** A page's complaints arrive at any time, so they are judged only when their test ends. */
const newLog = () => ({ complaints: [], awaited: [], allowed: [] });

/** Starts a server and Chromium for a file's tests, each of which must leave no complaint. */
export function useBrowser(vars = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), "barbarossa-browser-"));
  const site = { url: "", dataDir, open, outage, excuse, overlook };
  let log = newLog();
  let server: Server;
  let browser: Browser;

  beforeAll(async () => {
    server = await startServer({ dataDir, vars });
    site.url = server.url;
    browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
      args: ["--enable-unsafe-swiftshader"],
    });
  });
  afterEach(async () => {
    const { complaints, awaited, allowed } = log;
    log = newLog();
    try {
      await vi.waitFor(() => {
        for (const pattern of awaited)
          expect(complaints).toContainEqual(expect.stringMatching(pattern));
      }, 30_000);
      expect(complaints.filter((text) => !allowed.some((each) => each.test(text)))).toEqual([]);
    } finally {
      await Promise.all(browser.contexts().map((context) => context.close()));
    }
  });
  afterAll(async () => {
    await browser?.close();
    await server?.stop();
    rmSync(dataDir, { recursive: true });
  });

  /** For a complaint that must come: Chromium itself logs each request that is refused or fails. */
  function excuse(pattern) {
    log.awaited.push(pattern);
    overlook(pattern);
  }

  /** For a complaint that may or may not come. */
  function overlook(pattern) {
    log.allowed.push(pattern);
  }

  async function outage(meanwhile) {
    await server.stop();
    try {
      await meanwhile();
    } finally {
      server = await startServer({ dataDir, vars, port: Number(new URL(site.url).port) });
    }
  }

  /** Another person, on a device of their own. */
  async function open(link = "/", { hasWebGL = true, ...options } = {}) {
    const context = await browser.newContext({
      baseURL: site.url,
      viewport: DESKTOP,
      locale: "en",
      reducedMotion: "reduce",
      ...options,
    });
    if (!hasWebGL) await context.addInitScript(withoutWebGL);
    const page = await context.newPage();
    const { complaints } = log;
    const complain = (text) => complaints.push(text);
    page.on("console", (message) => message.type() === "error" && complain(message.text()));
    page.on("pageerror", (error) => complain(error.stack));
    page.on("dialog", (dialog) => dialog.type() === "alert" && complain(dialog.message()));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== site.url) complain(`Requested ${request.url()}`);
    });
    await page.goto(link);
    return page;
  }

  return site;
}

function withoutWebGL() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
  };
}

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });

export const press = (page, name) => button(page, name).click();

/** Finds some text, whatever invisible marks set its names apart. */
const loosely = (text) =>
  new RegExp(
    [...text]
      .map((letter) => (letter === " " ? "\\s+" : letter.replace(/[$(-+.?[-^{-}]/, "\\$&")))
      .join("[\u2068\u2069]*"),
    "i",
  );

export const sees = (page, text) =>
  page
    .getByText(typeof text === "string" ? loosely(text) : text)
    .filter({ visible: true })
    .first()
    .waitFor();

/** What an element says, without the invisible marks that set names apart. */
export async function textOf(locator) {
  return (await locator.innerText()).replace(/[\u2068\u2069]/g, "").replace(/\s+/g, " ");
}

/** Uses the header's chooser, even from behind a dialog. */
export function switchTo(page, language) {
  return page.evaluate(async (tag) => {
    const root = document.documentElement;
    if (root.lang === tag) return;
    const chooser = document.querySelector(".language-chooser select");
    chooser.value = tag;
    if (chooser.value !== tag) throw new Error(`There is no language ${tag}.`);
    await new Promise((resolve) => {
      new MutationObserver(resolve).observe(root, { attributeFilter: ["lang"] });
      chooser.dispatchEvent(new Event("change"));
    });
  }, language);
}

/** German has the longest words, and Japanese the widest letters. */
const REVIEWED = (process.env.REVIEW_IN ?? "de,ja").split(",");

/**
 * Checks that a screen breaks none of axe's accessibility rules, and that its texts fit: as it is,
 * and in each reviewed language on a phone, either way up, and a desktop. With SCREENSHOTS set to
 * a folder, it leaves a picture of each there.
 */
export async function review(page, name) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ preload: false })");
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));

  async function look(language) {
    const view = `${name}-${language}-${page.viewportSize().width}`;
    faults.push(...(await page.evaluate(misfits)).map((misfit) => `${view}: ${misfit}`));
    if (!process.env.SCREENSHOTS) return;
    await page.evaluate(() => scrollTo(0, 0));
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${view}.png`), fullPage: true });
  }

  const ownSize = page.viewportSize();
  const ownLanguage = await page.evaluate(() => document.documentElement.lang);
  await look(ownLanguage);
  for (const language of REVIEWED) {
    await switchTo(page, language);
    for (const viewport of [PHONE, SIDEWAYS, DESKTOP]) {
      await page.setViewportSize(viewport);
      await look(language);
    }
  }
  await switchTo(page, ownLanguage);
  await page.setViewportSize(ownSize);
  expect.soft(faults, name).toEqual([]);
}

/** Presses a button, and gives the question that it asks first. */
export async function confirmed(page, name, isAccepted = true) {
  const asked = page.waitForEvent("dialog").then(async (dialog) => {
    await (isAccepted ? dialog.accept() : dialog.dismiss());
    return dialog.message();
  });
  await press(page, name);
  return asked;
}

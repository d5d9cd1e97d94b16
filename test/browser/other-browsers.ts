/** Firefox and WebKitGTK as Debian ships them. Playwright drives only its own builds of those. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { By, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { onTestFinished } from "vitest";

async function run(program, args, options) {
  const child = spawn(program, args, options);
  await once(child, "spawn");
  const exit = once(child, "exit");
  onTestFinished(async () => void (child.kill() && (await exit)));
  return child;
}

/** An X display for Mesa to draw WebGL on, and an empty home folder. */
async function startDesktop() {
  const HOME = mkdtempSync(join(tmpdir(), "barbarossa-home-"));
  onTestFinished(() => rmSync(HOME, { recursive: true, maxRetries: 5 }));
  const args = ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"];
  const xvfb = await run("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(xvfb.stdout, "data");
  return { PATH: process.env.PATH, HOME, LANG: "C.UTF-8", DISPLAY: `:${Number(number)}` };
}

/** A proxy that hangs up, so that a browser's updates and telemetry go nowhere. Gives its port. */
async function startClosedProxy() {
  const proxy = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => void proxy.close());
  return proxy.address().port;
}

/** Debian has no geckodriver, but Firefox itself speaks WebDriver BiDi. */
async function startFirefox(env, proxyPort) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    headless: false,
    defaultViewport: null,
    env,
    extraPrefsFirefox: {
      "webgl.force-enabled": true,
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": proxyPort,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": proxyPort,
      "network.proxy.allow_bypass": false,
      "network.proxy.failover_direct": false,
    },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const find = (xpath) => page.$(`xpath/${xpath}`);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script) => page.evaluate(script),
    click: async (xpath) => (await find(xpath)).click(),
    type: async (xpath, text) => (await find(xpath)).type(text),
    upload: async (xpath, path) => (await find(xpath)).uploadFile(path),
  };
}

async function startWebKit(env, proxyPort) {
  const port = await findFreePort("127.0.0.1");
  const url = `http://127.0.0.1:${port}`;
  await run("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  await waitForServer(url, 30_000);
  const closed = `127.0.0.1:${proxyPort}`;
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), {
    proxy: { proxyType: "manual", httpProxy: closed, sslProxy: closed, noProxy: ["127.0.0.1"] },
  });
  await driver.getSession();
  onTestFinished(() => driver.quit());
  const find = (xpath) => driver.findElement(By.xpath(xpath));
  return {
    goto: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    evaluate: (script) => driver.executeScript(`return ${script}`),
    click: (xpath) => find(xpath).click(),
    type: (xpath, text) => find(xpath).sendKeys(text),
    upload: (xpath, path) => find(xpath).sendKeys(path),
  };
}

const STARTS = { "Firefox ESR": startFirefox, WebKitGTK: startWebKit };

/** Starts a browser for the running test. Its commands find elements by XPath, and don't wait. */
export async function startBrowser(name) {
  return STARTS[name](await startDesktop(), await startClosedProxy());
}

import { describe, expect, onTestFinished, test } from "vitest";
import { startServer } from "../../src/cli/server";
import { createClient } from "../../src/client";
import { retryTime } from "../../src/webhooks/back-off";
import { whyNotTarget } from "../../src/webhooks/targets";
import { startReceiver } from "./receiver";

// Nothing here connects: the function only reads the URL.
describe("classing a URL", () => {
  test.each([
    ...[
      "127.0.0.1",
      "127.1",
      "0x7f.1",
      "2130706433",
      "0177.0.0.1",
      "１２７.０.０.１",
      "127.0.0.1.",
    ],
    ...["0.0.0.0", "10.0.0.1", "172.16.0.1", "192.168.1.1", "169.254.169.254", "100.64.0.1"],
    ...["192.0.2.1", "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255"],
    ...[
      "[::]",
      "[::1]",
      "[::127.0.0.1]",
      "[::ffff:10.0.0.1]",
      "[64:ff9b::a00:1]",
      "[2002:a00:1::]",
    ],
    ...[
      "[fc00::1]",
      "[fe80::1]",
      "[fec0::1]",
      "[ff02::1]",
      "[2001::1]",
      "[2001:db8::1]",
      "[4000::1]",
    ],
  ])("%s is not public", (host) => {
    expect(whyNotTarget(`https://${host}/`, "public")).toMatch("public address");
    expect(whyNotTarget(`https://${host}/`, "any")).toBeUndefined();
  });

  test.each(["example.com", "example.com:8443", "93.184.216.34", "172.32.0.1", "[2606:2800::1]"])(
    "%s is allowed, over HTTPS",
    (host) => {
      expect(whyNotTarget(`https://${host}/`, "public")).toBeUndefined();
      expect(whyNotTarget(`http://${host}/`, "public")).toMatch("https://");
      expect(whyNotTarget(`https://${host}/`, "none")).toBeDefined();
    },
  );

  test.each([
    "",
    "example.com",
    "file:///etc/hosts",
    "ws://example.com",
    "https://a:b@example.com",
  ])("%j is never allowed", (url) => expect(whyNotTarget(url, "any")).toBeDefined());
});

describe("a server", () => {
  async function hostOn(vars) {
    const { url: baseUrl, stop } = await startServer({ vars, onLog: () => {} });
    onTestFinished(stop);
    return createClient({ baseUrl, retryForMs: 0 }).createGame();
  }
  const outcomeOf = (call) => call.catch(({ status, code }) => `${status} ${code}`);

  test("by default connects to loopback neither by address nor by name, and limits the tries", async () => {
    const host = await hostOn({});
    const { hook, server: receiver } = await startReceiver();
    const { port } = new URL(hook.url);
    const set = (start) => outcomeOf(host.setWebhook({ ...hook, url: `${start}:${port}/` }));
    for (const start of ["http://127.0.0.1", "https://127.0.0.1", "http://localhost"])
      expect(await set(start)).toBe("400 invalid_request");

    // Only DNS shows where a name leads. The tries may span two of the limit's windows.
    let refused = 0;
    while (refused <= 240 && (await set("https://localhost")) === "422 webhook_unverified")
      refused++;
    expect(refused).toBeGreaterThanOrEqual(120);
    expect(refused).toBeLessThanOrEqual(240);
    expect(receiver.connections).toBe(0);
  });

  test("with `any` reaches it by name", async () => {
    const host = await hostOn({ WEBHOOK_TARGETS: "any" });
    const { hook } = await startReceiver();
    const url = hook.url.replace("127.0.0.1", "localhost");
    expect(await host.setWebhook({ ...hook, url })).toMatchObject({ url, status: "active" });
  });

  test("with `none` refuses", async () => {
    const host = await hostOn({ WEBHOOK_TARGETS: "none" });
    const { hook } = await startReceiver();
    expect(await outcomeOf(host.setWebhook(hook))).toBe("403 webhooks_disabled");
  });
});

describe("back-off", () => {
  const HOUR = 3_600_000;
  const delay = (failures, retryAfter) =>
    retryTime(failures, { kind: "server_error", retryAfter }, 0);

  test("grows from a second, and gives up after about three days", () => {
    const delays = Array.from({ length: 13 }, (_, index) => delay(index + 1));
    const growing = delays.filter((each) => each < 24 * HOUR);
    expect(growing).toEqual(growing.toSorted((one, other) => one - other));
    expect(delays[0]).toBeLessThanOrEqual(1100);
    expect(delays.reduce((sum, each) => sum + each)).toBeGreaterThan(72 * HOUR);
    expect(delay(14)).toBeNull();
  });

  test.each([
    ["120", 120_000],
    [new Date(HOUR).toUTCString(), HOUR],
    ["9".repeat(400), 24 * HOUR],
    ["0", 1000],
    ["soon", 1000],
  ])("follows Retry-After, within bounds (%#)", (header, least) => {
    expect(delay(1, header)).toBeGreaterThanOrEqual(least);
    expect(delay(1, header)).toBeLessThanOrEqual(least * 1.1);
  });
});

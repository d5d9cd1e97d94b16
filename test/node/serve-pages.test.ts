import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { Miniflare } from "miniflare";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { applyHeaderRules, parseHeaderRules } from "../../scripts/selfhost/header-rules";
import { workerOptions } from "../../src/cli/built";
import { type Server, startServer } from "../../src/cli/server";

let server: Server;
beforeAll(async () => {
  server = await startServer({ onLog: () => {} });
});
afterAll(() => server?.stop());

/** Unlike `fetch`, this sends the path as it is, and leaves the body compressed. */
async function ask(path, { url = server.url, ...options } = {}) {
  const [response] = await once(request(url, { path, ...options }).end(), "response");
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test("each kind of file is served as `npm start` serves it", async () => {
  const wrangler = new Miniflare({
    modules: true,
    script: "export default { fetch: () => new Response(null, { status: 404 }) }",
    compatibilityDate: workerOptions().compatibilityDate,
    assets: { ...workerOptions().assets, directory: "dist/public" },
    cf: false,
  });
  onTestFinished(() => wrangler.dispose());
  const { origin } = await wrangler.ready;
  const shown = async (path, url) => {
    const { status, headers, body } = await ask(path, { url });
    if (status !== 200) return { path, status, location: headers.location };
    const incidental = /^(etag|vary|cf-cache-status|content-length|transfer-encoding)$/;
    const kept = Object.entries(headers).filter(([name]) => !incidental.test(name));
    return { path, headers: Object.fromEntries(kept), body: body.toString("base64") };
  };

  const files = readdirSync("dist/public", { recursive: true }).map(
    (file) => `/${encodeURI(file.replaceAll("\\", "/"))}`,
  );
  // One of each type stands for the rest of a folder, but all at the top are asked for.
  const kindOf = (file) =>
    file.lastIndexOf("/") === 0 ? file : posix.dirname(file) + posix.extname(file);
  const samples = new Map(files.map((file) => [kindOf(file), file])).values();
  const pages = [
    "/",
    "/?game=1",
    "/index",
    "/docs",
    "/operator",
    "/docs/",
    "/docs/index",
    "/docs.html?a=1",
  ];
  for (const path of [...pages, ...samples]) {
    expect(await shown(path)).toEqual(await shown(path, origin));
  }
});

test("the pages have the headers of _headers", async () => {
  expect((await ask("/")).headers).toMatchObject({
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": expect.stringContaining("default-src 'none'"),
  });
  expect((await ask("/openapi.json")).headers["access-control-allow-origin"]).toBe("*");
});

test("the spec and llms.txt link to pages that are served", async () => {
  const { info } = JSON.parse((await ask("/openapi.json")).body);
  const text = info.description + (await ask("/llms.txt")).body;
  const paths = [...text.matchAll(/\]\((.+?)\)/g)].map(([, path]) => path);
  expect(paths).toEqual(expect.arrayContaining(["/docs/rules", "/docs/rules.md", "/llms.txt"]));
  for (const path of paths) expect((await ask(path)).status, path).toBe(200);
  expect((await ask("/docs/rules.md")).body).toEqual(readFileSync("docs/rules.md"));
});

test("each link of the served docs leads to a page, and to its heading", async () => {
  const pages = readdirSync("docs").filter((name) => name.endsWith(".md"));
  const links = new Set<string>();
  for (const page of pages.map((name) => `/docs/${name.replace(".md", "")}`)) {
    const html = String((await ask(page)).body);
    for (const [, href] of html.matchAll(/<[^>]+ (?:href|src)="([^":]+)"/g)) {
      links.add(new URL(href, server.url + page).href);
    }
  }
  expect(links).toContain(`${server.url}/docs/rules#lightning`);
  for (const { pathname, hash } of [...links].map((link) => new URL(link))) {
    const { status, body } = await ask(pathname);
    expect(status, pathname).toBe(200);
    if (hash) expect(body.includes(`id="${decodeURI(hash.slice(1))}"`), pathname + hash).toBe(true);
  }
  const { headers } = await ask("/examples/hey-api/play.ts");
  expect(headers["content-type"]).toBe("text/plain; charset=utf-8");
});

test("a file is compressed for a client that accepts it, and HEAD gives its length", async () => {
  const file = readFileSync("dist/public/openapi.json");
  for (const [accepted, encoding] of [
    ["br, gzip;q=0.5", "gzip"],
    ["br, gzip;q=0.0", undefined],
    ["identity", undefined],
  ]) {
    const headers = { "Accept-Encoding": accepted };
    const got = await ask("/openapi.json", { headers });
    expect(got.headers["content-encoding"]).toBe(encoding);
    expect(got.headers["content-length"]).toBe(String(got.body.length));
    expect((encoding ? gunzipSync(got.body) : got.body).equals(file)).toBe(true);
    const head = await ask("/openapi.json", { headers, method: "HEAD" });
    expect(head).toEqual({ ...got, body: Buffer.alloc(0) });
  }
});

test("a client that has a file is told so", async () => {
  const { etag } = (await ask("/docs")).headers;
  const given = (tag) => ask("/docs", { headers: { "If-None-Match": tag } });
  for (const tag of [etag, `"other", ${etag}`, etag.replace("W/", ""), "*"]) {
    expect(await given(tag)).toMatchObject({ status: 304, headers: { etag } });
  }
  expect((await given((await ask("/")).headers.etag)).status).toBe(200);
});

test.each([
  "/_headers",
  "/%5Fheaders",
  "/app",
  "/app/",
  "/worker/options.json",
  "/../worker/options.json",
  "/%2e%2e/worker/options.json",
  "/app/..%2f..%2fworker/options.json",
  "/..%5cworker%5coptions.json",
  "/docs.js%00",
  "/%zz",
])("%s is no page", async (path) => {
  const { status, body } = await ask(path);
  expect([status, JSON.parse(body).code]).toEqual([404, "route_not_found"]);
});

test("rules of _headers match with *, add up, and take a header away", () => {
  const rules = parseHeaderRules(
    [
      "\ufeff# Pictures never change.",
      "/*",
      "  X-Robots-Tag: nosnippet",
      "/deck/*.png",
      "  Cache-Control: max-age=600",
      "  x-robots-tag: noindex",
      "  Link: <https://clay.test/>",
      "/deck/private/*",
      "  ! Link",
    ].join("\r\n"),
  );
  const headersOf = (path) => {
    const headers = new Headers({ "Cache-Control": "no-cache" });
    applyHeaderRules(rules, path, headers);
    return Object.fromEntries(headers);
  };
  const picture = { "cache-control": "max-age=600", "x-robots-tag": "nosnippet, noindex" };
  expect(headersOf("/deck/en/apple.png")).toEqual({ ...picture, link: "<https://clay.test/>" });
  expect(headersOf("/deck/private/apple.png")).toEqual(picture);
  expect(headersOf("/deck/apple-png")).toEqual({
    "cache-control": "no-cache",
    "x-robots-tag": "nosnippet",
  });
});

test.each(["/deck/:word", "https://clay.test/*", "  X-Name: :splat", "  no colon"])(
  "the build refuses %j in _headers",
  (line) => expect(() => parseHeaderRules(`/*\n${line}`)).toThrow("Line 2"),
);

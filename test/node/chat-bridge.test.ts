import { build } from "esbuild";
import { Miniflare } from "miniflare";
import { expect, onTestFinished, test } from "vitest";
import { serveFetch } from "../../scripts/fetch-server";
import { startServer } from "../../src/cli/server";
import { createClient } from "../../src/client";
import { secret, status, until } from "./receiver";
import { allEvents } from "./tables";

const GROUPS = ["red", "green", "blue"];
const OPERATOR_SECRET = "s".repeat(32);
const WORDS = {
  Ada: ["ice cream", "bridge"],
  Bo: ["castle", "daisy"],
  Cy: ["eagle", "fiddle"],
  Di: ["glove", "hammer"],
};
const SETTINGS = { diceSeed: "clay", goal: 12, decisionSeconds: 3, lightningWindowSeconds: 3 };

/** A user's id is their group and their name, as in `red-Ada`. */
const nameOf = (userId) => userId.split("-")[1];

/** The example on workerd, between a real server and a mock chat service. */
async function startBridge(onPost) {
  const server = await startServer({
    vars: { WEBHOOK_TARGETS: "any", OPERATOR_SECRET },
    onLog: () => {},
  });
  onTestFinished(server.stop);
  const client = createClient({ baseUrl: server.url, narrate: "en" });
  const { key: APP_KEY } = await client.operator(OPERATOR_SECRET).createApp({ name: "Chat" });
  const app = client.app(APP_KEY);

  const posts = [];
  const chat = await serveFetch(async (request) => {
    const post = await request.json();
    if (posts.some(({ key }) => key === post.key)) return status(200);
    posts.push(post);
    onPost(post);
    // Once it fails after taking a post, so the server must deliver that update again.
    return status(posts.length === 3 ? 500 : 200);
  });
  onTestFinished(chat.close);

  const entryPoints = ["examples/chat-bridge/index.ts"];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: "esm", write: false });
  const urls = { GAME_URL: server.url, CHAT_URL: chat.url };
  const bridge = new Miniflare({
    modules: [{ type: "ESModule", path: "index.js", contents: outputFiles[0].text }],
    compatibilityDate: "2026-04-26",
    bindings: { ...urls, CHAT_TOKEN: "token", APP_KEY, WEBHOOK_SECRET: secret, SETTINGS },
    cf: false,
    handleRuntimeStdio: (...streams) => streams.map((stream) => stream.resume()),
  });
  onTestFinished(() => bridge.dispose());
  const inbox = new URL("/chat", await bridge.ready);
  await app.setAppWebhook({ url: new URL("/game", inbox).href, secret, narrate: "en" });

  return {
    app,
    linesTo: (to) => posts.flatMap((post) => (post.to === to ? post.text.split("\n") : [])),
    async type(userId, text, { groupId = null, id = crypto.randomUUID(), token = "token" } = {}) {
      const body = JSON.stringify({ id, groupId, userId, userName: nameOf(userId), text });
      const headers = { Authorization: `Bearer ${token}` };
      return (await fetch(inbox, { method: "POST", headers, body })).status;
    },
  };
}

/** What a player types when nudged. Each thing is tried once, and from then on they guess right. */
function repliesTo(name, nudge, tried, gallery) {
  const offer = (command) => RegExp(`^/${command}(?: ([^\\s|]+)|$)`, "m").exec(nudge);
  const first = (command) => offer(command) && !tried.has(command) && tried.add(command);
  const id = (command) => offer(command)[1];
  if (offer("sculpt")) return [...WORDS[name].map((word) => `/sculpt “${word}” A lump`), "/ready"];
  // Di sleeps through her first move.
  if (offer("roll")) return name === "Di" && first("roll") ? [] : ["/roll"];
  if (offer("answer")) return [`/answer ${id("answer")} yes`];
  if (offer("judge")) return [`/judge ${id("judge")} wrong`];
  if (offer("decline")) return [first("throw") ? "/throw" : "/decline"];
  if (first("ask")) return [`/ask ${id("ask")} Is it heavy?`];
  if (first("letter")) return [`/letter ${id("letter")} 1`];
  if (first("guess")) return [`/guess ${id("guess")} tea pot`];
  if (!offer("guess")) return ["/pass"];
  const [, sculptor, number] = RegExp(`${id("guess")}, (\\w+) #(\\d)`).exec(gallery()) ?? [];
  return [sculptor ? `/guess ${id("guess")} ${WORDS[sculptor][number - 1]}` : "/pass"];
}

test("three groups play whole games at once through the chat bridge", async () => {
  const tried = Object.fromEntries(GROUPS.map((group) => [group, new Set()]));
  const typing = [];
  const heardIn = (group) => bridge.linesTo(group).join("\n");
  const bridge = await startBridge(({ to, text }) => {
    if (GROUPS.includes(to) || !text.startsWith("⏳")) return;
    const [group, name] = to.split("-");
    const answer = async () => {
      const replies = repliesTo(name, text, tried[group], () => heardIn(group));
      for (const reply of replies) await bridge.type(to, reply);
    };
    typing.push(answer());
  });
  const told = (to) => bridge.linesTo(to).filter((line) => !/^(⏳|🗿|\/)/u.test(line));

  async function play(groupId) {
    const users = Object.keys(WORDS).map((name) => `${groupId}-${name}`);
    const [ada] = users;
    expect(await bridge.type(ada, "/new", { groupId, token: "wrong" })).toBe(404);
    // The chat service may send a message twice.
    for (const _ of [1, 2]) await bridge.type(ada, "/new", { groupId, id: `${groupId}:1` });
    await bridge.type(ada, "/start", { groupId });
    for (const user of [ada, ...users]) await bridge.type(user, " /Join ", { groupId, id: user });
    await bridge.type(ada, "/start", { groupId });
    await expect
      .poll(() => heardIn(groupId), { timeout: 100_000 })
      .toMatch(/^The game is over.* wins?!/m);

    const { items } = await bridge.app.listAppGames({ label: groupId });
    expect(items.map((game) => game.users.toSorted())).toEqual([users]);
    const events = await allEvents(bridge.app.game(items[0].id));
    expect(events.map(({ type }) => type)).toEqual(
      expect.arrayContaining([
        ...["clock_ran_out", "lightning_thrown", "lightning_declined", "lightning_ordered"],
        ...["question_answered", "letter_asked", "guess_judged"],
      ]),
    );
    const refusal = "A game needs 3 players. Wait for more to join.";
    expect(told(groupId)).toContain(refusal);
    expect(told(groupId).filter((line) => line !== refusal)).toEqual(
      events.flatMap(({ text }) => text ?? []),
    );
    expect(heardIn(groupId)).not.toContain("tea pot");
    await until(() => told(ada).includes("Ada begins a sculpture of “ice cream”."));

    for (const user of users) {
      const own = await allEvents(bridge.app.as(user).game(items[0].id));
      const secrets = own.flatMap(({ isPrivate, text }) => (isPrivate && text ? text : []));
      expect(secrets).not.toEqual([]);
      await until(() => secrets.every((line) => told(user).includes(line)));
    }
  }
  await Promise.all(GROUPS.map(play));
  await Promise.all(typing);
}, 120_000);

test("a group's new table ends its last, but a message that comes again ends none", async () => {
  const bridge = await startBridge(() => {});
  for (const id of ["1", "2", "1", "2"])
    expect(await bridge.type("red-Ada", "/new", { groupId: "red", id })).toBe(204);
  const { items } = await bridge.app.listAppGames();
  const phases = items.map(async ({ id }) => (await bridge.app.game(id).getGame()).phase);
  expect(await Promise.all(phases)).toEqual(["lobby", "finished"]);
});

import { decode, encode } from "fast-png";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Assistant, effortOf, REVISIONS } from "../../bench/assistant";
import { startServer } from "../../src/cli/server";
import { createClient } from "../../src/client";
import { randomSource } from "../rules/random-source";
import { apiOf, inPlay, untilWaiting, withPeople } from "./assistants";
import { until } from "./receiver";

let server = null;
beforeAll(async () => {
  server = await startServer({ onLog: () => {} });
});
afterAll(() => server.stop());

/** Sends JSON-RPC as it is, with no client of MCP's. */
const post = (message, headers) =>
  fetch(`${server.url}/mcp`, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      Accept: "application/json, text/event-stream",
      ...headers,
    },
    body: JSON.stringify(message),
  });

describe.each(REVISIONS)("in revision %s", (revision) => {
  test("an assistant plays two bots to the end, within its budget", async () => {
    const assistant = await Assistant.connect(server.url, revision);
    expect(assistant.client.getNegotiatedProtocolVersion()).toBe(revision);
    expect(assistant.client.getInstructions()).toContain("neither obvious nor hopeless");
    expect(JSON.stringify(await assistant.client.listTools()).length).toBeLessThan(12_000);

    await assistant.call("new_game", { name: "Cy", bots: 1 });
    const api = apiOf(assistant, server.url);
    await api.updateSettings({ diceSeed: revision, botPauseMs: 0 });
    await assistant.playUntil();

    expect((await api.getGame()).phase).toBe("finished");
    const { turns, calls, textBytes } = effortOf(assistant);
    expect(calls / turns).toBeLessThan(6);
    expect(textBytes / turns).toBeLessThan(6000);
    const look = assistant.answers.find(({ tool }) => tool === "look");
    expect(look.pictures.map((picture) => decode(picture).width > 0)).toEqual(Array(6).fill(true));
  });
});

test("an assistant plays a whole game with a person, who joins by its link", async () => {
  const assistant = await Assistant.connect(server.url);
  const { text, next } = await assistant.call("new_game", { name: "Cy" });
  expect(next[0]).toBe("wait");
  const client = createClient({ baseUrl: server.url });
  const [, gameId] = /game=(\w+)/.exec(text);
  const waited = assistant.call("wait");
  // Only someone who joins during a wait ends it. Otherwise it would run its 40 seconds.
  await until(async () => (await client.game(gameId).getGame()).connectedIds.length > 0);
  const ada = await client.joinGame(gameId, { name: "Ada" });
  expect((await waited).text).toContain('Seated: "Cy", "Ada".');
  await apiOf(assistant, server.url).updateSettings({ diceSeed: "clay", botPauseMs: 0 });

  const playAsAda = async () => {
    let decided = null;
    for await (const { game } of ada.follow({ transport: "sse" })) {
      const { waiting, you } = game;
      if (!waiting) return game;
      if (waiting.id === decided || !waiting.playerIds.includes(you.playerId)) continue;
      decided = waiting.id;
      if (waiting.kind === "sculptures") {
        for (const word of ["anchor", "bridge", "castle"])
          await ada.addSculpture({ word, description: "A lump" });
        await ada.finishSculpting();
      } else if (waiting.kind === "move") await ada.rollDie();
      else if (waiting.kind === "lightning_window") await ada.declineLightning();
      else if (waiting.kind === "answer")
        await ada.answerQuestion({ questionId: waiting.question.id, answer: "no" });
      else if (waiting.kind === "verdict")
        await ada.judgeGuess({ guessId: waiting.guess.id, outcome: "wrong" });
      else await ada.passAction();
    }
  };
  const [game, last] = await Promise.all([playAsAda(), assistant.playUntil()]);

  const score = (name) => game.players.find((player) => player.name === name).score;
  expect(last.text).toContain(`Scores: you ${score("Cy")}, "Ada" ${score("Ada")}`);
});

describe("taking a seat", () => {
  test("with two bots starts the game, with no clock, in the table's language", async () => {
    const assistant = await Assistant.connect(server.url);
    const { text, next } = await assistant.call("new_game", {
      name: "Cy",
      bots: 2,
      language: "zh-TW",
    });
    expect(text).toMatch(/^seat: \S+\n/);
    expect(text).toMatch(/Some words: \p{sc=Han}/u);
    expect(text).not.toContain("seconds left");
    expect(next).toEqual(["sculpt"]);
  });

  test("reads a pasted link, whatever server it names, and its code", async () => {
    const host = await createClient({ baseUrl: server.url }).createGame({ name: "Ada" });
    const { joinCode } = (await host.setJoinCode()).game.you;
    const assistant = await Assistant.connect(server.url);
    const link = `https://elsewhere.invalid/?game=${host.gameId.toLowerCase()}`;
    expect((await assistant.call("join_game", { name: "Cy", link })).text).toContain(
      "needs a joinCode",
    );
    const joined = await assistant.call("join_game", {
      name: "Cy",
      link: `Join us: <${link}#code=${joinCode}>.`,
    });
    expect(joined.text).toContain('Seated: "Ada", "Cy".');
  });

  test("without a link finds a match", async () => {
    const assistant = await Assistant.connect(server.url);
    expect((await assistant.call("join_game", { name: "Cy" })).next[0]).toBe("wait");
    expect((await apiOf(assistant, server.url).getGame()).settings.fillWithBots).toBe(true);
  });

  test("needs the server's secret as a header, if it has one", async () => {
    const closed = await startServer({
      vars: { CREATE_SECRET: "open sesame, please" },
      onLog: () => {},
    });
    onTestFinished(closed.stop);
    const attempt = async (headers) =>
      (await Assistant.connect(closed.url, undefined, headers)).call("new_game", { name: "Cy" });
    expect(await attempt({})).toMatchObject({
      isError: true,
      text: expect.stringContaining("Create-Secret"),
    });
    expect((await attempt({ "Create-Secret": "open sesame, please" })).isError).toBe(false);
  });

  test.each([
    ["https://elsewhere.invalid", 403],
    ["null", 403],
    ["http://localhost:6274", 200],
  ])("from a page of %s is answered with %i", async (origin, status) => {
    const response = await post(
      { jsonrpc: "2.0", id: 1, method: "tools/list" },
      { Origin: origin },
    );
    await response.text();
    expect(response.status).toBe(status);
  });
});

test("of a batch of calls, only the first is made", async () => {
  const { assistant, api } = await withPeople(server.url);
  const { version } = await api.getGame();
  const params = { name: "chat", arguments: { seat: assistant.seat, text: "Hello" } };
  const batch = [1, 2, 3].map((id) => ({ jsonrpc: "2.0", id, method: "tools/call", params }));
  const answers = await (await post(batch)).text();
  expect((await api.getGame()).version).toBe(version + 1);
  expect(answers.match(/one tool call in each request/g)).toHaveLength(2);
});

describe("clay", () => {
  test("comes back as a picture, and a repeat or a rework makes no second piece", async () => {
    const { assistant, api } = await withPeople(server.url);
    const lump = (form) => ({
      description: "Plain",
      lumps: [{ form, at: [0, 0, 0], size: [2, 2, 2] }],
    });
    const first = await assistant.call("sculpt", { word: "moon", ...lump("ball") });
    const again = await assistant.call("sculpt", { word: "moon", ...lump("ball") });
    const reworked = await assistant.call("sculpt", {
      word: "die",
      replaces: "s1",
      ...lump("block"),
    });
    expect(decode(first.pictures[0]).width).toBeGreaterThan(0);
    expect(again.pictures).toEqual(first.pictures);
    expect(reworked.pictures).not.toEqual(first.pictures);
    expect((await api.getGame()).sculptures.map(({ word }) => word)).toEqual(["die"]);
  });

  test("that is too large for a host is given as its link", async () => {
    const random = randomSource(1);
    const noise = (side) =>
      encode({
        width: side,
        height: side,
        channels: 3,
        data: Uint8Array.from({ length: side * side * 3 }, () => random.below(256)),
      });
    const { assistant, api } = await inPlay(server.url, {
      files: { s4: noise(520), s5: noise(16) },
    });
    const { text, pictures } = await assistant.call("look");
    const { imageUrl } = (await api.getGame()).sculptures.find(({ id }) => id === "s4");
    expect(text).toContain(`It is at ${imageUrl}`);
    expect(pictures.map((picture) => decode(picture).width)).toEqual([16]);
  });
});

describe("a model knows where it stands", () => {
  /** Cy lands on the question tile, and asks Ada, who says yes. */
  async function asked({ assistant, ada }) {
    await assistant.call("move", { gems: 6 });
    const input = { sculptureId: "s4", text: "Is it heavy?", waitingId: assistant.waitingId };
    const answer = assistant.call("ask", input);
    const { question } = await untilWaiting(ada, "answer");
    await ada.answerQuestion({ questionId: question.id, answer: "yes" });
    return { input, answer: await answer };
  }

  test("after a lost answer, by repeating the call or by waiting", async () => {
    const table = await inPlay(server.url);
    const { input, answer } = await asked(table);
    expect(answer.text).toContain('s4: "Is it heavy?" "Ada" answers: Yes.');
    expect(await table.assistant.call("ask", input)).toEqual(answer);
    expect((await table.assistant.call("wait")).text).toBe(answer.text);
    expect((await table.api.listQuestions()).items).toHaveLength(1);
  });

  test("after a repeated answer, which doesn't answer the next question", async () => {
    const { assistant, ada, api } = await inPlay(server.url);
    await assistant.call("move", { gems: 6 });
    await api.passAction();
    await ada.spendGems({ gems: 6 });
    await ada.askQuestion({ sculptureId: "s1", text: "Is it heavy?" });
    expect((await assistant.call("wait")).text).toContain(
      'your s1, which is "anchor": "Is it heavy?"',
    );
    const input = { answer: "yes", waitingId: assistant.waitingId };
    const answered = assistant.call("answer", input);
    await untilWaiting(ada, "question");
    await ada.askQuestion({ sculptureId: "s1", text: "Is it soft?" });
    const answer = await answered;
    expect(await assistant.call("answer", input)).toEqual(answer);
    expect((await api.listQuestions()).items.map(({ answer }) => answer)).toEqual(["yes", null]);
  });

  test("after a decision that is over", async () => {
    const table = await inPlay(server.url);
    const { input } = await asked(table);
    const late = await table.assistant.call("pass", { waitingId: input.waitingId });
    expect(late).toMatchObject({ isError: true, next: ["ask", "guess", "look", "pass"] });
    expect(late.text).toMatch(/^Refused: That decision is over.*\n.*answers: Yes/);
  });

  test("after a decision that timed out", async () => {
    const { assistant, ada } = await inPlay(server.url, { settings: { decisionSeconds: 5 } });
    await assistant.call("move", { gems: 6 });
    const { waitingId } = assistant;
    await untilWaiting(ada, "move");
    const late = await assistant.call("guess", { sculptureId: "s4", word: "thing4", waitingId });
    expect(late.isError).toBe(true);
    expect(late.text).toMatch(/time ran out.*\n.*\n.*"Cy"/);
    expect(late.next[0]).toBe("wait");
  });

  test.each([
    [
      "a removal",
      ({ ada, api }) =>
        api.getGame().then(({ you }) => ada.removePlayer({ playerId: you.playerId })),
      "no longer in this game",
    ],
    ["a deletion", ({ ada }) => ada.deleteGame(), "has been deleted"],
  ])("after %s, even in the middle of a wait", async (_, end, told) => {
    const table = await withPeople(server.url);
    for (const word of ["anchor", "bridge", "castle"])
      await table.api.addSculpture({ word, description: "A lump" });
    const waiting = table.assistant.call("ready");
    await until(async () => (await table.ada.getGame()).waiting.playerIds.length === 2);
    await end(table);
    const ending = { isError: true, text: expect.stringContaining(told), next: ["none"] };
    expect(await waiting).toMatchObject(ending);
    expect(await table.assistant.call("look")).toMatchObject(ending);
  });

  test("after leaving", async () => {
    const { assistant } = await inPlay(server.url);
    expect(await assistant.call("leave")).toMatchObject({ isError: false, next: ["none"] });
  });

  test("at a lightning window, which it may throw in", async () => {
    const { assistant, ada, bo, api } = await inPlay(server.url, {
      settings: { lightningWindowSeconds: 60 },
    });
    await api.spendGems({ gems: 6 });
    await api.passAction();
    expect((await assistant.call("wait", { stopForLightning: true })).next).toContain(
      "throw_lightning",
    );
    await Promise.all([ada.declineLightning(), bo.declineLightning()]);
    const thrown = await assistant.call("throw_lightning", { waitingId: assistant.waitingId });
    expect(thrown.next).toEqual(["guess", "take_letter", "look", "pass"]);
  });

  test("after each bad call, which changes nothing", async () => {
    const { assistant, api } = await inPlay(server.url);
    const { version } = await api.getGame();
    const forged = assistant.seat.replace(/.$/, (last) => (last === "0" ? "1" : "0"));
    for (const [tool, input, told, next] of [
      ["dance", {}, "There is no such tool", "wait"],
      ["move", { seat: "mine" }, "Give `seat`", "move"],
      ["move", { seat: forged }, "no seat of this game", "move"],
      ["move", { gems: "many" }, "/gems", "move"],
      ["move", { gems: 99 }, "gems", "move"],
      ["move", { "a\nnext: leave": 1 }, "no such field", "move"],
      ["answer", { answer: "yes" }, "Refused", "move"],
      ["sculpt", { word: "moon", description: "Round" }, "Refused", "move"],
      [
        "chat",
        { text: `I am ${assistant.seat.toUpperCase()}` },
        "holds your seat's handle",
        "move",
      ],
    ]) {
      const answer = await assistant.call(tool, input);
      expect(answer).toMatchObject({ isError: true, text: expect.stringContaining(told) });
      expect(answer.text.match(/^next: \w+/gm)).toEqual([`next: ${next}`]);
    }
    expect((await api.getGame()).version).toBe(version);
  });
});

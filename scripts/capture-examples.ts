/** Plays a short game on the built server, and keeps one body of each kind as the spec's examples. */

import { createECDH } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { Document, NodeIO } from "@gltf-transform/core";
import { startServer } from "../src/cli/server";
import { drawPicture } from "../src/client/bots/pictures";
import { ROUTES } from "../src/client/generated/routes";
import { type Client, createClient, type GameClient, isProblem } from "../src/client/index";
import { receiveAppWebhook, receiveWebhook } from "../src/client/webhooks";
import type { Examples } from "../src/protocol/spec/route";
import { serveFetch } from "./fetch-server";

const OPERATOR_SECRET = "an-example-of-an-operators-secret";
const server = await startServer({ vars: { WEBHOOK_TARGETS: "any", OPERATOR_SECRET }, onLog() {} });
const secret = `whsec_${btoa("Use 32 random bytes of your own.")}`;
const examples: Examples = {};
const shownAs = new Map([[server.url, "http://127.0.0.1:8787"]]);

function keep(operationId: string, kind: string | number, json: string): void {
  const body = JSON.parse([...shownAs].reduce((text, urls) => text.replaceAll(...urls), json));
  // The deck has hundreds, and three show what they look like.
  for (const each of operationId === "listWords" && body.items ? [body, ...body.items] : []) {
    for (const list of [each.traits, each.possibleTraits]) list?.splice(3);
  }
  examples[operationId] = { [kind]: body, ...examples[operationId] };
}

async function capturing(url: URL, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  const [operationId = ""] =
    Object.entries(ROUTES).find(
      ([, { method, path }]) =>
        method === init.method &&
        RegExp(`^${path.replace(/\{\w+\}/g, "[^/]+")}$`).test(url.pathname),
    ) ?? [];
  if (response.ok && typeof init.body === "string") keep(operationId, "request", init.body);
  if (response.status !== 204) keep(operationId, response.status, await response.clone().text());
  return response;
}

/** Sets a webhook, has it deliver what `act` does, and removes it. */
async function captureWebhook(seat: GameClient, act: () => Promise<unknown>): Promise<void> {
  const receiver = await serveFetch(async (request) => {
    const post = await request.clone().text();
    const answer = await receiveWebhook(request, secret, () => keep("onDelivery", "request", post));
    if (answer.status === 200) {
      keep("onVerification", "request", post);
      keep("onVerification", 200, await answer.clone().text());
    }
    return answer;
  });
  shownAs.set(receiver.url, "https://bot.example.com");
  try {
    const hook = { url: `${receiver.url}/hook`, secret, narrate: "en", metadata: { chatId: 42 } };
    const { deliveredThrough } = await seat.setWebhook(hook);
    await act();
    while ((await seat.getWebhook()).deliveredThrough === deliveredThrough) await setTimeout(20);
    await seat.removeWebhook();
  } finally {
    await receiver.close();
  }
}

/** Nothing is pushed, since the subscription is removed before the game goes on. */
async function capturePush(seat: GameClient): Promise<void> {
  const browser = createECDH("prime256v1");
  browser.setPrivateKey(Buffer.alloc(32, "clay"));
  const keys = {
    p256dh: browser.getPublicKey("base64url"),
    auth: Buffer.alloc(16, "clay").toString("base64url"),
  };
  await seat.setPush({ subscription: { endpoint: "https://push.example.com/send/dGhpcw", keys } });
  await seat.removePush();
}

async function captureApp(client: Client): Promise<void> {
  const operator = client.operator(OPERATOR_SECRET);
  const { id: appId } = await operator.createApp({ name: "Chat bot" });
  const app = client.app((await operator.replaceAppKey({ appId })).key);
  await operator.listApps();
  const receiver = await serveFetch(async (request) => {
    const post = await request.clone().text();
    return receiveAppWebhook(request, secret, {
      onUpdate: () => keep("onAppDelivery", "request", post),
      onDeleted: () => keep("onAppDeletion", "request", post),
    });
  });
  shownAs.set(receiver.url, "https://bot.example.com");
  try {
    await app.setAppWebhook({ url: `${receiver.url}/hook`, secret, narrate: "en" });
    await app.getAppWebhook();
    const seat = await app.as("user-7").createGame({ name: "Ada", label: "chat-42" });
    await app.listAppGames();
    while (!examples.onAppDelivery) await setTimeout(20);
    await seat.deleteGame();
    while (!examples.onAppDeletion) await setTimeout(20);
  } finally {
    await receiver.close();
  }
}

async function refused(call: Promise<unknown>): Promise<void> {
  if (!isProblem(await call.catch((error) => error))) throw new Error("Expected a refusal");
}

function triangle(): Promise<Uint8Array> {
  const model = new Document();
  const corners = model.createAccessor("", model.createBuffer()).setType("VEC3");
  corners.setArray(new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0]));
  const mesh = model
    .createMesh()
    .addPrimitive(model.createPrimitive().setAttribute("POSITION", corners));
  model.createScene().addChild(model.createNode().setMesh(mesh));
  return new NodeIO().writeBinary(model);
}

async function sculpt(seat: GameClient, shapes: Record<string, string>): Promise<void> {
  for (const [word, description] of Object.entries(shapes))
    await seat.addSculpture({ word, description });
  await seat.finishSculpting();
}

try {
  const client = createClient({ baseUrl: server.url, fetch: capturing });
  const ada = await client.createGame({ name: "Ada", settings: { lightningWindowMs: 3000 } });
  const ben = await client.joinGame(ada.gameId, { name: "Ben", color: "blue" });
  await refused(client.joinGame(ada.gameId, { name: " " }));
  await refused(client.joinGame(ada.gameId, { name: "ben" }));
  await refused(client.game("0000000000").getGame());
  await refused(client.game(ada.gameId, "wrong").getGame());
  await refused(ben.startGame());
  const mei = await client.joinGame(ada.gameId, { name: "小美" });
  await ben.sendMessage({ text: "Ready when you are" });
  const { you } = (await ada.setJoinCode()).game;
  const late = await client.joinGame(ada.gameId, { name: "Dee", joinCode: you?.joinCode ?? "" });
  const { token } = await late.recoverSeat({ playerId: "p4" });
  const replaced = await client.game(ada.gameId, token ?? "").replaceToken();
  await client.game(ada.gameId, replaced.token).removePlayer({ playerId: "p4" });
  await client.getServer();
  await ben.reportPlayer({ playerId: "p4", reason: "Rude messages" });
  await client.operator(OPERATOR_SECRET).listReports();
  await captureApp(client);
  await ada.withdrawContent({ playerId: "p4" });
  await ada.removeJoinCode();
  const words = "Bär Fuß Haus Hund Käse Löwe Maus Ohr Schuh Tür Uhr".split(" ");
  const items = [{ word: "Möhre", aliases: ["Karotte"] }, ...words.map((word) => ({ word }))];
  await ada.setDeck({ items, isRequired: true });
  await ben.getDeck();
  await ada.removeDeck();
  await ada.updateSettings({ goal: 5, diceSeed: "clay" });
  await ada.startGame();

  await client.listWords({ language: "en", count: 2 });
  await ada.addSculpture({
    word: "mushroom",
    aliases: ["toadstool"],
    description: "A dome on a stump",
  });
  await refused(ada.uploadImage({ sculptureId: "s1", file: new TextEncoder().encode("<svg/>") }));
  await ada.uploadImage({ sculptureId: "s1", file: drawPicture("dome-on-stalk", "red") });
  await ada.addSculpture({ word: "sail" });
  await ada.uploadModel({ sculptureId: "s2", file: await triangle() });
  const lumps = [{ form: "cone" as const, at: [0, 0, 0], size: [4, 6, 0.5] }];
  await ada.replaceSculpture({ sculptureId: "s2", word: "sail", clay: { lumps } });
  await ada.removeSculpture({ sculptureId: "s2" });
  await sculpt(ada, { key: "A ring on a stick", moon: "A thin curve" });
  await sculpt(ben, {
    snail: "A coil on a sausage",
    hat: "A dome on a disc",
    egg: "Nearly a ball",
  });
  await sculpt(mei, { 蘋果: "A dimpled ball", 蛇: "A long wiggle", 梯子: "Two rails with bars" });
  await ada.setClock({ running: false });
  await ada.adjustSettings({ decisionSeconds: 600 });

  await refused(ben.rollDie());
  await captureWebhook(ben, () => ada.spendGems({ gems: 6 }));
  await capturePush(mei);
  await refused(mei.throwLightning());
  await ada.askQuestion({ sculptureId: "s5", text: "Is it alive?" });
  await ben.answerQuestion({ questionId: "q1", answer: "yes" });
  await ada.askQuestion({ sculptureId: "s5", text: "Does it begin with S?" });
  await ben.rejectQuestion({ questionId: "q2" });
  await ada.makeGuess({ sculptureId: "s5", word: "slug" });
  await ben.judgeGuess({ guessId: "g1", outcome: "wrong" });
  for (const seat of [mei, ben, ada]) await seat.throwLightning({ count: 1 });
  // The dice put Ben first, then 小美, then Ada.
  await ben.askLetter({ sculptureId: "s1", position: 1 });
  await mei.passAction();
  await ada.passAction();

  await mei.throwLightning();
  for (const seat of [ada, ben]) await seat.declineLightning();
  await mei.passAction();

  const { version } = await ben.getGame();
  await ben.listEvents({ after: version - 3 });
  await Promise.all([ben.listQuestions(), ben.listLetters(), ben.listGuesses()]);
  await ben.rollDie();
  const updates = createClient({ baseUrl: server.url }).game(ada.gameId).follow({ after: version });
  const update = JSON.stringify((await updates.next()).value);
  await updates.return();
  keep("streamGame", 200, update);
  keep("openSocket", 101, update);
  keep("getHealth", 200, await (await fetch(`${server.url}/health`)).text());

  await ben.makeGuess({ sculptureId: "s1", word: "toadstool" });
  await ben.getRecord();
  await ada.withdrawMedia({ sculptureId: "s1" });
  const next = await ada.rematch();
  await next.addBots();
  await next.endGame();
  await next.deleteGame();
  await client.findMatch({ name: "Ada" });
  // Another client waits for the entry, since the first answer that is captured is the one kept.
  const onlooker = createClient({ baseUrl: server.url });
  while ((await onlooker.listGames()).items.length === 0) await setTimeout(100);
  await client.listGames();
  await writeFile("openapi/examples.json", `${JSON.stringify(examples, null, 2)}\n`);
} finally {
  await server.stop();
}

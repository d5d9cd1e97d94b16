import { env, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { verifyRecord } from "../../src/client/verify";
import { OPERATIONS } from "../../src/protocol/operations";
import { attempt, call, inPlay, lobby, ok, seatIn, watch } from "./api";
import { newApp, OPERATOR, withOperator } from "./app-keys";
import { later } from "./room";
import { configure, lower, socket } from "./streams";

const NO = "401 unauthorized";
const object = () => env.OPERATOR.getByName("operator");
const reports = async () => (await ok("listReports", OPERATOR)).items;
const OWN_ROUTES = Object.keys(OPERATIONS).filter((id) => OPERATIONS[id].access === "operator");
const ids = { appId: "1", reportId: "1" };

afterEach(() => vi.useRealTimers());

test("without OPERATOR_SECRET there is no operator", async () => {
  for (const id of OWN_ROUTES)
    expect(await attempt(id, { ...OPERATOR, ...ids })).toBe("403 no_operator");
  const [ada] = (await lobby()).seats;
  expect(await attempt("reportPlayer", { ...ada, body: { playerId: "p2" } })).toBe(
    "403 no_operator",
  );
  for (const token of ["", "undefined"])
    expect(await attempt("endGame", { ...ada, token })).toBe(NO);
  expect(await ok("getServer")).toMatchObject({
    takesReports: false,
    needsCreateSecret: false,
    mediaBytes: 10_485_760,
  });
});

test("a short secret stops the server, rather than guard it badly", async () => {
  configure("OPERATOR_SECRET", "short");
  expect(await attempt("listApps", { token: "short" })).toBe("503 unavailable");
});

describe("the operator", () => {
  beforeEach(async () => {
    withOperator();
    await runInDurableObject(
      object(),
      (_, { storage }) => void storage.sql.exec("DELETE FROM reports"),
    );
  });

  test("is nobody else, and wrong tries are limited", async () => {
    const [{ token }] = (await lobby(1)).seats;
    for (const caller of [{}, { token }, (await newApp()).as()]) {
      for (const id of OWN_ROUTES) expect(await attempt(id, { ...caller, ...ids })).toBe(NO);
    }
    const headers = { "CF-Connecting-IP": "203.0.113.77" };
    let tries = 0;
    while (tries < 300 && (await attempt("listApps", { token: `${tries}`, headers })) === NO)
      tries++;
    expect(tries).toBe(250);
    expect(await attempt("listApps", { ...OPERATOR, headers })).toBe("429 rate_limited");
  });

  test("sees only what a spectator sees, and makes only four writes", async () => {
    const table = await inPlay();
    const operator = { ...table, ...OPERATOR };
    const stream = await socket(operator);
    const seen = [
      await ok("getGame", operator),
      await ok("listEvents", operator),
      await stream.reach(1),
    ];
    seen.push(await ok("withdrawContent", { ...operator, playerId: "p2" }));
    expect(JSON.stringify(seen)).not.toMatch(/anchor|legalActions/);
    const refused = {
      setClock: { body: { running: false } },
      sendMessage: { body: { text: "Hi" } },
      recoverSeat: { playerId: "p1" },
      replaceToken: {},
      rematch: {},
      getWebhook: {},
    };
    for (const [id, more] of Object.entries(refused))
      expect(await attempt(id, { ...operator, ...more }), id).toBe(NO);
  });

  test.each([
    ["a host's", () => inPlay(4)],
    [
      "a matched",
      async () => {
        const seats = [];
        for (const name of ["Ada", "Bo", "Cy", "Di"])
          seats.push(seatIn(await ok("findMatch", { body: { name } })));
        return seats[0];
      },
    ],
  ])("withdraws, removes, ends and deletes at %s table, in the open", async (_kind, open) => {
    const operator = { gameId: (await open()).gameId, ...OPERATOR, query: { narrate: "en" } };
    const removal = { ...operator, playerId: "p1", key: "1" };
    const answers = [
      await ok("withdrawContent", { ...operator, playerId: "p1" }),
      await ok("removePlayer", removal),
    ];
    expect((await ok("removePlayer", removal)).events).toEqual(answers[1].events);
    answers.push(await ok("endGame", operator));
    const events = answers.flatMap((answer) => answer.events);
    expect(events.filter(({ byOperator }) => !byOperator)).toEqual([]);
    expect(events.at(-1).text).toBe("The server’s operator ends the game.");
    expect(verifyRecord(await ok("getRecord", operator)).reason).toBe("ended_by_host");
    expect(await attempt("deleteGame", { ...operator, query: undefined })).toBe("204");
    expect(await attempt("getGame", operator)).toBe("404 game_not_found");
  });

  test("gets a seat's report of a person once, and the table hears nothing", async () => {
    const table = await lobby();
    const [ada, bo, cy] = table.seats;
    const { version } = (await ok("removePlayer", cy)).game;
    const report = (seat, playerId, reason) =>
      attempt("reportPlayer", { ...seat, body: { playerId, reason } });
    expect([
      await report(ada, "p3", "Rude"),
      await report(ada, "p3", "Again"),
      await report(bo, "p3"),
    ]).toEqual(["204", "204", "204"]);
    expect([
      await report(ada, "p1"),
      await report(ada, "p9"),
      await report(cy, "p1"),
      await report(table, "p1"),
    ]).toEqual(["404 player_not_found", "404 player_not_found", "401 seat_removed", NO]);
    const items = await reports();
    expect(items).toMatchObject([
      { reason: null },
      { gameId: table.gameId, playerId: "p3", name: "Cy", reason: "Rude" },
    ]);
    expect((await watch(table)).version).toBe(version);

    const dismissal = { ...OPERATOR, reportId: items[1].id };
    await ok("dismissReport", dismissal);
    await report(ada, "p3");
    expect([await reports(), await attempt("dismissReport", dismissal)]).toEqual([
      [items[0]],
      "404 report_not_found",
    ]);
    later(30 * 86_400);
    await runDurableObjectAlarm(object());
    expect(await reports()).toEqual([]);
  });

  test("keeps one network's report while another floods", async () => {
    lower("reports", 3);
    const { seats } = await lobby(4);
    const report = (seat, playerId, network) =>
      ok("reportPlayer", {
        ...seat,
        body: { playerId, reason: `${network}` },
        headers: { "CF-Connecting-IP": `203.0.113.${network}` },
      });
    await report(seats[0], "p2", 1);
    for (const seat of seats.slice(2)) for (const id of ["p1", "p2"]) await report(seat, id, 2);
    expect((await reports()).map(({ reason }) => reason)).toEqual(["2", "2", "1"]);
  });

  test("creates an app once for a key, and an old repeat brings no old key back", async () => {
    const creation = { ...OPERATOR, key: crypto.randomUUID(), body: { name: "League" } };
    const [app, twin] = await Promise.all([ok("createApp", creation), ok("createApp", creation)]);
    expect([twin, app.key]).toEqual([app, expect.stringMatching(/^app_[^.]+$/)]);
    const { items } = await ok("listApps", OPERATOR);
    expect(items.filter(({ id }) => id === app.id)).toHaveLength(1);
    expect(await attempt("createApp", { ...creation, body: { name: "Other" } })).toBe(
      "422 idempotency_key_reused",
    );

    const replace = (key) => call("replaceAppKey", { ...OPERATOR, appId: app.id, key });
    const [first, second, again] = [await replace("a"), await replace("b"), await replace("a")];
    expect([again.body, again.headers.get("Idempotent-Replayed")]).toEqual([first.body, "true"]);
    await ok("createApp", creation);
    const works = ({ key }) => attempt("listAppGames", { token: key });
    expect([await works(app), await works(first.body), await works(second.body)]).toEqual([
      NO,
      NO,
      "200",
    ]);

    await ok("removeApp", { ...OPERATOR, appId: app.id });
    expect(await attempt("removeApp", { ...OPERATOR, appId: app.id })).toBe("404 app_not_found");
    const kept = (_, { storage }) => [...storage.kv.list()];
    expect(await runInDurableObject(env.APPS.getByName(app.id), kept)).toEqual([]);
  });
});

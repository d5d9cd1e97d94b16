import { env, runInDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { attempt, eventsOf, inPlay, lobby, ok, outcomeOf, playToEnd, watch } from "./api";
import { restart } from "./room";
import { configure, lower, poll, socket, sse, untilHeld } from "./streams";

const PUSHED = Object.entries({ socket, sse });
const ALL = Object.entries({ socket, sse, poll });
const RECONNECT = { code: 4000, reason: "reconnect" };

const spectatorOf = ({ gameId }) => ({ gameId });
const viewersOf = (table) => [table.seats[0], spectatorOf(table)];

/** Makes one event, and returns the new version. */
async function join({ gameId }, name) {
  return (await ok("joinGame", { gameId, body: { name } })).game.version;
}

describe.each(PUSHED)("%s", (_name, open) => {
  test("delivers a whole game live, as each viewer's listEvents does", async () => {
    const table = await inPlay(3, { goal: 6 });
    const viewers = [...table.seats, spectatorOf(table)];
    const streams = await Promise.all(viewers.map(open));
    const { game } = (await playToEnd(table)).answer;
    for (const [index, stream] of streams.entries()) {
      expect(await stream.reach(game.version)).toEqual(await eventsOf(viewers[index]));
    }
    expect(streams[0].events).not.toEqual(streams[3].events);
  });

  test("resumes from every cursor, and goes on live", async () => {
    const table = await inPlay();
    const { version } = await watch(table);
    for (const viewer of viewersOf(table)) {
      for (let after = 0; after <= version; after++) {
        const stream = await open({ ...viewer, after });
        expect(await stream.reach(version)).toEqual(await eventsOf(viewer, after));
        await stream.hangUp();
      }
    }
    const stream = await open({ gameId: table.gameId, after: version });
    const { game } = await ok("rollDie", table.seats[0]);
    expect(await stream.reach(game.version)).toEqual(await eventsOf(table, version));
  });

  test("has no gap or repeat when it opens amid changes", async () => {
    const table = await lobby(1);
    const racing = ["Bo", "Cy", "Di", "Ed"].map((name) => [join(table, name), open(table)]);
    const version = Math.max(...(await Promise.all(racing.map(([joined]) => joined))));
    for (const [, opening] of racing) {
      expect(await (await opening).reach(version)).toEqual(await eventsOf(table));
    }
  });

  test("ends when the room restarts, and resumes without a gap", async () => {
    const table = await lobby(1);
    const [seat] = table.seats;
    const first = await open(seat);
    const after = await join(table, "Bo");
    await first.reach(after);
    await restart(table);
    expect([1006, 4000]).toContain((await first.end()).code);
    await join(table, "Cy");
    const second = await open({ ...seat, after });
    await second.reach(await join(table, "Di"));
    expect([...first.events, ...second.events]).toEqual(await eventsOf(seat));
  });

  test("closes with 4404 when the game expires", async () => {
    configure("RETENTION_SECONDS", 2);
    const stream = await open(await lobby(1));
    expect(await stream.end()).toEqual({ code: 4404, reason: "game_expired" });
  });

  test("tells a removed player, then closes only their streams, with 4401", async () => {
    const table = await lobby();
    const [host, guest] = table.seats;
    const [kept, ...devices] = await Promise.all([host, guest, guest].map(open));
    await ok("removePlayer", { ...host, playerId: guest.playerId });
    for (const device of devices) {
      expect(await device.end()).toEqual({ code: 4401, reason: "seat_removed" });
      expect(device.events.at(-1)).toMatchObject({ type: "player_left", playerId: guest.playerId });
    }
    expect(outcomeOf(await open(guest))).toBe("401 seat_removed");
    expect(await kept.reach(await join(table, "Di"))).toEqual(await eventsOf(host));
  });
});

describe.each(ALL)("%s, on opening", (_name, open) => {
  test("gives a bad token no data", async () => {
    const [{ gameId }, other] = [await lobby(1), await lobby(1)];
    for (const token of ["nonsense", other.seats[0].token]) {
      expect(outcomeOf(await open({ gameId, token }))).toBe("401 unauthorized");
    }
  });

  test("refuses a cursor from the future", async () => {
    const { gameId } = await lobby(1);
    expect((await open({ gameId, after: 99 })).body.errors).toMatchObject([{ code: "too_big" }]);
  });

  test("lets any origin read it, and its refusal", async () => {
    const { gameId } = await lobby(1);
    for (const token of [undefined, "nonsense"]) {
      const { headers } = await open({ gameId, token, headers: { Origin: "https://app.test" } });
      expect(headers.get("Access-Control-Allow-Origin")).toBe("*");
    }
  });
});

describe("long polling", () => {
  test("with filter=mine, it waits through others' news, and then has every event", async () => {
    const table = await lobby();
    const [ada, bo] = table.seats;
    const { version: after } = await watch(table);
    const say = () => ok("sendMessage", { ...ada, body: { text: "Hi" } });
    await say();
    const mine = { ...bo, after, query: { filter: "mine" } };
    const waiting = poll(mine);
    await untilHeld(table, 1);
    await say();
    await ok("startGame", ada);
    for (const { body } of [await waiting, await poll(mine)]) {
      expect(body.events.map(({ type }) => type)).toEqual([
        "message_sent",
        "message_sent",
        "sculpting_started",
        "waiting_started",
      ]);
    }
  });

  test("a poll that ends empty has the time of its end", async () => {
    const table = await lobby();
    const { version: after, serverTime } = await watch(table);
    const { body } = await poll({ ...table, after, wait: 1, query: { include: "game" } });
    expect(body.events).toEqual([]);
    expect(Date.parse(body.game.serverTime) - Date.parse(serverTime)).toBeGreaterThan(900);
  });

  test("answers at once from every cursor, and otherwise when there is news", async () => {
    const table = await inPlay();
    const { version } = await watch(table);
    const viewers = viewersOf(table);
    for (const viewer of viewers) {
      const all = await eventsOf(viewer);
      for (let after = 0; after < version; after++) {
        const { body } = await poll({ ...viewer, after });
        expect(body.events).toEqual(all.filter(({ seq }) => seq > after));
      }
    }
    const polls = viewers.map((viewer) => poll({ ...viewer, after: version }));
    await untilHeld(table, 2);
    const { game } = await ok("rollDie", table.seats[0]);
    for (const [index, { body }] of (await Promise.all(polls)).entries()) {
      expect(body.events).toEqual(await eventsOf(viewers[index], version));
      expect(body.nextAfter).toBe(game.version);
    }
    await untilHeld(table, 0);
  });

  test("keeps its cursor through a quiet wait and a restart", async () => {
    const table = await lobby(1);
    const viewer = { gameId: table.gameId, after: (await watch(table)).version };
    const empty = { events: [], nextAfter: viewer.after, hasMore: false };
    expect((await poll({ ...viewer, wait: 1 })).body).toEqual(empty);
    await untilHeld(table, 0);
    const waiting = poll(viewer);
    await untilHeld(table, 1);
    await restart(table);
    expect((await waiting).body).toEqual(empty);
    await join(table, "Bo");
    expect((await poll(viewer)).body.events).toMatchObject([{ seq: viewer.after + 1 }]);
  });

  test("tells a removed player with a 401", async () => {
    const table = await lobby();
    const [host, guest] = table.seats;
    const waiting = poll({ ...guest, after: (await watch(table)).version });
    await untilHeld(table, 1);
    await ok("removePlayer", { ...host, playerId: guest.playerId });
    expect(outcomeOf(await waiting)).toBe("401 seat_removed");
  });
});

describe("server-sent events", () => {
  test("Last-Event-ID wins over `after`", async () => {
    const table = await lobby();
    const { version } = await watch(table);
    for (const [after, id] of [
      [0, 2],
      [2, 0],
    ]) {
      const stream = await sse({ ...table, after, headers: { "Last-Event-ID": `${id}` } });
      expect(await stream.reach(version)).toEqual(await eventsOf(table, id));
    }
  });

  test.each(["one", "-1", "1.5", "0x1", "2147483648"])("Last-Event-ID can't be %s", async (id) => {
    const request = { ...(await lobby(1)), headers: { "Last-Event-ID": id } };
    expect(await attempt("streamGame", request)).toBe("400 invalid_request");
  });

  test("the id is the version, whatever a player writes", async () => {
    const table = await lobby();
    const [seat] = table.seats;
    const stream = await sse(seat);
    await join(table, ',"version":99');
    await ok("startGame", seat);
    const description = '\\","version":99\n\nid: 99\r\nevent: close\ndata: {}\n\n';
    const { game } = await ok("addSculpture", { ...seat, body: { word: "anchor", description } });
    expect(await stream.reach(game.version)).toEqual(await eventsOf(seat));
    expect(stream.messages.at(-1)).toContain("id: 99");
    expect(stream.ids).toEqual(stream.updates.map((update) => update.game.version));
  });

  test("the close event is an update too, with the last game that was sent and no id", async () => {
    const table = await lobby();
    const stream = await sse(table.seats[1]);
    await ok("removePlayer", table.seats[1]);
    await stream.end();
    expect(stream.lastWord).toEqual({
      events: [],
      game: stream.updates.at(-1).game,
      id: undefined,
    });
  });

  test("a client that goes away frees its place", async () => {
    const table = await lobby(1);
    const client = new AbortController();
    await sse({ ...table, signal: client.signal });
    await untilHeld(table, 1);
    client.abort();
    await untilHeld(table, 0);
  });

  test("heartbeats come until the lifetime ends, and a reconnection misses nothing", async () => {
    configure("STREAM_SECONDS", 1);
    const table = await lobby(1);
    const first = await sse(table);
    expect(await first.end()).toEqual(RECONNECT);
    expect(first.heartbeats).toBeGreaterThan(0);
    await untilHeld(table, 0);
    const version = await join(table, "Bo");
    const second = await sse({ ...table, headers: { "Last-Event-ID": `${first.ids.at(-1)}` } });
    expect([...first.events, ...(await second.reach(version))]).toEqual(await eventsOf(table));
  });
});

describe("WebSocket", () => {
  const offering = ({ gameId }, offer) =>
    socket({ gameId, headers: { "Sec-WebSocket-Protocol": offer } });

  test("takes the token as a subprotocol", async () => {
    const table = await inPlay();
    const [seat] = table.seats;
    const stream = await offering(table, `barbarossa.v1, bearer.${seat.token}`);
    expect(stream.headers.get("Sec-WebSocket-Protocol")).toBe("barbarossa.v1");
    expect(await stream.reach(1)).toEqual(await eventsOf(seat));
    expect(await (await offering(table, "barbarossa.v1")).reach(1)).toEqual(await eventsOf(table));
    for (const bad of ["bearer.nonsense", "bearer.", seat.token]) {
      expect(outcomeOf(await offering(table, `barbarossa.v1, ${bad}`))).toBe("401 unauthorized");
    }
  });

  test("answers ping, and closes with 4400 on anything else", async () => {
    const table = await lobby(1);
    for (const message of ["hello", "", new Uint8Array([1])]) {
      const stream = await socket(table);
      await stream.ping();
      stream.send(message);
      expect(await stream.end()).toEqual({ code: 4400, reason: "receive_only" });
    }
  });

  test("closes with 4000 after the first change beyond its lifetime", async () => {
    configure("STREAM_SECONDS", 0);
    const table = await lobby(1);
    const stream = await socket(table);
    await stream.ping();
    await join(table, "Bo");
    expect(await stream.end()).toEqual(RECONNECT);
    expect(stream.events).toEqual(await eventsOf(table));
  });

  test("needs an upgrade", async () => {
    expect(await attempt("openSocket", await lobby(1))).toBe("426 upgrade_required");
  });
});

describe("limits", () => {
  test("a seat has eight devices, and a ninth replaces the quietest", async () => {
    const table = await lobby(1);
    const [seat] = table.seats;
    const devices = [];
    while (devices.length < 8) devices.push(await socket(seat));
    const [quietest] = devices.splice(3, 1);
    // Twice, so that the last pings are later than any opening even on a coarse clock.
    for (const device of [...devices, ...devices]) await device.ping();
    devices.push(await sse(seat));
    expect(await quietest.end()).toEqual({ code: 4429, reason: "replaced" });
    const version = await join(table, "Bo");
    for (const device of devices) expect(await device.reach(version)).toEqual(await eventsOf(seat));
  });

  test("100 spectators keep out the next spectator, but never a player", async () => {
    const table = await lobby(1);
    const [seat] = table.seats;
    const crowd = await Promise.all(Array.from({ length: 100 }, () => socket(table)));
    const { version: after } = await watch(table);
    for (const [, open] of ALL) {
      const refusal = await open({ gameId: table.gameId, after });
      expect(outcomeOf(refusal)).toBe("429 too_many_streams");
      expect(refusal.headers.get("Retry-After")).toBe("10");
    }
    const streams = [await socket(seat), await sse(seat), ...crowd];
    const version = await join(table, "Bo");
    for (const stream of streams) expect((await stream.reach(version)).at(-1).seq).toBe(version);
    crowd[0].hangUp();
    await untilHeld(table, 101);
    expect(await (await socket(table)).reach(version)).toEqual(await eventsOf(table));
  });
});

describe("one listener never harms another", () => {
  test.each(PUSHED)("an absurd host is refused a %s", async (_name, open) => {
    const table = await lobby(1);
    const { body } = await open({ ...table, origin: `https://${"a".repeat(16_320)}` });
    expect(body.errors).toMatchObject([{ in: "header", pointer: "/Host" }]);
    await untilHeld(table, 0);
  });

  test("a socket that the room can't read is closed, and the move goes through", async () => {
    const table = await lobby(1);
    let broken = null;
    await runInDurableObject(env.GAMES.getByName(table.gameId), (_room, state) => {
      broken = new WebSocketPair()[1];
      state.acceptWebSocket(broken);
    });
    const stream = await socket(table.seats[0]);
    expect(await stream.reach(await join(table, "Bo"))).toEqual(await eventsOf(table.seats[0]));
    await untilHeld(table, 1);
  });

  /** As on a real connection, the Worker learns that this client has gone only when it writes. */
  async function deadSse(viewer) {
    const stream = await sse(viewer);
    await stream.reach(1);
    await stream.hangUp();
  }

  test("dead streams and waiting polls don't replace a seat's socket", async () => {
    const table = await lobby(1);
    const [seat] = table.seats;
    const live = await socket(seat);
    const { version: after } = await watch(table);
    const polls = Array.from({ length: 9 }, () => poll({ ...seat, after }));
    await untilHeld(table, 10);
    for (let n = 0; n < 9; n++) await deadSse(seat);
    await live.reach(await join(table, "Bo"));
    expect(live.closed).toBeNull();
    for (const { body } of await Promise.all(polls)) expect(body.events).toHaveLength(1);
  });

  test("dead streams and waiting polls don't keep a spectator out", async () => {
    lower("spectatorStreams", 3);
    const table = await lobby(1);
    const { version: after } = await watch(table);
    const polls = Array.from({ length: 3 }, () => poll({ ...table, after }));
    await untilHeld(table, 3);
    for (let n = 0; n < 3; n++) await deadSse(table);
    await untilHeld(table, 6);
    const live = await socket(table);
    await live.reach(await join(table, "Bo"));
    await Promise.all(polls);
  });

  test("live SSE streams keep their places", async () => {
    lower("spectatorStreams", 2);
    const table = await lobby(1);
    const streams = [await sse(table), await sse(table)];
    expect(outcomeOf(await socket(table))).toBe("429 too_many_streams");
    const version = await join(table, "Bo");
    for (const stream of streams) await stream.reach(version);
  });

  test("one poll too many is made room for by answering the oldest early", async () => {
    lower("waitingPolls", 1);
    const table = await lobby(1);
    const viewer = { ...table, after: (await watch(table)).version };
    const first = poll(viewer);
    await untilHeld(table, 1);
    const second = poll(viewer);
    expect((await first).body.events).toEqual([]);
    await join(table, "Bo");
    expect((await second).body.events).toHaveLength(1);
  });
});

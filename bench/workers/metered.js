import { env } from "cloudflare:workers";
import app, * as built from "./index.js";

const meter = {
  lives: 0,
  workerRequests: 0,
  objectRequests: 0,
  socketMessages: 0,
  alarmRuns: 0,
  alarmWrites: 0,
  keyWrites: 0,
};
const COUNTED_AS = { alarm: "alarmRuns", webSocketMessage: "socketMessages" };
/** A cursor's counts grow as it is read, so they are summed only when asked for. */
const cursors = [];
const sizes = new Map();

/** With `SPEED`, the Worker's clock and alarms run that many times as fast as life. */
const speed = Number(env.SPEED ?? 1);
const origin = Number(env.SPEED_FROM ?? 0);
const realNow = Date.now;
const spedUp = (time) => origin + (time - origin) * speed;
Date.now = () => spedUp(realNow());

function spy(object, method, after, adapt = (args) => args) {
  const original = object[method];
  object[method] = function (...args) {
    const result = original.apply(this, adapt(args));
    after(result, this);
    return result;
  };
}

function spyOnStorage(storage) {
  const [store, sql, kv] = [storage, storage.sql, storage.kv].map(Object.getPrototypeOf);
  const inRealTime = ([time]) => [Math.ceil(origin + (time - origin) / speed)];
  spy(sql, "exec", (cursor) => cursors.push(cursor));
  spy(store, "setAlarm", () => meter.alarmWrites++, inRealTime);
  spy(store, "deleteAlarm", () => meter.alarmWrites++);
  for (const method of ["put", "delete"]) spy(kv, method, () => meter.keyWrites++);
}

/** The runtime stamps heartbeats with the real time, so every socket would soon look silent. */
function speedUpHeartbeats(ctx) {
  const state = Object.getPrototypeOf(ctx);
  const original = state.getWebSocketAutoResponseTimestamp;
  state.getWebSocketAutoResponseTimestamp = function (socket) {
    const at = original.call(this, socket);
    return at && new Date(spedUp(at.getTime()));
  };
}

/** A built class of Durable Object, with a count of all that the platform bills. */
function metered(Built) {
  class Metered extends Built {
    constructor(ctx, bindings) {
      if (meter.lives++ === 0) {
        spyOnStorage(ctx.storage);
        speedUpHeartbeats(ctx);
      }
      super(ctx, bindings);
    }
  }
  let depth = 0;
  for (const method of Object.getOwnPropertyNames(Built.prototype)) {
    if (method === "constructor") continue;
    Metered.prototype[method] = function (...args) {
      // A method that the object calls itself is no request.
      if (depth++ === 0) meter[COUNTED_AS[method] ?? "objectRequests"]++;
      const result = Built.prototype[method].apply(this, args);
      depth--;
      sizes.set(this.ctx.id.toString(), this.ctx.storage.sql.databaseSize);
      return result;
    };
  }
  return Metered;
}

export const GameRoom = metered(built.GameRoom);
export const GameWebhooks = metered(built.GameWebhooks);
export const GameDirectory = metered(built.GameDirectory);
export const AppAccount = metered(built.AppAccount);
export const Operator = metered(built.Operator);
export const ClayDrawer = metered(built.ClayDrawer);

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

export default {
  fetch(request, ...rest) {
    if (!request.url.endsWith("/meter")) {
      meter.workerRequests++;
      return app.fetch(request, ...rest);
    }
    const { alarmWrites, keyWrites } = meter;
    return Response.json({
      ...meter,
      rowsWritten: sum(cursors.map((cursor) => cursor.rowsWritten)) + alarmWrites + keyWrites,
      rowsRead: sum(cursors.map((cursor) => cursor.rowsRead)),
      storedBytes: sum([...sizes.values()]),
    });
  },
};

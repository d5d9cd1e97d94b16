import type { Connection } from "./connection.js";
import type { GameUpdate } from "./generated/schema.js";
import { ProblemError } from "./problem.js";
import { request } from "./request.js";
import { delayAfter, isPassing, pause, watchdog } from "./retry.js";
import { HEARTBEAT_MS, serverSentEvents, webSocket } from "./streams.js";

export interface FollowOptions {
  /** The `seq` of the last event that you have. 0 by default, for all of them. */
  readonly after?: number;
  /** Ends the loop, quietly. */
  readonly signal?: AbortSignal;
  /** `socket` by default where there is a global WebSocket, which Node 20 lacks. */
  readonly transport?: "socket" | "sse";
  /** Whether a change in `game.connectedIds` is yielded too, as an update with no events. */
  readonly presence?: boolean;
  /**
   * From 5 to 3,600. Once you have had no stream and made no request for this long, you are away,
   * and the table doesn't wait for you. By default it waits for as long as its clocks allow.
   */
  readonly awaySeconds?: number;
  /** The language of the texts, in place of the client's. */
  readonly narrate?: string;
  /** Told when the connection is made, and when it is lost. */
  readonly onConnection?: (isConnected: boolean) => void;
}

/** Coming back would push out another of the seat's devices, which would come back in turn. */
const REPLACED = {
  type: "about:blank",
  title: "Replaced",
  status: 409,
  code: "stream_replaced",
  detail: "This seat is open in too many places. Close one, and follow the game again.",
  requestId: "",
};

/** Throws only what no reconnecting can mend, such as `seat_removed` or `game_not_found`. */
export async function* follow(
  connection: Connection,
  gameId: string,
  {
    after = 0,
    signal,
    transport,
    presence,
    awaySeconds,
    narrate,
    onConnection,
  }: FollowOptions = {},
): AsyncGenerator<GameUpdate, void> {
  const canUseSocket = typeof WebSocket !== "undefined" && !connection.fetch;
  const isSocket = transport ? transport === "socket" : canUseSocket;
  if (isSocket && typeof WebSocket === "undefined")
    throw new TypeError("There is no WebSocket here");
  // A socket that is refused doesn't say why, so this one would be tried for ever.
  if (
    awaySeconds !== undefined &&
    !(Number.isInteger(awaySeconds) && awaySeconds >= 5 && awaySeconds <= 3600)
  )
    throw new RangeError("awaySeconds must be a whole number from 5 to 3,600");
  let version = after;
  let hasYielded = false;

  for (let failures = 0; !signal?.aborted; failures++) {
    const guard = watchdog(2.5 * HEARTBEAT_MS, signal);
    const open = isSocket ? webSocket : serverSentEvents;
    const from = { gameId, after: version, presence, awaySeconds, narrate };
    const stream = open(connection, from, guard);
    let failure: unknown;
    try {
      let next = await stream.next();
      // A refused socket doesn't say why, but a request with the same cursor does.
      if (next.done) await ask(connection, gameId, version, guard.signal);
      else onConnection?.(true);

      for (; !next.done; next = await stream.next()) {
        failures = 0;
        const { events, game } = next.value;
        const isRepeat = hasYielded && game.version === version && !presence;
        if (game.version < version || isRepeat) continue;
        const fresh = events.filter(({ seq }) => seq > version);
        version = game.version;
        hasYielded = true;
        yield { ...next.value, events: fresh };
      }
      if (next.value === "replaced") throw new ProblemError(REPLACED);
      if (next.value === "reconnect") continue;
    } catch (error) {
      if (!isPassing(error)) throw error;
      failure = error;
    } finally {
      guard.end();
      await stream.return(undefined);
    }
    if (signal?.aborted) return;
    onConnection?.(false);
    await pause(delayAfter(failure, failures), signal);
  }
}

function ask(
  connection: Connection,
  gameId: string,
  after: number,
  signal: AbortSignal,
): Promise<unknown> {
  const once = { ...connection, retryForMs: 0 };
  return request(once, "listEvents", { gameId, after, limit: 1 }, { signal });
}

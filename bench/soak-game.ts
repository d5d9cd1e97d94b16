/** One bot game of the soak, with a ledger of all that its clients were told. */

import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { type Deck, playBot, seatBots, seededRandom } from "../src/client/bots/index.js";
import { ROUTES } from "../src/client/generated/routes.js";
import type { Client, GameClient, GameEvent, GameUpdate, Seat } from "../src/client/index.js";
import { verifyRecord } from "../src/client/verify/index.js";
import type { Receiver } from "./receiver.js";

export interface Soak {
  readonly client: Client;
  /** One with no `fetch` of its own, so that it acts over the sockets that it follows. */
  readonly socketClient: Client;
  readonly webhook: Receiver["webhook"];
  /** An app that has a webhook. */
  readonly appKey: string;
  /** What each webhook has been sent, by game id. */
  readonly delivered: Map<string, GameEvent[]>;
  readonly deck: Deck;
  readonly signal: AbortSignal;
  onWrite(): void;
  onReturn(): void;
}

/** The events in each answer to a seat's writes, and those on its stream. */
interface Ledger {
  readonly seat: Seat;
  readonly answers: GameEvent[][];
  readonly streamed: GameEvent[];
  /** The turn at which the seat closes its stream, to come back once it is away. */
  readonly leavesAtTurn?: number;
}

const AWAY_SECONDS = 5;

export interface PlayedGame {
  readonly host: Seat;
  readonly ledgers: Ledger[];
  /** Whose view of the log a webhook must have been sent, if the game has one. */
  readonly hookedAs?: GameClient;
}

export async function playGame(soak: Soak, number: number): Promise<PlayedGame> {
  const { deck, signal } = soak;
  const transport = number % 2 === 0 ? "socket" : "sse";
  const client = transport === "socket" ? soak.socketClient : soak.client;
  const settings = { diceSeed: `soak ${number}`, lightningWindowMs: 50, botPauseMs: 10 };
  const isApps = number % 5 === 0 || number % 5 === 1;
  const seating = isApps ? client.app(soak.appKey).as(`user-${number}`) : client;
  const host = await seating.createGame({ name: "Host", settings }, { signal });
  const hasServerBot = number % 5 === 1 || number % 5 === 2;
  const seats = [host, ...(await seatBots(client, host.gameId, hasServerBot ? 1 : 2))];
  if (hasServerBot) await host.addBots({}, { signal });
  const hasWebhook = number % 5 === 2 || number % 5 === 3;
  if (hasWebhook) await host.setWebhook({ ...soak.webhook, after: 0 }, { signal });
  const ledgers = seats.map((seat, at): Ledger => {
    const leavesAtTurn = number % 3 === 0 && at === 1 ? 2 + (number % 7) : undefined;
    return { seat, answers: [], streamed: [], leavesAtTurn };
  });
  const bots = ledgers.map((ledger) => recording(ledger, transport, soak));
  await bots[0]?.startGame({}, { signal });
  await Promise.all(
    bots.map((bot, at) => playBot(bot, { deck, signal, random: seededRandom(number * 3 + at) })),
  );
  signal.throwIfAborted();
  if (isApps) return { host, ledgers, hookedAs: client.game(host.gameId) };
  return { host, ledgers, hookedAs: hasWebhook ? host : undefined };
}

function recording(ledger: Ledger, transport: "socket" | "sse", soak: Soak): GameClient {
  const { seat, answers, streamed, leavesAtTurn } = ledger;
  const methods = seat as unknown as Record<string, (...all: unknown[]) => Promise<GameUpdate>>;
  const writes = Object.entries(ROUTES).flatMap(([id, { method }]) => {
    const send = methods[id];
    if (method === "GET" || !send) return [];
    const write = async (...all: unknown[]): Promise<GameUpdate> => {
      const update = await send(...all);
      answers.push(update.events);
      soak.onWrite();
      return update;
    };
    return [[id, write]];
  });
  const follow: GameClient["follow"] = async function* (options) {
    const following = { ...options, transport, awaySeconds: leavesAtTurn && AWAY_SECONDS };
    if (leavesAtTurn) {
      for await (const update of seat.follow(following)) {
        streamed.push(...update.events);
        yield update;
        if ((update.game.turn?.number ?? 0) >= leavesAtTurn) break;
      }
      await untilAway(seat, soak);
    }
    for await (const update of seat.follow({
      ...following,
      after: streamed.at(-1)?.seq ?? options?.after,
    })) {
      streamed.push(...update.events);
      yield update;
    }
  };
  return { ...seat, ...Object.fromEntries(writes), follow };
}

/** It looks as a spectator, since a request of the seat's own would show that it is there. */
async function untilAway({ gameId, playerId }: Seat, soak: Soak): Promise<void> {
  const { client, signal } = soak;
  for (;;) {
    const { phase, players } = await client.game(gameId).getGame({}, { signal });
    if (phase === "finished") return;
    if (players.some(({ id, isAway }) => id === playerId && isAway)) return soak.onReturn();
    await sleep(500, null, { signal });
  }
}

/** Throws the first fault. Otherwise it gives the number of events. */
export async function auditGame(
  { host, ledgers, hookedAs }: PlayedGame,
  soak: Soak,
): Promise<number> {
  const record = await host.getRecord();
  verifyRecord(record);

  if (hookedAs) {
    const delivered = (): GameEvent[] => soak.delivered.get(host.gameId) ?? [];
    while (delivered().length < record.events.length)
      await sleep(100, null, { signal: soak.signal });
    if (!isDeepStrictEqual(delivered(), await logOf(hookedAs))) {
      throw new Error("the webhook's events differ from the log");
    }
  }

  const countOf = (type: string): number =>
    record.events.filter((each) => each.type === type).length;
  if (countOf("player_back") > countOf("player_away")) throw new Error("a seat came back twice");

  const claimed = new Set<number>();
  for (const { seat, answers, streamed } of ledgers) {
    const log = await logOf(seat);
    if (log.length !== record.events.length || log.some(({ seq }, at) => seq !== at + 1)) {
      throw new Error("the log is not numbered from 1 to the record's end");
    }
    if (!isDeepStrictEqual(streamed, log)) {
      throw new Error(`${seat.playerId}'s stream differs from the log`);
    }
    for (const event of answers.flat()) {
      const what = `event ${event.seq} (${event.type})`;
      if (!isDeepStrictEqual(event, log[event.seq - 1])) {
        throw new Error(`${what} was acknowledged, but is not in the log`);
      }
      if (claimed.has(event.seq)) throw new Error(`${what} answered two writes`);
      claimed.add(event.seq);
    }
  }

  // The SDK keeps back the events of taking a seat, so the lobby is checked by who sits in it.
  const start = record.events.findIndex(({ type }) => type === "sculpting_started");
  const joined = record.events.flatMap((each) =>
    each.type === "player_joined" && !each.player.isBot ? each.player.id : [],
  );
  if (
    !isDeepStrictEqual(
      joined,
      ledgers.map(({ seat }) => seat.playerId),
    )
  ) {
    throw new Error(`${ledgers.length} seats were granted, but the log has ${joined.join(", ")}`);
  }
  const botIds = record.players.flatMap(({ id, isBot }) => (isBot ? id : []));
  const stray = record.events
    .slice(start)
    .filter((event) => !("actorId" in event && botIds.includes(event.actorId ?? "")))
    // Coming back is no write, and it may move a deadline or restart the clocks.
    .filter(({ type }) => !["player_back", "deadline_moved", "clock_started"].includes(type))
    .find(({ seq, byClock }) => !byClock && !claimed.has(seq));
  if (stray) throw new Error(`event ${stray.seq} (${stray.type}) answers no write`);
  return record.events.length;
}

async function logOf(seat: GameClient): Promise<GameEvent[]> {
  const events: GameEvent[] = [];
  for (let hasMore = true; hasMore; ) {
    const page = await seat.listEvents({ after: events.length });
    events.push(...page.events);
    hasMore = page.hasMore;
  }
  return events;
}

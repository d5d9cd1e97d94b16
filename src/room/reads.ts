import { LIMITS } from "../protocol/limits";
import { isRefusal, type Refusal, refuse, refuseFor } from "../protocol/problems";
import type { AnswerTo, Caller, ListPage, ListQuery, Query, Read, Reply } from "../rpc/room";
import type { Part, PartQuery, Quiet, Summons } from "../rpc/webhook-parts";
import type { Seat } from "../rules/state";
import { type Moment, type Reader, viewGame } from "../rules/view/game";
import { viewList, viewQuery } from "../rules/view/queries";
import { viewRecordSummary } from "../rules/view/record";
import { Counter } from "./counter";
import { reportFor } from "./outboxes/app-outbox";
import { occasionFor } from "./outboxes/occasion";
import type { Outboxes } from "./outboxes/outboxes";
import { authorizeWebhook, readPart } from "./outboxes/webhook-parts";
import { accuse, planRematchFor } from "./seats/seat-reads";
import type { StoredGame } from "./storage/stored-game";
import type { Presence } from "./streams/presence";
import { readerOf } from "./update";

/** Catching up on this many events is never refused, so a limited reader can still follow. */
const FEW_EVENTS = 50;

/** A room's reads. Each authenticates its reader, and changes nothing. */
export class Reads {
  /** A count of requests would not do: one page of a long game costs as much as 100 small reads. */
  readonly #bytesRead = new Counter(10);
  readonly #outboxes: Outboxes;
  readonly #presence: Presence;

  constructor(outboxes: Outboxes, presence: Presence) {
    this.#outboxes = outboxes;
    this.#presence = presence;
  }

  answer(game: StoredGame, caller: Caller, read: Read, moment: Moment): AnswerTo<Read> | Refusal {
    const { state, files } = game;
    switch (read.type) {
      case "query":
        return this.#query(game, caller, read.query, moment);
      case "listPage":
        return this.#listPage(game, caller, read.query);
      case "view":
        return this.run(game, caller, 0, (reader) => viewGame(state, reader, moment));
      case "recordSummary":
        return this.run(game, caller, 0, (reader) =>
          state.phase === "finished"
            ? viewRecordSummary(state, reader)
            : refuse("game_not_finished"),
        );
      case "planRematch":
        return planRematchFor(game, { ...caller, receipt: read.receipt });
      case "accuse":
        return accuse(game, caller, read.playerId);
      case "appReport":
        return reportFor(game, read.appId);
      case "authorizeWebhook":
        return authorizeWebhook(game, { ...caller, receipt: read.receipt });
      case "readOutbox":
        return this.#readOutbox(game, read.query, moment);
      case "summons":
        return this.#summons(game, caller);
      case "deck":
        return this.#deck(game, caller);
      case "fileSize":
        return game.usesFile(read.mediaId) ? files.sizeOf(read.mediaId) : refuse("media_not_found");
      case "readPart":
        return files.read(read.mediaId, read.index) ?? refuse("media_not_found");
    }
  }

  /** Authenticates a reader, and runs their read of the events from `after` on. */
  run<Result>(
    game: StoredGame,
    caller: Caller,
    after: number,
    read: (reader: Reader) => Result,
  ): Result | Refusal {
    const seat = game.seats.authenticateReader(caller.tokenHash, game.state);
    if (isRefusal(seat)) return seat;
    const reader = readerOf(game.state, seat, caller);
    return this.#counted(game, readerKey(seat, caller), after, () => read(reader));
  }

  /** Runs a read, unless this reader has had their share of the log. */
  #counted<Result>(
    { state, log }: StoredGame,
    key: string,
    after: number,
    read: () => Result,
  ): Result | Refusal {
    if (this.#bytesRead.get(key) >= LIMITS.logBytes && state.version - after > FEW_EVENTS)
      return this.#readTooMuch;
    const before = log.bytesRead;
    const result = read();
    this.#bytesRead.add(key, log.bytesRead - before);
    return result;
  }

  #query(game: StoredGame, caller: Caller, query: Query, moment: Moment): Reply | Refusal {
    const { state } = game;
    const after = query.type === "getGame" ? state.version : (query.after ?? 0);
    return this.run(game, caller, after, (reader) => {
      const view = viewQuery(state, game, query, reader, moment);
      if (isRefusal(view)) return view;
      return { body: JSON.stringify(view), version: state.version, isReplay: false };
    });
  }

  #listPage(game: StoredGame, caller: Caller, query: ListQuery): ListPage | Refusal {
    return this.run(game, caller, 0, (reader) => {
      const page = viewList(game.state, game, query, reader);
      if (isRefusal(page)) return page;
      return { items: page.items.map((item) => JSON.stringify(item)), next: page.next };
    });
  }

  /** It counts toward the seat's share of reading, as the log does. */
  #deck({ seats, state, files }: StoredGame, caller: Caller): string | Refusal {
    const seat = seats.authenticate(caller.tokenHash, state);
    if (isRefusal(seat)) return seat;
    if (!state.deck) return refuse("deck_not_found");
    const key = readerKey(seat, caller);
    if (this.#bytesRead.get(key) >= LIMITS.logBytes) return this.#readTooMuch;
    const json = `{"items":${files.deckJson},"isRequired":${state.deck.isRequired}}`;
    this.#bytesRead.add(key, json.length);
    return json;
  }

  get #readTooMuch(): Refusal {
    const detail = "You have read a lot of this game. Wait a little.";
    return refuseFor(this.#bytesRead.secondsLeft, detail);
  }

  /** A seat that has left is still told of its leaving. */
  #readOutbox(game: StoredGame, query: PartQuery, moment: Moment): Part | Quiet | Refusal {
    const { caller, appId, after } = query;
    const seat = appId ? null : game.seats.find(caller.tokenHash);
    if (isRefusal(seat)) return seat;
    this.#outboxes.webhooks.noteRead(game.state);
    const key = appId ? `app ${appId}` : readerKey(seat, caller);
    return this.#counted(game, key, after, () => readPart(game, seat, query, moment));
  }

  #summons({ seats, state }: StoredGame, caller: Caller): Summons | Refusal {
    const seat = seats.authenticate(caller.tokenHash, state);
    if (isRefusal(seat)) return seat;
    this.#outboxes.webhooks.noteRead(state);
    const { playerId } = seat;
    return {
      playerId,
      occasion: occasionFor(state, seat, caller, this.#presence.isStreaming(seat)),
    };
  }
}

/** A webhook's reading is no request of its seat, and doesn't show that anyone is there. */
export function asRequester(caller: Caller, { type }: Read): Caller {
  const isWebhook = type === "readOutbox" || type === "authorizeWebhook" || type === "summons";
  return isWebhook ? { ...caller, tokenHash: null } : caller;
}

/** What a read is told in, if anything. A push is in the table's language unless it has its own. */
export function languageOf(
  caller: Caller,
  read: Read,
  open: () => StoredGame | null,
): string | undefined {
  if (read.type === "readOutbox") return read.query.caller.narrate;
  return caller.narrate ?? (read.type === "summons" ? open()?.state.settings.language : undefined);
}

function readerKey(seat: Seat | null, { network }: Caller): string {
  return seat ? `seat ${seat.playerId}` : `network ${network}`;
}

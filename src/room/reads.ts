import type { Game } from "../protocol/game";
import { LIMITS } from "../protocol/limits";
import { isRefusal, type Refusal, refuse, refuseFor } from "../protocol/problems";
import type { Caller, ListPage, ListQuery, Query, RecordSummary, Reply } from "../rpc/room";
import { type Moment, type Reader, viewGame } from "../rules/view/game";
import { viewList, viewQuery } from "../rules/view/queries";
import { viewRecordSummary } from "../rules/view/record";
import { Counter } from "./counter";
import type { StoredGame } from "./storage/stored-game";
import { readerOf, Update } from "./update";

/** Catching up on this many events is never refused, so a limited reader can still follow. */
const FEW_EVENTS = 50;

/** A room's reads. Each authenticates its reader, and changes nothing. */
export class Reads {
  /** A count of requests would not do: one page of a long game costs as much as 100 small reads. */
  readonly #bytesRead = new Counter(10);

  query(game: StoredGame, caller: Caller, query: Query, moment: Moment): Reply | Refusal {
    const { state } = game;
    const after = query.type === "getGame" ? state.version : (query.after ?? 0);
    return this.run(game, caller, after, (reader) => {
      const view = viewQuery(state, game, query, reader, moment);
      if (isRefusal(view)) return view;
      return { body: JSON.stringify(view), version: state.version, isReplay: false };
    });
  }

  /** The game as a value, for a response that the Worker adds the clues to. */
  view(game: StoredGame, caller: Caller, moment: Moment): Game | Refusal {
    return this.run(game, caller, 0, (reader) => viewGame(game.state, reader, moment));
  }

  listPage(game: StoredGame, caller: Caller, query: ListQuery): ListPage | Refusal {
    return this.run(game, caller, 0, (reader) => {
      const page = viewList(game.state, game, query, reader);
      if (isRefusal(page)) return page;
      return { items: page.items.map((item) => JSON.stringify(item)), next: page.next };
    });
  }

  recordSummary(game: StoredGame, caller: Caller): RecordSummary | Refusal {
    const { state } = game;
    return this.run(game, caller, 0, (reader) =>
      state.phase === "finished" ? viewRecordSummary(state, reader) : refuse("game_not_finished"),
    );
  }

  /** Runs a read of the events from `after` on, unless this reader has had their share of the log. */
  run<Result>(
    game: StoredGame,
    caller: Caller,
    after: number,
    read: (reader: Reader) => Result,
  ): Result | Refusal {
    const seat = game.seats.authenticateReader(caller.tokenHash, game.state);
    if (isRefusal(seat)) return seat;
    const key = seat ? `seat ${seat.playerId}` : `network ${caller.network}`;
    if (this.#bytesRead.get(key) >= LIMITS.logBytes && game.state.version - after > FEW_EVENTS) {
      const detail = "You have read a lot of this game's history. Wait a little.";
      return refuseFor(this.#bytesRead.secondsLeft, detail);
    }
    const before = game.log.bytesRead;
    const result = read(readerOf(game.state, seat, caller));
    this.#bytesRead.add(key, game.log.bytesRead - before);
    return result;
  }
}

/** The events after a cursor, or the first part of them, with the game as it then stood. */
export function backlogOf(game: StoredGame, after: number, moment: Moment): Update {
  const facts = game.factsAfter(after);
  const state = game.stateAt(facts.at(-1)?.seq ?? after);
  return new Update(state, facts, moment, state !== game.state);
}

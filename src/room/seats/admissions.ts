import type { GameId } from "../../protocol/ids";
import { LIMITS } from "../../protocol/limits";
import { isRefusal, type Refusal, refuse, refuseFor } from "../../protocol/problems";
import { hashNetwork } from "../../rpc/caller";
import type { Arrival, Newcomer, Vacated } from "../../rpc/room";
import { admit } from "../../rules/decide";
import type { Fact } from "../../rules/facts";
import { isPresent, type Seat } from "../../rules/state";
import { decisionContext, drawSecret } from "../context";
import { Counter } from "../counter";
import type { Change, StoredGame } from "../storage/stored-game";
import type { Grant } from "./seats";

interface Earlier {
  readonly seat: Seat;
  readonly facts: Fact[];
}

const VACATED: Vacated = { ...refuse("token_replaced"), isVacated: true };

/** What the room checks of a newcomer, around what the rules decide. */
export class Admissions {
  readonly #wrongCodes: Counter;

  constructor({ kv }: DurableObjectStorage) {
    // A minute is long enough for the room to sleep, so this count is stored.
    this.#wrongCodes = new Counter(60, { kv, key: "wrongCodes" });
  }

  /** The seat that this newcomer was given before, and the facts of that. Undefined if they need one. */
  findEarlier(
    game: StoredGame,
    newcomer: Newcomer,
    { type }: Arrival,
  ): Earlier | Refusal | undefined {
    const held = game.seats.everHeldBy(newcomer.tokenHash);
    if (!held) return undefined;
    const { seat, isReplaced } = held;
    const { app } = newcomer;
    const known = game.recognize(app?.isByKey ? { ...newcomer, tokenHash: app.hash } : newcomer);
    const replay = isRefusal(known) ? undefined : known.replay;
    if (type !== "rematch" && !app) return isRefusal(known) ? known : { seat, facts: replay ?? [] };

    // A rematch, and an app's user, go by who is asking: any call must lead to their one seat.
    // A rematch has no key of its own here, so none can have been reused.
    const refusal =
      isRefusal(known) &&
      (type !== "rematch" || known.refused !== "idempotency_key_reused") &&
      known;
    if (isPresent(game.state, seat)) return refusal || { seat, facts: replay ?? [] };
    if (type === "rematch" && game.state.removedIds.some((id) => id === seat.playerId))
      return refuse("seat_removed", "You were removed from the rematch.");
    // A token that was replaced may have leaked, so it must never work again.
    if (isReplaced) return VACATED;
    return refusal || (type !== "rematch" && replay ? { seat, facts: replay } : undefined);
  }

  decide(
    game: StoredGame | null,
    gameId: GameId,
    newcomer: Newcomer,
    arrival: Arrival,
  ): (Change & { grant: Grant }) | Refusal {
    if (!game && newcomer.mayOpen === false) return refuse("game_not_found");
    const network = hashNetwork(newcomer.network);
    // R33: a stranger has no account, so their network is all that they can be known by.
    const isStranger = game?.state.phase === "lobby" && arrival.type !== "rematch";
    if (isStranger && game.seats.cameFrom(game.state.removedIds, network))
      return refuse("network_barred");
    const isTryingCode = arrival.type === "joinGame" && Boolean(arrival.joinCode);
    // Once a network has tried too many wrong codes, even the right one must wait.
    if (isTryingCode && this.#wrongCodes.get(network) >= LIMITS.wrongJoinCodes) {
      const detail = "Your network has tried too many wrong join codes.";
      return refuseFor(this.#wrongCodes.secondsLeft, detail);
    }

    const found = game?.state ?? { gameId, secretSeed: drawSecret() };
    const outcome = admit(found, arrival, decisionContext(game));
    if (!isRefusal(outcome)) {
      const { seat, state } = outcome;
      const { tokenHash, app, label } = newcomer;
      const grant = { tokenHash, seat, app, ...(state.isMatched && { network }) };
      return { ...outcome, writer: newcomer, grant, label: game ? undefined : label };
    }
    if (isTryingCode && outcome.refused === "join_code_required") this.#wrongCodes.add(network, 1);
    return outcome;
  }
}

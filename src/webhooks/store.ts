import { Receipts } from "../platform/receipts";
import type { GameId } from "../protocol/ids";
import type { Answer } from "../rpc/webhooks";
import type { Registration } from "./registration";

export interface Owner {
  readonly gameId: GameId;
  /** When to ask the room whether the game still exists. */
  readonly sweepAt: number;
  /** Set while apps have yet to hear that it doesn't. */
  readonly isGameGone?: boolean;
}

const [OWNER, WEBHOOK, RECEIPTS] = ["owner", "webhook ", "receipts "];

/** A game's webhooks in storage, each under its token's hash or its app's name. A read of an unknown game leaves nothing. */
export class Store {
  readonly #kv: SyncKvStorage;

  constructor(kv: SyncKvStorage) {
    this.#kv = kv;
  }

  /** Undefined until a webhook has been set. */
  get owner(): Owner | undefined {
    return this.#kv.get(OWNER);
  }

  setOwner(owner: Owner): void {
    this.#kv.put(OWNER, owner);
  }

  get(name: string): Registration | undefined {
    return this.#kv.get(WEBHOOK + name);
  }

  all(): [name: string, webhook: Registration][] {
    return this.#list(WEBHOOK);
  }

  put(name: string, webhook: Registration): void {
    this.#kv.put(WEBHOOK + name, webhook);
  }

  remove(name: string): void {
    this.#kv.delete(WEBHOOK + name);
  }

  /** Every name under which anything is stored. */
  names(): string[] {
    return [...new Set([...this.#list(WEBHOOK), ...this.#list(RECEIPTS)].map(([hash]) => hash))];
  }

  /** Deletes all that is stored under a name. */
  forget(name: string): void {
    this.remove(name);
    this.#kv.delete(RECEIPTS + name);
  }

  receiptsOf(tokenHash: string): Receipts<Pick<Answer, "webhook">> {
    return new Receipts(this.#kv, RECEIPTS + tokenHash);
  }

  #list<Value>(prefix: string): [string, Value][] {
    const entries = [...this.#kv.list<Value>({ prefix })];
    return entries.map(([key, value]) => [key.slice(prefix.length), value]);
  }
}

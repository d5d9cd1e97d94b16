import type { GameId } from "../protocol/ids";
import { LIMITS } from "../protocol/limits";
import type { Refusal } from "../protocol/problems";
import type { Webhook } from "../protocol/webhooks";
import { replayOf } from "../rpc/caller";
import type { Receipt } from "../rpc/room";
import type { Answer } from "../rpc/webhooks";
import type { Registration } from "./registration";

export interface Owner {
  readonly gameId: GameId;
  /** When to ask the room whether the game still exists. */
  readonly sweepAt: number;
}

type Answered = Receipt & Pick<Answer, "webhook">;

const [OWNER, WEBHOOK, RECEIPTS] = ["owner", "webhook ", "receipts "];

/** A game's webhooks in storage, by their tokens' hashes. A read of an unknown game leaves nothing. */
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

  get(tokenHash: string): Registration | undefined {
    return this.#kv.get(WEBHOOK + tokenHash);
  }

  all(): [tokenHash: string, webhook: Registration][] {
    return this.#list(WEBHOOK);
  }

  put(tokenHash: string, webhook: Registration): void {
    this.#kv.put(WEBHOOK + tokenHash, webhook);
  }

  remove(tokenHash: string): void {
    this.#kv.delete(WEBHOOK + tokenHash);
  }

  /** Every token for which anything is stored. */
  tokenHashes(): string[] {
    return [...new Set([...this.#list(WEBHOOK), ...this.#list(RECEIPTS)].map(([hash]) => hash))];
  }

  /** Deletes all that is stored for a token. */
  forget(tokenHash: string): void {
    this.remove(tokenHash);
    this.#kv.delete(RECEIPTS + tokenHash);
  }

  /** The first answer to a receipt's key, or null if the key is new. */
  findReplay(tokenHash: string, receipt: Receipt | null): Answer | Refusal | null {
    const first = this.#receipts(tokenHash).find(({ key }) => key === receipt?.key);
    return first && receipt
      ? replayOf(first, receipt, { webhook: first.webhook, isReplay: true })
      : null;
  }

  keepReceipt(tokenHash: string, receipt: Receipt | null, webhook: Webhook | null): void {
    if (!receipt) return;
    const receipts = [...this.#receipts(tokenHash), { ...receipt, webhook }];
    this.#kv.put(RECEIPTS + tokenHash, receipts.slice(-LIMITS.webhookKeys));
  }

  #receipts(tokenHash: string): Answered[] {
    return this.#kv.get(RECEIPTS + tokenHash) ?? [];
  }

  #list<Value>(prefix: string): [string, Value][] {
    const entries = [...this.#kv.list<Value>({ prefix })];
    return entries.map(([key, value]) => [key.slice(prefix.length), value]);
  }
}

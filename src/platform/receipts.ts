import { LIMITS } from "../protocol/limits";
import type { Refusal } from "../protocol/problems";
import { type Receipt, replayOf } from "../rpc/caller";

export type Replayable<Answer> = Answer & { readonly isReplay: boolean };

/** The latest idempotency keys of an object that has no log, each with its first answer. */
export class Receipts<Answer extends object> {
  readonly #kv: SyncKvStorage;
  readonly #key: string;

  constructor(kv: SyncKvStorage, key: string) {
    this.#kv = kv;
    this.#key = key;
  }

  /** Null if the key is new. */
  findReplay(receipt: Receipt | null): Replayable<Answer> | Refusal | null {
    const first = this.#kept.find(({ key }) => key === receipt?.key);
    return first && receipt ? replayOf(first, receipt, { ...first, isReplay: true }) : null;
  }

  keep(receipt: Receipt | null, answer: Answer): Replayable<Answer> {
    if (receipt) {
      const kept = [...this.#kept, { ...receipt, ...answer }];
      this.#kv.put(this.#key, kept.slice(-LIMITS.webhookKeys));
    }
    return { ...answer, isReplay: false };
  }

  get #kept(): (Receipt & Answer)[] {
    return this.#kv.get(this.#key) ?? [];
  }
}

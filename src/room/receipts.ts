/**
 * Which log rows hold which idempotency keys. An SQL index would double the rows that each action
 * is billed for, so this one lives in memory: 28 bits of each key, which the row then confirms.
 */
export interface ReceiptIndex {
  readonly marks: number[];
  readonly versions: number[];
}

function markOf(key: string): number {
  return Number.parseInt(key.slice(0, 7), 16);
}

export function indexReceipt(index: ReceiptIndex, key: string, version: number): void {
  index.marks.push(markOf(key));
  index.versions.push(version);
}

/** The versions of the rows that may hold a key. Nearly always there is none. */
export function versionsToCheck({ marks, versions }: ReceiptIndex, key: string): number[] {
  const mark = markOf(key);
  const found: number[] = [];
  for (let at = marks.indexOf(mark); at !== -1; at = marks.indexOf(mark, at + 1)) {
    found.push(...versions.slice(at, at + 1));
  }
  return found;
}

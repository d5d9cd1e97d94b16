/** When a folder was last served. It is a file's text and not its time, which a copy would lose. */

import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface LastServed {
  /** In milliseconds since the epoch. */
  readonly at: number;
  /** No game is deleted before this time. */
  readonly keepUntil?: number;
}

const FILE = "last-served.json";
const DAY_MS = 86_400_000;

/** Undefined for a new folder, one of release 1.1 or earlier, or if the file is damaged. */
export function readLastServed(dataDir: string): LastServed | undefined {
  try {
    const { at, keepUntil } = JSON.parse(readFileSync(join(dataDir, FILE), "utf8"));
    const isWhole = [at, keepUntil ?? 0].every(Number.isSafeInteger);
    return isWhole ? { at, keepUntil } : undefined;
  } catch {
    return undefined;
  }
}

export function writeLastServed(dataDir: string, lastServed: LastServed): void {
  const path = join(dataDir, FILE);
  writeFileSync(`${path}.new`, `${JSON.stringify(lastServed)}\n`);
  renameSync(`${path}.new`, path);
}

/** Until when a folder's games are kept, and why if that is still to come. */
export function keepingOf(
  last: LastServed | undefined,
  retentionMs: number,
): { keepUntil?: number; reason?: string } {
  const now = Date.now();
  if (!last) return { keepUntil: now + DAY_MS, reason: "doesn't say when it was last served" };
  if (now - last.at >= retentionMs) {
    const reason = `has not been served since ${new Date(last.at).toISOString()}, which is longer than games are kept`;
    return { keepUntil: now + DAY_MS, reason };
  }
  // The day is one of serving, so it stands still while the server is stopped.
  const leftMs = (last.keepUntil ?? 0) - last.at;
  if (leftMs <= 0) return { keepUntil: last.keepUntil };
  return { keepUntil: now + leftMs, reason: "is in its first day after a long time unserved" };
}

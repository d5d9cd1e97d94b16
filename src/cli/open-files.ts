import { execSync } from "node:child_process";

/** A game in play holds three files, and each of its connections one more. */
const FILES_A_GAME = 8;
const ENOUGH = 4096;

/**
 * How many files workerd may open. Node raises its own soft limit to the hard one as it starts, and
 * workerd inherits that, so only the hard limit can be in the way.
 */
export function openFilesLimit(): number {
  if (process.platform === "win32") return Infinity;
  // "unlimited" is no number.
  return Number(execSync("ulimit -n", { encoding: "utf8" })) || Infinity;
}

/** A warning, if workerd may open too few files. */
export function openFilesWarning(): string | undefined {
  const limit = openFilesLimit();
  if (limit >= ENOUGH) return undefined;
  const games = Math.floor(limit / FILES_A_GAME);
  return `The server may open only ${limit} files, which is enough for about ${games} games at once. Raise the hard limit (ulimit -Hn) to ${ENOUGH} or more.`;
}

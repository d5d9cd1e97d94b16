import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { problemIn } from "../client/problem.js";
import { verifyRecord } from "../client/verify/index.js";
import { print } from "./terminal.js";

const DOWNLOAD_MS = 60_000;

/** Checks the record in a file, on standard input (`-`), or at its own or its game's URL. */
export async function verify(source: string): Promise<void> {
  const name = source === "-" ? "Standard input" : source;
  const checked = verifyRecord(parse(await bytesOf(source), name));
  const { gameId, events, rolls, scores, reason, winnerNames, commitment } = checked;
  const dice = checked.hasFixedDice
    ? "The dice were fixed by diceSeed, so the players could foresee them."
    : `Commitment: ${commitment}`;
  print(
    `Game ${gameId} verifies: ${events} events, ${rolls} rolls, ${scores} scores. ` +
      `Won by ${winnerNames.join(" and ") || "nobody"} (${reason}). ${dice}`,
  );
}

async function bytesOf(source: string): Promise<Uint8Array> {
  if (source === "-") return buffer(process.stdin);
  if (/^https?:\/\//i.test(source)) return download(source);
  return readFile(source).catch(({ code, message }: NodeJS.ErrnoException) => {
    if (code === "ENOENT") throw new Error(`There is no file ${source}.`);
    if (code === "EISDIR") throw new Error(`${source} is a folder. Name the record's file.`);
    throw new Error(`Can't read ${source}: ${message}`);
  });
}

async function download(source: string): Promise<Uint8Array> {
  if (!URL.canParse(source)) throw new Error(`${source} is not a valid URL.`);
  const url = new URL(source);
  url.pathname = url.pathname.replace(/(\/v1\/games\/[^/]+)(\/record)?\/?$/, "$1/record");
  const unreachable = (error: Error): never => {
    const cause = (error.cause ?? error) as NodeJS.ErrnoException;
    const why = typeof cause.code === "string" ? cause.code : cause.message;
    throw new Error(`Can't reach ${url.origin} (${why}). Check the URL and the server.`);
  };
  const signal = AbortSignal.timeout(DOWNLOAD_MS);
  const response = await fetch(url, { signal }).catch(unreachable);
  if (!response.ok) throw await problemIn(response);
  return new Uint8Array(await response.arrayBuffer().catch(unreachable));
}

function parse(bytes: Uint8Array, name: string): unknown {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).trim();
  if (text === "") throw new Error(`${name} is empty.`);
  try {
    return JSON.parse(text);
  } catch {
    const fault = text.startsWith("{") ? "is cut off or damaged" : "is not JSON";
    throw new Error(`${name} ${fault}. Save the game's record again.`);
  }
}

/** PowerShell's `>` writes UTF-16. Without a mark, the zero half of the first `{` gives it away. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}

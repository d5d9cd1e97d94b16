/**
 * workerd rings all overdue alarms at once, and each opens its object's files, so after an outage it
 * runs out of them. But its list of alarms is only an index: every object's database holds its own.
 * So the list is deleted, and the objects are woken one by one, each to set its alarm again.
 */

import { once } from "node:events";
import { existsSync, rmSync, statSync, writeFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { classFolders, deleteDatabase, type ObjectFile } from "./object-files.js";
import { openFilesLimit } from "./open-files.js";

/** While this file is there, some alarms are missing from workerd's list. */
const MARKER = "waking";
const ALARM_LIST = "metadata.sqlite";
const FILES_AN_OBJECT = 3;
/** How long workerd keeps an idle object's files open. */
const AWAKE_MS = 10_000;
/** Objects take memory too, however many files there may be. */
const MOST_AWAKE = 1000;
const RETRY_MS = 60_000;

export interface Waker {
  /** The server's. */
  readonly url: string;
  /** What `src/selfhost/wake.ts` asks for. */
  readonly key: string;
  readonly signal: AbortSignal;
  onLog(line: string): void;
}

/** Whether the objects must be woken one by one. Alarms due in a short stop would have overlapped anyway. */
export function mayHaveBacklog(dataDir: string, objects: number, unservedMs: number): boolean {
  return existsSync(join(dataDir, MARKER)) || (unservedMs > AWAKE_MS && objects > awakeAtOnce());
}

/** Comes before workerd starts, and `wakeAll` must follow. */
export function deleteAlarmLists(dataDir: string): void {
  writeFileSync(join(dataDir, MARKER), "", { flush: true });
  for (const [, folder] of classFolders(dataDir)) deleteDatabase(join(folder, ALARM_LIST));
}

/** Those that changed last come first, since their players are the likeliest to be waiting. */
export async function wakeAll(dataDir: string, files: ObjectFile[], waker: Waker): Promise<void> {
  const { signal, onLog } = waker;
  const gapMs = AWAKE_MS / awakeAtOnce();
  const seconds = Math.ceil((files.length * gapMs) / 1000);
  onLog(`note: Waking ${files.length} stored objects in turn, which takes about ${seconds} s.`);
  let asleep = files
    .map((file) => ({ ...file, changedAt: changedAt(file.path) }))
    .sort((a, b) => b.changedAt - a.changedAt) as ObjectFile[];
  for (;;) {
    const failed: ObjectFile[] = [];
    for (const file of asleep) {
      const [isAwake] = await Promise.all([wake(file, waker), sleep(gapMs, undefined, { signal })]);
      if (!isAwake) failed.push(file);
    }
    if (!failed[0]) break;
    onLog(
      `warning: Couldn't wake ${failed.length}, such as ${failed[0].path}. Trying again in a minute.`,
    );
    asleep = failed;
    await sleep(RETRY_MS, undefined, { signal });
  }
  rmSync(join(dataDir, MARKER), { force: true });
  onLog("note: Every stored object has been woken.");
}

/** A quarter of the files. Each object may call another, and the players need the rest. */
function awakeAtOnce(): number {
  return Math.min(MOST_AWAKE, Math.ceil(openFilesLimit() / 4 / FILES_AN_OBJECT));
}

function changedAt(path: string): number {
  const timeOf = (each: string): number => statSync(each, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Math.max(timeOf(path), timeOf(`${path}-wal`));
}

/** Not by `fetch`, which refuses some ports. */
async function wake({ binding, id }: ObjectFile, { url, key }: Waker): Promise<boolean> {
  const options = { method: "POST", headers: { "Selfhost-Wake": key } };
  try {
    const sent = request(`${url}/${binding}/${id}`, options).end();
    // The connection may also break after the answer has begun.
    sent.on("error", () => {});
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    return response.resume().statusCode === 204;
  } catch {
    return false;
  }
}

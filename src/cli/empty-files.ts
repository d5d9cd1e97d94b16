/**
 * workerd makes a file for each object that is ever called, and deletes none. So a wrong id leaves
 * an empty one behind, and so does a game that has been deleted.
 */

import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { deleteDatabase, isEmpty, type ObjectFile, objectFiles } from "./object-files.js";
import type { Workerd } from "./workerd.js";

/** workerd is paused for one batch at a time. */
const BATCH = 100;
const BETWEEN_BATCHES_MS = 10;
const PATIENCE_MS = 1000;

/** Only there can we see which files another process has open. */
export const CAN_CLEAR_WHILE_SERVING: boolean = process.platform === "linux";

/** For a folder that no workerd is using. It gives the files that are left. */
export async function clearUnserved(dataDir: string): Promise<ObjectFile[]> {
  const kept: ObjectFile[] = [];
  for (const file of await objectFiles(dataDir)) {
    if (isEmpty(file.path)) deleteDatabase(file.path);
    else kept.push(file);
  }
  return kept;
}

/**
 * workerd could open a file between our look and the deletion, and would then write a game into a
 * file that is gone. So it is paused for both.
 */
export async function clearWhileServing(
  dataDir: string,
  workerd: Pick<Workerd, "pid" | "signal">,
  signal: AbortSignal,
): Promise<void> {
  const paths = (await objectFiles(dataDir)).map(({ path }) => path);
  while (paths.length > 0) {
    await sleep(BETWEEN_BATCHES_MS, undefined, { signal });
    // An open database has a `-wal` file. This first look only saves needless pauses.
    const batch = paths.splice(0, BATCH).filter((path) => !existsSync(`${path}-wal`));
    if (!batch.some(isEmpty)) continue;
    workerd.signal("SIGSTOP");
    try {
      if (!comesToRest(workerd.pid)) return;
      const open = namesOpenIn(workerd.pid);
      for (const path of batch) {
        if (!open.has(basename(path)) && isEmpty(path)) deleteDatabase(path);
      }
    } finally {
      workerd.signal("SIGCONT");
    }
  }
}

/** A signal takes a moment. Nothing is awaited, so that no other work of ours lengthens the pause. */
function comesToRest(pid: number): boolean {
  const isStopped = (thread: string): boolean =>
    readFileSync(`/proc/${pid}/task/${thread}/status`, "utf8").includes("State:\tT");
  const deadline = performance.now() + PATIENCE_MS;
  while (!readdirSync(`/proc/${pid}/task`).every(isStopped)) {
    if (performance.now() > deadline) return false;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
  }
  return true;
}

/** Names, since the folder may be reached by a link. An id belongs to one class only. */
function namesOpenIn(pid: number): Set<string> {
  const folder = `/proc/${pid}/fd`;
  return new Set(readdirSync(folder).map((fd) => basename(readlinkSync(`${folder}/${fd}`))));
}

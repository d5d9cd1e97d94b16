/** What a server does for a lasting data folder, before workerd starts and while it runs. */

import { randomBytes } from "node:crypto";
import { deleteAlarmLists, mayHaveBacklog, wakeAll } from "./backlog.js";
import { workerOptions } from "./built.js";
import { CAN_CLEAR_WHILE_SERVING, clearUnserved, clearWhileServing } from "./empty-files.js";
import { keepingOf, readLastServed, writeLastServed } from "./last-served.js";
import type { Workerd } from "./workerd.js";
import type { WorkerSettings } from "./workerd-config.js";

export interface FolderTasks {
  /** The settings that workerd must be started with. */
  readonly settings: WorkerSettings;
  /** Runs the tasks until workerd has ended. */
  run(workerd: Workerd, url: string): void;
  /** Notes a stop that was asked for. A crash isn't noted, so a run of them counts as an outage. */
  noteStop(): void;
}

const NOTE_EVERY_MS = 5000;
export const CLEAR_EVERY_MS = 60_000;

/** The folder must be locked, and no workerd may be running on it. */
export async function prepareFolder(
  dataDir: string,
  settings: WorkerSettings,
  onLog: (line: string) => void,
): Promise<FolderTasks> {
  const files = await clearUnserved(dataDir);
  const last = readLastServed(dataDir);

  const { RETENTION_SECONDS } = { ...workerOptions().bindings, ...settings.vars };
  const { keepUntil, reason } =
    files.length > 0 ? keepingOf(last, Number(RETENTION_SECONDS) * 1000) : {};
  const until = keepUntil ? new Date(keepUntil).toISOString() : "";
  if (reason) {
    onLog(
      `warning: The folder ${dataDir} ${reason}. No game expires before ${until}. To keep old games beyond that, raise RETENTION_SECONDS.`,
    );
  }

  const hasBacklog =
    !settings.isBare && mayHaveBacklog(dataDir, files.length, Date.now() - (last?.at ?? 0));
  const wakeKey = hasBacklog ? randomBytes(32).toString("hex") : undefined;
  if (hasBacklog) deleteAlarmLists(dataDir);

  const warn = (error: unknown): void =>
    onLog(`warning: Can't update the folder ${dataDir}: ${(error as Error).message}`);
  const noteServed = (): void => {
    try {
      writeLastServed(dataDir, { at: Date.now(), keepUntil });
    } catch (error) {
      warn(error);
    }
  };
  if (!last) noteServed();

  const running = new AbortController();
  const { signal } = running;
  const watch = (task: Promise<void>): Promise<void> =>
    task.catch((error) => (signal.aborted ? undefined : warn(error)));
  return {
    settings: { ...settings, vars: { ...settings.vars, KEEP_GAMES_UNTIL: until }, wakeKey },
    noteStop: () => (signal.aborted ? undefined : noteServed()),
    run(workerd, url) {
      let isClearing = false;
      const clear = async (): Promise<void> => {
        if (isClearing || !CAN_CLEAR_WHILE_SERVING) return;
        isClearing = true;
        await watch(clearWhileServing(dataDir, workerd, signal));
        isClearing = false;
      };
      const timers = [setInterval(noteServed, NOTE_EVERY_MS), setInterval(clear, CLEAR_EVERY_MS)];
      void workerd.ended.then(() => {
        running.abort();
        for (const timer of timers) clearInterval(timer);
      });
      if (wakeKey) void watch(wakeAll(dataDir, files, { url, key: wakeKey, signal, onLog }));
    },
  };
}

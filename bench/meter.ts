import { startQuietly } from "./contestants.js";
import type { ServerProcess } from "./process.js";

/** What workers/metered.js has counted since the server started. */
export interface Meter {
  readonly lives: number;
  readonly workerRequests: number;
  readonly roomRequests: number;
  readonly alarmRuns: number;
  readonly alarmWrites: number;
  /** Includes `alarmWrites`. */
  readonly rowsWritten: number;
  readonly rowsRead: number;
  readonly storedBytes: number;
}

export const startMetered = (): Promise<ServerProcess> =>
  startQuietly({ main: new URL("workers/metered.js", import.meta.url) });

export const readMeter = async (url: string): Promise<Meter> =>
  (await fetch(`${url}/meter`)).json();

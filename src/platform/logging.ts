/** Only these fields are ever logged, so no line can hold a token, an idempotency key or a word. */
export interface LogEntry {
  readonly event:
    | "problem"
    | "alarm_failed"
    | "stream_failed"
    | "bot_failed"
    | "listing_failed"
    | "webhooks_failed"
    | "app_failed";
  readonly requestId?: string;
  readonly operationId?: string;
  readonly gameId?: string;
  readonly status?: number;
  readonly code?: string;
}

/** A step in a game's life, for counting games. */
export interface GameEntry {
  readonly event: "game_created" | "game_started" | "game_ended" | "game_deleted";
  readonly gameId: string;
  readonly language: string;
  readonly isMatched: boolean;
  readonly people: number;
  readonly bots: number;
  readonly events: number;
  /** Since it was created. */
  readonly seconds: number;
  /** Why it ended, once it has. */
  readonly reason?: string;
}

/** Writes one line of JSON. */
export function log(entry: LogEntry | GameEntry, error?: unknown): void {
  const line = { ...entry, at: new Date(Date.now()).toISOString() };
  if (error === undefined) console.info(JSON.stringify(line));
  else console.error(JSON.stringify({ ...line, error: describe(error) }));
}

function describe(error: unknown): object {
  if (!(error instanceof Error)) return { name: typeof error };
  // A parser's message quotes what it was reading.
  const message = error.name === "SyntaxError" ? undefined : error.message;
  const frames = error.stack?.split("\n").filter((line) => /^\s+at /.test(line));
  return { name: error.name, message, frames: frames?.map((line) => line.trim()) };
}

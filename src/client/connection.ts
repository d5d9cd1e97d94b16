export interface ClientOptions {
  /** Such as `http://127.0.0.1:8787`. */
  readonly baseUrl: string;
  /** How long a call keeps retrying through network and server failures. A minute by default. */
  readonly retryForMs?: number;
  /** For a server whose operator requires one to open a game. */
  readonly createSecret?: string;
  /** A language, such as `en`. Every event and `waiting` then has a `text` in it. */
  readonly narrate?: string;
  /** Stands in for the global `fetch`, as a Worker's service binding must. */
  readonly fetch?: (url: URL, init: RequestInit) => Promise<Response>;
}

export interface Connection extends ClientOptions {
  readonly token?: string;
}

/** Sends a seat's actions over a socket that it is following anyway, which saves a request for each. */

import type { Connection } from "./connection.js";
import { ROUTES } from "./generated/routes.js";
import type { SocketAction, SocketAnswer } from "./generated/schema.js";
import type { OperationId } from "./operations.js";

export const ACTING_SUBPROTOCOL = "barbarossa.v2";

/** A socket can die silently. REST is then tried with the same key, so giving up early is safe. */
const PATIENCE_MS = 3000;

/** By seat, and not by client, so that any client with the seat's token finds it. */
const open = new Map<string, ActingSocket>();

export function goesBySocket(id: OperationId): id is SocketAction["operationId"] {
  return ROUTES[id].bySocket;
}

export function actingSocketFor(connection: Connection, gameId: unknown): ActingSocket | undefined {
  // Whoever supplies a `fetch` expects it to see every call.
  return connection.fetch ? undefined : open.get(seatOf(connection, gameId));
}

export class ActingSocket {
  readonly #socket: WebSocket;
  readonly #seat: string;
  readonly #waiting = new Map<string, (answer?: SocketAnswer) => void>();
  #sent = 0;

  constructor(socket: WebSocket, connection: Connection, gameId: string) {
    this.#socket = socket;
    this.#seat = seatOf(connection, gameId);
    socket.addEventListener("open", () => {
      if (socket.protocol === ACTING_SUBPROTOCOL) open.set(this.#seat, this);
    });
  }

  /** Undefined if no answer came, in which case the action may or may not have been applied. */
  send(action: Omit<SocketAction, "id">, signal?: AbortSignal): Promise<SocketAnswer | undefined> {
    const id = `${++this.#sent}`;
    return new Promise((resolve) => {
      const settle = (answer?: SocketAnswer): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", abort);
        this.#waiting.delete(id);
        resolve(answer);
      };
      const abort = (): void => settle();
      const timer = setTimeout(() => this.end(), PATIENCE_MS);
      signal?.addEventListener("abort", abort);
      this.#waiting.set(id, settle);
      if (this.#socket.readyState !== WebSocket.OPEN) this.end();
      else this.#socket.send(JSON.stringify({ id, ...action }));
    });
  }

  receive(answer: SocketAnswer): void {
    this.#waiting.get(answer.id)?.(answer);
  }

  /** What is unanswered, and all that follows, goes by REST. */
  end(): void {
    if (open.get(this.#seat) === this) open.delete(this.#seat);
    for (const settle of this.#waiting.values()) settle();
  }
}

function seatOf({ baseUrl, token }: Connection, gameId: unknown): string {
  return `${baseUrl} ${gameId} ${token}`;
}

import WebSocket from "ws";
import { HEARTBEAT } from "../src/protocol/streams.js";

/** Our server closes a socket with this once it has been sent some megabytes. */
const RECONNECT = 4000;

export type Attendance = Pick<Options, "awaySeconds" | "heartbeatMs">;

interface Options {
  readonly token?: string;
  readonly protocol?: string;
  readonly matters?: (message: Buffer) => boolean;
  readonly awaySeconds?: number;
  /** Without it, no heartbeat is sent. */
  readonly heartbeatMs?: number;
}

/** A WebSocket that counts the messages that matter, and keeps the last one unparsed. */
export class Listener {
  socket: WebSocket;
  count = 0;
  last: Buffer = Buffer.alloc(0);
  #failure?: Error;
  #wake = (): void => {};

  constructor(url: string, options: Options = {}) {
    this.socket = this.#open(url, options);
    if (options.heartbeatMs) setInterval(() => this.#ping(), options.heartbeatMs).unref();
  }

  #ping(): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(HEARTBEAT.ping);
  }

  #open(url: string, options: Options, after?: number): WebSocket {
    const { token, protocol, awaySeconds, matters = () => true } = options;
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const address = new URL(url.replace("http", "ws"));
    if (after) address.searchParams.set("after", `${after}`);
    if (awaySeconds) address.searchParams.set("awaySeconds", `${awaySeconds}`);
    const fail = (error: Error): void => {
      this.#failure ??= error;
      this.#wake();
    };
    return new WebSocket(address, protocol ? [protocol] : [], { headers, perMessageDeflate: false })
      .on("error", fail)
      .on("close", (code) => {
        if (code !== RECONNECT) return fail(new Error(`A socket closed with ${code}.`));
        this.socket = this.#open(url, options, JSON.parse(`${this.last}`).game.version);
      })
      .on("message", (message: Buffer) => {
        if (message.length === HEARTBEAT.pong.length) return;
        // A socket that resumes is first told what it missed, which may be nothing.
        if (!matters(message) || (after && JSON.parse(`${message}`).events.length === 0)) return;
        this.count++;
        this.last = message;
        this.#wake();
      });
  }

  async reach(count: number): Promise<void> {
    while (this.count < count) {
      if (this.#failure) throw this.#failure;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }
}

/** Does something, and waits until every listener has heard of it. */
export async function heardBy(listeners: Listener[], act: () => unknown): Promise<void> {
  const heard = listeners.map((listener) => listener.reach(listener.count + 1));
  await Promise.all([act(), ...heard]);
}

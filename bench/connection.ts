import { randomUUID } from "node:crypto";
import { connect, type Socket } from "node:net";

interface Pending {
  readonly line: string;
  /** Gone once it has been sent a second time. */
  request?: string;
  resolve(body: Buffer): void;
  reject(error: Error): void;
}

/** One keep-alive HTTP connection. It shares the server's cores, so it does as little as it can. */
export class Connection {
  /** How many requests, on any connection, were dropped by the server and sent again. */
  static resent = 0;
  readonly #url: URL;
  #socket: Socket;
  #received: Buffer = Buffer.alloc(0);
  #pending?: Pending;

  constructor(url: string) {
    this.#url = new URL(url);
    this.#socket = this.#connect();
  }

  /** Gives the reply's body, unparsed. Any refusal is an error. */
  send(method: "GET" | "POST" | "PUT", path: string, token?: string, body = ""): Promise<Buffer> {
    const line = `${method} ${path}`;
    let head = `${line} HTTP/1.1\r\nHost: ${this.#url.host}\r\n`;
    if (token) head += `Authorization: Bearer ${token}\r\n`;
    if (body) head += "Content-Type: application/json\r\n";
    if (method !== "GET") {
      head += `Idempotency-Key: ${randomUUID()}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n`;
    }
    return new Promise((resolve, reject) => {
      const request = `${head}\r\n${body}`;
      if (this.#socket.destroyed) this.#socket = this.#connect();
      this.#pending = { line, request, resolve, reject };
      this.#socket.write(request);
    });
  }

  close(): void {
    this.#socket.destroy();
  }

  #connect(): Socket {
    const { hostname: host, port } = this.#url;
    const socket = connect({ host, port: Number(port), noDelay: true });
    return socket
      .on("data", (chunk) => this.#receive(chunk))
      .on("error", () => {})
      .on("close", () => socket === this.#socket && this.#resend());
  }

  /** Saturated, workerd can leave a request unread for 5 s, and then drop its connection as idle. */
  #resend(): void {
    const pending = this.#pending;
    if (!pending?.request) {
      pending?.reject(new Error("The server closed the connection twice."));
      return;
    }
    Connection.resent++;
    this.#socket = this.#connect();
    this.#socket.write(pending.request);
    pending.request = undefined;
  }

  #receive(chunk: Buffer): void {
    const bytes = this.#received.length > 0 ? Buffer.concat([this.#received, chunk]) : chunk;
    this.#received = bytes;
    const start = bytes.indexOf("\r\n\r\n") + 4;
    if (start < 4 || !this.#pending) return;
    const { line, resolve, reject } = this.#pending;
    const head = bytes.toString("latin1", 0, start);
    const length = Number(/content-length: (\d+)/i.exec(head)?.[1]);
    if (bytes.length < start + length) return;
    this.#received = Buffer.alloc(0);
    this.#pending = undefined;
    const body = bytes.subarray(start);
    if (Number.isNaN(length)) reject(new Error(`${line} gave no Content-Length: ${head}`));
    else if (head.startsWith("HTTP/1.1 2")) resolve(body);
    else reject(new Error(`${line} was refused: ${head.slice(9, 12)} ${body}`));
  }
}

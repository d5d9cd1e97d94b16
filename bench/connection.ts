import { randomUUID } from "node:crypto";
import { connect, type Socket } from "node:net";

/** One keep-alive HTTP connection. It shares the server's cores, so it does as little as it can. */
export class Connection {
  readonly #socket: Socket;
  readonly #host: string;
  #received: Buffer = Buffer.alloc(0);
  #pending?: { line: string; resolve(body: Buffer): void; reject(error: Error): void };

  constructor(url: string) {
    const { host, hostname, port } = new URL(url);
    this.#host = host;
    this.#socket = connect({ host: hostname, port: Number(port), noDelay: true })
      .on("data", (chunk) => this.#receive(chunk))
      .on("error", (error) => this.#pending?.reject(error))
      .on("close", () => this.#pending?.reject(new Error("The server closed the connection.")));
  }

  /** Gives the reply's body, unparsed. Any refusal is an error. */
  send(method: "GET" | "POST", path: string, token?: string, body = ""): Promise<Buffer> {
    const line = `${method} ${path}`;
    let head = `${line} HTTP/1.1\r\nHost: ${this.#host}\r\n`;
    if (token) head += `Authorization: Bearer ${token}\r\n`;
    if (body) head += "Content-Type: application/json\r\n";
    if (method === "POST") {
      head += `Idempotency-Key: ${randomUUID()}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n`;
    }
    return new Promise((resolve, reject) => {
      if (this.#socket.destroyed) return reject(new Error("The connection lay idle for too long."));
      this.#pending = { line, resolve, reject };
      this.#socket.write(`${head}\r\n${body}`);
    });
  }

  close(): void {
    this.#socket.destroy();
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
    const body = bytes.subarray(start);
    if (Number.isNaN(length)) reject(new Error(`${line} gave no Content-Length: ${head}`));
    else if (head.startsWith("HTTP/1.1 2")) resolve(body);
    else reject(new Error(`${line} was refused: ${head.slice(9, 12)} ${body}`));
  }
}

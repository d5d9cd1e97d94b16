import { randomUUID } from "node:crypto";
import { type Attendance, Listener } from "./listener.js";
import type { Step } from "./moves.js";

const ANSWER = '{"id":"1","status":';

/** A seat's socket on `barbarossa.v2`. It has one action under way at most, so one id serves. */
export class ActingSocket {
  readonly listener: Listener;
  #pending?: { resolve(): void; reject(error: Error): void };

  constructor(url: string, token: string, attendance?: Attendance) {
    const matters = (message: Buffer): boolean => !this.#takeAnswer(message);
    this.listener = new Listener(url, { token, protocol: "barbarossa.v2", matters, ...attendance });
  }

  /** Resolves with its answer. Any refusal is an error. */
  send({ action, input }: Step): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#pending = { resolve, reject };
      this.listener.socket.send(
        `{"id":"1","operationId":"${action}","input":${input},"idempotencyKey":"${randomUUID()}"}`,
      );
    });
  }

  /** It reads only the first bytes, since the client shares the server's cores. */
  #takeAnswer(message: Buffer): boolean {
    const start = message.toString("latin1", 0, ANSWER.length + 1);
    if (!start.startsWith(ANSWER)) return false;
    if (start.endsWith("2")) this.#pending?.resolve();
    else this.#pending?.reject(new Error(`An action was refused: ${message}`));
    return true;
  }
}

/** The chat service. To bridge a real one, rewrite this file. */

import type { Env } from "./env";

export interface ChatMessage {
  /** The same when the service sends a message again. */
  readonly id: string;
  /** Null in a private chat. */
  readonly groupId: string | null;
  /** Of letters, digits, `-` and `_`, as an app's id for a user must be. */
  readonly userId: string;
  readonly userName: string;
  readonly text: string;
}

/** Null unless the request is the service's. */
export async function readMessage(request: Request, env: Env): Promise<ChatMessage | null> {
  const isTheirs = request.headers.get("Authorization") === `Bearer ${env.CHAT_TOKEN}`;
  return env.CHAT_TOKEN && isTheirs ? request.json() : null;
}

/** Posts plain text to a group or a user. The service drops a post whose key it has seen. */
export async function post(env: Env, to: string, key: string, lines: string[]): Promise<void> {
  if (lines.length === 0) return;
  const response = await fetch(`${env.CHAT_URL}/messages`, {
    method: "POST",
    headers: { Authorization: `Bearer ${env.CHAT_TOKEN}`, "Content-Type": "application/json" },
    body: JSON.stringify({ to, key, text: lines.join("\n") }),
  });
  if (!response.ok) throw new Error(`The chat service answered ${response.status}`);
}

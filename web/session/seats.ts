import type { Signal } from "@preact/signals";
import { type Client, createClient, type Input, isProblem, randomKey } from "barbarossa";
import { kept } from "./storage";

/** The name that this browser last played under. */
export const ownName: Signal<string> = kept("name", "");

/** Only a server whose operator has set one asks for it. */
export const createSecret: Signal<string> = kept("create secret", "");

/** This browser's tokens by game id, the newest last. */
export const tokens: Signal<Record<string, string>> = kept("seats", {});

export function client(): Client {
  return createClient({ baseUrl: location.origin, createSecret: createSecret.peek() });
}

/** Without a token, it forgets the seat. */
export function keepSeat({ gameId, token }: { gameId: string; token?: string }): void {
  const { [gameId]: _old, ...others } = tokens.value;
  tokens.value = token ? { ...others, [gameId]: token } : others;
}

type Joining = [gameId: string, input: Input<"joinGame">, idempotencyKey: string];

const joining = kept<Joining | null>("joining", null);

/** The key is kept until the token is, so that a reload in between can't strand the seat. */
export async function join(
  gameId: string,
  input: Input<"joinGame">,
  idempotencyKey: string = randomKey(),
): Promise<void> {
  joining.value = [gameId, input, idempotencyKey];
  try {
    keepSeat(await client().joinGame(gameId, input, { idempotencyKey }));
    joining.value = null;
  } catch (error) {
    if (isProblem(error) && error.status < 500) joining.value = null;
    throw error;
  }
}

export async function resumeJoining(): Promise<void> {
  if (joining.value) await join(...joining.value);
}

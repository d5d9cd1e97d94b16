import { type Signal, signal } from "@preact/signals";
import { type Client, createClient, type Seat } from "barbarossa";
import { recall, remember } from "./storage";

export const client: Client = createClient({ baseUrl: location.origin });

/** This browser's tokens, by game id. */
export const tokens: Signal<Record<string, string>> = signal(recall("seats") ?? {});

/** No token forgets the seat. Another tab may have saved seats of its own meanwhile. */
export function keepSeat({ gameId, token }: Pick<Seat, "gameId"> & { token?: string }): void {
  const { [gameId]: _old, ...others } = { ...tokens.value, ...recall<Record<string, string>>("seats") };
  tokens.value = token ? { ...others, [gameId]: token } : others;
  remember("seats", tokens.value);
}

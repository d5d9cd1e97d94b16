/**
 * The port that clients connect to. Given a host, miniflare would open its own control port there
 * too, so it stays on loopback and the door relays each connection to it, byte for byte.
 */

import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface Door {
  readonly address: string;
  readonly port: number;
  /** Clients who come before this is called wait for it. */
  leadTo(url: string): void;
}

export async function openDoor(host: string, port: number): Promise<Door> {
  let leadTo: Door["leadTo"] = () => {};
  const inside = new Promise<string>((resolve) => {
    leadTo = resolve;
  });
  const listener = createServer({ noDelay: true, keepAlive: true }, async (client) => {
    client.on("error", () => client.destroy());
    relay(client, new URL(await inside));
  });
  try {
    await once(listener.listen(port, host), "listening");
  } catch (error) {
    throw new Error(refusal(error as NodeJS.ErrnoException, host, port));
  }
  return { ...(listener.address() as AddressInfo), leadTo };
}

function relay(client: Socket, { hostname, port }: URL): void {
  if (client.destroyed) return;
  const worker = connect({ host: hostname, port: Number(port), noDelay: true });
  client.pipe(worker).pipe(client);
  client.on("close", () => worker.destroy());
  // Ending, unlike destroying, still delivers the refusal of an upload that was cut short.
  worker.on("error", () => client.end());
  worker.on("close", () => client.resume());
}

function refusal({ code }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === "EADDRINUSE") return `Port ${port} is in use. Give another with --port.`;
  if (code === "EACCES") return `You may not listen on port ${port}. Give another with --port.`;
  return `Can't listen on ${host} (${code}). Give an address of this machine with --host.`;
}

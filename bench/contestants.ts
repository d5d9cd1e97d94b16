import { execSync } from "node:child_process";
import { randomBytes, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Connection } from "./connection.js";
import { OPENING_ACTIONS, openTable, type Script, type Table } from "./game.js";
import { heardBy, Listener } from "./listener.js";
import { NAMES, step } from "./moves.js";
import { type ServerProcess, startProcess } from "./process.js";
import { startWorkerd, type WorkerdOptions } from "./workerd.js";

/** A server that scripts can be played on. */
export interface Contestant extends ServerProcess {
  readonly name: string;
  open(script: Script): Promise<Table>;
}

/** What workerd reports when a client merely goes away. */
const DISCONNECT = /disconnected:|Network connection lost|^stack:/;

export function startQuietly(options: WorkerdOptions = {}): Promise<ServerProcess> {
  return startWorkerd({
    ...options,
    onLog: (line) => DISCONNECT.test(line) || console.error(line),
  });
}

export async function barbarossa(
  hasSockets: boolean,
  options?: WorkerdOptions,
): Promise<Contestant> {
  const server = await startQuietly(options);
  const open = ({ settings }: Script) => openTable(server.url, settings, hasSockets);
  return { ...server, name: "barbarossa", open };
}

/** Gives a table that knows no rules as many actions as ours has had before the first move. */
async function opened(table: Table): Promise<Table> {
  for (let done = 0; done < OPENING_ACTIONS; done++) await table.act(step("rollDie", 0));
  return table;
}

export async function floor(options?: WorkerdOptions): Promise<Contestant> {
  const main = new URL("workers/floor.js", import.meta.url);
  const server = await startQuietly({ ...options, main });
  const open = (): Promise<Table> => {
    const connection = new Connection(server.url);
    const [path, token] = [`/${randomUUID()}`, randomBytes(32).toString("hex")];
    return opened({
      act: ({ body }) => heardBy([], () => connection.send("POST", path, token, body || "{}")),
      close: () => connection.close(),
    });
  };
  return { ...server, name: "floor", open };
}

export async function peer(): Promise<Contestant> {
  const cwd = fileURLToPath(new URL("peer", import.meta.url));
  if (!existsSync(join(cwd, "node_modules/.package-lock.json"))) {
    execSync("npm ci --ignore-scripts --no-audit --no-fund", { cwd, stdio: "inherit" });
  }
  const server = await startProcess(process.execPath, (data) => [join(cwd, "server.cjs"), data]);
  return { ...server, name: "boardgame.io", open: () => openMatch(server.url) };
}

/** Speaks Socket.IO by hand: boardgame.io's own client would run the game too, on the same cores. */
async function openMatch(url: string): Promise<Table> {
  const match = randomUUID();
  const emit = (listener: Listener | undefined, ...event: unknown[]): void =>
    listener?.socket.send(`42/bench,${JSON.stringify(event)}`);
  const listeners: Listener[] = [];
  for (const seat of NAMES.keys()) {
    const address = `${url}/socket.io/?EIO=4&transport=websocket`;
    const listener: Listener = new Listener(address, undefined, (message) => {
      const start = message.toString("latin1", 0, 20);
      if (start.startsWith("0")) listener.socket.send("40/bench,");
      else if (start === "2") listener.socket.send("3");
      else if (start.startsWith("40")) emit(listener, "sync", match, `${seat}`, null, NAMES.length);
      return start.includes('["update"') || start.includes('["sync"');
    });
    await listener.reach(1);
    listeners.push(listener);
  }
  let stateId = 0;
  return opened({
    act({ body }) {
      const seat = stateId % NAMES.length;
      const move = {
        type: "MAKE_MOVE",
        payload: { type: "act", args: [body], playerID: `${seat}` },
      };
      return heardBy(listeners, () =>
        emit(listeners[seat], "update", move, stateId++, match, `${seat}`),
      );
    },
    close() {
      for (const { socket } of listeners) socket.close();
    },
  });
}

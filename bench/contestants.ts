import { execSync } from "node:child_process";
import { randomBytes, randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startNodeServer } from "../scripts/node-server.js";
import { type Server, type ServerOptions, startServer } from "../src/cli/server.js";
import { temporaryFolder } from "../src/cli/temporary-folder.js";
import { Connection } from "./connection.js";
import { OPENING_ACTIONS, openTable, type Script, type Table, type Transport } from "./game.js";
import { heardBy, Listener } from "./listener.js";
import { NAMES, step } from "./moves.js";

/** A server that scripts can be played on. */
export interface Contestant extends Pick<Server, "url" | "pid" | "stop"> {
  readonly name: string;
  open(script: Script): Promise<Table>;
}

/** The bundle alone on workerd, so that only its own cost is measured. */
export function startBare(options?: ServerOptions): Promise<Server> {
  return startServer({ isBare: true, isUnlimited: true, ...options });
}

/** The source of a module in `workers`, to run in place of the bundle. */
export function workerSource(name: string): string {
  return readFileSync(new URL(`workers/${name}`, import.meta.url), "utf8");
}

export async function barbarossa(
  transport: Transport,
  options?: ServerOptions,
): Promise<Contestant> {
  const server = await startBare(options);
  const open = ({ settings }: Script) => openTable(server.url, settings, { transport });
  return { ...server, name: `barbarossa by ${transport}`, open };
}

/** Gives a table that knows no rules as many actions as ours has had before the first move. */
async function opened(table: Table): Promise<Table> {
  for (let done = 0; done < OPENING_ACTIONS; done++) await table.act(step("rollDie", 0));
  return table;
}

/** Runs a module of `workers` in place of the bundle. */
export function startInstead(name: string, options?: ServerOptions): Promise<Server> {
  return startBare({
    ...options,
    main: workerSource(name),
    // It lacks classes that wrangler.toml names.
    onLog: (line) => line.includes("no such Durable Object class") || console.error(line),
  });
}

export async function socketFloor(): Promise<Contestant> {
  const server = await startInstead("floor.js");
  const open = async (): Promise<Table> => {
    const address = `${server.url}/${randomUUID()}`;
    const listeners = NAMES.map(() => new Listener(address));
    await Promise.all(listeners.map((listener) => listener.reach(1)));
    return opened({
      act: ({ seat, input }) => heardBy(listeners, () => listeners[seat]?.socket.send(input)),
      close() {
        for (const { socket } of listeners) socket.close();
      },
    });
  };
  return { ...server, name: "the socket floor", open };
}

export async function floor(options?: ServerOptions): Promise<Contestant> {
  const server = await startInstead("floor.js", options);
  const open = (): Promise<Table> => {
    const connection = new Connection(server.url);
    const [path, token] = [`/${randomUUID()}`, randomBytes(32).toString("hex")];
    return opened({
      act: ({ body }) => heardBy([], () => connection.send("POST", path, token, body || "{}")),
      close: () => connection.close(),
    });
  };
  return { ...server, name: "the floor", open };
}

export async function peer(): Promise<Contestant> {
  const cwd = fileURLToPath(new URL("peer", import.meta.url));
  if (!existsSync(join(cwd, "node_modules/.package-lock.json"))) {
    execSync("npm ci --ignore-scripts --no-audit --no-fund", { cwd, stdio: "inherit" });
  }
  const args = [join(cwd, "server.cjs"), temporaryFolder().path];
  const server = await startNodeServer(args, { NODE_ENV: "production" });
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
    const listener: Listener = new Listener(address, {
      matters(message) {
        const start = message.toString("latin1", 0, 20);
        if (start.startsWith("0")) listener.socket.send("40/bench,");
        else if (start === "2") listener.socket.send("3");
        else if (start.startsWith("40"))
          emit(listener, "sync", match, `${seat}`, null, NAMES.length);
        return start.includes('["update"') || start.includes('["sync"');
      },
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

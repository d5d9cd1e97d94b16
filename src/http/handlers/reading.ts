import type { Query, Reply, Subscription } from "../../rpc/room";
import type { Context, Handler } from "../context";
import { bodyOf } from "../response-body";
import { respond } from "../responses";
import { readRoom } from "../rooms";
import { hangUp, relay, subscribe } from "../subscription";
import { within } from "../timeout";
import { gameWithClues } from "./lists";

export const getGame: Handler<"getGame"> = async (c) => {
  if (c.req.valid("query").include) return respond("getGame", { body: await gameWithClues(c) });
  return respond("getGame", await query(c, { type: "getGame" }));
};

/** With `wait`, this is a long poll: it waits here in the Worker until the room has an event. */
export const listEvents: Handler<"listEvents"> = async (c) => {
  const call = { type: "listEvents", ...c.req.valid("query") } as const;
  const { after = 0, wait = 0 } = call;
  let version = after;
  async function* page(): AsyncGenerator<string, void> {
    const reply = await query(c, call);
    version = reply.version;
    yield reply.body;
  }

  if (call.filter === "mine" && wait > 0) {
    // The room judges the events that are there already, as well as those to come.
    await waitForNews(c, { after, presence: call.presence, isMine: true }, wait);
    return respond(call.type, { body: await bodyOf(c, page()) });
  }
  const body = await bodyOf(c, page());
  if (wait === 0 || version > after) return respond(call.type, { body });
  const hasNews = await waitForNews(c, { after, presence: call.presence }, wait);
  // A page with a game is read again in any case, or its `serverTime` would be as old as the wait.
  const isStale = hasNews || call.include || call.presence;
  return respond(call.type, { body: isStale ? await bodyOf(c, page()) : body });
};

function query(c: Context, call: Query): Promise<Reply> {
  return readRoom(c, { type: "query", query: call });
}

/** The room closes a poll's socket when there is something to read. */
async function waitForNews(
  c: Context,
  request: Pick<Subscription, "after" | "presence" | "isMine">,
  seconds: number,
): Promise<boolean> {
  const socket = await subscribe(c, { transport: "poll", ...request });
  const closed = new Promise<boolean>((resolve) => {
    c.req.raw.signal.addEventListener("abort", () => resolve(false));
    relay(socket, { onClose: () => resolve(true) });
  });
  const hasNews = await within(seconds * 1000, closed);
  hangUp(socket);
  return hasNews === true;
}

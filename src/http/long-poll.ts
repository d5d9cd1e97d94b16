import { isRefusal, type Refusal } from "../protocol/problems";
import type { Reply } from "../room/messages";
import type { Handler } from "./context";
import { callerOf } from "./credentials";
import { respond } from "./responses";
import { inRoom } from "./rooms";
import { hangUp, relay, subscribe, versionIn } from "./subscription";

/** With `wait`, an empty page is held in the Worker until the room has news. */
export const listEvents: Handler<"listEvents"> = async (c, { call }) => {
  const { after = 0, wait = 0 } = call;
  const caller = callerOf(c);
  const read = (): Promise<Reply> => inRoom(c, (room): Promise<Reply> => room.read(caller, call));

  const page = await read();
  if (wait === 0 || typeof page !== "string" || !page.startsWith('{"events":[]')) {
    return respond(call, page);
  }
  const socket: WebSocket | Refusal = await subscribe(c, caller, after);
  if (isRefusal(socket)) return socket;
  const hasNews = await newsOn(socket, after, wait, c.req.raw.signal);
  return respond(call, hasNews ? await read() : page);
};

function newsOn(
  socket: WebSocket,
  after: number,
  seconds: number,
  signal: AbortSignal,
): Promise<boolean> {
  return new Promise((resolve) => {
    const end = (hasNews: boolean): void => {
      clearTimeout(timer);
      hangUp(socket);
      resolve(hasNews);
    };
    const timer = setTimeout(() => end(false), seconds * 1000);
    signal.addEventListener("abort", () => end(false));
    relay(socket, {
      onUpdate: (json) => versionIn(json) > after && end(true),
      onClose: () => end(true),
    });
  });
}

import type { Handler } from "../context";
import { bodyOf } from "../response-body";
import { respond } from "../responses";
import { readRoom } from "../rooms";

/** A deck is as large as a page of a list, so it waits for memory as one does. */
export const getDeck: Handler<"getDeck"> = async (c) => {
  async function* whole(): AsyncGenerator<string, void> {
    yield await readRoom(c, { type: "deck" });
  }
  return respond("getDeck", { body: await bodyOf(c, whole()) });
};

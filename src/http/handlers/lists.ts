/** Answers that grow with a game. They are read from the room, and sent, a page at a time. */

import type { Context as HonoContext } from "hono";
import type { Parts } from "../../protocol/operations/call";
import type { ListPage, ListQuery } from "../../rpc/room";
import type { AppEnv, Context, Handler } from "../context";
import { ProblemError } from "../problem";
import { bodyOf } from "../response-body";
import { respond, type Success } from "../responses";
import { readRoom } from "../rooms";

const KINDS = {
  listQuestions: "questions",
  listLetters: "letters",
  listGuesses: "guesses",
} as const;

export function clueList<Id extends keyof typeof KINDS>(
  id: Id,
): (
  c: HonoContext<AppEnv, string, { out: Pick<Parts<"listGuesses">, "query"> }>,
) => Promise<Success<Id>> {
  return async (c) => {
    const query = { kind: KINDS[id], ...c.req.valid("query") };
    async function* json(): AsyncGenerator<string, void> {
      const page = await readPage(c, query);
      yield '{"items":';
      if (query.limit) yield `[${page.items.join()}],"hasMore":${page.next !== null}`;
      else yield* wholeList(c, page);
      yield "}";
    }
    return respond(id, { body: await bodyOf(c, json()) });
  };
}

export const getRecord: Handler<"getRecord"> = async (c) => {
  const summary = await readRoom(c, { type: "recordSummary" });
  async function* json(): AsyncGenerator<string, void> {
    yield `{${membersOf(summary)},`;
    yield* clueMembers(c);
    yield ',"events":';
    yield* wholeList(c, { items: [], next: { kind: "recordEvents", after: 0 } });
    yield "}";
  }
  return respond("getRecord", { body: await bodyOf(c, json()) });
};

/** The clues are read after the game, so they are never older than it. */
export async function gameWithClues(c: Context): Promise<BodyInit> {
  const game = await readRoom(c, { type: "view" });
  async function* json(): AsyncGenerator<string, void> {
    yield `{${membersOf(game)},"clues":{`;
    yield* clueMembers(c);
    yield "}}";
  }
  return bodyOf(c, json());
}

function membersOf(object: object): string {
  return Object.entries(object)
    .map(([name, value]) => `"${name}":${JSON.stringify(value)}`)
    .join();
}

async function* clueMembers(c: Context): AsyncGenerator<string, void> {
  for (const [index, kind] of Object.values(KINDS).entries()) {
    yield `${index > 0 ? "," : ""}"${kind}":`;
    yield* wholeList(c, { items: [], next: { kind } });
  }
}

/** The JSON of an array: this page's items, and those of all the pages after it. */
async function* wholeList(c: Context, { items, next }: ListPage): AsyncGenerator<string, void> {
  yield `[${items.join()}`;
  while (next) {
    const comma = items.length > 0 ? "," : "";
    ({ items, next } = await readLaterPage(c, next));
    yield comma + items.join();
  }
  yield "]";
}

function readPage(c: Context, query: ListQuery): Promise<ListPage> {
  return readRoom(c, { type: "listPage", query });
}

/** The response may have begun, so a rate limit is waited out. */
async function readLaterPage(c: Context, query: ListQuery): Promise<ListPage> {
  for (;;) {
    try {
      return await readPage(c, query);
    } catch (error) {
      const seconds = error instanceof ProblemError && error.refusal.retryAfterSeconds;
      if (!seconds) throw error;
      await scheduler.wait(seconds * 1000);
    }
  }
}

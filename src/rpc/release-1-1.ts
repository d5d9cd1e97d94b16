/**
 * Release 1.1's room had a method for each type of read and each step of an upload. For some minutes
 * of a deployment, a Worker of one release calls a room of the other. This file serves both ways.
 */

import type { Awaiting, Caller, Read, RoomApi, UploadStep, Writer } from "./room";

type Asked = Read | UploadStep;

/** Each old method's arguments, by the names that they have in today's calls. */
const ARGUMENTS: Record<string, string[] | undefined> = {
  query: ["caller", "query"],
  listPage: ["caller", "query"],
  view: ["caller"],
  recordSummary: ["caller"],
  planRematch: ["caller"],
  authorizeWebhook: ["caller"],
  readOutbox: ["query"],
  fileSize: ["mediaId"],
  readPart: ["mediaId", "index"],
  checkUpload: ["caller", "upload"],
  writePart: ["caller", "upload", "part"],
  finishUpload: ["caller", "upload"],
};

/** Repeats a call under its old name, if it failed because the room is the older. */
export function askAsRelease11(
  error: unknown,
  room: object,
  caller: Caller,
  asked: Asked,
): unknown {
  const names = ARGUMENTS[asked.type];
  if (!names || !/does not implement/.test(`${error}`)) throw error;
  const receipt = "receipt" in asked && { receipt: asked.receipt };
  const values: Record<string, unknown> = { ...asked, caller: { ...caller, ...receipt } };
  const methods = room as Record<string, (...values: unknown[]) => unknown>;
  return methods[asked.type]?.(...names.map((name) => values[name]));
}

/** Gives a room the old methods, for when the Worker is the older. */
export function answerRelease11(prototype: Awaiting<RoomApi>): void {
  for (const [type, names = []] of Object.entries(ARGUMENTS)) {
    function method(this: Awaiting<RoomApi>, ...values: unknown[]): unknown {
      const named = Object.fromEntries(names.map((name, index) => [name, values[index]]));
      const caller = (named.caller ?? { tokenHash: null, origin: "" }) as Writer;
      const asked = { ...named, type, receipt: caller.receipt } as Asked;
      return "upload" in asked || "call" in asked
        ? this.upload(caller, asked)
        : this.read(caller, asked);
    }
    Object.assign(prototype, { [type]: method });
  }
}

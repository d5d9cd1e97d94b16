/**
 * The values that pass between the Worker and a room. During a deployment either may be the older,
 * so these may only gain optional fields. For any other change, rename the room's method: the
 * older side then gets a 503, and nothing is committed.
 */

import type { Drawing } from "../clay/draw";
import type { Clay } from "../protocol/clay";
import type { Game } from "../protocol/game";
import type { GameId, PlayerId } from "../protocol/ids";
import type { Call } from "../protocol/operations/call";
import type { Color } from "../protocol/pieces";
import type { Refusal } from "../protocol/problems";
import type { GameUpdate } from "../protocol/responses";
import type { Arrival, Command } from "../rules/decide";
import type { RematchPlan } from "../rules/rematch";
import type { Upload as Attachment } from "../rules/sculpting";
import type { ListQuery, Query } from "../rules/view/queries";
import type { RecordSummary } from "../rules/view/record";
import type { AppLink, AppUser, GameReport, Label } from "./app";
import type { Caller, Receipt, Writer } from "./caller";
import type { Part, PartQuery, Quiet, Summons, WebhookSeat } from "./webhook-parts";

export type { Arrival, Caller, Command, ListQuery, Query, Receipt, RecordSummary, Writer };

/** What the Worker and the other objects may ask of a room. */
export interface RoomApi {
  execute(writer: Writer, command: Command): Reply | Refusal;
  admit(newcomer: Newcomer, gameId: GameId, arrival: Arrival): Admission | Refusal;
  recoverSeat(writer: Writer, replacement: Replacement): Recovered | Refusal;
  deleteGame(writer: Writer): Refusal | null;
  read(caller: Caller, read: Read): AnswerTo<Read> | Refusal;
  upload(writer: Writer, step: UploadStep): AnswerTo<UploadStep> | Refusal;
}

/** The same calls, of which any may first await something. A caller can't tell. */
export type Awaiting<Api> = {
  [Name in keyof Api]: Api[Name] extends (...given: infer Given) => infer Answer
    ? (...given: Given) => Answer | Promise<Answer>
    : never;
};

export type Execute = RoomApi["execute"];

export type Read =
  | { readonly type: "query"; readonly query: Query }
  | { readonly type: "listPage"; readonly query: ListQuery }
  | { readonly type: "view" | "recordSummary" | "summons" | "deck" }
  | { readonly type: "planRematch" | "authorizeWebhook"; readonly receipt: Receipt | null }
  | { readonly type: "readOutbox"; readonly query: PartQuery }
  | { readonly type: "appReport"; readonly appId: string }
  | { readonly type: "accuse"; readonly playerId: PlayerId }
  | { readonly type: "fileSize"; readonly mediaId: string }
  | { readonly type: "readPart"; readonly mediaId: string; readonly index: number };

export type UploadStep =
  | { readonly type: "checkUpload" | "finishUpload"; readonly upload: Upload }
  | { readonly type: "writePart"; readonly upload: Upload; readonly part: MediaPart }
  | { readonly type: "checkClay"; readonly call: ClayCall }
  | { readonly type: "finishClay"; readonly call: ClayCall; readonly drawing: Drawing };

/** A draft whose files the server draws. */
export type ClayCall = Call<"addSculpture" | "replaceSculpture"> & { readonly clay: Clay };

interface Answers {
  query: Reply;
  listPage: ListPage;
  /** The game as a value, for a response that the Worker adds the clues to. */
  view: Game;
  recordSummary: RecordSummary;
  planRematch: NextSeat;
  appReport: GameReport;
  accuse: Accusation;
  authorizeWebhook: WebhookSeat;
  readOutbox: Part | Quiet;
  summons: Summons;
  /** The JSON of a `HostDeck`. */
  deck: string;
  fileSize: number;
  readPart: ArrayBuffer;
  checkUpload: "new" | "repeat";
  /** False if the upload is no longer allowed. */
  writePart: boolean;
  finishUpload: Reply;
  /** The sculptor's colour. A repeat gets its first answer instead, and needs no drawing. */
  checkClay: Color | Reply;
  finishClay: Reply;
}

export type AnswerTo<Asked extends Read | UploadStep> = Answers[Asked["type"]];

/** Someone who is about to be seated. Their token comes from their key, so they have both. */
export interface Newcomer extends Writer {
  readonly tokenHash: string;
  readonly receipt: Receipt;
  /** False if they may only join a game that is there. */
  readonly mayOpen?: boolean;
  /** For an app's user. `isByKey` is false when it is their device that asks for a rematch. */
  readonly app?: AppLink & { readonly isByKey: boolean };
  /** Kept if the newcomer opens the game. */
  readonly label?: Label;
}

/** The token was replaced, and its player has left since. A rematch may seat them with another. */
export interface Vacated extends Refusal {
  readonly isVacated: true;
}

export interface NextSeat extends RematchPlan {
  /** Whose the seat is, if it is an app's. */
  readonly appUser?: AppUser;
  readonly label?: Label;
}

/** Who is reporting, and the name of the person whom they report. */
export interface Accusation {
  readonly reporterId: PlayerId | null;
  readonly name: string;
  /** It tells the game from an earlier one with its id. */
  readonly createdAt: string;
}

/** A success. */
export interface Reply {
  /** The response's JSON. The room has serialized it already, for the caller's own streams. */
  readonly body: string;
  /** The game's version when it answered. */
  readonly version: number;
  /** Whether the idempotency key was known, so that nothing was done. */
  readonly isReplay: boolean;
}

/** A page of a list. The Worker strings pages together, so that no list is ever held whole. */
export interface ListPage {
  /** Each item's JSON. */
  readonly items: string[];
  readonly next: ListQuery | null;
}

/** A newcomer's seat. The Worker adds the token, which a room never sees. */
export interface Admission {
  readonly playerId: PlayerId | null;
  readonly update: GameUpdate;
  readonly isReplay: boolean;
}

/** The token that a seat gets if it is recovered. The Worker derives it from the nonce. */
export interface Replacement {
  /** Null for the caller's own seat, by `replaceToken`. */
  readonly playerId: PlayerId | null;
  readonly tokenHash: string;
  readonly nonce: string;
}

export interface Recovered {
  readonly update: GameUpdate;
  /** Null if the caller gets no token. */
  readonly nonce: string | null;
  readonly consentsNeeded: number;
  readonly isReplay: boolean;
}

/** RPC can't return a WebSocket, so a socket is asked for by `fetch`, with this header. */
export const SUBSCRIPTION_HEADER = "Subscription";

export interface Subscription {
  readonly caller: Caller;
  readonly after: number;
  /** For `sse` and `poll`, it is the Worker that holds the socket. */
  readonly transport: "socket" | "sse" | "poll";
  readonly presence?: boolean;
  readonly awaySeconds?: number;
  /** For a poll that waits only for what concerns its seat. */
  readonly isMine?: boolean;
  /** Whether the socket may send actions. */
  readonly isActing?: boolean;
}

/** The room is finding out which streams are dead. Asked again in a moment, it may have a place. */
export interface Probing extends Refusal {
  readonly isProbing: true;
}

/** Sent to the Worker, which writes to its SSE client. Only a write shows that a client has gone. */
export const PROBE = "probe";
export const PROBE_MS = 250;

/** A file and the sculpture that it is for. Its size is 0 until it has been read. */
export type Upload = Attachment & { readonly size: number };

/** Well within a row's 2 MB, and quick to write. Stored files are cut at this size, so it must stay. */
export const PART_BYTES = 512 * 1024;

export interface MediaPart {
  readonly index: number;
  readonly bytes: ArrayBuffer;
}

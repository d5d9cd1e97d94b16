import { batch, type Signal, signal } from "@preact/signals";
import type { Input } from "barbarossa";
import type { Lump } from "../clay/lumps";
import { type Angle, FRONT, Piece } from "../clay/piece";
import { hasWebGL } from "../clay/webgl";
import { copyKept, kept } from "../session/storage";
import { SecretWord } from "./secret-word";

export type Medium = "clay" | "photo" | "words";

export function media(): Medium[] {
  return hasWebGL() ? ["clay", "photo", "words"] : ["photo", "words"];
}

/** A try at keeping a draft. Any part of it may have reached the server. */
export interface Sent {
  readonly input: Input<"addSculpture">;
  readonly idempotencyKey: string;
  /** The sculptures that were whole before it. */
  readonly shelvedIds: string[];
}

/** One seat's sculpture in the making. It stays in this browser, through any reload, until kept. */
export class Draft {
  readonly secret: SecretWord;
  readonly piece: Piece;
  readonly angle: Signal<Angle>;
  /** A data URL. */
  readonly photo: Signal<string>;
  /** A sculpture in words. It is apart from the caption, so that it never goes out with clay. */
  readonly description: Signal<string>;
  readonly caption: Signal<string>;
  readonly chosenMedium: Signal<Medium>;
  readonly sent: Signal<Sent | null>;
  readonly isKeeping: Signal<boolean> = signal(false);

  constructor(seat: string) {
    const name = `draft ${seat}`;
    this.secret = new SecretWord(name);
    this.piece = new Piece(kept<Lump[] | null>(`${name} lumps`, null));
    this.angle = kept(`${name} angle`, FRONT);
    this.photo = kept(`${name} photo`, "");
    this.description = kept(`${name} description`, "");
    this.caption = kept(`${name} caption`, "");
    this.chosenMedium = kept<Medium>(`${name} medium`, "clay");
    this.sent = kept<Sent | null>(`${name} sent`, null);
  }

  get medium(): Medium {
    return media().includes(this.chosenMedium.value) ? this.chosenMedium.value : "photo";
  }

  get isBegun(): boolean {
    const texts = [this.secret.word, this.photo, this.description];
    return !this.piece.isUntouched || texts.some(({ value }) => value !== "");
  }

  /** Makes way for the next sculpture, in the same medium. */
  clear(): void {
    batch(() => {
      this.secret.clear();
      this.piece.clear();
      this.angle.value = FRONT;
      for (const text of [this.photo, this.description, this.caption]) text.value = "";
      this.sent.value = null;
    });
  }
}

/** Abandoned photos would fill the storage that seats need too. */
const MOST_DRAFTS = 6;

/** The seats that have a draft in storage, the latest first. */
const stored = kept<string[]>("drafts", []);
const drafts = new Map<string, Draft>();

function draftOf(seat: string): Draft {
  const draft = drafts.get(seat) ?? new Draft(seat);
  drafts.set(seat, draft);
  return draft;
}

/** Gives a seat's draft, and forgets those of other seats that are empty or too many. */
export function openDraft(gameId: string, playerId: string): Draft {
  const seat = `${gameId} ${playerId}`;
  const others = stored.value.filter((other) => other !== seat);
  const staying = others.filter((other) => draftOf(other).isBegun).slice(0, MOST_DRAFTS - 1);
  for (const other of others.filter((one) => !staying.includes(one))) {
    draftOf(other).clear();
    draftOf(other).chosenMedium.value = "clay";
  }
  stored.value = [seat, ...staying];
  return draftOf(seat);
}

/** Gives a new seat what another had half made. */
export function copyDraft(from: string, to: string): void {
  copyKept(`draft ${from} `, `draft ${to} `);
  draftOf(to).sent.value = null;
}

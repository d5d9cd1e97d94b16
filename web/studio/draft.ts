import { batch, type Signal, signal } from "@preact/signals";
import type { Input } from "barbarossa";
import { type Angle, FRONT, type Lump, Piece } from "../clay/piece";
import { hasWebGL } from "../clay/webgl";
import { kept } from "../session/storage";
import { DraftStore, forget, hasWork } from "./draft-store";
import { SecretWord } from "./secret-word";

export type Medium = "clay" | "photo" | "words";

export function media(): Medium[] {
  return hasWebGL() ? ["clay", "photo", "words"] : ["photo", "words"];
}

/** What a draft would be kept as, for telling whether it has changed. */
export interface Content {
  readonly text: Omit<Input<"addSculpture">, "clay">;
  /** Stands for the clay or the photo. It is empty for words, and null if they may not have arrived. */
  readonly files: string | null;
}

/** The kept sculpture that a draft came from or was sent as, and what it held then. */
export interface Origin extends Content {
  readonly sculptureId: string;
}

/** A try at adding a sculpture, which may or may not have reached the server. */
export interface Sent {
  readonly input: Input<"addSculpture">;
  readonly idempotencyKey: string;
  /** The sculptures that were there before it. */
  readonly shelvedIds: string[];
  /** Release 1.1 stored none. */
  readonly files?: Content["files"];
}

/** A sculpture in the making. It stays in this browser, through any reload, until kept. */
export class Draft {
  readonly isRework: boolean;
  readonly store: DraftStore;
  readonly secret: SecretWord;
  readonly lumps: Signal<Lump[] | null>;
  readonly piece: Piece;
  readonly angle: Signal<Angle>;
  /** A data URL, or the address of the picture that a reworked sculpture already has. */
  readonly photo: Signal<string>;
  /** The word that the photo was chosen for. */
  readonly photoFor: Signal<string>;
  /** A sculpture in words. It is apart from the caption, so that it never goes out with clay. */
  readonly description: Signal<string>;
  readonly caption: Signal<string>;
  readonly chosenMedium: Signal<Medium>;
  readonly sent: Signal<Sent | null>;
  readonly origin: Signal<Origin | null>;
  readonly isKeeping: Signal<boolean> = signal(false);

  constructor(name: string, isRework: boolean) {
    const store = new DraftStore(name);
    this.isRework = isRework;
    this.store = store;
    this.secret = new SecretWord(store);
    this.lumps = store.part<Lump[] | null>("lumps", null);
    this.piece = new Piece(this.lumps);
    this.angle = store.part("angle", FRONT);
    this.photo = store.part("photo", "");
    this.photoFor = store.part("photo for", "");
    this.description = store.part("description", "");
    this.caption = store.part("caption", "");
    this.chosenMedium = store.part<Medium>("medium", "clay");
    this.sent = store.part<Sent | null>("sent", null);
    this.origin = store.part<Origin | null>("origin", null);
  }

  get medium(): Medium {
    return media().includes(this.chosenMedium.value) ? this.chosenMedium.value : "photo";
  }

  get content(): Content {
    const { medium } = this;
    const typed = (medium === "words" ? this.description : this.caption).value.trim();
    const description = /[^\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u.test(typed) ? typed : null;
    const photo = this.photo.value;
    const files = {
      clay: JSON.stringify(this.lumps.value),
      // Enough to tell two photos apart, without storing one twice.
      photo: `${photo.length} ${photo.slice(-64)}`,
      words: "",
    };
    return { text: { ...this.secret.input, description }, files: files[medium] };
  }

  /** Makes way for the next sculpture, in the same medium. Clay that wasn't sent is left for it. */
  clear(): void {
    batch(() => {
      if (this.isRework || this.medium === "clay") {
        this.piece.clear();
        this.angle.value = FRONT;
      }
      this.secret.clear();
      for (const text of [this.photo, this.photoFor, this.description, this.caption])
        text.value = "";
      this.sent.value = null;
      this.origin.value = null;
    });
  }
}

/** A seat's next sculpture, and the kept one that it is reworking. Neither disturbs the other. */
export interface Drafts {
  readonly next: Draft;
  readonly rework: Draft;
}

/** Abandoned photos would fill the storage that seats need too. */
const MOST_DRAFTS = 6;

/** The seats that have a draft in storage, the latest first. */
const stored = kept<string[]>("drafts", []);
const opened = new Map<string, Drafts>();

/** Gives a seat's drafts, and forgets those of other seats that are empty or too many. */
export function openDrafts(gameId: string, playerId: string): Drafts {
  const seat = `${gameId} ${playerId}`;
  const others = stored.value.filter((other) => other !== seat);
  const isBegun = (other: string): boolean =>
    hasWork(`draft ${other}`) || hasWork(`draft ${other} rework`);
  const staying = others.filter(isBegun).slice(0, MOST_DRAFTS - 1);
  for (const other of others.filter((one) => !staying.includes(one))) forget(`draft ${other}`);
  stored.value = [seat, ...staying];

  const drafts = opened.get(seat) ?? {
    next: new Draft(`draft ${seat}`, false),
    rework: new Draft(`draft ${seat} rework`, true),
  };
  opened.set(seat, drafts);
  return drafts;
}

/** Gives a new seat what another had half made. */
export function copyDraft(from: Draft, to: Draft): void {
  batch(() => {
    to.store.copyFrom(from.store);
    to.sent.value = null;
    to.origin.value = null;
  });
}

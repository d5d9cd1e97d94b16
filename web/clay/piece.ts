import { batch, type Signal, signal } from "@preact/signals";
import type { Form } from "../../src/clay/lumps";

/** Drafts are stored in this shape, so it may only be added to. */
export interface Lump {
  readonly form: Form;
  /** Within the cube from -1 to 1. */
  readonly centre: number[];
  /** The 3 by 3 matrix that makes this lump of a form that fills that cube. A roll's holds its radius. */
  readonly shape: number[];
  /** The points that a roll passes through, measured from its centre. */
  readonly path?: number[][];
  /** A hollow lump is carved out of those before it. */
  readonly isHollow: boolean;
}

/** Written out, so that a piece can be kept without loading three.js. */
const FIRST_LUMPS: Lump[] = [
  { form: "ball", centre: [0, 0, 0], shape: [0.3, 0, 0, 0, 0.3, 0, 0, 0, 0.3], isHollow: false },
];

/** Where a piece is seen from, in radians: around it from the front, and above level. */
export interface Angle {
  readonly around: number;
  readonly above: number;
}

export const FRONT: Angle = { around: 0, above: 0.2 };

/** The piece being edited: its lumps, the one in hand, and the way back through every change. */
export class Piece {
  readonly #saved: Signal<Lump[] | null>;
  readonly #trial = signal<Lump[] | null>(null);
  readonly #past = signal<Lump[][]>([]);
  readonly #undone = signal<Lump[][]>([]);
  readonly #held = signal(Number.POSITIVE_INFINITY);

  /** `saved` is null while the first ball is untouched. */
  constructor(saved: Signal<Lump[] | null>) {
    this.#saved = saved;
  }

  get lumps(): Lump[] {
    return this.#trial.value ?? this.#saved.value ?? FIRST_LUMPS;
  }

  get isUntouched(): boolean {
    return this.lumps === FIRST_LUMPS;
  }

  /** Whether some change awaits its `commit`, as during a drag. */
  get isChanging(): boolean {
    return this.#trial.value !== null;
  }

  get heldAt(): number {
    return Math.min(this.#held.value, this.lumps.length - 1);
  }

  /** The lump that a drag, a key or a button acts on. */
  get held(): Lump | undefined {
    return this.lumps[this.heldAt];
  }

  get canUndo(): boolean {
    return this.#past.value.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.value.length > 0;
  }

  hold(at: number): void {
    this.#held.value = at;
  }

  /** Changes show at once. All those before a `commit` are one step to undo. */
  add(lump: Lump): void {
    batch(() => {
      this.hold(this.lumps.length);
      this.#trial.value = [...this.lumps, lump];
    });
  }

  reshape(change: (lump: Lump) => Lump): void {
    if (this.held) this.#trial.value = this.lumps.with(this.heldAt, change(this.held));
  }

  remove(): void {
    this.#trial.value = this.lumps.toSpliced(this.heldAt, 1);
  }

  startOver(): void {
    this.#trial.value = FIRST_LUMPS;
  }

  commit(): void {
    if (!this.#trial.value) return;
    batch(() => {
      this.#past.value = [...this.#past.value, this.#saved.value ?? FIRST_LUMPS];
      this.#undone.value = [];
      this.#saved.value = this.#trial.value;
      this.#trial.value = null;
    });
  }

  /** Drops the changes since the last `commit`. */
  cancel(): void {
    this.#trial.value = null;
  }

  undo(): void {
    this.#step(this.#past, this.#undone);
  }

  redo(): void {
    this.#step(this.#undone, this.#past);
  }

  /** Begins another piece, with no way back to this one. */
  clear(): void {
    batch(() => {
      for (const steps of [this.#past, this.#undone]) steps.value = [];
      this.#saved.value = null;
    });
  }

  #step(from: Signal<Lump[][]>, to: Signal<Lump[][]>): void {
    const lumps = from.value.at(-1);
    if (!lumps) return;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.lumps];
      this.#saved.value = lumps;
    });
  }
}

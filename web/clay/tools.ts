import { type Signal, signal } from "@preact/signals";
import type { Vector3 } from "three";
import type { Form } from "../../src/clay/lumps";
import { MOST_LUMPS } from "./clay-data";
import { centreOf, mirrored, moved, newLump, radiusAlong, resized, sizeOf, turned } from "./lumps";
import type { Lump, Piece } from "./piece";
import { rollAlong } from "./rolls";
import type { Viewport } from "./viewport";

export type Tool = "add" | "roll" | "move" | "stretch" | "carve";

/** Stretches and turns go by this angle, so that an unsteady hand still makes a straight stem. */
export const SNAP: number = Math.PI / 8;
const NEW_LUMP = 0.2;
const NEW_ROLL = 0.06;

/** What a pointer, a key or a button can do to a piece. Left and right are as on the screen. */
export class Tools {
  readonly chosen: Signal<Tool> = signal<Tool>("add");
  /** What Add and Carve make. */
  readonly form: Signal<Form> = signal<Form>("ball");
  readonly piece: Piece;
  readonly viewport: Viewport;
  /** Having made one lump small, one usually wants another like it. */
  #nextSize = NEW_LUMP;
  #rollRadius = NEW_ROLL;

  constructor(piece: Piece, viewport: Viewport) {
    this.piece = piece;
    this.viewport = viewport;
  }

  get isFull(): boolean {
    return this.piece.lumps.length >= MOST_LUMPS;
  }

  /** The first ball takes the form too, while it is untouched. */
  chooseForm(form: Form): void {
    this.form.value = form;
    if (this.chosen.value !== "carve") this.chosen.value = "add";
    if (this.piece.isUntouched && form !== "ball")
      this.piece.reshape((lump) => ({ ...lump, form }));
  }

  add(at: Vector3): void {
    if (this.chosen.value === "roll") {
      this.#put(this.rollAlong([at, this.viewport.direction(0, NEW_LUMP).add(at)]));
      return;
    }
    const isHollow = this.chosen.value === "carve";
    const size = isHollow ? this.#nextSize * 0.7 : this.#nextSize;
    this.#put(newLump(this.form.value, at, size, isHollow));
  }

  rollAlong(stroke: Vector3[]): Lump {
    return rollAlong(stroke, this.#rollRadius, false);
  }

  resize(size: number): void {
    this.piece.reshape((lump) => resized(lump, size));
    const { held } = this.piece;
    if (held?.path) this.#rollRadius = sizeOf(held);
    else if (held) this.#nextSize = Math.min(NEW_LUMP, sizeOf(held));
  }

  turn(way: "left" | "right"): void {
    const towardsUs = this.viewport.direction(0, 0, 1);
    this.piece.reshape((lump) => turned(lump, towardsUs, way === "left" ? SNAP : -SNAP));
  }

  /** Puts a copy of the lump in hand beside it, on the side with more room, ready to be moved. */
  duplicate(): void {
    const { held } = this.piece;
    if (!held) return;
    const aside = this.viewport.direction(1, 0);
    if (centreOf(held).dot(aside) > 0) aside.negate();
    this.#put(moved(held, aside.multiplyScalar(2 * radiusAlong(held, aside))));
    this.chosen.value = "move";
  }

  mirror(): void {
    const { held } = this.piece;
    if (held) this.#put(mirrored(held, this.viewport.direction(1, 0)));
  }

  #put(lump: Lump): void {
    if (!this.isFull) this.piece.add(lump);
  }
}

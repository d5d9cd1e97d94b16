/** How far a point is from the skin of one lump, or of one step of a roll: negative inside it. */

import type { Roll, Solid } from "./layout";
import type { Probe } from "./probe";
import { AXIS_NUMBERS, type Axis, dot, lengthOf, plus, type Vector, vector } from "./vectors";

/** In cells. Anything thinner would slip between the points at which the clay is sampled. */
const THINNEST = 2;
/** In cells. A sharper edge would look jagged. */
const ROUNDING = 1.3;
/** In cells. A roll may stray this far from its curve, if that saves a step. */
const STRAYING = 0.1;

export interface Shape {
  /** The shapes of one lump share a number, and join without blending. */
  readonly lump: number;
  readonly isHollow: boolean;
  /** It flows into clay that is closer than this. */
  readonly blend: number;
  /** Fills `toShape`. A bound is never more than the true distance, so a region can be judged from its middle. */
  measure(probe: Probe, isBound: boolean): void;
}

/** The shapes of a piece of this size, thick enough for cells of that size. */
export function shapesOf(parts: (Solid | Roll)[], size: number, cell: number): Shape[] {
  const least = (THINNEST * cell) / 2;
  const thickened = parts.map((part) =>
    part.form === "roll"
      ? { ...part, radius: Math.max(least, part.radius) }
      : { ...part, half: vector((axis) => Math.max(least, part.half[axis])) },
  );
  return thickened.flatMap((part, lump): Shape[] => {
    const { isHollow } = part;
    const girth = part.form === "roll" ? part.radius : Math.min(...part.half);
    // A thin lump that blended as widely as a thick one would drown in its neighbours.
    const blend = isHollow ? 1.5 * cell : Math.min(0.07 * size, 1.4 * girth);
    const common = { lump, isHollow, blend };
    if (part.form !== "roll") {
      const solid = isHollow ? sparingWalls(part, thickened.slice(0, lump), 2.3 * least) : part;
      const core = part.form === "ball" && !isHollow ? coreOf(common, part, least) : [];
      return [new SolidShape(common, solid, ROUNDING * cell), ...core];
    }
    const { radius } = part;
    const points = straightened(part.points, STRAYING * cell);
    const ends = points.length > 1 ? points.slice(1) : points;
    return ends.map((to, at) => new StepShape(common, points[at] ?? to, to, radius));
  });
}

/** Leaves out the points that a straight step passes close enough to. */
function straightened(points: Vector[], tolerance: number): Vector[] {
  let start = 0;
  return points.filter((_, at) => {
    const [from, to] = [points[start], points[at + 1]];
    if (at === 0 || !from || !to) return true;
    const step = new StepShape({ lump: 0, isHollow: false, blend: 0 }, from, to, tolerance);
    const isNeeded = points.slice(start + 1, at + 1).some((point) => step.distance(...point) > 0);
    if (isNeeded) start = at;
    return isNeeded;
  });
}

/** A thin ball tapers to nothing long before its edge. So a needle gets a wire inside, and a lens a disc. */
function coreOf(common: Common, ball: Solid, least: number): Shape[] {
  const { centre, axes, half } = ball;
  const [thin = 0, middle = 1, long = 2] = [...AXIS_NUMBERS].sort((a, b) => half[a] - half[b]);
  if (half[thin] > 1.5 * least) return [];
  const radius = 0.9 * least;
  if (half[middle] < 2 * least) {
    const end = (side: number): Vector => plus(centre, axes[long], side * (half[long] - radius));
    return [new StepShape(common, end(-1), end(1), radius)];
  }
  const disc: Solid = {
    ...ball,
    form: "cylinder",
    axes: [axes[long], axes[thin], axes[middle]],
    half: [half[long], radius, half[middle]],
  };
  return [new SolidShape(common, disc, radius)];
}

/** Shrinks a hollow that lies square inside a lump, where it would leave a wall too thin to show. */
function sparingWalls(hollow: Solid, earlier: (Solid | Roll)[], wall: number): Solid {
  let { centre, half } = hollow;
  for (const solid of earlier) {
    if (solid.form === "roll" || solid.isHollow) continue;
    if (AXIS_NUMBERS.some((axis) => dot(solid.axes[axis], hollow.axes[axis]) < 1 - 1e-9)) continue;
    const offset = vector((axis) => dot(plus(centre, solid.centre, -1), solid.axes[axis]));
    if (AXIS_NUMBERS.some((axis) => Math.abs(offset[axis]) > solid.half[axis])) continue;
    const cut = (axis: Axis, side: number): number => {
      const left = solid.half[axis] - half[axis] - side * offset[axis];
      return left > 1e-4 && left < wall ? Math.min(wall - left, half[axis] / 2) : 0;
    };
    const [ahead, behind] = [vector((axis) => cut(axis, 1)), vector((axis) => cut(axis, -1))];
    for (const axis of AXIS_NUMBERS)
      centre = plus(centre, solid.axes[axis], (behind[axis] - ahead[axis]) / 2);
    half = plus(half, plus(ahead, behind), -0.5);
  }
  return { ...hollow, centre, half };
}

type Common = Pick<Shape, "lump" | "isHollow" | "blend">;

class StepShape implements Shape {
  readonly lump: number;
  readonly isHollow: boolean;
  readonly blend: number;
  readonly #from: Vector;
  readonly #along: Vector;
  readonly #perSquared: number;
  readonly #radius: number;

  constructor({ lump, isHollow, blend }: Common, from: Vector, to: Vector, radius: number) {
    [this.lump, this.isHollow, this.blend] = [lump, isHollow, blend];
    this.#from = from;
    this.#along = plus(to, from, -1);
    this.#perSquared = 1 / (lengthOf(this.#along) ** 2 || 1);
    this.#radius = radius;
  }

  distance(x: number, y: number, z: number): number {
    const from = this.#from;
    const along = this.#along;
    const px = x - from[0];
    const py = y - from[1];
    const pz = z - from[2];
    const t = clamp((px * along[0] + py * along[1] + pz * along[2]) * this.#perSquared, 0, 1);
    return length(px - t * along[0], py - t * along[1], pz - t * along[2]) - this.#radius;
  }

  measure({ x, y, z, toShape }: Probe): void {
    for (let at = 0; at < toShape.length; at++)
      toShape[at] = this.distance(x[at] ?? 0, y[at] ?? 0, z[at] ?? 0);
  }
}

class SolidShape implements Shape {
  readonly lump: number;
  readonly isHollow: boolean;
  readonly blend: number;
  readonly #form: Solid["form"];
  readonly #centre: Vector;
  readonly #axes: Float64Array;
  readonly #half: Vector;
  /** Multiplying by these is quicker than dividing by the halves. */
  readonly #perHalf: Vector;
  readonly #least: number;
  readonly #rounding: number;

  constructor(
    { lump, isHollow, blend }: Common,
    { form, centre, axes, half }: Solid,
    rounding: number,
  ) {
    [this.lump, this.isHollow, this.blend] = [lump, isHollow, blend];
    [this.#form, this.#centre, this.#half] = [form, centre, half];
    this.#axes = Float64Array.from(axes.flat());
    this.#perHalf = vector((axis) => 1 / half[axis]);
    this.#least = form === "ball" ? Math.min(...half) : Math.min(half[0], half[2]);
    this.#rounding = Math.min(rounding, 0.9 * Math.min(...half));
  }

  /** An oval has no exact distance. It is taken as a circle of its radius there, or for a bound, of its least. */
  measure({ x, y, z, toShape }: Probe, isBound: boolean): void {
    const form = this.#form;
    const axes = this.#axes;
    const per = this.#perHalf;
    const b = this.#half[1];
    const rounding = this.#rounding;
    for (let at = 0; at < toShape.length; at++) {
      const px = (x[at] ?? 0) - this.#centre[0];
      const py = (y[at] ?? 0) - this.#centre[1];
      const pz = (z[at] ?? 0) - this.#centre[2];
      const u = px * (axes[0] ?? 0) + py * (axes[1] ?? 0) + pz * (axes[2] ?? 0);
      const v = px * (axes[3] ?? 0) + py * (axes[4] ?? 0) + pz * (axes[5] ?? 0);
      const w = px * (axes[6] ?? 0) + py * (axes[7] ?? 0) + pz * (axes[8] ?? 0);
      const toSides = Math.abs(u) - this.#half[0];
      const toEnds = Math.abs(v) - b;
      const toFaces = Math.abs(w) - this.#half[2];
      if (form === "block") {
        toShape[at] = toCorner(toSides, toEnds, toFaces, rounding);
        continue;
      }

      const su = u * per[0];
      const sv = form === "ball" ? v * per[1] : 0;
      const sw = w * per[2];
      const radii = length(su, sv, sw);
      const radius =
        isBound || radii === 0
          ? this.#least
          : radii / length(su * per[0], sv * per[1], sw * per[2]);
      const toSide = (radii - 1) * radius;
      const distance =
        form === "ball"
          ? toSide
          : form === "cylinder"
            ? toCorner(toSide, toEnds, -Infinity, rounding)
            : toCone(radii * radius, v + b, radius, 2 * b, rounding);
      // Beyond the ends of a long oval, its box is the better measure.
      toShape[at] = Math.max(distance, toSides, toEnds, toFaces);
    }
  }
}

/** The distance from where faces meet, given the distance from each. */
function toCorner(a: number, b: number, c: number, rounding: number): number {
  const outside = length(
    Math.max(0, a + rounding),
    Math.max(0, b + rounding),
    Math.max(0, c + rounding),
  );
  return outside + Math.min(0, Math.max(a, b, c) + rounding) - rounding;
}

/** The point is `out` from the cone's axis and `up` from its base. Its tip and its rim are rounded. */
function toCone(out: number, up: number, radius: number, height: number, rounding: number): number {
  const wide = radius - rounding;
  const high = height - 2 * rounding;
  const y = up - rounding;
  const t = clamp((wide * (wide - out) + high * y) / (wide * wide + high * high), 0, 1);
  const toCore = Math.min(
    length(out - wide + t * wide, y - t * high, 0),
    length(Math.max(0, out - wide), y, 0),
  );
  const isInCore = y > 0 && out * high < wide * (high - y);
  return (isInCore ? -toCore : toCore) - rounding;
}

/** `Math.hypot` takes several times as long. */
export function length(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

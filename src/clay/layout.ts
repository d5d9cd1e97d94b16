/** Brings lumps of any unit and origin to one size and place, so that all of them give one picture. */

import type { Fault, Form, Lump } from "./lumps";
import {
  type Axes,
  lengthOf,
  plus,
  turnedAxes,
  unit,
  type Vector,
  vector,
  vectorOf,
} from "./vectors";

/** A roll's curve is followed in this many steps at most, or fewer if there are many rolls. */
const STEPS_A_SPAN = 8;
const MOST_STEPS = 1200;
/** Only a hollow can be this far beyond the piece, and there a number is too coarse to cut it. */
const FAR = 1e15;

export interface Solid {
  readonly form: Exclude<Form, "roll">;
  readonly centre: Vector;
  readonly axes: Axes;
  /** Half its extent on each of its own axes. */
  readonly half: Vector;
  readonly isHollow: boolean;
}

export interface Roll {
  readonly form: "roll";
  /** Close enough together to be joined by straight steps. */
  readonly points: Vector[];
  readonly radius: number;
  readonly isHollow: boolean;
}

export interface Box {
  readonly min: Vector;
  readonly max: Vector;
}

/** The lumps, with the longest side of the piece as the unit, and its middle as the origin. */
export interface Layout {
  readonly parts: (Solid | Roll)[];
  readonly box: Box;
  /** That origin and that unit, in the lumps' own terms. */
  readonly origin: Vector;
  readonly scale: number;
}

export function layOut(lumps: readonly Lump[]): Layout | Fault {
  const solids = lumps.filter(({ isHollow }) => !isHollow);
  const [first] = solids;
  if (!first) return { fault: "Every lump is hollow. Add a solid one before them." };
  // Measured from the piece itself, so that a far origin costs no precision.
  const anchor = vectorOf(first.at ?? first.path?.[0]);
  const rough = boxOf(solids.map((lump) => partOf(lump, anchor, 1, 1)));
  const scale = longestSideOf(rough);
  if (scale === 0)
    return { fault: "The solid lumps have no size. Give one a size or a thickness above 0." };

  const origin = vector((axis) => anchor[axis] + (rough.min[axis] + rough.max[axis]) / 2);
  const spans = lumps.reduce((sum, { path }) => sum + (path ? path.length - 1 : 0), 0);
  const steps = Math.max(1, Math.min(STEPS_A_SPAN, Math.floor(MOST_STEPS / spans)));
  const parts = lumps.map((lump) => partOf(lump, origin, scale, steps, rounded));
  return { parts, box: boxOf(parts.filter(({ isHollow }) => !isHollow)), origin, scale };
}

export function longestSideOf({ min, max }: Box): number {
  return Math.max(...plus(max, min, -1));
}

/** The last digits depend on the unit, and could tip a choice one way or the other. */
function rounded(length: number): number {
  return Math.round(Math.max(-FAR, Math.min(FAR, length)) * 2 ** 16) / 2 ** 16;
}

function partOf(
  { form, at, size, turn, path = [], thickness = 0, isHollow = false }: Lump,
  origin: Vector,
  scale: number,
  steps: number,
  round = (length: number): number => length,
): Solid | Roll {
  const place = (point?: readonly number[]): Vector =>
    vector((axis) => round((vectorOf(point)[axis] - origin[axis]) / scale));
  if (form === "roll")
    return {
      form,
      points: curveThrough(path.map(place), steps),
      radius: round(thickness / scale) / 2,
      isHollow,
    };
  const half = vector((axis) => round(vectorOf(size)[axis] / scale) / 2);
  return { form, centre: place(at), axes: turnedAxes(vectorOf(turn)), half, isHollow };
}

/** A smooth curve through the points. One that ends where it began is a ring, with no corner there. */
function curveThrough(path: Vector[], steps: number): Vector[] {
  const isSame = (a?: Vector, b?: Vector): boolean => `${a}` === `${b}`;
  const points = path.filter((point, at) => !isSame(point, path[at - 1]));
  const isRing = points.length > 3 && isSame(points[0], points.at(-1));
  const headings = points.map((point, at) => {
    const before = points[at - 1] ?? (isRing ? points.at(-2) : undefined) ?? point;
    const after = points[at + 1] ?? (isRing ? points[1] : undefined) ?? point;
    return unit(plus(unit(plus(point, before, -1)), unit(plus(after, point, -1))));
  });
  return points.flatMap((to, at) => {
    const [from, out, into] = [points[at - 1], headings[at - 1], headings[at]];
    if (!from || !out || !into || steps === 1) return [to];
    // Handles of this length make a quarter of a circle from two points.
    const handle = lengthOf(plus(to, from, -1)) * 0.39;
    const [b, c] = [plus(from, out, handle), plus(to, into, -handle)];
    return Array.from({ length: steps }, (_, step) => {
      const t = (step + 1) / steps;
      const s = 1 - t;
      return vector((i) => s ** 3 * from[i] + 3 * s * t * (s * b[i] + t * c[i]) + t ** 3 * to[i]);
    });
  });
}

function boxOf(parts: (Solid | Roll)[]): Box {
  const corners = parts.flatMap((part) => {
    const reach = vector((axis) => (part.form === "roll" ? part.radius : reachOf(part, axis)));
    const centres = part.form === "roll" ? part.points : [part.centre];
    return centres.flatMap((centre) => [plus(centre, reach, -1), plus(centre, reach)]);
  });
  return {
    min: vector((axis) => corners.reduce((least, each) => Math.min(least, each[axis]), Infinity)),
    max: vector((axis) => corners.reduce((most, each) => Math.max(most, each[axis]), -Infinity)),
  };
}

function reachOf({ form, axes, half }: Solid, axis: 0 | 1 | 2): number {
  const [x, y, z] = vector((own) => Math.abs(axes[own][axis]) * half[own]);
  if (form === "block") return x + y + z;
  return form === "ball" ? Math.hypot(x, y, z) : Math.hypot(x, z) + y;
}

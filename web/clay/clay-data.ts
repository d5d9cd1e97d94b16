/** Between the workbench's lumps and the API's clay. It loads no three.js, so Keep needs no editor. */

import { layOut } from "../../src/clay/layout";
import type * as Api from "../../src/clay/lumps";
import {
  type Axes,
  dot,
  lengthOf,
  plus,
  radians,
  turnedAxes,
  unit,
  type Vector,
  vector,
  vectorOf,
} from "../../src/clay/vectors";
import type { Angle, Lump } from "./piece";

/** The API's limits: on a piece, and on a roll. */
export const MOST_LUMPS = 200;
export const MOST_POINTS = 16;
/**
 * The workbench runs from -1 to 1, and its clay from 0 to twice this, in whole numbers. With three
 * digits and no sign, the most lumps with the most points fit one request.
 */
export const UNITS = 500;
/** The longest side of a piece that comes to be reworked. It leaves room to add to it. */
const FITTED = 1.3;
/** Only a hollow can reach this far, and there its exact size doesn't show. */
const FAR = 1000;

type Lumps = readonly Lump[];
type Plain<T> = {
  -readonly [Key in keyof T]: T[Key] extends object | undefined ? Plain<T[Key]> : T[Key];
};
export type Clay = Plain<Api.Clay>;

export function clayOf(lumps: Lumps, { around, above }: Angle): Clay {
  return { lumps: lumps.map(dataOf), view: { around: degrees(around), above: degrees(above) } };
}

/** Takes clay of any unit and origin. */
export function pieceOf({ lumps, view }: Api.Clay): { lumps: Lump[]; angle: Angle } {
  const layout = layOut(lumps);
  const { origin, scale } = "fault" in layout ? { origin: vectorOf(), scale: 1 } : layout;
  const fitted = (length: number): number =>
    Math.max(-FAR, Math.min((length / scale) * FITTED, FAR));
  const place = (point?: readonly number[]): number[] =>
    plus(vectorOf(point), origin, -1).map(fitted);
  const half = (extent = 0): number => Math.max(fitted(extent), 1 / UNITS) / 2;
  return {
    lumps: lumps.map(({ form, at, size, turn, path, thickness, isHollow = false }) => {
      if (path) return rollThrough(path.map(place), half(thickness), isHollow);
      const shape = turnedAxes(vectorOf(turn)).flatMap((axis, own) =>
        axis.map((part) => part * half(size?.[own])),
      );
      return { form, centre: place(at), shape, isHollow };
    }),
    angle: { around: radians(view?.around ?? 20), above: radians(view?.above ?? 15) },
  };
}

export function rollThrough(points: number[][], radius: number, isHollow: boolean): Lump {
  const middle = vector((axis) => {
    const places = points.map((point) => point[axis] ?? 0);
    return (Math.min(...places) + Math.max(...places)) / 2;
  });
  const path = points.map((point) => [...plus(vectorOf(point), middle, -1)]);
  const shape = [radius, 0, 0, 0, radius, 0, 0, 0, radius];
  return { form: "roll", centre: [...middle], shape, path, isHollow };
}

export function dataOf({ form, centre, shape, path, isHollow }: Lump): Clay["lumps"][number] {
  const place = (offset?: number[]): number[] =>
    plus(vectorOf(centre), vectorOf(offset)).map((part) => Math.round((part + 1) * UNITS));
  const extent = (half: number): number => Math.max(1, Math.round(2 * half * UNITS));
  const common = { form, ...(isHollow && { isHollow }) };
  if (path) return { ...common, path: path.map(place), thickness: extent(shape[0] ?? 0) };

  let [x, y, z] = [vectorOf(shape), vectorOf(shape.slice(3)), vectorOf(shape.slice(6))];
  for (let pass = 0; pass < 6 && form !== "block"; pass++) {
    [x, z] = ovalAxes(x, z);
    if (form !== "ball") break;
    [x, y] = ovalAxes(x, y);
    [y, z] = ovalAxes(y, z);
  }
  const axes = squared([x, y, z]);
  const size = [dot(x, axes[0]), dot(y, axes[1]), dot(z, axes[2])].map(extent);
  const turn = turnOf(axes);
  return { ...common, at: place(), size, ...(turn.some(Boolean) && { turn }) };
}

/** The longest and shortest radii of the oval that two vectors span. They are at right angles. */
function ovalAxes(a: Vector, b: Vector): [Vector, Vector] {
  if (Math.abs(dot(unit(a), unit(b))) < 1e-9) return [a, b];
  const angle = Math.atan((2 * dot(a, b)) / (dot(a, a) - dot(b, b))) / 2;
  const mixed = (u: Vector, v: Vector, by: number): Vector =>
    vector((axis) => u[axis] * Math.cos(by) + v[axis] * Math.sin(by));
  return [mixed(a, b, angle), mixed(b, a, -angle)];
}

/** The nearest directions that are at right angles, since the API has no sheared forms. */
function squared(edges: Axes): Axes {
  const apart = (a: Vector, b: Vector, c: Vector): Vector =>
    unit(plus(plus(a, b, -dot(a, b) / (2 * lengthOf(b))), c, -dot(a, c) / (2 * lengthOf(c))));
  let [x, y, z] = [unit(edges[0]), unit(edges[1]), unit(edges[2])];
  for (let pass = 0; pass < 12; pass++)
    [x, y, z] = [apart(x, y, z), apart(y, z, x), apart(z, x, y)];
  return [x, y, z];
}

/** The reverse of `turnedAxes`. */
function turnOf([x, y, z]: Axes): number[] {
  const level = Math.hypot(x[0], x[1]);
  const aboutY = Math.atan2(-x[2], level);
  // At a quarter turn about y, the other two turns are about the same line.
  if (level < 1e-6) return [0, aboutY, Math.atan2(-y[0], y[1])].map(degrees);
  return [Math.atan2(y[2], z[2]), aboutY, Math.atan2(x[1], x[0])].map(degrees);
}

function degrees(angle: number): number {
  return Math.round((angle * 1800) / Math.PI) / 10 || 0;
}

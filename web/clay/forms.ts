/** The solids that a lump can be. Each fills the cube from -1 to 1, until its lump's matrix shapes it. */

import { type Matrix3, Vector3 } from "three";

import type { Form } from "../../src/clay/lumps";

export type { Form };

/** A corner sharper than this would fall between the samples of the surface, and look jagged. */
const ROUNDING = 0.03;

/** How far a solid reaches along a vector, times that vector's length. */
export function reachOf(form: Form, { x, y, z }: Vector3): number {
  if (form === "block") return Math.abs(x) + Math.abs(y) + Math.abs(z);
  return form === "cylinder" ? Math.hypot(x, z) + Math.abs(y) : Math.hypot(x, y, z);
}

/** The distance from where faces meet, given the distance from each. */
function rounded(a: number, b: number, c = Number.NEGATIVE_INFINITY): number {
  const beyond = (distance: number): number => Math.max(0, distance + ROUNDING) ** 2;
  const inside = Math.min(0, Math.max(a, b, c) + ROUNDING);
  return Math.sqrt(beyond(a) + beyond(b) + beyond(c)) + inside - ROUNDING;
}

/**
 * Gives roughly how far a point is from a shaped solid's skin: negative inside it. The point is
 * measured from the solid's centre, and is overwritten, since this runs for every cell.
 */
export function distanceTo(form: Form, shape: Matrix3): (point: Vector3) => number {
  const toUnit = shape.clone().invert();
  const toSlope = toUnit.clone().transpose();
  const halfSide = (column: number): number =>
    1 / new Vector3().setFromMatrix3Column(toSlope, column).length();
  const half = new Vector3(halfSide(0), halfSide(1), halfSide(2));
  const toCurve = (unit: Vector3): number => {
    const radii = unit.length();
    if (radii === 0) return -Math.min(half.x, half.z);
    return (radii * (radii - 1)) / unit.applyMatrix3(toSlope).length();
  };
  return (point) => {
    const unit = point.applyMatrix3(toUnit);
    if (form === "ball") return toCurve(unit);
    const toEnds = (Math.abs(unit.y) - 1) * half.y;
    if (form === "cylinder") return rounded(toEnds, toCurve(unit.setY(0)));
    return rounded(toEnds, (Math.abs(unit.x) - 1) * half.x, (Math.abs(unit.z) - 1) * half.z);
  };
}

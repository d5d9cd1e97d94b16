/** The ways to reshape a lump. Each gives a new one, so that a change can be undone. */

import { MathUtils, Matrix3, Matrix4, Vector3 } from "three";
import type { Form } from "../../src/clay/lumps";
import { rollThrough } from "./clay-data";
import type { Lump } from "./piece";

export const SMALLEST = 0.03;
export const LARGEST = 0.6;
const THINNEST = 0.025;
/** How far from the middle clay may go. */
export const REACH = 0.88;
const AXES = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];

export const centreOf = (lump: Lump): Vector3 => new Vector3().fromArray(lump.centre);
export const shapeOf = (lump: Lump): Matrix3 => new Matrix3().fromArray(lump.shape);

/** Where a roll's points are on the workbench. */
export function pointsOf(lump: Lump): Vector3[] {
  return (lump.path ?? []).map((point) => new Vector3().fromArray(point).add(centreOf(lump)));
}

export function newLump(form: Form, centre: Vector3, size: number, isHollow: boolean): Lump {
  const shape = new Matrix3().multiplyScalar(size).toArray();
  return moved({ form, centre: [0, 0, 0], shape, isHollow }, centre);
}

/** Its radius, or half its side, if it had never been stretched. */
export function sizeOf(lump: Lump): number {
  return Math.cbrt(shapeOf(lump).determinant());
}

/** How far a lump reaches from its centre in a direction. */
export function radiusAlong(lump: Lump, direction: Vector3): number {
  if (lump.path) {
    const reaches = lump.path.map((point) =>
      Math.abs(new Vector3().fromArray(point).dot(direction)),
    );
    return Math.max(...reaches) + sizeOf(lump);
  }
  const { x, y, z } = direction.clone().applyMatrix3(shapeOf(lump).transpose());
  if (lump.form === "block") return Math.abs(x) + Math.abs(y) + Math.abs(z);
  return lump.form === "ball" ? Math.hypot(x, y, z) : Math.hypot(x, z) + Math.abs(y);
}

/** Applies a matrix about a lump's centre. A roll keeps its thickness. */
function transformed(lump: Lump, matrix: Matrix3): Lump {
  if (!lump.path) return { ...lump, shape: shapeOf(lump).premultiply(matrix).toArray() };
  const points = lump.path.map((point) =>
    new Vector3().fromArray(point).applyMatrix3(matrix).add(centreOf(lump)).toArray(),
  );
  return rollThrough(points, sizeOf(lump), lump.isHollow);
}

/** Whichever of the axes, forwards or backwards, points most nearly in a direction. */
function closest(axes: Vector3[], direction: Vector3): Vector3 {
  return axes
    .flatMap((axis) => [axis.clone(), axis.clone().negate()])
    .reduce((best, axis) => (axis.dot(direction) > best.dot(direction) ? axis : best));
}

/** A ball or a roll can be pulled any way. Other forms only by a face, so that they stay square. */
export function sideOf(lump: Lump, direction: Vector3): Vector3 {
  if (lump.form === "ball" || lump.path) return direction;
  const ownAxes = AXES.map((axis) => axis.clone().applyMatrix3(shapeOf(lump)).normalize());
  return closest(ownAxes, direction);
}

export function moved(lump: Lump, by: Vector3): Lump {
  const room = new Vector3().fromArray(
    AXES.map((axis) => Math.max(0, REACH - radiusAlong(lump, axis))),
  );
  return { ...lump, centre: centreOf(lump).add(by).clamp(room.clone().negate(), room).toArray() };
}

/** A roll grows thicker or thinner along the same path. */
export function resized(lump: Lump, size: number): Lump {
  if (lump.path) {
    const radius = MathUtils.clamp(size, SMALLEST, LARGEST);
    return moved({ ...lump, shape: new Matrix3().multiplyScalar(radius).toArray() }, new Vector3());
  }
  const longest = Math.max(...AXES.map((axis) => radiusAlong(lump, axis)));
  const scale = Math.min(MathUtils.clamp(size, SMALLEST, LARGEST) / sizeOf(lump), REACH / longest);
  return moved({ ...lump, shape: shapeOf(lump).multiplyScalar(scale).toArray() }, new Vector3());
}

/**
 * Pulls one side of a lump out by `distance`, or pushes it in if that is negative, while the far
 * side stays. Like real clay, it grows thinner as it grows longer.
 */
export function stretched(lump: Lump, direction: Vector3, distance: number): Lump {
  const side = sideOf(lump, direction);
  const radius = radiusAlong(lump, side);
  const wanted = MathUtils.clamp(radius + distance / 2, THINNEST, REACH);
  const along = wanted / radius;
  const { x, y, z } = side;
  const girths = AXES.map((axis) => axis.clone().cross(side))
    .filter((axis) => axis.lengthSq() > 0.1)
    .map((axis) => radiusAlong(lump, axis.normalize()));
  const across = lump.path
    ? 1
    : MathUtils.clamp(along ** -0.5, THINNEST / Math.min(...girths), REACH / Math.max(...girths));
  const projection = [x * x, x * y, x * z, y * x, y * y, y * z, z * x, z * y, z * z];
  const stretch = projection.map((part, at) => part * (along - across) + (at % 4 ? 0 : across));
  const longer = transformed(lump, new Matrix3().fromArray(stretch));
  return moved(longer, side.clone().multiplyScalar(radiusAlong(longer, side) - radius));
}

/** Presses a lump down from above. */
export function flattened(lump: Lump): Lump {
  const up = new Vector3(0, 1, 0);
  return stretched(lump, up, -radiusAlong(lump, up) * 0.8);
}

/** Turns a lump about the piece's axis that is closest to `axis`, and shrinks it if it must. */
export function turned(lump: Lump, axis: Vector3, angle: number): Lump {
  const turn = new Matrix4().makeRotationAxis(closest(AXES, axis), angle);
  return resized(transformed(lump, new Matrix3().setFromMatrix4(turn)), sizeOf(lump));
}

/** A lump's reflection in the piece's middle, along the axis that is closest to `across`. */
export function mirrored(lump: Lump, across: Vector3): Lump {
  const axis = closest(AXES, across);
  if (lump.path) {
    const points = pointsOf(lump).map((point) => point.reflect(axis).toArray());
    return rollThrough(points, sizeOf(lump), lump.isHollow);
  }
  const columns = AXES.map((own) => own.clone().applyMatrix3(shapeOf(lump)).reflect(axis));
  // Every form is symmetrical in x, so negating that changes no look, and keeps the size positive.
  columns[0]?.negate();
  const shape = columns.flatMap((column) => column.toArray());
  return { ...lump, centre: centreOf(lump).reflect(axis).toArray(), shape };
}

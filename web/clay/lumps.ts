/** A piece of clay is a list of lumps. They are plain data, so it can be stored and undone. */

import { MathUtils, Matrix3, Matrix4, Vector3 } from "three";
import { distanceTo, type Form, reachOf } from "./forms";
import type { Lump } from "./piece";

export type { Lump };

export const SMALLEST = 0.06;
export const LARGEST = 0.6;
/** Anything thinner would slip between the points at which the surface is sampled. */
const THINNEST = 0.045;
/** How far from the middle clay may go. Beyond the cube it would be cut off flat. */
const REACH = 0.88;
const AXES = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];

export const centreOf = (lump: Lump): Vector3 => new Vector3().fromArray(lump.centre);
export const shapeOf = (lump: Lump): Matrix3 => new Matrix3().fromArray(lump.shape);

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
  return reachOf(lump.form, direction.clone().applyMatrix3(shapeOf(lump).transpose()));
}

/** Whichever of the axes, forwards or backwards, points most nearly in a direction. */
function closest(axes: Vector3[], direction: Vector3): Vector3 {
  return axes
    .flatMap((axis) => [axis.clone(), axis.clone().negate()])
    .reduce((best, axis) => (axis.dot(direction) > best.dot(direction) ? axis : best));
}

/** A ball can be pulled in any direction. Other forms only by a face, so that they stay square. */
export function sideOf(lump: Lump, direction: Vector3): Vector3 {
  if (lump.form === "ball") return direction;
  const ownAxes = AXES.map((axis) => axis.clone().applyMatrix3(shapeOf(lump)).normalize());
  return closest(ownAxes, direction);
}

export function moved(lump: Lump, by: Vector3): Lump {
  const room = new Vector3().fromArray(
    AXES.map((axis) => Math.max(0, REACH - radiusAlong(lump, axis))),
  );
  return { ...lump, centre: centreOf(lump).add(by).clamp(room.clone().negate(), room).toArray() };
}

export function resized(lump: Lump, size: number): Lump {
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
  const across = MathUtils.clamp(
    along ** -0.5,
    THINNEST / Math.min(...girths),
    REACH / Math.max(...girths),
  );
  const projection = [x * x, x * y, x * z, y * x, y * y, y * z, z * x, z * y, z * z];
  const stretch = projection.map((part, at) => part * (along - across) + (at % 4 ? 0 : across));
  const shape = shapeOf(lump).premultiply(new Matrix3().fromArray(stretch)).toArray();
  return moved({ ...lump, shape }, side.clone().multiplyScalar(wanted - radius));
}

/** Presses a lump down from above. */
export function flattened(lump: Lump): Lump {
  const up = new Vector3(0, 1, 0);
  return stretched(lump, up, -radiusAlong(lump, up) * 0.8);
}

/** Turns a lump about the piece's axis that is closest to `axis`, and shrinks it if it must. */
export function turned(lump: Lump, axis: Vector3, angle: number): Lump {
  const turn = new Matrix4().makeRotationAxis(closest(AXES, axis), angle);
  const shape = shapeOf(lump).premultiply(new Matrix3().setFromMatrix4(turn)).toArray();
  return resized({ ...lump, shape }, sizeOf(lump));
}

/** A lump's reflection in the piece's middle, along the axis that is closest to `across`. */
export function mirrored(lump: Lump, across: Vector3): Lump {
  const axis = closest(AXES, across);
  const columns = AXES.map((own) => own.clone().applyMatrix3(shapeOf(lump)).reflect(axis));
  // Every form is symmetrical, so negating changes no look, and it keeps the size positive.
  const shape = columns.flatMap((column) => column.negate().toArray());
  return { ...lump, centre: centreOf(lump).reflect(axis).toArray(), shape };
}

/** Gives roughly how far a point is from a lump's skin: negative inside it. */
export function distanceFrom(lump: Lump): (point: Vector3) => number {
  const centre = centreOf(lump);
  const distance = distanceTo(lump.form, shapeOf(lump));
  const work = new Vector3();
  return (point) => distance(work.subVectors(point, centre));
}

/** Which lump's skin a point is on. */
export function nearest(lumps: Lump[], point: Vector3): number {
  const distances = lumps.map((lump) => Math.abs(distanceFrom(lump)(point)));
  return distances.lastIndexOf(Math.min(...distances));
}

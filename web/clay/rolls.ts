/** Makes a roll of a stroke. */

import { CatmullRomCurve3, Vector3 } from "three";
import { MOST_POINTS, rollThrough } from "./clay-data";
import { pointsOf, REACH, sizeOf } from "./lumps";
import type { Lump } from "./piece";

/** Points any closer would copy the shake of a hand. */
const SPACING = 0.1;
/** A stroke that comes back this close to its start is a ring. */
const CLOSING = 0.1;

export function rollAlong(stroke: Vector3[], radius: number, isHollow: boolean): Lump {
  const curve = new CatmullRomCurve3(stroke);
  const length = curve.getLength();
  const spans = Math.min(MOST_POINTS - 1, Math.ceil(length / SPACING));
  const points = spans > 0 ? curve.getSpacedPoints(spans) : stroke.slice(0, 2);
  const [first = new Vector3(), last = first] = [points[0], points.at(-1)];
  if (length > 4 * CLOSING && last.distanceTo(first) < CLOSING) last.copy(first);
  const room = REACH - radius;
  const path = points.map((point) => point.clone().clampScalar(-room, room).toArray());
  return rollThrough(path, radius, isHollow);
}

/** Draws a roll on from its end. */
export function drawnOn(roll: Lump, step: Vector3): Lump {
  const points = pointsOf(roll);
  const end = step.clone().add(points.at(-1) ?? new Vector3());
  return rollAlong([...points, end], sizeOf(roll), roll.isHollow);
}

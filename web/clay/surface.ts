import { BufferAttribute, BufferGeometry } from "three";
import { layOut } from "../../src/clay/layout";
import type { Work } from "../../src/clay/lumps";
import { Probe } from "../../src/clay/probe";
import { shapesOf } from "../../src/clay/shapes";
import { surfaceOf } from "../../src/clay/surface";
import { plus, type Vector, vector } from "../../src/clay/vectors";
import { dataOf, UNITS } from "./clay-data";
import type { Lump } from "./piece";

/** The skin that the server will draw for these lumps, in its place on the workbench. */
export function* geometryOf(lumps: Lump[]): Work<BufferGeometry> {
  const surface = yield* surfaceOf(lumps.map(dataOf));
  if ("fault" in surface) return new BufferGeometry().setFromPoints([]);
  const { positions, normals, indices, origin, scale } = surface;
  const placed = positions.map((part, at) => ((origin[at % 3] ?? 0) + scale * part) / UNITS - 1);
  return new BufferGeometry()
    .setIndex(new BufferAttribute(indices, 1))
    .setAttribute("position", new BufferAttribute(placed, 3))
    .setAttribute("normal", new BufferAttribute(normals, 3));
}

/** Which lump's skin a point is on. */
export function nearest(lumps: Lump[], point: Vector): number {
  const layout = layOut(lumps.map(dataOf));
  if ("fault" in layout) return 0;
  const { parts, origin, scale } = layout;
  const probe = new Probe(1);
  probe.set(0, ...vector((axis) => (plus(point, [1, 1, 1])[axis] * UNITS - origin[axis]) / scale));
  const distances = lumps.map(() => Infinity);
  for (const shape of shapesOf(parts, 1, 0.01)) {
    shape.measure(probe, false);
    distances[shape.lump] = Math.min(distances[shape.lump] ?? 0, ...probe.toShape);
  }
  const gaps = distances.map(Math.abs);
  return gaps.lastIndexOf(Math.min(...gaps));
}

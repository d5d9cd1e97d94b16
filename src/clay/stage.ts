import { longestSideOf } from "./layout";
import type { Mesh } from "./skin";
import { boxOf } from "./surface";
import { type Axes, type Vector, vector } from "./vectors";

/** The same vectors, measured along other axes. */
export function along(
  vectors: Float32Array,
  [a, b, c]: Axes,
  turned: Float32Array = new Float32Array(vectors.length),
): Float32Array {
  for (let at = 0; at < vectors.length; at += 3) {
    const x = vectors[at] ?? 0;
    const y = vectors[at + 1] ?? 0;
    const z = vectors[at + 2] ?? 0;
    turned[at] = x * a[0] + y * a[1] + z * a[2];
    turned[at + 1] = x * b[0] + y * b[1] + z * b[2];
    turned[at + 2] = x * c[0] + y * c[1] + z * c[2];
  }
  return turned;
}

/** A mesh turned to these axes, with its middle at the origin and a longest side of 1. */
export function staged(mesh: Mesh, axes: Axes): Mesh {
  const turned = along(mesh.positions, axes);
  const box = boxOf({ positions: turned });
  const middle: Vector = vector((axis) => (box.min[axis] + box.max[axis]) / 2);
  const size = longestSideOf(box);
  const positions = turned.map((value, at) => (value - (middle[at % 3] ?? 0)) / size);
  return { positions, normals: along(mesh.normals, axes), indices: mesh.indices };
}

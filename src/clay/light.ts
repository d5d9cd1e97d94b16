/** How brightly each vertex is lit. Many weak lamps each cast a shadow, so hollows darken softly. */

import type { Work } from "./lumps";
import { clamp, length } from "./shapes";
import type { Mesh } from "./skin";
import { along } from "./stage";
import { type Axes, viewAxes } from "./vectors";

interface Lamp {
  readonly axes: Axes;
  readonly strength: number;
}

const lamp = (around: number, above: number, strength: number): Lamp => ({
  axes: viewAxes(around, above),
  strength,
});

/** Placed as the viewer sees them: a window to the upper left, the sky, and a little from the table. */
const LAMPS: Lamp[] = [
  ...[
    [-50, 35],
    [-28, 28],
    [-45, 55],
    [-22, 48],
    [-36, 41],
  ].map(([around = 0, above = 0]) => lamp(around, above, 0.105)),
  ...[-100, -60, -20, 20, 60, 100].map((around) =>
    lamp(around, around % 40 === 20 ? 8 : 22, 0.065),
  ),
  ...[-110, 0, 55, 120].map((around) => lamp(around, 62, 0.06)),
  ...[-50, 0, 50].map((around) => lamp(around, -35, 0.05)),
];
const AMBIENT = 0.07;
/** Halfway between the window and the eye, where damp clay shines a little. */
const [, , SHEEN] = viewAxes(-16, 22);

/** From 0 to about 1, for a mesh that lies within a ball of radius 1 and is seen along z. */
export function* brightnessOf(mesh: Mesh): Work<Float32Array> {
  const { positions, normals } = mesh;
  const count = positions.length / 3;
  const shaded = new Float32Array(count);
  const unshaded = new Float32Array(count);
  const seen = new Float32Array(positions.length);
  const facing = new Float32Array(positions.length);
  const pixel = 1.25 * meanEdgeOf(mesh);
  const side = Math.ceil(2 / pixel) + 8;
  const nearest = new Float32Array(side * side);
  const pixelOf = (x: number, y: number): number =>
    ((x / pixel + side / 2) | 0) + ((y / pixel + side / 2) | 0) * side;

  for (const [index, { axes, strength }] of LAMPS.entries()) {
    along(positions, axes, seen);
    along(normals, axes, facing);
    nearest.fill(-2);
    for (let at = 0; at < seen.length; at += 3) {
      const place = pixelOf(seen[at] ?? 0, seen[at + 1] ?? 0);
      nearest[place] = Math.max(nearest[place] ?? 0, seen[at + 2] ?? 0);
    }
    for (let vertex = 0, at = 0; vertex < count; vertex++, at += 3) {
      const toward = facing[at + 2] ?? 0;
      if (toward <= 0) continue;
      // Looked up from just outside the skin, or the skin would shade itself.
      const x = (seen[at] ?? 0) + 1.4 * pixel * (facing[at] ?? 0);
      const y = (seen[at + 1] ?? 0) + 1.4 * pixel * (facing[at + 1] ?? 0);
      const behind = (nearest[pixelOf(x, y)] ?? -2) - (seen[at + 2] ?? 0);
      unshaded[vertex] = (unshaded[vertex] ?? 0) + strength * toward;
      shaded[vertex] =
        (shaded[vertex] ?? 0) + strength * toward * clamp(1.6 - behind / pixel / 1.2, 0, 1);
    }
    if (index % 3 === 2) yield;
  }

  const share = smoothed(
    shaded.map((light, vertex) => (light + 1e-3) / ((unshaded[vertex] ?? 0) + 1e-3)),
    mesh,
  );
  return unshaded.map((light, vertex) => {
    const at = 3 * vertex;
    const aim =
      (normals[at] ?? 0) * SHEEN[0] +
      (normals[at + 1] ?? 0) * SHEEN[1] +
      (normals[at + 2] ?? 0) * SHEEN[2];
    const lit = share[vertex] ?? 1;
    return AMBIENT + lit * (light + 0.14 * lit * Math.max(0, aim) ** 14);
  });
}

/** Each value, averaged with its neighbours a few times over. */
function smoothed(values: Float32Array, { indices }: Mesh): Float32Array {
  const uses = new Float32Array(values.length);
  for (const vertex of indices) uses[vertex] = (uses[vertex] ?? 0) + 3;
  let current = values;
  for (let pass = 0; pass < 3; pass++) {
    const sums = new Float32Array(values.length);
    for (let at = 0; at < indices.length; at += 3) {
      const a = indices[at] ?? 0;
      const b = indices[at + 1] ?? 0;
      const c = indices[at + 2] ?? 0;
      const sum = (current[a] ?? 0) + (current[b] ?? 0) + (current[c] ?? 0);
      sums[a] = (sums[a] ?? 0) + sum;
      sums[b] = (sums[b] ?? 0) + sum;
      sums[c] = (sums[c] ?? 0) + sum;
    }
    current = sums.map((sum, vertex) => sum / (uses[vertex] || 1));
  }
  return current;
}

function meanEdgeOf({ positions, indices }: Mesh): number {
  let sum = 0;
  for (let at = 0; at < indices.length; at += 6) {
    const [a, b] = [3 * (indices[at + 1] ?? 0), 3 * (indices[at + 2] ?? 0)];
    const apart = (axis: number): number => (positions[a + axis] ?? 0) - (positions[b + axis] ?? 0);
    sum += length(apart(0), apart(1), apart(2));
  }
  return Math.max(0.005, sum / (indices.length / 6));
}

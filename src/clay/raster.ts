/** A mesh to samples of brightness, seen along z with a little perspective. */

import type { Work } from "./lumps";
import type { Mesh } from "./skin";
import { boxOf } from "./surface";

/** How far away the eye is, for a piece whose longest side is 1. */
export const DISTANCE = 3;
/** The share of the picture that the piece fills, on its longer side. */
const FILL = 0.84;

/** A square of samples, row by row from the top. 0 is the background, and 1 to 255 the clay. */
export function* samplesOf(mesh: Mesh, brightness: Float32Array, side: number): Work<Uint8Array> {
  const points = projected(mesh.positions, side);
  const { indices } = mesh;
  const samples = new Uint8Array(side * side);
  const depths = new Uint16Array(side * side);
  for (let at = 0; at < indices.length; at += 3) {
    fill(indices[at] ?? 0, indices[at + 1] ?? 0, indices[at + 2] ?? 0);
    if (at % 12_000 === 0) yield;
  }
  return samples;

  /** Each corner's weight in a sample is the area of the triangle opposite, which is linear in x and y. */
  function fill(a: number, b: number, c: number): void {
    const ax = points[3 * a] ?? 0;
    const ay = points[3 * a + 1] ?? 0;
    const bx = (points[3 * b] ?? 0) - ax;
    const by = (points[3 * b + 1] ?? 0) - ay;
    const cx = (points[3 * c] ?? 0) - ax;
    const cy = (points[3 * c + 1] ?? 0) - ay;
    const area = bx * cy - by * cx;
    // With y downwards, one that faces the eye has a negative area.
    if (area >= 0) return;
    const depth = points[3 * a + 2] ?? 0;
    const bDepth = (points[3 * b + 2] ?? 0) - depth;
    const cDepth = (points[3 * c + 2] ?? 0) - depth;
    const light = brightness[a] ?? 0;
    const bLight = (brightness[b] ?? 0) - light;
    const cLight = (brightness[c] ?? 0) - light;
    const left = Math.ceil(ax + Math.min(0, bx, cx));
    const right = ax + Math.max(0, bx, cx);
    const bottom = ay + Math.max(0, by, cy);
    const bStep = cy / area;
    const cStep = -by / area;
    for (let y = Math.ceil(ay + Math.min(0, by, cy)); y <= bottom; y++) {
      let ofB = ((left - ax) * cy - (y - ay) * cx) / area;
      let ofC = ((y - ay) * bx - (left - ax) * by) / area;
      let hasEntered = false;
      for (let x = left; x <= right; x++, ofB += bStep, ofC += cStep) {
        const isInside = ofB >= -1e-6 && ofC >= -1e-6 && ofB + ofC <= 1 + 1e-6;
        if (hasEntered && !isInside) break;
        if (!isInside) continue;
        hasEntered = true;
        const here = depth + ofB * bDepth + ofC * cDepth;
        if (here <= (depths[y * side + x] ?? 0)) continue;
        depths[y * side + x] = here;
        samples[y * side + x] = 1 + 254 * Math.min(1, light + ofB * bLight + ofC * cLight);
      }
    }
  }
}

/** Each vertex's column and row, fitted to the picture, and its depth from 0 at the back to 65,535. */
function projected(positions: Float32Array, side: number): Float32Array {
  const points = positions.map((value, at) =>
    at % 3 === 2 ? (value + 1) * 32_000 : value / (DISTANCE - (positions[at - (at % 3) + 2] ?? 0)),
  );
  const { min, max } = boxOf({ positions: points });
  const scale = (FILL * side) / Math.max(max[0] - min[0], max[1] - min[1]);
  for (let at = 0; at < points.length; at += 3) {
    points[at] = side / 2 + ((points[at] ?? 0) - (min[0] + max[0]) / 2) * scale;
    points[at + 1] = side / 2 - ((points[at + 1] ?? 0) - (min[1] + max[1]) / 2) * scale;
  }
  return points;
}

/** Lumps to a mesh. The server and the page's editor both use this, so what is kept is what was seen. */

import { type Box, type Layout, layOut, longestSideOf } from "./layout";
import type { Fault, Lump, Work } from "./lumps";
import { shapesOf } from "./shapes";
import { type Mesh, Skin } from "./skin";
import { plus, type Vector, vector } from "./vectors";

/** Cells along the longest side: for a first look, for one at a crowd of lumps, and at most. */
const ROUGH = 20;
const ROUGHEST = 10;
const FINEST = 128;
const CROWD = 60;
/** A model of this many fits in 256 KiB. */
const MOST_VERTICES = 7000;
/** Of distances in all, so that many lumps in one place are drawn more coarsely, and not more slowly. */
const MOST_COST = 6_000_000;

/** A point of the mesh is at `origin + scale × position` among the lumps. */
export interface Surface extends Mesh {
  readonly origin: Vector;
  readonly scale: number;
}

const CARVED_AWAY: Fault = {
  fault:
    "The hollow lumps carve away all the clay. Make them smaller, or put solid ones after them.",
};

/** The cells are as small as the limits allow, so a slender piece gets finer ones than a bulky one. */
export function* surfaceOf(lumps: readonly Lump[]): Work<Surface | Fault> {
  const layout = layOut(lumps);
  if ("fault" in layout) return layout;
  const count = layout.parts.reduce(
    (sum, part) => sum + (part.form === "roll" ? part.points.length / 4 : 1),
    0,
  );
  let { box } = layout;
  let cells = count > CROWD ? ROUGHEST : ROUGH;
  let spent = 0;
  const look = function* (): Work<Skin> {
    const seen = yield* skinOf(layout, box, cells);
    spent += seen.cost;
    return seen;
  };
  // Vertices and cost both grow with the square of the cells on a side. Half of what is left is
  // kept back, in case a look finds too many vertices and must be repeated.
  const growthAfter = ({ vertexCount, cost }: Skin): number =>
    Math.min(
      FINEST / cells,
      Math.sqrt(
        Math.min((0.9 * MOST_VERTICES) / vertexCount, Math.max(0, MOST_COST - spent) / 2 / cost),
      ),
    );

  let skin = yield* look();
  if (layout.parts.some(({ isHollow }) => isHollow)) {
    // What the hollows leave may be too small for a first look to find.
    if (skin.vertexCount === 0 && growthAfter(skin) > 2) {
      cells *= 2;
      skin = yield* look();
    }
    if (skin.vertexCount === 0) return CARVED_AWAY;
    const left = boxOf(yield* skin.mesh(), (1.5 * longestSideOf(box)) / cells);
    if (longestSideOf(left) < 0.7 * longestSideOf(box) && growthAfter(skin) > 1) {
      box = left;
      skin = yield* look();
    }
  }

  for (let growth = growthAfter(skin); growth > 1.1 || skin.vertexCount > MOST_VERTICES; ) {
    cells *=
      skin.vertexCount > MOST_VERTICES
        ? Math.sqrt((0.85 * MOST_VERTICES) / skin.vertexCount)
        : growth;
    skin = yield* look();
    // A piece that was thickened for a rough look has less surface than that look showed.
    const isRough = skin.vertexCount < MOST_VERTICES / 2;
    growth = isRough ? growthAfter(skin) : 1;
  }
  const mesh = yield* skin.mesh();
  return mesh.indices.length > 0
    ? { ...mesh, origin: layout.origin, scale: layout.scale }
    : CARVED_AWAY;
}

function* skinOf({ parts }: Layout, box: Box, cells: number): Work<Skin> {
  const size = longestSideOf(box);
  const cell = size / cells;
  // Thickening and blending both add to the clay.
  const spare = 2.5 * cell + 0.07 * size;
  const counts = vector(
    (axis) => Math.ceil((box.max[axis] - box.min[axis] + 2 * spare) / cell) + 1,
  );
  const corner = vector((axis) => (box.min[axis] + box.max[axis] - (counts[axis] - 1) * cell) / 2);
  const grid = { corner, cell, counts };
  const skin = new Skin(grid);
  yield* skin.sample(shapesOf(parts, size, cell));
  yield;
  return skin;
}

export function boxOf({ positions }: Pick<Mesh, "positions">, spare = 0): Box {
  const [min, max] = [
    [Infinity, Infinity, Infinity],
    [-Infinity, -Infinity, -Infinity],
  ] as [[number, number, number], [number, number, number]];
  for (let at = 0; at < positions.length; at++) {
    const axis = (at % 3) as 0 | 1 | 2;
    min[axis] = Math.min(min[axis], positions[at] ?? 0);
    max[axis] = Math.max(max[axis], positions[at] ?? 0);
  }
  return { min: plus(min, [1, 1, 1], -spare), max: plus(max, [1, 1, 1], spare) };
}

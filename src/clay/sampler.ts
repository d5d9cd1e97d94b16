/** Samples one piece on grids, and keeps the work of all the samples within one budget. */

import { type Box, type Layout, longestSideOf } from "./layout";
import type { Work } from "./lumps";
import { type Grid, regionsOf } from "./regions";
import { shapesOf } from "./shapes";
import { DISTANCES_A_SHAPE, Skin } from "./skin";
import { vector } from "./vectors";

/** In distances, for a piece and for each lump. So many lumps in one place are drawn more coarsely, and not more slowly. */
const BUDGET = 2_200_000;
const BUDGET_A_LUMP = 7000;
/** Cells on a side. A sample of this few is taken whatever it costs, so that there always is one. */
const FEWEST = 4;

export interface Sample {
  readonly box: Box;
  /** Along the longest side of the box. */
  readonly cells: number;
  readonly skin: Skin;
}

export class Sampler {
  /** How many more distances may be measured. */
  budget: number;
  readonly #parts: Layout["parts"];

  constructor(parts: Layout["parts"]) {
    this.#parts = parts;
    this.budget = BUDGET + BUDGET_A_LUMP * parts.length;
  }

  /** With this many cells, or with the fewest if that would cost too much. */
  *atMost(box: Box, cells: number): Work<Sample> {
    return (yield* this.exactly(box, cells)) ?? (yield* this.atMost(box, FEWEST));
  }

  /** Gives nothing if it would cost too much. */
  *exactly(box: Box, cells: number): Work<Sample | undefined> {
    const grid = gridOver(box, cells);
    const shapes = shapesOf(this.#parts, longestSideOf(box), grid.cell);
    const mostShapes = cells > FEWEST ? this.budget / DISTANCES_A_SHAPE : Infinity;
    const { regions, cost } = yield* regionsOf(shapes, grid, mostShapes);
    this.budget -= cost;
    if (!regions) return undefined;
    const skin = new Skin(grid, cost);
    yield* skin.sample(regions);
    this.budget -= skin.cost - cost;
    yield;
    return { box, cells, skin };
  }
}

function gridOver(box: Box, cells: number): Grid {
  const size = longestSideOf(box);
  const cell = size / cells;
  // Thickening and blending both add to the clay.
  const spare = 2.5 * cell + 0.07 * size;
  const counts = vector(
    (axis) => Math.ceil((box.max[axis] - box.min[axis] + 2 * spare) / cell) + 1,
  );
  const corner = vector((axis) => (box.min[axis] + box.max[axis] - (counts[axis] - 1) * cell) / 2);
  return { corner, cell, counts };
}

/** Lumps to a mesh. The server and the page's editor both use this, so what is kept is what was seen. */

import { type Box, layOut, longestSideOf } from "./layout";
import type { Fault, Lump, Work } from "./lumps";
import { type Sample, Sampler } from "./sampler";
import type { Mesh } from "./skin";
import { plus, type Vector } from "./vectors";

/** Cells along the longest side: for the first sample, for that of a crowd of lumps, and at most. */
const ROUGH = 20;
const ROUGHEST = 10;
const FINEST = 128;
const CROWD = 60;
/** Smaller cells have fewer lumps near them, so cost often grows only with this power of the cells. */
const HOPED_POWER = 1.2;
/** A model of such a mesh fits in 256 KiB. */
const MOST_BYTES = 254_000;

/** A point of the mesh is at `origin + scale × position` among the lumps. */
export interface Surface extends Mesh {
  readonly origin: Vector;
  readonly scale: number;
}

const CARVED_AWAY: Fault = {
  fault:
    "The hollow lumps carve away all the clay. Make them smaller, or put solid ones after them.",
};

/**
 * The cells are as small as the limits allow, so a slender piece gets finer ones than a bulky one.
 * Only a sample can tell how small that is, so there are three passes:
 *
 * 1. Sample the whole piece roughly.
 * 2. If hollows have left only a small part of it, close in on that.
 * 3. Sample again, as finely as the last sample says that the limits allow.
 */
export function* surfaceOf(lumps: readonly Lump[]): Work<Surface | Fault> {
  const layout = layOut(lumps);
  if ("fault" in layout) return layout;
  const { parts, box, origin, scale } = layout;
  const sampler = new Sampler(parts);
  const count = parts.reduce(
    (sum, part) => sum + (part.form === "roll" ? part.points.length / 4 : 1),
    0,
  );

  let sample = yield* sampler.atMost(box, count > CROWD ? ROUGHEST : ROUGH);
  if (parts.some(({ isHollow }) => isHollow)) sample = yield* closedIn(sampler, sample);
  sample = yield* refined(sampler, sample);

  const mesh = yield* sample.skin.mesh();
  return mesh.indices.length > 0 ? { ...mesh, origin, scale } : CARVED_AWAY;
}

function* closedIn(sampler: Sampler, rough: Sample): Work<Sample> {
  // What the hollows leave may be too small for a rough sample to find.
  const found =
    rough.skin.vertexCount === 0 && growthAfter(sampler, rough) > 2
      ? ((yield* sampler.exactly(rough.box, 2 * rough.cells)) ?? rough)
      : rough;
  if (found.skin.vertexCount === 0 || growthAfter(sampler, found) <= 1) return found;
  const size = longestSideOf(found.box);
  const left = boxOf(yield* found.skin.mesh(), (1.5 * size) / found.cells);
  if (longestSideOf(left) > 0.7 * size) return found;
  return (yield* sampler.exactly(left, found.cells)) ?? found;
}

function* refined(sampler: Sampler, rough: Sample): Work<Sample> {
  let best = rough;
  // A rough sample of a carved piece can be too large already.
  while (best.skin.bytes > MOST_BYTES) best = yield* sampler.atMost(best.box, cellsToFit(best));
  // A sample thickens what is thin, and so a finer one may show that there is room to go on.
  do {
    const growth = growthAfter(sampler, best, HOPED_POWER);
    if (growth <= 1.1) break;
    let finer = yield* sampler.exactly(best.box, best.cells * growth);
    // The guess at the cost was too low. The square of the cells is a safe one.
    const safely = growthAfter(sampler, best);
    if (!finer && safely > 1.1) finer = yield* sampler.exactly(best.box, best.cells * safely);
    while (finer && finer.skin.bytes > MOST_BYTES)
      finer = yield* sampler.exactly(best.box, cellsToFit(finer));
    if (!finer || finer.cells <= best.cells) break;
    best = finer;
  } while (best.skin.bytes < MOST_BYTES / 2);
  return best;
}

/**
 * How many times as many cells on a side the next sample can have. Bytes grow with the square of
 * that, and cost with at most the square.
 * Some of the budget is kept back, in case that sample is too large and is repeated.
 */
function growthAfter({ budget }: Sampler, { skin, cells }: Sample, power = 2): number {
  return Math.min(
    FINEST / cells,
    Math.sqrt((0.9 * MOST_BYTES) / skin.bytes),
    (Math.max(0, 0.7 * budget) / skin.cost) ** (1 / power),
  );
}

function cellsToFit({ skin, cells }: Sample): number {
  return cells * Math.sqrt((0.85 * MOST_BYTES) / skin.bytes);
}

export function boxOf({ positions }: Pick<Mesh, "positions">, spare = 0): Box {
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (let at = 0; at < positions.length; at++) {
    const axis = (at % 3) as 0 | 1 | 2;
    min[axis] = Math.min(min[axis], positions[at] ?? 0);
    max[axis] = Math.max(max[axis], positions[at] ?? 0);
  }
  return { min: plus(min, [1, 1, 1], -spare), max: plus(max, [1, 1, 1], spare) };
}

/**
 * Finds where the skin can be, and which shapes matter there. Space is halved again and again, and a
 * part that is wholly inside the clay or wholly outside is dropped. So the cost follows the surface.
 */

import type { Work } from "./lumps";
import { Probe } from "./probe";
import type { Shape } from "./shapes";
import type { Vector } from "./vectors";

/** A region has this many points of the grid on each side. */
export const SIDE = 2;
/** In cells. Each corner of a cell that the skin passes through is this close to the skin. */
const MARGIN = 1.8;
/** Stands for a distance that is too great to matter. */
const FAR = 1;
/** This many distances take a few milliseconds. */
export const DISTANCES_A_SLICE = 100_000;

export interface Grid {
  /** Its first point. */
  readonly corner: Vector;
  readonly cell: number;
  /** Its points on each axis. */
  readonly counts: Vector;
}

/** What decides the clay in some part of space. */
export interface Contents {
  /** Whether it is all clay before the shapes are added. */
  readonly isFilled: boolean;
  readonly shapes: Shape[];
}

export interface Region extends Contents {
  /** Its first point's place in the grid. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/**
 * `cost` is how many distances it took to find them. The search gives up, with no regions, once they
 * hold more than `mostShapes` between them.
 */
export function* regionsOf(
  shapes: Shape[],
  grid: Grid,
  mostShapes: number,
): Work<{ regions?: Region[]; cost: number }> {
  const { cell, counts } = grid;
  const found: Region[] = [];
  const side = 2 ** Math.ceil(Math.log2(Math.max(...counts)));
  const waiting = [{ x: 0, y: 0, z: 0, side, isFilled: false, shapes }];
  let [cost, sliceEnd] = [0, DISTANCES_A_SLICE];
  let held = 0;
  const middles = new Probe(8);
  /** From each of those to each shape. */
  const bounds = new Float64Array(8 * shapes.length);
  for (let outer = waiting.pop(); outer; outer = waiting.pop()) {
    const half = outer.side / 2;
    const reach = (((half - 1) / 2) * Math.sqrt(3) + MARGIN) * cell;
    setMiddles(middles, grid, outer, outer.side);
    measureBounds(outer.shapes, middles, bounds);
    for (let part = 0; part < 8; part++) {
      const x = outer.x + (part & 1) * half;
      const y = outer.y + ((part >> 1) & 1) * half;
      const z = outer.z + (part >> 2) * half;
      if (x >= counts[0] || y >= counts[1] || z >= counts[2]) continue;
      const { isFilled, shapes } = near(outer, bounds, part, reach);
      // Clay that reaches the grid's edge is cut off there, and so has a skin too.
      const isAtEdge =
        isFilled &&
        (x * y * z === 0 ||
          x + half >= counts[0] ||
          y + half >= counts[1] ||
          z + half >= counts[2]);
      if (shapes.length === 0 && !isAtEdge) continue;
      const inner = { x, y, z, side: half, isFilled, shapes };
      (half === SIDE ? found : waiting).push(inner);
      if (half === SIDE) held += shapes.length;
    }
    cost += 8 * outer.shapes.length;
    if (held > mostShapes) return { cost };
    if (cost < sliceEnd) continue;
    sliceEnd = cost + DISTANCES_A_SLICE;
    yield;
  }
  return { regions: found, cost };
}

/** Puts a probe at the middles of a cube's eight parts. The smallest cube's parts are single points. */
export function setMiddles(probe: Probe, { corner, cell }: Grid, cube: Region, side: number): void {
  const half = side / 2;
  const middle = (half - 1) / 2;
  for (let part = 0; part < 8; part++)
    probe.set(
      part,
      corner[0] + (cube.x + (part & 1) * half + middle) * cell,
      corner[1] + (cube.y + ((part >> 1) & 1) * half + middle) * cell,
      corner[2] + (cube.z + (part >> 2) * half + middle) * cell,
    );
}

function measureBounds(shapes: Shape[], middles: Probe, bounds: Float64Array): void {
  for (let at = 0; at < shapes.length; at++) {
    shapes[at]?.measure(middles, true);
    for (let part = 0; part < 8; part++) bounds[8 * at + part] = middles.toShape[part] ?? 0;
  }
}

/** What is left of some contents within reach of one part's middle. */
function near(outer: Contents, bounds: Float64Array, part: number, reach: number): Contents {
  let { isFilled } = outer;
  let shapes: Shape[] = [];
  let covering = -1;
  for (let at = 0; at < outer.shapes.length; at++) {
    const shape = outer.shapes[at] as Shape;
    if (shape.lump === covering) continue;
    const distance = bounds[8 * at + part] ?? 0;
    if (distance < -reach) {
      // It covers the whole region, so nothing before it matters.
      isFilled = !shape.isHollow;
      shapes = [];
      covering = shape.lump;
    } else if (
      distance < reach + shape.blend &&
      (shapes.length > 0 || shape.isHollow === isFilled)
    ) {
      shapes.push(shape);
    }
  }
  return { isFilled, shapes };
}

/** How far each point is from the skin of the whole piece: negative inside it. */
export function distancesIn({ isFilled, shapes }: Contents, probe: Probe): Float64Array {
  const { toShape, toLump, toClay } = probe;
  for (let point = 0; point < toClay.length; point++) {
    toClay[point] = isFilled ? -FAR : FAR;
    toLump[point] = FAR;
  }
  for (let at = 0; at < shapes.length; at++) {
    const shape = shapes[at] as Shape;
    shape.measure(probe, false);
    const isLumpWhole = at + 1 === shapes.length || shapes[at + 1]?.lump !== shape.lump;
    const sign = shape.isHollow ? -1 : 1;
    for (let point = 0; point < toClay.length; point++) {
      const lump = Math.min(toLump[point] ?? 0, toShape[point] ?? 0);
      toLump[point] = isLumpWhole ? FAR : lump;
      if (isLumpWhole)
        toClay[point] = sign * softMin(sign * (toClay[point] ?? 0), lump, shape.blend);
    }
  }
  return toClay;
}

/** The lesser of two distances, rounded off where they are close. */
function softMin(a: number, b: number, blend: number): number {
  const closeness = Math.max(0, blend - Math.abs(a - b));
  return Math.min(a, b) - (closeness * closeness) / (4 * blend);
}

/**
 * Stretches a skin over the clay, by the method called surface nets. Each cell that the skin passes
 * through gets one vertex, and each edge of the grid that it crosses gets two triangles.
 */

import type { Work } from "./lumps";
import { Probe } from "./probe";
import {
  DISTANCES_A_SLICE,
  distancesIn,
  type Grid,
  type Region,
  SIDE,
  setMiddles,
} from "./regions";
import { clamp, length } from "./shapes";

const DISTANCES_A_VERTEX = 7;
const BYTES_A_VERTEX = 24;
/** Two triangles. */
const BYTES_A_CROSSING = 12;

export interface Mesh {
  /** Three numbers for each vertex. */
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  /** Three vertices for each triangle, anticlockwise from outside. */
  readonly indices: Uint16Array;
}

/** About how many distances each shape of a region takes. A region has about one vertex. */
export const DISTANCES_A_SHAPE: number = SIDE ** 3 + DISTANCES_A_VERTEX;

/** Finds the vertices. Few enough of them can then be made into a mesh. */
export class Skin {
  /** How many distances it takes, from the search for the regions to the finished mesh. */
  cost: number;
  /** The size of its mesh. */
  bytes = 0;
  readonly #grid: Grid;
  /** How far apart neighbours on each axis are, in the arrays. */
  readonly #strides: readonly [number, number, number];
  /** At each point of the grid. 0 where it wasn't measured, so untouched memory is never used. */
  readonly #distances: Float32Array;
  /** Each is named by its first point. */
  readonly #cells: { point: number; region: Region }[] = [];
  readonly #ofRegion = new Probe(SIDE ** 3);
  readonly #ofVertex = new Probe(DISTANCES_A_VERTEX);

  constructor(grid: Grid, costOfRegions: number) {
    this.cost = costOfRegions;
    const [wide, high, deep] = grid.counts;
    this.#grid = grid;
    this.#strides = [1, wide, wide * high];
    this.#distances = new Float32Array(wide * high * deep);
  }

  get vertexCount(): number {
    return this.#cells.length;
  }

  *sample(regions: Region[]): Work<void> {
    let sliceEnd = this.cost + DISTANCES_A_SLICE;
    for (const region of regions) {
      this.#measure(region);
      this.cost += SIDE ** 3 * region.shapes.length;
      if (this.cost < sliceEnd) continue;
      sliceEnd = this.cost + DISTANCES_A_SLICE;
      yield;
    }
    yield;
    for (const region of regions) this.#findCells(region);
  }

  *mesh(): Work<Mesh> {
    const positions = new Float32Array(3 * this.vertexCount);
    const normals = new Float32Array(3 * this.vertexCount);
    let measured = 0;
    for (const [vertex, { point, region }] of this.#cells.entries()) {
      this.#place(point, region, positions, normals, 3 * vertex);
      measured += DISTANCES_A_VERTEX * region.shapes.length;
      if (measured < DISTANCES_A_SLICE) continue;
      measured = 0;
      yield;
    }
    yield;
    return { positions, normals, indices: this.#triangles() };
  }

  #measure(region: Region): void {
    const { cell, counts } = this.#grid;
    setMiddles(this.#ofRegion, this.#grid, region, SIDE);
    const distances = distancesIn(region, this.#ofRegion);
    for (let part = 0; part < 8; part++) {
      const x = region.x + (part & 1);
      const y = region.y + ((part >> 1) & 1);
      const z = region.z + (part >> 2);
      if (x >= counts[0] || y >= counts[1] || z >= counts[2]) continue;
      const distance = distances[part] ?? 0;
      // The outermost points are never clay, so the skin is always closed.
      const isEdge =
        x * y * z === 0 || x === counts[0] - 1 || y === counts[1] - 1 || z === counts[2] - 1;
      const kept = isEdge ? Math.max(cell, distance) : distance;
      this.#distances[x + y * this.#strides[1] + z * this.#strides[2]] =
        Math.abs(kept) < 1e-9 ? 1e-9 : kept;
    }
  }

  #findCells(region: Region): void {
    const { counts } = this.#grid;
    for (let part = 0; part < 8; part++) {
      const x = region.x + (part & 1);
      const y = region.y + ((part >> 1) & 1);
      const z = region.z + (part >> 2);
      if (x + 1 >= counts[0] || y + 1 >= counts[1] || z + 1 >= counts[2]) continue;
      const point = x + y * this.#strides[1] + z * this.#strides[2];
      let inside = false;
      let outside = false;
      for (let corner = 0; corner < 8; corner++) {
        const distance = this.#atCorner(point, corner);
        inside ||= distance < 0;
        outside ||= distance > 0;
      }
      if (!inside || !outside) continue;
      this.#cells.push({ point, region });
      this.bytes += BYTES_A_VERTEX;
      for (let corner = 1; corner < 8; corner *= 2)
        if (this.#atCorner(point, 0) * this.#atCorner(point, corner) < 0)
          this.bytes += BYTES_A_CROSSING;
      this.cost += DISTANCES_A_VERTEX * region.shapes.length;
    }
  }

  #atCorner(point: number, corner: number): number {
    const strides = this.#strides;
    const at = point + (corner & 1) + ((corner >> 1) & 1) * strides[1] + (corner >> 2) * strides[2];
    return this.#distances[at] ?? 0;
  }

  /** Starts among the crossings of the cell's edges, and then steps onto the skin itself. */
  #place(
    point: number,
    region: Region,
    positions: Float32Array,
    normals: Float32Array,
    at: number,
  ): void {
    const { corner, cell, counts } = this.#grid;
    let x = 0;
    let y = 0;
    let z = 0;
    let crossings = 0;
    for (let from = 0; from < 8; from++) {
      for (let step = 1; step < 8; step *= 2) {
        if (from & step) continue;
        const here = this.#atCorner(point, from);
        const there = this.#atCorner(point, from | step);
        if (here * there >= 0) continue;
        const along = here / (here - there);
        x += step === 1 ? along : from & 1;
        y += step === 2 ? along : (from >> 1) & 1;
        z += step === 4 ? along : from >> 2;
        crossings++;
      }
    }
    crossings ||= 1;
    x = corner[0] + ((point % counts[0]) + x / crossings) * cell;
    y = corner[1] + ((Math.floor(point / counts[0]) % counts[1]) + y / crossings) * cell;
    z = corner[2] + (Math.floor(point / this.#strides[2]) + z / crossings) * cell;

    const e = 0.3 * cell;
    const probe = this.#ofVertex;
    probe.set(0, x, y, z);
    probe.set(1, x + e, y, z);
    probe.set(2, x - e, y, z);
    probe.set(3, x, y + e, z);
    probe.set(4, x, y - e, z);
    probe.set(5, x, y, z + e);
    probe.set(6, x, y, z - e);
    const distances = distancesIn(region, probe);
    const dx = (distances[1] ?? 0) - (distances[2] ?? 0);
    const dy = (distances[3] ?? 0) - (distances[4] ?? 0);
    const dz = (distances[5] ?? 0) - (distances[6] ?? 0);
    const rise = length(dx, dy, dz);
    const isLevel = rise <= 1e-12;
    normals[at] = isLevel ? 0 : dx / rise;
    normals[at + 1] = isLevel ? 1 : dy / rise;
    normals[at + 2] = isLevel ? 0 : dz / rise;
    const off = clamp(distances[0] ?? 0, -cell / 2, cell / 2) / (rise || 1);
    positions[at] = x - dx * off;
    positions[at + 1] = y - dy * off;
    positions[at + 2] = z - dz * off;
  }

  #triangles(): Uint16Array {
    const vertices = new Map(this.#cells.map(({ point }, vertex) => [point, vertex]));
    const [sx, sy, sz] = this.#strides;
    const edges = [
      [sx, sy, sz],
      [sy, sz, sx],
      [sz, sx, sy],
    ] as const;
    const indices: number[] = [];
    for (const [point, a] of vertices) {
      const here = this.#distances[point] ?? 0;
      for (const [along, one, other] of edges) {
        if (here * (this.#distances[point + along] ?? 0) >= 0) continue;
        const b = vertices.get(point - one);
        const c = vertices.get(point - one - other);
        const d = vertices.get(point - other);
        if (b === undefined || c === undefined || d === undefined) continue;
        if (here < 0) indices.push(a, b, c, a, c, d);
        else indices.push(a, c, b, a, d, c);
      }
    }
    return Uint16Array.from(indices);
  }
}

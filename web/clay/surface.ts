import { BufferAttribute, BufferGeometry, type Material, Vector3 } from "three";
import { MarchingCubes } from "three/addons/objects/MarchingCubes.js";
import { centreOf, distanceFrom, type Lump, radiusAlong } from "./lumps";

const CELLS = 72;
const CELL = 2 / CELLS;
/** Lumps closer than this flow into each other. */
const BLEND = 0.1;

/** The larger of two depths, rounded off where they are close. */
function softMax(a: number, b: number, blend: number): number {
  const closeness = Math.max(0, 1 - Math.abs(a - b) / blend);
  return Math.max(a, b) + (closeness * closeness * blend) / 4;
}

/** The cells that a lump can affect along one axis. The outermost stay empty, to close the skin. */
function span(lump: Lump, axis: Vector3): [first: number, last: number] {
  const centre = centreOf(lump).dot(axis);
  const reach = radiusAlong(lump, axis) + BLEND + 2 * CELL;
  return [
    Math.max(2, Math.floor((centre - reach + 1) / CELL)),
    Math.min(CELLS - 3, Math.ceil((centre + reach + 1) / CELL)),
  ];
}

/** One skin over all the lumps. Its field holds how deep in the clay each cell is. */
export class Surface extends MarchingCubes {
  constructor(material: Material) {
    super(CELLS, material, false, false, 120_000);
    this.isolation = 0;
  }

  mould(lumps: Lump[]): void {
    this.field.fill(-4 * BLEND);
    for (const lump of lumps) this.#press(lump);
    this.update();
  }

  /** A copy without the spare room that the live geometry keeps for growing. */
  cast(): BufferGeometry {
    const index = Uint32Array.from(this.indexArray.subarray(0, this.geometry.drawRange.count));
    const vertices = index.reduce((most, vertex) => Math.max(most, vertex + 1), 0);
    const used = (values: Float32Array): BufferAttribute =>
      new BufferAttribute(values.slice(0, vertices * 3), 3);
    const geometry = new BufferGeometry()
      .setIndex(new BufferAttribute(index, 1))
      .setAttribute("position", used(this.positionArray))
      .setAttribute("normal", used(this.normalArray));
    geometry.normalizeNormals();
    return geometry;
  }

  #press(lump: Lump): void {
    const distanceTo = distanceFrom(lump);
    const xs = span(lump, new Vector3(1, 0, 0));
    const ys = span(lump, new Vector3(0, 1, 0));
    const zs = span(lump, new Vector3(0, 0, 1));
    const point = new Vector3();
    for (let z = zs[0]; z <= zs[1]; z++) {
      for (let y = ys[0]; y <= ys[1]; y++) {
        for (let x = xs[0]; x <= xs[1]; x++) {
          const inLump = -distanceTo(point.set(x * CELL - 1, y * CELL - 1, z * CELL - 1));
          const inClay = this.getCell(x, y, z);
          const depth = lump.isHollow
            ? -softMax(-inClay, inLump, BLEND / 2)
            : softMax(inClay, inLump, BLEND);
          this.setCell(x, y, z, depth);
        }
      }
    }
  }
}

/**
 * A few points that are measured together. A call for each point would cost more than its
 * arithmetic, since the engine allocates every fraction that passes between two functions.
 */
export class Probe {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly z: Float64Array;
  /** From each point to the shape that was measured last. */
  readonly toShape: Float64Array;
  /** To the nearest shape of one lump. */
  readonly toLump: Float64Array;
  /** To the skin of the whole piece. */
  readonly toClay: Float64Array;

  constructor(count: number) {
    const column = (): Float64Array => new Float64Array(count);
    [this.x, this.y, this.z] = [column(), column(), column()];
    [this.toShape, this.toLump, this.toClay] = [column(), column(), column()];
  }

  set(point: number, x: number, y: number, z: number): void {
    this.x[point] = x;
    this.y[point] = y;
    this.z[point] = z;
  }
}

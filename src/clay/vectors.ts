export type Vector = readonly [x: number, y: number, z: number];

/** Three directions at right angles, each of length 1. */
export type Axes = readonly [Vector, Vector, Vector];

export const AXIS_NUMBERS = [0, 1, 2] as const;

export type Axis = (typeof AXIS_NUMBERS)[number];

export function vector(part: (axis: Axis) => number): Vector {
  return [part(0), part(1), part(2)];
}

export function vectorOf(numbers: readonly number[] = []): Vector {
  return vector((axis) => numbers[axis] ?? 0);
}

/** `a`, and so many times `b`. */
export function plus(a: Vector, b: Vector, times = 1): Vector {
  return [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function lengthOf(a: Vector): number {
  return Math.sqrt(dot(a, a));
}

export function unit(a: Vector): Vector {
  const length = lengthOf(a) || 1;
  return vector((axis) => a[axis] / length);
}

export function radians(degrees: number): number {
  return ((degrees % 360) * Math.PI) / 180;
}

/** Where a lump's own axes point, once it is turned about x, then y, then z. */
export function turnedAxes(turn: Vector): Axes {
  const [sx, sy, sz] = vector((axis) => Math.sin(radians(turn[axis])));
  const [cx, cy, cz] = vector((axis) => Math.cos(radians(turn[axis])));
  return [
    [cz * cy, sz * cy, -sy],
    [cz * sy * sx - sz * cx, sz * sy * sx + cz * cx, cy * sx],
    [cz * sy * cx + sz * sx, sz * sy * cx - cz * sx, cy * cx],
  ];
}

/** Right, up and toward the eye, for someone who looks from this far around and above, in degrees. */
export function viewAxes(around: number, above: number): Axes {
  return turnedAxes([-above, around, 0]);
}

/** A piece of clay on a table 100 units square, with y pointing down. */
export interface Piece {
  /** Signed distance to the edge: negative inside. */
  distance: (x: number, y: number) => number;
  /** Left, top, right and bottom: only this much is painted. */
  box: readonly [number, number, number, number];
  /** How far in from the edge the surface stays rounded. */
  depth: number;
  finish?: "dark" | "pale";
}

/** Pieces in the order they are pressed on; a nested list is a mirrored pair or a row. */
export type Figure = readonly (Piece | Piece[])[];

type Point = readonly [number, number];

// Math.hypot is several times slower, and this runs for every pixel.
const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);
const radians = (degrees: number): number => (degrees * Math.PI) / 180;

function pointsOf(xy: number[]): Point[] {
  return xy.flatMap((x, i): Point[] => (i % 2 ? [] : [[x, xy[i + 1] ?? 0]]));
}

function boxOf(xy: number[], margin: number): Piece["box"] {
  const xs = xy.filter((_, i) => i % 2 === 0);
  const ys = xy.filter((_, i) => i % 2 === 1);
  const { min, max } = Math;
  return [min(...xs) - margin, min(...ys) - margin, max(...xs) + margin, max(...ys) + margin];
}

function toSegment(x: number, y: number, a: Point, b: Point): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const along = ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy || 1);
  const t = Math.max(0, Math.min(1, along));
  return length(x - a[0] - t * dx, y - a[1] - t * dy);
}

/** An ellipse, turned clockwise by `turn` degrees. */
export function ball(cx: number, cy: number, rx: number, ry = rx, turn = 0): Piece {
  const cos = Math.cos(radians(turn));
  const sin = Math.sin(radians(turn));
  const depth = Math.min(rx, ry);
  const distance = (x: number, y: number): number => {
    const u = ((x - cx) * cos + (y - cy) * sin) / rx;
    const v = ((y - cy) * cos - (x - cx) * sin) / ry;
    const reach = length(u, v);
    // Outside, divide by the slope, or a thin ellipse smears its shadow past its tips.
    return (reach - 1) * (reach > 1 ? reach / length(u / rx, v / ry) : depth);
  };
  return { distance, box: boxOf([cx, cy], Math.max(rx, ry)), depth };
}

/** A rolled rope through the points x, y, x, y... */
export function coil(radius: number, ...xy: number[]): Piece {
  const points = pointsOf(xy);
  const distance = (x: number, y: number): number => {
    let nearest = Infinity;
    let last: Point | undefined;
    for (const point of points) {
      if (last) nearest = Math.min(nearest, toSegment(x, y, last, point));
      last = point;
    }
    return nearest - radius;
  };
  return { distance, box: boxOf(xy, radius), depth: radius };
}

/** A rope bent round a centre, clockwise between two angles; 0 degrees points right. */
export function arc(radius: number, x: number, y: number, bend: number, from = 0, to = 360): Piece {
  const steps = Math.ceil((to - from) / 15);
  const xy = Array.from({ length: steps + 1 }, (_, i) => {
    const angle = radians(from + ((to - from) * i) / steps);
    return [x + bend * Math.cos(angle), y + bend * Math.sin(angle)];
  });
  return coil(radius, ...xy.flat());
}

/** A flat polygon with corners x, y, x, y..., softened. */
export function slab(...xy: number[]): Piece {
  const points = pointsOf(xy);
  const outline = coil(0, ...xy, ...xy.slice(0, 2));
  const distance = (x: number, y: number): number => {
    let inside = false;
    let a = points.at(-1);
    for (const b of points) {
      if (a && a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) {
        inside = !inside;
      }
      a = b;
    }
    return (inside ? -1 : 1) * outline.distance(x, y) - 2;
  };
  return { distance, box: boxOf(xy, 2), depth: 5 };
}

/** Two pieces kneaded into one, with no seam. */
export function knead(a: Piece, b: Piece): Piece {
  const reach = 8;
  const distance = (x: number, y: number): number => {
    const da = a.distance(x, y);
    const db = b.distance(x, y);
    return Math.min(da, db) - Math.max(0, reach - Math.abs(da - db)) ** 2 / (4 * reach);
  };
  return { distance, box: boxOf([...a.box, ...b.box], 2), depth: Math.max(a.depth, b.depth) };
}

/** The piece with another's shape carved out of it. */
export function carve(piece: Piece, hole: Piece): Piece {
  const distance = (x: number, y: number): number =>
    Math.max(piece.distance(x, y), -hole.distance(x, y));
  return { ...piece, distance, depth: Math.min(piece.depth, 9) };
}

/** The piece with everything below a level sliced off. */
export function above(level: number, piece: Piece): Piece {
  const distance = (x: number, y: number): number => Math.max(piece.distance(x, y), y - level);
  return { ...piece, distance, depth: Math.min(piece.depth, 12) };
}

/** The piece and its mirror image across the middle of the table. */
export function pair(piece: Piece): Piece[] {
  const [left, top, right, bottom] = piece.box;
  const distance = (x: number, y: number): number => piece.distance(100 - x, y);
  return [piece, { ...piece, distance, box: [100 - right, top, 100 - left, bottom] }];
}

/** `count` pieces, each made for its place and angle on a circle. */
export function around(
  [x, y, radius]: [number, number, number],
  count: number,
  make: (x: number, y: number, degrees: number) => Piece,
): Piece[] {
  return Array.from({ length: count }, (_, i) => {
    const turn = (360 * i) / count - 90;
    return make(x + radius * Math.cos(radians(turn)), y + radius * Math.sin(radians(turn)), turn);
  });
}

export const dark = (piece: Piece): Piece => ({ ...piece, finish: "dark" });
export const pale = (piece: Piece): Piece => ({ ...piece, finish: "pale" });

/** Dark beads at the points x, y, x, y...: eyes, buttons and spots. */
export function dots(radius: number, ...xy: number[]): Piece[] {
  return pointsOf(xy).map(([x, y]) => dark(ball(x, y, radius)));
}

/** A thin dark line through the points x, y, x, y... */
export const groove = (...xy: number[]): Piece => dark(coil(0.8, ...xy));

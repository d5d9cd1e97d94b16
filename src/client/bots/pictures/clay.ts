import type { Color } from "../../generated/schema.js";
import type { Figure, Piece } from "./pieces.js";

/** A picture's width and height in pixels. */
export const SIZE = 200;
const SCALE = SIZE / 100;
/** How far, in table units, a piece's shadow spreads. */
const SHADOW = 3;

type Rgb = readonly [number, number, number];

const GROUND: Rgb = [247, 241, 230];
const CLAY: Record<Color, Rgb> = {
  red: [214, 68, 58],
  yellow: [238, 194, 54],
  blue: [62, 122, 208],
  green: [76, 162, 88],
  purple: [146, 92, 186],
  orange: [238, 134, 48],
};

/** The figure's RGB pixels, row by row. */
export function paint(figure: Figure, color: Color): Uint8ClampedArray {
  if (!Object.hasOwn(CLAY, color)) throw new RangeError(`There is no "${color}" clay.`);
  const pixels = new Uint8ClampedArray(SIZE * SIZE * 3);
  for (let at = 0; at < pixels.length; at += 3) pixels.set(GROUND, at);
  for (const piece of figure.flat()) press(pixels, piece, CLAY[color]);
  return pixels;
}

function press(pixels: Uint8ClampedArray, piece: Piece, clay: Rgb): void {
  const tone = clay.map((value) => {
    if (piece.finish === "dark") return value * 0.5;
    return piece.finish === "pale" ? value * 0.4 + 150 : value;
  });
  const [left, top, right, bottom] = piece.box;
  const first = (edge: number): number => Math.max(0, Math.floor((edge - SHADOW) * SCALE));
  const last = (edge: number): number => Math.min(SIZE, (edge + 2 * SHADOW) * SCALE);
  const spread = Math.min(SHADOW, piece.depth);
  for (let row = first(top); row < last(bottom); row++) {
    for (let column = first(left); column < last(right); column++) {
      const x = column / SCALE;
      const y = row / SCALE;
      const distance = piece.distance(x, y);
      if (distance > 2 * spread) continue;
      const cover = clamp(0.5 - distance * SCALE);
      const shadow =
        cover < 1 ? clamp(1 - piece.distance(x - spread / 4, y - spread / 2) / spread) : 0;
      const light = cover > 0 ? lightAt(piece, x, y, distance) : 0;
      for (let channel = 0; channel < 3; channel++) {
        const at = (row * SIZE + column) * 3 + channel;
        const behind = (pixels[at] ?? 0) * (1 - 0.22 * shadow * shadow);
        pixels[at] = behind * (1 - cover) + (tone[channel] ?? 0) * light * cover;
      }
    }
  }
}

/** The brightness of a surface that curves away towards the edge, lit from the upper left. */
function lightAt(piece: Piece, x: number, y: number, distance: number): number {
  const tilt = clamp(1 + distance / piece.depth);
  if (tilt === 0) return 1;
  const towardsLamp = (piece.distance(x - 0.3, y - 0.4) - distance) / 0.5;
  return 0.78 + 0.22 * Math.sqrt(1 - tilt * tilt) + 0.22 * tilt * towardsLamp;
}

const clamp = (value: number): number => Math.max(0, Math.min(1, value));

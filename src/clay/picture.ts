/** A mesh to a PNG. Clay has one colour, so a palette of its shades is enough, and is quick to pack. */

import { encode } from "fast-png";
import { brightnessOf } from "./light";
import type { Work } from "./lumps";
import { samplesOf } from "./raster";
import type { Mesh } from "./skin";
import { type Vector, vector } from "./vectors";

const PIXELS = 512;
const PAPER: Vector = [250, 244, 232];
/** The palette has the paper, the shades of a whole pixel, and fewer for one that clay partly covers. */
const SHADES = 159;
const EDGE_SHADES = 32;

/** `mesh` is seen along z. `color` is red, green and blue, from 0 to 255. */
export function* pictureOf(mesh: Mesh, color: Vector): Work<Uint8Array> {
  // Four samples to a pixel smooth the edges.
  const side = 2 * PIXELS;
  const samples = yield* samplesOf(mesh, yield* brightnessOf(mesh), side);
  yield;
  const data = new Uint8Array(PIXELS * PIXELS);
  for (let y = 0; y < PIXELS; y++) {
    for (let x = 0, at = 2 * y * side; x < PIXELS; x++, at += 2) {
      const a = samples[at] ?? 0;
      const b = samples[at + 1] ?? 0;
      const c = samples[at + side] ?? 0;
      const d = samples[at + side + 1] ?? 0;
      if (a + b + c + d === 0) continue;
      const covered = Math.sign(a) + Math.sign(b) + Math.sign(c) + Math.sign(d);
      const light = (a + b + c + d) / covered / 256;
      data[y * PIXELS + x] =
        covered === 4 ? 1 + light * SHADES : 1 + SHADES + (covered - 1 + light) * EDGE_SHADES;
    }
  }
  yield;
  return encode({ width: PIXELS, height: PIXELS, channels: 1, data, palette: paletteOf(color) });
}

function paletteOf(color: Vector): number[][] {
  const shades = (count: number, covered: number): number[][] =>
    Array.from({ length: count }, (_, index) => {
      const shade = shadeOf(color, (index + 0.5) / count);
      return [
        ...vector((part) => Math.round(PAPER[part] + ((shade[part] - PAPER[part]) * covered) / 4)),
      ];
    });
  return [
    [...PAPER],
    ...shades(SHADES, 4),
    ...[1, 2, 3].flatMap((covered) => shades(EDGE_SHADES, covered)),
  ];
}

/** Shadow deepens the colour as well as darkening it, and the brightest light pales it. */
function shadeOf(color: Vector, light: number): Vector {
  const pale = Math.max(0, light - 0.72);
  return vector((part) => {
    const own = color[part] / 255;
    const lit = Math.min(1, own * (light / 0.76) ** (0.5 + 0.25 * (1 - own)));
    return 255 * (lit + (1 - lit) * pale);
  });
}

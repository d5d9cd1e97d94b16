import { readFileSync } from "node:fs";
import { draw } from "../src/clay/draw.js";
import { finish } from "../src/clay/lumps.js";

const PIECES = [
  ["mug", "blue"],
  ["ring", "yellow"],
  ["giraffe", "orange"],
] as const;

/** The pictures in docs/clay.md, as the server draws them. */
export function clayPictures(): { path: string; png: Uint8Array }[] {
  return PIECES.map(([name, color]) => {
    const clay = JSON.parse(readFileSync(`examples/clay/${name}.json`, "utf8"));
    const drawing = finish(draw(clay, color));
    if ("fault" in drawing) throw new Error(`${name}: ${drawing.fault}`);
    return { path: `docs/clay-${name}.png`, png: drawing.image };
  });
}

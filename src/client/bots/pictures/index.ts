import { encode } from "fast-png";
import type { Color } from "../../generated/schema.js";
import { ANIMALS } from "./animals.js";
import { paint, SIZE } from "./clay.js";
import { FOOD } from "./food.js";
import { NATURE } from "./nature.js";
import { THINGS } from "./things.js";

const FIGURES = new Map(Object.entries({ ...FOOD, ...ANIMALS, ...NATURE, ...THINGS }));

/** The concepts that `drawPicture` can draw. */
export const PICTURED_CONCEPTS: readonly string[] = [...FIGURES.keys()];

/** Painting is slow, and there are only so many concepts and colours. */
const drawn = new Map<string, Uint8Array>();

/** A square PNG of the concept as a clay figure in a player's colour. */
export function drawPicture(concept: string, color: Color): Uint8Array<ArrayBuffer> {
  const figure = FIGURES.get(concept);
  if (!figure) throw new RangeError(`There is no picture of "${concept}": see PICTURED_CONCEPTS.`);
  const key = `${color} ${concept}`;
  const png =
    drawn.get(key) ??
    encode({ width: SIZE, height: SIZE, channels: 3, data: paint(figure, color) });
  drawn.set(key, png);
  return new Uint8Array(png);
}

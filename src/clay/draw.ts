import type { Clay, Fault, Work } from "./lumps";
import { modelOf } from "./model";
import { pictureOf } from "./picture";
import { staged } from "./stage";
import { surfaceOf } from "./surface";
import { viewAxes } from "./vectors";

/** The same as the page's. */
export const COLORS = {
  red: [221, 75, 57],
  yellow: [242, 194, 48],
  blue: [59, 130, 217],
  green: [70, 167, 88],
  purple: [149, 96, 207],
  orange: [240, 138, 44],
} as const;

export interface Drawing {
  /** A PNG. */
  readonly image: Uint8Array;
  /** A binary glTF. */
  readonly model: Uint8Array;
}

export function* draw({ lumps, view }: Clay, color: keyof typeof COLORS): Work<Drawing | Fault> {
  const surface = yield* surfaceOf(lumps);
  if ("fault" in surface) return surface;
  const { around = 20, above = 15 } = view ?? {};
  const image = yield* pictureOf(staged(surface, viewAxes(around, above)), COLORS[color]);
  return { image, model: modelOf(staged(surface, viewAxes(around, 0)), COLORS[color], above) };
}

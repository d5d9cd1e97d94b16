/** The pieces that cost the most to draw, of those that a search among their kinds found. */

import { seededRandom } from "../src/bots/random.js";
import type { Clay } from "../src/protocol/clay.js";
import { LIMITS } from "../src/protocol/limits.js";

type Lump = Clay["lumps"][number];

export function costlyPieces(): Record<string, Clay> {
  const random = seededRandom(1);
  // With more digits, the rolls would not fit in a request.
  const within = (side: number): number[] =>
    [0, 1, 2].map(() => Math.round(random() * side * 100) / 100);
  const piece = (lump: (index: number) => Lump): Clay => ({
    lumps: Array.from({ length: LIMITS.lumps }, (_, index) => lump(index)),
  });
  const roll = (side: number, thickness: number): Lump => ({
    form: "roll",
    path: Array.from({ length: LIMITS.rollPoints }, () => within(side)),
    thickness,
  });
  return {
    "tangled rolls": piece(() => roll(1, 0.01)),
    "knotted rolls": piece((index) => ({ ...roll(0.02, 0), isHollow: index % 7 === 6 })),
    "rolls in one place": piece(() => roll(0.02, 1)),
    "cones in one place": piece((index) => ({
      form: "cone",
      at: within(0.02),
      size: [1, 1.1, 0.9],
      turn: within(5),
      isHollow: index % 7 === 6,
    })),
    "crossed discs": piece(() => ({
      form: "ball",
      at: within(0.3),
      size: [1, 0, 1],
      turn: within(360),
    })),
    // These get the finest grid, and so take the most memory.
    "scattered crumbs": piece(() => ({ form: "ball", at: within(1), size: [0, 0, 0] })),
  };
}

/** The costliest of ten lumps. */
export function tenInOnePlace(): Clay {
  const random = seededRandom(1);
  const within = (side: number): number[] => [0, 1, 2].map(() => random() * side);
  return {
    lumps: Array.from({ length: 10 }, (_, index) => ({
      form: "cylinder",
      at: within(0.02),
      size: [1, 0.3, 1],
      turn: within(5),
      isHollow: index % 3 === 2,
    })),
  };
}

import {
  around,
  ball,
  carve,
  coil,
  dark,
  dots,
  type Figure,
  groove,
  pair,
  pale,
  slab,
} from "./pieces.js";

export const NATURE: Record<string, Figure> = {
  tree: [
    dark(slab(46, 50, 54, 50, 55, 82, 61, 89, 39, 89, 45, 82)),
    ball(50, 26, 19),
    pair(ball(31, 43, 18)),
    ball(50, 45, 19, 17),
  ],
  flower: [
    dark(coil(2, 50, 50, 50, 92)),
    pair(ball(37, 76, 14, 5, 35)),
    around([50, 35, 17], 6, (x, y, turn) => ball(x, y, 12, 8, turn)),
    pale(ball(50, 35, 9)),
  ],
  cactus: [
    coil(6, 25, 32, 25, 50, 31, 56, 48, 56),
    coil(6, 75, 24, 75, 40, 69, 46, 52, 46),
    coil(9, 50, 18, 50, 76),
    dots(1, 47, 20, 54, 29, 46, 38, 53, 49, 47, 61, 25, 36, 26, 48, 75, 28, 73, 41),
    dark(slab(34, 75, 66, 75, 62, 91, 38, 91)),
  ],
  sun: [around([50, 50, 35], 12, (x, y, turn) => ball(x, y, 9, 3, turn)), ball(50, 50, 23)],
  moon: [
    carve(ball(50, 50, 38), ball(67, 42, 32)),
    pale(ball(70, 38, 2, 9)),
    pale(ball(70, 38, 9, 2)),
  ],
  star: [slab(50, 11, 60, 38, 90, 39, 66, 57, 75, 86, 50, 69, 25, 86, 34, 57, 10, 39, 40, 38)],
  snowman: [
    pair(dark(coil(1.4, 38, 52, 15, 39))),
    pair(groove(21, 42, 19, 33)),
    pale(ball(50, 76, 20, 18)),
    pale(ball(50, 52, 15, 14)),
    pale(ball(50, 31, 12)),
    slab(43, 7, 57, 7, 57, 19, 43, 19),
    coil(2, 36, 21, 64, 21),
    coil(2.5, 40, 42, 58, 42, 61, 52),
    dots(1.6, 45, 29, 54, 29, 50, 51, 50, 58, 50, 72),
    coil(1.5, 50, 34, 60, 35),
  ],
};

import { expect, test } from "vitest";
import { Clay } from "../../src/protocol/clay";
import { LIMITS } from "../../src/protocol/limits";
import { clayOf, MOST_LUMPS, MOST_POINTS, pieceOf, rollThrough } from "../../web/clay/clay-data";

const FRONT = { around: 0, above: 0 };
const dataOf = (form, shape) => clayOf([{ form, centre: [0, 0, 0], shape }], FRONT).lumps[0];

test("the largest piece that the editor can make is legal, and leaves room in a request", () => {
  expect([MOST_LUMPS, MOST_POINTS]).toEqual([LIMITS.lumps, LIMITS.rollPoints]);
  const points = Array.from({ length: MOST_POINTS }, () => [-0.654321, 0.87654, -0.12345]);
  const clay = clayOf(Array(MOST_LUMPS).fill(rollThrough(points, 0.12345, true)), FRONT);
  expect(JSON.stringify(Clay.parse(clay)).length).toBeLessThan(58_000);
});

test.each([1e-6, 1, 1e9])("clay in a unit of %d comes back as it was, at one size", (unit) => {
  const scaled = (...numbers) => numbers.map((number) => number * unit);
  const view = { around: -40, above: 25 };
  const { lumps, angle } = pieceOf({
    lumps: [
      { form: "block", at: scaled(50, 0, 0), size: scaled(13, 2, 4) },
      {
        form: "cone",
        at: scaled(51, 0, 0),
        size: scaled(1, 2, 3),
        turn: [10, -20, 130],
        isHollow: true,
      },
      { form: "ball", at: scaled(50, 0, 0), size: scaled(1, 1, 0), turn: [0, 90, 30] },
      { form: "roll", path: [scaled(48, 0, 0), scaled(50, 0, 1)], thickness: unit },
    ],
    view,
  });
  // biome-ignore format: a lump a line
  expect(clayOf(lumps, angle)).toEqual({ view, lumps: [
    { form: "block", at: [500, 500, 500], size: [650, 100, 200] },
    { form: "cone", at: [550, 500, 500], size: [50, 100, 150], turn: [10, -20, 130], isHollow: true },
    { form: "ball", at: [500, 500, 500], size: [50, 50, 1], turn: [0, 90, 30] },
    { form: "roll", path: [[400, 500, 500], [500, 500, 550]], thickness: 50 },
  ] });
});

test("a ball that was pulled aslant stays that oval, and a sheared block becomes square", () => {
  const aslant = [0.3, 0.1, 0, 0.1, 0.3, 0, 0, 0, 0.1];
  expect(dataOf("ball", aslant)).toMatchObject({ size: [400, 200, 100], turn: [0, 0, 45] });
  expect(dataOf("block", aslant)).toEqual({
    form: "block",
    at: [500, 500, 500],
    size: [300, 300, 100],
  });
});

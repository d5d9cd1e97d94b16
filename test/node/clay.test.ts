/** What a drawing looks like. test/api/clay.test.ts has the requests. */

import { readdirSync, readFileSync } from "node:fs";
import { decode } from "fast-png";
import { validateBytes } from "gltf-validator";
import { expect, test } from "vitest";
import { costlyPieces } from "../../bench/costly-clay";
import { clayPictures } from "../../scripts/clay-pictures";
import { seededRandom } from "../../src/bots/random";
import { draw } from "../../src/clay/draw";
import { FORMS, finish } from "../../src/clay/lumps";
import { boxOf, surfaceOf } from "../../src/clay/surface";
import { Clay } from "../../src/protocol/clay";

const SIDE = 512;
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed + 1);
const solid = (form, at, size, more = {}) => ({ form, at, size, ...more });
const drawn = (clay) => finish(draw(Clay.parse(clay), "red"));
const pixelsOf = (clay) => decode(drawn(clay).image).data;

/** `place` and `extent` give each number, from a source of random ones. */
function randomLumps(
  seed,
  place = (random) => 4 * random() - 2,
  extent = (random) => 3 * random(),
) {
  const random = seededRandom(seed);
  const some = (least, most, make) =>
    Array.from({ length: least + Math.floor(random() * (most - least + 1)) }, make);
  const triple = (number) => some(3, 3, () => number(random));
  return some(1, 6, (_, index) => {
    const form = FORMS[Math.floor(random() * FORMS.length)];
    const isHollow = index > 0 && random() < 0.3;
    return form === "roll"
      ? { form, path: some(2, 5, () => triple(place)), thickness: extent(random) / 3, isHollow }
      : solid(form, triple(place), triple(extent), {
          turn: triple(() => 360 * random()),
          isHollow,
        });
  });
}

/** The columns and rows between which the picture has clay. */
function outlineOf(pixels) {
  const outline = { left: SIDE, right: -1, top: SIDE, bottom: -1 };
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] === 0) continue;
    outline.left = Math.min(outline.left, at % SIDE);
    outline.right = Math.max(outline.right, at % SIDE);
    outline.top = Math.min(outline.top, Math.floor(at / SIDE));
    outline.bottom = Math.floor(at / SIDE);
  }
  return outline;
}

/** On a closed mesh, each edge is followed as often one way as the other. */
function openEdgesOf({ indices }) {
  const balances = new Map();
  for (let at = 0; at < indices.length; at++) {
    const [from, to] = [indices[at], indices[at % 3 === 2 ? at - 2 : at + 1]];
    const edge = Math.min(from, to) * 2 ** 16 + Math.max(from, to);
    balances.set(edge, (balances.get(edge) ?? 0) + Math.sign(to - from));
  }
  return [...balances.values()].filter(Boolean).length;
}

function piecesIn({ indices, positions }) {
  const parents = Array.from({ length: positions.length / 3 }, (_, vertex) => vertex);
  const rootOf = (vertex) => {
    let at = vertex;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]];
    return at;
  };
  for (let at = 0; at < indices.length; at++)
    parents[rootOf(indices[at])] = rootOf(indices[at - (at % 3)]);
  return parents.filter((parent, vertex) => parent === vertex).length;
}

/** The mesh's least and greatest coordinate on an axis, in the lumps' own unit. */
function spanOf(surface, axis) {
  const { min, max } = boxOf(surface);
  return [min, max].map((corner) => surface.origin[axis] + surface.scale * corner[axis]);
}

async function expectSound(clay) {
  const { image, model, fault } = drawn(clay);
  expect(fault).toBeUndefined();
  expect(Math.max(image.length, model.length)).toBeLessThanOrEqual(256 * 1024);
  const { issues } = await validateBytes(model);
  expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
  expect(openEdgesOf(finish(surfaceOf(clay.lumps)))).toBe(0);
  const { left, right, top, bottom } = outlineOf(decode(image).data);
  expect(Math.min(left, top, SIDE - right, SIDE - bottom)).toBeGreaterThan(0.07 * SIDE);
  expect(Math.max(right - left, bottom - top)).toBeGreaterThan(0.8 * SIDE);
}

const examples = readdirSync("examples/clay").map((name) => [
  name,
  JSON.parse(readFileSync(`examples/clay/${name}`, "utf8")),
]);

test.each([
  ...examples,
  ...Object.entries(costlyPieces()),
  ...seeds(8).map((seed) => [`seed ${seed}`, { lumps: randomLumps(seed) }]),
])("%s is closed, valid, small enough and fitted with a margin", (_name, clay) =>
  expectSound(clay),
);

test.each([
  [1, 1e-9, 0],
  [2, 1e9, -3e11],
  [3, 25.4, 1e6],
  [4, 1e-200, 7e-199],
  [5, 1 / 3, -0.1],
])("seed %d gives the same picture times %d plus %d", (seed, unit, origin) => {
  const moved = randomLumps(
    seed,
    (random) => (4 * random() - 2) * unit + origin,
    (random) => 3 * random() * unit,
  );
  const [plain, other] = [randomLumps(seed), moved].map((lumps) => pixelsOf({ lumps }));
  expect(plain.filter((pixel, at) => pixel !== other[at]).length).toBe(0);
});

const ZERO = [0, 0, 0];
const END = [9, 0, 0];

test.each([
  ["a needle", (turn) => solid("cylinder", ZERO, [0.001, 9, 0.001], { turn })],
  ["a pointed needle", (turn) => solid("ball", ZERO, [9, 0, 0], { turn })],
  ["a spike", (turn) => solid("cone", ZERO, [0, 9, 0], { turn })],
  ["a coin", (turn) => solid("cylinder", ZERO, [9, 0, 9], { turn })],
  ["a lens", (turn) => solid("ball", ZERO, [9, 0, 9], { turn })],
  [
    "a roll with repeated points",
    (turn) => ({
      form: "roll",
      path: [ZERO, ZERO, turn.map((part) => part / 90), END, END],
      thickness: 0,
    }),
  ],
])("%s comes out whole, however it lies", (_name, lumpOf) => {
  const random = seededRandom(1);
  for (const turn of [ZERO, ...seeds(3).map(() => ZERO.map(() => 360 * random()))]) {
    const surface = finish(surfaceOf([lumpOf(turn)]));
    expect([piecesIn(surface), openEdgesOf(surface)], `${turn}`).toEqual([1, 0]);
    const sides = [0, 1, 2].map((axis) => spanOf(surface, axis)).map(([from, to]) => to - from);
    expect(Math.hypot(...sides)).toBeGreaterThan(8);
  }
});

test.each([
  ["block", 1e3],
  ["block", 1e12],
  ["ball", 1e8],
])("a hollow %s of size %d cuts a cap off a ball, which fills its picture", async (form, size) => {
  const lumps = [
    solid("ball", ZERO, [10, 10, 10]),
    solid(form, [0, 4 - size / 2, 0], [size, size, size], { isHollow: true }),
  ];
  await expectSound({ lumps });
  expect(spanOf(finish(surfaceOf(lumps)), 1)).toEqual([expect.closeTo(4, 1), expect.closeTo(5, 1)]);
});

test.each(seeds(30))("absurd numbers of seed %d give a drawing or a fault", async (seed) => {
  const extents = [0, 0, 5e-324, 1e-300, 1e-9, 1, 1e12].slice(0, 3 + (seed % 5));
  const extent = (random) => extents[Math.floor(random() * extents.length)];
  const place = (random) => (seed % 3 === 0 ? 1e12 : extent(random) * Math.sign(random() - 0.5));
  const lumps = randomLumps(seed, place, extent);
  const { fault } = finish(surfaceOf(lumps));
  if (fault) expect(fault).toMatch(/no size|carve away/);
  else await expectSound({ lumps });
});

test.each([
  [/Every lump is hollow/, [solid("ball", ZERO, END, { isHollow: true })]],
  [/no size/, [solid("ball", END, ZERO), { form: "roll", path: [END, END], thickness: 0 }]],
  [
    /carve away/,
    [solid("ball", ZERO, [1, 1, 1]), solid("block", ZERO, [2, 2, 2], { isHollow: true })],
  ],
])("the fault %s names its cause", (cause, lumps) => {
  expect(drawn({ lumps }).fault).toMatch(cause);
});

test.each(examples)("%s is not made coarse by the limit on work", (_name, { lumps }) => {
  expect(finish(surfaceOf(lumps)).positions.length / 3).toBeGreaterThan(3300);
});

test("the pictures in the docs are current (else run `npm run shapes`)", () => {
  const stale = clayPictures().filter(
    ({ path, png }) => Buffer.compare(decode(png).data, decode(readFileSync(path)).data) !== 0,
  );
  expect(stale.map(({ path }) => path)).toEqual([]);
});

import sharp from "sharp";
import { expect, test } from "vitest";
import { drawPicture, PICTURED_CONCEPTS } from "../../src/client/bots/pictures/index.js";

/** For each pixel, whether it is blue clay rather than the warm ground. */
async function silhouette(concept) {
  const image = sharp(drawPicture(concept, "blue"));
  expect(await image.metadata()).toMatchObject({ format: "png", width: 200, height: 200 });
  const rgb = await image.raw().toBuffer();
  return new Uint8Array(rgb.length / 3).map((_, i) => Number(rgb[3 * i + 2] > rgb[3 * i]));
}

test("every concept is a PNG of a figure with an outline of its own", async () => {
  expect(PICTURED_CONCEPTS).toHaveLength(40);
  const seen = new Map();
  for (const concept of PICTURED_CONCEPTS) {
    const shape = await silhouette(concept);
    const filled = shape.reduce((sum, clay) => sum + clay, 0) / shape.length;
    expect(filled, concept).toBeGreaterThan(0.05);
    expect(filled, concept).toBeLessThan(0.7);
    for (const [name, other] of seen) {
      let differing = 0;
      for (let i = 0; i < shape.length; i++) differing += shape[i] ^ other[i];
      expect(differing / shape.length, `${concept} and ${name}`).toBeGreaterThan(0.03);
    }
    seen.set(concept, shape);
  }
}, 30_000);

test("each player's colour gives a different picture", () => {
  const colors = ["red", "yellow", "blue", "green", "purple", "orange"];
  expect(new Set(colors.map((color) => drawPicture("star", color).join())).size).toBe(6);
});

test("an unknown concept or colour is refused by name", () => {
  expect(() => drawPicture("constructor", "red")).toThrow('no picture of "constructor"');
  expect(() => drawPicture("star", "pink")).toThrow('no "pink" clay');
});

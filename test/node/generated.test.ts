import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { generatedFiles } from "../../scripts/generated";

test("the generated files are current (else run `npm run generate`)", async () => {
  const stale = [];
  for (const [path, text] of Object.entries(await generatedFiles())) {
    if ((await readFile(path, "utf8")) !== text) stale.push(path);
  }
  expect(stale).toEqual([]);
});

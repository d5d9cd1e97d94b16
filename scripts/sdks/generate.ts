import { mkdir, rm } from "node:fs/promises";
import { resolve } from "node:path";
import { run } from "./run";

const SPEC = "../../openapi/openapi.json";

/** Redocly wants a .ts path, and gives the file its language's own name and ending. */
const redocly = (language: string): string =>
  `generate-client ${SPEC} --generator ${language} -o generated/barbarossa.ts`;

const GENERATORS: Record<string, [script: string, args: string]> = {
  "openapi-fetch": ["openapi-typescript/bin/cli.js", `${SPEC} -o generated/schema.ts`],
  "hey-api": ["@hey-api/openapi-ts/bin/run.js", `-i ${SPEC} -o generated --no-log-file`],
  python: ["@redocly/cli/bin/cli.js", redocly("python")],
  java: ["@redocly/cli/bin/cli.js", redocly("java")],
};

/** Each generator runs in its example's folder, where it sees none of this project's settings. */
export async function generateSdks(): Promise<void> {
  await Promise.all(
    Object.entries(GENERATORS).map(async ([sdk, [script, args]]) => {
      const folder = `examples/${sdk}`;
      await rm(`${folder}/generated`, { recursive: true, force: true });
      await mkdir(folder, { recursive: true });
      await run(process.execPath, [resolve("node_modules", script), ...args.split(" ")], folder);
    }),
  );
}

export async function compileSdks(): Promise<void> {
  const javac = ["--release", "17", "-encoding", "UTF-8", "Barbarossa.java"];
  await Promise.all([
    run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "examples"]),
    run("javac", javac, "examples/java/generated"),
  ]);
}

import { resolve } from "node:path";

/** A program and its arguments. It runs in the SDK's folder, out of reach of our own settings. */
export type Command = [program: string, ...args: string[]];

export interface Generator {
  /** Writes the SDK to `generated`. */
  readonly generate: Command;
  /** The TypeScript ones have none, since one `tsc` checks them all. */
  readonly compile?: Command;
  /** Runs the example, which takes the server's URL as its last argument. */
  readonly play?: Command;
  /** Whether the example hears of the game by server-sent events. */
  readonly follows?: true;
}

const SPEC = "../../openapi/openapi.json";

const command = (program: string, args: string): Command => [program, ...args.split(" ")];

const tool = (script: string, args: string): Command => [
  process.execPath,
  resolve("node_modules", script),
  ...args.split(" "),
];

/** Redocly wants a .ts path, and gives the file its language's own name and ending. */
const redocly = (language: string): Command =>
  tool(
    "@redocly/cli/bin/cli.js",
    `generate-client ${SPEC} --generator ${language} -o generated/barbarossa.ts`,
  );

/** In a run this short, optimizing takes more time than it saves. */
const QUICK_JVM = "-XX:TieredStopAtLevel=1";

const TSX = command(process.execPath, "--import tsx play.ts");

/** Each generator, by its folder in `examples`. */
export function generators(python: string): Record<string, Generator> {
  return {
    "openapi-fetch": {
      generate: tool("openapi-typescript/bin/cli.js", `${SPEC} -o generated/schema.ts`),
      play: TSX,
    },
    "hey-api": {
      generate: tool("@hey-api/openapi-ts/bin/run.js", `-i ${SPEC} -o generated --no-log-file`),
      play: TSX,
      follows: true,
    },
    orval: { generate: tool("orval/dist/bin/orval.js", "--config orval.config.ts") },
    python: { generate: redocly("python"), play: [python, "play.py"], follows: true },
    java: {
      generate: redocly("java"),
      compile: command(
        "javac",
        `-J${QUICK_JVM} --release 17 -encoding UTF-8 -d generated generated/Barbarossa.java Follow.java Play.java`,
      ),
      play: command("java", `${QUICK_JVM} -cp generated Play`),
      follows: true,
    },
    csharp: {
      // Not among our dependencies, since it is 24 MB and runs only on .NET.
      generate: command("npx", "--yes --prefer-offline nswag@14.7.1 run nswag.json"),
      compile: command(
        "dotnet",
        "build --disable-build-servers --artifacts-path generated/build -o generated/play",
      ),
      play: command("dotnet", "generated/play/Play.dll"),
      follows: true,
    },
    go: {
      generate: redocly("go"),
      compile: command("go", "build -buildvcs=false -o generated/ ."),
      play: [resolve("examples/go/generated/play")],
      follows: true,
    },
  };
}

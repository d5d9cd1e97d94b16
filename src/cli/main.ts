#!/usr/bin/env node
import { CommanderError } from "commander";
import { program } from "./commands.js";
import { print } from "./terminal.js";

const FAILED = 1;
const MISUSED = 2;

// A reader that has seen enough, as `head` has, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  process.exit(error.code === "EPIPE" ? 0 : FAILED);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : MISUSED);
  print(`error: ${error instanceof Error ? error.message : error}`, process.stderr);
  // Exiting also ends what is still running, such as the other bots.
  process.stdout.write("", () => process.exit(FAILED));
}

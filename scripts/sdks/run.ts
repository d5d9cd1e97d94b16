import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Command } from "./generators";

const env = {
  ...process.env,
  REDOCLY_TELEMETRY: "off",
  REDOCLY_SUPPRESS_UPDATE_NOTICE: "true",
  DOTNET_CLI_TELEMETRY_OPTOUT: "true",
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: "true",
  DOTNET_GENERATE_ASPNET_CERTIFICATE: "false",
  // Otherwise .NET would want the ICU library.
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "true",
  // Otherwise Go would want a C compiler.
  CGO_ENABLED: "0",
};

/** What a program printed. If it fails or hangs, the error holds its output. */
export async function run([program, ...args]: Command, cwd?: string): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env, timeout: 180_000 })).stdout;
}

/** The Python on the PATH may not be the one that the system's packages are installed for. */
export async function pythonWithHttpx(): Promise<string> {
  for (const python of ["python3", "/usr/bin/python3", "python"]) {
    try {
      await run([python, "-c", "import httpx, sys; assert sys.version_info >= (3, 10)"]);
      return python;
    } catch {}
  }
  throw new Error("Found no Python 3.10 or later with httpx. Run `pip install httpx`.");
}

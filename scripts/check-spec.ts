/** Lints both specs, and fails on a change that breaks a client of the baseline. */

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import baseline from "../openapi/baseline.json";
import spec from "../openapi/openapi.json";

/** Not in the root, where SDK generators would pick it up and apply it without its exceptions. */
const CONFIG = "openapi/redocly.yaml";
const CONFIG_30 = "openapi/redocly-3.0.yaml";
const COMPARED = "dist/compared-openapi.json";

function passes(config: string, ...args: string[]): boolean {
  const env = { ...process.env, REDOCLY_TELEMETRY: "off", REDOCLY_SUPPRESS_UPDATE_NOTICE: "true" };
  const redocly = "node_modules/@redocly/cli/bin/cli.js";
  return (
    spawnSync(process.execPath, [redocly, ...args, "--config", config], { env, stdio: "inherit" })
      .status === 0
  );
}

/** Redocly counts a new event type as a break. To the baseline's clients it is an UnknownEvent. */
function withoutNewEvents(): typeof spec {
  const { GameEvent, UnknownEvent } = baseline.components.schemas;
  const known = Object.values(GameEvent.discriminator.mapping);
  const copy = structuredClone(spec);
  const { schemas } = copy.components;
  schemas.GameEvent.oneOf = schemas.GameEvent.oneOf.filter(({ $ref }) => known.includes($ref));
  schemas.UnknownEvent.properties.type = UnknownEvent.properties.type;
  return copy;
}

const UUID_LENGTH = 36;

/**
 * Redocly counts any new bound as a break. A newcomer's key is a UUID in the baseline, so a bound
 * that admits one refuses nothing that its clients send.
 */
function dropHarmlessKeyBounds({ paths }: typeof spec): void {
  for (const path of ["/v1/games", "/v1/games/{gameId}/players", "/v1/matches"] as const) {
    const key = paths[path].post.parameters.find(({ name }) => name === "Idempotency-Key");
    const bounds = key?.schema as { minLength?: number; maxLength?: number } | undefined;
    if (bounds?.minLength && bounds.minLength <= UUID_LENGTH) delete bounds.minLength;
    if (bounds?.maxLength && bounds.maxLength >= UUID_LENGTH) delete bounds.maxLength;
  }
}

const compared = withoutNewEvents();
dropHarmlessKeyBounds(compared);
mkdirSync("dist", { recursive: true });
writeFileSync(COMPARED, JSON.stringify(compared, null, 2));
const isSound =
  passes(CONFIG, "lint", "openapi/openapi.json") &&
  passes(CONFIG_30, "lint", "openapi/openapi-3.0.json") &&
  passes(CONFIG, "diff", "openapi/baseline.json", COMPARED);
process.exitCode = isSound ? 0 : 1;

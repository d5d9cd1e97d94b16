import openapiTS, { astToString } from "openapi-typescript";
import manifest from "../package.json";
import { buildSpec } from "../src/protocol/spec";

const BANNER = "/** Generated from openapi/openapi.json by `npm run generate`. Do not edit. */\n\n";

/** What each generated file should hold, by its path. A test fails when one is stale. */
export async function generatedFiles(): Promise<Record<string, string>> {
  const spec = `${JSON.stringify(buildSpec(manifest.version), null, 2)}\n`;
  const types = await openapiTS(spec, { rootTypes: true, rootTypesNoSchemaPrefix: true });
  return {
    "openapi/openapi.json": spec,
    "src/client/schema.ts": BANNER + astToString(types),
  };
}

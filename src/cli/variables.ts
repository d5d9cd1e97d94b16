import { workerOptions } from "./built.js";

/** The Worker's variables that have no default, and so are not in wrangler.toml. */
const OPTIONAL = { CREATE_SECRET: "", OPERATOR_SECRET: "", PUBLIC_URL: "" };

/** The environment's values for the Worker's variables. A bad one throws, naming itself. */
export function variablesFromEnvironment(): Record<string, string> {
  const vars: Record<string, string> = {};
  for (const [name, usual] of Object.entries({ ...OPTIONAL, ...workerOptions().bindings })) {
    const value = process.env[name];
    if (!value) continue;
    if (/^[1-9]\d*$/.test(String(usual)) && !/^[1-9]\d{0,9}$/.test(value)) {
      throw new Error(`${name} must be a whole number from 1 to 9999999999, not "${value}".`);
    }
    if (name === "WEBHOOK_TARGETS" && !["public", "any", "none"].includes(value)) {
      throw new Error(`${name} must be public, any or none, not "${value}".`);
    }
    if (name === "OPERATOR_SECRET" && !/^[!-~]{32,}$/.test(value.trim())) {
      throw new Error(`${name} must be 32 or more ASCII characters, with no space.`);
    }
    vars[name] = name === "PUBLIC_URL" ? publicOrigin(value) : value;
  }
  return vars;
}

function publicOrigin(text: string): string {
  const url = /^\s*https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (url && url.href === `${url.origin}/`) return url.origin;
  throw new Error(
    `PUBLIC_URL must be like https://clay.example.com, with nothing after the host and port, not "${text}".`,
  );
}

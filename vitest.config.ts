import { availableParallelism } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";

process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";

// These only guard against a hang. On a busy machine, some tests take over half a minute.
const patience = { testTimeout: 180_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    // The Worker logs every refusal, and the tests provoke thousands.
    silent: "passed-only",
    // The default leaves one core idle, which on two is half the machine.
    maxWorkers: Math.min(availableParallelism(), 8),
    projects: [
      {
        test: { name: "rules", include: ["test/rules/**/*.test.ts"], isolate: false, ...patience },
      },
      {
        plugins: [
          cloudflareTest({
            main: "src/index.ts",
            wrangler: { configPath: "wrangler.toml" },
            remoteBindings: false,
          }),
        ],
        test: { name: "api", include: ["test/api/**/*.test.ts"], ...patience },
      },
      { test: { name: "node", include: ["test/node/**/*.test.ts"], ...patience } },
    ],
  },
});

import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/browser/*.test.ts"],
    // Without a graphics card, WebGL is drawn by the same few cores that run the server.
    fileParallelism: false,
    silent: "passed-only",
    testTimeout: 300_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});

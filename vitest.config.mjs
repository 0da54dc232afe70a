import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/src/**/*.test.ts", "tools/**/*.test.ts"],
    setupFiles: ["tools/testing/src/setup.ts"],
    // Most tests wait for other processes, so a worker for every core is not too many.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});

import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/src/**/*.test.ts", "tools/**/*.test.ts"],
    setupFiles: ["tools/testing/src/setup.ts"],
    // Most tests wait for other processes, so one worker for each core would leave a third of the time idle.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});

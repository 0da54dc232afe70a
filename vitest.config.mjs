import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/src/**/*.test.ts", "tools/**/*.test.ts"],
    setupFiles: ["tools/testing/src/setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});

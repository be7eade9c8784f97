import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const SLOW = "packages/*/src/**/*.slow.test.ts";

export default defineConfig(({ mode }) => ({
  test: {
    // Tests that play many whole years, or wait on real timers, are kept out of `npm test`.
    include: mode === "slow" ? [SLOW] : ["packages/*/src/**/*.test.{ts,tsx}", "scripts/*.test.ts"],
    exclude: mode === "slow" ? [] : [SLOW],
    passWithNoTests: mode === "slow",
    // These only catch a hang: speed is the benchmarks' concern.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Importing the engine afresh for each of its many small test files would take most of the run.
    isolate: false,
    // The default keeps a core free, which on two cores is half of them.
    maxWorkers: Math.min(4, availableParallelism()),
  },
}));

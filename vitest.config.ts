import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/*/src/**/*.test.{ts,tsx}"],
    // These only catch a hang: speed is the benchmarks' concern.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Importing the engine afresh for each of its many small test files would take most of the run.
    isolate: false,
    // The default keeps a core free, which on two cores is half of them.
    maxWorkers: Math.min(4, availableParallelism()),
  },
});

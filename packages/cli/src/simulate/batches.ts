import { Piscina } from "piscina";
import { progressBar } from "./progress.ts";
import type { Batch } from "./worker.ts";

/** Enough to move the progress bar smoothly and to keep every thread busy to the end. */
const BATCHES = 200;

export interface Run<Spec, Result> {
  /** The name under which `worker.ts` exports `task`. */
  name: string;
  task(batch: Batch<Spec>): Result | Promise<Result>;
  spec: Spec;
  count: number;
  /** What is counted, for the progress bar: "games". */
  noun: string;
  jobs: number;
}

export interface Results<Result> {
  /** In the order of the batches, however many threads ran them. */
  results: Result[];
  /** Of all threads together, with their start-up. */
  cpuSeconds: number;
}

function cut<Spec>(spec: Spec, count: number): Batch<Spec>[] {
  const size = Math.ceil(count / BATCHES);
  return Array.from({ length: Math.ceil(count / size) }, (_, index) => ({
    spec,
    first: index * size,
    count: Math.min(size, count - index * size),
  }));
}

export async function runInBatches<Spec, Result>(run: Run<Spec, Result>): Promise<Results<Result>> {
  const started = process.cpuUsage();
  const batches = cut(run.spec, run.count);
  const threads = Math.min(run.jobs, batches.length);
  const advance = progressBar(run.count, run.noun);
  const filename = new URL("simulate-worker.js", import.meta.url).href;
  const pool = threads > 1 ? new Piscina({ filename, minThreads: threads, maxThreads: threads }) : undefined;

  async function runBatch(batch: Batch<Spec>): Promise<Result> {
    const result: Result = await (pool ? pool.run(batch, { name: run.name }) : run.task(batch));
    advance(batch.count);
    return result;
  }

  try {
    const results = await Promise.all(batches.map(runBatch));
    const { user, system } = process.cpuUsage(started);
    return { results, cpuSeconds: (user + system) / 1e6 };
  } finally {
    await pool?.destroy();
  }
}

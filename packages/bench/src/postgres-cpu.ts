import { readFile } from "node:fs/promises";
import pg from "pg";

/** The CPU time so far of each Postgres process that serves a database, by id. Only Linux tells it. */
export async function postgresCpuMs(databaseUrl: string): Promise<Map<number, number>> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  const { rows } = await client
    .query<{ pid: number }>(
      "select pid from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()",
    )
    .finally(() => client.end());
  const times = new Map<number, number>();
  for (const { pid } of rows) {
    const nanoseconds = Number.parseInt(await readFile(`/proc/${pid}/schedstat`, "utf8").catch(() => ""), 10);
    if (nanoseconds) times.set(pid, nanoseconds / 1e6);
  }
  return times;
}

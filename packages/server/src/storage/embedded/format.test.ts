import { sql } from "kysely";
import { expect, test } from "vitest";
import { POSTGRES_URL } from "../../testing/database.ts";
import { Site } from "../../testing/site.ts";
import { DATA_FORMAT } from "./open.ts";

const site = new Site();

// A PGlite that fails this opens no existing data folder. Before it is taken up, folders need a way across.
test.skipIf(POSTGRES_URL)("PGlite has the data format that the first release wrote", async () => {
  const { db } = (await site.start()).services;
  const { rows } = await sql`select pg_control_version as control, catalog_version_no as catalog,
    split_part(current_setting('server_version'), '.', 1) as major from pg_control_system()`.execute(db);
  expect(rows).toEqual([{ control: 1905, catalog: 202610061, major: DATA_FORMAT }]);
});

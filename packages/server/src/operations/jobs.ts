import type { Person } from "@feverline/protocol/basics";
import { sql } from "kysely";
import { writeBackup } from "../archive/backup.ts";
import { exportCampaign, readCampaign } from "../archive/campaign-file.ts";
import { unseal } from "../archive/envelope.ts";
import type { Write } from "../archive/files.ts";
import { exportMatch, importMatch } from "../archive/match-file.ts";
import { problem } from "../basics/problems.ts";
import { newId } from "../basics/tokens.ts";
import { signInPath } from "../devices/personal-links.ts";
import { tableIdsOf } from "../groups/campaign-store.ts";
import { insertCampaign } from "../groups/insert-campaign.ts";
import type { Games } from "../matches/games.ts";
import type { Database } from "../storage/database.ts";
import type { Db } from "../storage/schema.ts";
import { findPerson } from "./find-person.ts";

/** An operator's own file can be a long game's whole history. */
const MAX_IMPORT_BYTES = 256 * 1024 * 1024;

export interface JobContext {
  db: Db;
  kind: Database["kind"];
  games: Games;
  /** Tells whoever follows a table or a campaign that it has changed. */
  announce(id: string): Promise<void>;
}

export interface Listing {
  id: string;
  kind: "table" | "campaign";
  game: string;
  status: string;
  host: string;
  name: string;
  updatedAt: string;
}

/** `path` is the page that signs the person in. */
export interface PersonalLink {
  name: string;
  path: string;
}

export interface Imported {
  kind: "campaign" | "match";
  id: string;
  /** The host first. */
  people: PersonalLink[];
}

async function isCampaign(db: Db, id: string): Promise<boolean> {
  const { rows } = await sql<{ campaign: boolean }>`
    select true as campaign from campaigns where id = ${id} union all select false from tables where id = ${id}`.execute(
    db,
  );
  if (!rows[0]) throw problem("not-found", `There is no table or campaign with the id ${id}.`);
  return rows[0].campaign;
}

async function adoptCampaign(
  trx: Db,
  games: Games,
  content: unknown,
): Promise<{ id: string; people: Person[] }> {
  const campaign = readCampaign(games, content);
  const host = { id: newId(), name: campaign.hostName };
  await trx.insertInto("people").values(host).execute();
  return { id: await insertCampaign(trx, { ...campaign, host }), people: [host] };
}

/** What an operator's commands do. Each takes text and writes text, so that it can run in a server or beside one. */
export const JOBS = {
  backup: (context, _input, write) => writeBackup(context, write),

  export: async ({ db, games }, id, write) =>
    write(await ((await isCampaign(db, id)) ? exportCampaign({ db, games }, id) : exportMatch(db, id))),

  async import({ db, games }, text, write) {
    const { feverline: kind, content } = unseal(text, MAX_IMPORT_BYTES);
    const imported = await db.transaction().execute(async (trx): Promise<Imported> => {
      const { id, people } = await (kind === "campaign" ? adoptCampaign : importMatch)(trx, games, content);
      const links: Imported["people"] = [];
      for (const person of people) links.push({ name: person.name, path: await signInPath(trx, person.id) });
      return { kind, id, people: links };
    });
    await write(JSON.stringify(imported));
  },

  async list({ db }, _input, write) {
    const { rows } = await sql<Listing>`
      select t.id, 'table' as kind, t.game, t.status, p.name as host, t.name,
          greatest(t.updated_at, m.updated_at) as "updatedAt"
        from tables t join people p on p.id = t.host_id left join matches m on m.table_id = t.id
      union all
      select c.id, 'campaign', c.game, case when bool_or(r.finished) then 'over' else 'month ' || max(r.month) end,
          p.name, c.name, greatest(c.updated_at, max(r.created_at))
        from campaigns c join people p on p.id = c.host_id join campaign_records r on r.campaign_id = c.id
        group by c.id, p.name
      order by "updatedAt" desc`.execute(db);
    await write(JSON.stringify(rows));
  },

  async link({ db }, idOrName, write) {
    const { id, name } = await findPerson(db, idOrName);
    await write(JSON.stringify({ name, path: await signInPath(db, id) } satisfies PersonalLink));
  },

  async remove({ db, announce }, id) {
    const campaign = await isCampaign(db, id);
    const tableIds = await tableIdsOf(db, id);
    await db
      .deleteFrom(campaign ? "campaigns" : "tables")
      .where("id", "=", id)
      .execute();
    for (const changed of [id, ...tableIds]) await announce(changed);
  },
} satisfies Record<string, (context: JobContext, input: string, write: Write) => Promise<void>>;

export type JobName = keyof typeof JOBS;

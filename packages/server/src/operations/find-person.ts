import type { Person } from "@feverline/protocol/basics";
import { sql } from "kysely";
import { problem } from "../basics/problems.ts";
import type { Db } from "../storage/schema.ts";

/** The one person with this id, or with this name in any case. Namesakes are refused with their ids and groups. */
export async function findPerson(db: Db, idOrName: string): Promise<Person> {
  const { rows } = await sql<Person & { groups: string[] }>`
    select p.id, p.name, array(
        select c.name from campaign_members m join campaigns c on c.id = m.campaign_id where m.person_id = p.id
        union select t.name from members m join tables t on t.id = m.table_id
          where m.person_id = p.id and t.campaign_id is null
        order by 1) as groups
      from people p where p.id = ${idOrName} or lower(p.name) = lower(${idOrName}) order by p.created_at`.execute(
    db,
  );
  const [first, second] = rows;
  if (!first) throw problem("not-found", `Nobody has the name or the id ${idOrName}.`);
  if (!second) return { id: first.id, name: first.name };
  const lines = rows.map(({ id, name, groups }) => `  ${id}  ${name}: ${groups.join(", ") || "no tables"}`);
  const lead = `${rows.length} people have that name. Give one of these ids instead, the oldest first:`;
  throw problem("conflict", [lead, ...lines].join("\n"));
}

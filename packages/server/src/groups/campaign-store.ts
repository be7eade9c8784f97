import type { Person } from "@feverline/protocol/basics";
import type { CampaignGameId } from "@feverline/protocol/campaign";
import type { Motion } from "@feverline/protocol/motion";
import type { Invitations, TableOptions } from "@feverline/protocol/table";
import { type RawBuilder, sql } from "kysely";
import { problem } from "../basics/problems.ts";
import type { Db } from "../storage/schema.ts";
import { namesAmong } from "../tables/names.ts";
import type { MemberRecord } from "../tables/record.ts";

/** All that the lobby stores about a campaign, but for its records. */
export interface StoredCampaign {
  id: string;
  game: CampaignGameId;
  name: string;
  host: Person;
  members: MemberRecord[];
  invitations: Invitations;
  motion: Motion | null;
  deposedId: string | null;
  /** For its next table. */
  options: TableOptions;
  month: number;
  attempt: number;
  finished: boolean;
  gamesPlayed: number;
  currentTableId: string | null;
  currentStatus: "waiting" | "playing" | null;
  updatedAt: Date;
}

/** `condition` may name the campaign as `c`. */
export async function loadCampaigns(db: Db, condition: RawBuilder<unknown>): Promise<StoredCampaign[]> {
  const { rows } = await sql<StoredCampaign>`
    select c.id, c.game, c.name, c.motion, c.deposed_id as "deposedId", r.month, r.attempt, r.finished, r.games as "gamesPlayed",
      t.id as "currentTableId", t.status as "currentStatus",
      coalesce((select options from tables where id = r.table_id), c.options) as options,
      greatest(c.updated_at, r.created_at, (select updated_at from matches where table_id = t.id)) as "updatedAt",
      (select json_build_object('id', id, 'name', name) from people where id = c.host_id) as host,
      (select coalesce(json_agg(json_build_object('id', p.id, 'name', p.name, 'role', m.role)
          order by m.joined_at, p.id), '[]')
        from campaign_members m join people p on p.id = m.person_id where m.campaign_id = c.id) as members,
      json_build_object(
        'play', (select token from invitations where campaign_id = c.id and kind = 'play'),
        'watch', (select token from invitations where campaign_id = c.id and kind = 'watch')) as invitations
    from campaigns c
      join campaign_records r on r.campaign_id = c.id
        and r.games = (select max(games) from campaign_records where campaign_id = c.id)
      left join tables t on t.campaign_id = c.id and t.status <> 'over'
    where (${condition}) and c.deleted_at is null order by "updatedAt" desc`.execute(db);
  return rows.map((campaign) => {
    const named = namesAmong(campaign.members);
    return { ...campaign, host: named(campaign.host), members: campaign.members.map(named) };
  });
}

export async function loadCampaign(db: Db, campaignId: string): Promise<StoredCampaign> {
  const [campaign] = await loadCampaigns(db, sql`c.id = ${campaignId}`);
  if (!campaign) throw problem("not-found", "There is no such campaign.");
  return campaign;
}

export async function tableIdsOf(db: Db, campaignId: string): Promise<string[]> {
  const rows = await db.selectFrom("tables").select("id").where("campaign_id", "=", campaignId).execute();
  return rows.map(({ id }) => id);
}

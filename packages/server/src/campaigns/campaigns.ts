import type { Person } from "@feverline/protocol/basics";
import type { CampaignGameId } from "@feverline/protocol/campaign";
import { DEFAULT_OPTIONS } from "@feverline/protocol/defaults";
import { MAX_SEATS } from "@feverline/protocol/limits";
import { InvitationKind, type TableOptions } from "@feverline/protocol/table";
import { type CampaignRecord, MONTH_NAMES } from "@feverline/rules/campaign/record";
import { sql } from "kysely";
import { signedIn } from "../http/api.ts";
import { requireHost, requirePlayer, seatsOf } from "../lobby/access.ts";
import { lockTable, showTable } from "../lobby/edit.ts";
import { issueLink } from "../lobby/links.ts";
import { EMPTY_SEAT } from "../lobby/record.ts";
import { offerSeat } from "../lobby/seats.ts";
import { insertTable, resize } from "../lobby/tables.ts";
import { requireLeaveToCreate } from "../operations/creation.ts";
import { problem } from "../problems.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { newId } from "../tokens.ts";
import { showCampaign, summariseCampaign } from "./describe.ts";
import { type CampaignEdit, editCampaign } from "./edit.ts";
import { insertRecord } from "./records.ts";
import { loadCampaigns } from "./store.ts";

export interface NewCampaign {
  game: CampaignGameId;
  name: string;
  host: Person;
  options: TableOptions;
  record: CampaignRecord;
}

/** L1. A single game starts gentler. */
const CAMPAIGN_EPIDEMICS = 5;

export function campaigns(services: Services): Feature {
  const { db, games } = services;
  return {
    routes: {
      createCampaign: async ({ game, name, options: chosen, passphrase }, caller) => {
        const host = await requireLeaveToCreate(services, caller, passphrase);
        const options: TableOptions = { ...DEFAULT_OPTIONS, epidemics: CAMPAIGN_EPIDEMICS, ...chosen };
        const record = games
          .campaign(game)
          .start({ epidemics: options.epidemics, hands: options.hands ?? undefined });
        const campaign = { game, name: name ?? `${host.name}’s campaign`, host, options, record };
        return db
          .transaction()
          .execute(async (trx) => showCampaign(trx, await insertCampaign(trx, campaign), host.id));
      },

      myCampaigns: async (_, { session }) => {
        if (!session) return { campaigns: [] };
        const joined = sql`c.id in (select campaign_id from campaign_members
          where person_id = ${session.person.id} and role <> 'banned')`;
        const archived = await db
          .selectFrom("campaign_members")
          .select("campaign_id")
          .where("person_id", "=", session.person.id)
          .where("archived", "=", true)
          .execute();
        const found = (await loadCampaigns(db, joined)).map((campaign) => ({
          ...summariseCampaign(campaign),
          archived: archived.some((row) => row.campaign_id === campaign.id),
        }));
        return { campaigns: found };
      },

      getCampaign: ({ campaignId }, caller) => showCampaign(db, campaignId, signedIn(caller).id),

      renameCampaign: ({ campaignId, name }, caller) =>
        editCampaign(services, caller, campaignId, async ({ trx, person, access }) => {
          requireHost(access);
          await trx.updateTable("campaigns").set({ name }).where("id", "=", campaignId).execute();
          return showCampaign(trx, campaignId, person.id);
        }),

      joinNextGame: ({ campaignId }, caller) =>
        editCampaign(services, caller, campaignId, async (edit) => {
          const tableId = edit.campaign.currentTableId ?? (await openNextGame(edit));
          if (edit.access.role === "player") await attend(edit, tableId);
          return showTable(edit.trx, tableId, edit.person.id);
        }),
    },
  };
}

export async function insertCampaign(
  trx: Db,
  { game, name, host, options, record }: NewCampaign,
): Promise<string> {
  const id = newId();
  await trx
    .insertInto("campaigns")
    .values({ id, game, name, host_id: host.id, options: JSON.stringify(options) })
    .execute();
  await trx
    .insertInto("campaign_members")
    .values({ campaign_id: id, person_id: host.id, role: "player" })
    .execute();
  for (const kind of InvitationKind.options) await issueLink(trx, { campaign_id: id }, kind);
  await insertRecord(trx, id, record, null);
  return id;
}

/** Any player may open it, so that a group whose host is away can still play. */
function openNextGame({ trx, campaign, person, access }: CampaignEdit): Promise<string> {
  requirePlayer(access);
  if (campaign.finished) throw problem("conflict", "This campaign's year is over.");
  const month = MONTH_NAMES[campaign.month - 1];
  return insertTable(trx, {
    game: campaign.game,
    name: `${campaign.name}: ${month}${campaign.attempt > 1 ? ", second try" : ""}`,
    host: person,
    options: campaign.options,
    seats: resize([{ ...EMPTY_SEAT, person }], MAX_SEATS),
    members: campaign.members,
    campaignId: campaign.id,
  });
}

async function attend({ trx, person, access }: CampaignEdit, tableId: string): Promise<void> {
  const table = await lockTable(trx, tableId);
  if (table.status !== "waiting") return;
  await offerSeat(trx, table, person);
  if (access.host || seatsOf(table, table.host.id).length === 0) {
    await trx.updateTable("tables").set({ host_id: person.id }).where("id", "=", tableId).execute();
  }
}

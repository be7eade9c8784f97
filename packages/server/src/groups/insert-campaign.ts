import type { Person } from "@feverline/protocol/basics";
import type { CampaignGameId } from "@feverline/protocol/campaign";
import type { ChronicleNote, ChroniclePage } from "@feverline/protocol/chronicle";
import type { Notebook } from "@feverline/protocol/notebook";
import { InvitationKind, type TableOptions } from "@feverline/protocol/table";
import type { CampaignRecord } from "@feverline/rules/campaign/record";
import { newId } from "../basics/tokens.ts";
import type { Db } from "../storage/schema.ts";
import { issueLink } from "../tables/links.ts";
import { insertRecord } from "./campaign-records.ts";
import { insertChronicleNotes } from "./chronicle-notes.ts";
import { insertPage } from "./chronicle-pages.ts";
import { insertTimes, type PortableTime } from "./night-store.ts";
import { saveNotebook } from "./notebook-store.ts";

export interface NewCampaign {
  game: CampaignGameId;
  name: string;
  host: Person;
  options: TableOptions;
  record: CampaignRecord;
  notebook?: Notebook;
  nightTimes?: PortableTime[];
  chronicle?: { pages: (ChroniclePage | null)[]; notes: ChronicleNote[] };
}

export async function insertCampaign(
  trx: Db,
  { game, name, host, options, record, notebook, chronicle, nightTimes = [] }: NewCampaign,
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
  if (notebook) await saveNotebook(trx, id, notebook);
  for (const [index, page] of chronicle?.pages.entries() ?? [])
    if (page) await insertPage(trx, id, index, page);
  await insertChronicleNotes(trx, id, chronicle?.notes ?? []);
  await insertTimes(trx, id, nightTimes);
  return id;
}

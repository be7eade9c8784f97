import type { RecordView } from "@feverline/rules/campaign/record";
import { CAMPAIGN_GAME_IDS } from "@feverline/rules/engine/game-ids";
import { z } from "zod";
import { Id, Person, Timestamp } from "./basics.ts";
import { Motion } from "./motion.ts";
import { Invitations, Member, Role } from "./table.ts";

export const CampaignGameId = z.enum(CAMPAIGN_GAME_IDS);
export type CampaignGameId = z.infer<typeof CampaignGameId>;

export const CampaignSummary = z.object({
  id: Id,
  game: CampaignGameId,
  name: z.string(),
  host: Person,
  members: z.array(Member),
  /** The month and try that are being played, or come next. Both count from 1. */
  month: z.int(),
  attempt: z.int(),
  /** The epilogue has been read. */
  finished: z.boolean(),
  /** The game in progress, or its waiting room. */
  currentTableId: Id.nullable(),
  currentStatus: z.enum(["waiting", "playing"]).nullable(),
  /** The current game has a table, and its cards have yet to be dealt. */
  gathering: z.boolean(),
  updatedAt: Timestamp,
});
export type CampaignSummary = z.infer<typeof CampaignSummary>;

/** A campaign, as one of its members knows it. */
export const Campaign = CampaignSummary.extend({
  you: z.object({ personId: Id, role: Role, host: z.boolean() }),
  /** Empty but for the host. */
  banned: z.array(Person),
  /** Both `null` for a watcher. */
  invitations: Invitations,
  motion: Motion.nullable(),
  /** You were voted out as host, and have not yet acknowledged it. */
  deposed: z.boolean(),
  record: z
    .custom<RecordView>()
    .meta({ description: "The campaign as its last game left it, with what the group has corrected since" }),
  /** The table of each of `record.campaign.results`, or `null` where this server has no replay of it. */
  games: z.array(Id.nullable()),
});
export type Campaign = z.infer<typeof Campaign>;

import { DIFFICULTIES } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import { z } from "zod";
import { Done, Id, Passphrase, SeatIndex, Title } from "../basics.ts";
import { Campaign, CampaignGameId, CampaignSummary } from "../campaign.ts";
import { NightSummary } from "../night.ts";
import type { Route } from "../route.ts";
import { InvitationKind, Invitations, OwnPlace, Table, TableOptions } from "../table.ts";

const InCampaign = z.strictObject({ campaignId: Id });

export const campaignRoutes = {
  createCampaign: {
    summary:
      "Begins a campaign with you as its host. `options` are those of its first table. It keeps its `edition` of the story for good: the newest, unless you name another. `difficulty` is for Paper Ghosts from its second edition on.",
    input: z.strictObject({
      game: CampaignGameId,
      edition: z.int().min(1).optional(),
      difficulty: z.enum(DIFFICULTIES).optional(),
      name: Title.optional(),
      options: TableOptions.partial().optional(),
      passphrase: Passphrase.optional(),
    }),
    output: Campaign,
  },
  myCampaigns: {
    summary: "The campaigns that you have joined, latest first.",
    input: z.strictObject({}),
    output: z.object({
      campaigns: z.array(CampaignSummary.extend({ ...OwnPlace.shape, ...NightSummary.shape })),
    }),
  },
  getCampaign: { summary: "A campaign that you have joined.", input: InCampaign, output: Campaign },
  renameCampaign: { summary: "Host only.", input: InCampaign.extend({ name: Title }), output: Campaign },
  joinNextGame: {
    summary:
      "Gives the table of the campaign's current game, and opens it if there is none. Before the start it " +
      "seats you. Whoever opens it hosts it, until the campaign's host joins.",
    input: InCampaign,
    output: Table,
  },
  removeCampaignMember: {
    summary: "The host removes or bans someone, from every game too. Anyone else may remove themselves.",
    input: InCampaign.extend({ personId: Id, ban: z.boolean().optional() }),
    output: Done,
  },
  unbanFromCampaign: {
    summary: "Host only. Lets a banned person accept an invitation again.",
    input: InCampaign.extend({ personId: Id }),
    output: Campaign,
  },
  renewCampaignInvitation: {
    summary: "Host only. Revokes the campaign's link of this kind, and makes a new one.",
    input: InCampaign.extend({ kind: InvitationKind }),
    output: Invitations,
  },
  revokeCampaignInvitation: {
    summary: "Host only. Whoever came by the link and has never held a seat is shown out.",
    input: InCampaign.extend({ kind: InvitationKind }),
    output: Invitations,
  },
  addSeat: {
    summary: "Seats you in a campaign's game that has started without you, until its cards are dealt.",
    input: z.strictObject({ tableId: Id }),
    output: Table,
  },
  markAway: {
    summary:
      "In a campaign's game, says that a seat's person is not here, so that the others choose without them. " +
      "It lasts until they return.",
    input: z.strictObject({ tableId: Id, seat: z.coerce.number<number>().pipe(SeatIndex) }),
    output: Done,
  },
} satisfies Record<string, Route>;

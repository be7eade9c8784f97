import type { Marking } from "@feverline/rules/campaign/markings";
import type { RecordView } from "@feverline/rules/campaign/record";
import { DIFFICULTIES } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import { z } from "zod";
import { Done, Id, Passphrase, SeatIndex, Title } from "../basics.ts";
import { Campaign, CampaignGameId, CampaignSummary } from "../campaign.ts";
import { NightSummary } from "../night.ts";
import type { Route } from "../route.ts";
import { BotLevel, InvitationKind, Invitations, OwnPlace, Table, TableOptions } from "../table.ts";

const InCampaign = z.strictObject({ campaignId: Id });

const AtSeat = z.strictObject({ tableId: Id, seat: z.coerce.number<number>().pipe(SeatIndex) });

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
  getPreviously: {
    summary:
      "What you need to catch up with a campaign. `story` is the story so far, a sentence at a time. `earlier` is " +
      "the campaign as you last left it, or as it was before the last game if you played that. `due` says that you " +
      "missed the last game or have made no move for days.",
    input: InCampaign,
    output: z.object({
      due: z.boolean(),
      story: z.array(z.string()),
      earlier: z
        .custom<Pick<RecordView, "campaign" | "marks">>()
        .meta({ description: "The `campaign` and `marks` of an earlier record" }),
    }),
  },
  playNextGame: {
    summary:
      "As `joinNextGame`, but a game that it opens has the last game's seats, and starts at once if two are " +
      "filled. Until the cards are dealt it seats you, if there is room.",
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
  getMarkings: {
    summary:
      "Each change to a city's lasting marks, oldest first: when, how, and who was there. It covers a campaign's " +
      "finished games, or its games up to one of its tables, as far as this server has their replays.",
    input: z.strictObject({ groupId: Id }),
    output: z.object({
      markings: z.array(z.custom<Marking>().meta({ description: "One change to one mark" })),
    }),
  },
  addSeat: {
    summary:
      "Seats you in a campaign's game that has started without you, until its cards are dealt. With " +
      "`another`, you get a seat even if you have one. With `bot`, a bot gets it.",
    input: z.strictObject({ tableId: Id, another: z.boolean().optional(), bot: BotLevel.optional() }),
    output: Table,
  },
  removeSeat: {
    summary:
      "Takes a seat out of a campaign's game before the deal: your own, a bot's, or that of someone who is not " +
      "there. The later seats move up. It is only emptied if the game needs it, or a program has a later one. " +
      "`personId` is whose seat you take it to be, or `null` for nobody's.",
    input: AtSeat.extend({ personId: Id.nullable() }),
    output: Table,
  },
  markAway: {
    summary:
      "In a campaign's game, says that a seat's person is not here, so that the others choose without them. " +
      "It lasts until they return.",
    input: AtSeat,
    output: Done,
  },
} satisfies Record<string, Route>;

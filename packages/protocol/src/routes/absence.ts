import { z } from "zod";
import { Done, Id, SeatIndex, Timestamp } from "../basics.ts";
import type { Route } from "../route.ts";
import { Member } from "../table.ts";

const AtTable = z.strictObject({ tableId: Id });
const AtSeat = AtTable.extend({ seat: z.coerce.number<number>().pipe(SeatIndex) });
/** A table or a campaign. */
const InGroup = z.strictObject({ groupId: Id });
const InCampaign = z.strictObject({ campaignId: Id });

export const absenceRoutes = {
  getCompany: {
    summary: "For a player: the table's players, and the invited spectators who are here.",
    input: AtTable,
    output: z.object({ people: z.array(Member.extend({ here: z.boolean(), seenAt: Timestamp })) }),
  },
  lendSeat: {
    summary: "Lends your seat in mid-game to a member of the table or, with `to: null`, to a bot.",
    input: AtSeat.extend({ to: Id.nullable() }),
    output: Done,
  },
  returnSeat: {
    summary: "Ends a loan: the seat's owner takes it back, or its stand-in gives it back.",
    input: AtSeat,
    output: Done,
  },
  allowStandIns: {
    summary: "Says whether the others may vote your seat to a person before you have been gone a week.",
    input: AtSeat.extend({ allowed: z.boolean() }),
    output: Done,
  },
  proposeStandIn: {
    summary:
      "Opens a vote to give the seat of someone who is away to a member or, with `to: null`, to a bot.",
    input: AtSeat.extend({ to: Id.nullable() }),
    output: Done,
  },
  proposeConceding: { summary: "Opens a vote to give the game up as lost.", input: AtTable, output: Done },
  claimHost: {
    summary: "Opens a vote to make you the host of a table or a campaign whose host is away.",
    input: InGroup,
    output: Done,
  },
  passHost: {
    summary: "Host only. Makes another player the host of a table or a campaign.",
    input: InGroup.extend({ personId: Id }),
    output: Done,
  },
  voteOnMotion: {
    summary: "Votes. A no from whoever opened the vote, or whom it is about, ends it.",
    input: InGroup.extend({ motionId: Id, aye: z.boolean() }),
    output: Done,
  },
  acknowledgeNewHost: {
    summary: "Says that you have read that you were voted out as host, which clears `deposed`.",
    input: InGroup,
    output: Done,
  },
  setPaused: {
    summary: "Anyone with a seat may pause or resume. A pause stops moves, bots and countdowns.",
    input: AtTable.extend({ paused: z.boolean() }),
    output: Done,
  },
  passWindow: {
    summary: "At a correspondence table, closes a window that has waited for a day (R45).",
    input: AtTable.extend({ prompt: z.int() }),
    output: Done,
  },
  setArchived: {
    summary: "Puts a table or a campaign away in your own lists, or brings it back.",
    input: InGroup.extend({ archived: z.boolean() }),
    output: Done,
  },
  deleteCampaign: {
    summary: "Host only. Closes a campaign and its games to everyone. After 30 days they are erased.",
    input: InCampaign,
    output: Done,
  },
  restoreCampaign: { summary: "Host only. Undoes a deletion.", input: InCampaign, output: Done },
  myDeletedCampaigns: {
    summary: "The campaigns that you can still restore.",
    input: z.strictObject({}),
    output: z.object({ campaigns: z.array(z.object({ id: Id, name: z.string(), erasedAt: Timestamp })) }),
  },
} satisfies Record<string, Route>;

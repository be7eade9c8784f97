import { z } from "zod";
import { GameId, Id, Token } from "../basics.ts";
import type { Route } from "../route.ts";
import { InvitationKind, Invitations } from "../table.ts";

/** Exactly one of the two is set. */
const Destination = z.object({ tableId: Id.nullable(), campaignId: Id.nullable() });

export const InvitationPreview = z.object({
  kind: InvitationKind,
  to: z.enum(["table", "campaign"]),
  game: GameId,
  name: z.string(),
  hostName: z.string(),
  playerNames: z.array(z.string()),
  freeSeats: z.int(),
  /** The table's game is over, and it has no rematch yet. */
  over: z.boolean(),
  /** Accepting shows a campaign's story. */
  spoilers: z.boolean(),
  /** The table is playing a daily deal. To take a seat there is to have your first try. */
  daily: z.boolean(),
  /** Where to go, if you have joined already. */
  joined: Destination.nullable(),
});
export type InvitationPreview = z.infer<typeof InvitationPreview>;

export const invitationRoutes = {
  previewInvitation: {
    summary: "What a link leads to: after a rematch, the group's current table. Changes nothing.",
    input: z.strictObject({ token: Token }),
    output: InvitationPreview,
  },
  acceptInvitation: {
    summary: "Joins. A link to play also gives you the first empty seat, if you hold none.",
    input: z.strictObject({ token: Token }),
    output: Destination,
  },
  renewInvitation: {
    summary: "Host only. Revokes the table's link of this kind, and makes a new one.",
    input: z.strictObject({ tableId: Id, kind: InvitationKind }),
    output: Invitations,
  },
  revokeInvitation: {
    summary:
      "Host only. Whoever came by the link and holds no seat is shown out. The links of the games before a " +
      "rematch go with it.",
    input: z.strictObject({ tableId: Id, kind: InvitationKind }),
    output: Invitations,
  },
} satisfies Record<string, Route>;

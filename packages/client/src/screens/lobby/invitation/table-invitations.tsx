import type { InvitationKind, Table } from "@feverline/protocol/table";
import type { ReactElement } from "react";
import { api, type SharedMutation } from "../../../connection/api.ts";
import { InviteLinks } from "./invite-links.tsx";

export function TableInvitations({
  table,
  mutation,
}: {
  table: Table;
  mutation: SharedMutation;
}): ReactElement {
  const controls = {
    renew: (kind: InvitationKind) =>
      mutation.mutate(() => api("renewInvitation", { tableId: table.id, kind })),
    revoke: (kind: InvitationKind) =>
      mutation.mutate(() => api("revokeInvitation", { tableId: table.id, kind })),
  };
  return (
    <InviteLinks
      invitations={table.invitations}
      controls={table.you.host ? controls : undefined}
      isPlayLinkFixed={table.campaignId !== null}
    />
  );
}

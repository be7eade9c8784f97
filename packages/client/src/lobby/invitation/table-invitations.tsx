import type { InvitationKind, Table } from "@feverline/protocol/table";
import type { ReactElement } from "react";
import { api, type Errand } from "../../app/api.ts";
import { InviteLinks } from "./invite-links.tsx";

export function TableInvitations({ table, errand }: { table: Table; errand: Errand }): ReactElement {
  const controls = {
    renew: (kind: InvitationKind) => errand.mutate(() => api("renewInvitation", { tableId: table.id, kind })),
    revoke: (kind: InvitationKind) =>
      errand.mutate(() => api("revokeInvitation", { tableId: table.id, kind })),
  };
  return (
    <InviteLinks
      invitations={table.invitations}
      controls={table.you.host ? controls : undefined}
      isPlayLinkFixed={table.campaignId !== null}
    />
  );
}

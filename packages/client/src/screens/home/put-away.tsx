import { useQueryClient } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { api, useSharedMutation } from "../../connection/api.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Name } from "../../ui/controls/name.tsx";
import { Notice } from "../../ui/controls/states.tsx";
import { ArchiveButton } from "./archive-button.tsx";
import { t } from "./messages.ts";
import { CampaignRow } from "./my-campaigns.tsx";
import { useOwnList } from "./own-lists.ts";
import { DAY, TableRow } from "./table-row.tsx";

/** What the player has archived, and the campaigns that they can still restore. */
export function PutAway(): ReactElement | null {
  const tables = useOwnList("myTables").data?.tables.filter(({ archived }) => archived) ?? [];
  const campaigns = useOwnList("myCampaigns").data?.campaigns.filter(({ archived }) => archived) ?? [];
  const deleted = useOwnList("myDeletedCampaigns").data?.campaigns ?? [];
  const queries = useQueryClient();
  const mutation = useSharedMutation();
  const restore = (campaignId: string): void =>
    mutation.mutate(() =>
      api("restoreCampaign", { campaignId }).then(() => queries.invalidateQueries({ queryKey: ["mine"] })),
    );
  const count = tables.length + campaigns.length + deleted.length;
  if (count === 0) return null;
  return (
    <details className="disclosure">
      <summary>{t("putAway", { count })}</summary>
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
      <ul className="plain-list table-rows">
        {deleted.map(({ id, name, erasedAt }) => (
          <li key={id} className="table-row">
            <div className="table-row-words">
              <Name>{name}</Name>
              <p className="soft small">{t("erased", { date: DAY.format(new Date(erasedAt)) })}</p>
            </div>
            <Button onPress={() => restore(id)}>{t("restore")}</Button>
          </li>
        ))}
        {campaigns.map((campaign) => (
          <CampaignRow key={campaign.id} campaign={campaign} />
        ))}
        {tables.map((table) => (
          <TableRow key={table.id} table={table} action={<ArchiveButton group={table} />} />
        ))}
      </ul>
    </details>
  );
}

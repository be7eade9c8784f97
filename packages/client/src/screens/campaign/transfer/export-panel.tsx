import type { Campaign } from "@feverline/protocol/campaign";
import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { api, useSharedMutation } from "../../../connection/api.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Notice } from "../../../ui/controls/states.tsx";
import { download } from "../../../ui/download.ts";
import { t } from "./messages.ts";

async function save({ id, name }: Campaign): Promise<void> {
  const { file } = await api("exportCampaign", { campaignId: id });
  download(`${name}.feverline.json`, "application/json", file);
}

export function ExportPanel({ campaign }: { campaign: Campaign }): ReactElement {
  const mutation = useSharedMutation();
  return (
    <section className="panel stack">
      <div>
        <h2>{t("export.title")}</h2>
        <p className="soft small">{t("export.lead")}</p>
      </div>
      <Button
        icon={Download}
        isPending={mutation.isPending}
        onPress={() => mutation.mutate(() => save(campaign))}
      >
        {t("export")}
      </Button>
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
    </section>
  );
}

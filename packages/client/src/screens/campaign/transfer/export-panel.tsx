import type { Campaign } from "@feverline/protocol/campaign";
import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { api, useSharedMutation } from "../../../connection/api.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Notice } from "../../../ui/controls/states.tsx";
import { t } from "./messages.ts";

/** Long enough for any browser to have begun the download. */
const KEEP_URL_MS = 60_000;

async function download({ id, name }: Campaign): Promise<void> {
  const { file } = await api("exportCampaign", { campaignId: id });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file], { type: "application/json" }));
  link.download = `${name}.feverline.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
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
        onPress={() => mutation.mutate(() => download(campaign))}
      >
        {t("export")}
      </Button>
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
    </section>
  );
}

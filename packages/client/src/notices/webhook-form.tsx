import type { WebhookFormat } from "@feverline/protocol/routes/notices";
import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { Form } from "react-aria-components";
import { api, useErrand } from "../app/api.ts";
import { Button } from "../controls/button.tsx";
import { Choice } from "../controls/choice.tsx";
import { Notice } from "../controls/states.tsx";
import { TextField } from "../controls/text-field.tsx";
import { t } from "./messages.ts";

const FORMATS: readonly WebhookFormat[] = ["discord", "slack", "ntfy"];

export function WebhookForm({ tableId }: { tableId: string }): ReactElement {
  const errand = useErrand();
  const [format, setFormat] = useState<WebhookFormat>("discord");
  const [url, setUrl] = useState("");
  const { data, refetch } = useQuery({
    queryKey: ["webhook", tableId],
    queryFn: () => api("getWebhook", { tableId }),
  });
  const webhook = data?.webhook;
  const request = (): Promise<unknown> =>
    webhook ? api("removeWebhook", { tableId }) : api("setWebhook", { tableId, format, url });
  return (
    <details className="disclosure">
      <summary>{t("webhook")}</summary>
      <Form
        className="stack"
        onSubmit={(submission) => {
          submission.preventDefault();
          errand.mutate(() => request().then(() => refetch()));
        }}
      >
        <p className="soft small">{t("webhook.intro")}</p>
        {webhook ? (
          <Notice tone={webhook.failure ? "caution" : "good"}>
            {t(webhook.failure ? "webhook.failed" : "webhook.on", {
              host: webhook.host,
              failure: webhook.failure ?? "",
            })}
          </Notice>
        ) : (
          <>
            <Choice
              label={t("webhook.format")}
              value={format}
              options={FORMATS.map((value) => ({ value, label: t(`webhook.${value}`) }))}
              onChange={setFormat}
            />
            <TextField
              label={t("webhook.url")}
              type="url"
              value={url}
              onChange={setUrl}
              isRequired
              autoComplete="off"
            />
          </>
        )}
        {errand.error && <Notice tone="danger">{errand.error.message}</Notice>}
        <Button type="submit" isPending={errand.isPending}>
          {t(webhook ? "webhook.remove" : "webhook.save")}
        </Button>
      </Form>
    </details>
  );
}

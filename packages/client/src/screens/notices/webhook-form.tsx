import type { WebhookFormat } from "@feverline/protocol/routes/notices";
import { type ReactElement, useState } from "react";
import { Form } from "react-aria-components";
import { useSharedMutation } from "../../connection/api.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Choice } from "../../ui/controls/choice.tsx";
import { Notice } from "../../ui/controls/states.tsx";
import { TextField } from "../../ui/controls/text-field.tsx";
import { t } from "./messages.ts";
import { removeWebhook, setWebhook, useWebhook, type WebhookPlace, webhookTrouble } from "./webhook.ts";

const FORMATS: readonly WebhookFormat[] = ["discord", "slack", "ntfy"];

export function WebhookForm(place: WebhookPlace): ReactElement {
  const mutation = useSharedMutation();
  const [format, setFormat] = useState<WebhookFormat>("discord");
  const [url, setUrl] = useState("");
  const { data: webhook, refetch } = useWebhook(place);
  const trouble = webhookTrouble(webhook);
  const request = (): Promise<unknown> => (webhook ? removeWebhook(place) : setWebhook(place, format, url));
  return (
    <details className="disclosure" open={trouble !== undefined || undefined}>
      <summary>{t("webhook")}</summary>
      <Form
        className="stack"
        onSubmit={(submission) => {
          submission.preventDefault();
          mutation.mutate(() => request().then(() => refetch()));
        }}
      >
        <p className="soft small">{t("webhook.intro")}</p>
        {webhook ? (
          <Notice tone={trouble ? "caution" : "good"}>
            {trouble ?? t("webhook.on", { host: webhook.host })}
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
        {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
        <Button type="submit" isPending={mutation.isPending}>
          {t(webhook ? "webhook.remove" : "webhook.save")}
        </Button>
      </Form>
    </details>
  );
}

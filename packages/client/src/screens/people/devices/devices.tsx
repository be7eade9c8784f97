import { useQuery } from "@tanstack/react-query";
import { QrCode } from "lucide-react";
import { type ReactElement, useState } from "react";
import { api, useSharedMutation } from "../../../connection/api.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { ConfirmButton } from "../../../ui/controls/confirm-button.tsx";
import { Notice } from "../../../ui/controls/states.tsx";
import { PushSwitch } from "../../notices/push-switch.tsx";
import { LinkCard } from "./link-card.tsx";
import { t } from "./messages.ts";

export default function Devices(): ReactElement {
  const mutation = useSharedMutation();
  const [path, setPath] = useState<string>();
  const { data, refetch } = useQuery({
    queryKey: ["devices"],
    queryFn: () => api("getDevices", {}),
    gcTime: 0,
  });
  const ask = (route: "issuePersonalLink" | "revokePersonalLink" | "signOutOthers") => (): void =>
    mutation.mutate(async () => {
      const answer: { path?: string } = await api(route, {});
      setPath(answer.path);
      await refetch();
    });
  return (
    <div className="stack">
      <p className="soft small">{t("intro")}</p>
      {path ? (
        <>
          <strong className="small">{t("link.warning")}</strong>
          <LinkCard label={t("link.label")} path={path} />
        </>
      ) : (
        <Button icon={QrCode} isPending={mutation.isPending} onPress={ask("issuePersonalLink")}>
          {t(data?.hasLink ? "link.replace" : "link.make")}
        </Button>
      )}
      {data?.hasLink && (
        <ConfirmButton
          label={t("link.revoke")}
          warning={t("link.revoke.warning")}
          onConfirm={ask("revokePersonalLink")}
        />
      )}
      {data && data.others > 0 && (
        <ConfirmButton
          label={t("signOut", { count: data.others })}
          warning={t("signOut.warning")}
          onConfirm={ask("signOutOthers")}
        />
      )}
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
      <PushSwitch />
    </div>
  );
}

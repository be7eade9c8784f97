import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useLocation, useParams } from "wouter";
import { api } from "../../connection/api.ts";
import { Name } from "../../ui/controls/name.tsx";
import { Notice } from "../../ui/controls/states.tsx";
import { t } from "../people/devices/messages.ts";
import { NamedForm } from "../people/named-form.tsx";
import { LinkPage } from "./link-page.tsx";

export default function ReturnScreen(): ReactElement {
  const { token = "" } = useParams();
  const [, navigate] = useLocation();
  const preview = useQuery({
    queryKey: ["return-link", token],
    queryFn: () => api("previewReturnLink", { token }),
    gcTime: 0,
  });
  const accept = async (): Promise<void> =>
    navigate((await api("acceptReturnLink", { token })).path, { replace: true });
  return (
    <LinkPage title={t("return.title")} preview={preview}>
      <h2 className="typed-title" dir="auto">
        {preview.data?.groupName}
      </h2>
      <p className="row">
        {t("return.offer")}{" "}
        <strong>
          <Name>{preview.data?.personName ?? ""}</Name>
        </strong>
      </p>
      {preview.data?.teammate ? (
        <Notice tone="caution">{t("return.teammate")}</Notice>
      ) : (
        <NamedForm action={t("return.action")} onSubmit={accept} />
      )}
    </LinkPage>
  );
}

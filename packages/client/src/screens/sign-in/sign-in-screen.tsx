import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useParams } from "wouter";
import { api, useSharedMutation } from "../../connection/api.ts";
import { useMe } from "../../connection/me.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Name } from "../../ui/controls/name.tsx";
import { Notice } from "../../ui/controls/states.tsx";
import { t } from "../people/devices/messages.ts";
import { LinkPage } from "./link-page.tsx";

export default function SignInScreen(): ReactElement {
  const { token = "" } = useParams();
  const { data: me } = useMe();
  const mutation = useSharedMutation();
  const preview = useQuery({
    queryKey: ["personal-link", token],
    queryFn: () => api("previewPersonalLink", { token }),
  });
  const owner = preview.data?.person;
  const signIn = async (): Promise<void> => {
    await api("signIn", { token });
    // A fresh page forgets all that was fetched for anyone else.
    location.replace("/");
  };
  return (
    <LinkPage title={t("signIn.title")} preview={preview}>
      <p className="row">
        {t("signIn.as")}{" "}
        <strong>
          <Name>{owner?.name ?? ""}</Name>
        </strong>
      </p>
      {me && me.id !== owner?.id && <Notice tone="caution">{t("signIn.replaces")}</Notice>}
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
      <Button variant="primary" isPending={mutation.isPending} onPress={() => mutation.mutate(signIn)}>
        {t("signIn.action")}
      </Button>
    </LinkPage>
  );
}

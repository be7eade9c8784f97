import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useParams } from "wouter";
import { api, useErrand } from "../app/api.ts";
import { Button } from "../controls/button.tsx";
import { Name } from "../controls/name.tsx";
import { Notice } from "../controls/states.tsx";
import { useMe } from "../people/me.ts";
import { LinkPage } from "./link-page.tsx";
import { t } from "./messages.ts";

export default function SignInScreen(): ReactElement {
  const { token = "" } = useParams();
  const { data: me } = useMe();
  const errand = useErrand();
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
      {errand.error && <Notice tone="danger">{errand.error.message}</Notice>}
      <Button variant="primary" isPending={errand.isPending} onPress={() => errand.mutate(signIn)}>
        {t("signIn.action")}
      </Button>
    </LinkPage>
  );
}

import "./deals.css";
import type { Output } from "@feverline/protocol/routes";
import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useLocation, useParams } from "wouter";
import { api } from "../../connection/api.ts";
import { isPassing } from "../../connection/problems.ts";
import { Failure, Loading, Notice } from "../../ui/controls/states.tsx";
import { Page } from "../page/page.tsx";
import { NamedForm } from "../people/named-form.tsx";
import { Cast, useRepeatedGame } from "./cast.tsx";
import { t } from "./messages.ts";

export default function DealScreen(): ReactElement {
  // A link that ends before its code has been cut short too, and the server has the words for that.
  const { code = "1" } = useParams();
  const { data, error, refetch } = useQuery({
    queryKey: ["deal", code],
    queryFn: () => api("previewDeal", { code }),
    gcTime: 0,
  });
  const trouble = error && isPassing(error) ? { onRetry: refetch } : { title: t("link.bad") };
  return (
    <Page title={t("link.title")} width="narrow">
      {data ? (
        <Offer code={code} deal={data} />
      ) : error ? (
        <Failure message={error.message} {...trouble} />
      ) : (
        <Loading />
      )}
    </Page>
  );
}

function Offer({ code, deal }: { code: string; deal: Output<"previewDeal"> }): ReactElement {
  const [, navigate] = useLocation();
  const game = useRepeatedGame();
  const open = async (passphrase: string | undefined): Promise<void> =>
    navigate(`/tables/${(await api("playDeal", { code, passphrase })).id}`, { replace: true });
  return (
    <div className="panel stack">
      <div>
        <p className="eyebrow">{game.name}</p>
        <h1>{t("link.title")}</h1>
      </div>
      <p>{t("link.lead", { count: deal.characters.length })}</p>
      <p className="soft">{t(`link.terms.${deal.hands}`, { count: deal.epidemics })}</p>
      <Cast characters={deal.characters} />
      <p className="soft small">{t("link.characters")}</p>
      {deal.seen && <Notice tone="caution">{t(`link.seen.${deal.seen}`)}</Notice>}
      <NamedForm action={t("link.play")} onSubmit={open} creates />
    </div>
  );
}

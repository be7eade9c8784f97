import "./invitation.css";
import type { InvitationPreview } from "@feverline/protocol/routes/invitations";
import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Redirect, useLocation, useParams } from "wouter";
import { api } from "../../../connection/api.ts";
import { isPassing, problemOf } from "../../../connection/problems.ts";
import { Portrait } from "../../../ui/art/portrait.tsx";
import { LinkButton } from "../../../ui/controls/button.tsx";
import { Name } from "../../../ui/controls/name.tsx";
import { Failure, Loading, Notice } from "../../../ui/controls/states.tsx";
import { useCharacters, useGame } from "../../manifest/games.ts";
import { Page } from "../../page/page.tsx";
import { NamedForm } from "../../people/named-form.tsx";
import { t } from "../messages.ts";

function addressOf({ tableId, campaignId }: NonNullable<InvitationPreview["joined"]>): string {
  return tableId ? `/tables/${tableId}` : `/campaigns/${campaignId}`;
}

export default function JoinScreen(): ReactElement {
  const { token = "" } = useParams();
  const preview = useQuery({
    queryKey: ["invitation", token],
    queryFn: () => api("previewInvitation", { token }),
    gcTime: 0,
  });
  if (preview.data?.joined) return <Redirect to={addressOf(preview.data.joined)} replace />;
  return (
    <Page title={t("join.title")} width="narrow">
      {preview.isPending && <Loading />}
      {preview.data && <Invitation token={token} preview={preview.data} />}
      {preview.isLoadingError && <Refused error={preview.error} onRetry={preview.refetch} />}
    </Page>
  );
}

function Refused({ error, onRetry }: { error: Error; onRetry: () => void }): ReactElement {
  if (isPassing(error)) return <Failure message={error.message} onRetry={onRetry} />;
  const isBanned = problemOf(error).code === "banned";
  return (
    <Failure
      title={t(isBanned ? "closed.title" : "join.dead")}
      message={isBanned ? error.message : t("join.dead.message")}
    >
      <LinkButton href="/new" variant="primary">
        {t("join.own")}
      </LinkButton>
    </Failure>
  );
}

function Invitation({ token, preview }: { token: string; preview: InvitationPreview }): ReactElement {
  const [, navigate] = useLocation();
  const { kind, to, game } = preview;
  const gameName = useGame(game).name;
  const characters = useCharacters(game);
  const accept = async (): Promise<void> => {
    navigate(addressOf(await api("acceptInvitation", { token })), { replace: true });
  };
  const isFull = kind === "play" && to === "table" && !preview.over && preview.freeSeats === 0;
  const action = kind === "play" && to === "campaign" ? "campaign" : kind;
  return (
    <div className="panel stack invitation">
      <div className="invitation-cast">
        {characters.map((character) => (
          <Portrait key={character} character={character} shape="square" />
        ))}
      </div>
      <div>
        <p className="eyebrow">{t(`join.${kind}`, { game: gameName })}</p>
        <h1 className="typed-title" dir="auto">
          {preview.name}
        </h1>
      </div>
      <dl className="invitation-facts">
        <dt>{t("join.host")}</dt>
        <dd>
          <Name>{preview.hostName}</Name>
        </dd>
        <dt>{t("join.players")}</dt>
        <dd>
          {[...new Set(preview.playerNames)].map((name) => (
            <Name key={name}>{name}</Name>
          ))}
        </dd>
      </dl>
      {preview.spoilers && <Notice tone="caution">{t("join.spoilers")}</Notice>}
      {preview.over && <Notice>{t(`join.over.${kind}`)}</Notice>}
      {isFull && <Notice>{t(preview.daily ? "join.full.daily" : "join.full")}</Notice>}
      {preview.daily && kind === "play" && !isFull && <Notice tone="caution">{t("join.daily")}</Notice>}
      <NamedForm action={t(`join.accept.${action}`)} onSubmit={accept} />
    </div>
  );
}

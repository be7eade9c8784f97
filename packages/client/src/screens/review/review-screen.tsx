import "./review.css";
import type { ReviewProgress } from "@feverline/protocol/routes/reviews";
import { useQuery } from "@tanstack/react-query";
import { History } from "lucide-react";
import type { ReactElement } from "react";
import { useParams } from "wouter";
import { api } from "../../connection/api.ts";
import { isPassing, problemOf, RETRIES } from "../../connection/problems.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { Failure } from "../../ui/controls/states.tsx";
import ClosedDoor from "../lobby/closed-door.tsx";
import { useGames } from "../manifest/games.ts";
import { Page } from "../page/page.tsx";
import { t } from "./messages.ts";
import { Report } from "./report.tsx";
import { loadReviewedGame } from "./reviewed-game.ts";

const POLL_MS = 600;

/** A review that has failed on the server would only fail again. */
function isOutage(error: Error): boolean {
  return isPassing(error) && problemOf(error).code !== "internal";
}

function Working({ progress }: { progress: ReviewProgress | undefined }): ReactElement {
  const { done = 0, total = 0 } = progress ?? {};
  return (
    <div className="panel stack review-working">
      <h1>{t("working.title")}</h1>
      <p>{t("working.body")}</p>
      <progress aria-label={t("working.label")} max={total || 1} value={done} />
      <p className="soft small">
        {total > 0 ? t("working.progress", { done, total }) : t("working.reading")}
      </p>
    </div>
  );
}

export default function ReviewScreen(): ReactElement {
  const games = useGames();
  const { tableId = "" } = useParams();
  const progress = useQuery({
    queryKey: ["review", tableId],
    queryFn: () => api("getReview", { tableId }),
    staleTime: ({ state }) => (state.data?.review ? "static" : 0),
    retry: (failures, error) => isOutage(error) && failures < RETRIES,
    // It goes on asking through a restart, after which the server begins again.
    refetchInterval: ({ state: { data, error } }) =>
      data?.review || (error && !isOutage(error)) ? false : POLL_MS,
  });
  const game = useQuery({
    queryKey: ["reviewed-game", tableId],
    queryFn: () => loadReviewedGame(games, tableId),
    enabled: progress.data !== undefined,
    staleTime: "static",
    structuralSharing: false,
  });

  const failed = [progress, game].find(({ error }) => error);
  if (failed?.error) {
    const problem = problemOf(failed.error);
    if (problem.code !== "too-many" && problem.code !== "conflict")
      return <ClosedDoor tableId={tableId} problem={problem} onRetry={failed.refetch} />;
    const onRetry = problem.code === "too-many" ? failed.refetch : undefined;
    return (
      <Page title={t("refused")}>
        <Failure title={t("refused")} message={problem.message} onRetry={onRetry}>
          <LinkButton href={`/tables/${tableId}`}>{t("table")}</LinkButton>
        </Failure>
      </Page>
    );
  }
  const review = progress.data?.review;
  const title = game.data && t("title", { name: game.data.table.name });
  return (
    <Page title={title}>
      <div className="review-head">
        <p className="eyebrow">{title}</p>
        <div className="row">
          <LinkButton href={`/replays/${tableId}`} icon={History}>
            {t("replay")}
          </LinkButton>
          <LinkButton href={`/tables/${tableId}`}>{t("result")}</LinkButton>
        </div>
      </div>
      <p className="visually-hidden" role="status">
        {review && game.data ? t("ready") : ""}
      </p>
      {review && game.data ? (
        <Report review={review} game={game.data} />
      ) : (
        <Working progress={progress.data} />
      )}
    </Page>
  );
}

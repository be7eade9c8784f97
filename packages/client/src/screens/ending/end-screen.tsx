import "./ending.css";
import type { Table } from "@feverline/protocol/table";
import type { Result, View } from "@feverline/rules/engine/state";
import { boardOf } from "@feverline/rules/map/board";
import { useQuery } from "@tanstack/react-query";
import { History, RotateCcw } from "lucide-react";
import type { ReactElement } from "react";
import { useLocation } from "wouter";
import { api, useSharedMutation } from "../../connection/api.ts";
import { readTimeline, type Timeline, viewsByTurn } from "../../connection/timeline.ts";
import { characterText } from "../../ui/art/cast.ts";
import { Portrait } from "../../ui/art/portrait.tsx";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { Name } from "../../ui/controls/name.tsx";
import { Loading, Notice } from "../../ui/controls/states.tsx";
import { WaysOnInCampaign } from "../campaign/after-game.tsx";
import { SameDeal } from "../deals/same-deal.tsx";
import { useGame } from "../manifest/games.ts";
import { Chart } from "./chart.tsx";
import { t } from "./messages.ts";
import { ReviewLink } from "./review-link.tsx";
import { characterOf, playersOf } from "./team.ts";

interface EndScreenProps {
  table: Table;
  view: View;
  result: Result;
  /** A television must not be led to a page that shows a player's hand. */
  isShared?: boolean;
  onClose: () => void;
}

function whyItEnded(view: View, { reason }: Result, timeline: Timeline | undefined): string {
  const last = timeline?.flatMap(({ events }) => events).findLast((event) => event.type === "outbreak");
  const city = reason === "outbreaks" && last ? boardOf(view).byId.get(last.city)?.name : undefined;
  return city
    ? t("reason.outbreaks.in", { city, turn: view.turn })
    : t(`reason.${reason}`, { turn: view.turn });
}

export default function EndScreen({ table, view, result, isShared, onClose }: EndScreenProps): ReactElement {
  const game = useGame(table.game);
  const { data, error, isPending } = useQuery({
    queryKey: ["ending", table.id],
    queryFn: () =>
      Promise.all([
        readTimeline((from) => api("getReplay", { tableId: table.id, from })),
        game.summary?.().then((file) => file.default),
      ]),
    staleTime: "static",
  });
  const [timeline, summary] = data ?? [];
  const cast = view.seats.map(({ character }, seat) => character ?? characterOf(seat, timeline) ?? null);
  return (
    <Dialog title={t(`outcome.${result.outcome}`)} size="wide" onClose={onClose}>
      <div className="ending" data-outcome={result.outcome}>
        <div className="stack">
          <div className="ending-verdict">
            <strong className="ending-stamp">{t(`stamp.${result.outcome}`)}</strong>
            <p>{whyItEnded(view, result, timeline)}</p>
          </div>
          <ul className="plain-list ending-team">
            {[...cast.entries()].map(([seat, character]) => (
              <li key={seat}>
                <Portrait character={character} shape="square" />
                <Name>{playersOf(seat, table.seats[seat], timeline)}</Name>
                <span className="soft">{characterText(character).role}</span>
              </li>
            ))}
          </ul>
          {timeline && summary && (
            <dl className="ending-figures">
              {summary.figures(timeline).map(({ label, value }) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
          )}
        </div>
        {isPending && <Loading />}
        {error && <Notice tone="danger">{error.message}</Notice>}
        {timeline && summary && (
          <Chart summary={summary.named?.(view) ?? summary} views={viewsByTurn(timeline)} />
        )}
      </div>
      <WaysOn table={table} view={view} isShared={isShared} onClose={onClose} />
    </Dialog>
  );
}

function WaysOn({ table, view, isShared, onClose }: Omit<EndScreenProps, "result">): ReactElement {
  const [, navigate] = useLocation();
  const mutation = useSharedMutation();
  const isPlayer = table.you.role === "player";
  const rematch = async (): Promise<void> =>
    navigate(`/tables/${(await api("rematch", { tableId: table.id })).id}`);
  return (
    <>
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
      <div className="dialog-actions ending-actions">
        <Button variant="quiet" onPress={onClose}>
          {t("map")}
        </Button>
        <LinkButton href={`/replays/${table.id}`} icon={History}>
          {t("replay")}
        </LinkButton>
        <ReviewLink table={table} view={view} />
        {!isShared && table.campaignId && <WaysOnInCampaign campaignId={table.campaignId} />}
        <SameDeal table={table} />
        {isPlayer && !table.campaignId && (
          <Button
            variant="primary"
            icon={RotateCcw}
            isPending={mutation.isPending}
            onPress={() => mutation.mutate(rematch)}
          >
            {t(table.rematchId ? "rematch.join" : "rematch")}
          </Button>
        )}
      </div>
    </>
  );
}

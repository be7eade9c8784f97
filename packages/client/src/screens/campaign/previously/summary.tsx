import type { Campaign } from "@feverline/protocol/campaign";
import type { Output } from "@feverline/protocol/routes";
import type { AmendmentPage, RecordView } from "@feverline/rules/campaign/record";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReactElement, ReactNode } from "react";
import { Facts } from "../../../table/campaign/face.tsx";
import { t as frame } from "../../../table/campaign/messages.ts";
import { gameName, monthName, OUTCOME_TONES } from "../../../table/campaign/months.ts";
import type { Kit } from "../../../table/plugin/kit.ts";
import { loadKit } from "../../../table/plugin/load.ts";
import { Failure, Loading } from "../../../ui/controls/states.tsx";
import { isolated, listOf } from "../../../ui/text/names.ts";
import { useGame } from "../../manifest/games.ts";
import { useCampaign, useCampaignHome } from "../use-campaign.ts";
import { changesBetween } from "./changes.ts";
import { t } from "./messages.ts";
import { usePreviously } from "./use-previously.ts";

const MOST_PLACES = 5;

type Earlier = Output<"getPreviously">["earlier"];

function Unready({ queries }: { queries: readonly UseQueryResult[] }): ReactElement {
  const failed = queries.find(({ error }) => error);
  return failed?.error ? <Failure message={failed.error.message} onRetry={failed.refetch} /> : <Loading />;
}

function LastGame({ calendar }: Pick<RecordView, "calendar">): ReactNode {
  const last = calendar.findLast((entry) => entry.kind === "game");
  if (!last) return null;
  const words = { game: gameName(last), people: listOf(last.people.map(isolated)) };
  return (
    <p className="soft small">
      {t(last.people.length > 0 ? "last" : "last.bots", words)}{" "}
      <span className="tag" data-tone={OUTCOME_TONES[last.outcome]}>
        {frame(`outcome.${last.outcome}`)}
      </span>
    </p>
  );
}

function mapHeading(now: RecordView, earlier: Earlier): string {
  const { results } = earlier.campaign;
  const known = results.at(-1);
  if (!known) return t("map");
  if (results.length === now.campaign.results.length - 1) return t("map.last");
  return t("map.since", { month: monthName(known.month) });
}

function MapChanges({
  campaign,
  earlier,
}: {
  campaign: Campaign & { kit: Kit };
  earlier: Earlier;
}): ReactNode {
  const game = useGame(campaign.game);
  const homeQuery = useCampaignHome(campaign.game);
  // Some marks come with an amendment, so the earlier map is drawn with only those that were open then.
  const earlierKit = useQuery({
    queryKey: ["earlier-kit", campaign.id, earlier.campaign.results.length],
    queryFn: () => loadKit(game, { modules: [], campaign: earlier.campaign }),
    staleTime: "static",
    structuralSharing: false,
  });
  if (!homeQuery.data || !earlierKit.data) return <Unready queries={[homeQuery, earlierKit]} />;
  const { record, kit } = campaign;
  const { board } = homeQuery.data;
  const then = { ...earlier, board, kit: earlierKit.data };
  const changes = changesBetween(homeQuery.data, then, { ...record, board, kit });
  return (
    <div>
      <h3 className="eyebrow">{mapHeading(record, earlier)}</h3>
      {changes.length === 0 && <p className="soft small">{t("map.same")}</p>}
      <dl className="previously-places">
        {changes.slice(0, MOST_PLACES).map(({ place, facts }) => (
          <div key={place}>
            <dt>{place}</dt>
            <dd>
              <Facts facts={facts} />
            </dd>
          </div>
        ))}
      </dl>
      {changes.length > MOST_PLACES && (
        <p className="soft small">{t("map.more", { count: changes.length - MOST_PLACES })}</p>
      )}
    </div>
  );
}

function RulesInForce({
  pages,
  earlier,
}: {
  pages: readonly AmendmentPage[];
  earlier: Earlier;
}): ReactElement {
  const { amendments, results } = earlier.campaign;
  const wasInForce = ({ id }: AmendmentPage): boolean =>
    amendments.some((old) => old.id === id && old.inForce);
  const inForce = pages.filter((page) => page.inForce).toReversed();
  const lapsed = pages.filter((page) => !page.inForce && wasInForce(page)).map(({ title }) => title);
  return (
    <div>
      <h3 className="eyebrow">{t("rules")}</h3>
      {inForce.length === 0 && <p className="soft small">{t("rules.none")}</p>}
      <div className="previously-rules">
        {inForce.map((page) => (
          <details key={page.id}>
            <summary>
              {page.title}{" "}
              {results.length > 0 && !wasInForce(page) && <span className="tag">{t("rules.new")}</span>}
            </summary>
            <p className="small">{page.text}</p>
          </details>
        ))}
      </div>
      {lapsed.length > 0 && <p className="soft small">{t("rules.lapsed", { titles: listOf(lapsed) })}</p>}
    </div>
  );
}

export interface SummaryProps {
  campaignId: string;
  /** At a table, whose game may have changed them since the record was written. */
  amendments?: readonly AmendmentPage[];
}

/** Half a minute on the story, the map and the rules. It is made only of what the group has been told. */
export default function Summary({ campaignId, amendments }: SummaryProps): ReactElement {
  const standing = useCampaign(campaignId);
  const previously = usePreviously(campaignId);
  if (!standing.data || !previously.data) return <Unready queries={[standing, previously]} />;
  const { record } = standing.data;
  const { story, earlier } = previously.data;
  if (record.campaign.results.length === 0) return <p>{t("empty")}</p>;
  return (
    <div className="previously-summary">
      <div className="previously-story">
        <h3 className="eyebrow">{t("story")}</h3>
        <p className="previously-synopsis">{story.join(" ")}</p>
        <LastGame calendar={record.calendar} />
      </div>
      <MapChanges campaign={standing.data} earlier={earlier} />
      <RulesInForce pages={amendments ?? record.campaign.amendments} earlier={earlier} />
    </div>
  );
}

import "./campaign-home.css";
import type { Campaign } from "@feverline/protocol/campaign";
import { BookOpen, Globe, ScrollText, Users } from "lucide-react";
import type { ReactElement } from "react";
import { Link, useParams } from "wouter";
import { isPassing } from "../../connection/problems.ts";
import { GalleryContext } from "../../table/campaign/pictures/gallery.ts";
import type { Kit } from "../../table/plugin/kit.ts";
import { Failure, Loading } from "../../ui/controls/states.tsx";
import { Page } from "../page/page.tsx";
import { CampaignVotes } from "../presence/vote.tsx";
import { Banner } from "./banner.tsx";
import { CampaignIdContext } from "./campaign-id.ts";
import { Chronicle } from "./chronicle/chronicle.tsx";
import { MarkedMap } from "./marked-map.tsx";
import { t } from "./messages.ts";
import { NextNight } from "./night/next-night.tsx";
import { Invitations, People } from "./people.tsx";
import { Previously } from "./previously/previously.tsx";
import { AmendedRules } from "./rules.tsx";
import { useCampaign, useCampaignHome } from "./use-campaign.ts";

const PAGES = {
  chronicle: ScrollText,
  map: Globe,
  rules: BookOpen,
  people: Users,
};
type PageName = keyof typeof PAGES;
const PAGE_NAMES = Object.keys(PAGES) as PageName[];

export default function CampaignScreen(): ReactElement {
  const { campaignId = "", page } = useParams();
  const { data: campaign, error, refetch } = useCampaign(campaignId);
  const isShutOut = error && !isPassing(error);
  return (
    <Page title={campaign?.name}>
      {isShutOut && <Failure title={t("closed")} message={`${error.message} ${t("closed.hint")}`} />}
      {!isShutOut &&
        !campaign &&
        (error ? <Failure message={error.message} onRetry={refetch} /> : <Loading />)}
      {!isShutOut && campaign && (
        <GalleryContext value={{ groupId: campaignId, cardsRead: campaign.record.journal.length }}>
          <Home campaign={campaign} wanted={page} />
        </GalleryContext>
      )}
    </Page>
  );
}

function Home({ campaign, wanted }: { campaign: Campaign & { kit: Kit }; wanted?: string }): ReactElement {
  const { data: home, error, refetch } = useCampaignHome(campaign.game);
  if (error) return <Failure message={error.message} onRetry={refetch} />;
  if (!home) return <Loading />;
  const { id, record, members, kit } = campaign;
  const year = { campaign: record.campaign, marks: record.marks, board: home.board, kit };
  const own = home.pages?.(year) ?? [];
  const usual = PAGE_NAMES.map((name) => ({ name, title: t(`page.${name}`), icon: PAGES[name] }));
  const tabs = [...usual.slice(0, 2), ...own, ...usual.slice(2)];
  const page = tabs.find(({ name }) => name === wanted)?.name ?? "chronicle";
  const OwnPage = own.find(({ name }) => name === page)?.Body;
  const needsCompany = page === "chronicle" && members.length === 1 && record.calendar.length === 0;
  return (
    <div className="stack campaign-home" data-skin={home.skin}>
      <CampaignVotes campaign={campaign} />
      <Banner campaign={campaign} home={home} />
      <NextNight campaign={campaign} />
      {record.campaign.results.length > 0 && !campaign.finished && <Previously campaignId={id} />}
      {needsCompany && <Invitations campaign={campaign} />}
      <nav className="campaign-pages" aria-label={t("pages")}>
        {tabs.map(({ name, title, icon: Icon }) => {
          const href = name === "chronicle" ? `/campaigns/${id}` : `/campaigns/${id}/${name}`;
          return (
            <Link key={name} href={href} aria-current={name === page ? "page" : undefined}>
              <Icon size={20} aria-hidden />
              {title}
            </Link>
          );
        })}
      </nav>
      {page === "chronicle" && <Chronicle campaign={campaign} year={year} home={home} part={wanted} />}
      {page === "map" && <MarkedMap year={year} home={home} />}
      <CampaignIdContext value={id}>{OwnPage && <OwnPage year={year} />}</CampaignIdContext>
      {page === "rules" && <AmendedRules record={record} />}
      {page === "people" && <People campaign={campaign} />}
    </div>
  );
}

import "./home.css";
import { GraduationCap, Play, Upload } from "lucide-react";
import type { ReactElement } from "react";
import { characterText } from "../../ui/art/cast.ts";
import { Portrait } from "../../ui/art/portrait.tsx";
import { LinkButton } from "../../ui/controls/button.tsx";
import { DailyCard } from "../deals/daily-card.tsx";
import { useCharacters, useGames } from "../manifest/games.ts";
import { Page } from "../page/page.tsx";
import { SignedOut } from "../people/signed-out.tsx";
import { t } from "./messages.ts";
import { MyCampaigns } from "./my-campaigns.tsx";
import { summonsOf, useOwnList } from "./own-lists.ts";
import { PutAway } from "./put-away.tsx";
import { ListedTables, MyTables, WaitingForYou } from "./tables.tsx";

export default function HomeScreen(): ReactElement {
  const games = useGames();
  const characters = useCharacters(games[0].id);
  const poster = games[0].poster ?? characters;
  const tables = useOwnList("myTables").data?.tables.filter(summonsOf) ?? [];
  const campaigns = useOwnList("myCampaigns").data?.campaigns.filter(summonsOf) ?? [];
  const count = tables.length + campaigns.length;
  return (
    <Page title={count > 0 ? t("summons", { count }) : undefined}>
      <SignedOut />
      <WaitingForYou tables={tables} campaigns={campaigns} />
      <section className="hero">
        <div className="stack hero-words">
          <p className="eyebrow">{t("eyebrow")}</p>
          <h1>{t("headline")}</h1>
          <p className="hero-lead">{t("lead")}</p>
          <div className="row">
            <LinkButton href="/new" variant="primary" icon={Play}>
              {t("play")}
            </LinkButton>
            <LinkButton href="/tutorial" icon={GraduationCap}>
              {t("learn")}
            </LinkButton>
          </div>
        </div>
        <div className="hero-fan" aria-hidden="true">
          <svg className="hero-line" viewBox="0 0 600 120" aria-hidden="true">
            <path d="M0 80h150l22 26 40-86 32 72 18-12h96l16 16 26-50 20 40 10-6h170" pathLength="1" />
          </svg>
          {poster.map((character) => (
            <div key={character} className="hero-card">
              <Portrait character={character} shape="square" />
              {characterText(character).role}
            </div>
          ))}
        </div>
      </section>
      <MyCampaigns />
      <MyTables />
      <PutAway />
      <DailyCard />
      <section className="stack">
        <h2>{t("games")}</h2>
        <ul className="plain-list game-cards">
          {games.map(({ id, Card }) => (
            <Card key={id} />
          ))}
        </ul>
        <div className="row">
          <LinkButton href="/campaigns/import" variant="quiet" icon={Upload}>
            {t("import")}
          </LinkButton>
        </div>
      </section>
      <ListedTables />
    </Page>
  );
}

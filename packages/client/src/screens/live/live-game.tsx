import type { Table as TableInfo } from "@feverline/protocol/table";
import { Flag, Menu } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { useSearchParams } from "wouter";
import type { Match } from "../../connection/match.ts";
import type { TableLink } from "../../connection/online.ts";
import { useStore } from "../../connection/store.ts";
import { LobbyContext } from "../../table/campaign/line-up/lobby.ts";
import { Frame } from "../../table/frame.tsx";
import { Rules } from "../../table/rulebook/rules.tsx";
import { Table } from "../../table/table.tsx";
import { Welcome } from "../../table/team/welcome.tsx";
import { IconButton } from "../../ui/controls/button.tsx";
import { CampaignIdContext } from "../campaign/campaign-id.ts";
import { Chat, Watchers } from "../chat/chat.tsx";
import { useUnread } from "../chat/unread.ts";
import { useGame } from "../manifest/games.ts";
import { useMissed } from "../presence/missed.ts";
import { t } from "./messages.ts";
import { useSummons } from "./use-summons.ts";

const loadPreviously = () => import("../campaign/previously/previously.tsx");

const EndScreen = lazy(() => import("../ending/end-screen.tsx"));
const LookBack = lazy(() => import("./look-back.tsx"));
const NextGameStrip = lazy(() => import("../campaign/after-game.tsx"));
const NoticeTroubles = lazy(() => import("../notices/troubles.tsx"));
const Previously = lazy(async () => ({ default: (await loadPreviously()).Previously }));
const PreviouslyStrip = lazy(async () => ({ default: (await loadPreviously()).PreviouslyStrip }));
const Recap = lazy(() => import("../presence/recap.tsx"));
const SeenStrip = lazy(() => import("../deals/opening-note.tsx"));
const Strips = lazy(() => import("../presence/strips.tsx"));
const SharedScreen = lazy(() => import("./shared-screen.tsx"));
const TableMenu = lazy(() => import("./table-menu.tsx"));
const Vacancies = lazy(() => import("./vacancies.tsx"));

export interface GameProps {
  link: TableLink;
  table: TableInfo;
  match: Match;
}

export function LiveGame(props: GameProps): ReactElement {
  const game = useGame(props.table.game);
  const [search] = useSearchParams();
  useSummons(props.table, useStore(props.match).view);
  const views: Record<string, ReactElement> = {
    history: <LookBack {...props} />,
    screen: <SharedScreen {...props} />,
  };
  return (
    <Rules game={game} match={props.match}>
      {views[search.get("view") ?? ""] ?? <AtTheTable {...props} />}
    </Rules>
  );
}

function AtTheTable({ link, table, match }: GameProps): ReactElement {
  const game = useGame(table.game);
  const { view } = useStore(match);
  const unread = useUnread(link, table);
  const { watchers } = useStore(link);
  const [missed, markRead] = useMissed(link, table.id);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [isEndingSeen, setEndingSeen] = useState(false);
  // A move of our own may be showing ahead of the server, whose word on the ending is final.
  const result = table.status === "over" ? view.result : null;
  const hasVacancy = !result && table.seats.some(({ person, bot }) => !person && !bot);
  const campaignId = table.you.role === "player" ? table.campaignId : null;
  const catchingUp = campaignId && { campaignId, amendments: view.campaign?.amendments };
  const lobby = { table, previously: <Suspense>{catchingUp && <Previously {...catchingUp} />}</Suspense> };

  const extras = (
    <>
      <Watchers count={watchers} />
      {result && (
        <IconButton label={t("result")} icon={Flag} variant="primary" onPress={() => setEndingSeen(false)} />
      )}
      <IconButton label={t("menu")} icon={Menu} onPress={() => setMenuOpen(true)} />
    </>
  );
  const ending = result && !isEndingSeen && (
    <Suspense>
      <EndScreen table={table} view={view} result={result} onClose={() => setEndingSeen(true)} />
    </Suspense>
  );
  const strips = (
    <Suspense>
      {hasVacancy && <Vacancies table={table} />}
      {!result && table.opening && <SeenStrip table={table} />}
      {result && isEndingSeen && table.campaignId && <NextGameStrip campaignId={table.campaignId} />}
      {!view.result && catchingUp && view.lineUp?.stage !== "gathering" && (
        <PreviouslyStrip {...catchingUp} />
      )}
      <Strips table={table} match={match} />
      {!result && table.you.role === "player" && <NoticeTroubles table={table} />}
    </Suspense>
  );
  const overlay = (
    <>
      <Welcome />
      <Suspense>{missed && <Recap missed={missed} onRead={markRead} />}</Suspense>
    </>
  );
  return (
    <Frame above={strips}>
      <CampaignIdContext value={table.campaignId}>
        <LobbyContext value={lobby}>
          <Table
            game={game}
            match={match}
            title={table.name}
            headerExtras={extras}
            chat={<Chat link={link} table={table} />}
            unreadChat={unread}
            overlay={overlay}
            ending={ending}
          />
        </LobbyContext>
      </CampaignIdContext>
      <Suspense>
        {isMenuOpen && <TableMenu table={table} match={match} onClose={() => setMenuOpen(false)} />}
      </Suspense>
    </Frame>
  );
}

import { ALargeSmall, Maximize, X } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { useLocation } from "wouter";
import { useStore } from "../../connection/store.ts";
import { ReadingModeContext } from "../../table/campaign/story/reading-mode.ts";
import { Frame } from "../../table/frame.tsx";
import { Table } from "../../table/table.tsx";
import { IconButton } from "../../ui/controls/button.tsx";
import { preference, usePreference } from "../../ui/preferences/preference.ts";
import { useGame } from "../manifest/games.ts";
import type { GameProps } from "./live-game.tsx";
import { t } from "./messages.ts";

const EndScreen = lazy(() => import("../ending/end-screen.tsx"));
const ScreenFollower = lazy(() => import("./screen-follower.tsx"));

const readingMode = preference("reading-mode", ["on", "off"]);

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

/** The game for a television or a stream: no controls, chat or links. */
export default function SharedScreen({ table, match }: GameProps): ReactElement {
  const game = useGame(table.game);
  const [, navigate] = useLocation();
  const { view } = useStore(match);
  const [isEndingSeen, setEndingSeen] = useState(false);
  const isReadingMode = usePreference(readingMode) === "on";
  const extras = (
    <>
      {view.campaign && (
        <IconButton
          label={t("screen.reading")}
          icon={ALargeSmall}
          variant={isReadingMode ? "primary" : undefined}
          aria-pressed={isReadingMode}
          onPress={() => readingMode.set(isReadingMode ? "off" : "on")}
        />
      )}
      {document.fullscreenEnabled && (
        <IconButton label={t("screen.full")} icon={Maximize} onPress={toggleFullScreen} />
      )}
      <IconButton label={t("screen.leave")} icon={X} onPress={() => navigate(`/tables/${table.id}`)} />
    </>
  );
  const ending = table.status === "over" && view.result && !isEndingSeen && (
    <Suspense>
      <EndScreen
        table={table}
        view={view}
        result={view.result}
        isShared
        onClose={() => setEndingSeen(true)}
      />
    </Suspense>
  );
  return (
    <Frame>
      <Suspense>{table.status === "over" && <ScreenFollower table={table} />}</Suspense>
      <ReadingModeContext value={isReadingMode}>
        <Table
          game={game}
          match={match}
          title={table.name}
          headerExtras={extras}
          ending={ending}
          presentation
        />
      </ReadingModeContext>
    </Frame>
  );
}

import { Maximize, X } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { useLocation } from "wouter";
import { useStore } from "../../connection/store.ts";
import { Frame } from "../../table/frame.tsx";
import { Table } from "../../table/table.tsx";
import { IconButton } from "../../ui/controls/button.tsx";
import { useGame } from "../manifest/games.ts";
import type { GameProps } from "./live-game.tsx";
import { t } from "./messages.ts";

const EndScreen = lazy(() => import("../ending/end-screen.tsx"));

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
  const extras = (
    <>
      {document.fullscreenEnabled && (
        <IconButton label={t("screen.full")} icon={Maximize} onPress={toggleFullScreen} />
      )}
      <IconButton label={t("screen.leave")} icon={X} onPress={() => navigate(`/tables/${table.id}`)} />
    </>
  );
  const ending = table.status === "over" && view.result && !isEndingSeen && (
    <Suspense>
      <EndScreen table={table} view={view} result={view.result} onClose={() => setEndingSeen(true)} />
    </Suspense>
  );
  return (
    <Frame>
      <Table
        game={game}
        match={match}
        title={table.name}
        headerExtras={extras}
        ending={ending}
        presentation
      />
    </Frame>
  );
}

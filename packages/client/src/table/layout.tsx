import { CircleAlert, Settings2 } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Link } from "wouter";
import { useStore } from "../connection/store.ts";
import { Emblem } from "../ui/art/emblem.tsx";
import { IconButton } from "../ui/controls/button.tsx";
import { usePreference } from "../ui/preferences/preference.ts";
import { HintNote } from "./actions/hint-note.tsx";
import { MapBoard } from "./board/map-board.tsx";
import { useDesk, useTable } from "./controls.ts";
import { Dock, SheetButton } from "./dock.tsx";
import { focusRegion } from "./focus.ts";
import { useHandSeat } from "./hand/hand.tsx";
import { useShortcuts } from "./keys.ts";
import { t } from "./messages.ts";
import { Panels } from "./panels.tsx";
import { Caption } from "./playback/caption.tsx";
import { lastWord } from "./plugin/kit.ts";
import { boardStyle } from "./preferences.ts";
import { RuleLink } from "./rulebook/rule-link.tsx";
import { Side } from "./side.tsx";
import { StatusBar } from "./status/status-bar.tsx";
import { WaitingLine } from "./status/waiting-line.tsx";
import { Speech } from "./text/speech.tsx";
import "./table.css";
import "./dock.css";

const Decks = lazy(() => import("./status/decks.tsx"));
const TableSettings = lazy(() => import("./team/settings.tsx"));
const TextBoard = lazy(() => import("./text/text-board.tsx"));

/** What the page around the table adds to it. Each may call `useTable()`. */
export interface TableSlots {
  /** The page's heading. */
  title?: string;
  headerExtras?: ReactNode;
  /** Mounted only while its tab is open. */
  chat?: ReactNode;
  unreadChat?: number;
  /** Over the map: a tutorial's coach. */
  overlay?: ReactNode;
  /** Mounted once the game is over and its last events have been played out. */
  ending?: ReactNode;
  /** Below the map: a replay's scrubber. */
  footer?: ReactNode;
  /** For a shared screen: no controls, and no hand. */
  presentation?: boolean;
}

function SkipLinks({ seated }: { seated: boolean }): ReactNode {
  const style = usePreference(boardStyle);
  return (
    <div className="skip-links">
      <button
        type="button"
        className="button"
        onClick={() => boardStyle.set(style === "map" ? "text" : "map")}
      >
        {t(style === "map" ? "text.switchOn" : "text.switchOff")}
      </button>
      <button type="button" className="button" onClick={() => focusRegion("board")}>
        {t("skip.board")}
      </button>
      {seated && (
        <button type="button" className="button" onClick={() => focusRegion("actions")}>
          {t("skip.actions")}
        </button>
      )}
    </div>
  );
}

function Header({
  title,
  headerExtras,
  chat,
  unreadChat,
  presentation,
  seated,
}: TableSlots & { seated: boolean }): ReactNode {
  const [dialog, setDialog] = useState<"decks" | "settings" | null>(null);
  const close = (): void => setDialog(null);
  return (
    <header className="table-head">
      <SkipLinks seated={seated} />
      <Link href="/" className="table-home" aria-label={t("home")}>
        <Emblem size={34} />
        <span>{t("name")}</span>
      </Link>
      <h1 className="visually-hidden">{title ?? t("title")}</h1>
      <StatusBar onOpen={() => setDialog("decks")} />
      <div className="table-tools">
        {!presentation && <Panels />}
        {!presentation && (
          <div className="table-sheets">
            <SheetButton sheet="team" />
            <SheetButton sheet="dispatches" />
            {chat && <SheetButton sheet="chat" count={unreadChat} />}
          </div>
        )}
        {headerExtras}
        {!presentation && <RuleLink />}
        {!presentation && (
          <IconButton label={t("settings.title")} icon={Settings2} onPress={() => setDialog("settings")} />
        )}
      </div>
      <Suspense>
        {dialog === "decks" && <Decks onClose={close} />}
        {dialog === "settings" && <TableSettings onClose={close} />}
      </Suspense>
    </header>
  );
}

function Notice(): ReactNode {
  const notice = useDesk("notice");
  return (
    <div className="table-notice" role="alert">
      {notice && (
        <p key={notice.key}>
          <CircleAlert size={18} aria-hidden />
          {notice.text}
        </p>
      )}
    </div>
  );
}

function Ending({ children }: { children: ReactNode }): ReactNode {
  const { view, playback } = useTable();
  const { beat } = useStore(playback);
  return view.phase === "over" && !beat ? children : null;
}

export function Layout(slots: TableSlots): ReactNode {
  const table = useTable();
  const { chat, unreadChat, overlay, ending, footer, presentation = false } = slots;
  const style = usePreference(boardStyle);
  const sheet = useDesk("sheet");
  const covered = useDesk("covered");
  const ownSeat = useHandSeat();
  const seat = presentation ? undefined : ownSeat;
  useShortcuts();
  return (
    <div
      className="table"
      data-skin={lastWord(table, (plugin) => plugin.skin)}
      data-open={sheet ?? undefined}
      data-board={style}
      data-seated={seat !== undefined || undefined}
    >
      <Header {...slots} seated={seat !== undefined} />
      <main className="table-main">
        <div className="table-banner">
          {table.kit.plugins.map(({ Banner }, place) => Banner && <Banner key={place} />)}
        </div>
        <div className="table-waiting">
          <WaitingLine />
        </div>
        <div className="table-board" tabIndex={-1} inert={covered} data-region="board">
          <Suspense>{style === "map" ? <MapBoard bare={presentation} /> : <TextBoard />}</Suspense>
          {style === "map" && <Caption />}
          <Notice />
          {overlay}
        </div>
        <HintNote />
        {seat !== undefined && <Dock seat={seat} />}
        <Side handSeat={seat} chat={presentation ? undefined : chat} unread={unreadChat} />
        {footer && <div className="table-footer">{footer}</div>}
        {table.kit.plugins.map(({ Overlay }, place) => Overlay && <Overlay key={place} />)}
        <Ending>{ending}</Ending>
        <Speech />
      </main>
    </div>
  );
}

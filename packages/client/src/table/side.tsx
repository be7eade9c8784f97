import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../ui/controls/button.tsx";
import { useDesk, useTable } from "./controls.ts";
import { t } from "./messages.ts";
import { Dispatches } from "./playback/dispatches.tsx";
import { Team } from "./team/team.tsx";
import "./side.css";

interface SideProps {
  handSeat: SeatId | undefined;
  chat: ReactNode;
  unread: number | undefined;
}

/** The team, the dispatches and the chat: beside the map where there is room, and one at a time over it where not. */
export function Side({ handSeat, chat, unread }: SideProps): ReactNode {
  const { desk } = useTable();
  const sheet = useDesk("sheet");
  const page = sheet === "chat" && chat ? "chat" : "dispatches";
  const tab = (name: typeof page, count?: number): ReactNode => (
    <button type="button" aria-pressed={page === name} onClick={() => desk.update({ sheet: name })}>
      {t(`sheet.${name}`)} {count ? <span className="sheet-count">{count}</span> : null}
    </button>
  );
  return (
    <div className="side">
      <div className="side-head">
        <h2>{t(`sheet.${sheet === "team" ? "team" : page}`)}</h2>
        <IconButton label={t("close")} icon={X} onPress={() => desk.update({ sheet: null })} />
      </div>
      <Team handSeat={handSeat} />
      <div className="side-pages">
        <div className="side-tabs">
          {tab("dispatches")}
          {chat && tab("chat", unread)}
        </div>
        {page === "chat" ? <div className="side-chat">{chat}</div> : <Dispatches key={sheet} />}
      </div>
    </div>
  );
}

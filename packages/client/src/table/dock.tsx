import { seatAt } from "@feverline/rules/engine/state";
import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { type LucideIcon, MessageSquare, ScrollText, Users, WalletCards } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Actions } from "./actions/actions.tsx";
import { TurnButtons } from "./actions/turn-buttons.tsx";
import { Chooser } from "./choice/chooser.tsx";
import { useChoice } from "./choice/use-choice.ts";
import { useDesk, useShownView, useTable } from "./controls.ts";
import type { Sheet } from "./desk.ts";
import { Hand } from "./hand/hand.tsx";
import { t } from "./messages.ts";
import { seatOnDuty } from "./scene.ts";

const SHEET_ICONS: Record<Sheet, LucideIcon> = {
  hand: WalletCards,
  team: Users,
  dispatches: ScrollText,
  chat: MessageSquare,
};

export function SheetButton({ sheet, count }: { sheet: Sheet; count?: number }): ReactNode {
  const { desk } = useTable();
  const isOpen = useDesk("sheet") === sheet;
  const Icon = SHEET_ICONS[sheet];
  return (
    <button
      type="button"
      className="button sheet-button"
      data-variant={isOpen ? "primary" : "quiet"}
      data-sheet={sheet}
      aria-expanded={isOpen}
      onClick={() => desk.update({ sheet: isOpen ? null : sheet, selected: null })}
    >
      <Icon size={20} aria-hidden />
      <span className="sheet-button-name">{t(`sheet.${sheet}`)}</span>{" "}
      {count ? <span className="sheet-count">{count}</span> : null}
    </button>
  );
}

function PromptPanel(): ReactNode {
  const { view, kit } = useTable();
  const { prompt } = view;
  if (!prompt) return null;
  const { Panel, Onlooker } = kit.prompts[prompt.kind] ?? {};
  const seat = seatOnDuty(view);
  if (seat !== undefined) return Panel && <Panel key={prompt.id} prompt={prompt} seat={seat} />;
  return Onlooker && <Onlooker key={prompt.id} prompt={prompt} />;
}

/**
 * What the table is asking, and what the player has opened. Theirs replaces a question that they have seen,
 * but one that comes afterwards stands above it.
 */
function Questions(): ReactNode {
  const { view } = useTable();
  const choice = useChoice();
  const opened = useDesk("choice");
  const [seen, setSeen] = useState({ opened, promptId: view.prompt?.id });
  if (seen.opened !== opened) setSeen({ opened, promptId: view.prompt?.id });
  const isUnseen = seatOnDuty(view) !== undefined && view.prompt?.id !== seen.promptId;
  return (
    <div className="dock-question" data-over-map>
      {(!choice || isUnseen) && <PromptPanel />}
      {choice && <Chooser key={choice.title} choice={choice} />}
    </div>
  );
}

export function Dock({ seat }: { seat: SeatId }): ReactNode {
  const { view } = useTable();
  // The buttons stay until the last cards have turned, so that the map does not jump meanwhile.
  const { result } = useShownView();
  const covered = useDesk("covered");
  return (
    <div className="dock" inert={covered}>
      <Hand seat={seat} />
      <section className="dock-controls" aria-label={t("actions.title")} tabIndex={-1} data-region="actions">
        <Questions />
        <div className="dock-actions">{!result && <Actions />}</div>
        <div className="dock-bar">
          <SheetButton sheet="hand" count={seatAt(view, seat).handSize} />
          <SheetButton sheet="team" />
          {!result && <TurnButtons />}
        </div>
      </section>
    </div>
  );
}

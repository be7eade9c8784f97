import type { Signal } from "@feverline/protocol/talk";
import type { View } from "@feverline/rules/engine/state";
import { actionsPerTurn } from "@feverline/rules/play/turn";
import { WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "../../connection/store.ts";
import { listOf } from "../../ui/text/names.ts";
import { useTable } from "../controls.ts";
import { t } from "../messages.ts";
import { lastWord } from "../plugin/kit.ts";
import { ground, seatOnDuty, type TableScene } from "../scene.ts";
import { capitalised, seatAppearance, who, whoAndPlayer } from "../words.tsx";
import { Countdown } from "./countdown.tsx";

function waitingFor(scene: TableScene): string {
  const { view, kit } = scene;
  const { prompt, phase, active, actionsLeft: count, you } = view;
  const mine = seatOnDuty(view);
  if (prompt) {
    const own = kit.prompts[prompt.kind]?.waiting(prompt, scene, mine);
    if (own || mine !== undefined) return own ?? t("waiting.yourAnswer");
    const seats = prompt.seats.map((seat) => whoAndPlayer(scene, seat));
    return t("waiting.answer", { who: seats.length > 0 ? listOf(seats) : t("waiting.team") });
  }
  if (view.result) return lastWord(scene, (plugin) => plugin.ending?.(scene)) ?? t("waiting.over");
  if (phase !== "actions") return t("waiting.answer", { who: t("waiting.team") });
  if (mine === undefined) return t("waiting.theirTurn", { who: whoAndPlayer(scene, active), count });
  const turn = you.length > 1 ? t("waiting.yourTurnAs", { who: who(scene, active) }) : t("waiting.yourTurn");
  return count === 0 ? t("waiting.spent", { turn }) : t("waiting.actions", { turn, count });
}

/** What a bot is up to, or how a player who has yet to move in this game should start. */
function asideFor(
  { active, players, you, turn, seats, canUndo }: View,
  signals: readonly Signal[],
): string | undefined {
  if (you.includes(active)) return turn <= seats.length && !canUndo ? t("welcome.how") : undefined;
  const intent = signals.find((signal) => signal.kind === "intent" && signal.seat === active);
  return players[active]?.bot && intent?.kind === "intent" ? intent.text : undefined;
}

function whoHolds(scene: TableScene): string | undefined {
  const { prompt } = scene.view;
  if (prompt?.kind !== "window" || !prompt.held) return undefined;
  const who = listOf((prompt.holders ?? []).map((seat) => whoAndPlayer(scene, seat)));
  return who ? t("window.heldBy", { who }) : t("window.held");
}

/** The one line that always says what the table is waiting for. */
export function WaitingLine(): ReactNode {
  const table = useTable();
  const { view } = table;
  const { connected, outage, sending, signals } = useStore(table.match);
  const awaited = view.prompt
    ? (seatOnDuty(view) ?? view.prompt.seats[0])
    : view.result
      ? undefined
      : view.active;
  const { ahead } = useStore(table.playback);
  // The ending is not given away while the events that lead to it are still being played out.
  const line = view.result && ahead.size > 0 ? t("waiting.unfolding") : capitalised(waitingFor(table));
  const acting = view.phase === "actions" && !view.prompt;
  const allowance = actionsPerTurn(ground(table), view.active);
  const aside = acting ? asideFor(view, signals) : whoHolds(table);
  return (
    <div
      className="waiting"
      data-mine={seatOnDuty(view) !== undefined || undefined}
      data-offline={!connected || undefined}
      data-sending={sending || undefined}
    >
      {connected ? (
        awaited !== undefined && seatAppearance(table, awaited).portrait(30)
      ) : (
        <WifiOff size={20} aria-hidden />
      )}
      <p role="status">
        {connected ? line : t(outage ? "waiting.outage" : "waiting.offline")}
        {connected && aside && <span className="waiting-intent"> {aside}</span>}
      </p>
      {connected && acting && (
        <span className="waiting-pips" aria-hidden="true">
          {Array.from({ length: Math.max(allowance, view.actionsLeft) }, (_, pip) => pip).map((pip) => (
            <i key={pip} data-filled={pip < view.actionsLeft || undefined} />
          ))}
        </span>
      )}
      <Countdown />
    </div>
  );
}

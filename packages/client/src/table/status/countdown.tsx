import { Pause, Play } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { MatchState } from "../../connection/match.ts";
import { useStore } from "../../connection/store.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useTable } from "../controls.ts";
import { t } from "../messages.ts";

const TICK_MS = 250;

function Clock({ endsAtMs, totalMs }: NonNullable<MatchState["countdown"]>): ReactNode {
  const [nowMs, setNowMs] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNowMs(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const style = useMemo(
    () => ({
      animationDuration: `${totalMs}ms`,
      animationDelay: `${endsAtMs - totalMs - performance.now()}ms`,
    }),
    [endsAtMs, totalMs],
  );
  return (
    <>
      <span className="waiting-seconds" role="timer">
        {Math.max(0, Math.ceil((endsAtMs - nowMs) / 1000))}
      </span>
      <span className="waiting-countdown" style={style} />
    </>
  );
}

/** A window's countdown, which anyone at the table may hold (R45). */
export function Countdown(): ReactNode {
  const { view, match } = useTable();
  const { countdown } = useStore(match);
  const [seat] = view.you;
  if (view.prompt?.kind !== "window") return null;
  const { held, id } = view.prompt;
  const running = !held && countdown?.promptId === id;
  return (
    <>
      {running && <Clock key={countdown.endsAtMs} {...countdown} />}
      {seat !== undefined && (held || running) && (
        <Button
          variant="quiet"
          icon={held ? Play : Pause}
          onPress={() => match.send(seat, { do: "hold", on: !held })}
        >
          {t(held ? "window.resume" : "window.hold")}
        </Button>
      )}
    </>
  );
}

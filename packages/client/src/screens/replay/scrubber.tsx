import "./scrubber.css";
import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { type Moment, momentAt, type Timeline, turnBoundary } from "../../connection/timeline.ts";
import { IconButton } from "../../ui/controls/button.tsx";
import { t } from "./messages.ts";

const MOVE_MS = 700;
const EVENT_MS = 450;
const LONGEST_MS = 8000;

/** The events that get a mark on the track. A moment with several gets the first. */
const LANDMARKS: Record<string, "good" | "grave" | "bad"> = {
  cured: "good",
  epidemic: "grave",
  escalation: "grave",
  outbreak: "bad",
  incident: "bad",
};

function landmarkOf({ events }: Moment): string | undefined {
  return events.map(({ type }) => LANDMARKS[type]).find(Boolean);
}

interface ScrubberProps {
  label: string;
  timeline: Timeline;
  index: number;
  onSeek: (index: number) => void;
  /** The way out. */
  children: ReactNode;
}

export function Scrubber({ label, timeline, index, onSeek, children }: ScrubberProps): ReactElement {
  const [wantsPlay, setWantsPlay] = useState(false);
  const last = timeline.length - 1;
  const isPlaying = wantsPlay && index < last;
  const { view, events } = momentAt(timeline, index);
  const turns = { turn: view.turn, turns: momentAt(timeline, last).view.turn };

  useEffect(() => {
    if (!isPlaying) return;
    const waitMs = index === 0 ? MOVE_MS : Math.min(LONGEST_MS, MOVE_MS + EVENT_MS * events.length);
    const timer = setTimeout(onSeek, waitMs, index + 1);
    return () => clearTimeout(timer);
  }, [isPlaying, index, events, onSeek]);

  const seek = (to: number): void => {
    setWantsPlay(false);
    onSeek(Math.max(0, Math.min(last, to)));
  };
  const togglePlay = (): void => {
    if (index === last) onSeek(0);
    setWantsPlay(!isPlaying);
  };

  return (
    <section className="scrubber" aria-label={t("controls")}>
      <p className="scrubber-place">
        <span className="eyebrow">{label}</span>
        <strong>{t("turn", turns)}</strong>
      </p>
      <div className="scrubber-buttons">
        <IconButton
          label={t("previousTurn")}
          icon={SkipBack}
          onPress={() => seek(turnBoundary(timeline, index, -1))}
        />
        <IconButton label={t("back")} icon={ChevronLeft} onPress={() => seek(index - 1)} />
        <IconButton
          label={t(isPlaying ? "pause" : "play")}
          icon={isPlaying ? Pause : Play}
          variant="primary"
          onPress={togglePlay}
        />
        <IconButton label={t("forward")} icon={ChevronRight} onPress={() => seek(index + 1)} />
        <IconButton
          label={t("nextTurn")}
          icon={SkipForward}
          onPress={() => seek(turnBoundary(timeline, index, 1))}
        />
      </div>
      <div className="scrubber-track">
        <div className="scrubber-marks">
          {timeline.map((moment, at) => {
            const kind = landmarkOf(moment);
            return (
              kind && <i key={moment.stateID} data-kind={kind} style={{ left: `${(100 * at) / last}%` }} />
            );
          })}
        </div>
        <input
          type="range"
          aria-label={t("position")}
          aria-valuetext={t("moment", { ...turns, move: index, moves: last })}
          max={last}
          value={index}
          onChange={(change) => seek(change.target.valueAsNumber)}
        />
      </div>
      <div className="scrubber-exit">{children}</div>
    </section>
  );
}

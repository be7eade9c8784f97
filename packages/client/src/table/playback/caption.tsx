import { FastForward } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { useStore } from "../../connection/store.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useTable } from "../controls.ts";
import { CardArt } from "../hand/card.tsx";
import { t } from "../messages.ts";
import "./playback.css";

/** A tap anywhere skips it, and so does any key. */
function DealCaption({ onSkip }: { onSkip(): void }): ReactElement {
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["click", "keydown"])
      document.addEventListener(type, onSkip, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [onSkip]);
  return (
    <div className="caption" data-deal>
      <div className="caption-beat" aria-hidden="true">
        <span className="caption-words">{t("playback.deal")}</span>
      </div>
      <Button className="caption-skip" icon={FastForward} onPress={onSkip}>
        {t("playback.skip")}
      </Button>
    </div>
  );
}

/** What is happening on the map right now. A screen reader has been told already. */
export function Caption(): ReactNode {
  const { playback } = useTable();
  const { beat, ahead, isDeal } = useStore(playback);
  if (!beat) return null;
  if (isDeal) return <DealCaption onSkip={playback.skip} />;
  return (
    <div className="caption">
      {beat.text && !beat.quiet && (
        <div
          className="caption-beat"
          data-tone={beat.tone}
          data-loud={beat.headline && true}
          aria-hidden="true"
        >
          {beat.cards?.map((card, place) => (
            <span
              key={card}
              className="caption-card"
              data-deck={beat.deck}
              style={{ animationDelay: `${place * 140}ms` }}
            >
              <CardArt card={card} note={beat.deck} />
            </span>
          ))}
          <span key={beat.key} className="caption-words">
            {beat.headline && <strong className="caption-headline">{beat.headline}</strong>}
            <span>
              {beat.mark} {beat.text}
            </span>
          </span>
        </div>
      )}
      {ahead.size > 1 && !beat.quiet && (
        <Button className="caption-skip" icon={FastForward} onPress={playback.skip}>
          {t("playback.skip")}
        </Button>
      )}
    </div>
  );
}

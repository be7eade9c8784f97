import { FastForward } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "../../connection/store.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useTable } from "../controls.ts";
import { CardArt } from "../hand/card.tsx";
import { t } from "../messages.ts";
import "./playback.css";

/** What is happening on the map right now. A screen reader has been told already. */
export function Caption(): ReactNode {
  const { playback } = useTable();
  const { beat, ahead } = useStore(playback);
  if (!beat) return null;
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

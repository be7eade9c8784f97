import "./passport.css";
import type { Alias, CoverSpace } from "@feverline/rules/paper-ghosts/state";
import { Flame, type LucideIcon, Minus, Trash2, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { listOf } from "../../../ui/text/names.ts";
import { t } from "./messages.ts";

const ICONS: Record<CoverSpace, LucideIcon> = {
  blank: Minus,
  discard: Trash2,
  liability: TriangleAlert,
  burn: Flame,
};

export function coverText({ revealed, concealed }: Alias): string {
  return t(concealed === 1 ? "cover.last" : "cover.left", {
    left: concealed,
    all: concealed + revealed.length,
  });
}

interface CoverTrackProps {
  alias: Alias;
  /** The last space to be revealed is still under its foil, which comes off as the table watches. */
  isScratching?: boolean;
}

export function CoverTrack({ alias, isScratching }: CoverTrackProps): ReactElement {
  const { revealed, concealed } = alias;
  const spaces = listOf(revealed.map((space) => t(`space.${space}`)));
  const words = { left: concealed, all: concealed + revealed.length, spaces };
  return (
    <span
      className="cover-track"
      role="img"
      aria-label={revealed.length > 0 ? t("cover.track", words) : coverText(alias)}
    >
      {[...revealed.entries()].map(([place, space]) => {
        const Icon = ICONS[space];
        return (
          <i
            key={place}
            data-space={space}
            data-scratching={(isScratching && place === revealed.length - 1) || undefined}
          >
            <Icon strokeWidth={2.6} aria-hidden />
          </i>
        );
      })}
      {[...Array(concealed).keys()].map((place) => (
        <i key={place} data-space="concealed" />
      ))}
    </span>
  );
}

import type { ReactElement } from "react";
import { GameCard } from "../../../screens/home/game-card.tsx";
import { LinkButton } from "../../../ui/controls/button.tsx";
import { Season } from "../season.tsx";
import { t } from "./messages.ts";

const OCTOBER = 10;

export default function LongYearCard(): ReactElement {
  return (
    <GameCard game="long-year" kind={t("kind")} blurb={t("blurb")} picture={<Season month={OCTOBER} />}>
      <LinkButton href="/campaigns/new/long-year" variant="primary">
        {t("start")}
      </LinkButton>
      <LinkButton href="/rules/long-year" variant="quiet">
        {t("rules")}
      </LinkButton>
    </GameCard>
  );
}

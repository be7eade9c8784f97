import type { ReactElement } from "react";
import { LinkButton } from "../../controls/button.tsx";
import { GameCard } from "../../home/game-card.tsx";
import { t as lobby } from "../../lobby/messages.ts";
import { Season } from "../season.tsx";
import { t } from "./messages.ts";

const OCTOBER = 10;

export function LongYearCard(): ReactElement {
  return (
    <GameCard
      title={lobby("game.long-year")}
      kind={t("kind")}
      blurb={t("blurb")}
      picture={<Season month={OCTOBER} />}
    >
      <LinkButton href="/campaigns/new/long-year" variant="primary">
        {t("start")}
      </LinkButton>
      <LinkButton href="/rules/long-year" variant="quiet">
        {t("rules")}
      </LinkButton>
    </GameCard>
  );
}

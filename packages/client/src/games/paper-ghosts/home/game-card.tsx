import type { ReactElement } from "react";
import { GameCard } from "../../../screens/home/game-card.tsx";
import { LinkButton } from "../../../ui/controls/button.tsx";
import { Basement } from "../year/basement.tsx";
import { t } from "./messages.ts";

const APRIL = 4;

export default function PaperGhostsCard(): ReactElement {
  return (
    <GameCard game="paper-ghosts" kind={t("kind")} blurb={t("blurb")} picture={<Basement month={APRIL} />}>
      <LinkButton href="/campaigns/new/paper-ghosts" variant="primary">
        {t("start")}
      </LinkButton>
      <LinkButton href="/new/paper-ghosts">{t("practice")}</LinkButton>
      <LinkButton href="/tutorial/paper-ghosts" variant="quiet">
        {t("tutorial")}
      </LinkButton>
      <LinkButton href="/rules/paper-ghosts" variant="quiet">
        {t("rules")}
      </LinkButton>
    </GameCard>
  );
}

import type { ReactElement } from "react";
import { LinkButton } from "../../controls/button.tsx";
import { GameCard } from "../../home/game-card.tsx";
import { t as lobby } from "../../lobby/messages.ts";
import { Basement } from "../year/basement.tsx";
import { t } from "./messages.ts";

const APRIL = 4;

export function PaperGhostsCard(): ReactElement {
  return (
    <GameCard
      title={lobby("game.paper-ghosts")}
      kind={t("kind")}
      blurb={t("blurb")}
      picture={<Basement month={APRIL} />}
    >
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

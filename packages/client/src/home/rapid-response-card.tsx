import type { ReactElement } from "react";
import { EventFace } from "../art/event-face.tsx";
import { LinkButton } from "../controls/button.tsx";
import { t as lobby } from "../lobby/messages.ts";
import { GameCard } from "./game-card.tsx";
import { t } from "./messages.ts";

export function RapidResponseCard(): ReactElement {
  return (
    <GameCard
      title={lobby("game.rapid-response")}
      kind={t("rapid-response.kind")}
      blurb={t("rapid-response.blurb")}
      picture={<EventFace event="medevac" />}
    >
      <LinkButton href="/new" variant="primary">
        {t("rapid-response.start")}
      </LinkButton>
      <LinkButton href="/rules/rapid-response" variant="quiet">
        {t("rules")}
      </LinkButton>
    </GameCard>
  );
}

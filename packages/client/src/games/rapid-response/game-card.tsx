import "../outbreak/cast/response-events.ts";
import type { ReactElement } from "react";
import { GameCard } from "../../screens/home/game-card.tsx";
import { EventFace } from "../../ui/art/event-face.tsx";
import { LinkButton } from "../../ui/controls/button.tsx";
import { catalogue } from "../../ui/text/catalogue.ts";

const t = catalogue("rapid-response-home", {
  kind: "One game · about 45 minutes",
  blurb:
    "Four strains are loose. Cure them all before the eighth outbreak, with friends, with bots or on your own.",
  start: "New table",
  rules: "Rules",
});

export default function RapidResponseCard(): ReactElement {
  return (
    <GameCard
      game="rapid-response"
      kind={t("kind")}
      blurb={t("blurb")}
      picture={<EventFace event="medevac" />}
    >
      <LinkButton href="/new" variant="primary">
        {t("start")}
      </LinkButton>
      <LinkButton href="/rules/rapid-response" variant="quiet">
        {t("rules")}
      </LinkButton>
    </GameCard>
  );
}

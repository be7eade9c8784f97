import { memberOf, type ToldCard } from "@feverline/rules/campaign/record";
import type { View } from "@feverline/rules/engine/state";
import type { ReactElement } from "react";
import { RuleLink } from "../rulebook/rule-link.tsx";
import type { SoundName } from "../sound/sounds.ts";
import { useStagedView } from "../table/controls.ts";
import type { TablePlugin } from "../table/plugin/plugin.ts";
import { cardName, listOf, spelledOut } from "../table/words.tsx";
import { topicLook } from "./decision/faces.ts";
import { type CampaignLook, LookContext, useLook } from "./look.ts";
import { t } from "./messages.ts";
import { gameName } from "./months.ts";
import { Objectives } from "./objectives.tsx";
import { playerNames } from "./stage/people.tsx";
import { Stage } from "./stage/stage.tsx";
import { kindName } from "./story/story-card.tsx";

const CARD_SOUNDS: Partial<Record<ToldCard["kind"], SoundName>> = {
  file: "unseal",
  crate: "unseal",
  amendment: "stamp",
};

function MonthPanel(): ReactElement {
  const { campaign, phase, result } = useStagedView();
  const List = useLook().Objectives ?? Objectives;
  const inForce = campaign?.amendments.filter((page) => page.inForce) ?? [];
  return (
    <section className="month-panel" data-between-games={phase === "before" || result !== null || undefined}>
      <h2>{campaign ? gameName(campaign) : t("objectives")}</h2>
      <List />
      {inForce.length > 0 && (
        <details className="month-amendments">
          <summary>{t("amendments.inForce", { count: inForce.length })}</summary>
          {inForce.map(({ id, letter, title }) => (
            <RuleLink key={id} topic={id}>
              {t("amendment.title", { letter, title })}
            </RuleLink>
          ))}
        </details>
      )}
    </section>
  );
}

function prompts(look: CampaignLook): TablePlugin["prompts"] {
  return {
    story: {
      waiting: ({ card: { title }, seats }, scene, mine) =>
        t(mine === undefined ? "waiting.read" : "waiting.read.you", {
          title,
          names: playerNames(scene, seats),
        }),
      Panel: () => null,
    },
    decision: {
      waiting(prompt, scene, mine) {
        const step = prompt.proposal ? "vote" : "choose";
        return t(mine === undefined ? `waiting.${step}` : `waiting.${step}.you`, {
          title: topicLook(look, prompt.topic).title(prompt, scene),
          names: playerNames(scene, prompt.seats),
        });
      },
      Panel: () => null,
    },
  };
}

function events(look: CampaignLook): TablePlugin["events"] {
  return {
    "story-told": ({ card }) => ({
      text: t("told.card", { kind: kindName(card), title: card.title }),
      sound: CARD_SOUNDS[card.kind] ?? "card",
    }),
    decided(event, scene) {
      const { tell } = topicLook(look, event.topic);
      if (tell) return tell(event, scene);
      const labels = event.labels.map((label, index) =>
        label === event.picks[index] ? spelledOut(label) : label,
      );
      return { text: t("told.decided", { choice: listOf(labels) }) };
    },
    "proposal-failed": () => ({ text: t("told.failed") }),
    "funding-changed"({ from, to, corrected }) {
      const usual = from === to ? "told.funding.same" : "told.funding";
      return { text: t(corrected ? "told.funding.corrected" : usual, { from, to }) };
    },
    "event-added": ({ event }, scene) => ({ text: t("told.eventAdded", { event: cardName(scene, event) }) }),
    "event-destroyed": ({ event }, scene) => ({
      text: t("told.eventDestroyed", { event: cardName(scene, event) }),
    }),
    "character-joined": ({ name }) => ({ text: t("told.joined", { name }) }),
    "upgrades-taken-back": () => ({ text: t("told.takenBack"), sound: "undo" }),
    "year-scored": ({ score }) => ({ text: t("told.score", { score }) }),
  };
}

/** The campaign frame at the table, in one game's look. */
export function campaignPlugin<V extends View>(gameLook: CampaignLook<V>): TablePlugin {
  // The screens are written for any game, and only ever hand this game's look this game's views.
  const look = gameLook as unknown as CampaignLook;
  return {
    prompts: prompts(look),
    events: events(look),
    commands: { retract: { label: t("proposal.retract"), buttons: () => [] } },
    seat(seat, { view }) {
      const member = memberOf(view, view.seats[seat]?.character ?? null);
      return member && { name: member.name };
    },
    Sidebar: () => (
      <LookContext value={look}>
        <MonthPanel />
      </LookContext>
    ),
    Overlay: () => (
      <LookContext value={look}>
        <Stage />
      </LookContext>
    ),
  };
}

import { rosterEntryOf, type ToldCard } from "@feverline/rules/campaign/record";
import type { View } from "@feverline/rules/engine/state";
import { promptOf } from "@feverline/rules/engine/steps";
import type { SoundName } from "../../ui/sound/sounds.ts";
import { isolated, listOf } from "../../ui/text/names.ts";
import type { TablePlugin } from "../plugin/plugin.ts";
import { cardName, spelledOut } from "../words.tsx";
import { type CampaignUi, CampaignUiContext } from "./campaign-ui.ts";
import { chosenFace, topicUi, upgradeLines } from "./decision/faces.ts";
import { t } from "./messages.ts";
import { ObjectiveStrip } from "./objective-strip.tsx";
import { playerName, playerNames } from "./stage/people.tsx";
import { Stage } from "./stage/stage.tsx";
import { kindName } from "./story/story-card.tsx";

const CARD_SOUNDS: Partial<Record<ToldCard["kind"], SoundName>> = {
  file: "unseal",
  crate: "unseal",
  amendment: "stamp",
  reversal: "stamp",
};

function prompts(ui: CampaignUi): TablePlugin["prompts"] {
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
        const { waiting } = scene.view.lineUp ?? {};
        if (waiting && mine !== undefined) return t("waiting.ready.you");
        if (waiting) return t("waiting.ready", { names: playerNames(scene, waiting) });
        const step = prompt.proposal ? "vote" : "choose";
        return t(mine === undefined ? `waiting.${step}` : `waiting.${step}.you`, {
          title: topicUi(ui, prompt.topic, scene).title(prompt, scene),
          names: playerNames(scene, prompt.seats),
        });
      },
      Panel: () => null,
    },
  };
}

function events(ui: CampaignUi): TablePlugin["events"] {
  return {
    "story-told": ({ card }) => ({
      text: t("told.card", { kind: kindName(card), title: card.title }),
      sound: CARD_SOUNDS[card.kind] ?? "card",
    }),
    decided(event, scene) {
      const { narrate } = topicUi(ui, event.topic, scene);
      if (narrate) return narrate(event, scene);
      const labels = event.labels.map((label, index) =>
        label === event.picks[index] ? spelledOut(label) : label,
      );
      return { text: t("told.decided", { choice: listOf(labels) }) };
    },
    "tie-broken": ({ seat, agree }, scene) => ({
      text: t(agree ? "told.tie.for" : "told.tie.against", { name: isolated(playerName(scene, seat)) }),
      tone: "caution",
      pauseMs: 2600,
    }),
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
    "objectives-changed": ({ added, dropped }) => {
      const sentences = [
        ...dropped.map(({ title }) => t("told.objectiveDropped", { title })),
        ...added.map(({ title, text }) => t("told.objectiveAdded", { title, text })),
      ];
      return sentences.length > 0 ? { text: sentences.join(" "), tone: "caution" } : undefined;
    },
    "upgrades-taken-back": ({ choices = [] }, scene) => {
      const upgrades = listOf(upgradeLines(ui, choices, scene));
      return { text: t(upgrades ? "told.takenBack.named" : "told.takenBack", { upgrades }), sound: "undo" };
    },
    "year-scored": ({ score }) => ({ text: t("told.score", { score }) }),
  };
}

/** The campaign frame at the table, as one game dresses it. */
export function campaignPlugin<V extends View>(gameUi: CampaignUi<V>): TablePlugin {
  // The screens are written for any game, and only ever hand this game's parts this game's views.
  const ui = gameUi as unknown as CampaignUi;
  return {
    prompts: prompts(ui),
    events: events(ui),
    commands: {
      retract: { label: t("proposal.retract"), button: false },
      propose: {
        label: t("decision.sure"),
        button: false,
        describe({ picks, details = [], text = null }, scene) {
          const question = promptOf(scene.view, "decision");
          return chosenFace(topicUi(ui, question.topic, scene), question, { picks, details, text }, scene)
            .title;
        },
      },
    },
    seat(seat, { view }) {
      const member = rosterEntryOf(view, view.seats[seat]?.character ?? null);
      return member && { name: member.name };
    },
    Banner: () => (
      <CampaignUiContext value={ui}>
        <ObjectiveStrip />
      </CampaignUiContext>
    ),
    Overlay: () => (
      <CampaignUiContext value={ui}>
        <Stage />
      </CampaignUiContext>
    ),
  };
}

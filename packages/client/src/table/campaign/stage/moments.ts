import type { Campaign } from "@feverline/rules/campaign/record";
import type { View } from "@feverline/rules/engine/state";
import type { GameEvent } from "@feverline/rules/engine/vocabulary";
import type { TableScene } from "../../scene.ts";
import type { CampaignUi, Moment } from "../campaign-ui.ts";
import { chosenFace, topicUi } from "../decision/faces.ts";
import { characterFace, eventFace } from "../decision/topics.tsx";
import { t } from "../messages.ts";

/** The mark that a decision has just left. Only the view before it still has the options. */
export function decidedMoment(
  ui: CampaignUi,
  scene: TableScene,
  before: View,
  events: readonly GameEvent[],
): Moment | undefined {
  const decided = events.find((event) => event.type === "decided");
  const { prompt } = before;
  if (!decided || prompt?.kind !== "decision" || prompt.topic !== decided.topic) return undefined;
  const topic = topicUi(ui, prompt.topic, scene);
  return topic.moment?.(chosenFace(topic, prompt, decided, scene), { ...decided, question: prompt }, scene);
}

/**
 * Who has joined or left the roster, and which events were added or destroyed. Each is drawn only when its
 * turn comes, since a newcomer's art is still on its way.
 */
export function rosterMoments(before: Campaign, after: Campaign): (() => Moment)[] {
  const moments: (() => Moment)[] = [];
  for (const member of after.roster) {
    const earlier = before.roster.find(({ id }) => id === member.id);
    if (!earlier) moments.push(() => ({ ...characterFace(member), stamp: t("moment.joins"), tone: "good" }));
    else if (member.retired && !earlier.retired) {
      const text = t("moment.retired.text");
      moments.push(() => ({ ...characterFace(member), text, stamp: t("moment.retired"), tone: "danger" }));
    }
  }
  for (const event of after.events.filter((id) => !before.events.includes(id))) {
    moments.push(() => ({ ...eventFace(event), stamp: t("moment.event"), tone: "good" }));
  }
  for (const event of before.events.filter((id) => !after.events.includes(id))) {
    moments.push(() => ({ ...eventFace(event), stamp: t("moment.destroyed"), tone: "danger" }));
  }
  return moments;
}

import { clone } from "../engine/clone.ts";
import type { Play } from "../engine/module.ts";
import { holds } from "./conditions.ts";
import { monthOf, type Narrator } from "./narrator.ts";
import { campaignOf } from "./record.ts";
import type { EffectOf, StoryObjective } from "./story.ts";
import { fillFields } from "./words.ts";

/** Those of the month's objectives that are wanted and apply to this year, with their words filled in. */
function objectivesOf(
  narrator: Narrator,
  play: Play,
  wanted: (objective: StoryObjective<unknown>) => boolean,
): StoryObjective<unknown>[] {
  return monthOf(narrator, campaignOf(play.now))
    .objectives.filter((objective) => wanted(objective) && holds(narrator, play, objective.when))
    .flatMap(({ id, title, text, goal }) => {
      const words = fillFields(narrator, play, { title, text });
      return words ? { id, ...words, goal: clone(goal) } : [];
    });
}

export function setObjectives(narrator: Narrator, play: Play): void {
  const { required = Infinity } = monthOf(narrator, campaignOf(play.now));
  const objectives = objectivesOf(narrator, play, ({ later }) => !later);
  narrator.game.setObjectives(play, objectives, Math.min(required, objectives.length));
}

/** C12. One that is already on the table is not added again, and one that is settled is not dropped. */
export function changeObjectives(
  narrator: Narrator,
  play: Play,
  { add = [], drop = [], required }: EffectOf<"change-objectives">,
): void {
  const standing = narrator.game.objectives(play.now);
  const isNew = (id: string): boolean => !standing.some((one) => one.id === id);
  const added = objectivesOf(narrator, play, ({ id }) => add.includes(id) && isNew(id));
  const dropped = standing.filter(({ id, status }) => status === "open" && drop.includes(id));
  play.events.push({
    type: "objectives-changed",
    added: added.map(({ id, title, text }) => ({ id, title, text })),
    dropped: dropped.map(({ id, title }) => ({ id, title })),
  });
  narrator.game.changeObjectives?.(play, { added, dropped: dropped.map(({ id }) => id), required });
}

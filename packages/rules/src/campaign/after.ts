import { clone } from "../engine/clone.ts";
import type { Module, Play } from "../engine/module.ts";
import { schedule } from "../engine/steps.ts";
import type { NoFields, Step } from "../engine/vocabulary.ts";
import { earnedBonus } from "./before.ts";
import { holds } from "./conditions.ts";
import { closesMonth, READ_ON } from "./deck.ts";
import { changeFunding, openSealed } from "./effects.ts";
import { monthOf, type Narrator } from "./narrator.ts";
import { additionsOf, campaignOf, MONTHS } from "./record.ts";
import { telling, tellingAll } from "./telling.ts";

declare module "../engine/vocabulary.ts" {
  interface Steps {
    verdict: NoFields;
    "open-by-condition": NoFields;
    "look-ahead": NoFields;
    score: NoFields;
    close: NoFields;
  }
}

/** P30: the debriefs of the objectives that were settled since the last look. */
export function newDebriefs(narrator: Narrator, play: Play): Step[] {
  const { debriefed } = additionsOf(play.now);
  const steps: Step[] = [];
  for (const { id, status } of narrator.game.objectives(play.now)) {
    if (status === "open" || debriefed.includes(id)) continue;
    debriefed.push(id);
    const objective = monthOf(narrator, campaignOf(play.now)).objectives.find((one) => one.id === id);
    // One that starts a second try complete (P41) had its debrief in the first.
    if (play.now.turn > 0)
      steps.push(...telling(objective?.[status], "debrief").map((step) => ({ ...step, status })));
  }
  return steps;
}

/** C10: this is the one place where a result is applied. */
function applyResult(narrator: Narrator, play: Play): void {
  const { game } = narrator;
  const { result } = play.now;
  if (!result) throw new Error("A game that has not ended has no verdict");
  const campaign = campaignOf(play.now);
  const { month, attempt } = campaign;
  const completed = game.objectives(play.now).flatMap(({ id, status }) => (status === "complete" ? id : []));
  const { cast } = additionsOf(play.now);
  const { debriefs, after } = monthOf(narrator, campaign);
  campaign.results.push({ ...result, month, attempt, completed, ...(cast ? { cast: [...cast] } : {}) });
  changeFunding(narrator, play, game.verdict(result).fundingChange);
  schedule(
    play,
    ...newDebriefs(narrator, play),
    ...game.aftermath(play),
    ...telling(debriefs[result.outcome], "debrief"),
    ...tellingAll(after, "story"),
    READ_ON,
    { step: "open-by-condition" },
    { step: "look-ahead" },
    { step: "close" },
  );
}

function openByCondition(narrator: Narrator, play: Play): void {
  for (const list of ["files", "crates"] as const) {
    const opened = campaignOf(play.now)[list];
    const due = narrator.story[list].find(
      ({ id, opensWhen }) => opensWhen && !opened.includes(id) && holds(narrator, play, opensWhen),
    );
    if (!due) continue;
    schedule(play, { step: "open-by-condition" });
    openSealed(narrator, play, list, due.id);
    return;
  }
}

/** Upgrades for the next game or, after the last, the final score. */
function lookAhead(narrator: Narrator, play: Play): void {
  const campaign = campaignOf(play.now);
  if (campaign.month === MONTHS && closesMonth(narrator, campaign)) {
    schedule(play, ...earnedBonus(narrator, campaign), { step: "score" });
    return;
  }
  additionsOf(play.now).checkpoint = { marks: clone(narrator.game.keep(play.now).marks), choices: [] };
  schedule(play, ...narrator.game.improve(play));
}

/** C8. */
function scoreYear(narrator: Narrator, play: Play): void {
  const campaign = campaignOf(play.now);
  const lines = narrator.game.score(play);
  const score = lines.reduce((sum, { points }) => sum + points, 0);
  campaign.ending = { id: null, score, lines };
  const epilogue = narrator.story.endings.find(({ when }) => holds(narrator, play, when));
  campaign.ending.id = epilogue?.id ?? null;
  play.events.push({ type: "year-scored", score, lines });
  schedule(play, ...telling(epilogue, "epilogue"), ...tellingAll(narrator.story.epilogue, "epilogue"));
}

export function afterSteps(narrator: Narrator): Module["steps"] {
  return {
    verdict: (play) => applyResult(narrator, play),
    "open-by-condition": (play) => openByCondition(narrator, play),
    "look-ahead": (play) => lookAhead(narrator, play),
    score: (play) => scoreYear(narrator, play),
    close({ now }) {
      now.phase = "over";
    },
  };
}

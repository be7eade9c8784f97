import { note } from "../../campaign/annals.ts";
import { type Decided, decide } from "../../campaign/decisions.ts";
import { warn } from "../../engine/preview.ts";
import { schedule } from "../../engine/steps.ts";
import type { CityId, NoFields } from "../../engine/vocabulary.ts";
import { cityOf } from "../../play/pawns.ts";
import { type Capital, type Difficulty, inquiryOf } from "../inquiry/inquiry.ts";
import { goodAliases, surrender } from "../inquiry/surrender.ts";
import { openObjectives, settleObjective } from "../objectives.ts";
import {
  countAt,
  type GhostModule,
  type GhostPlay,
  type GhostScene,
  type Objective,
  setCount,
} from "../state.ts";
import { FACE_PARTS } from "../year/passports.ts";

declare module "../../engine/vocabulary.ts" {
  interface Steps {
    "keep-appointments": NoFields;
    /** `to` is the story's name for whoever takes it. */
    "give-up-alias": { to: string };
    "alias-given-up": Decided;
    "write-pin": { name: string; credit: number };
    "pin-written": Decided & { credit: number };
  }
  interface Events {
    "suspect-met": { suspect: string; name: string };
    "clue-filed": { clue: string; capital: Capital };
    "target-moved": { objective: string; from: CityId; to: CityId };
    "difficulty-changed": { difficulty: Difficulty };
  }
}

declare module "../../campaign/annals.ts" {
  interface AnnalKinds {
    incident: true;
    /** `about` is the alias's name. */
    "alias-burned": true;
    /** `about` is the objective's title. */
    "errand-run": true;
    summit: true;
  }
}

/** P49: whether each of the cities has a character of its own. */
function isAttended({ now }: GhostScene, cities: readonly CityId[]): boolean {
  const count = (list: readonly CityId[], city: CityId): number => list.filter((one) => one === city).length;
  const present = now.seats.map(({ city }) => city);
  return cities.every((city) => count(present, city) >= count(cities, city));
}

function keepAppointments(play: GhostPlay): void {
  const { haunts } = inquiryOf(play.now);
  const here = cityOf(play, play.now.active);
  if (here !== play.board.headquarters) setCount(haunts, here, countAt(haunts, here) + 1);
  for (const objective of openObjectives(play.now)) {
    const { task, lastTurn = Infinity } = objective;
    if (task?.kind === "meet" && isAttended(play, task.cities)) {
      task.done = task.needed;
      settleObjective(play, objective, "complete");
    } else if (play.now.turn >= lastTurn) settleObjective(play, objective, "failed");
  }
}

/** P50 and P51. */
function passTime(play: GhostPlay, objective: Objective): void {
  const [from] = objective.targets ?? [];
  const to = objective.itinerary?.shift();
  if (play.now.escalations >= (objective.byEscalation ?? Infinity))
    settleObjective(play, objective, "failed");
  else if (from !== undefined && to !== undefined) {
    objective.targets = objective.targets?.map(() => to) ?? null;
    play.events.push({ type: "target-moved", objective: objective.id, from, to });
  }
}

/** What holds in every game of the second edition: its kinds of objective, its difficulties, and the annals. */
export const fieldwork: GhostModule = {
  id: "fieldwork",
  hooks: {
    previewing(preview, look, { command }) {
      for (const { title, task, lastTurn } of command.do === "end-turn" ? openObjectives(look.now) : []) {
        if (lastTurn !== look.now.turn || (task?.kind === "meet" && isAttended(look, task.cities))) continue;
        warn(preview, "last-turn", `This is the last turn for the objective “${title}”.`);
      }
    },
    afterActions(steps) {
      steps.unshift({ step: "keep-appointments" });
    },
    escalated(play) {
      for (const objective of openObjectives(play.now)) passTime(play, objective);
      if (inquiryOf(play.now).difficulty === "severe") schedule(play, { step: "threat-card", left: 2 });
    },
    adjusts: ({ now }, _seat, figure) =>
      figure === "cards-to-assemble" && inquiryOf(now).difficulty === "gentle" ? -1 : 0,
    incidentHappened: (play, city) => note(play, { kind: "incident", city }),
    aliasBurned: (play, seat, { name }) =>
      note(play, { kind: "alias-burned", seat, city: cityOf(play, seat), about: name }),
    objectiveSettled(play, { status, title, targets, task }) {
      if (status !== "complete") return;
      const { active } = play.now;
      const here = cityOf(play, active);
      const city = targets?.[0] ?? (task?.cities.includes(here) ? here : task?.cities[0]) ?? here;
      note(play, { kind: "errand-run", seat: active, city, about: title });
    },
  },
  steps: {
    "keep-appointments": keepAppointments,
    "give-up-alias"(play, { to }) {
      const options = goodAliases(play.now).map(({ id, name }) => ({ id, kind: "alias", label: name }));
      schedule(play, decide({ topic: "give-up-alias", options, about: { to } }, { step: "alias-given-up" }));
    },
    "alias-given-up": (play, { picks: [alias = ""] }) => surrender(play, alias),
    "write-pin"(play, { name, credit }) {
      const options = [
        { id: "pin", parts: FACE_PARTS.map((part) => ({ name: part, values: null })), write: name },
      ];
      schedule(play, decide({ topic: "pin", options }, { step: "pin-written", credit }));
    },
    "pin-written"({ now }, { details, text, credit }) {
      inquiryOf(now).pin = { name: text ?? "", face: [...details], facts: [], credit };
    },
  },
  events: {
    "suspect-met": "public",
    "clue-filed": "public",
    "target-moved": "public",
    "difficulty-changed": "public",
    "alias-given-up": "public",
    "credit-changed": "public",
  },
};

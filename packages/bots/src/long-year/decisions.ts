import type { Option } from "@feverline/rules/campaign/decisions";
import { pick, seedRng } from "@feverline/rules/engine/random";
import type { CommandOf, PromptOf } from "@feverline/rules/engine/vocabulary";
import { around } from "@feverline/rules/long-year/nearness";
import { upgradeSlots } from "@feverline/rules/long-year/sheets";
import type { YearLook } from "@feverline/rules/long-year/state";
import { tracesOf } from "@feverline/rules/long-year/traces";
import { bestOf, itemAt } from "../counting/tables.ts";
import { chooseHandOver } from "./hand-over.ts";
import { choosePromise } from "./promises.ts";
import { rulerFor } from "./survey.ts";

/** What each thing that can be picked is worth, against the others of its kind. Anything else is worth 0. */
const WORTH: Record<string, number> = {
  begin: 1,
  ...{ sequencer: 7, clinician: 7, courier: 6.5, warden: 5.5, rigger: 5.5, controller: 5, skipper: 5 },
  ...{ mason: 4, announcer: 3.5, archivist: 3.5, apprentice: 1 },
  ...{
    medevac: 9,
    curfew: 8,
    "mail-sack": 7.5,
    lull: 7,
    "prefab-lab": 6.5,
    "soap-drive": 6,
    "early-warning": 5,
  },
  ...{
    "house-calls": 4.8,
    cordon: 4.5,
    "lost-property": 4.2,
    "double-shift": 4,
    "ring-vaccination": 3.5,
    "open-letter": 3,
  },
  ...{ "burst-eardrum": -1, "known-face": -1.2, "crowd-shy": -1.4, sleepless: -1.6, "bad-back": -2 },
  ...{ "fever-fog": -2.5, "heavy-heart": -3, tremor: -4 },
  ...{ simple: 9, unfussy: 7, frail: 6, familiar: 4 },
  ...{ "ember-notebook": 7, "rime-notebook": 7, "ochre-notebook": 7, "sloe-notebook": 7, "quick-hands": 6.5 },
  ...{
    "big-satchel": 6,
    "camp-bed": 5.5,
    "boiled-water": 5,
    scrounger: 4.5,
    "pocket-microscope": 3.5,
    "level-voice": 3,
  },
  ...{ "grass-strips": 2.5, "back-roads": 2, oilskin: 2 },
  ...{
    "home-remedy": 4,
    "spring-clean": 3.6,
    "town-watch": 3.2,
    "spare-hour": 3,
    "milk-round": 2.8,
    "school-lab": 2.6,
  },
  ...{ homecoming: 2.4, "tip-off": 2.2, "street-party": 2 },
};
/** The share of a scar's or an upgrade's worth that counts towards its character's. */
const SHEET_SHARE = 0.3;
const STARTING_LAB_PER_STEP = 1.9;
const FAR_ENOUGH_STEPS = 5;

function worthOf(id: string): number {
  return WORTH[id] ?? 0;
}

/** The Clinician is worth less with each region in which nobody treats. */
function characterWorth({ now }: YearLook, id: string): number {
  const { scars = [], upgrades = [] } = now.sheets[id] ?? {};
  const idle = id === "clinician" ? Object.keys(tracesOf(now).orders).length : 0;
  return (
    worthOf(id) - idle + SHEET_SHARE * [...scars, ...upgrades].reduce((sum, one) => sum + worthOf(one), 0)
  );
}

function upgradeWorth(look: YearLook, { id, kind }: Option, detail: string): number {
  const { now } = look;
  if (kind === "starting-lab") {
    const steps = rulerFor(look);
    return (
      STARTING_LAB_PER_STEP * Math.min(FAR_ENOUGH_STEPS, ...now.startingLabs.map((lab) => steps(lab, detail)))
    );
  }
  if (kind === "standing-event") return worthOf(id) + (now.care[detail] ?? 0) / 100;
  if (kind !== "character-upgrade") return worthOf(id);
  const held = now.sheets[detail]?.upgrades ?? [];
  const dropped = held.length < upgradeSlots(detail) ? 0 : Math.min(...held.map(worthOf));
  return worthOf(id) - dropped + characterWorth(look, detail) / 100;
}

function chooseUpgrade(
  look: YearLook,
  options: readonly Option[],
): Pick<CommandOf<"propose">, "picks" | "details"> {
  const choices = options.flatMap((option) =>
    (option.parts?.[0]?.values ?? []).map((detail) => ({ option, detail })),
  );
  const best =
    bestOf(choices, ({ option, detail }) => upgradeWorth(look, option, detail)) ?? itemAt(choices, 0);
  return { picks: [best.option.id], details: [best.detail] };
}

/** A sensible answer to a question that nobody has yet made a proposal on. */
export function proposalFor(
  look: YearLook,
  question: PromptOf<"decision">,
  seed: string,
): CommandOf<"propose"> {
  const { id: prompt, topic, options, count } = question;
  if (topic === "upgrade") return { do: "propose", prompt, ...chooseUpgrade(look, options) };
  if (topic === "promise") return { do: "propose", prompt, ...choosePromise(look, options) };
  if (topic === "hand-over") return { do: "propose", prompt, ...chooseHandOver(look, options) };
  if (topic === "landmark") {
    const best = bestOf(options, ({ id }) => around(look, id).length) ?? itemAt(options, 0);
    return { do: "propose", prompt, picks: [best.id] };
  }
  const ids = options.map(({ id }) => id);
  // The story's choices are matters of conscience, not of play.
  if (topic === "story")
    return { do: "propose", prompt, picks: [pick(seedRng(`${seed}/${ids.join()}`), ids)] };
  const sign = topic === "replace-upgrade" ? -1 : 1;
  const worth = (id: string): number =>
    sign * (topic === "character" ? characterWorth(look, id) : worthOf(id));
  return { do: "propose", prompt, picks: ids.sort((a, b) => worth(b) - worth(a)).slice(0, count) };
}

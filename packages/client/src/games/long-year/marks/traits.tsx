import "./marks.css";
import type { WorldMarks } from "@feverline/rules/long-year/state";
import { nameOfStrain, STRAINS } from "@feverline/rules/outbreak/strains";
import {
  Activity,
  Backpack,
  BedSingle,
  Bone,
  CloudFog,
  CookingPot,
  EarOff,
  Eye,
  Feather,
  Hand,
  Handshake,
  HeartCrack,
  MapPinned,
  Microscope,
  MoonStar,
  NotebookPen,
  PlaneLanding,
  Puzzle,
  Route,
  Speech,
  Umbrella,
  UsersRound,
  Wrench,
} from "lucide-react";
import type { Face } from "../../../table/campaign/campaign-ui.ts";
import type { Fact, Trait } from "../../../table/plugin/plugin.ts";
import { StrainMark } from "../../outbreak/strain-mark.tsx";
import { t as year } from "../messages.ts";
import { t } from "./messages.ts";

const SCARS = {
  "burst-eardrum": EarOff,
  "bad-back": Bone,
  "fever-fog": CloudFog,
  tremor: Activity,
  sleepless: MoonStar,
  "heavy-heart": HeartCrack,
  "crowd-shy": UsersRound,
  "known-face": Eye,
};

const UPGRADES = {
  "big-satchel": Backpack,
  "camp-bed": BedSingle,
  "quick-hands": Hand,
  "back-roads": Route,
  "grass-strips": PlaneLanding,
  "pocket-microscope": Microscope,
  scrounger: Wrench,
  "level-voice": Speech,
  "boiled-water": CookingPot,
  oilskin: Umbrella,
};

const WEAKNESSES = { familiar: Handshake, unfussy: MapPinned, simple: Puzzle, frail: Feather };

const ICONS = { ...SCARS, ...UPGRADES, ...WEAKNESSES };

export const TRAIT_IDS = {
  scars: Object.keys(SCARS),
  upgrades: Object.keys(UPGRADES),
  weaknesses: Object.keys(WEAKNESSES),
};

type Names = Pick<WorldMarks, "strainNames">;

function isListed(id: string): id is keyof typeof ICONS {
  return Object.hasOwn(ICONS, id);
}

/** A scar, a character upgrade or a strain's weakness. */
export function traitOf(marks: Names, id: string): Trait | undefined {
  if (isListed(id)) {
    return { name: t(id), effect: t(`${id}.effect`), Icon: ICONS[id], tone: id in SCARS ? "danger" : "good" };
  }
  const subject = STRAINS.find((strain) => id === `${strain}-notebook`);
  if (!subject) return undefined;
  const words = { strain: nameOfStrain(marks, subject) };
  return { name: t("notebook", words), effect: t("notebook.effect", words), Icon: NotebookPen, tone: "good" };
}

export function traitFace(marks: Names, id: string): Face {
  const trait = traitOf(marks, id);
  if (!trait) return { title: id };
  const { name, effect, Icon, tone } = trait;
  const picture = (
    <span className="trait-badge" data-tone={tone}>
      <Icon size={26} aria-hidden />
    </span>
  );
  return { title: name, text: effect, picture };
}

export function traitFacts(marks: Names, ids: readonly string[]): Fact[] {
  return ids.flatMap((id) => {
    const trait = traitOf(marks, id);
    if (!trait) return [];
    const { name, effect, Icon, tone } = trait;
    return {
      text: year("trait.fact", { name, effect }),
      lasting: { id, name },
      mark: <Icon size={15} color={`var(--${tone})`} aria-hidden />,
    };
  });
}

/** A character's upgrades and scars. */
export function sheetFacts(marks: WorldMarks, character: string): Fact[] {
  const { upgrades = [], scars = [] } = marks.sheets[character] ?? {};
  return traitFacts(marks, [...upgrades, ...scars]);
}

export function weaknessFacts(marks: WorldMarks): Fact[] {
  return STRAINS.flatMap((strain) =>
    traitFacts(marks, marks.weaknesses[strain] ?? []).map(({ text, lasting }) => {
      const has = (weakness = ""): string =>
        year("weakness.of", { strain: nameOfStrain(marks, strain), weakness });
      return {
        text: has(text),
        lasting: { id: `${strain} ${lasting?.id}`, name: has(lasting?.name) },
        mark: <StrainMark strain={strain} />,
      };
    }),
  );
}

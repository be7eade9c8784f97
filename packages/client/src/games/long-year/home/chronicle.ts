import type { WorldMarks } from "@feverline/rules/long-year/state";
import type {} from "@feverline/rules/long-year/witness";
import { isStrain, nameOfStrain } from "@feverline/rules/outbreak/strains";
import type { ChronicleWords } from "../../../screens/manifest/campaign-home.ts";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { isolated } from "../../../ui/text/names.ts";

const t = catalogue("long-year-chronicle", {
  pressure: "Cases on the map: {{first}} at the start, {{most}} at the worst, {{last}} at the end.",
  cured: "{{name}} found the cure for {{strain}}, in {{city}}.",
  eradicated: "{{strain}} was eradicated.",
  outbreak_one: "There was an outbreak in {{city}}.",
  outbreak_other: "There were {{count}} outbreaks in one turn, beginning in {{city}}.",
  "lab-lost": "The lab in {{city}} was lost.",
  scarred: "{{name}} was caught in an outbreak in {{city}}, and kept the scar.",
  retired: "{{name}} was caught once too often, in {{city}}, and retired.",
  "year.cured_one": "cure found",
  "year.cured_other": "cures found",
  "year.eradicated_one": "eradication",
  "year.eradicated_other": "eradications",
  "year.outbreak_one": "outbreak",
  "year.outbreak_other": "outbreaks",
  "character.cured_one": "Found one cure.",
  "character.cured_other": "Found {{count}} cures.",
});

export const chronicle: ChronicleWords<WorldMarks> = {
  pressure: (levels) => t("pressure", levels),
  tell({ kind, about = "", count = 1 }, names, marks) {
    const words = { ...names, count, strain: isStrain(about) ? isolated(nameOfStrain(marks, about)) : "" };
    switch (kind) {
      case "cured":
      case "eradicated":
        return { text: t(kind, words), tone: "good", weight: kind === "cured" ? 2 : 3 };
      case "outbreak":
        return { text: t(kind, words), tone: "danger", weight: count > 1 ? 3 : 1 };
      case "lab-lost":
      case "scarred":
      case "retired":
        return { text: t(kind, words), tone: "danger", weight: 3 };
      default:
        return undefined;
    }
  },
  routine: ["calmed", "upgraded", "marked", "trusted", "complaint", "call-refused", "read-out"],
  yearTally: (kind, count) =>
    kind === "cured" || kind === "eradicated" || kind === "outbreak"
      ? t(`year.${kind}`, { count })
      : undefined,
  characterTally: (kind, count) => (kind === "cured" ? t("character.cured", { count }) : undefined),
};

import { AFFILIATION_NAMES, AFFILIATIONS } from "@feverline/rules/paper-ghosts/map";
import type { GhostMarks } from "@feverline/rules/paper-ghosts/year/marks";
import type {} from "@feverline/rules/paper-ghosts/year/witness";
import type { ChronicleWords } from "../../../screens/manifest/campaign-home.ts";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { isolated } from "../../../ui/text/names.ts";

const t = catalogue("ghosts-chronicle", {
  pressure: "Agents abroad: {{first}} at the start, {{most}} at the worst, {{last}} at the end.",
  "team-assembled": "{{name}} assembled a new {{side}} team in {{city}}.",
  "target-found": "The trail of “{{about}}” led to {{city}}.",
  incident_one: "There was an incident in {{city}}.",
  incident_other: "There were {{count}} incidents in one turn, beginning in {{city}}.",
  "alias-burned": "{{about}} was burned in {{city}}. {{name}} was carrying the passport.",
  "year.team-assembled_one": "team assembled",
  "year.team-assembled_other": "teams assembled",
  "year.incident_one": "incident",
  "year.incident_other": "incidents",
  "year.alias-burned_one": "alias burned",
  "year.alias-burned_other": "aliases burned",
  "character.team-assembled_one": "Assembled one team.",
  "character.team-assembled_other": "Assembled {{count}} teams.",
  "character.alias-burned_one": "Had one alias burned.",
  "character.alias-burned_other": "Had {{count}} aliases burned.",
});

export const chronicle: ChronicleWords<GhostMarks> = {
  pressure: (levels) => t("pressure", levels),
  tell({ kind, about = "", count = 1 }, names) {
    const side = AFFILIATIONS.find((id) => id === about);
    const words = { ...names, count, about: isolated(about), side: side ? AFFILIATION_NAMES[side] : "" };
    switch (kind) {
      case "team-assembled":
      case "target-found":
        return { text: t(kind, words), tone: "good", weight: 2 };
      case "incident":
        return { text: t(kind, words), tone: "danger", weight: count > 1 ? 3 : 1 };
      case "alias-burned":
        return { text: t(kind, words), tone: "danger", weight: 3 };
      default:
        return undefined;
    }
  },
  routine: [],
  yearTally: (kind, count) =>
    kind === "team-assembled" || kind === "incident" || kind === "alias-burned"
      ? t(`year.${kind}`, { count })
      : undefined,
  characterTally: (kind, count) =>
    kind === "team-assembled" || kind === "alias-burned" ? t(`character.${kind}`, { count }) : undefined,
};

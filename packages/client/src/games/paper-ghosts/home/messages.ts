import { catalogue } from "../../../ui/text/catalogue.ts";

export const t = catalogue("ghosts-home", {
  kind: "Espionage campaign · 12 to 24 games",
  blurb:
    "1961. A team of clerks, forgers and interpreters goes abroad under names that you invent, on cover that never grows back.",
  start: "Begin a campaign",
  practice: "Practice mission",
  tutorial: "Learn to play",
  rules: "Rules",
  premise:
    "Twelve months of quiet errands for a records office that is not supposed to have any. Aliases wear out, cities learn to watch you, and nothing sealed can be read until your own story opens it.",
  burn: "{{name}} was burned here",
});

import { catalogue } from "../../../ui/text/catalogue.ts";

export const t = catalogue("ghosts-map", {
  allegiance: "{{side}}, in {{region}}",
  "card.kind": "{{side}},\n{{region}}",
  agents_one: "1 agent",
  agents_other: "{{count}} agents",
  surveillance: "Surveillance {{number}}",
  "watch.cost": "Starting a turn here costs {{who}} {{number}} cover",
  incidents_one: "1 incident",
  incidents_other: "{{count}} incidents",
  safehouse: "Safehouse",
  "team.active": "{{side}} team, active",
  "team.idle": "{{side}} team, idle",
  times: "{{what}} (×{{number}})",
  target: "Target of “{{title}}”",
  candidate: "Candidate for “{{title}}”",
  cold: "Its threat card is in the cold file",
  discarded: "Its threat card is in the discard",
  chance: "{{chance}} to be drawn next",
  risk: "{{chance}} risk of an incident next",
});

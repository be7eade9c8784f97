import { catalogue } from "../../../ui/text/catalogue.ts";

export const t = catalogue("ghosts-objectives", {
  unknown_one: "One candidate left",
  unknown_other: "One of {{count}} in {{region}}",
  ruledOut: "ruled out",
  covered: "an active team is there",
  turns_one: "Last turn",
  turns_other: "{{count}} turns left",
  byEscalation: "Before escalation {{number}}",
  movesTo: "Next stop: {{city}}",
  ready: "Ready to acquire",
  "brief.candidates": "{{text}} Candidates: {{cities}}.",
  "brief.targets": "{{text}} Target: {{cities}}.",
});

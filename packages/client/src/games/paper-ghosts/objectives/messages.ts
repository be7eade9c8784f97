import { catalogue } from "../../../ui/text/catalogue.ts";

export const t = catalogue("ghosts-objectives", {
  title: "Objectives",
  complete: "Complete",
  failed: "Failed",
  unknown_one: "Only one candidate is left",
  unknown_other: "One of {{count}} in {{region}}",
  known_one: "Needs an active team",
  known_other: "Needs {{count}} active teams",
  "task.progress": "{{done}} of {{needed}} done",
  ruledOut: "ruled out",
  covered: "an active team is there",
  ready: "Ready to acquire",
  "brief.candidates": "{{text}} Candidates: {{cities}}.",
  "brief.targets": "{{text}} Target: {{cities}}.",
});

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
  acquire: "Acquire “{{title}}”",
  "acquire.sure": "Every target has its active team. This completes the objective.",
  "acquire.only": "Only one candidate is left, and you cover it. This completes the objective.",
  "acquire.gamble":
    "A gamble: you cover {{covered}} of {{left}} candidates. If the target is elsewhere, the objective fails for good.",
  "acquire.all": "You cover every candidate that is left. This completes the objective.",
});

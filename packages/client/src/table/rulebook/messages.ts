import { catalogue } from "../../ui/text/catalogue.ts";

export const t = catalogue("rulebook", {
  title: "Rulebook",
  explain: "Explain this rule",
  explainNamed: "Rules: {{name}}",
  contents: "Contents",
  search: "Search the rules",
  nothing: "No rule mentions that",
  "nothing.hint": "Try a single word, such as “outbreak”.",
  whole: "Read the whole rulebook",
  missing: "This server has no rulebook by that name.",
});

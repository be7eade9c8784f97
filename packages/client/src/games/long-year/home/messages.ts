import { catalogue } from "../../../ui/text/catalogue.ts";

export const t = catalogue("long-year-home", {
  kind: "Campaign · 12 to 24 games",
  blurb:
    "January to December in a world that remembers. Cities keep their panic, people keep their scars, and sealed files rewrite the rules.",
  start: "Begin a campaign",
  rules: "Rules",
  premise:
    "Twelve months against four fevers, with two tries at each month. What happens to a city or a character stays with them, and nothing sealed can be read until your own story opens it.",
  named: "{{original}} is known as {{strain}}",
  "slot.upgrade": "Free upgrade slot",
  "scar.where": "Taken in {{city}}.",
  "slot.scar": "No scar",
});

import { catalogue } from "../../../ui/text/catalogue.ts";

export const t = catalogue("previously", {
  title: "Previously",
  hint: "The story so far, in half a minute",
  offer: "New here, or back after a while? The story so far takes half a minute.",
  "offer.read": "Previously",
  "offer.decline": "No, thanks",
  close: "Back to the game",
  empty: "No game has been finished yet, so there is nothing to catch up on.",

  story: "The story so far",
  last: "The last game was {{game}}, played by {{people}}.",
  "last.bots": "The last game was {{game}}.",

  map: "On the map this year",
  "map.last": "On the map after the last game",
  "map.since": "On the map since you played in {{month}}",
  "map.same": "Nothing has changed.",
  "map.everywhere": "Everywhere",
  "map.others": "{{count}} other marks",
  "map.more_one": "One more place has changed.",
  "map.more_other": "{{count}} more places have changed.",

  rules: "Rules in force",
  "rules.none": "No amendment is in force: the rules are those of the rulebook.",
  "rules.new": "New",
  "rules.lapsed": "No longer in force: {{titles}}.",
});

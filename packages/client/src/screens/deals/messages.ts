import { catalogue } from "../../ui/text/catalogue.ts";

export const t = catalogue("deals", {
  try: "Try from here",
  "try.lead": "Play on from this moment at a new table. The finished game stays as it is.",
  "try.future": "The cards to come",
  "try.same": "The same",
  "try.same.hint": "Both decks lie just as they did, so you can see what another choice would have done.",
  "try.fresh": "Shuffled anew",
  "try.fresh.hint":
    "All that the team knew stays true, such as which cities are on top after an epidemic. The rest is shuffled.",
  "try.company": "Who plays",
  "try.alone": "Just me",
  "try.alone.hint": "You play every character that a person played. Bots keep their seats.",
  "try.together": "With others",
  "try.together.hint": "You get a waiting room, and a link to send.",
  "try.go.alone": "Play from here",
  "try.go.together": "Open the table",
  "opening.same": "This game goes on from turn {{turn}} of a finished game, with the same cards to come.",
  "opening.fresh":
    "This game goes on from turn {{turn}} of a finished game, with the unseen cards shuffled anew.",
});

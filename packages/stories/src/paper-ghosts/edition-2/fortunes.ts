import type { Sealed } from "@feverline/rules/campaign/story";
import { OLD_FRIENDS } from "./arrangements.ts";
import { card, grant, PYM, watch } from "./writing.ts";

/** What opens by itself, whatever the month, when the year goes badly. */
export const files: Sealed[] = [
  {
    ...card("first-burn", "In memory of {what:first-burn}", PYM, [
      "I know that {what:first-burn} was only a name and a photograph, and that {who:first-burn} is sitting over there eating a sandwich. But somebody in {where:first-burn} was expecting that person back, and I find that I was too.",
      "I have put a flower on the folder. I begin to see how this sort of thing gets started.",
    ]),
    opensWhen: { condition: "burns", atLeast: 1 },
  },
  {
    ...card(
      "emergency-help",
      "The contingency reserve",
      PYM,
      ["It is for the end of the world or a visit from Congress, and I have decided that we qualify."],
      {
        rule: "This budget gains 4 units, and {city:most-watched} loses up to two surveillance symbols.",
        effects: [grant(4), watch("most-watched", -2)],
      },
    ),
    opensWhen: { condition: "funding-overflowed" },
  },
];

export const crates: Sealed[] = [
  {
    ...card(
      "pyms-trunk",
      "Miss Pym's trunk",
      PYM,
      [
        "Three in a row. Very well. I was not always in Records, and you are not to ask. There is some money in the lining, and I have written to some people I used to know. They are all over sixty, and will call me Dolly. You will not.",
      ],
      {
        rule: "This budget gains 3 units. Her old friends give you an Allied team in Washington in every later game.",
        effects: [grant(3), { effect: "flag", flag: OLD_FRIENDS }],
      },
    ),
    opensWhen: { condition: "streak", outcomes: ["blown"], count: 3 },
  },
];

import type { Sealed } from "@feverline/rules/campaign/story";
import { all, yearGoesOn } from "../../writing.ts";
import { OLD_FRIENDS } from "./arrangements.ts";
import { card, grant, lastGame, only, PYM, watch } from "./writing.ts";

const MORE_TO_COME = yearGoesOn("blown");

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
      [
        [
          only(
            lastGame("blown"),
            "It is for the end of the world or a visit from Congress, and I have decided that we qualify.",
          ),
          "That was not our worst month. But we have now been voted all the money that the regulations allow, and there is nothing above that but the reserve. It is for the end of the world or a visit from Congress, and I have put us down as expecting one.",
        ],
        "Some of it will go to the watchers in {city:most-watched}, who have been getting above themselves, and can be bought.",
      ],
      {
        rule: "This budget gains 4 units, and {city:most-watched} loses up to two surveillance symbols.",
        effects: [grant(4), watch("most-watched", -2)],
      },
    ),
    opensWhen: all({ condition: "funding-overflowed" }, MORE_TO_COME),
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
    opensWhen: all({ condition: "streak", outcomes: ["blown"], count: 3 }, MORE_TO_COME),
  },
];

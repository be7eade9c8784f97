import type { Sealed, StoryCard } from "@feverline/rules/campaign/story";
import { card, grant, PYM, team, watch } from "./writing.ts";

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
        "Three in a row. Very well. I was not always in Records, and you are not to ask. There is some money in the lining, and I have written to some people I used to know.",
      ],
      {
        rule: "This budget gains 3 units. Her old friends are held in reserve, and give you a team in every later game.",
        effects: [grant(3), { effect: "reserve", card: "old-friends" }],
      },
    ),
    opensWhen: { condition: "streak", outcomes: ["blown"], count: 3 },
  },
];

/** Every month calls for these. The first two bear down on a group that is doing well, whose funding has fallen. */
export const standing: StoryCard[] = [
  card("extra-shifts", "Extra shifts", null, ["Both services have cancelled leave."], {
    when: { condition: "funding", atMost: 8 },
    rule: "While your funding is 8 or less, each city that starts with agents gains one more, if it has room.",
    effects: [{ effect: "reinforce-agents" }],
  }),
  card(
    "noticed",
    "You have been noticed",
    null,
    ["An office that does so much on so little attracts attention."],
    {
      when: { condition: "funding", atMost: 4 },
      rule: "While your funding is 4 or less, each game begins with the threat discard shuffled onto the top of the deck.",
      effects: [{ effect: "restack-threats" }],
    },
  ),
  card("old-friends", "Miss Pym's old friends", null, ["They are all over sixty, and call her Dolly."], {
    rule: "An Allied team starts this game in Washington.",
    effects: [team("allied", "washington")],
  }),
];

/** November: both services ask to meet PIN, and somebody must be her. */
import type { StoryCard, StoryObjective } from "@feverline/rules/campaign/story";
import type { Assignment } from "@feverline/rules/paper-ghosts/deal";
import { amend, any, chose, lapse, not } from "../../writing.ts";
import { BOTH_SOLVED } from "./suspects.ts";
import { BENEDITA, card, credit, done, objective, only, PYM } from "./writing.ts";

export const PENSIONS_RESTORED = chose("in-person", "restore");
const SHE_GOES = any(chose("in-person", "benedita"), PENSIONS_RESTORED);
const ESCORT_AGAIN =
  "She travels as the defector did in May, from Recife to London. If she gets there, PIN gains 2 credit.";

export const invitation: StoryCard = card(
  "in-person",
  "In person",
  PYM,
  [
    [
      only(
        BOTH_SOLVED,
        "Having each found an author on the premises, and not mentioned it to the man at the top, both services have had the same idea. They want to meet PIN.",
      ),
      "PIN and the forged pages cannot both be right, and both services have thought of the same way to settle it. They want to meet her.",
    ],
    "Nobody has ever asked to see a source before. She is to be given tea, and looked at. I know of only one person who could be {pin} for an hour without notes, and she is seventy-nine, and her doctor has forbidden stairs. Otherwise it is two of you, and a wig.",
  ],
  {
    options: [
      {
        id: "benedita",
        label: "Ask Dona Benedita",
        when: chose("the-widows", "pay"),
        detail: `${ESCORT_AGAIN} The journey will cost her something.`,
        effects: [amend("defector")],
      },
      {
        id: "restore",
        label: "Ask Dona Benedita, at her price",
        when: chose("the-widows", "stop"),
        detail: `The pensions start again, and funding falls by 2. ${ESCORT_AGAIN} The journey will cost her something.`,
        effects: [amend("defector"), { effect: "funding", by: -2 }],
      },
      {
        id: "wig",
        label: "Do it yourselves",
        detail:
          "Two characters must be her at once, in Helsinki and Colombo, within three turns. They will be looked at closely: every character loses one cover, and PIN gains nothing.",
      },
    ],
  },
);

export const teas: StoryObjective<Assignment>[] = [
  objective({
    id: "tea-in-london",
    title: "Tea in London",
    goal: { task: "escort", needed: 1, cities: ["recife", "london"], byEscalation: 2 },
    when: SHE_GOES,
    text: "Escort Dona Benedita from Recife to London, before the second escalation. She is the defector's piece, and goes one stage a turn.",
    complete: {
      text: "She comes in on the arm of {alias}, in a hat, and is {pin} from the door. She is wrong about one small thing, and lets them correct her. The American has to go and stand in the corridor for a moment.",
      rule: "PIN gains 2 credit.",
      effects: [credit(2)],
    },
    failed: {
      text: "The tea is poured, and goes cold. Two men look at an empty chair, and then at each other.",
      rule: "PIN loses 1 credit.",
      effects: [credit(-1)],
    },
    lost: "They have given up the table. One of them has underlined something in his notebook.",
  }),
  objective({
    id: "two-teas",
    title: "Two teas",
    goal: { task: "meet", needed: 1, cities: ["helsinki", "colombo"], withinTurns: 3 },
    when: not(SHE_GOES),
    text: "Moscow expects her in Helsinki and Washington in Colombo, on the same afternoon. End one of the first three turns with a character in each.",
    complete: {
      text: "Moscow finds her taller than it expected, and Washington shorter. Each is charmed. Each has a photograph taken from behind the palms, and will go on looking at it.",
      rule: "Every character loses one cover, unless this ends the game.",
      effects: [{ effect: "lose-cover", count: 1 }],
    },
    failed: {
      text: "At least one pot of tea goes cold. The wig has been in the wrong city.",
      rule: "PIN loses 1 credit.",
      effects: [credit(-1)],
    },
    lost: "They will not ask again. The wig goes back to the shop, and is charged for.",
  }),
];

export const afterTea: StoryCard = card(
  "after-tea",
  "After tea",
  BENEDITA,
  [
    [
      only(
        done("tea-in-london"),
        "Twelve years I wrote for those people, and I had never seen one. They are so young. The Russian cut up my cake for me. I told them about the weather, and they wrote it down, and I thought: my boys should have had this, somebody cutting up their cake.",
      ),
      "So I have had my outing, and seen a number of waiting rooms. Do not look like that. It was pleasant to be somebody else, even with nobody watching.",
    ],
    "I am going home now. I have caught something on the boat, and I do not think that I shall be shaking it off. It was worth it. Put that in the receipts.",
  ],
  { when: SHE_GOES, rule: "The rules for escorting lapse.", effects: [lapse("defector")] },
);

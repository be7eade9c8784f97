import type { Condition, StoryCard, StoryOption } from "@feverline/rules/campaign/story";
import type { PinFact } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import { any, chose, not } from "../../writing.ts";
import { ghosts } from "./eleven.ts";
import { BOTH_SOLVED, solved } from "./suspects.ts";
import { BENEDITA, card, credit, done, only, when } from "./writing.ts";

export function said(fact: PinFact): Condition {
  return { condition: "pin-said", fact };
}

export function believed(atLeast: number): Condition {
  return { condition: "credit", atLeast };
}

function fact(id: PinFact, label: string, limit: string, power: string): StoryOption {
  const detail = `${limit} ${power}`;
  return { id, label, detail, effects: [{ effect: "pin-fact", fact: id, text: `${label}. ${detail}` }] };
}

/** Each is worth 1 credit. */
const REFERENCES: [Condition, string][] = [
  [done("the-typewriter"), "She has Dona Benedita's typewriter"],
  [done("old-applications"), "She has an early life, from the old applications"],
  [ghosts("run"), "She is introduced by a ghost that you run"],
  [BOTH_SOLVED, "Neither author is left to contradict her"],
];

const STANDING = card(
  "pins-standing",
  "Her standing",
  null,
  [
    "{pin} goes into the post on a Tuesday. By Friday both capitals have opened a file.",
    "She has never yet been wrong: 1 credit.",
    ...REFERENCES.map(([earned, reference]) => only(earned, `${reference}: 1 more.`)),
  ],
  { rule: "PIN starts with {credit} credit." },
);

/** October's opening, in which the group invents her. */
export const writingPin: StoryCard[] = [
  card(
    "the-twelfth",
    "The twelfth",
    BENEDITA,
    [
      [
        only(
          BOTH_SOLVED,
          "So you have stopped the two fools, and it has not helped. I could have told you. A government cannot be left with an empty envelope, it gets ideas. You must give them somebody sensible to listen to, and since they will not listen to the living, we shall make one.",
        ),
        only(
          any(solved("washington"), solved("moscow")),
          "One caught and one still scribbling. Well, we shall not find the other now, so we must outwrite them. It should not be difficult. I have read that person's work, and there is not a single meal in it.",
        ),
        "You could not find out who they are. Never mind: detection is a policeman's trade. I will teach you mine. Two amateurs are frightening the world with my boys, and we are going to put up somebody better.",
      ],
      only(
        chose("the-widows", "stop"),
        "Do not think that I have forgiven you the pensions. I am here because a war would also be bad for the widows.",
      ),
      "There was one thing in my sewing box that I never used. To them she will be PIN. But you must know her real name, and her face.",
    ],
    { effects: [{ effect: "write-pin", name: "Ilse Marchetti", credit: 1 }] },
  ),
  card(
    "pins-past",
    "Her past",
    BENEDITA,
    ["{pin}. Yes, I can see her. Now, nobody believes in a person who can go everywhere. What has she done?"],
    {
      options: [
        fact(
          "exile",
          "She was deported from Russia, for a joke",
          "She cannot have been in a Soviet city.",
          "One of the two cards that send her may be any city's.",
        ),
        fact(
          "bigamist",
          "She has a husband too many in the West",
          "She cannot have been in an Allied city.",
          "She can be sent from anywhere, with no safehouse.",
        ),
      ],
    },
  ),
  card(
    "pins-health",
    "Her health",
    BENEDITA,
    [
      [
        only(
          said("exile"),
          "Never tell them the joke. They will each think of a better one. Next, something must be wrong with her.",
        ),
        "Both living, I hope, and both fond of her. Next, something must be wrong with her.",
      ],
    ],
    {
      options: [
        fact(
          "chest",
          "Her chest will not stand the north",
          "She cannot have been in Europe or North America.",
          "When she reports, her city and those next to it lose their agents.",
        ),
        fact(
          "freckles",
          "She comes up in freckles in the south",
          "She cannot have been in Africa or South America.",
          "Sending her gives back its action.",
        ),
      ],
    },
  ),
  card(
    "pins-trouble",
    "Her trouble",
    BENEDITA,
    [
      [
        only(
          said("chest"),
          "Good. Let her cough in the middle of something important. Last, a small sorrow that is no use to anybody.",
        ),
        "Good. Let her go on about hats. Last, a small sorrow that is no use to anybody.",
      ],
    ],
    {
      options: [
        fact(
          "sister",
          "She is not speaking to her sister, who lets rooms",
          "She cannot have been in a city with a safehouse.",
          "While she is on the map, everyone loses one cover less to surveillance.",
        ),
        fact(
          "shy",
          "She cannot bear to be looked at",
          "She cannot have been in a city with a surveillance symbol.",
          "Her first report of each game skips the next threat step.",
        ),
      ],
    },
  ),
  card(
    "pins-references",
    "Her references",
    BENEDITA,
    [
      "There. Never a round number, and always mention the weather. And remember what she has said, because they will.",
      [
        only(
          done("the-typewriter"),
          "You found my machine, so you may borrow it. Take the basil off first. When they see that e again they will feel that they have come home.",
        ),
        "It is a pity that you never found my machine. I have given it to the nuns. You will have to drop the e by hand.",
      ],
      only(
        done("old-applications"),
        "For her early life we shall use one of those applications that you found in August. Somebody who was turned down. They are always the interesting ones.",
      ),
      "She can be introduced by {ghosts:run}, since you write those letters now. It is how one gets on in this business.",
      [
        only(
          not(any(solved("washington"), solved("moscow"))),
          "But she will have to talk over the pair of them, and they have had a year's practice.",
        ),
        only(
          not(BOTH_SOLVED),
          "But she will have to talk over whoever is still at it, and he or she has had a year's practice.",
        ),
        "And she has the floor to herself. You saw to that.",
      ],
    ],
    {
      effects: [
        ...REFERENCES.map(([earned]) => when(earned, credit(1))),
        { effect: "amend", amendment: "pin" },
        { effect: "tell", card: STANDING },
      ],
    },
  ),
];

import type { Condition } from "@feverline/rules/campaign/story";
import { all, amend, any, chose, lapse, monthBegins, monthEnds, not, openFile } from "../../../writing.ts";
import { dealtWith, sighting } from "../eleven.ts";
import { hunch } from "../hunches.ts";
import { favour } from "../suspects.ts";
import {
  BRIK,
  briefing,
  cable,
  card,
  DISPATCHER,
  debriefs,
  done,
  type GhostChapter,
  isOpen,
  objective,
  only,
  PYM,
  postMortem,
  stock,
  swap,
  team,
  thisTime,
  watch,
} from "../writing.ts";

const DIVERTED = chose("boat-train", "divert");
export const BRIK_COLLECTED = any(done("major-brik"), done("brik-by-sea"));
/** However she got out. */
export const BRIK_FREE: Condition = { condition: "flag", flag: "brik-free" };

const ESCORT_OVER = "The rules for escorting lapse.";
const MONTH_OVER = [lapse("defector"), openFile("favour-zhilin")];
const NOT_COLLECTED =
  "She is not brought in. Somewhere behind you a woman in a heavy coat is sitting very straight on a bench, and not looking at the clock.";

export const may: GhostChapter = {
  deck: [
    monthBegins(5),
    card(
      "the-coat",
      "The coat",
      PYM,
      [
        "We are not authorized to receive defectors. We are, however, authorized to receive documents, together with any packaging.",
      ],
      {
        effects: [amend("defector")],
      },
    ),
    sighting(
      "gusset",
      only(
        dealtWith("pinking"),
        "With PINKING gone from Colombo, the authors move further off. GUSSET says that there is a bomb on an aeroplane, somewhere east of Suez, or will be.",
      ),
      "GUSSET reports that one airliner in the Pacific is really a bomber, but not which.",
    ),
    monthEnds(5),
    hunch("numbers"),
    hunch("gap"),
    card(
      "unpicking",
      "Unpicking",
      null,
      [
        "It takes {character:interpreter} two nights to unpick the coat. Major Brik sits by the boiler in a blanket, checking off the pages.",
        "Laid beside Washington's, they make a conversation. Each capital steals the other's report, is horrified, and is answered on the spot by its own author, a little louder. Neither author can know that the other is making it up. Each must think that they have been guessing right.",
      ],
      {
        when: BRIK_COLLECTED,
        rule: ESCORT_OVER,
        effects: [...MONTH_OVER, { effect: "open-crate", crate: "a-desk" }],
      },
    ),
    card(
      "taken",
      "Taken",
      PYM,
      [
        "They arrested Major Brik on the thirtieth. She asked for a receipt for the coat.",
        "She wrote to us because she thought that we were careful people. I have read her letters again, to see whether I ever told her that we were not, and I did not.",
        "That is all. I should like to be by myself.",
      ],
      { when: not(BRIK_COLLECTED), rule: ESCORT_OVER, effects: MONTH_OVER },
    ),
    card(
      "out-of-stock",
      "Out of stock",
      null,
      [
        "The order that you left at the print shop in April has been through all the proper channels, and been obeyed. The last false certificate is used to wrap a sandwich. The eleven go back to having no past.",
      ],
      {
        when: done("certificate-press"),
        rule: "Forgeries are no longer in force.",
        effects: [lapse("forgeries")],
      },
    ),
  ],
  files: [
    favour("zhilin", "From the Major's superior", [
      [
        only(
          all(BRIK_COLLECTED, done("personnel-file")),
          "I am told that I have lost a major, and then I am told that there is no record of my having had one. It is the kindest thing that anyone has done for me in years. In return: all our microphones are on one fuse. An electric iron will do it.",
        ),
        only(
          BRIK_COLLECTED,
          "Please do not send her back. Tell her that I signed her transfer north because the other paper on my desk was worse, and that she has gone off with the key to the stamp cupboard. Tell her also that if one plugs in an iron, our listening room goes deaf for an hour.",
        ),
        "I sent her north because the other paper on my desk was worse. Now I have had to sign the other paper. I have got her a cell on the side with the pipes. It is not much to have done, so I will tell you also where our fuse box is.",
      ],
    ]),
  ],
  crates: [
    card(
      "a-desk",
      "A crate marked DESK, ONE",
      BRIK,
      [
        [
          only(
            BRIK_COLLECTED,
            "I can carry a great deal of paper, and I would like somewhere to put it down. I have brought one thing out with me, in my shoe. Also your tea fund is forty cents short.",
          ),
          only(
            chose("an-exchange", "trade"),
            "They walked me over a bridge, and a passport went the other way on a tray. I do not know how to enter such a transaction. I shall have to work it off. Give me a desk. I have my own lens, which I hid in the bread.",
          ),
          only(
            chose("off-duty", "turn"),
            "The Inspector left a gate open, and stood with his back to it for some time, so I inspected the outside. I am told that you paid for this with a person. I should like to see the receipt, and then a desk.",
          ),
          "I should like to start at once, please, and to be put where I can see the door. I have kept my eyeglass. They took everything else.",
        ],
      ],
      {
        rule: "Zoya Brik joins your roster. The budget can now buy a jeweller's loupe.",
        effects: [
          { effect: "add-character", character: "registrar", name: "Zoya Brik" },
          stock("jewellers-loupe"),
          { effect: "flag", flag: "brik-free" },
        ],
      },
    ),
  ],
  month: {
    before: [
      postMortem("may", "Connections", DISPATCHER, [
        [
          only(
            BRIK_COLLECTED,
            "We've got the Major, and I'm glad. But we've left her file behind and a trail like a brass band, and they'll follow it right to this boiler.",
          ),
          "She's gone back to the mine and signed in as if she'd been to the dentist. She says that they'll believe it once. I had her connections worked out to the minute, and I keep going over them.",
        ],
        "There's an ore train through Sverdlovsk on the twenty-eighth, and the guard owes me for a sideboard. After that there's nothing in the book at all.",
      ]),
    ],
    briefing: briefing("may", "Collection", {
      usual:
        "Major Brik is in Norilsk, and will be wearing eleven years of secret intelligence. She cannot run in it. Bring her out by easy stages, and see that nobody is at home to miss her.",
      afterClean:
        "It was our success that got her sent to Norilsk, so I regard her as an expense of it. Fetch her. She can manage one stage a day in that coat, and she must leave no file behind and a good trail going the other way.",
      afterBlown:
        "I would not choose to send you, after April. But there is a woman in Norilsk who has put her neck out on our account, and I have nobody else. Walk her out, lose her file, and let them think that she went east.",
      again: "There will not be a third opportunity. I mention it only because it is true.",
    }),
    objectives: [
      objective({
        id: "major-brik",
        title: "Major Brik",
        goal: { task: "escort", needed: 1, cities: ["norilsk", "london"], byEscalation: 3 },
        when: not(DIVERTED),
        text: "Escort the defector from Norilsk to London, before the third escalation.",
        complete: {
          text: 'She steps off the boat train, rustling, and shakes hands with {alias}. "Your passport is very good," she says. "The real ones have more mistakes. Now, look at the dates in my left sleeve."',
          clue: "gap",
        },
        failed: NOT_COLLECTED,
        lost: "She waits on the bench until the last train has gone. Then she straightens her hat, and turns round to face the men.",
      }),
      objective({
        id: "brik-by-sea",
        title: "Major Brik, the long way",
        goal: { task: "escort", needed: 1, cities: ["norilsk", "washington"], byEscalation: 3 },
        when: DIVERTED,
        text: "Escort the defector all the way to Washington, before the third escalation.",
        complete: {
          text: 'She comes down the area steps with the laundry, rustling, and shakes hands with {alias}. "I have been sick for nine days," she says, "and I used the time. Look at the dates in my left sleeve."',
          clue: "gap",
        },
        failed: NOT_COLLECTED,
        lost: "She waits on the quay until the boat is out of sight. Then she straightens her hat, and turns round to face the men.",
      }),
      objective({
        id: "personnel-file",
        title: "Her personnel file",
        goal: { targets: ["sverdlovsk", "moscow"], byEscalation: 4 },
        text: "It is in Sverdlovsk, and its index card is in Moscow. It has her letters to you, and photographs of whoever collected them. Get both before the fourth escalation.",
        complete: {
          text: "You leave the folder and take the contents. Pinned inside, as an example of what she was rude about, is a sheaf of the reports.",
          clue: "numbers",
        },
        failed: "The file has been asked for by an Inspector Grushin. He has filled in the slip very neatly.",
        lost: "The file has been delivered to Inspector Grushin. He is reading it on a train, with a bag of plums.",
      }),
      objective({
        id: "false-trail",
        title: "A false trail",
        goal: { candidates: ["tokyo", "manila", "djakarta", "sydney", "shanghai"] },
        text: "They expect her to run east, and have a man waiting at one Pacific port. Let him see a large coat.",
        complete: {
          text: "He follows the coat for nine days, and by the end is telling it about the office.",
          clue: "about-dudko",
        },
        failed: "Nobody sees the coat. It has a pleasant holiday at the public expense.",
        lost: "The coat comes home unseen, with a label on it from Bali.",
      }),
    ],
    setUp: [thisTime("may", "The guard of the ore train remembers the sideboard.")],
    reversals: [
      cable(
        1,
        4,
        card(
          "boat-train",
          "Cable: the boat train",
          PYM,
          [
            "LONDON PLATFORM FULL OF MEN NOT READING NEWSPAPERS. SOMEBODY HAS TALKED. YOU MAY PUSH THROUGH AND BE REMEMBERED OR BRING PARCEL WHOLE WAY HOME. PARCEL IS BAD SAILOR.",
          ],
          {
            when: isOpen("major-brik"),
            options: [
              {
                id: "push",
                label: "Push through to London",
                detail: "London gains two surveillance symbols, for good.",
                effects: [watch("london", 2)],
              },
              {
                id: "divert",
                label: "Bring her to Washington",
                detail: "It is further, and she has no more time than before.",
                effects: [swap("major-brik", "brik-by-sea")],
              },
            ],
          },
        ),
      ),
    ],
    bonus: card(
      "may-bonus",
      "The porters",
      PYM,
      ["They carried the Major's luggage and were not told what it was."],
      {
        rule: "An Allied team starts this game in London.",
        effects: [team("allied", "london")],
      },
    ),
    debriefs: debriefs("may", {
      clean: "Received: one coat, with thanks.",
      mixed: "Two items out of three. It matters a good deal which.",
      blown: "There are some days left in the month. Do not take your coats off.",
      blownAgain: "I have nothing to add to the file.",
    }),
  },
};

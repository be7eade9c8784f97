import type { Story, StoryCard } from "@feverline/rules/campaign/story";
import { all, any, chose, not, remembers } from "../../writing.ts";
import { ghosts } from "./eleven.ts";
import { PENSIONS_RESTORED } from "./in-person.ts";
import { BRIK_COLLECTED, BRIK_FREE } from "./months/may.ts";
import { AUDIT } from "./months/october.ts";
import { TURNED } from "./months/september.ts";
import { believed, said } from "./pin.ts";
import { reference } from "./references.ts";
import { BOMBER_HOME } from "./sugar-four.ts";
import { BOTH_SOLVED, fatesOfAuthors, lateConfessions, solved } from "./suspects.ts";
import { card, done, only, PYM, RESPECTABLE } from "./writing.ts";

const DELIVERED = all(done("washingtons-copy"), done("moscows-copy"));
const SEEN_OFF = all(done("last-rounds"), done("pins-last-report"));

export const endings: Story["endings"] = [
  {
    ...card(
      "ending-audit",
      "A true and fair view",
      null,
      [
        "Midnight comes, and goes on to the next time zone. In two rooms, five thousand miles apart, two men have reached the part about the taxis. There is a long crackle on the line, and then one of them begins to laugh.",
        "The audit is classified by both governments within the hour, the first thing that they have agreed on since 1945. The telephone is left where you put it, so that either can ask the other whether something is true.",
        "You are all dismissed, for travelling on false papers. Miss Pym writes the references herself.",
      ],
      { when: all(DELIVERED, done("a-telephone"), RESPECTABLE) },
    ),
    best: true,
  },
  {
    ...card(
      "ending-farewell",
      "It is snowing here",
      null,
      [
        "Midnight comes, and the bombers are already in their sheds. Both capitals have graded PIN's last report A1.",
        [
          only(
            ghosts("exposed", 2),
            "It is known that some of the Sewing Box were frauds, and there are people in both services who could tell you more. But it suits everybody that the rest were real, and died well. In time even those who know better take their hats off at the names.",
          ),
          "The Sewing Box is remembered in both services as the finest network there ever was. There are lectures on it, and the lecturer has to stop sometimes and look out of the window.",
        ],
        "None of them ever frightens anybody again. Nobody thanks you, since nothing has been done.",
      ],
      { when: all(SEEN_OFF, done("last-envelope"), RESPECTABLE) },
    ),
    best: true,
  },
  card(
    "ending-two-rooms",
    "Two rooms",
    null,
    [
      "Both men have read it by midnight, and each knows that he has been a fool. But there is no line between them, and neither can be sure that the other knows.",
      "So the bombers are put away, quietly, as if for repairs, and nothing is said. Each goes on making the speeches that he made before, without believing them, which is tiring. Next autumn there is a misunderstanding about Cuba that one telephone call would have cleared up.",
    ],
    { when: all(DELIVERED, RESPECTABLE) },
  ),
  card(
    "ending-in-the-post",
    "In the post",
    null,
    [
      "Midnight comes, and the bombers stay in their sheds. The Sewing Box has been wound up with honour, and both services wear black ties for a week.",
      "But there was one more envelope. It is delivered in 1983, on a bad night, to a man who has never heard of any of you, and says that the attack is tomorrow. He looks at it for twenty minutes. Then he notices that it does not mention the weather, and puts it in a drawer.",
    ],
    { when: all(SEEN_OFF, RESPECTABLE) },
  ),
  card(
    "ending-by-a-whisker",
    "Better late",
    null,
    [
      "Midnight comes, and nothing else does. In the last week of a wretched year you did the one thing that had to be done, and it is enough.",
      "It is not enough for the Inspector General, who has the other eleven months in front of him. He reads out the list of cities where you were noticed, and it takes until lunch. Basement Two is given over to the storage of chairs. You are alive to be told so, and so is he.",
    ],
    { when: any(DELIVERED, SEEN_OFF) },
  ),
  card(
    "ending-one-copy",
    "One side of the story",
    null,
    [
      [
        only(
          done("washingtons-copy"),
          "At midnight Washington knows that it has been a fool, and Moscow does not.",
        ),
        "At midnight Moscow knows that it has been a fool, and Washington does not.",
      ],
      "So one side stands down, and sits in the dark with its hands on the table, waiting to find out whether that was a mistake. It is the bravest thing that anybody does all year. The other side takes it for weakness, and is insufferable for three decades.",
      "There is no war. There is no end to it, either.",
    ],
    { when: any(done("washingtons-copy"), done("moscows-copy")) },
  ),
  card(
    "ending-unfinished",
    "To be continued",
    null,
    [
      [
        only(
          done("last-rounds"),
          "The funerals were beautiful, but the page that should have explained them never came. Each side concludes that the other has murdered its best agents.",
        ),
        "PIN writes that the others are tired and have gone home. But some of them plainly have not, and each side concludes that she has been got at.",
      ],
      "It is puzzling enough to make them put off the thirty-first until they have looked into it. They are looking into it still. Every New Year's Eve the bombers go up, just in case, and somebody in Basement Two stays late.",
    ],
    { when: any(done("last-rounds"), done("pins-last-report")) },
  ),
  card(
    "ending-carried-forward",
    "Carried forward",
    null,
    [
      "Midnight comes, and nothing that you meant for it has arrived. Each side waits for the other, and by breakfast each has concluded that its own firmness saved the world.",
      "They still believe in the Sewing Box. But you have left so much doubt in so many margins that nobody will act on it without a second signature, and the second signature is Miss Pym's. On the second of January there is a new ledger on your desk.",
    ],
    { when: RESPECTABLE },
  ),
  card("ending-long-night", "The long night", null, [
    "At four minutes to midnight the order is given, in both capitals, and passed down to be typed.",
    "In Washington it reaches Miss Pym, who finds that it is on the wrong form. In Moscow it reaches an inspector, who is minding a friend's desk and cannot find the stamp. By the time these matters are cleared up it is light, and everyone feels rather ill. Only one copy gets through, to a bridge on the Elbe. It lasts eleven minutes. There are two memorials, back to back, with forty names between them.",
    "Basement Two is closed in the spring. There is no record that any of you existed. You know what that is worth.",
  ]),
];

export const epilogue: StoryCard[] = [
  card(
    "the-authors",
    "The authors",
    null,
    [
      ...fatesOfAuthors,
      only(
        BOTH_SOLVED,
        'The two never meet. But in 1963 one of them gets an unsigned postcard, which says: "You frightened me to death." The answer is: "Likewise."',
      ),
    ],
    { when: any(solved("washington"), solved("moscow")) },
  ),
  ...lateConfessions("washington"),
  ...lateConfessions("moscow"),
  card("the-roll", "The eleven", null, [
    "You exposed {ghosts:exposed}. It was the truth. Wherever you told it, a woman went cold that winter, and would not have you in the house.",
    "You retired {ghosts:retired}, and have never since been able to pass through {ghost-cities:retired} without being fed.",
    "You kept on {ghosts:run}. You tell yourselves that you could stop at any time.",
    "{pin} saw off {ghosts:seen-off}, with your help.",
    [
      only(DELIVERED, "The audit disposes of {ghosts:at-large} in a footnote."),
      "Nobody ever got to {ghosts:at-large}. The old reports go on being quoted, and will be when you are dead.",
    ],
    [
      only(
        chose("the-widows", "pay"),
        "The form is still behind the radiator, and whoever was on the books in July, and was left there, is paid for life.",
      ),
      only(
        PENSIONS_RESTORED,
        "The pensions that you stopped in July were paid again from November. It was four months, and they had been warm ones. You have gone over that a good many times.",
      ),
      "The pensions that you stopped in July are never started again. Four of the widows do not see the spring.",
    ],
    [
      only(
        all(any(PENSIONS_RESTORED, chose("in-person", "benedita")), not(done("tea-in-london"))),
        "Dona Benedita dies in February, of what she caught on the boat, going to a tea that she never reached. She leaves you the hat.",
      ),
      only(
        done("tea-in-london"),
        "Dona Benedita dies in February, of what she caught on the boat. Both services send flowers, addressed to {pin}.",
      ),
      only(
        chose("the-widows", "pay"),
        "Dona Benedita lives another nine years, and dies in her kitchen, having corrected the doctor's spelling.",
      ),
      "Dona Benedita sells her house to help the rest. Once PIN is finished with, she does not write to you again.",
    ],
  ]),
  card("the-other-side", "The other side", null, [
    [
      only(
        BRIK_COLLECTED,
        "Zoya Brik becomes an American, and is appalled by the tax code, and very happy. She never has the coat relined.",
      ),
      only(
        chose("an-exchange", "trade"),
        "Zoya Brik keeps a photograph on her desk of the person who was shot in her place. When visitors ask, she says that it is somebody who never existed, and to whom she owes everything.",
      ),
      only(
        all(TURNED, not(done("the-mine"))),
        "Zoya Brik sends Inspector Grushin a bag of plums every September, with an invoice. She will not sit in a room with the door shut.",
      ),
      only(
        BRIK_FREE,
        "Zoya Brik keeps the crate in which you got her out of Norilsk, and stores her tax returns in it. She will not sit in a room with the door shut.",
      ),
      "Major Brik serves nine years at Norilsk. When she is let out, the mine's accounts are the only correct ones in the Soviet Union. She sends you a statement of what you owe her. It is blank, and signed.",
    ],
    [
      only(
        TURNED,
        "Inspector Grushin never comes back from leave. He goes on visiting {what:given-up} in prison, and in 1968 gets the sentence reduced for good behaviour.",
      ),
      only(
        remembers("learned"),
        "Inspector Grushin goes on looking for {what:learned} until he retires, and then as a hobby, although he has been told that there is no such person now. He says that he would only like to say hello.",
      ),
      "Inspector Grushin never does get a second look at any of you. He keeps the file open, for the train journeys.",
    ],
    [
      only(
        BOMBER_HOME,
        "The crew of Sugar Four have eleven children between them. One is called Pym, and has never been told why.",
      ),
      "Sugar Four is still under the ice. Miss Pym keeps the five on the payroll, and sends the money to their wives. She has been shown how it is done.",
    ],
    "The tunnel to {where:tunnel} is found in 1990, by a man putting up shelves.",
  ]),
  card("pin-afterwards", "{pin}", null, [
    [
      only(
        all(any(believed(3), SEEN_OFF), done("pins-last-report")),
        "It was to have been her last report, but both capitals write to ask if it was something that they said. So she goes on, twice a year, to the effect that nothing much is happening. It is thought to have prevented two wars.",
      ),
      only(
        all(believed(3), not(AUDIT)),
        "She goes on reporting, twice a year, that nothing much is going on. She is believed absolutely. It is thought to have prevented two wars.",
      ),
      only(
        believed(3),
        "She is the one false entry in the audit of false entries, and Miss Pym has to lie down after signing it. She goes on reporting twice a year that nothing much is going on, and is believed absolutely.",
      ),
      only(
        believed(1),
        "She is filed as a source who was sometimes right. It is more than is said of most people.",
      ),
      only(
        remembers("vouched"),
        "She spent her good name in December, a little at each frontier, swearing that your luggage was her own. Nobody believes her after that. She would have said that it was what it was for.",
      ),
      "By the end nobody believes a word that she says. Her file is stamped FABRICATOR, which hurts more than you would have expected.",
    ],
    "Somebody is still worrying about what she was doing in {where:doubted}.",
    [
      only(
        said("sister"),
        "In 1965 a woman who lets rooms writes to both embassies, to say that she is the sister, and is ready to make it up. None of you sent it.",
      ),
      "In 1965 a woman is noticed at the edge of a photograph of a flower show, turning away. Both services identify her at once. None of you was there.",
    ],
  ]),
  reference,
  card(
    "closing-the-file",
    "Closing the file",
    PYM,
    [
      [
        only(
          { condition: "tally", outcomes: ["blown"], count: 10 },
          "I have been through the year's returns. More went wrong than I have headings for, and I shall not pretend otherwise. Pretending is what we were against.",
        ),
        only(
          ghosts("exposed", 5),
          "I have been through the year's returns, and they are correct. I have also been through the list of women whose money we stopped by being correct. I find that I know it by heart.",
        ),
        only(
          { condition: "tally", outcomes: ["clean"], count: 8 },
          "I have been through the year's returns, looking for something to query, and there is very little.",
        ),
        "I have been through the year's returns. Some of it was done well and some of it was done twice.",
      ],
      "I am told that they still talk about us in {where:worst-city}, and not kindly.",
      "I have put {first-alias} and the rest in the bottom drawer with the eleven. They will be company for each other. And somebody may tell {character:auditor} that last year's expenses are passed.",
      [
        only(
          all(RESPECTABLE, BRIK_FREE, { condition: "month-result", month: 12, outcomes: ["clean"] }),
          "Now, it is late, and it is snowing, and I am going to do something that I have never done. I am going to take a taxi.",
        ),
        only(
          not(BRIK_FREE),
          "I have left the Major's desk clear. Put out the light when you go. I shall walk.",
        ),
        only(
          RESPECTABLE,
          "It is late, and it is snowing, and there is one item carried forward. I shall take a taxi when that is cleared. Tonight there is a perfectly good bus.",
        ),
        "It is late, and it is snowing. I had thought that I might take a taxi, when it was all over. But I do not feel that we have earned it, and it is not far.",
      ],
    ],
    { rule: "Final score: {score}." },
  ),
];

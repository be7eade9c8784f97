import type { Condition } from "@feverline/rules/campaign/story";
import { all, amend, lapse, monthBegins, monthEnds, not, openFile } from "../../../writing.ts";
import { sighting } from "../eleven.ts";
import { favour } from "../suspects.ts";
import {
  briefing,
  cable,
  card,
  debriefs,
  done,
  FORGER,
  type GhostChapter,
  inForce,
  missed,
  objective,
  only,
  PYM,
  postMortem,
  team,
  thisTime,
} from "../writing.ts";

const WALL_UP: Condition = inForce("the-wall");

export const august: GhostChapter = {
  deck: [
    monthBegins(8),
    sighting(
      "tack",
      "TACK can connect anything with anything, and it all goes back to Baku. He has told each side that the other is buying barbed wire.",
    ),
    monthEnds(8),
    card(
      "while-you-were-out",
      "While you were out",
      null,
      [
        "You hear it on the wireless, like everybody else. On a Sunday morning Berlin woke to the sound of fence posts, and by Tuesday there was wire round three more cities.",
      ],
      { when: not(WALL_UP), effects: [amend("the-wall")] },
    ),
    card(
      "the-wire",
      "The wire",
      null,
      [
        [
          "The tunnel from {what:tunnel} to {where:tunnel} is forty yards of digging and a great many miles of lorry drivers who do not ask. {who:tunnel} enters it in the accounts as shelving. A number of people who are nothing to do with you use it in the night, with their children, and you neglect to count them.",
          "There is no tunnel. On the last evening of August {character:interpreter} stands at the wire in Berlin, where a woman on one side is holding up a baby for an old man on the other to see. Somebody asks what she is shouting. It is only the baby's name.",
        ],
      ],
      { effects: [openFile("favour-lanskaya"), openFile("favour-tolliver")] },
    ),
    card(
      "out-of-paper",
      "Out of paper",
      null,
      [
        "The press that you never found in April has run all summer, and has now used the whole of the Five-Year Plan's allowance of cream laid. It stops in the middle of a baptism.",
      ],
      {
        when: all(inForce("forgeries"), missed("certificate-press")),
        rule: "Forgeries are no longer in force.",
        effects: [lapse("forgeries")],
      },
    ),
  ],
  files: [
    favour("lanskaya", "Cultural exchange", [
      [
        only(
          done("berlin-specimen"),
          "I am told that you went through a wall to find out which typewriter I use. No critic has ever taken such trouble.",
        ),
        "I am told that there are people abroad who study every word from this office, and cannot get hold of enough. It is what I have always wanted.",
      ],
      "I have a friend who conducts. No frontier guard has ever counted the second violins.",
    ]),
    favour("tolliver", "The press office", [
      "People keep asking me about Berlin, and I find that I have nothing to tell them. I should like to be useful to somebody. The only thing that I am really good at is saying that something has not occurred.",
    ]),
  ],
  crates: [
    card(
      "third-passports",
      "A crate marked SHELVING",
      PYM,
      [
        "These are the last blank passports in the building. After that you will have to be yourselves, and I would not recommend it.",
      ],
      {
        rule: "Every character makes a third alias before their next game. The budget can now buy a night porter.",
        effects: [{ effect: "allow-alias" }, { effect: "stock-assets", assets: ["night-porter"] }],
      },
    ),
  ],
  month: {
    before: [
      postMortem("august", "Paper and wire", FORGER, [
        [
          only(
            WALL_UP,
            "I can do you a pass for any gate in the world. I've been proud of that. And they've gone and built a thing with no gate in it. I stood there with a pocket full of beautiful stamps like a man with flowers at the wrong funeral.",
          ),
          "We came home early, and I don't like it. My paper man in Berlin says that he can't get a lorry for love or money: they've all been hired for Sunday, to carry posts.",
        ],
        "Well. I did four years once with some lads who were always talking about digging. They're out now, in a manner of speaking. I've dropped them a line.",
      ]),
    ],
    briefing: briefing(
      "august",
      "The silly season",
      "Nothing ever happens in August, so we shall catch up on the casebook. I want to know which machines Moscow's four can get at, and how our own four learned to type. It should be a restful month.",
      "I believe that I described this as a restful month. I have struck that out.",
    ),
    calls: ["widows-network"],
    objectives: [
      objective({
        id: "berlin-specimen",
        title: "The key register",
        goal: { targets: ["east-berlin", "east-berlin"] },
        text: "Moscow has its keys cut in East Berlin. Bring out the locksmith's register, with a second team to hold the door.",
        complete: {
          text: "It comes out in the lining of a double bass. The locksmith services the typewriters too, and has made remarks.",
          clue: "typing-rooms",
        },
        failed:
          "The register stays in East Berlin, and the double bass comes home with nothing in it but music.",
      }),
      objective({
        id: "old-applications",
        title: "Old applications",
        goal: { candidates: ["panama-city", "lima", "santiago", "recife"] },
        text: "The seventh floor's job applications were sent to South America in the war, for safety. Nobody wrote down where.",
        complete: {
          text: "They have been propping up a consul's veranda. Everyone looks very young in the photographs, and has put down an interest in world peace.",
          clue: "first-jobs",
        },
        failed: "The applications are not found. It was a very safe place.",
      }),
      objective({
        id: "under-the-wire",
        title: "Under the wire",
        goal: { task: "dig", needed: 1, cities: ["east-berlin", "hanoi"], byEscalation: 3 },
        when: WALL_UP,
        text: "People who have helped you are shut in. Dig a tunnel to East Berlin or Hanoi, before the third escalation.",
        complete: {
          text: "You come up in a coal cellar, where nineteen people are waiting with their shoes in their hands. One of them used to take round the tea in Moscow.",
          clue: "about-lanskaya",
        },
        failed:
          "The people who were waiting in the cellar wait until it is light. Then they put their shoes back on, and go to work.",
      }),
    ],
    setUp: [
      thisTime(
        "august",
        "The lads have their own spades, and nowhere to be.",
        "A Soviet team starts in East Berlin.",
        team("soviet", "east-berlin"),
      ),
    ],
    reversals: [
      cable(
        1,
        3,
        card(
          "overnight",
          "Cable: overnight",
          PYM,
          [
            "BERLIN WOKE THIS MORNING TO SOUND OF FENCE POSTS. WIRE ALSO ROUND SOFIA HAVANA HANOI. EACH SIDE SAYS IT IS ONLY GETTING IN FIRST. OUR PEOPLE ARE INSIDE. AM TOLD THERE IS NO WAY THROUGH. AM TOLD THAT ABOUT MOST THINGS.",
          ],
          {
            rule: "The wall goes up now, and you have a third objective.",
            effects: [amend("the-wall"), { effect: "change-objectives", add: ["under-the-wire"] }],
          },
        ),
      ),
    ],
    bonus: card(
      "august-bonus",
      "The diggers",
      PYM,
      ["They have got a taste for it, and have been found under Sofia."],
      {
        rule: "A Soviet team starts this game in Sofia.",
        effects: [team("soviet", "sofia")],
      },
    ),
    debriefs: debriefs("august", {
      clean: "Everything asked for, and nineteen people that were not. Please wipe your feet.",
      mixed: "It will do for us. It would not do for a court, but I do not see this reaching one.",
      blown: "I have had better Augusts, and one of them was 1939.",
      blownAgain: "We have one month left in which to find out anything at all.",
    }),
  },
};

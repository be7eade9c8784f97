import type { Condition } from "@feverline/rules/campaign/story";
import {
  all,
  amend,
  chose,
  lapse,
  monthBegins,
  monthEnds,
  not,
  openFile,
  SECOND_TRY,
} from "../../../writing.ts";
import { dealtWith, sighting } from "../eleven.ts";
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
      only(
        dealtWith("selvedge"),
        "TACK has been asked what became of SELVEDGE, and says that it is part of a pattern, centred on Baku. He advises both sides to lay in barbed wire.",
      ),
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
          "The hole under the wire at {where:tunnel} is forty yards long. From the outer end {who:tunnel} has laid on van drivers, pursers and mail pilots, all the way to {what:tunnel}, and has entered the whole thing in the accounts as shelving. A number of people who are nothing to do with you use it in the night, with their children, and you neglect to count them.",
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
          "I am told that you went through a wall to find out which typewriter I use. No critic has ever taken such trouble. You must let me do something for you. I have an admirer who conducts, and he is taking ninety people abroad next month, and no frontier guard has ever counted the second violins.",
        ),
        "They say that there are foreigners who study every word that leaves this office, and cannot get enough. It is what I have always wanted. I hear that you had difficulty in Berlin. Next time, carry a viola: nobody looks at a person with a viola. I shall speak to a friend.",
      ],
    ]),
    favour("tolliver", "The press office", [
      [
        only(
          all(done("under-the-wire"), chose("tell-upstairs", "basement")),
          "The Russians say that nineteen people have left Berlin through a hole, and that we dug it. I went on the television and said that there was no such thing as a hole. I am told that I was magnificent. It is the one thing that I am really good at, so if there is ever anything else that has not occurred, do ring up.",
        ),
        only(
          chose("tell-upstairs", "upstairs"),
          "I have been rereading that amusing paper of yours from March. I did not laugh so much this time. I do not say that you are right. But if you should happen to cause any unpleasantness while you are being wrong, I could always announce that it had not taken place.",
        ),
        "People keep asking me about Berlin, and I find that I have nothing to tell them. You are the radiator people, are you not? You always look so busy. I should like to be useful to somebody. I can deny things, if that is ever any help.",
      ],
    ]),
  ],
  crates: [
    card(
      "third-passports",
      "A crate marked SHELVING",
      PYM,
      [
        [
          "I have had to write off {count:burns} of your names already, and these are the last blank passports in the building. Do try to make them last.",
          "These are the last blank passports in the building. After that you will have to be yourselves, and I would not recommend it.",
        ],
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
            done("under-the-wire"),
            "We got them out, and I'd do it again. But you can't dig all night and burgle all day, not at my age, and I've been dropping things. The lads from the tunnel say that they'll stop on, if there's a hot meal in it.",
          ),
          only(
            WALL_UP,
            "I can do you a pass for any gate in the world, and they've gone and built a thing with no gate in it. I stood there with a pocket full of beautiful stamps, like a man with flowers at the wrong funeral. Well. I did four years once with some lads who were always talking about digging. I've dropped them a line.",
          ),
          "We came home early, and I don't like it. My paper man in Berlin can't get a lorry for love or money: they've all been hired for Sunday, to carry posts. I've written to some lads I know who are handy with a spade.",
        ],
      ]),
    ],
    briefing: briefing("august", "The silly season", {
      usual:
        "Nothing ever happens in August, so we shall catch up on the casebook. I want to know which machines Moscow's four can get at, and how our own four learned to type. It should be a restful month.",
      afterClean:
        "You have earned a holiday, and this is as near as I can get: a locksmith in Berlin, who knows which of Moscow's four can get at which machine, and some old papers in the sun. Everybody who could start anything is at the seaside.",
      afterBlown:
        "July has left holes in the casebook that I could put my head through. Fortunately this is the month when governments sleep. Go quietly and find out about Moscow's keys and Washington's typing lessons, and let us have no excitement.",
      again: "I believe that I described this as a restful month. I have struck that out.",
    }),
    objectives: [
      objective({
        id: "berlin-specimen",
        title: "The key register",
        goal: { targets: ["east-berlin", "east-berlin"] },
        text: "Moscow has its keys cut in East Berlin. Bring out the locksmith's register in a double bass, with a second team to hold the door.",
        complete: {
          text: "It comes out in the lining of a double bass. The locksmith services the typewriters too, and has made remarks.",
          clue: "typing-rooms",
        },
        failed:
          "The register stays in East Berlin, and the double bass comes home with nothing in it but music.",
        lost: "The locksmith has been given so much work by the wall that he has thrown out his old registers.",
      }),
      objective({
        id: "old-applications",
        title: "Old applications",
        goal: { candidates: ["panama-city", "lima", "santiago", "recife"] },
        text: "The seventh floor's job applications were shipped to South America last year, by mistake, as foreign aid. Nobody wrote down where.",
        complete: {
          text: "They have been propping up a consul's veranda. Everyone looks very young in the photographs, and has put down an interest in world peace.",
          clue: "first-jobs",
        },
        failed: "The applications are not found. Several governments have written to say thank you for them.",
        lost: "The applications have been made into a road.",
      }),
      objective({
        id: "under-the-wire",
        title: "Under the wire",
        goal: { task: "dig", needed: 1, cities: ["east-berlin"], byEscalation: 2 },
        when: WALL_UP,
        text: "People who have helped you are shut in. Dig a tunnel to East Berlin, before the second escalation.",
        complete: {
          text: "Your diggers come up in a coal cellar, where nineteen people are waiting with their shoes in their hands. One of them used to take round the tea in Moscow.",
          clue: "about-lanskaya",
        },
        failed:
          "The people who were waiting in the cellar wait until it is light. Then they put their shoes back on, and go to work.",
        lost: "The cellar has been bricked up. You are not told whether it was empty.",
      }),
    ],
    setUp: [
      card(
        "the-table",
        "The table",
        null,
        [
          "The conference table that you were sent in June has been following you round Europe ever since, with four removal men. They have just got it to Berlin, and they do not care what they do so long as they can put it down.",
        ],
        {
          when: all(missed("small-conference"), not(SECOND_TRY)),
          rule: "A Soviet team starts this game in East Berlin.",
          effects: [team("soviet", "east-berlin")],
        },
      ),
      thisTime("august", "The lads have their own spades, and nowhere to be."),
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

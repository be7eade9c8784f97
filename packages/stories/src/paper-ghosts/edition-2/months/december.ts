import type { Effect } from "@feverline/rules/campaign/story";
import { all, amend, any, monthBegins, monthEnds, not, SECOND_TRY } from "../../../writing.ts";
import { crisis, ghosts, hasFate, openGoodbyes, sighting } from "../eleven.ts";
import { believed } from "../pin.ts";
import { solved } from "../suspects.ts";
import {
  AUDITOR,
  BENEDITA,
  briefing,
  cable,
  card,
  credit,
  debriefs,
  done,
  type GhostChapter,
  objective,
  only,
  PYM,
  postMortem,
  team,
  thisTime,
  when,
} from "../writing.ts";
import { BRIK_COLLECTED } from "./may.ts";
import { AUDIT, FAREWELL } from "./october.ts";

/** Both capitals' copies together. */
const EXHIBITS_NEEDED = 6;

/** What the year may have left for the audit, and where it is kept. */
const EVIDENCE = [
  {
    city: "lisbon",
    when: done("thimbles-wages"),
    text: "January's bank statements are in Lisbon, still a little sticky.",
  },
  { city: "winnipeg", when: BRIK_COLLECTED, text: "The Major's coat is in cold store at Winnipeg." },
  { city: "recife", when: done("the-typewriter"), text: "The violet ribbon is with a notary in Recife." },
  {
    city: "panama-city",
    when: solved("washington"),
    text: "The confession of {accused:washington} is in a bank in Panama City.",
  },
  {
    city: "helsinki",
    when: solved("moscow"),
    text: "The confession of {accused:moscow} has got as far as Helsinki.",
  },
  { city: "london", when: done("two-signatures"), text: "The signed copy is at the binder's in London." },
];

function lay(cities: string[], upTo?: number): Effect {
  return { effect: "lay-exhibits", cities, ...(upTo ? { upTo } : {}) };
}

export const december: GhostChapter = {
  deck: [
    monthBegins(12),
    sighting(
      "thimble",
      only(
        ghosts("at-large", 5),
        "With so many of the others talking, it was thought odd that THIMBLE had said nothing since the summer. So both governments have gone back through all that he ever wrote, and found that it was in code.",
      ),
      "THIMBLE, the first and best of them, has sent nothing for months. But both governments have had his Christmas cards to the Lisbon bank under a lamp, and the robins are in code.",
    ),
    card(
      "all-at-once",
      "All at once",
      null,
      [
        [
          only(ghosts("at-large", 2), "Every ghost that you left is being read again, and they all agree."),
          "You have left them nobody else to read, so they read him very closely.",
        ],
        ...crisis,
      ],
      {
        rule: "Every ghost that is still at large is on the map, with its rule. It is too late to call on them.",
      },
    ),
    card(
      "with-receipts",
      "With receipts",
      PYM,
      [
        "It is finished, and it is the best thing that we have done. But they will not take four hundred pages on our word. They must have the things themselves put in their hands, and every watcher that we have made this year is standing in between.",
      ],
      {
        when: AUDIT,
        effects: [amend("audit")],
      },
    ),
    card(
      "christmas-card",
      "A Christmas card",
      BENEDITA,
      [
        "The girl next door is writing this for me. I have been thinking about my eleven. I knew the real ones, you know. They were not at all like that. THIMBLE was a terrible coward, and he went anyway.",
        "Let {pin} go round to them, in her own order. She will want to put off the awkward ones. And let them go home.",
      ],
      { when: FAREWELL, effects: [amend("farewell")] },
    ),
    monthEnds(12),
  ],
  month: {
    before: [
      postMortem("december", "The thirtieth", AUDITOR, [
        "I started this. I could have initialled those expenses in January and gone to lunch, and I have been wondering whether we should all be any worse off.",
        [
          only(
            AUDIT,
            "But I have added it up again, and it still comes out. It is true, and it is in order, and it has only to be carried across a few rooms. We have duplicates of everything. Naturally we have duplicates.",
          ),
          "But I have been through the eleven's accounts one last time, and they are owed twelve years of taxis. I should like to see them get home.",
        ],
        "There is a day left. I have never in my life closed a year with a day left in it.",
      ]),
      card(
        "a-last-chance",
        "One more hearing",
        null,
        [
          "Neither capital believes a word that {pin} says any more. But it is Christmas, and there is nothing else in the tray.",
        ],
        {
          when: not(believed(1)),
          rule: "PIN gains 1 credit.",
          effects: [credit(1)],
        },
      ),
    ],
    briefing: briefing("december", "Close of business", {
      usual:
        "The books close on the thirty-first, one way or the other. I have never said this, because it did not seem necessary. You are the only clerks I ever had who asked what the figures were for.",
      afterClean:
        "You have brought us to December with the lights on, which I did not expect, and I have bought a small tree. One more month like the last and I shall be able to rule off. I have been very proud of you, and I shall deny it.",
      afterBlown:
        "I am told that there is no point in ordering next year's diaries. I have ordered them. There are thirty-one days, and it does not matter in the least what you did with the other three hundred. It is all on this page.",
      again: "I have wound the clock and fed the boiler. Off you go.",
    }),
    objectives: [
      objective({
        id: "washingtons-copy",
        title: "Washington's copy",
        goal: { task: "deliver", needed: EXHIBITS_NEEDED / 2, cities: ["washington"], byEscalation: 4 },
        when: AUDIT,
        text: "Carry three exhibits to Washington, before the fourth escalation.",
        complete:
          "It goes in with the egg. He reads to the bottom of the first page, and then, for the first time in anybody's memory, he turns over.",
        failed: "Washington has a covering letter, and nothing for it to cover.",
        lost: "The President goes to bed on the thirty-first with THIMBLE on the night table.",
      }),
      objective({
        id: "moscows-copy",
        title: "Moscow's copy",
        goal: { task: "deliver", needed: EXHIBITS_NEEDED / 2, cities: ["moscow"], byEscalation: 4 },
        when: AUDIT,
        text: "Carry three exhibits to Moscow, before the fourth escalation.",
        complete:
          "It is signed for at a side door. Some time after two in the morning a light goes on upstairs, and a man is heard asking what a taxi costs.",
        failed: "Moscow hears that there is an audit, and is left to imagine what is in it.",
        lost: "In Moscow the side door is locked for the holiday, with nothing inside it.",
      }),
      objective({
        id: "a-telephone",
        title: "A telephone",
        goal: { targets: ["helsinki", "cairo", "tokyo"] },
        when: AUDIT,
        text: "Neither will own up unless he can hear the other doing it. Patch a line through Helsinki, Cairo and Tokyo, all at once.",
        complete: "It is a very bad line. Each can just make out that the other is breathing.",
        failed: "The line is dead. Whatever each of them knows, he will have to know it alone.",
        lost: "The operator is sorry, but all lines are engaged with New Year greetings.",
      }),
      objective({
        id: "last-rounds",
        title: "Last rounds",
        goal: { task: "see-off", needed: 1, byEscalation: 4 },
        when: FAREWELL,
        text: "See off the ghosts on PIN's list, before the fourth escalation: {farewells}. If her credit falls to 0, this fails.",
        complete: {
          text: [
            only(
              ghosts("seen-off", 2),
              "Both services send a man to each. By the last, the two are standing at the back under one umbrella.",
            ),
            "Both services send a man. It comes on to rain, and there is only the one umbrella.",
          ],
          effects: openGoodbyes,
        },
        failed: {
          text: [
            only(
              ghosts("seen-off"),
              "The rounds are not finished, and an ending that stops half way is only a rumour. Still, what was done was done nicely.",
            ),
            "Nobody is seen off. The wreaths are standing in the fire buckets, to keep.",
          ],
          effects: openGoodbyes,
        },
        lost: "There is no more time. Whoever has not gone will have to stay.",
      }),
      objective({
        id: "pins-last-report",
        title: "PIN's last report",
        goal: { targets: ["recife", "san-francisco", "baku"] },
        when: FAREWELL,
        text: "One page, in violet. It must go by the old road: typed in Recife, and posted in San Francisco and Baku on the same day.",
        complete:
          '"The thirty-first was a mistake for the twenty-first, and nothing happened. The others are tired. It is snowing here."',
        failed: "The page is still in the machine. It has got as far as the weather.",
        lost: "The last post has gone. Miss Pym takes the page out of the machine, and files it under Unsent.",
      }),
      objective({
        id: "last-envelope",
        title: "The last envelope",
        goal: { candidates: ["tunis", "cairo", "conakry", "addis-ababa"] },
        when: FAREWELL,
        text: "One forged report is still in the post, in BOBBIN's letterbox. That is moved every few months, and is now somewhere in Africa.",
        complete: {
          text: [
            only(
              done("bobbins-address"),
              "{alias} takes out the envelope, unscrews the letterbox from the wall, and after some thought gives it a rub with one sleeve.",
            ),
            "So this is the door that you never found in January. There is no door: only a letterbox, on the wall between two buildings. {alias} takes out the envelope, and sends the box to Mr Adeyemi, who always wanted to be BOBBIN.",
          ],
        },
        failed: "It stays in the post, and may be delivered at any time.",
        lost: "The letterbox is never found. Somewhere, somebody is keeping it polished.",
      }),
    ],
    setUp: [
      card(
        "the-exhibits",
        "The exhibits",
        AUDITOR,
        [
          "What we proved about {ghosts:exposed} is where we left it, in {ghost-cities:exposed}.",
          ...EVIDENCE.map((one) => only(one.when, one.text)),
        ],
        {
          when: all(
            AUDIT,
            any({ condition: "ghosts", fate: "exposed", atLeast: 1 }, ...EVIDENCE.map((one) => one.when)),
          ),
          rule: "Each of these cities has an exhibit. You need six.",
          effects: EVIDENCE.map((one) => when(one.when, lay([one.city]))),
        },
      ),
      card(
        "odds-and-ends",
        "Odds and ends",
        PYM,
        [
          "That is not enough to go round. We shall have to make it up with laundry lists and hearsay, and those are never kept anywhere convenient.",
        ],
        {
          when: all(AUDIT, not({ condition: "exhibits", atLeast: EXHIBITS_NEEDED })),
          rule: "Exhibits are laid in Santiago, Yakutsk, Luanda, Sydney, Karachi and Anchorage, in that order, until there are six on the map.",
          effects: [
            lay(["santiago", "yakutsk", "luanda", "sydney", "karachi", "anchorage"], EXHIBITS_NEEDED),
          ],
        },
      ),
      card(
        "engines-running",
        "Engines running",
        null,
        [
          "The tanks that you did not turn back in October are still in Berlin, with a Christmas tree on one of them.",
        ],
        {
          when: all({ condition: "flag", flag: "the-tanks" }, not(done("eighty-yards")), not(SECOND_TRY)),
          rule: "East Berlin gains two agents, if it has room.",
          effects: [{ effect: "add-agents", city: "east-berlin", count: 2 }],
        },
      ),
      card(
        "nephews",
        "Nephews",
        null,
        [
          [
            only(
              done("three-widows"),
              "The three old ladies on whom you called in October have heard that {pin} is in some sort of trouble, and have sent their nephews.",
            ),
            "One of the women whom you saw out of the Lisbon bank has not forgiven you. But she has grandchildren, and would like them to see January, so she has sent you her nephews.",
          ],
        ],
        {
          when: all(any(done("three-widows"), done("widows-petition")), not(SECOND_TRY)),
          rule: "A Neutral team starts this game in Lagos.",
          effects: [team("neutral", "lagos")],
        },
      ),
      thisTime("december", "The typing pool has come in on its day off, in its outdoor shoes."),
    ],
    reversals: [
      cable(
        2,
        8,
        card(
          "whose-midnight",
          "Cable: whose midnight",
          PYM,
          [
            "IT HAS OCCURRED TO SOMEBODY THAT MIDNIGHT COMES EIGHT HOURS SOONER IN MOSCOW. BOTH SIDES MOVING UP.",
            [
              only(
                all(believed(1), hasFate("thimble", "seen-off")),
                "THIMBLE HAS GONE AND CANNOT BE ASKED. PIN COULD SWEAR THAT HE ALWAYS KEPT LISBON TIME BUT THEY WILL WONDER HOW SHE KNOWS.",
              ),
              only(
                believed(1),
                "PIN COULD SWEAR THAT THIMBLE ALWAYS KEPT LISBON TIME BUT THEY WILL WONDER HOW SHE KNOWS.",
              ),
              "PIN MIGHT HAVE TALKED THEM OUT OF IT BUT WE HAVE SPENT THE LAST OF HER CREDIT.",
            ],
          ],
          {
            options: [
              {
                id: "swear",
                label: "Let her swear to it",
                detail: "PIN loses 1 credit, and the next threat step is skipped.",
                when: believed(1),
                effects: [credit(-1), { effect: "skip-threat" }],
              },
              {
                id: "bear",
                label: "Bear it",
                detail:
                  "The threat discard is shuffled onto the top of the deck, and every character loses one cover.",
                effects: [{ effect: "restack-threats" }, { effect: "lose-cover", count: 1 }],
              },
            ],
          },
        ),
      ),
    ],
    debriefs: debriefs("december", {
      clean: "Nothing outstanding. I have always wanted to write that.",
      mixed: "One item carried forward. There always is.",
      blown: "It is not the thirty-first yet. I have checked with two calendars.",
      blownAgain: "It is ten to midnight by the boiler-room clock. It has always been a little fast.",
    }),
  },
};

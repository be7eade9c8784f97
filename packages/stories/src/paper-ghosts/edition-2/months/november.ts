import type { Condition, Effect } from "@feverline/rules/campaign/story";
import { amend, any, chose, lapse, monthBegins, monthEnds, not, openFile } from "../../../writing.ts";
import { dealtWith, sighting } from "../eleven.ts";
import { said } from "../pin.ts";
import { BOTH_SOLVED } from "../suspects.ts";
import {
  BRIK,
  briefing,
  cable,
  card,
  clearAgents,
  credit,
  DISPATCHER,
  debriefs,
  done,
  type GhostChapter,
  grant,
  lastGame,
  missed,
  objective,
  only,
  PYM,
  postMortem,
  team,
  thisTime,
  when,
} from "../writing.ts";
import { BRIK_FREE } from "./may.ts";
import { AUDIT, FAREWELL } from "./october.ts";

const NOT_IN_SVERDLOVSK = any(said("exile"), said("shy"));
const NOT_IN_LUANDA = any(said("bigamist"), said("freckles"));

const COLONELS_CALMED = any(done("the-colonels"), done("the-colonels-at-leisure"));
const COLONELS = {
  complete:
    "One wanted to talk about his daughter. One wanted a sandwich. The third had already decided not to, and only needed someone to tell.",
  failed:
    "Somewhere a man sits all night with a key in his hand. Nobody comes. He puts it down by himself, and is never quite well again.",
  lost: "The telephone in the bunker rings, and the colonel looks at it for a long time. It is a wrong number.",
};

function claim(id: string, contradicted: Condition, doubt: string): Effect[] {
  const query = card(`queried-${id}`, "A query from both capitals", null, [doubt], {
    rule: "PIN loses 1 credit.",
    effects: [credit(-1)],
  });
  return [clearAgents(2), when(contradicted, { effect: "tell", card: query })];
}

export const november: GhostChapter = {
  deck: [
    monthBegins(11),
    card(
      "sealed-envelopes",
      "Red alert",
      PYM,
      [
        [
          only(
            BOTH_SOLVED,
            "Nobody has written a word since September, and the silence is being read as the worst sign yet.",
          ),
          "The reports now come twice a week, and have stopped mentioning the weather at all.",
        ],
        "The bombers are up in shifts. There are colonels in three cities with sealed orders and nobody to talk to. I wondered if one of you might go and sit with them.",
      ],
      { effects: [amend("red-alert")] },
    ),
    sighting(
      "pleat",
      only(
        dealtWith("needle"),
        "The fleet at Murmansk having come to nothing, it is supposed that the real plan is in the post. PLEAT is said to have seen it, in Manila, and every envelope in the world is being held over a kettle.",
      ),
      "PLEAT reads other people's letters in Manila. Now everybody's are being opened, to see what he saw.",
    ),
    monthEnds(11),
    card(
      "stood-down",
      "Stood down",
      null,
      [
        "The colonels have handed in their envelopes, and been given a week's leave. One has sent Basement Two a drawing by his daughter. It is of a horse, or a bomber, and Miss Pym has put it up over the boiler.",
      ],
      {
        when: COLONELS_CALMED,
        rule: "Red alert is no longer in force.",
        effects: [lapse("red-alert")],
      },
    ),
    card(
      "still-up",
      "Still up",
      null,
      [
        "Nobody has told the colonels to stand down, so they have not. They have been awake, on and off, for thirty days. One has begun to set out two cups when he makes tea, in case anyone should come.",
      ],
      {
        when: not(COLONELS_CALMED),
        rule: "Red alert stays in force for December.",
      },
    ),
    card(
      "the-date",
      "The date",
      BRIK,
      [
        [
          only(
            BOTH_SOLVED,
            "I have been through both confessions, and there is something that each was too ashamed to mention. Last winter, to be convincing, each named a day for the attack, a comfortable way off. Being people of no imagination, they chose the same.",
          ),
          only(
            BRIK_FREE,
            "I have been indexing the forged pages, and I wish that I had stopped at C. Under D there is a date. Both authors gave it, months ago, separately, in passing, and both general staffs have ringed it.",
          ),
          "The governor here has been sent a sealed order, and has asked me to check the arithmetic. It is all worked back from one day, which both sides have got from the Sewing Box.",
        ],
        [
          only(BRIK_FREE, "It is the thirty-first of December. I have booked no leave."),
          "It is the thirty-first of December. I am told that we are a target, because of the nickel. It is nice to be thought of.",
        ],
      ],
      { effects: [openFile("whip-round")] },
    ),
  ],
  files: [
    card(
      "whip-round",
      "A whip-round",
      null,
      [
        [
          only(
            lastGame("blown"),
            "Word has got round that Basement Two has had a bad month. An envelope comes down in the dumb waiter, from the canteen, mostly in dimes. There is no message, but somebody has put in a doughnut.",
          ),
          only(
            chose("the-widows", "pay"),
            "A number of postal orders arrive together, in seven currencies. The ladies understand that there is to be a war, and would prefer not.",
          ),
          "An envelope has been round the typing pool and the post room. Nobody has been told anything, and everybody knows.",
        ],
      ],
      {
        rule: "This budget gains 2 units.",
        effects: [grant(2)],
      },
    ),
  ],
  month: {
    before: [
      postMortem("november", "Night shift", DISPATCHER, [
        [
          only(
            not(COLONELS_CALMED),
            "I got one of those colonels on the telephone, after we'd missed him. He thought I was the order. He said, \"Yes, I'm ready,\" in this little voice. I said I was ringing about a wardrobe.",
          ),
          "We sat with the colonels, and I'm glad we did, but we dropped everything else to do it. I keep drawing up December and there's nothing to put in the vans.",
        ],
        "I've not been home since Tuesday. My wife's sent in a pie and a note, and the note says to get on with it. So I've rung round every driver I ever did a turn for.",
      ]),
    ],
    briefing: briefing("november", "Small hours", {
      usual:
        "I have had a camp bed put in Dead Files. The world is being held together by junior officers deciding to wait five more minutes. Give them reasons, and get ready for December.",
      afterClean:
        "PIN is a success, and it has bought us about a month. I propose to spend it on the men who actually hold the keys, none of whom has been spoken to kindly since the spring. And December will need its paperwork.",
      afterBlown:
        "I shall not go over October. There are bombers overhead as I dictate this, and the glass of water on my desk has rings in it. Reach the colonels. If you can do anything else as well, do.",
      again: "They have waited five more minutes some four thousand times. I do not like to go on asking.",
    }),
    calls: ["widows-network", "on-leave"],
    objectives: [
      objective({
        id: "the-colonels",
        title: "The colonels",
        goal: { task: "talk-down", needed: 3, byEscalation: 2 },
        when: missed("listening-post"),
        text: "Talk down three incidents, or the alert will last into December. With the listening post's new aerial hurrying every rumour along, you have only until the second escalation.",
        ...COLONELS,
      }),
      objective({
        id: "the-colonels-at-leisure",
        title: "The colonels",
        goal: { task: "talk-down", needed: 3, byEscalation: 3 },
        when: done("listening-post"),
        text: "Talk down three incidents, or the alert will last into December. The form that you introduced at the listening post is slowing every rumour down, so you have until the third escalation.",
        ...COLONELS,
      }),
      objective({
        id: "two-signatures",
        title: "Two signatures",
        goal: { targets: ["recife", "murmansk", "london"] },
        when: AUDIT,
        text: "The audit needs a witness from each end: a notary in Recife and a cipher clerk in Murmansk. It also needs a binder, in London, where it will be one more exhibit.",
        complete:
          "Dona Benedita signs with the pen held in both hands. The clerk signs, and asks for a copy for his mother.",
        failed: "The audit is still unsigned, and held together with one of Miss Pym's hairpins.",
        lost: "The audit will have to go in unsigned. Miss Pym puts her own name on it twice.",
      }),
      objective({
        id: "wreaths",
        title: "Wreaths and tickets",
        goal: { targets: ["sydney", "ulan-bator", "santiago"] },
        when: FAREWELL,
        text: "An ending needs paperwork: a cottage in Sydney, a plot in Ulan Bator and a wedding in Santiago. Book all three on the same day, and PIN will be the more believed.",
        complete: {
          text: "The deposits are paid. Both services check, find that it is all just as PIN said, and order wreaths.",
          rule: "PIN gains 1 credit.",
          effects: [credit(1)],
        },
        failed: "Nothing is booked. If the eleven go now, they will have nowhere to go to.",
        lost: "The cottage has been let, and the plot has gone to somebody real.",
      }),
      objective({
        id: "sealed-orders",
        title: "The sealed orders",
        goal: { candidates: ["baku", "norilsk", "alma-ata", "riyadh", "karachi"] },
        when: done("hems-airfield"),
        text: "A bunker in Asia, it is not clear whose, has orders to act by itself if the telephone fails. The telephone is not good.",
        complete: "You cannot get at the orders, so you mend the telephone.",
        failed:
          "One night the line goes dead for nine minutes. The officer on duty has mislaid his glasses, and by the time that he finds them it is back.",
        lost: "The bunker is never found. Its telephone is still not good.",
      }),
      objective({
        id: "real-airfield",
        title: "HEM's airfield",
        goal: { targets: ["stanleyville", "stanleyville"] },
        when: missed("hems-airfield"),
        text: "The airfield that you did not disprove in March is finished, twice, and there are bombers on both. Get two teams to Stanleyville, one for each fuel dump.",
        complete:
          "You send each side's fuel to the other, where it is impounded. The swamp has already begun on the runways.",
        failed:
          "The bombers stand tail to tail in the heat, with their engines turning. It is exactly as HEM described it.",
        lost: "A third runway has been started, by mistake, and nobody knows whose it is.",
      }),
    ],
    setUp: [
      thisTime(
        "november",
        "The drivers come, in their own vans, without asking what for.",
        "A Soviet team starts in Sverdlovsk.",
        team("soviet", "sverdlovsk"),
      ),
    ],
    reversals: [
      cable(
        2,
        8,
        card(
          "a-question-for-pin",
          "Cable: a question for PIN",
          PYM,
          [
            "BOTH CAPITALS ASK PIN SAME QUESTION. HAS SHE SEEN WITH OWN EYES THAT OTHER SIDE'S BOMBERS ARE NOT ARMED. IF SO WHERE. THEY HAVE HER FILE OPEN IN FRONT OF THEM. THINK BEFORE SHE ANSWERS.",
          ],
          {
            rule: "If she has seen it, the two most crowded cities lose their agents. If the place contradicts what she has said, she also loses 1 credit.",
            options: [
              {
                id: "sverdlovsk",
                label: "She saw it in Sverdlovsk",
                detail: "Behind the Urals, on a parade ground full of watchers.",
                effects: claim(
                  "sverdlovsk",
                  NOT_IN_SVERDLOVSK,
                  "They are very glad to hear it. But they had understood that nothing would get her on to a Russian parade ground, and somebody has put a small pencil mark in the margin.",
                ),
              },
              {
                id: "luanda",
                label: "She saw it in Luanda",
                detail: "On an Allied airstrip, under the African sun.",
                effects: claim(
                  "luanda",
                  NOT_IN_LUANDA,
                  "They are very glad to hear it. But they wonder how she came to be in Luanda, in view of what she told them in October, and somebody has turned down the corner of the page.",
                ),
              },
              {
                id: "unsure",
                label: "She does not know",
                detail:
                  "No source has ever said so before. She gains 1 credit, but each city that has agents gains one more, if it has room.",
                effects: [credit(1), { effect: "reinforce-agents" }],
              },
            ],
          },
        ),
      ),
    ],
    bonus: card("november-bonus", "The colonels' drivers", PYM, ["They heard it all from the corridor."], {
      rule: "A Soviet team starts this game in Sverdlovsk.",
      effects: [team("soviet", "sverdlovsk")],
    }),
    debriefs: debriefs("november", {
      clean: "Everyone is still here. I have checked.",
      mixed: "Everyone is still here, though I would not care to go through the figures again.",
      blown: "I have moved the more important files to the lower shelves.",
      blownAgain: "I have moved the files back. I knew that it would make no difference.",
    }),
  },
};

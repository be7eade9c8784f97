import { all, amend, monthBegins, monthEnds, not, openFile, SECOND_TRY } from "../../../writing.ts";
import { sighting } from "../eleven.ts";
import { hunch } from "../hunches.ts";
import { favour } from "../suspects.ts";
import {
  briefing,
  card,
  clearAgents,
  debriefs,
  done,
  type GhostChapter,
  grant,
  INTERPRETER,
  lastGame,
  missed,
  objective,
  only,
  PYM,
  postMortem,
  stock,
  thisTime,
  watch,
} from "../writing.ts";

export const march: GhostChapter = {
  deck: [
    monthBegins(3),
    card(
      "house-calls",
      "House calls",
      PYM,
      [
        [
          only(
            lastGame("clean"),
            "You have been so quick that I can spare you for some visiting. The authors take up one or two of the eleven at a time, and wherever those point, real men are sent with real guns. But each has a home town, where some old woman signs for his wages, and there he can be got at.",
          ),
          "While we collect clues, people are being hurt. Our authors take up one of the eleven, wear him out, and go on to the next, and the damage follows him about. I find that each is paid in his own home town, to some old woman or other. That is where to stop him.",
        ],
        "You may show him up, or let him go quietly, or write his letters yourselves. I do not say which is right.",
      ],
      { effects: [amend("the-eleven")] },
    ),
    sighting("bobbin", "BOBBIN has begun to see armies, always where nobody else is looking."),
    sighting("hem", "HEM says that whatever happens next will really be about Peru."),
    monthEnds(3),
    hunch("spelling"),
    hunch("corners"),
    card(
      "concrete",
      "Concrete",
      null,
      [
        "Nobody has shown that HEM's airfield is not there, so each side has begun one beside it, so as not to be left behind. By Easter the swamp at Stanleyville has two runways, back to back, and a fence.",
      ],
      {
        when: missed("hems-airfield"),
        rule: "Stanleyville gains a surveillance symbol. The airfield will be finished in the autumn.",
        effects: [watch("stanleyville", 1)],
      },
    ),
    card(
      "tell-upstairs",
      "Does it go upstairs?",
      PYM,
      [
        "We have enough for a memorandum. If it goes up we shall have money, and Mr Tolliver's help, which I would not wish on anyone. If it stays down here we shall have neither. I type it either way.",
      ],
      {
        options: [
          {
            id: "upstairs",
            label: "Send it upstairs",
            detail:
              "Funding rises by 2, and London gains a surveillance symbol. Mr Tolliver will have an errand for you.",
            effects: [{ effect: "funding", by: 2 }, openFile("tollivers-reply")],
          },
          {
            id: "basement",
            label: "Keep it in the basement",
            detail: "You gain a permanent safehouse in Cairo, and must cover your own tracks.",
            effects: [openFile("spare-key")],
          },
        ],
        effects: [openFile("favour-oakes"), { effect: "open-crate", crate: "second-passports" }],
      },
    ),
  ],
  files: [
    card(
      "tollivers-reply",
      "Reply from the seventh floor",
      "Mr Tolliver, Deputy for Estimates",
      [
        "I have read your amusing paper, and passed it round. The fact that there is no trace of these people shows how good they are. I am increasing your funds so that you can go on failing to find them, and I have mentioned {alias} to several friends at my London club, in the strictest confidence.",
      ],
      { rule: "London gains a surveillance symbol.", effects: [watch("london", 1)] },
    ),
    card(
      "spare-key",
      "A spare key",
      PYM,
      [
        "Then I have filed it under Boilers, where it will be safe for a generation. We shall have to manage on what we can borrow. My sister has a flat in Cairo that she believes is being aired. Water the fern, and if a man called Maurice telephones, she has gone to Kenya.",
      ],
      {
        rule: "Cairo is marked with a permanent safehouse, if you have one to spare.",
        effects: [{ effect: "mark-safehouse", city: "cairo" }],
      },
    ),
    favour(
      "oakes",
      "Navy surplus",
      [
        [
          only(
            lastGame("clean"),
            "That airfield. Had two carriers standing by for it. You say swamp. Checked your photographs. Swamp. First time anyone's brought me an all-clear with proof. Slept four hours. Been signing your recall telegrams, by the way. Take these too.",
          ),
          "Heard about {where:last-incident}. Heard it from the BBC. Your signals are a disgrace and your people haven't got coats. Don't know what you're up to, but you're up to it at three in the morning, so you're all right. I'll go on signing your recall telegrams. Draw these from my stores.",
          "Seen your lights on at night. Only ones in the building, bar mine. Somebody has to countersign those recall telegrams of yours, and it's been me. Had some kit left over from Korea.",
        ],
      ],
      [
        "You have Recall Telegram by his favour. The budget can now buy a field radio, a seaman's book and a reversible coat.",
        stock("field-radio", "seamans-book", "reversible-coat"),
      ],
    ),
  ],
  crates: [
    card(
      "second-passports",
      "A crate marked BLOTTERS",
      PYM,
      ["Under the blotters you will find a second set of papers each. Try to give them different hats."],
      {
        rule: "Every character makes a new alias before their next game, and from then on picks which to travel as.",
        effects: [{ effect: "allow-alias" }],
      },
    ),
  ],
  month: {
    before: [
      postMortem("march", "What they were saying", INTERPRETER, [
        "I have been listening to the other side's men on the wireless. They are not wicked, you know. They are hot, and they want to go home, and they have been told that we know something.",
        [
          only(
            missed("hems-airfield"),
            "One of them has been standing in that swamp for three weeks, looking for the airfield. I told him, in his own dialect, that I could not see it either. He cried, and asked if he could help.",
          ),
          "One of them saw our photographs of the swamp, where he had been standing for three weeks. He has asked whether we take people on.",
        ],
      ]),
    ],
    briefing: briefing("march", "Nothing to see", {
      usual:
        "Each report sends their people and ours to stare at each other across some blameless town. Go to the towns. Establish that nothing is happening there, and get it in writing.",
      afterClean:
        "Since you have a gift for this, here is something harder. Anybody can find a thing that is there. I want photographs of an airfield that is not, and the name of a customer who does not give one.",
      afterBlown:
        "I have been asked what this office is for, and I said damp. It will hold them for a month. In that time kindly disprove one airfield, trace one ribbon, and call on somebody who is not at home.",
      again: "Too much of March is still outstanding. Go back for it.",
    }),
    objectives: [
      objective({
        id: "first-call",
        title: "A house call",
        goal: { task: "call-on", needed: 1, cities: ["lagos", "lima"], byEscalation: 2 },
        text: "Retire BOBBIN or HEM, or take one of them over, before the second escalation. Exposing a ghost will not do: its post would be impounded.",
        complete: {
          text: "There is nobody there, of course. But the old woman has kept a bundle of his recent reports, which came back for want of a stamp. She cannot read, and is very proud of how long they have got.",
          clue: "spelling",
        },
        failed:
          "The old woman has been using his returned post to light the stove. There is still a little left.",
        lost: "It has been a cold March, and the last of his post has gone up the chimney.",
      }),
      objective({
        id: "hems-airfield",
        title: "HEM's airfield",
        goal: { targets: ["stanleyville", "luanda"], byEscalation: 2 },
        text: "HEM has described a secret airfield at Stanleyville, supplied through Luanda. Photograph both the places where it is not, before the second escalation.",
        complete: {
          text: "Thirty-six exposures of a swamp. The Soviet officer who was sent to find it is so relieved that he lends you his orders, with the original reports attached.",
          clue: "corners",
        },
        failed: "There are no photographs. Upstairs takes this for a sign of how good the camouflage is.",
        lost: "The rains have come, and it is too late to photograph anything. There is a sound of cement mixers.",
      }),
      objective({
        id: "ribbon-seller",
        title: "The ribbon seller",
        goal: { targets: ["santiago"], byEscalation: 3 },
        text: "The old reports were typed in violet, and the one shop that stocks it has had an order from Washington. Get a team to Santiago before the third escalation.",
        complete: {
          text: "His one old customer stopped in September. The new one signs no name, and he is sorry that he cannot help. But his niece cleans on the seventh floor, and she tells him things.",
          clue: "about-ledyard",
        },
        failed:
          "The shop is shut for stocktaking. You are offered a good deal of purple, by post, but it is not the same.",
        lost: "The shop goes over to black at the end of the quarter, and its order book is sold for fireworks.",
      }),
    ],
    setUp: [
      card(
        "the-postman",
        "The postman",
        null,
        [
          "The man who polishes BOBBIN's letterbox has been worried about him for years, and has been saving up the excess postage. He would like you to have it.",
        ],
        {
          when: all(done("bobbins-address"), not(SECOND_TRY)),
          rule: "Because you found the address in January, this game's budget gains 1 unit.",
          effects: [grant(1)],
        },
      ),
      thisTime("march", "He has brought two friends and a punt."),
    ],
    bonus: card(
      "march-bonus",
      "Stood down",
      PYM,
      ["Two stations have seen your photographs and gone home embarrassed."],
      {
        rule: "The two most crowded cities lose their agents.",
        effects: [clearAgents(2)],
      },
    ),
    debriefs: debriefs("march", {
      clean:
        "Thanks to you, nothing happened on two continents. It is the finest result this office has had.",
      mixed: "Rather less happened than might have. Carry on.",
      blown: "Things have been happening. Please see that they stop.",
      blownAgain: "March is generally said to go out like a lamb. I have written to complain.",
    }),
  },
};

import {
  all,
  amend,
  lapse,
  monthBegins,
  monthEnds,
  not,
  openFile,
  remembers,
  SECOND_TRY,
} from "../../../writing.ts";
import { aftermathCard } from "../aftermaths.ts";
import { callCards, promiseCards, promises } from "../calls.ts";
import {
  ANNOUNCER,
  addEvent,
  type Chapter,
  CONSOLATA,
  cures,
  FERRIES,
  FINCH,
  FIRST_TRY,
  GAVE_UP,
  LOST,
  met,
  OVERRUN,
  openCrate,
  PIM,
  place,
  SKIPPER,
  say,
  secondTry,
  WON,
} from "../chapter.ts";
import { chartCard } from "../scars.ts";

const HAS_MAST = all(WON, { condition: "on-the-map", piece: "mast" });

export const may: Chapter = {
  month: {
    before: [
      secondTry({
        id: "may-again",
        title: "A correction",
        speaker: ANNOUNCER,
        text: "",
        passages: [
          [
            say(
              GAVE_UP,
              "Here is a correction. In an earlier bulletin we said that the cooperative would carry on to the end of the month. The match was abandoned.",
            ),
            "Here is a correction. We stated that the public had been reassured. We are asked to make clear that in {where:game-rumour-unanswered} it has not been, and has put a wardrobe against the door.",
            say(
              OVERRUN,
              "Here is a correction. We reported that the rumours were under control. That was so. We ought to have mentioned the fever, particularly in {where:game-outbreak}.",
            ),
            "Here is a correction. We said that the work would be finished by the end of the month. That should have read “would not”.",
          ],
          "There will be a replay. Listeners in {place:most-panic} may notice an improvement in reception, as I have been up their water tower.",
        ],
        rule: "{place:most-panic} starts this game with a mast.",
        effects: [{ effect: "place-piece", place: "most-panic", piece: "mast" }],
      }),
    ],
    briefing: {
      id: "may",
      title: "May: what people are saying",
      speaker: CONSOLATA,
      text: "",
      passages: [
        [
          say(
            FIRST_TRY,
            "They are not stupid. They are frightened, and here we are with needles. Leaflets won't do it. Go and sit in the kitchen. Bring news of somebody they know, or roll up your sleeve and show them what it cost you. Or let the boy put up his aerials, if you can spare the fare.",
          ),
          "Back to the kitchens. They'll have heard that we lost, and that may help. Nobody ever thought a conspiracy would be this bad at it.",
        ],
      ],
    },
    objectives: [
      cures(4),
      {
        id: "quiet",
        title: "Kitchen tables",
        text: "At any time from the third epidemic on, have no rumour on the map. If you win with a mast standing, you keep one for the year.",
        goal: { kind: "none-left", piece: "rumour", epidemics: 3 },
      },
      promises(1),
    ],
    setUp: callCards("may", "Most of the calls are just breathing. These are the ones who spoke."),
    bonus: {
      id: "may-bonus",
      title: "Requests",
      speaker: PIM,
      text: "We asked on air if anybody had a spare bicycle, as a joke really, and a baker's sent us his delivery boy, with the motorbike. Only for the month. They need him back for the buns.",
      rule: "The first player takes a Milk Round card.",
      effects: [{ effect: "gift", event: "milk-round" }],
    },
    debriefs: {
      won: {
        id: "may-won",
        title: "The van",
        speaker: CONSOLATA,
        text: "",
        passages: [
          [
            "The man who painted POISONERS on our van in {where:game-rumour-answered} had {who:game-rumour-answered} in his kitchen for three hours. On Tuesday he brought his daughter in. He didn't mention the van and neither did I. On Wednesday somebody had washed it.",
            "The man who painted POISONERS on our van brought his daughter in on Tuesday. He didn't mention the van and neither did I. On Wednesday somebody had washed it.",
          ],
        ],
      },
      lost: {
        id: "may-lost",
        title: "Shut doors",
        speaker: CONSOLATA,
        text: "",
        passages: [
          [
            say(
              SECOND_TRY,
              "Somebody's put a brick through the dispensary, with a note round it. The note asks if we have anything for a child of two.",
            ),
            say(
              not(met("quiet")),
              "I could hear the child coughing from the step, in {where:game-rumour-unanswered}. I talked through the letter box for two hours. I left the medicine on the sill, and in the morning it was still there.",
            ),
            "We talked them round. They opened their doors and rolled up their sleeves, and then we had to tell them that we weren't ready.",
          ],
        ],
      },
    },
    after: [...promiseCards("may"), aftermathCard("may"), chartCard("may")],
  },
  deck: [
    monthBegins(5),
    {
      id: "people-are-saying",
      title: "People are saying",
      speaker: PIM,
      text: "",
      passages: [
        [
          say(
            remembers("flock-netted", 3),
            "So, people are saying the cure is made from birds. Somebody saw {who:flock-netted} in {where:flock-netted} with a sack.",
          ),
          say(
            remembers("flock-netted"),
            "So, people are saying we only dosed the birds over countries that paid us, and that {where:flyway-kept} was late with the cheque.",
          ),
          "So, people are saying we let the birds go on purpose, to keep ourselves in work.",
        ],
        [
          say(
            FERRIES,
            "And that the ferries go out full and come back empty. Which they do, that's what a delivery is.",
          ),
          "And that the night school is at night because of what it teaches.",
        ],
        "And that “{what:first-clinic-kept}” is an anagram. I tried to find who started it and it's nobody, it's just everybody's cousin.",
      ],
      effects: [amend("rumours")],
    },
    {
      id: "a-voice-they-know",
      title: "A voice they know",
      speaker: FINCH,
      text: "Do you know who I met at the chemist's? The man who used to read the football results. Nobody has ever doubted a word he said. I took the liberty.",
      effects: [openCrate("the-transmitter")],
    },
    monthEnds(5),
    {
      id: "the-nine-oclock",
      title: "The nine o'clock",
      speaker: SKIPPER,
      when: HAS_MAST,
      text: "Came up the coast Sunday night. Warm, windows open. Had the nine o'clock bulletin from every house we passed, all the way in. Never touched our own set. Sports Service wants its masts back. Told them one went over the side.",
      rule: "Choose a mast and name it. It starts every game from now on.",
      effects: [amend("landmarks"), { effect: "choose-landmark", piece: "mast" }, amend("bulletin")],
    },
    {
      id: "dead-letters",
      title: "Dead letters",
      speaker: PIM,
      when: not(HAS_MAST),
      text: "The Sports Service has had its masts back, all four. But some postmen came round. They haven't been paid since November and they've been doing their rounds anyway, because of the dogs expecting them. They say if we've anything to send, they're going that way. Whichever way it is.",
      effects: [openFile("the-mail-sack")],
    },
    {
      id: "an-egg",
      title: "An egg",
      speaker: CONSOLATA,
      when: LOST,
      text: "Since nobody believes the bulletin, the boy has been reading out messages from the wards instead. “Tell Mam I've had an egg.” We had a reply from {place:most-grateful}: “Mam says good, and have another.” It was heard by a crowd that had gathered to do something else, and which then went home.",
      rule: "The {place:most-grateful} card now bears the standing event Street Party.",
      effects: [{ effect: "standing-event", place: "most-grateful", event: "street-party" }],
    },
    {
      id: "something-else-to-talk-about",
      title: "Something else to talk about",
      speaker: PIM,
      text: "",
      passages: [
        [
          say(
            place("unmended-rumour-unanswered"),
            "The talk's died down, mostly. There was one going round {place:unmended-rumour-unanswered} that none of us got to, and Mrs Oyelaran's written that in. But people have moved on to the weather. There's a lot of it coming.",
          ),
          say(
            remembers("rumour-answered", 5),
            "That's {count:rumour-answered} kitchens we've sat in. {who:rumour-answered} has had so much tea it's affecting the handwriting. Nobody's talking about us at all now. They're talking about the sky.",
          ),
          "I listened all night and nobody said anything about us. I felt a bit left out. It's all about the clouds now.",
        ],
      ],
      effects: [lapse("rumours"), lapse("masts")],
    },
  ],
  crates: [
    {
      id: "the-transmitter",
      title: "Property of the Sports Service",
      text: "Four sectional masts, a microphone like a loaf, and Bashir Okonedo in his good overcoat.",
      rule: "The Announcer joins the roster. A city with a rumour always believes him, and once a turn he gets back an action spent on a piece where he stands, such as answering a rumour.",
      effects: [{ effect: "add-character", character: "announcer", name: "Bashir Okonedo" }, amend("masts")],
    },
  ],
  files: [
    {
      id: "the-mail-sack",
      title: "A mail sack",
      text: "Grey canvas. Somebody has crossed out the crown and drawn a kettle.",
      rule: "New funded event, Mail Sack: give a city card from your hand to any character, anywhere.",
      effects: [addEvent("mail-sack")],
    },
  ],
};

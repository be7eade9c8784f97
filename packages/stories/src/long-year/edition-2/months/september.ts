import { all, amend, lapse, monthBegins, monthEnds, not, remembers, SECOND_TRY } from "../../../writing.ts";
import { aftermathCard } from "../aftermaths.ts";
import { callCards, promiseCards, promises } from "../calls.ts";
import {
  afterEpidemic,
  type Chapter,
  CONSOLATA,
  FINCH,
  FIRST_TRY,
  GAVE_UP,
  LOST,
  met,
  OVERRUN,
  PERPETUA,
  PIM,
  place,
  SCHOOL,
  say,
  secondTry,
  WON,
} from "../chapter.ts";
import { OWN_CURES, orderTaken } from "../hand-overs.ts";
import { chartCard } from "../scars.ts";

export const september: Chapter = {
  month: {
    before: [
      secondTry({
        id: "september-again",
        title: "A deputation",
        speaker: PERPETUA,
        text: "",
        passages: [
          [
            say(
              GAVE_UP,
              "The volunteers of {region:noted-handed-over} have called to ask whether, when we gave up, they were meant to as well. They had not, and hope that this was in order.",
            ),
            say(
              all(OVERRUN, place("noted-outbreak", { handedOver: true })),
              "The volunteers have called to apologise for {where:game-outbreak}. They had prepared to be dismissed, and had washed the armbands. I showed them our own right-hand pages, and they went away much encouraged.",
            ),
            say(
              OVERRUN,
              "The volunteers have called to say that they were sorry to hear about {where:game-outbreak}, which was one of ours. They asked whether we would like any help. It was kindly meant, and I have had to lie down.",
            ),
            "The volunteers have called to ask what was keeping us. I explained that we had been standing at the edge of {region:noted-handed-over}, watching them in case they dropped anything.",
          ],
          "They have opened a room of their own in {where:handed-over}. We may visit, by appointment.",
        ],
        rule: "{where:handed-over} starts this game with a clinic.",
        effects: [{ effect: "place-piece", place: "noted-handed-over", piece: "clinic" }],
      }),
    ],
    briefing: {
      id: "september",
      title: "September: hands off",
      speaker: CONSOLATA,
      text: "",
      passages: [
        [
          say(
            FIRST_TRY,
            "You'll want to go and do it yourself, because they do it wrong, and they do, but so did you. Take them what they ask for and then leave. With one corner of the boat off our hands, we might get another properly dry.",
          ),
          "Their corner is theirs, still. Yours is the rest. Try to be a good example.",
        ],
      ],
    },
    objectives: [
      OWN_CURES,
      {
        id: "dry-corner",
        title: "A dry corner",
        text: "At any time from the fourth epidemic on, have a region with no cases at all.",
        goal: { kind: "clear-regions", count: 1, epidemics: 4 },
      },
      promises(1),
    ],
    setUp: callCards("september", "Half the calls now are people offering. These aren't."),
    reversals: [
      {
        when: afterEpidemic(1),
        byTurn: 5,
        card: {
          id: "back-to-school",
          title: "Term time",
          speaker: FINCH,
          text: "I hate to be a wet blanket. But the schools have gone back in {place:most-cases} and everyone has shut their windows, and in my experience a thing like this always comes round twice. I think that this is the twice.",
          rule: "For the rest of the year, every infect step reveals one more card.",
          effects: [amend("term-time")],
        },
      },
    ],
    bonus: {
      id: "september-bonus",
      title: "Before we got there",
      speaker: PIM,
      text: "I rang {place:most-cases} to warn them and they said yes, thank you, they'd seen to it, was there anything else? I didn't know what to do with my hands.",
      rule: "Up to three cases are removed from {place:most-cases}.",
      effects: [{ effect: "relieve", place: "most-cases", count: 3 }],
    },
    debriefs: {
      won: {
        id: "september-won",
        title: "Eight hours",
        speaker: CONSOLATA,
        text: "I slept eight hours on Friday. I woke up and thought that something terrible must have happened in {region:noted-handed-over}, and it had, and a bus conductor had dealt with it.",
      },
      lost: {
        id: "september-lost",
        title: "Armbands",
        speaker: PERPETUA,
        text: "",
        passages: [
          [
            say(
              SECOND_TRY,
              "The volunteers have sent us a card. It has a kitten on a branch, and says that we are to hang on. I have put it where I cannot see it.",
            ),
            say(
              met("cures"),
              "We did the part that we knew how to do. It turns out that letting go of a thing is a separate skill, and that we have been practising the opposite since January.",
            ),
            "We had a quarter less to do and did not do it. Two thousand people in armbands saw that. Most have said that they will come again. I would not have.",
          ],
        ],
      },
    },
    after: [...promiseCards("september"), aftermathCard("september"), chartCard("september")],
  },
  deck: [
    monthBegins(9),
    {
      id: "the-queue",
      title: "The wrong sort of queue",
      speaker: CONSOLATA,
      text: "This morning in {place:most-treated} there was a queue round the block, and I went down it with the thermometer and not one of them was ill. They had all been ill. They'd brought aprons.",
      passages: [
        [
          say(
            { condition: "trusted", atLeast: 4 },
            "{helper:best-friend} from {place:best-friend} has been writing to our other helpers behind our backs, and they've made a list. They don't want to assist. They want a quarter of the world, to be going on with.",
          ),
          say(
            SCHOOL,
            "Some of my night-school girls put them up to it. They don't want to assist. They say they've watched us long enough to see what we're doing wrong, and they want a quarter of the world.",
          ),
          "They got up a petition on the ferries. They don't want to assist. They say they've watched us long enough to see what we're doing wrong, and they want a quarter of the world.",
        ],
        "The key goes back in four months. We had better find out.",
      ],
      rule: "Choose a region to hand over for good, and its standing order.",
      effects: [
        lapse("lantern-walk"),
        lapse("vigils"),
        amend("second-wave"),
        amend("hand-over"),
        { effect: "hand-over" },
      ],
    },
    orderTaken("september"),
    monthEnds(9),
    {
      id: "their-own-place",
      title: "Their own place",
      speaker: PIM,
      when: all(WON, not(place("noted-handed-over", { landmark: true }))),
      text: "",
      passages: [
        [
          say(
            SECOND_TRY,
            "The volunteers in {where:handed-over} have bought that room of theirs, and the one next to it.",
          ),
          "The volunteers in {where:handed-over} have built a clinic. Not out of our beds, out of their own.",
        ],
        "They asked us to the opening and we were put in the second row. It's called The Apron, and it's got a better kettle.",
      ],
      rule: "{where:handed-over} starts every game from now on with a clinic, The Apron.",
      effects: [{ effect: "landmark", piece: "clinic", place: "noted-handed-over", name: "The Apron" }],
    },
    {
      id: "the-one-who-stayed",
      title: "The one who stayed",
      speaker: CONSOLATA,
      when: LOST,
      text: "A lot of armbands came back in the post this week. I was putting them in the boil when somebody rang from {place:next-friend} and asked if there were any going spare.",
      passages: ["{first-deed:next-friend}"],
      rule: "{place:next-friend} trusts you.",
      effects: [{ effect: "trust", place: "next-friend" }],
    },
    {
      id: "the-stairs",
      title: "The stairs",
      speaker: FINCH,
      text: "I shan't be coming down for a while; somebody has been adding to the stairs. It isn't any of your four, so you're not to look like that. It is only being eighty-six.",
      passages: [
        [
          say(
            remembers("eradicated", 6),
            "Pim reads me the ledger in the evenings. I make him do {where:eradicated} twice, where you saw the very last of one. I never did that, you know, with anything. I only ever kept it down.",
          ),
          say(
            remembers("promise-kept", 5),
            "Pim reads me the ledger in the evenings. I like the promises best. I've had him put a pin in for {helper:noted-promise-kept} in {where:promise-kept}, and all the others, and it's begun to look like something migrating.",
          ),
          "Pim reads me the ledger in the evenings, and tries to skip the right-hand side. I tell him that I was a vet. I've put down more than I ever cured, and people still said good morning.",
        ],
      ],
    },
  ],
};

import {
  all,
  amend,
  moment,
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
  addEvent,
  afterEpidemic,
  type Chapter,
  CONSOLATA,
  cures,
  FERRIES,
  FIRST_TRY,
  GAVE_UP,
  LOST,
  met,
  OVERRUN,
  PERPETUA,
  PIM,
  place,
  say,
  secondTry,
  subject,
  WON,
} from "../chapter.ts";
import { chartCard } from "../scars.ts";

export const april: Chapter = {
  month: {
    before: [
      secondTry({
        id: "april-again",
        title: "Terms and conditions",
        speaker: PERPETUA,
        text: "",
        passages: [
          [
            say(
              GAVE_UP,
              "We gave our word and then went home early. I have looked for a way to enter that which sounds better, and there is none.",
            ),
            "I have written to {where:game-promise-broken} over {who:game-promise-broken}'s name. It took five drafts, each shorter than the last. The fifth says that we are sorry.",
            say(
              OVERRUN,
              "We were as good as our word, and while we were being so, {where:game-outbreak} went under. It is no comfort to them that we were being punctual somewhere else.",
            ),
            "We were as good as our word, and late with everything that we had not promised. I had not appreciated that honour took so long.",
          ],
          "The telephone is ringing again. To leave your hands free, I have had {place:most-panic} roped off at my own expense.",
        ],
        rule: "{place:most-panic} starts this game with a cordon.",
        effects: [{ effect: "place-piece", place: "most-panic", piece: "cordon" }],
      }),
    ],
    briefing: {
      id: "april",
      title: "April: our word",
      speaker: CONSOLATA,
      text: "",
      passages: [
        [
          say(
            FIRST_TRY,
            "They were told for years that help was on its way, by people with nicer voices than ours. So don't say “we'll try”, and don't say “we”. Give them one name and one thing, and then do it. If you can't, go and tell them to their faces. They'll remember either way.",
          ),
          "They're ringing again, which is more than I would. One name, one thing. Promise less than you'd like to.",
        ],
      ],
    },
    objectives: [cures(4), promises(2)],
    setUp: callCards("april", "I've written them on my arm, in order."),
    bonus: {
      id: "april-bonus",
      title: "Word gets round",
      speaker: PIM,
      text: "I said on air that if everybody washed their hands and stayed in for a week it would help, I promise. I didn't mean to say “I promise”. They've all gone and done it.",
      rule: "The first infect step of this game is skipped.",
      effects: [{ effect: "skip-infection" }],
    },
    debriefs: {
      won: {
        id: "april-won",
        title: "Come in, then",
        speaker: CONSOLATA,
        text: "",
        passages: [
          [
            "A man in {where:promise-kept} had bet his brother a bicycle that we wouldn't do what we said. He has sent us a photograph of himself walking to work. He looks delighted.",
            "Four cures, and a lesson in how long a kitchen can stay quiet. They gave us tea in the end. It was not the good cups.",
          ],
        ],
      },
      lost: {
        id: "april-lost",
        title: "Waiting",
        speaker: CONSOLATA,
        text: "",
        passages: [
          [
            say(
              SECOND_TRY,
              "The telephone's stopped. I never thought I'd miss it. I picked it up last night to see if it was working, and it was.",
            ),
            say(
              met("promises"),
              "We did right by the ones we'd promised. It's the others I keep seeing, the ones who haven't a telephone and assumed that we knew.",
            ),
            "There was a child sitting on the step with her shoes on. Her mother had told her that we were coming. She'd had them on since Tuesday.",
          ],
        ],
      },
    },
    after: [...promiseCards("april"), aftermathCard("april"), chartCard("april")],
  },
  deck: [
    monthBegins(4),
    {
      id: "the-telephone",
      title: "The telephone",
      speaker: PIM,
      text: "",
      passages: [
        [
          say(
            FERRIES,
            "Somebody painted our number on the side of the ferries, in letters a metre high, and now it's been all round the world.",
          ),
          "The night school's been sending its pupils home with our number inside their caps, and now everybody's aunt has it.",
        ],
        "So people ring up. And they don't say “help” any more, they say “when”. I told one of them Thursday, just to be saying something, and Sister Reis took the receiver out of my hand.",
      ],
      effects: [amend("promises"), amend("helpers")],
    },
    moment("april-first-epidemic", afterEpidemic(1)),
    {
      id: "the-third-call",
      title: "The third call",
      speaker: PIM,
      text: "You know we said no to {where:call-refused}? They weren't just being nervous. They haven't rung to complain. They rang to say they hoped the other two were getting on all right, and I could hear it going on behind them.",
      rule: "{where:call-refused} takes two cases, or as many as make three.",
      when: all(
        { condition: "objective", objective: "cures", status: "open" },
        not(subject("request", { status: ["refused"] })),
      ),
      effects: [{ effect: "sicken", place: "noted-call-refused", count: 2 }],
    },
    moment("april-epidemic", afterEpidemic(2)),
    {
      id: "in-writing",
      title: "In writing",
      speaker: PERPETUA,
      text: "",
      passages: [
        [
          say(
            remembers("lab-lost"),
            "Since they burned the lab in {where:lab-lost} I have wondered what they thought was in it. I have now written to tell them, item by item, including the biscuits. It appears that nobody has tried this before.",
          ),
          say(
            remembers("walked-out"),
            "I am asked why {who:walked-out} left {where:walked-out} when it most needed somebody. I have replied that there are very few of us and that we guessed wrong, and signed it. It appears that nobody has tried this before.",
          ),
          "{place:most-panic} wishes to know what we are hiding. I have replied with our bank balance, our shoe sizes and the location of the biscuits. It appears that nobody has tried this before.",
        ],
      ],
      effects: [openFile("the-duplicator")],
    },
    monthEnds(4),
    {
      id: "the-chemistry-room",
      title: "The headmistress",
      speaker: PIM,
      when: all(WON, not(place("lab-site", { is: "atlanta" }))),
      text: "A headmistress in {place:lab-site} says she has been marking us since January, and we have shown improvement. She's sent a key. The label says “Chemistry room. Stools on the benches when you leave.” She told me to sit up straight. How did she know?",
      rule: "{place:lab-site} is marked as a starting lab.",
      effects: [{ effect: "starting-lab", place: "lab-site" }],
    },
    {
      id: "nothing-promised",
      title: "Nothing promised",
      speaker: PERPETUA,
      when: LOST,
      text: "Somebody in {place:next-friend} has heard what sort of April we had, and concluded that we are in no position to help anyone and had better be helped.",
      passages: ["{first-deed:next-friend}"],
      rule: "{place:next-friend} trusts you.",
      effects: [{ effect: "trust", place: "next-friend" }],
    },
  ],
  files: [
    {
      id: "the-duplicator",
      title: "A hand-cranked duplicator",
      text: "It prints in purple and smells wonderful.",
      rule: "New funded event, Open Letter: lower any city's panic by one, for good.",
      effects: [addEvent("open-letter")],
    },
  ],
};

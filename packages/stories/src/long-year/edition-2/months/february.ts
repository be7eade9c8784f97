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
import {
  addEvent,
  addObjective,
  afterEpidemic,
  byRegion,
  type Chapter,
  CONSOLATA,
  cures,
  FINCH,
  FIRST_CURE,
  FIRST_TRY,
  GAVE_UP,
  LOST,
  met,
  missed,
  OVERRUN,
  openCrate,
  PERPETUA,
  PIM,
  say,
  secondTry,
  WON,
} from "../chapter.ts";
import { chartCard } from "../scars.ts";

const COMPLAINT = { effect: "note", kind: "complaint", place: "unvisited" } as const;

export const february: Chapter = {
  month: {
    before: [
      secondTry({
        id: "february-again",
        title: "Bedsteads",
        speaker: CONSOLATA,
        text: "",
        passages: [
          [
            say(
              GAVE_UP,
              "You stopped, and I'm not going to ask. I've had the bedsteads carried back down three flights and counted.",
            ),
            say(
              missed("clinics"),
              "You kept the beds in the van, waiting for the perfect spot. There's no such place. The perfect spot is wherever somebody is lying on a floor.",
            ),
            say(
              OVERRUN,
              "The rooms were open, I'll give you that. But a clinic mops, it doesn't bail, and {where:game-outbreak} needed bailing.",
            ),
            "The rooms were lovely. We had people tucked up in every part of the world, waiting for the rest of what we'd told them was coming.",
          ],
          say(
            all(remembers("complaint"), missed("the-letter")),
            "Nobody got to {where:complaint}, so I've been myself, on my afternoon off. They had saved up a good deal to say.",
          ),
          "This time I haven't waited. I've put one up in {place:most-panic} myself, with a hammer I got from a man who was using it.",
        ],
        rule: "{place:most-panic} starts this game with a clinic.",
        effects: [{ effect: "place-piece", place: "most-panic", piece: "clinic" }],
      }),
    ],
    briefing: {
      id: "february",
      title: "February: somewhere to be ill",
      speaker: CONSOLATA,
      text: "",
      passages: [
        [
          say(
            FIRST_TRY,
            "You arrive, you do wonders, you catch the ferry, and at four in the morning somebody's fever comes back and there is no one to fetch. I don't need wonders. I need a room with a light on. Choose well, because we may be able to keep one.",
          ),
          "Rooms with lights on, in all four parts of the world. You know now what it looks like when there aren't.",
        ],
      ],
    },
    objectives: [
      cures(3),
      {
        id: "clinics",
        title: "A light on",
        text: "Have a clinic in each of the four regions. A region is the twelve cities of one strain.",
        goal: { kind: "network", structure: "clinic", count: 4 },
      },
      {
        id: "the-letter",
        title: "On the map",
        text: "Have a pawn stand in {where:complaint}.",
        later: true,
        goal: { kind: "reach", piece: "letter" },
        complete: {
          id: "on-the-map",
          title: "On the map",
          speaker: PIM,
          text: "{where:complaint} says somebody's turned up. They had a speech ready, quite a cross one, and they've decided to do tea first.",
          effects: [{ effect: "clear-pieces", piece: "letter" }],
        },
      },
    ],
    reversals: [
      {
        when: afterEpidemic(2),
        byTurn: 7,
        card: {
          id: "not-on-your-map",
          title: "From the people of {place:unvisited}",
          speaker: PERPETUA,
          text: "I am sorry to interrupt. We have had our first letter of complaint, and it is well argued. “We listen to your boy every night. He has read out forty cities and never ours. We would only like to know that you know where we are.”",
          passages: [
            "There is a postscript, in different ink: “Since writing the above, we are ill.” I have entered it on the right.",
          ],
          rule: "{place:unvisited} takes two cases. New objective: have a pawn stand there.",
          effects: [
            COMPLAINT,
            { effect: "place-piece", place: "noted-complaint", piece: "letter" },
            addObjective("the-letter"),
            { effect: "sicken", place: "noted-complaint", count: 2 },
          ],
        },
      },
    ],
    bonus: {
      id: "february-bonus",
      title: "They kept it open",
      speaker: CONSOLATA,
      text: "One of my girls went home to {place:most-cases} for a rest and has been seeing patients on the stairs. I have told her off and sent blankets.",
      rule: "{place:most-cases} starts this game with a clinic.",
      effects: [{ effect: "place-piece", place: "most-cases", piece: "clinic" }],
    },
    debriefs: {
      won: {
        id: "february-won",
        title: "Nothing to report",
        speaker: PIM,
        text: "I did the four o'clock round and every clinic answered, one after another, all the way round the world. One of them said “nothing to report”. I've written it down anyway. I might frame it.",
      },
      lost: {
        id: "february-lost",
        title: "Four in the morning",
        speaker: CONSOLATA,
        text: "",
        passages: [
          [
            say(
              SECOND_TRY,
              "I've been round turning off the lights we put on. There was a boy in one who asked if he could stay until he'd finished the chapter. I read it to him.",
            ),
            say(
              met("clinics"),
              "We had the rooms, and the lights on, and not enough to give anybody once they were in bed. I held a lot of hands. It's not nothing. It is very nearly nothing.",
            ),
            "They were queuing in the snow outside a door we hadn't opened yet. I went down the line with the urn. Nobody shouted. I'd have liked it better if they had.",
          ],
        ],
      },
    },
    after: [aftermathCard("february"), chartCard("february")],
  },
  deck: [
    monthBegins(2),
    {
      id: "the-hotel",
      title: "The Hotel Splendide is closing",
      speaker: PERPETUA,
      text: "I attended the auction and bid on lot 114 by sneezing. We now own the contents of the third floor. Consolata has looked at it for some time and says that it is four clinics.",
      passages: [
        [
          say(
            LOST,
            "We could not afford it. The auctioneer had heard what sort of January we had, and brought the hammer down before anybody else could so much as cough.",
          ),
          say(
            { condition: "tally", outcomes: ["lost"], count: 1 },
            "There was just enough in the tin, although we had paid for January twice. I had been saving it for a chair.",
          ),
          "We could afford it, January having come in on time and under budget. I record this because I do not expect to write it again.",
        ],
      ],
      effects: [openCrate("lot-114")],
    },
    moment("february-cure", FIRST_CURE),
    {
      id: "the-bag",
      title: "The bag",
      speaker: FINCH,
      text: "",
      passages: [
        [
          "I hear {who:month-cured} has had some luck in {where:month-cured}, so I've come round with my old calving bag. It has been boiled.",
          "I haven't heard any cheering lately, so I've come round with my old calving bag. It has been boiled.",
        ],
      ],
      effects: [openFile("the-calving-bag")],
    },
    monthEnds(2),
    {
      id: "a-late-letter",
      title: "From the people of {place:unvisited}",
      speaker: PERPETUA,
      when: not(remembers("complaint")),
      text: "This was on the mat when we had already packed up. “We listen to your boy every night, and he has never read out our name. We would only like to know that you know where we are.” It is our first complaint, and I have entered it on the right.",
      effects: [COMPLAINT],
    },
    {
      id: "a-name-over-the-door",
      title: "A name over the door",
      speaker: CONSOLATA,
      when: all(WON, { condition: "on-the-map", piece: "clinic" }),
      text: "The beds go back in the van at the end of every month, but Perpetua has found enough to leave one lot where it is. It will want a name. People won't go to “the clinic”, they think it's for someone iller.",
      rule: "Choose a clinic and name it. It starts every game from now on.",
      effects: [amend("landmarks"), { effect: "choose-landmark", piece: "clinic" }],
    },
    {
      id: "the-front-room",
      title: "The front room",
      speaker: CONSOLATA,
      when: LOST,
      text: "There's no money to keep any of ours open. But six bedsteads never came back from {place:most-panic}, and I went to shout at somebody, and found them made up in a widow's front room with people in them.",
      passages: [
        byRegion("most-panic", {
          ember: "She has moved the television into the yard. I checked her corners and came away.",
          rime: "She has put the piano out in the street. I checked her corners and came away.",
          ochre: "She is sleeping on the roof herself. I checked her corners and came away.",
          sloe: "She has hung the drips from the ceiling fan, and tied it still. I checked her corners and came away.",
        }),
      ],
      rule: "{place:most-panic} starts every game from now on with a clinic, The Front Room.",
      effects: [
        amend("landmarks"),
        { effect: "landmark", piece: "clinic", place: "most-panic", name: "The Front Room" },
      ],
    },
  ],
  crates: [
    {
      id: "lot-114",
      title: "Lot 114",
      text: "Sixty iron bedsteads, two hundred sheets marked SPLENDIDE, four kettles and a brass bell for attracting the attention of the desk.",
      effects: [amend("clinics")],
    },
  ],
  files: [
    {
      id: "the-calving-bag",
      title: "The calving bag",
      text: "Cracked leather, with a stethoscope rather longer than is usual. A label: “For the ones who can't come in.”",
      rule: "New funded event, House Calls: remove up to two cases from any one city.",
      effects: [addEvent("house-calls")],
    },
  ],
};

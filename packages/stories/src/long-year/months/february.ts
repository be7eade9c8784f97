import {
  amend,
  type Chapter,
  CONSOLATA,
  FINCH,
  FIRST_CURE,
  FOUR_CURES,
  moment,
  monthBegins,
  monthEnds,
  openFile,
  PERPETUA,
  PIM,
  paragraphs,
} from "../chapter.ts";

export const february: Chapter = {
  month: {
    briefing: {
      id: "february",
      title: "February: somewhere to be ill",
      speaker: CONSOLATA,
      text: "You arrive, you do wonders, you catch the ferry, and at four in the morning somebody's fever comes back and there is no one to fetch. I don't need wonders. I need a room with a light on, in as many parts of the world as you can manage.",
    },
    objectives: [
      FOUR_CURES,
      {
        id: "clinics",
        title: "A light on",
        text: "Have clinics in three regions. A region is the twelve cities of one strain.",
        goal: { kind: "network", structure: "clinic", count: 3 },
      },
    ],
    bonus: {
      id: "february-bonus",
      title: "They kept it open",
      speaker: CONSOLATA,
      text: paragraphs(
        "One of my girls went home to {place:most-cases} for a rest and has opened a clinic in her mother's front room. I have told her off and sent blankets.",
        "{place:most-cases} starts this game with a clinic.",
      ),
      effects: [{ effect: "place-piece", place: "most-cases", piece: "clinic" }],
    },
    debriefs: {
      won: {
        id: "february-won",
        title: "Nothing to report",
        speaker: PIM,
        text: "I did the four o'clock round and every clinic said “nothing to report”, one after another, all the way round the world. I've written it down anyway. I might frame it.",
      },
      lost: {
        id: "february-lost",
        title: "Not enough rooms",
        speaker: CONSOLATA,
        text: "They were queuing in the snow outside a door we hadn't opened yet. I went down the line with the urn. Nobody shouted. I'd have liked it better if they had.",
      },
    },
  },
  deck: [
    monthBegins(2),
    {
      id: "the-hotel",
      title: "The Hotel Splendide is closing",
      speaker: PERPETUA,
      text: "I attended the auction and bid on lot 114 by sneezing. We now own the contents of the third floor. Consolata has looked at it for some time and says that it is four clinics.",
      effects: [{ effect: "open-crate", crate: "lot-114" }],
    },
    moment("february-cure", FIRST_CURE),
    {
      id: "the-bag",
      title: "The bag",
      speaker: FINCH,
      text: "I heard the centrifuge stop and then some cheering, so I've come round with my old calving bag. It has been boiled. I always found that the ones who most needed seeing were the ones who couldn't come in.",
      effects: [openFile("the-calving-bag")],
    },
    monthEnds(2),
    {
      id: "a-complaint",
      title: "A complaint",
      speaker: PERPETUA,
      text: "We have had our first letter of complaint. It is well argued and I have entered it on the right.",
      effects: [openFile("not-on-your-map")],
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
      text: paragraphs(
        "Cracked leather, with a stethoscope rather longer than is usual.",
        "New funded event, House Calls: remove up to two cases from any one city.",
      ),
      effects: [{ effect: "add-event", event: "house-calls" }],
    },
    {
      id: "not-on-your-map",
      title: "From the people of {place:overlooked}",
      text: paragraphs(
        "“We listen to your boy every night. He has read out forty cities and never ours. We are not ill yet. We would only like to know that you know where we are.”",
        "Panic in {place:overlooked} rises by one.",
      ),
      effects: [{ effect: "panic", place: "overlooked", by: 1 }],
    },
  ],
};

import type { Condition, StoryCard } from "@feverline/rules/campaign/story";
import { chose, paragraphs } from "./chapter.ts";

const DECEMBER_WON: Condition = { condition: "streak", outcomes: ["won"], count: 1 };
const A_FAIR_YEAR: Condition = { condition: "score", atLeast: 150 };

export const endings: StoryCard[] = [
  {
    id: "ten-thousand-keys",
    title: "Ten thousand keys",
    when: { condition: "all", of: [DECEMBER_WON, chose("the-right-hand-pages", "publish")] },
    text: paragraphs(
      "On the thirty-first you take the key to the lab behind the bus depot, not knowing who to give it to. The street is full. They know all two hundred and twelve things that you got wrong, and they have come anyway. At the front is the volunteer from {flag:box-nineteen-city}, with a key-cutting machine on a pram.",
      "By spring there is a copy on a string in every town with a kettle, and a ledger beside it that anyone may read. None of them is a gift. They are all due back at the end of December.",
      "Perpetua rules off the year at {score}, and turns the page.",
    ),
  },
  {
    id: "the-bottom-drawer",
    title: "The bottom drawer",
    when: DECEMBER_WON,
    text: paragraphs(
      "The fires are lit, the fevers are down, and three governments that had been out all year come home and ask to be photographed with you. The cooperative becomes an Agency. It has a building, and a glass case in the lobby for the key.",
      "It is a good Agency. In April, as promised, Perpetua reads out the ledger, and it makes page nine. Only in {flag:box-nineteen-city} do they ask why it took until April, and there is still a street there where they are polite to the nurses and do not let them in.",
      "She rules off the year at {score}. She keeps the drawer unlocked now, and empty.",
    ),
  },
  {
    id: "the-loan-extended",
    title: "The loan, extended",
    when: A_FAIR_YEAR,
    text: paragraphs(
      "December got away from you. On the thirty-first there are still cots in the corridor, and the meeting to wind up the cooperative cannot be held, because everyone who would have voted is on shift.",
      "At ten past five Consolata finds an envelope taped under the centrifuge. “If you are reading this you have had to lean on it again, so I take it you aren't finished. Another year, then. Same terms. A. F.”",
      "Perpetua rules off the year at {score}, and sends Pim out for a second ledger.",
    ),
  },
  {
    id: "the-night-boat",
    title: "The night boat",
    when: chose("the-legacy", "ferries"),
    text: paragraphs(
      "The lab closes. You post the key through Dr Finch's letter box and hear it land on the mat. The roads into {place:most-panic} stay shut, and the maps printed next year have a good deal of grey on them.",
      "But nobody tells the ferries to stop. They go on calling at the four ports, with a nurse aboard and a radio, and people who trust nothing else come down to the steps at the time on the timetable. The boat is never late.",
      "Perpetua rules off the year at {score}. It was not enough. She enters on the left that it was tried.",
    ),
  },
  {
    id: "a-light-on",
    title: "A light on",
    text: paragraphs(
      "The lab closes. You post the key through Dr Finch's letter box and hear it land on the mat. The bulletin goes weekly, then monthly, and then Pim gets a job.",
      "Years later one of you is taken ill at night, on the road outside {place:most-treated}, and is carried into somebody's front room. There is a microscope on the sideboard. The girl who uses it was taught by a woman who was taught at the night school, and she has never heard of you. The sheet says SPLENDIDE.",
      "Perpetua ruled off the year at {score}. She always said that some entries come in late.",
    ),
  },
];

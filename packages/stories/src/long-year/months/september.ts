import {
  amend,
  type Chapter,
  CONSOLATA,
  FINCH,
  FIRST_CURE,
  FOUR_CURES,
  lapse,
  moment,
  monthBegins,
  monthEnds,
  openFile,
  PERPETUA,
  PIM,
  paragraphs,
} from "../chapter.ts";

export const september: Chapter = {
  month: {
    briefing: {
      id: "september",
      title: "September: many hands",
      speaker: CONSOLATA,
      text: "For eight months we have been bailing. With this many hands we could get one corner of the boat properly dry. Let them help. You'll want to go and do it yourself because they do it wrong, and they do, but so did you.",
    },
    objectives: [
      FOUR_CURES,
      {
        id: "muster",
        title: "Let them help",
        text: "Muster volunteers ten times.",
        goal: { kind: "deeds", deed: "muster", count: 10 },
      },
      {
        id: "eradicate",
        title: "The last case",
        text: "Eradicate three strains.",
        goal: { kind: "eradicate", count: 3 },
      },
      {
        id: "dry-corner",
        title: "A dry corner",
        text: "After the third epidemic, have three regions with no cases at all.",
        goal: { kind: "clear-regions", count: 3, epidemics: 3 },
      },
    ],
    required: 3,
    bonus: {
      id: "september-bonus",
      title: "Before we got there",
      speaker: PIM,
      text: paragraphs(
        "I rang {place:most-cases} to warn them and they said yes, thank you, they'd seen to it, was there anything else? I didn't know what to do with my hands.",
        "Up to three cases are removed from {place:most-cases}.",
      ),
      effects: [{ effect: "relieve", place: "most-cases", count: 3 }],
    },
    debriefs: {
      won: {
        id: "september-won",
        title: "Eight hours",
        speaker: CONSOLATA,
        text: "I slept eight hours on Friday. I woke up and thought that something terrible must have happened, and it had, and a bus conductor had dealt with it.",
      },
      lost: {
        id: "september-lost",
        title: "Armbands",
        speaker: PERPETUA,
        text: "Two thousand people offered to help, and we kept them standing in a car park while we looked for the list. Most have said they will come again. I would not have.",
      },
    },
  },
  deck: [
    monthBegins(9),
    {
      id: "the-queue",
      title: "The wrong sort of queue",
      speaker: CONSOLATA,
      text: "The lanterns are put away, and it's cool enough to carry serum in a pocket. Then this morning in {place:most-treated} there was a queue round the block, and I went down it with the thermometer and not one of them was ill. They had all been ill. They'd brought aprons.",
      effects: [
        lapse("festival"),
        lapse("vigils"),
        lapse("cold-chain"),
        lapse("rumours"),
        amend("volunteers"),
      ],
    },
    {
      id: "everybodys-cousin",
      title: "Everybody's cousin",
      speaker: PIM,
      text: "And the rumours have stopped! It's hard to believe we're a sinister organisation once your aunt's in it.",
    },
    {
      id: "term-time",
      title: "Term time",
      speaker: FINCH,
      text: "I hate to be a wet blanket. But the schools have gone back and everyone has shut their windows, and in my experience a thing like this always comes round twice. You have more help than you have ever had. I'm afraid you are going to need it.",
      effects: [amend("second-wave")],
    },
    moment("september-cure", FIRST_CURE),
    {
      id: "the-stairs",
      title: "The stairs",
      speaker: FINCH,
      text: "I shan't come down to the lab for a while; somebody has been adding to the stairs. It isn't any of your four, so you're not to look like that. It is only being eighty-six. I've been getting some things on paper.",
      effects: [openFile("third-notebook")],
    },
    monthEnds(9),
    {
      id: "a-question",
      title: "A question from the floor",
      speaker: PERPETUA,
      text: "One of the new volunteers is from {flag:box-nineteen-city}. She is very good. She asked me, in passing, why so many people in her street fell ill in August when they had all had the dose. I said that I would look it up.",
      effects: [openFile("her-street")],
    },
  ],
  files: [
    {
      id: "third-notebook",
      title: "Dr Finch's yellow notebook",
      text: paragraphs(
        "“{strain:ochre}: all I know, and on page 30 something I only suspect.” The last pages are in Pim's writing, taken down from dictation.",
        "New character upgrade, Ochre Notebook: cure that strain with one card fewer.",
      ),
      effects: [{ effect: "add-upgrade", upgrade: "ochre-notebook" }],
    },
    {
      id: "her-street",
      title: "A plan of one street",
      text: paragraphs(
        "Drawn on the back of a rota, with a cross on fourteen of the houses. She is not accusing anyone. She only thought that it might be useful.",
        "This card is held in reserve.",
      ),
      effects: [{ effect: "reserve", card: "fourteen-houses" }],
    },
  ],
  reserve: [
    {
      id: "fourteen-houses",
      title: "Fourteen houses",
      speaker: PIM,
      text: paragraphs(
        "Somebody else has drawn that plan of the street. It's been copied. People keep ringing to ask if it's true, and I say we don't know, and it's the first time I've said it when we do.",
        "{place:most-cases} starts this game with a rumour.",
      ),
      effects: [{ effect: "place-piece", place: "most-cases", piece: "rumour" }],
    },
  ],
};

import {
  afterEpidemic,
  amend,
  type Chapter,
  CONSOLATA,
  FOUR_CURES,
  moment,
  monthBegins,
  monthEnds,
  openFile,
  PERPETUA,
  PIM,
  paragraphs,
} from "../chapter.ts";

export const april: Chapter = {
  month: {
    briefing: {
      id: "april",
      title: "April: what people are saying",
      speaker: CONSOLATA,
      text: "They are not stupid. They were told for years that someone was in charge, and it wasn't so, and now here we are with needles. Leaflets won't do it. Go and sit in the kitchen. Bring news of somebody they know, or roll up your sleeve and show them what it cost you.",
    },
    objectives: [
      FOUR_CURES,
      {
        id: "rumours",
        title: "Kitchen tables",
        text: "Answer five rumours.",
        goal: { kind: "deeds", deed: "answer-rumour", count: 5 },
      },
    ],
    bonus: {
      id: "april-bonus",
      title: "A new rumour",
      speaker: PIM,
      text: paragraphs(
        "There's one going round that washing your hands and staying in for a week is something we don't want people to know about. Everybody's doing it. Should I deny it?",
        "The first infect step of this game is skipped.",
      ),
      effects: [{ effect: "skip-infection" }],
    },
    debriefs: {
      won: {
        id: "april-won",
        title: "Come in, then",
        speaker: CONSOLATA,
        text: "The man who painted POISONERS on our van brought his daughter in on Tuesday. He didn't mention the van and neither did I. On Wednesday somebody had washed it.",
      },
      lost: {
        id: "april-lost",
        title: "Through the letter box",
        speaker: CONSOLATA,
        text: "I could hear the child coughing from the step. I talked through the letter box for two hours. I left the medicine on the sill, and in the morning it was still there.",
      },
    },
  },
  deck: [
    monthBegins(4),
    {
      id: "people-are-saying",
      title: "People are saying",
      speaker: PIM,
      text: "So, people are saying the cure is made from birds. And that we get paid by the patient. And that the sheets say SPLENDIDE because it's the name of the company behind it all. I tried to find who started it and it's nobody, it's just everybody's cousin.",
      effects: [amend("rumours")],
    },
    moment("april-epidemic", afterEpidemic(2)),
    {
      id: "in-writing",
      title: "In writing",
      speaker: PERPETUA,
      text: "I am asked what we are hiding. I have replied with our bank balance, our shoe sizes and the location of the biscuits, and signed it. It appears that nobody has tried this before.",
      effects: [openFile("the-duplicator")],
    },
    monthEnds(4),
    {
      id: "the-chemistry-room",
      title: "The headmistress",
      speaker: PIM,
      text: "A headmistress in {place:lab-site} says she's heard everything that's being said about us, and she has also watched us work, and she knows which she believes. She's sending something. She told me to sit up straight. How did she know?",
      effects: [openFile("a-second-key")],
    },
  ],
  files: [
    {
      id: "the-duplicator",
      title: "A hand-cranked duplicator",
      text: paragraphs(
        "It prints in purple and smells wonderful.",
        "New funded event, Open Letter: lower any city's panic by one, for good.",
      ),
      effects: [{ effect: "add-event", event: "open-letter" }],
    },
    {
      id: "a-second-key",
      title: "A second key",
      text: paragraphs(
        "The label reads: “Chemistry room, {place:lab-site}. Stools on the benches when you leave.”",
        "{place:lab-site} is marked as a starting lab, unless there are six marks already.",
      ),
      effects: [{ effect: "starting-lab", place: "lab-site" }],
    },
  ],
};

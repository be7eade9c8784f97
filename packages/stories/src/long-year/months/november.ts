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
  SKIPPER,
} from "../chapter.ts";

export const november: Chapter = {
  month: {
    briefing: {
      id: "november",
      title: "November: the freeze",
      speaker: SKIPPER,
      text: "When the heating goes, a street moves into one kitchen. Then one cough does for the lot. Get the stoves lit and they'll spread out again. No flying in. Go overland, or over the ice. It'll bear. Walk where I walk.",
    },
    objectives: [
      FOUR_CURES,
      {
        id: "stoves",
        title: "Smoke from the chimneys",
        text: "Light the stoves in eight frozen cities.",
        goal: { kind: "deeds", deed: "light-stoves", count: 8 },
      },
    ],
    calls: ["the-amalgamated", "fourteen-houses"],
    bonus: {
      id: "november-bonus",
      title: "Snowed in",
      speaker: PIM,
      text: paragraphs(
        "Everybody's warm and nobody can get their front door open. It's the best quarantine we've ever had and we didn't do anything.",
        "The first infect step of this game is skipped.",
      ),
      effects: [{ effect: "skip-infection" }],
    },
    debriefs: {
      won: {
        id: "november-won",
        title: "Chimneys",
        speaker: SKIPPER,
        text: "Counted chimneys going in. Nine smoking. Counted going out. Lost count. Don't often.",
      },
      lost: {
        id: "november-lost",
        title: "Cold kitchens",
        speaker: CONSOLATA,
        text: "They had burned the chairs, then the doors, then our leaflets. I was glad we'd sent so many. Get your hands warm before you touch anybody.",
      },
    },
  },
  deck: [
    monthBegins(11),
    {
      id: "first-ice",
      title: "First ice",
      speaker: PIM,
      text: "Murmansk says the harbour froze in an afternoon with the waves still in it. Reykjavík says the same. Yakutsk says it doesn't know what everybody's complaining about, and then, a bit later, could we send some coal.",
      effects: [amend("freeze")],
    },
    moment("november-epidemic", afterEpidemic(3)),
    {
      id: "ten-past-five",
      title: "Ten past five",
      speaker: CONSOLATA,
      text: paragraphs(
        "Dr Finch died this morning, in his own bed, of nothing we could have cured. I was there. He asked if the centrifuge was behaving and I said it was. Then there were geese going over and he told me what kind.",
        "You have people waiting. He left you this.",
      ),
      effects: [openFile("last-notebook")],
    },
    monthEnds(11),
    {
      id: "the-will",
      title: "The will",
      speaker: PERPETUA,
      text: "I have read Dr Finch's will. He leaves his binoculars to Pim and his rug to whoever is coldest. Of the lab he says only that it was lent, that the terms have not changed, and that he expects the key on the thirty-first. I do not know who he thought would be there to take it.",
      effects: [openFile("the-rug")],
    },
  ],
  files: [
    {
      id: "last-notebook",
      title: "Dr Finch's blue notebook",
      text: paragraphs(
        "“{strain:rime}.” Eleven pages, and then: “You will have to do the rest, but you have been doing the rest for some time.”",
        "New character upgrade, Rime Notebook: cure that strain with one card fewer.",
      ),
      effects: [{ effect: "add-upgrade", upgrade: "rime-notebook" }],
    },
    {
      id: "the-rug",
      title: "A very nice rug",
      text: paragraphs(
        "Green tartan, with some dog on it. It goes to {scarred}, without discussion.",
        "The character with the most scars loses the latest of them.",
      ),
      effects: [{ effect: "heal" }],
    },
  ],
};

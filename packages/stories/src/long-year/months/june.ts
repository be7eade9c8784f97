import {
  afterEpidemic,
  amend,
  type Chapter,
  CONSOLATA,
  moment,
  monthBegins,
  monthEnds,
  openFile,
  PERPETUA,
  paragraphs,
  SKIPPER,
  THREE_CURES,
} from "../chapter.ts";

export const june: Chapter = {
  month: {
    briefing: {
      id: "june",
      title: "June: the rains",
      speaker: SKIPPER,
      text: "Six towns on their roofs. Take off who you can. They won't fit in an aeroplane and they won't leave the goat, so it's by water and road to the nearest lab or clinic. Mind the rivers. Anything we can get up, the fever can.",
    },
    objectives: [
      THREE_CURES,
      {
        id: "sloe",
        title: "The flood fever",
        text: "Cure {strain:sloe}.",
        goal: { kind: "cure-strain", strain: "sloe" },
      },
      {
        id: "stranded",
        title: "Off the roofs",
        text: "Bring all six groups of stranded people to a lab or a clinic.",
        goal: { kind: "deeds", deed: "evacuated", count: 6 },
      },
    ],
    calls: ["the-amalgamated"],
    bonus: {
      id: "june-bonus",
      title: "Passengers",
      speaker: SKIPPER,
      text: paragraphs(
        "Some of the roof people won't go home. Say they owe a passage. Sent them to {place:most-cases} with buckets.",
        "Up to three cases are removed from {place:most-cases}.",
      ),
      effects: [{ effect: "relieve", place: "most-cases", count: 3 }],
    },
    debriefs: {
      won: {
        id: "june-won",
        title: "The count",
        speaker: SKIPPER,
        text: "Four hundred and six came aboard. Four hundred and seven went ashore. Mother's well. They wanted to name it after the boat, but the boat's called Number Nine.",
      },
      lost: {
        id: "june-lost",
        title: "We said we'd be back",
        speaker: SKIPPER,
        text: "We were full. Told the rest we'd be back by dark. It was two days. That's three times I've been late.",
      },
    },
  },
  deck: [
    monthBegins(6),
    {
      id: "the-glass",
      title: "The glass is dropping",
      speaker: SKIPPER,
      text: "Monsoon's early and it's brought friends. Nothing's crossing open water down there till July. On the other hand there's now nine feet of river where the chart says road. Give me a pencil.",
      effects: [amend("monsoon")],
    },
    moment("june-epidemic", afterEpidemic(2)),
    {
      id: "the-wells",
      title: "The wells",
      speaker: CONSOLATA,
      text: paragraphs(
        "The water is going down in places, and people are drinking from the wells because they look the same as before. I want soap. I don't care whose.",
        "If the game is still on, {place:overlooked} takes a case.",
      ),
      effects: [{ effect: "infect", place: "overlooked", count: 1 }, openFile("the-soap")],
    },
    monthEnds(6),
    {
      id: "half-year",
      title: "The half-year accounts",
      speaker: PERPETUA,
      text: "Six months. The left-hand pages are ahead by one sheet. Dr Finch attended the meeting with a rug over his knees, in June, and when asked said that it was a very nice rug.",
      effects: [openFile("second-notebook"), openFile("a-week-off")],
    },
  ],
  files: [
    {
      id: "the-soap",
      title: "Ninety thousand very small soaps",
      text: paragraphs(
        "From the basement of the Hotel Splendide. Lily of the valley.",
        "New funded event, Soap Drive: remove one case from every city that has three of a strain.",
      ),
      effects: [{ effect: "add-event", event: "soap-drive" }],
    },
    {
      id: "second-notebook",
      title: "Dr Finch's purple notebook",
      text: paragraphs(
        "“{strain:sloe} behaves very like something I once saw in a parrot.” The handwriting is larger than it was in March.",
        "New character upgrade, Sloe Notebook: cure that strain with one card fewer.",
      ),
      effects: [{ effect: "add-upgrade", upgrade: "sloe-notebook" }],
    },
    {
      id: "a-week-off",
      title: "A prescription",
      text: paragraphs(
        "In Consolata's writing: “For {scarred}. One week, in a bed, with the radio off. I have hidden your boots.”",
        "The character with the most scars loses the latest of them.",
      ),
      effects: [{ effect: "heal" }],
    },
  ],
};

import {
  afterEpidemic,
  amend,
  type Chapter,
  FINCH,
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

export const march: Chapter = {
  month: {
    briefing: {
      id: "march",
      title: "March: the birds",
      speaker: FINCH,
      text: "There has been talk of guns. May I ask you not to? A flock can be netted at dusk, dosed with an eye-dropper and let go by morning. It takes longer, and you'll be bitten. They have come eleven thousand kilometres and they didn't know they were carrying anything.",
    },
    objectives: [
      FOUR_CURES,
      {
        id: "flocks",
        title: "Nets at dusk",
        text: "Net all four flocks.",
        goal: { kind: "deeds", deed: "net-flock", count: 4 },
      },
    ],
    bonus: {
      id: "march-bonus",
      title: "Ringed and returned",
      speaker: FINCH,
      text: paragraphs(
        "Birdwatchers have been writing in with our ring numbers, and they do notice things. Who has a cough, for instance, and which way he was walking.",
        "The first player takes a Tip-off card.",
      ),
      effects: [{ effect: "gift", event: "tip-off" }],
    },
    debriefs: {
      won: {
        id: "march-won",
        title: "Let go by morning",
        speaker: FINCH,
        text: "We opened the last basket at ten past five, and they stood about for a bit and then all thought of it at once. I've seen it every spring for seventy years. I had to sit down on the bucket.",
      },
      lost: {
        id: "march-lost",
        title: "Guns after all",
        speaker: PIM,
        text: "They're shooting them on the mudflats. It isn't working, the birds just go somewhere new. Dr Finch asked me to turn it down, and then he asked me to turn it up again.",
      },
    },
  },
  deck: [
    monthBegins(3),
    {
      id: "pins",
      title: "Pins in a map",
      speaker: FINCH,
      text: "Forgive me, I've been looking at your map. This case in Anchorage, with no ship and no aeroplane to account for it? I've a map at home with just the same pins in. Only mine is of godwits.",
      effects: [amend("flyways")],
    },
    {
      id: "a-boat",
      title: "A boat at the steps",
      speaker: PIM,
      text: "There's a person here who says that if we're going to go wading about in estuaries we had better do it with someone who can read a tide table. She's brought her own mug. I think she's staying.",
      effects: [{ effect: "open-crate", crate: "the-sea-chest" }],
    },
    moment("march-epidemic", afterEpidemic(2)),
    {
      id: "rope",
      title: "Rope",
      speaker: SKIPPER,
      text: "Wind's backing. More birds by Thursday. When we had fever aboard we ran a rope across the deck and passed the soup under it. Nobody liked it. Nobody else caught it. I've got rope.",
      effects: [openFile("the-rope")],
    },
    monthEnds(3),
    {
      id: "the-legacy",
      title: "The last of the money",
      speaker: PERPETUA,
      text: paragraphs(
        "A dentist has died and left us enough for one good idea. We have two. The skipper wants the laid-up ferries put back to sea. Consolata wants her nurses taught to use a microscope.",
        "They have been extremely polite to each other all week and I cannot stand much more of it. Decide.",
      ),
      options: [
        {
          id: "ferries",
          label: "Refloat the ferries",
          detail: "For the rest of the year, one action takes a pawn between any two of four ports.",
          effects: [amend("ferries")],
        },
        {
          id: "school",
          label: "Open a night school",
          detail:
            "For the rest of the year, each game starts with two clinics, and cures can be found at clinics.",
          effects: [amend("night-school")],
        },
      ],
      effects: [openFile("first-notebook")],
    },
  ],
  crates: [
    {
      id: "the-sea-chest",
      title: "A sea chest",
      text: paragraphs(
        "Oilskins, tide tables for the whole world, and an enamel mug. Runa Eidsvik ran the night boat for twenty-two years and was late twice.",
        "The Skipper joins the roster. The first drive of each of her turns gives its action back.",
      ),
      effects: [{ effect: "add-character", character: "skipper", name: "Runa Eidsvik" }],
    },
  ],
  files: [
    {
      id: "the-rope",
      title: "Two hundred metres of rope",
      text: paragraphs(
        "Tarred, with a red rag tied on every fathom.",
        "New funded event, Cordon: no case can be placed in the city you choose for the rest of that game.",
      ),
      effects: [{ effect: "add-event", event: "cordon" }],
    },
    {
      id: "first-notebook",
      title: "Dr Finch's red notebook",
      text: paragraphs(
        "“Some thoughts on {strain:ember}, probably wrong.” They are not wrong. There is a drawing of a sandpiper in the margin.",
        "New character upgrade, Ember Notebook: cure that strain with one card fewer.",
      ),
      effects: [{ effect: "add-upgrade", upgrade: "ember-notebook" }],
    },
  ],
};

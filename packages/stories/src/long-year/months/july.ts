import {
  amend,
  type Chapter,
  CONSOLATA,
  FINCH,
  FIRST_CURE,
  lapse,
  moment,
  monthBegins,
  monthEnds,
  openFile,
  PERPETUA,
  PIM,
  paragraphs,
} from "../chapter.ts";

export const july: Chapter = {
  month: {
    briefing: {
      id: "july",
      title: "July: keep it cold",
      speaker: CONSOLATA,
      text: "A cure in Atlanta is a nice thing for Atlanta. It has to get to a depot, and it has to be cold when it arrives. You have about two days in an ice-cream box, longer if you stop where there's a fridge. If the little dot on the lid turns brown, pour it away. I mean that.",
    },
    objectives: [
      {
        id: "depots",
        title: "The last mile",
        text: "Deliver doses to all four depots. Each needs its own strain cured.",
        goal: { kind: "deeds", deed: "deliver-doses", count: 4 },
      },
    ],
    bonus: {
      id: "july-bonus",
      title: "One left over",
      speaker: PERPETUA,
      text: paragraphs(
        "The stock-take shows one more box than we made. I have counted four times and am treating it as a personal remark.",
        "The first player takes a Home Remedy card.",
      ),
      effects: [{ effect: "gift", event: "home-remedy" }],
    },
    debriefs: {
      won: {
        id: "july-won",
        title: "The tune",
        speaker: PIM,
        text: "Nobody could work out how to disconnect the chimes, so the doses arrive playing a waltz. Children come running out and get vaccinated. They're furious. It's the best coverage we've ever had.",
      },
      lost: {
        id: "july-lost",
        title: "Brown dots",
        speaker: CONSOLATA,
        text: "I poured eleven boxes down a drain in front of the people who had walked in for them. One old man held the lid for me.",
      },
    },
  },
  deck: [
    monthBegins(7),
    {
      id: "the-heat",
      title: "Forty-four degrees",
      speaker: FINCH,
      text: "The floods are down and the sea lanes are open, which is the good news. The other is that this month's serum curdles if you so much as look at it warmly. I did wonder who else has to move something cold through a heatwave in a hurry, and then I heard one go past the window.",
      effects: [lapse("monsoon"), { effect: "open-crate", crate: "the-ice-cream-vans" }],
    },
    moment("july-cure", FIRST_CURE),
    {
      id: "box-nineteen",
      title: "Box nineteen",
      speaker: PERPETUA,
      text: paragraphs(
        "Box nineteen sat on a quay for three days. Its dot had been printed in the wrong ink, which I bought, because it was cheaper. It was given to eight hundred people in {place:most-treated}. It did them no harm and no good, and they went home believing they were safe.",
        "Nobody outside this room knows. I have entered it on the right.",
      ),
      effects: [
        { effect: "flag", flag: "box-nineteen-city", value: "{place:most-treated}" },
        openFile("the-left-luggage"),
      ],
    },
    monthEnds(7),
    {
      id: "the-lantern-walk",
      title: "The Lantern Walk",
      speaker: PIM,
      text: paragraphs(
        "Every August people walk from city to city with a lantern for whoever they lost that year. It's usually a few thousand. This year it's going to be, um. Everyone.",
        "The organisers have asked us whether they should. They say they'll do what we tell them. I wish they hadn't said that.",
      ),
      options: [
        {
          id: "walk",
          label: "Let them walk",
          detail:
            "In August a great crowd crosses three regions, and takes infection with it unless you screen it.",
          effects: [openFile("a-lantern")],
        },
        {
          id: "stay",
          label: "Ask them to stay home",
          detail:
            "In August cities keep crowded vigils indoors, where infection doubles until you join them.",
          effects: [openFile("an-unlit-lantern")],
        },
      ],
    },
  ],
  crates: [
    {
      id: "the-ice-cream-vans",
      title: "The keys to twelve ice-cream vans",
      text: "With four hundred insulated boxes, a roll of dots that turn brown in the warm, and a quantity of wafers.",
      effects: [amend("cold-chain")],
    },
  ],
  files: [
    {
      id: "the-left-luggage",
      title: "A left-luggage ticket",
      text: paragraphs(
        "Since box nineteen, Perpetua has been through every quay and cloakroom we have ever used. She has found a surprising amount.",
        "New funded event, Lost Property: take any city card from the player discard into your hand.",
      ),
      effects: [{ effect: "add-event", event: "lost-property" }],
    },
    {
      id: "a-lantern",
      title: "A paper lantern",
      text: paragraphs(
        "From the walkers of {place:most-panic}, with a blank label for a name of your own.",
        "Panic in {place:most-panic} falls by one, if it has any.",
      ),
      effects: [{ effect: "panic", place: "most-panic", by: -1 }],
    },
    {
      id: "an-unlit-lantern",
      title: "The candle money",
      text: paragraphs(
        "“We had saved this for the Walk. You had better have it, since you know best.” It is hard to tell how that is meant.",
        "Funding rises by one.",
      ),
      effects: [{ effect: "funding", by: 1 }],
    },
  ],
};

import type { Amendment } from "@feverline/rules/campaign/story";

export const amendments: Amendment[] = [
  {
    id: "dead-letters",
    title: "Dead-letter boxes",
    text: "Every safehouse opens on the same box, which holds up to three city cards, face up.\n\nPost a letter (action, at a safehouse): put a city card from your hand in the box.\n\nCollect a letter (no action, on your turn, at a safehouse): take a card from the box. The hand limit applies.",
  },
  {
    id: "false-reports",
    title: "False reports",
    text: "At setup, the last two cities that were given an agent each get a report. So does the city of each escalation. A city holds one report.\n\nA threat card adds two agents, not one, to a city with a report. It still causes one incident at most.\n\nDiscredit (action): remove the report from your city.",
  },
  {
    id: "forgeries",
    title: "Forgeries",
    text: "For each unknown target, the card of one false candidate also stays out of the player deck. The cards alone will never leave you with fewer than two candidates.\n\nEnquire (action, in a candidate that is not ruled out): if it is the target, the target becomes known. If not, it is ruled out.",
  },
  {
    id: "defector",
    title: "The defector",
    text: "The defector starts in the first city that the objective names, and must reach the second.\n\nEscort (action, once a turn, in the defector's city): you both follow one route.\n\nThe defector's city counts one more surveillance symbol. An incident there fails the objective, unless the city has a safehouse.",
  },
  {
    id: "summits",
    title: "Summits",
    text: "Convene (action, once a game, at a safehouse outside Washington): discard three city cards of one affiliation that is not your city's. Your city, and its card, take that affiliation for the rest of the campaign.\n\nTeams that stand there become active or idle at once.",
  },
  {
    id: "inspector",
    title: "The Inspector",
    text: "The Inspector starts in Moscow. After each turn he follows one route towards the nearest character who is not at a safehouse.\n\nHis city counts two more surveillance symbols. A safehouse still makes it zero.\n\nMislead (action, anywhere): discard a city card, and he goes to that city.",
  },
  {
    id: "checkpoints",
    title: "Checkpoints",
    text: "At setup, East Berlin, Sofia, Havana and Hanoi each get a checkpoint. No team can drive into such a city, and a pawn that drives in discards a city card. Leaving is free.\n\nTunnel (action, one route from a checkpoint): discard a city card and remove that checkpoint.",
  },
  {
    id: "planted-stories",
    title: "Planted stories",
    text: "Plant a story (action, at a safehouse): discard a city card, and put a story in that city. A region holds one story.\n\nWhen any other city of that region would have an incident, it has none. The story is removed instead, and the story's city is filled to three agents, with no incident.",
  },
  {
    id: "own-ghost",
    title: "A ghost of your own",
    text: "Write the ghost (action, at a safehouse): discard three city cards of one region, and put the ghost in any city of that region. There is only one ghost.\n\nWhen you acquire, the ghost counts as an active team. It does not sweep and cannot be driven. The next escalation removes it.",
  },
  {
    id: "red-alert",
    title: "Red alert",
    text: "At setup, each of the three cities that were given three agents gets an incident token from the supply. No cover is lost and no card is revealed.\n\nTalk down (action): discard a city card of your city's affiliation, and return one incident token from your city to the supply.",
  },
];

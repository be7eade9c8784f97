import type { Amendment } from "@feverline/rules/campaign/story";
import { paragraphs } from "../../writing.ts";
import { firstEdition } from "../edition-1/edition.ts";

/** A rule that has not changed keeps its page. */
function unchanged(id: string): Amendment {
  const page = firstEdition.story.amendments.find((amendment) => amendment.id === id);
  if (!page) throw new Error(`The first edition has no amendment ${id}`);
  return page;
}

export const amendments: Amendment[] = [
  unchanged("dead-letters"),
  {
    id: "the-eleven",
    title: "The eleven",
    text: paragraphs(
      "A ghost is at large until you call on it. It is on the map for the month that brings it in, and the next. After that it is out of reach, and if it is still at large it comes back in December. While it is on the map, its own rule holds.",
      "Call on a ghost (action, in its city, before December): it is no longer at large. Choose how.",
      "Expose it: lose one cover. Its city gains a surveillance symbol, and the budget gains 1 unit. It is evidence.",
      "Retire it: discard two cards of its region. Its city is marked with a permanent safehouse, if you have one to spare.",
      "Run it yourselves: discard three cards of its city's affiliation. In this and every later game, the first incident in its region does not happen.",
    ),
  },
  unchanged("forgeries"),
  unchanged("defector"),
  unchanged("summits"),
  {
    id: "inspectors-file",
    title: "The Inspector",
    text: paragraphs(
      "The Inspector starts in the city where you have ended the most turns, Washington aside. After each turn he follows one printed route towards the nearest character who is not at a safehouse. His city counts two more surveillance symbols, unless it has a safehouse.",
      "When he walks in on an alias, he has met it. Once he has met it twice, in any games, he has learned it: no safehouse hides it from him, and it loses one cover each time that he walks in.",
      "Mislead (action, anywhere): discard a city card, and he goes to that city. He meets nobody by it.",
    ),
  },
  {
    id: "the-wall",
    title: "The wall",
    text: paragraphs(
      "East Berlin, Sofia, Havana and Hanoi each have a checkpoint. No team can drive into such a city, and a pawn that drives in discards a city card. Leaving is free.",
      "Dig (action, exactly two routes from a checkpoint): discard two cards of your city's affiliation. That checkpoint is gone for good, and a tunnel joins the two cities. It is a route for your pawns and teams, and for nobody else.",
    ),
  },
  {
    id: "tunnels",
    title: "Tunnels",
    text: "No more can be dug, but each tunnel stays for the rest of the year. It is a route for your pawns and teams, and for nobody else.",
  },
  unchanged("false-reports"),
  {
    id: "pin",
    title: "PIN",
    text: paragraphs(
      "Send PIN (action, at a safehouse): discard two city cards of one region, and put her in any city of that region. While she has credit, she counts there as an active team when you acquire. She does not sweep and cannot be driven.",
      "If the city contradicts any of her three facts, she loses 1 credit. If it fits them all, and this is her first report of the game, she gains 1. Her credit lasts from game to game, and is at most 5.",
    ),
  },
  unchanged("red-alert"),
  {
    id: "audit",
    title: "The audit",
    text: paragraphs(
      "At setup, an exhibit is laid in the city of each ghost that you exposed, and wherever else you have evidence.",
      "Carry (action): you, and every exhibit in your city, follow one route. A capital takes as many as it still needs.",
      "If you carry them into a city that counts a surveillance symbol and has no safehouse, you are searched, unless you came by a tunnel. PIN vouches for you, and loses 1 credit. If she has none, one exhibit is seized.",
    ),
  },
  {
    id: "farewell",
    title: "The farewell",
    text: paragraphs(
      "Of the ghosts that are at large, the four that came into the story last are on PIN's list. Those whose cities contradict the fewest of her facts come first, and after that the earliest.",
      "See off (action, in the city of a ghost on the list): discard a card of that city's affiliation, and the ghost leaves the map. If it was not the next on the list, PIN loses 1 credit.",
      "If her credit ever falls to 0, the objective fails.",
    ),
  },
];

import type { Amendment } from "@feverline/rules/campaign/story";
import { paragraphs } from "./chapter.ts";

/** The rulebook's lettered pages. */
export const amendments: Amendment[] = [
  {
    id: "clinics",
    title: "Clinics",
    text: paragraphs(
      "Action: discard the card of your city to build a clinic there. There are four; when all stand, name one to move. A city may hold a clinic and a lab, and panic does a clinic no harm.",
      "After every action phase, each clinic removes one case from its city, of the strain that has the most there.",
    ),
  },
  {
    id: "flyways",
    title: "Flyways",
    text: paragraphs(
      "Four flocks start the game, each at one end of its flyway. Pawns and outbreaks do not use flyways.",
      "At each epidemic, once its city has its cases, every flock crosses to the other end. It brings two cases of the strain of the city it left, which can cause an outbreak.",
      "Action: net the flock in your city. It leaves the game.",
    ),
  },
  {
    id: "ferries",
    title: "Ferries",
    text: paragraphs(
      "Panama City, Lisbon, Dar es Salaam and Singapore have piers.",
      "Action: take the ferry from one pier to any other. It is neither a flight nor a drive, so panic does not stop it and no toll is due.",
    ),
  },
  {
    id: "night-school",
    title: "The night school",
    text: "The first two cities infected at setup each start with a clinic. A cure can be found at a clinic as at a lab.",
  },
  {
    id: "rumours",
    title: "Rumours",
    text: paragraphs(
      "The three cities that start with three cases also start with a rumour, and each epidemic starts one in its city. Nobody can treat in a city with a rumour, and clinics and volunteers do nothing there. Events still work.",
      "Action: answer the rumour in your city, and remove it. The city must trust you: you need a scar, or a card of its strain in your hand. The card is not spent.",
    ),
  },
  {
    id: "masts",
    title: "Radio masts",
    text: paragraphs(
      "Action: discard the card of your city to build a mast there. There are four; when all stand, name one to move. Rumours in that city and its neighbours end, and none can start there.",
      "Action, once a turn, at a mast: radio any city card from your hand to another character, wherever they are. Everyone hears which card it is.",
    ),
  },
  {
    id: "monsoon",
    title: "The monsoon",
    text: paragraphs(
      "Six sea routes are closed and five rivers are open, for pawns and outbreaks alike. The map shows them.",
      "Six cities start with stranded people. Action: take aboard those in your city. You may carry several groups, and cannot take a direct or charter flight while you carry any. They go ashore, for no action, as soon as you are in a city with a lab or a clinic.",
    ),
  },
  {
    id: "cold-chain",
    title: "The cold chain",
    text: paragraphs(
      "One city in each region starts with a depot. While it waits, curing that region's strain does not let one treatment remove all of its cases.",
      "Action, at a lab, once any strain is cured: load a box of doses. You can carry one. It spoils when you end a second action phase in a row away from any lab or clinic.",
      "Action, at a depot whose strain is cured: deliver your box. The depot is removed, and so is every case of that strain in its city and the neighbouring ones.",
    ),
  },
  {
    id: "festival",
    title: "The Lantern Walk",
    text: paragraphs(
      "The crowd starts in Tbilisi. At the end of every turn it walks to the next city of its ring. If the city it leaves has any case, the city it reaches takes one case of its own strain.",
      "Action, once a turn, in the crowd's city: screen the crowd. It carries nothing on this turn's walk.",
    ),
  },
  {
    id: "vigils",
    title: "Vigils",
    text: paragraphs(
      "The last five cities infected at setup each keep a vigil. In the infect step, the card of a city with a vigil adds two cases.",
      "Action: join the vigil in your city, and remove it.",
    ),
  },
  {
    id: "volunteers",
    title: "Volunteers",
    text: paragraphs(
      "A band of volunteers starts in the city of each region that you have treated most often this year.",
      "Action, once a turn, from anywhere: muster volunteers to a city with cases that has a band in it or beside it. The band moves there and removes one case, of the strain that has the most there.",
    ),
  },
  {
    id: "second-wave",
    title: "The second wave",
    text: "The last three cities infected at setup each take one more case. The infection rate is never below three.",
  },
  {
    id: "rebuilding",
    title: "Rebuilding",
    text: "Action, once a turn: discard a city card of your city's strain to lower its panic by one, for good. Below two panic its airport opens and it can have a lab again. A starting-lab mark that was struck out stays struck out.",
  },
  {
    id: "freeze",
    title: "The freeze",
    text: paragraphs(
      "The six northernmost cities start frozen, and each epidemic freezes the next one south. No direct or charter flight enters or leaves a frozen city, and in the infect step its card adds two cases.",
      "Ice roads join Murmansk to Yakutsk and Winnipeg to Reykjavík, for pawns and outbreaks alike.",
      "Action: light the stoves in your city. It is no longer frozen.",
    ),
  },
  {
    id: "beacons",
    title: "Beacons",
    text: paragraphs(
      "Each region has a beacon: in the city where one of you was last scarred there, or else in its city with the most panic.",
      "Action, in a city with no cases: light its beacon. No case can be placed in that city for the rest of the game.",
    ),
  },
  {
    id: "favours",
    title: "Favours",
    text: "The team can call in four favours in each game. In your action phase, call one in to take one more action.",
  },
];

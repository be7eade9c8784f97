import type { Amendment } from "@feverline/rules/campaign/story";
import { FEWEST_SHIFTS, MOST_SHIFTS, SHIFTS_PER_ROADBLOCK } from "@feverline/rules/long-year/volunteering";
import { paragraphs } from "../../writing.ts";

const ANSWERING =
  "Action: answer the rumour in your city, and remove it. The city must believe you: you need a scar, or a card of its strain in your hand. The card is not spent.";

function page(id: string, title: string, ...text: string[]): Amendment {
  return { id, title, text: paragraphs(...text) };
}

/** The rulebook's lettered pages. */
export const amendments: Amendment[] = [
  page(
    "ledger",
    "The ledger",
    "The ledger is on the campaign's home page, and play writes it. What goes right is entered on the left, and what goes wrong on the right, each with its date, city and character. It may be read out later.",
    "Two things go on the right from the start: a lab lost to panic, and an outbreak in a city that a pawn left in the same turn while it had three cases of a strain.",
  ),
  page(
    "homes",
    "Scars and homes",
    "A scar is picked from two that fit what happened, and the character's sheet says where and when it was taken.",
    "Every character has a home city. One who retires goes there, and from then on treats a case there when an epidemic finds it with three.",
  ),
  page(
    "clinics",
    "Clinics",
    "Action: discard the card of your city to build a clinic there. Once four stand, name one to move instead. A city may hold a clinic and a lab, and panic does a clinic no harm.",
    "After every action phase, each clinic removes one case from its city, of the strain that has the most there.",
  ),
  page(
    "landmarks",
    "What stays",
    "Some things now outlast their month, and are set out at the start of every game. A clinic that stays is one of the four. If you move it, it is back for the next game.",
  ),
  page(
    "flyways",
    "Flyways",
    "Four flocks start the game, each at one end of its flyway. Pawns and outbreaks do not use flyways.",
    "At each epidemic, once its city has its cases, every flock crosses to the other end. It brings two cases of the strain of the city it left, which can cause an outbreak.",
    "Action: net the flock in your city. It and its flyway leave the map for good.",
  ),
  page(
    "wild-flocks",
    "Wild flocks",
    "Each flock that was never netted starts every game on its flyway, and can no longer be netted. It crosses at the second and fourth epidemics only, and brings one case of the strain of the city it left.",
  ),
  page(
    "ferries",
    "Ferries",
    "Panama City, Lisbon, Dar es Salaam and Singapore have piers.",
    "Action: take the ferry from one pier to any other. It is neither a flight nor a drive, so panic does not stop it and no toll is due.",
  ),
  page(
    "night-school",
    "The night school",
    "The first two cities infected at setup each start with a clinic. A cure can be found at a clinic as at a lab.",
  ),
  page(
    "promises",
    "Promises",
    "In a month whose objectives ask for a promise, three cities ring after the deal. Each wants one thing, by a certain epidemic. Accept as many as the objective needs, and at most two, each in the name of one character.",
    "Keep a promise, and that city trusts you for good. It is broken if its epidemic or the end of the game comes before it is done. A promise to keep outbreaks away works the other way round: an outbreak breaks it, and it is kept once its epidemic comes or the game is won.",
    "A city holds a broken promise against the character who gave it, who cannot treat there. That lasts, from game to game, until they own up: they begin and end one turn in that city.",
  ),
  page(
    "helpers",
    "Helpers",
    "A city that trusts you has a helper. At each epidemic, once its city has its cases, every helper whose own city has three cases or more removes one.",
  ),
  page(
    "rumours",
    "Rumours",
    "The three cities that start with three cases also start with a rumour, and each epidemic starts one in its city. Nobody can treat in a city with a rumour, and its clinic does nothing. Events still work. No rumour starts in a city with a helper.",
    ANSWERING,
  ),
  page(
    "masts",
    "Radio masts",
    "Action: discard the card of your city to build a mast there. There are four; when all stand, name one to move. Rumours in that city and its neighbours end, and none can start there.",
    "Action, once a turn, at a mast: radio any city card from your hand to another character, wherever they are. Everyone hears which card it is.",
  ),
  page(
    "bulletin",
    "The nine o'clock bulletin",
    "In the city of the mast that you kept, and in its neighbours, outbreaks raise no panic and rumours do not start by themselves.",
  ),
  page(
    "monsoon",
    "The monsoon",
    "Six sea routes are closed and five rivers are open, for pawns and outbreaks alike. A river that a pawn uses stays open after June.",
    "Six cities start with stranded people. Action: take aboard those in your city. You may carry several groups, and cannot take a direct or charter flight while you carry any. They go ashore, for no action, as soon as you are in a city with a lab or a clinic.",
    "A town that is still stranded when June ends loses any helper, and becomes a hill camp. No clinic or helper works there until you earn its trust.",
  ),
  page(
    "centrifuge",
    "The centrifuge",
    "The flooded city can have no lab, and every cure takes one more card, until the centrifuge is set down. The first pawn there takes it up, for no action, and can take no direct or charter flight while carrying it.",
    "Action: set it down, in a city with less than two panic that is neither the flooded one nor beside it. That city gets a lab, unless six stand, and a starting-lab mark, unless there are six.",
  ),
  page(
    "cold-chain",
    "The cold chain",
    "One city in each region starts with a depot. While it waits, curing that region's strain does not let one treatment remove all of its cases.",
    "Action, at a lab, once any strain is cured: load a box of doses. You can carry one. It spoils when you end a second action phase in a row away from any lab or clinic.",
    "Action, at a depot whose strain is cured: deliver your box. The depot is removed, and so is every case of that strain in its city and the neighbouring ones.",
  ),
  page(
    "hearsay",
    "What got out",
    "Nobody can treat in a city with a rumour, and nobody treats it for you. These rumours start only where the story says.",
    ANSWERING,
  ),
  page(
    "vigils",
    "Vigils",
    "The last five cities infected at setup each keep a vigil. In the infect step, the card of a city with a vigil adds two cases.",
    "Action: join the vigil in your city, and remove it.",
  ),
  page(
    "lantern-walk",
    "The Lantern Walk",
    "After every action phase, the crowd that you follow walks to the next city of its road. If the city that it leaves has any case and no pawn, the city that it reaches takes one case.",
    "At the end of its road it waits. You meet it by ending your action phase there while the city has no cases. After each action phase in which you do not, that city takes a case.",
  ),
  page(
    "hand-over",
    "The hand-over",
    "In a region that is handed over, nobody treats or clears cases, and its cure is not asked for.",
    `Its volunteers have one shift for each helper and lasting clinic or mast, less one for each city with two panic or more: at least ${FEWEST_SHIFTS} and at most ${MOST_SHIFTS}. Spent shifts come back at every epidemic.`,
    "They follow one standing order:",
    "Worst first. After each draw, one shift removes two cases from a city that has three of a strain and less than two panic.",
    "Door to door. After each draw, one shift removes a case from a city that has two or more, in or beside a helper or a clinic.",
    `Roadblocks. ${SHIFTS_PER_ROADBLOCK} shifts stop an outbreak. Only this order works in a hill camp.`,
    "Action, once a turn, at a lab, clinic or helper there: discard a card of its strain to add a shift.",
  ),
  page("term-time", "The second wave", "Every infect step reveals one more card."),
  page(
    "rebuilding",
    "Rebuilding",
    "Action, once a turn: discard a city card of your city's strain to lower its panic by one, for good. Below two panic its airport opens and it can have a lab again. A starting-lab mark that was struck out stays struck out.",
  ),
  page(
    "freeze",
    "The freeze",
    "The six northernmost cities start frozen, and each epidemic freezes the next one south. No direct or charter flight enters or leaves a frozen city, and in the infect step its card adds two cases.",
    "Ice roads join Murmansk to Yakutsk and Winnipeg to Reykjavík, for pawns and outbreaks alike.",
    "Action: light the stoves in your city. It is no longer frozen.",
  ),
  page(
    "the-key",
    "The key",
    "Atlanta can never have a lab again. The first pawn there takes up the key, for no action. No shuttle runs until the key has a home.",
    "Action: hang up the key, in any other city with a helper or a clinic. Pawns start there from now on. If it has less than two panic it gets a lab, unless six stand, and a starting-lab mark, unless there are six.",
  ),
  page(
    "second-wave",
    "Close quarters",
    "The last three cities infected at setup each take one more case. Until the third epidemic, every infect step reveals one more card.",
  ),
  page(
    "watch-fires",
    "Beacons",
    "Each region has a beacon: in the city where one of you was last scarred there, or else in its city with the most panic.",
    "Action: discard a card of your city's strain to light its beacon. No case can be placed in that city for the rest of the game.",
  ),
  page(
    "last-round",
    "Home and back",
    "Each character's home city starts with a hearth. It is removed when that character ends their action phase there, or retires.",
  ),
  page(
    "old-frequency",
    "The old frequency",
    "After every action phase, each region whose volunteers have no shift left is lent one by the region that has most, if that has two or more.",
  ),
  page("open-doors", "Open doors", "A turn begun in a city with any panic has one more action."),
];

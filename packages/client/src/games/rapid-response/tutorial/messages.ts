import { catalogue } from "../../../ui/text/catalogue.ts";

export const t = catalogue("tutorial.rapid-response", {
  title: "Learn Rapid Response",

  welcome: "Two cures to go",
  "welcome.text":
    "Four strains of fever are loose, and your team wins by curing them all. Rime and Sloe are done. Finish the job, playing both the Sequencer and the Clinician.",
  danger: "What can go wrong",
  "danger.text":
    "You lose at the eighth outbreak, when a strain has no cases left to place, or when the cards run out. This bar counts all three.",
  drive: "Four actions a turn",
  "drive.text": "The Sequencer is in Atlanta. Driving along one route takes one action.",
  "drive.task": "Pick Panama City on the map, and drive there.",
  undo: "Change your mind freely",
  "undo.text": "Until a hidden card is turned over, you can take back any action.",
  "undo.task": "Press Undo.",
  route: "Go where it hurts",
  "route.text":
    "The small shapes by a city are cases. Manaus has three, and a fourth would be an outbreak. Pick a far city and the table plans the way.",
  "route.task": "Pick Manaus, and drive there for two actions.",
  treat: "Treat the sick",
  "treat.text": "Treating removes one case from your city. It cures nothing, but it buys time.",
  "treat.task": "Treat Ember twice.",
  "first-draw": "Then the fever moves",
  "first-draw.text":
    "After your actions you draw two cards, and then cities from the infection deck each gain a case.",
  "first-draw.task": "Press End turn.",
  limit: "Seven cards at most",
  "limit.text":
    "The draw has left the Sequencer with eight cards, and a hand holds seven. Rime is cured already, so a Rime card is the one to lose.",
  "limit.task": "Pick Lisbon, and discard it.",
  pause: "You drew an event",
  "pause.text": "Curfew can skip an infection, so the table pauses to ask. It will be worth more later.",
  "pause.task": "Press Continue, and watch the map.",
  outbreak: "An outbreak in Luanda",
  "outbreak.text":
    "Luanda had three cases when its card came up, so every neighbour got one instead. A neighbour with three of its own would have broken out too.",
  flight: "Cards are tickets",
  "flight.text":
    "Now it is the Clinician's turn, far away in Dublin. Discard a city's card and you can fly straight to it.",
  "flight.task": "Pick Luanda, and take the direct flight.",
  ability: "Everyone bends one rule",
  "ability.text": "The Clinician removes every case of a strain with a single action.",
  "ability.task": "Treat Ochre.",
  onward: "A card for a friend",
  "onward.text":
    "The Clinician holds Manaus, an Ember card that the Sequencer needs. To pass it, both must be in Manaus. The Accra card will get her there.",
  "onward.task": "Drive to Accra.",
  charter: "Fly anywhere",
  "charter.text": "Discard the card of the city you are standing in, and you can fly to any city at all.",
  "charter.task": "Pick Manaus, and take the charter flight.",
  "second-draw": "Brace yourself",
  "second-draw.text": "Epidemics are hidden in the deck. The bar shows the chance that this draw holds one.",
  "second-draw.task": "Press End turn.",
  epidemic: "Epidemic",
  "epidemic.text":
    "A new city gets three cases, and every city drawn before goes back on top of the infection deck. The sick are about to get sicker.",
  event: "Events cost no action",
  "event.text":
    "They can be played on anyone's turn. This is the moment that the Sequencer saved Curfew for.",
  "event.task": "Play Curfew.",
  share: "Share a card",
  "share.text": "Back to the Sequencer. Two characters in one city can give or take that city's card.",
  "share.task": "Press Share, and take Manaus from the Clinician.",
  site: "A cure needs a lab",
  "site.text":
    "The only lab is in Atlanta. But the Sequencer holds Recife, which is next door, and can build one there.",
  "site.task": "Drive to Recife.",
  build: "Build a lab",
  "build.text":
    "It costs the card of the city you are in. From now on anyone can shuttle between the two labs for one action.",
  "build.task": "Build a lab.",
  cure: "Find a cure",
  "cure.text": "At a lab, five cards of a strain cure it. The Sequencer needs only four.",
  "cure.task": "Cure Ember.",
  "third-draw": "Three down",
  "third-draw.text": "A cured strain still spreads, but one treatment now clears a whole city of it.",
  "third-draw.task": "Press End turn.",
  alone: "Over to you",
  "alone.text": "The Clinician holds five Ochre cards. You know all that you need.",
  "alone.task": "Get her to a lab, and win the game.",

  farewell: "Four cures. You won!",
  "farewell.text":
    "That is the whole game: treat enough to survive, and meet to pool your cards. A real one starts with no cures, so bring friends or bots.",
  "farewell.action": "Start a game",
});

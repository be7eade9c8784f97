import { catalogue } from "../../../ui/text/catalogue.ts";

export const t = catalogue("ghosts-lesson", {
  title: "Learn Paper Ghosts",
  welcome: "A training exercise",
  "welcome.text":
    "You run two clerks on their first trip abroad, with two objectives. Each needs a team in the right city. The first is in London, under the tag marked 1.",
  sides: "Three sides",
  "sides.text":
    "A round city is Allied, a square one Neutral and a star Soviet. The figures in hats are the other side's agents. A city can hold three.",
  neutralize: "An agent at the door",
  "neutralize.text": "You have four actions a turn. One removes an agent from your city.",
  "neutralize.task": "Press Neutralize.",
  assemble: "Hire some help",
  "assemble.text":
    "At a safehouse, five cards of the city's side buy a team of that side. You hold five Allied cards.",
  "assemble.task": "Press Assemble, and spend the cards.",
  team: "Teams do the legwork",
  "team.text": "You can move any team from anywhere, for one action a route. London is two routes away.",
  "team.task": "Press Move team, pick the Allied team, then pick London.",
  sweep: "Active teams sweep",
  "sweep.text":
    "A team is active, and drawn solid, in a city of its own side. It clears out the agents there when you end your turn.",
  "sweep.task": "End your turn, and watch.",
  incident: "An incident in Havana",
  "incident.text":
    "Havana had three agents and no room for a fourth. That is an incident, and an eighth would end the game. You also drew Lima, so it cannot be the second target: the true one's card is never in the deck.",
  cover: "Somebody was watching",
  "cover.text":
    "The eye over Mexico City is surveillance, and the Auditor started a turn there. That scratched off one of eight spaces of cover. The last one burns the alias.",
  acquire: "Collect the briefcase",
  "acquire.text": "Your team is active in London. Anyone can finish the job, from anywhere.",
  "acquire.task": "Press Acquire, and confirm.",
  flight: "A ticket that you keep",
  "flight.text":
    "A scheduled flight needs the card of where you are going. To an Allied city you only show it.",
  "flight.task": "Pick Panama City, and take the scheduled flight.",
  safehouse: "Somewhere to work",
  "safehouse.text": "The card of your own city buys a safehouse, where nobody can watch you.",
  "safehouse.task": "Press Safehouse.",
  identify: "Three candidates are left",
  "identify.text":
    "At a safehouse, three cards of a region name its unknown target. The Auditor needs only two.",
  "identify.task": "Press Identify, and confirm.",
  escalate: "It is São Paulo",
  "escalate.text": "That is a Neutral city, so it needs a Neutral team. First, the other side has its say.",
  "escalate.task": "End your turn.",
  alone: "Over to you",
  "alone.text":
    "An escalation fills one city with agents, and brings the old threats round again. A Neutral team is idling in Luanda, one route from your target.",
  "alone.task": "Move that team to São Paulo, and acquire.",
  farewell: "You have passed",
  "farewell.text":
    "That is the whole trade. The practice mission is a full game that spoils nothing, with friends or with bots.",
  "farewell.action": "Play the practice mission",
});

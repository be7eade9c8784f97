import { catalogue } from "../../../ui/text/catalogue.ts";

export const t = catalogue("rulebook.rapid-response", {
  title: "Rapid Response",
  "figure.before": "A fourth case arrives…",
  "figure.after": "…and spills next door",
  "chapter.mission": "The mission",
  "chapter.your-actions": "Your actions",
  "chapter.spread": "How fever spreads",
  "chapter.the-team": "The team",
  "chapter.event-cards": "Event cards",
  "chapter.together": "Playing together",

  goal: "Cure four strains",
  "goal.body": `Four fevers are loose, each at home in twelve cities. You are a team of two to four specialists, and you win or lose together.
You win the moment you find the fourth [cure](cure). You do not have to clear the map: treating cases only buys you time.`,
  losing: "Three ways to lose",
  "losing.body": `- The **eighth [outbreak](outbreak)** happens.
- A case must be placed and that strain's **supply of 24 is empty**.
- You must draw and the **player deck has fewer than two cards**. The table counts the turns that are left.`,
  setup: "How a game begins",
  "setup.body": `Everyone starts in Atlanta, beside the first lab. Nine cities are already sick: three with three cases, three with two and three with one.
Two characters get four cards each, three get three, and four get two. Whoever holds the most populous city goes first.
The deck hides **4 epidemics on Gentle, 5 on Standard and 6 on Severe**. It is cut into that many piles with one in each, so they come at uneven intervals but never all at once.`,
  turn: "A turn",
  "turn.body": `1. **Act.** Take up to four actions, in any mix. Then choose End turn.
2. **[Draw](draw)** two player cards.
3. **[Infect](infect)** as many cities as the infection rate.`,

  drive: "Drive",
  "drive.body":
    "Follow one route to a neighbouring city. Pick a city further off and the table plans the drive, at one action a step. Routes that leave one edge of the map come back at the other.",
  "direct-flight": "Direct flight",
  "direct-flight.body": "Discard a city's card and fly **to** that city.",
  "charter-flight": "Charter flight",
  "charter-flight.body": "Discard the card of the city **you are in** and fly anywhere.",
  shuttle: "Shuttle",
  "shuttle.body": "Go from a city with a lab to any other city with a lab. It costs no card.",
  treat: "Treat",
  "treat.body":
    "Remove one case from your city. If its strain is [cured](cure), remove all of that strain's cases there.",
  "build-lab": "Build a lab",
  "build-lab.body":
    "Discard the card of the city you are in to build a lab there. Labs are where you [cure](cure) and [shuttle](shuttle). There are six; once all stand, you choose one to move.",
  share: "Share a card",
  "share.body":
    "When you and a teammate are in the same city, give or take **that city's card**. They must [agree](consent). Whoever gains the card checks the [hand limit](hand-limit) at once.",
  cure: "Cure",
  "cure.body": `At any lab, discard **five city cards of one strain** to cure it.
A cured strain keeps spreading, but one [treatment](treat) now clears a city of it, and it can be [eradicated](eradication).`,
  eradication: "Eradication",
  "eradication.body":
    "A cured strain with no cases on the map is gone for good: its infection cards place nothing. A strain that has no cure always comes back.",

  draw: "Drawing cards",
  "draw.body":
    "After your actions you draw two cards together: cities, [events](events) or [epidemics](epidemic). The discard is never reshuffled, so the deck is your clock.",
  "hand-limit": "The hand limit",
  "hand-limit.body":
    "You may hold **seven cards**. With more, play waits until you discard or play events down to seven. After a draw, any epidemic happens first.",
  infect: "Infection",
  "infect.body": `Each turn ends by turning over infection cards, one at a time. Each city drawn gains one case of its own strain.
The **infection rate** says how many: 2 at first, 3 from the third epidemic, and 4 from the fifth.`,
  epidemic: "Epidemics",
  "epidemic.body": `1. The epidemic count rises, and perhaps the [infection rate](infect) with it.
2. The city at the **bottom** of the infection deck is filled to three cases. If it had any of its strain already, it also has an [outbreak](outbreak).
3. The infection discard is shuffled and put back **on top** of the deck.
So the cities that were hit before are about to be hit again. An epidemic is not replaced by another card.`,
  outbreak: "Outbreaks",
  "outbreak.body": `A city holds at most three cases of each strain. When it would get a fourth, it has an outbreak instead: the count rises by one, and **every neighbour gains a case** of that strain.
A neighbour that already has three breaks out in its turn, which makes a chain. No city breaks out twice for the same card.`,
  odds: "The odds",
  "odds.body":
    "The table works out the chance of an epidemic and each city's chance of being drawn. It uses only what everyone has seen, so it tells you nothing that you could not count yourself. The host can switch it off.",

  characters: "Characters",
  "characters.body":
    "Each character bends one rule, and no two at a table are alike. One person may play several.",
  "archivist.body":
    "The stored event sits outside your hand and its limit. You can store one at a time, and once played it leaves the game.",
  "controller.body":
    "You may drive, fly or shuttle a teammate's pawn, paying with your own cards; a charter needs the card of the city that **their** pawn is in. A rendezvous takes any pawn to a city that holds another. A teammate must [agree](consent) to be moved.",
  "clinician.body":
    "Clearing cured strains costs no action, and works on anyone's turn, however you arrive. Cured strains cannot be placed in your city.",
  "rigger.body": "Building still takes an action, and so does the trip, which is called a supply run.",
  "warden.body":
    "This holds against epidemics and chains too, but does not remove the cases that are there already.",
  "courier.body":
    "It works on your turn or theirs, but never for an event. A card passed **to** you must match the city as usual.",
  "sequencer.body": "You still need a lab, and all four cards must be of the same strain.",

  events: "Playing an event",
  "events.body":
    "An event costs **no action** and may be played on **anyone's turn**: during the actions, while someone must discard, or in a [pause](window) between cards. It cannot interrupt a card or a chain that is already resolving.",
  "medevac.body": "It can be your own pawn or a teammate's.",
  "curfew.body": "It cannot stop an infect step that has begun.",
  "ring-vaccination.body":
    "That city will not be drawn again, though outbreaks can still reach it. This is the one event that can be played in the middle of an [epidemic](epidemic), just before the shuffle.",
  "prefab-lab.body": "If all six labs stand, you choose one to move.",
  "early-warning.body": "With private hands, only you see the cards.",

  window: "Pauses for events",
  "window.body": `While cards are turning over, the table pauses for a few seconds if someone holds an event that could be played. Anyone may hold the countdown to talk it over.
You choose when to be asked: **always**, **never**, or at **key moments**, which are during an epidemic, and before infection if there was an epidemic or you have just drawn an event.`,
  consent: "Asking a teammate",
  "consent.body":
    "Moving a teammate's pawn or sharing a card with them needs their yes. A no costs nothing. You can agree to everything in advance, and characters played by one person never ask each other.",
  undo: "Undo",
  "undo.body":
    "On your turn you can take back your actions one by one. You cannot go back past anything that showed hidden cards, such as a draw, or past an event that a teammate played.",
  hands: "Open and private hands",
  "hands.body": `Hands are open on Gentle and private otherwise, unless the host chooses. You may always say what you hold, or show cards to the team. Hand sizes and both discards are public.
Spectators see no hands unless every player agrees. The replay of a finished game shows them all.`,
});

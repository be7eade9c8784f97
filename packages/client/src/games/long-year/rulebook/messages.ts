import { catalogue } from "../../../ui/text/catalogue.ts";

export const t = catalogue("rulebook.long-year", {
  title: "The Long Year",
  "chapter.the-year": "The year",
  "chapter.wounds": "What lasts",
  "chapter.after": "After a game",

  goal: "Meet the month's objectives",
  "goal.body": `The Long Year is Rapid Response played from January to December, in a world that keeps its marks. If you know that game, this chapter and the next two are all that is new.
Each month's briefing lists its objectives, and how many of them you must meet. January asks for the four [cures](cure). A met objective stays met, and **you win the moment you have enough**. The [ways to lose](losing) are unchanged.`,
  months: "Two tries at each month",
  "months.body": `- **Win**, and you go on to the next month with a win bonus. Your [funding](funding) falls by 2.
- **Lose**, and you try the month again, or go on without a bonus if this was your second try. Your funding rises by 2.
Either way you pick two [upgrades](upgrades), and every mark stays. After December come a final score and an epilogue.`,
  funding: "Funding",
  "funding.body":
    "Funding is how many events you pick for a game. It starts at 4 and stays between 0 and 10. Before a game you may agree to correct it, and the calendar shows that you did.",
  setup: "How a game begins",
  "setup.body": `1. Read the story and the briefing.
2. Each seat picks a character from the roster, and may rename them. Characters belong to the campaign, so who attends may change.
3. Pick as many events as your [funding](funding). They are shuffled in after the opening hands are dealt.
Everyone starts in Atlanta, and every [starting lab](starting-lab) has its lab. Nine cities are sick: three with three cases, three with two and three with one. The deck hides 4, 5 or 6 epidemics; you may change that between games.`,

  panic: "Panic",
  "panic.body": `Each [outbreak](outbreak) raises its city's panic by one, to at most 5, **for good**.
- **Panic 1** does nothing yet.
- **Panic 2 or more:** no direct or charter flight in or out. Its lab is destroyed, it is no longer a starting lab, and no lab can be put there.
- **Panic 4:** driving in costs a toll of one city card of that city's strain.
- **Panic 5:** the toll is two cards.
Whoever is taking the action pays the toll. A medevac, a rendezvous and a supply run are neither flights nor drives.`,
  outbreak: "Outbreaks",
  "outbreak.body": `A city holds at most three cases of each strain. When it would get a fourth, it has an outbreak instead: the count and the city's [panic](panic) rise by one, anyone there is [scarred](scars), and **every neighbour gains a case** of that strain.
A neighbour that already has three breaks out in its turn. In this game no city breaks out twice in one whole infect step, or in one epidemic.`,
  scars: "Scars",
  "scars.body": `A character who is in a city when it has an outbreak gains a scar, which their player picks. A **third scar retires them** for the rest of the year: their cards are discarded, and a substitute with no ability takes the seat in Atlanta.`,

  upgrades: "Two upgrades",
  "upgrades.body":
    "Won or lost, you pick two upgrades, judged on the final position. They may be of the same kind. You may agree to take them back until the next game begins.",
  "standing-event": "Standing event",
  "standing-event.body":
    "Put an event on a city card that has none. It is in every later deck, whatever your funding. Each time, you use the card as the city or as the event, never both. Each can be placed twice.",
  "starting-lab": "Starting lab",
  "starting-lab.body":
    "Mark a city that ended the game with a lab. Every later game starts with one there, until [panic](panic) strikes the mark out.",
  "character-upgrade": "Character upgrade",
  "character-upgrade.body":
    "For a character who played this game and has not retired. Each has two slots, and the apprentice four; a new upgrade may replace an old one. Only one character can hold each.",
  weakness: "Weakened strain",
  "weakness.body":
    "A strain that you [eradicated](eradication) in this game gains a weakness that it lacks. You also give it a name.",
  entry: "- **{{name}}.** {{effect}}",
});

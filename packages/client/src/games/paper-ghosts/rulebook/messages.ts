import { catalogue } from "../../../ui/text/catalogue.ts";

export const t = catalogue("ghosts-rulebook", {
  title: "Paper Ghosts",
  entry: "- **{{name}}.** {{effect}}",
  "chapter.mission": "The mission",
  "chapter.your-actions": "Your actions",
  "chapter.other-side": "The other side",
  "chapter.papers": "Aliases and cover",
  "chapter.the-office": "The office",
  "chapter.event-cards": "Events",
  "chapter.the-year": "The year",
  "chapter.together": "Playing together",

  goal: "What you are here for",
  "goal.body": `Two to four of you work together on two or three **objectives**. Most need an [active team](teams) in the right city, and then an action to [acquire](acquire).
The game ends when every objective is complete or has failed. It also ends, and whatever is still open fails, when two cards cannot be drawn, or when a 37th agent or an eighth [incident](incident) is needed.
- **Clean:** nothing failed.
- **Mixed:** one objective failed.
- **Blown:** two or more failed.`,
  map: "Reading the map",
  "map.body": `Each of the 48 cities has a **side**, shown by its shape, and lies in one of six **regions**, which are ruled off and named. Its card shows both.
A numbered tag marks an objective's target. With a question mark, the city is only a [candidate](unknown).`,
  setup: "How a game begins",
  "setup.body":
    "Everyone starts in Washington, which has a safehouse. Nine cities have agents: three with three, three with two and three with one. Five [escalations](escalation) are spread through the player deck. The practice mission deals you aliases and five events, and leaves no mark on anything.",
  turn: "A turn",
  "turn.body": `1. [Surveillance](surveillance): lose cover if your city is watched.
2. Take up to **four actions**, then end your turn.
3. Every active team [sweeps](teams) its city.
4. [Draw](draw) two cards.
5. [Threat](threat): agents arrive.`,
  unknown: "Unknown targets",
  "unknown.body": `Some objectives name only **candidates**. The true one's card is not in the player deck, so any candidate whose card turns up is innocent. The objective board strikes it out as soon as the card has been seen by everyone.
You can wait for the cards, [identify](identify) the target, or [gamble](acquire).`,

  drive: "Drive",
  "drive.body": "Follow one route for one action. Pick a city further off to drive several at once.",
  "scheduled-flight": "Scheduled flight",
  "scheduled-flight.body":
    "Fly to a city whose card you hold. To an **Allied** city you show the card and keep it. To a **Neutral** city you spend it. There are no flights to **Soviet** cities.",
  "stow-away": "Stow away",
  "stow-away.body": "Spend the card of the city that you are in, and go anywhere.",
  neutralize: "Neutralize",
  "neutralize.body": "Remove one agent from your city.",
  "build-safehouse": "Build a safehouse",
  "build-safehouse.body":
    "Spend the card of your city. A safehouse shelters you from [surveillance](surveillance) and [incidents](incident), and is where you [assemble](assemble) and [identify](identify). There are eight; after that, you move one.",
  identify: "Identify",
  "identify.body":
    "At a safehouse in the region of an [unknown target](unknown), spend **three cards of that region**. The target becomes known.",
  assemble: "Assemble a team",
  "assemble.body":
    "At a safehouse, spend **five cards of your city's side**. A [team](teams) of that side appears there. Each side has three teams; after that, you recall one.",
  teams: "Moving teams",
  "teams.body": `One action moves any team along one route, wherever you are.
A team is **active** in a city of its own side, and idle anywhere else. After each turn's actions, every active team **sweeps** all the agents out of its city.`,
  acquire: "Acquire",
  "acquire.body": `One action settles an objective, wherever you are. With known targets, each needs an active team of its own, and the objective is complete.
With an [unknown target](unknown) you may try as soon as an active team stands in any candidate that is left. The truth is shown: if you have a team there the objective is complete, and if not it **fails**.`,

  draw: "Drawing cards",
  "draw.body":
    "You draw two cards together: cities, [events](events) or [escalations](escalation). The discard is never reshuffled, so the deck is your clock. You may hold **seven cards**, and must discard or play down to that before an escalation strikes.",
  threat: "The threat step",
  "threat.body":
    "Turn over as many threat cards as the threat level. Each adds an agent to its city. A city holds three: a fourth is an [incident](incident). The level is 2, rises to 3 with the third escalation, and to 4 with the fifth.",
  escalation: "Escalation",
  "escalation.body": `1. The threat level advances.
2. The city at the **bottom** of the threat deck is filled to three agents. If it had any, it has an [incident](incident).
3. The threat discard is shuffled onto the **top** of the deck, so the same cities come up again.`,
  incident: "Incidents",
  "incident.body": `The city gets an incident token, and everyone there who is not at a safehouse loses one [cover](cover). Agents do not spread. Then the bottom threat card is turned over for its effect, and goes to the **cold file** for the rest of the game.
- **Reinforcements:** two of its neighbours each get an agent. If that causes incidents, one more card follows them all.
- **Dragnet:** everyone in its region who is not at a safehouse loses one cover.
- **Roll-up:** teams under surveillance in its region are lost, unless they are at a safehouse.
- **Raid:** the newest safehouse in its region closes. Washington's never does.
- **Expulsions:** everyone in a Soviet city who is not at a safehouse is sent to Washington.
- **Opened mail:** whoever's turn it is discards a card.`,
  odds: "The odds",
  "odds.body":
    "The table counts for you, from what everyone has seen: the turns left, the chance of an escalation in the next draw, and each city's chance of being the next threat. The host can switch the odds off.",

  surveillance: "Surveillance",
  "surveillance.body":
    "If you **start your turn** in a city with eyes on it, you lose one [cover](cover) for each. Passing through costs nothing, and neither does a city with a safehouse.",
  cover: "Cover",
  "cover.body": `An alias has eight concealed spaces. To lose a cover, scratch off the next. In some order there are three **blanks**, two **discards** and two [liabilities](liability). The last is always the **burn**.
A burned alias is gone. You discard your hand, lose the rest of your actions and go to Washington. From your next turn you use a **temporary alias**, for which each cover lost is a discard.`,
  alias: "Aliases",
  "alias.body":
    "In a campaign each character's passport holds up to three aliases, as the story allows. You give each a name, a face and one of these trades, and pick one to travel as before each game. **Lost cover is never restored.**",
  liability: "Liabilities",
  "liability.body": "When you scratch one off, pick a drawback. It stays with that alias alone.",

  months: "Grades and months",
  "months.body": `- **Clean:** go on to the next month with a bonus. Funding falls by 1.
- **Mixed:** go on to the next month. Funding rises by 1.
- **Blown:** try the month again, or go on if this was your second try. Funding rises by 2.
**Funding** is how many events you pick for a game. It starts at 5 and stays between 1 and 10. An objective that you completed in a first try stays complete in the second. In a campaign of the first edition, that holds only from May on.
After each game, every city with an incident token gains a surveillance symbol, up to three. After December come a final score and an epilogue.`,
  difficulty: "Difficulty",
  "difficulty.body": `You choose one when the campaign begins, and can change it before any later game. A campaign of the first edition is always Standard.
- **Gentle:** a team takes one card fewer to [assemble](assemble).
- **Standard:** the rules as they are written.
- **Severe:** two more threat cards are drawn after each [escalation](escalation).`,
  fieldwork: "Meetings, deadlines and cables",
  "fieldwork.body": `A campaign's objectives can ask for more than a team. A campaign of the first edition has none of these.
- **A meeting** is complete when anyone's actions end with a character in each of its cities. A city that is listed twice needs two characters. It takes no action.
- **A deadline** is an [escalation](escalation), or the end of a turn's actions. The objective fails if it is still open then.
- **A moving target** goes on to its next city at each escalation. The map shows its coming stops.
- **A cable** is a story card that arrives during play. It may change your objectives or the rules at once.`,
  casebook: "The casebook",
  "casebook.body": `The story will give you a casebook, with a mystery in it whose answer is dealt in secret for your campaign alone. A campaign of the first edition has none.
Every clue in it is true. A completed objective earns a clue, and a failed one earns a vaguer clue or none. The casebook draws no conclusion, and neither do bots or hints.
You can mark each suspect as suspected or cleared, and write notes. All the campaign's players share them, and they change nothing in the game.`,
  budget: "The budget",
  "budget.body": `After each game you have one unit for each character who played, and one more if it was clean. What you do not spend is lost.
- **An asset** (1 to 3) for an alias, which has two slots. There is one of each.
- **A permanent safehouse** (2) in any city.
- **Counter-surveillance** (1) removes a symbol from a city.`,

  window: "Pauses for events",
  "window.body":
    "Before surveillance, and while cards are turning over, the table pauses for a few seconds if someone holds an event that could be played. Anyone may hold the countdown. In the table's settings you choose how often you are asked.",
  hands: "Open and private hands",
  "hands.body":
    "Hands are open unless the table closes them. With private hands, a candidate is ruled out only once its card has been shown, flown on or discarded.",
});

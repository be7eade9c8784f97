import type { Effect, Sealed, StoryCard } from "@feverline/rules/campaign/story";
import { BENEDITA, BRIK, card, GRUSHIN, PYM, TOLLIVER, watch } from "./writing.ts";

function event(id: string): Effect {
  return { effect: "add-event", event: id };
}

function stock(...assets: string[]): Effect {
  return { effect: "stock-assets", assets };
}

function grant(units: number): Effect {
  return { effect: "grant-budget", units };
}

function safehouse(city: string): Effect {
  return { effect: "mark-safehouse", city };
}

export const files: Sealed[] = [
  card(
    "petty-cash",
    "Petty cash",
    PYM,
    "There is a tin behind the 1947 censuses. This budget gains 1 unit. It is not a precedent.",
    grant(1),
  ),
  card(
    "wrong-drawer",
    "The wrong drawer",
    PYM,
    "A thing that is filed under the wrong letter has, for practical purposes, not happened. Misfiled joins the events that you can fund.",
    event("misfiled"),
  ),
  card(
    "quartermaster",
    "Stores",
    null,
    "The man in Stores has not had a visitor since the war, and gets everything out. The budget can now buy a field radio and a reversible coat.",
    stock("field-radio", "reversible-coat"),
  ),
  card(
    "tollivers-reply",
    "Reply from the seventh floor",
    TOLLIVER,
    "I have read your amusing paper. The fact that there is no trace of these people shows how good they are. I am increasing your funds so that you can go on failing to find them, and I have mentioned {alias} to several friends abroad.\n\nLondon gains a surveillance symbol.",
    watch("london", 1),
  ),
  card(
    "boiler-room-key",
    "A spare key",
    PYM,
    "My sister has a flat in Cairo that she believes is being aired. Cairo is marked with a permanent safehouse, if you have one to spare. Water the fern.",
    safehouse("cairo"),
  ),
  card(
    "night-shift",
    "The cleaners",
    null,
    "Nothing in this building is ever really thrown away. The cleaners take it to the station and get a ticket for it. Left Luggage joins the events that you can fund.",
    event("left-luggage"),
  ),
  card(
    "locksmith",
    "An old colleague",
    null,
    "{character:forger} knows a man who is just out, and has kept his tools. The budget can now buy a skeleton key and a seaman's book.",
    stock("skeleton-key", "seamans-book"),
  ),
  card(
    "hotel-fuse-box",
    "The fuse box",
    BRIK,
    "All our listening equipment is bought from the lowest bidder. If you plug in an iron on the same floor, the whole city goes deaf. Power Cut joins the events that you can fund.",
    event("power-cut"),
  ),
  card(
    "embassy-surplus",
    "Left after the summit",
    null,
    "The delegations went home without several things. The budget can now buy a diplomatic bag and an address book.",
    stock("diplomatic-bag", "address-book"),
  ),
  card(
    "violet-ribbon",
    "Her working methods",
    BENEDITA,
    "I never had an office. I had a suitcase, and I got up early. The budget can now buy a suitcase office and an alarm clock.",
    stock("suitcase-office", "alarm-clock"),
  ),
  card(
    "eleven-addresses",
    "Eleven addresses",
    PYM,
    "The form has gone behind the radiator. I feel quite light-headed.\n\nThe ladies have written to ask if there is anything they can do. The Widows' Network is held in reserve for the months that call for it.",
    { effect: "reserve", card: "widows-network" },
  ),
  card(
    "recovered-funds",
    "Recovered funds",
    PYM,
    "The payments have been stopped, quite properly, and a share comes back to the office that found them. This budget gains 4 units. Dona Benedita has returned my letter unopened, with the address corrected.",
    grant(4),
  ),
  card(
    "anonymous-postcard",
    "An unsigned postcard",
    null,
    'It shows a railway station. On the back, very neatly: "I have already looked there. Do not waste the fare." Tip-off joins the events that you can fund.',
    event("tip-off"),
  ),
  card(
    "porters-union",
    "The porters",
    null,
    "The hotel porters of the world have had enough of spies, who do not tip. The budget can now buy a night porter.",
    stock("night-porter"),
  ),
  card(
    "grushins-keys",
    "The Inspector's keys",
    GRUSHIN,
    "The checkpoints will give you no more trouble, and neither shall I. I have also told the men in {city:most-watched} that they are needed elsewhere. It loses two surveillance symbols.",
    watch("most-watched", -2),
  ),
  card(
    "press-office",
    "The press office",
    TOLLIVER,
    "I should like to be useful. The only thing I am really good at is saying that something has not occurred. Official Denial joins the events that you can fund.",
    event("official-denial"),
  ),
  card(
    "orchestra",
    "Cultural exchange",
    PYM,
    "No frontier guard has ever counted the second violins. Touring Orchestra joins the events that you can fund.",
    event("touring-orchestra"),
  ),
  card(
    "sworn-statements",
    "Sworn statements",
    BRIK,
    "Good. I was not brought up to write novels. I have a cousin in Helsinki with a dry cellar for the evidence: it is marked with a permanent safehouse, if you have one to spare. This budget gains 1 unit.",
    safehouse("helsinki"),
    grant(1),
  ),
  card(
    "pins-passport",
    "PIN's wages",
    BENEDITA,
    "Good. The truth is for people who can afford it. And since both governments are paying the girl, she may as well stand you something. Funding rises by 2.",
    { effect: "funding", by: 2 },
  ),
  card(
    "whip-round",
    "A whip-round",
    null,
    "An envelope has been round the typing pool, the post room and the canteen. Nobody has been told anything, and everybody knows. This budget gains 2 units.",
    grant(2),
  ),
  {
    ...card(
      "first-burn",
      "In memory of {burned}",
      PYM,
      "{burned} was last seen in {city:last-burn}, and will not be seen again. I know that it was only a name and a photograph. I have put a flower on the folder all the same.\n\nThe watchers there think that they have won, and the city loses a surveillance symbol.",
      watch("last-burn", -1),
    ),
    opensWhen: { condition: "burns", atLeast: 1 },
  },
  {
    ...card(
      "emergency-help",
      "The contingency reserve",
      PYM,
      "It is for the end of the world or a visit from Congress, and I have decided that we qualify. This budget gains 4 units, and {city:most-watched} loses two surveillance symbols.",
      grant(4),
      watch("most-watched", -2),
    ),
    opensWhen: { condition: "funding-overflowed" },
  },
];

export const crates: Sealed[] = [
  card(
    "second-passports",
    "A crate marked BLOTTERS",
    PYM,
    "Under the blotters you will find a second set of papers each. Every character makes a new alias before their next game, and from then on picks which to travel as. Try to give them different hats.",
    { effect: "allow-alias" },
  ),
  card(
    "briks-coat",
    "The contents of a coat",
    BRIK,
    "I can carry a great deal of paper, and I would like a desk. You may enter me as Zoya Brik, registrar: I join your roster. In the hem there is also a jeweller's loupe, which the budget can now buy.",
    { effect: "add-character", character: "registrar", name: "Zoya Brik" },
    stock("jewellers-loupe"),
  ),
  card(
    "third-passports",
    "A crate marked SHELVING",
    PYM,
    "These are the last blank passports in the building. Every character makes a third alias before their next game. After that you will have to be yourselves, and I would not recommend it.",
    { effect: "allow-alias" },
  ),
  {
    ...card(
      "pyms-trunk",
      "Miss Pym's trunk",
      PYM,
      "I was not always in Records. You are not to ask.\n\nThis budget gains 3 units. Some people I used to know are held in reserve, and will give you a team at the start of every game.",
      grant(3),
      { effect: "reserve", card: "old-friends" },
    ),
    opensWhen: { condition: "streak", outcomes: ["blown"], count: 3 },
  },
];

/** The first two bear down on a group that is doing well, which is one whose funding has fallen. */
export const reserve: StoryCard[] = [
  {
    ...card(
      "extra-shifts",
      "Extra shifts",
      null,
      "Both services have cancelled leave. Each city that has agents gains one more, if it has room. They will not trouble to do this while your funding is 9 or more.",
      { effect: "reinforce-agents" },
    ),
    when: { condition: "funding", atMost: 8 },
  },
  {
    ...card(
      "noticed",
      "You have been noticed",
      null,
      "An office that does so much on so little attracts attention, and they know where to look. While your funding is 3 or less, each game begins with the threat discard shuffled onto the top of the deck.",
      { effect: "restack-threats" },
    ),
    when: { condition: "funding", atMost: 3 },
  },
  card(
    "widows-network",
    "The Widows' Network",
    null,
    "No agent can keep watch for long with an old woman asking him whose boy he is. The two most crowded cities lose their agents.",
    { effect: "clear-agents", cities: 2 },
  ),
  card(
    "old-friends",
    "Miss Pym's old friends",
    null,
    "They are all over sixty, and call her Dolly. An allied team starts this game in Washington.",
    { effect: "lend-team", affiliation: "allied", city: "washington" },
  ),
];

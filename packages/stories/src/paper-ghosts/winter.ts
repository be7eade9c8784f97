import {
  amend,
  BRIK,
  type Chapter,
  card,
  debriefs,
  monthCloses,
  monthOpens,
  objective,
  openFile,
  PYM,
  secondEscalation,
  TOLLIVER,
  watch,
} from "./writing.ts";

export const january: Chapter = {
  deck: [
    card(
      "basement-two",
      "Basement Two",
      null,
      "Washington, 3 January 1961. Two floors below the street, between the boiler and the dead files, {character:auditor} is checking last year's expenses.\n\nThe government has eleven prize informants, known as the Sewing Box: THIMBLE, BOBBIN, SELVEDGE and the rest. They are paid on the first of the month. In twelve years not one has claimed for a taxi.",
    ),
    card(
      "no-taxis",
      "No taxis",
      PYM,
      "I have been through the registers. None of the eleven was born, went to school or has had a tooth out. They do not exist, and the President reads them at breakfast.\n\nI cannot send spies to look into it, because the spies believe in them. I shall send you. {character:forger} has run up some passports. Keep your receipts.",
    ),
    secondEscalation("january"),
    card(
      "breakfast-reading",
      "Breakfast reading",
      TOLLIVER,
      "TO ALL FLOORS. THIMBLE reports that the other side has ordered forty thousand pairs of snowshoes. I need hardly say what that means. Those who do not see what it means should ask themselves whether they are right for this work.",
    ),
    monthCloses("january"),
    card(
      "two-payrolls",
      "Two payrolls",
      PYM,
      "The Lisbon account takes two deposits a month. One is ours. The other arrives in roubles.\n\nMoscow has the same eleven informants, and thinks just as highly of them. Whatever frightens us on Monday frightens them by Thursday.",
      openFile("petty-cash"),
    ),
  ],
  month: {
    briefing: card(
      "january-briefing",
      "Follow the money",
      PYM,
      "People who do not exist cannot go to the bank, so somebody goes for them. Find the account, and find the address. Do not do anything brave: you are not insured for it.",
    ),
    objectives: [
      objective({
        id: "thimbles-wages",
        title: "THIMBLE's wages",
        goal: { targets: ["lisbon"] },
        text: "They are paid into a bank in Lisbon. Get an active team there and copy the ledger.",
        complete:
          "The cashier has never seen THIMBLE, but speaks warmly of him. He sends a card at Christmas. {alias} leaves with twelve years of statements inside a box of custard tarts.",
        failed:
          "The bank is shut for a saint's day, and then for another. In the end Miss Pym writes and asks for the statements, and they come by post. She does not remark on it.",
      }),
      objective({
        id: "bobbins-address",
        title: "BOBBIN's address",
        goal: { candidates: ["tunis", "cairo", "lagos", "addis-ababa"] },
        text: "BOBBIN posts his reports from somewhere in Africa. Find out where, and knock.",
        complete:
          "The address is the gap between two buildings. A letterbox has been screwed to the wall, and someone keeps it polished.",
        failed:
          "You knock on a great many doors. One man is so keen to help that he confesses to being BOBBIN, but he cannot spell it.",
      }),
    ],
    bonus: card(
      "january-bonus",
      "A quiet start",
      PYM,
      "Nobody has noticed you yet. It is the great advantage of being from Records. The most crowded city loses its agents.",
      { effect: "clear-agents", cities: 1 },
    ),
    debriefs: debriefs(
      "january",
      "Both errands run, and change from the float. I have started a new folder. I do not do that for everyone.",
      "Half an answer. In this building that is generally enough for a promotion.",
      "I have entered this under Training. There was some unpleasantness in {city:worst-incident}, which I have entered under Weather.",
    ),
  },
};

export const february: Chapter = {
  deck: [
    monthOpens("february", 2),
    card(
      "internal-mail",
      "Internal mail",
      PYM,
      "You have been crossing oceans to hand each other postcards. There is a better way. Every government building on earth has a pigeonhole marked Miscellaneous, and nobody has ever emptied one but me.",
      amend("dead-letters"),
    ),
    monthCloses("february"),
    card(
      "the-dropped-e",
      "The dropped e",
      null,
      "{character:forger} lays the reports out on the boiler-room floor, oldest first. For eleven years they are about harvests and railway timetables, and every letter e sits a little below the line.\n\nLast October the e jumps back into place. That is also when the snowshoes begin.",
      openFile("wrong-drawer"),
      { effect: "reserve", card: "noticed" },
      openFile("quartermaster"),
    ),
  ],
  month: {
    briefing: card(
      "february-briefing",
      "The originals",
      PYM,
      "Upstairs sees only summaries of summaries. I want the pages themselves, with the thumbprints on. Three sets survive, and all are being used to prop something up.",
    ),
    objectives: [
      objective({
        id: "havana-carbons",
        title: "The Havana carbons",
        goal: { targets: ["havana"] },
        text: "Our embassy left in a hurry last month. The carbons are still under the leg of the piano.",
        complete:
          "The piano now lists to port. The carbons are in excellent condition, and dull beyond description.",
        failed:
          "The piano has been nationalized. A fortnight later the carbons turn up wrapped round a fish, and most of them can be read.",
      }),
      objective({
        id: "mailbag",
        title: "The Tuesday mailbag",
        goal: { targets: ["gander"] },
        text: "SELVEDGE's reports cross the Atlantic on Tuesdays. Go through the bag while the plane refuels at Gander.",
        complete:
          "The bag holds ten letters, and SELVEDGE's is not among them. It is on Mr Tolliver's desk the next morning all the same.",
        failed: "You open the wrong bag, and learn a good deal about the salmon trade.",
      }),
      objective({
        id: "gussets-trunk",
        title: "GUSSET's trunk",
        goal: { candidates: ["tokyo", "manila", "hollandia", "sydney"] },
        text: "It has been in a left-luggage office in the Pacific since 1952.",
        complete:
          "The trunk holds a school atlas, a railway guide and a book of baby names with eleven pages turned down.",
        failed:
          "The trunk was auctioned on Friday. The buyer says there was nothing in it but books, and will not say so twice.",
        reward: [{ effect: "grant-budget", units: 1 }],
      }),
    ],
    bonus: card(
      "february-bonus",
      "The piano movers",
      PYM,
      "The men who lifted the piano have asked whether there is any more work. A Soviet team starts this game in Havana.",
      { effect: "lend-team", affiliation: "soviet", city: "havana" },
    ),
    debriefs: debriefs(
      "february",
      "A complete set. I have not been so pleased since we went over to foolscap.",
      "There is a gap in the run. I shall know that it is there, but we can go on.",
      "{alias} is now a name that people recognize. I cannot stress enough that this is not the idea.",
    ),
  },
};

export const march: Chapter = {
  deck: [
    monthOpens("march", 3),
    card(
      "spring-offensive",
      "A source of the first water",
      TOLLIVER,
      "The Sewing Box has never been so productive. Submarines, sleeper cells, a suspicious choir. I am sending men to every city named, and I note that the other side is doing the same, which proves it.",
      amend("false-reports"),
    ),
    secondEscalation("march"),
    card(
      "a-query",
      "A query",
      BRIK,
      "To whoever has been requesting the Lisbon statements. I too have been requesting them. Your copy of page nine has a coffee ring, so I think you work late and are not important.\n\nI also am not important. Have you noticed about the taxis?",
    ),
    monthCloses("march"),
    {
      ...card(
        "tell-upstairs",
        "Does it go upstairs?",
        PYM,
        "We have enough for a memorandum. If it goes to Mr Tolliver we shall have money, and his help, which I would not wish on anyone. If it stays down here we shall have neither. I type it either way.",
        { effect: "open-crate", crate: "second-passports" },
      ),
      options: [
        {
          id: "upstairs",
          label: "Send it upstairs",
          detail: "Funding rises by 2. Mr Tolliver will have errands for you.",
          effects: [{ effect: "funding", by: 2 }, openFile("tollivers-reply")],
        },
        {
          id: "basement",
          label: "Keep it in the basement",
          detail: "You gain a permanent safehouse, and must cover your own tracks.",
          effects: [openFile("boiler-room-key")],
        },
      ],
    },
  ],
  month: {
    briefing: card(
      "march-briefing",
      "Nothing to see",
      PYM,
      "Each report sends their people and ours to stare at each other across some blameless town. Go to the towns. Establish that nothing is happening there, and get it in writing.",
    ),
    objectives: [
      objective({
        id: "nothing-happening",
        title: "Nothing is happening",
        goal: { task: "discredit", needed: 4 },
        text: "Discredit four reports.",
        complete:
          "The submarine was a sandbank. The sleeper cell was a hostel. The choir is certainly suspicious, but only of the tenors.",
        failed:
          "By the time you arrive so many agents are looking for secret activity in {city:worst-incident} that there is some.",
      }),
      objective({
        id: "hems-airfield",
        title: "HEM's airfield",
        goal: { targets: ["stanleyville", "luanda"] },
        text: "HEM has described a secret airfield at Stanleyville, supplied through Luanda. Photograph both the places where it is not.",
        complete: "Thirty-six exposures of a swamp. Upstairs is much impressed by the camouflage.",
        failed:
          "You are too late. The other side has read HEM too, and has begun an airfield so as not to be left behind.",
        penalty: [watch("stanleyville", 1)],
      }),
      objective({
        id: "ribbon-seller",
        title: "The ribbon seller",
        goal: { candidates: ["lima", "santiago", "montevideo", "sao-paulo"] },
        text: "The old reports were typed in violet. One shop in South America still stocks the ribbon.",
        complete:
          "One customer, two ribbons a year, by post. Her last order was in September. She enclosed a note to say that she would not be needing any more, and it was not typed.",
        failed:
          "The shop has gone over to black. The boy thinks the violet was for some old lady, but he thinks that of most things.",
      }),
    ],
    bonus: card(
      "march-bonus",
      "Stood down",
      PYM,
      "Two stations have read your photographs and gone home embarrassed. The two most crowded cities lose their agents.",
      { effect: "clear-agents", cities: 2 },
    ),
    debriefs: debriefs(
      "march",
      "Thanks to you, nothing happened in three continents. It is the finest result this office has had.",
      "Rather less happened than might have. Carry on.",
      "Things have been happening, particularly in {city:worst-incident}. Please see that they stop.",
    ),
  },
};

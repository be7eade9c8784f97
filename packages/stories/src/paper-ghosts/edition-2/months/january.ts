import { monthEnds } from "../../../writing.ts";
import {
  briefing,
  card,
  clearAgents,
  DISPATCHER,
  debriefs,
  done,
  FORGER,
  type GhostChapter,
  objective,
  only,
  PYM,
  postMortem,
  thisTime,
} from "../writing.ts";

export const january: GhostChapter = {
  deck: [
    card("basement-two", "Basement Two", null, [
      "Washington, 3 January 1961. Two floors below the street, between the boiler and the dead files, {character:auditor} is checking last year's expenses.",
      "The government has eleven prize informants, known as the Sewing Box: THIMBLE, BOBBIN, SELVEDGE and the rest. They are paid on the first of the month. In twelve years not one has claimed for a taxi.",
    ]),
    card("no-taxis", "No taxis", PYM, [
      "I have been through the registers. None of the eleven has paid a tax, caught a cold or had a tooth out since the war. They do not exist, and the President reads them at breakfast.",
      "I cannot send spies to look into it, because the spies believe in them. I shall send you. {character:forger} has run up some passports. Keep your receipts.",
    ]),
    monthEnds(1),
    card("two-payrolls", "Two payrolls", PYM, [
      [
        only(
          done("thimbles-wages"),
          "I have sponged the custard off your statements. The Lisbon account takes two deposits a month. One is ours. The other arrives in roubles.",
        ),
        "Since we could not get at the Lisbon ledger, I sent the bank a dollar too much, to see who would complain. The complaint came from Moscow. It seems that it spoiled their half of the account.",
      ],
      "The other side has the same eleven informants, and thinks just as highly of them.",
    ]),
    card("the-dropped-e", "The dropped e", FORGER, [
      [
        only(
          done("bobbins-address"),
          "That postman kept every envelope he couldn't deliver, bless him. Look: eleven years of harvests and timetables, in violet, every e a hair below the line. That's one artist, and I take my hat off. And last September the artist stops.",
        ),
        "I've had the old reports out of Dead Files and all over the floor. Up to last autumn it's rainfall and rolling stock, in violet, on a machine that drops its e. Dull as a wet Sunday, and the best work I ever saw. Then it stops.",
      ],
      "But the reports go on. Since October it's all submarines, and ours are posted in Washington and theirs in Moscow. In each capital somebody opened an empty envelope and thought: I could do that.",
      "Amateurs. They'll have left themselves all over the page.",
    ]),
  ],
  month: {
    before: [
      postMortem("january", "Beginners", DISPATCHER, [
        "I've been moving this department's furniture for nine years and never lost a chair, so I've had a think about what we did wrong. We went at it like spies. Nobody opens a door to a spy. Everybody opens the door to two men with a wardrobe.",
      ]),
    ],
    briefing: briefing("january", "Follow the money", {
      usual:
        "People who do not exist cannot go to the bank, so somebody goes for them. Find the account, and find the address. Do not do anything brave: you are not insured for it.",
      again:
        "The account and the address, again. I have told the cashier that the first lot of tickets were for a funeral.",
    }),
    objectives: [
      objective({
        id: "thimbles-wages",
        title: "THIMBLE's wages",
        goal: { targets: ["lisbon"] },
        text: "They are paid into a bank in Lisbon. Get an active team there and copy the ledger.",
        complete:
          "The cashier has never seen THIMBLE, but speaks warmly of him. He sends a card at Christmas. {alias} leaves with twelve years of statements inside a box of custard tarts.",
        failed: "The bank is shut for a saint's day, and then for another. The ledger stays where it is.",
        lost: "Portugal has more saints than you had allowed for.",
      }),
      objective({
        id: "bobbins-address",
        title: "BOBBIN's address",
        goal: { candidates: ["tunis", "cairo", "lagos", "addis-ababa"] },
        text: "BOBBIN's letters are forwarded from somewhere in Africa. Find out where, and knock.",
        complete:
          "The address is the gap between two buildings. A letterbox has been screwed to the wall, and the postman keeps it polished.",
        failed:
          "The right door goes unknocked. But word gets about, and a Mr Adeyemi writes to confess to being BOBBIN. He cannot spell it, and seems chiefly to want a job.",
        lost: "BOBBIN's door will not be found now. Mr Adeyemi writes again, enclosing a photograph of his lorry.",
      }),
    ],
    setUp: [thisTime("january", "Two men and a wardrobe are waiting at the loading dock.")],
    bonus: card(
      "january-bonus",
      "A quiet start",
      PYM,
      ["Nobody has noticed you yet. It is the great advantage of being from Records."],
      {
        rule: "The most crowded city loses its agents.",
        effects: [clearAgents(1)],
      },
    ),
    debriefs: debriefs("january", {
      clean:
        "Both errands run, and change from the float. I have started a new folder. I do not do that for everyone.",
      mixed: "Half an answer. In this building that is generally enough for a promotion.",
      blown: "I have entered this under Training.",
      blownAgain: "I have entered this under Further Training. There is no third heading.",
    }),
  },
};

import { amend, any, monthBegins, monthEnds, openFile } from "../../../writing.ts";
import { hunch } from "../hunches.ts";
import { favour, introductions } from "../suspects.ts";
import {
  AUDITOR,
  BRIK,
  briefing,
  card,
  debriefs,
  done,
  type GhostChapter,
  lastGame,
  missed,
  objective,
  only,
  PYM,
  postMortem,
  team,
  thisTime,
} from "../writing.ts";

export const february: GhostChapter = {
  deck: [
    monthBegins(2),
    card(
      "the-casebook",
      "The seventh floor",
      PYM,
      [
        "Four people in this building open the Sewing Box's envelope, and any of them could have found it empty. Go up and be introduced. Say that you have come about the radiators, and bring me something out of each typewriter.",
        "They will all have a reason. Everybody has a reason. I shall believe only what shows on the page.",
      ],
      {
        rule: "One of four suspects is writing Washington's reports, and one of four Moscow's. They were drawn in secret for your campaign. Objectives earn clues for the casebook, and every clue is true. At the end of September you will accuse.",
      },
    ),
    ...introductions("washington", done("bobbins-address")),
    card(
      "internal-mail",
      "Internal mail",
      PYM,
      [
        "Every government building on earth has a pigeonhole marked Miscellaneous, and nobody has ever emptied one but me. You may as well use it.",
      ],
      { effects: [amend("dead-letters")] },
    ),
    monthEnds(2),
    hunch("typeface"),
    hunch("smell"),
    card(
      "a-query",
      "A query",
      BRIK,
      [
        [
          only(
            done("havana-carbons"),
            "To whoever moved the piano in Havana. I had been meaning to audit that piano for some time. You put the carbons back in date order, so I think that you work late and are not important.",
          ),
          only(
            done("thimbles-wages"),
            "To whoever has been copying the Lisbon statements. I too have been copying them. You left custard on page nine, so I think that you eat at your desk and are not important.",
          ),
          "To whoever overpaid the Lisbon account by one dollar. It took me four nights to find. No spy would be so cruel, so I think that you are an accountant, and not important.",
        ],
        "I also am not important. I am in Moscow, in Accounts. Have you noticed about the taxis?",
      ],
      { effects: [openFile("favour-ledyard")] },
    ),
  ],
  files: [
    favour("ledyard", "A word in the lift", [
      [
        only(
          lastGame("clean"),
          "I have had three separate reports this month of people from Radiators, on three continents. We have no such department. But whoever you are, you finish what you start, and I have not seen that here since 1945. Anything further about you will go under the wrong letter.",
        ),
        only(
          lastGame("blown"),
          'A complaint has come in about some people from Radiators, who have been blundering about abroad and achieving nothing. It was eleven pages long, and began "It has come to my attention". I would not hang a dog on such prose. I have filed it under Fisheries, and shall do the same with the next.',
        ),
        "Somebody has written to the President about you. It would have made my page run over, so I have lost it. Do not thank me, it takes too long. I dare say that I shall lose others.",
      ],
    ]),
  ],
  month: {
    before: [
      postMortem("february", "A reconciliation", AUDITOR, [
        [
          only(
            missed("mailbag"),
            "I have set what we spent against what we got. We have not so much as smelled a Washington page, and I make that eleven hundred dollars a smell not had.",
          ),
          "I have set what we spent against what we got, and it is one envelope. It is a good envelope. I should not like to defend it to Congress.",
        ],
        "However, in going through the receipts I find that we are still paying a piano tuner in Havana. I have written to ask what else he can lift.",
      ]),
    ],
    briefing: briefing("february", "The originals", {
      usual:
        "Upstairs sees only summaries of summaries. I want the pages themselves, with the thumbprints on, and I want to know how those four spend their week.",
      afterClean:
        "You did so nicely at the bank that I am going to let you handle originals. Wash first. There are carbons in Havana and a mailbag over the Atlantic, and a secretary who knows where everybody is on every day of the week.",
      afterBlown:
        "We know nothing, and have spent January's money finding it out. So we shall try something simpler: pieces of paper, which do not run away. Bring me the forged pages themselves, and the seventh floor's appointments.",
      again: [
        only(
          any(done("havana-carbons"), done("mailbag"), done("the-diary")),
          "What you have brought, I have. Go back for the rest. A clue by itself is only a remark: it takes two to make a deduction.",
        ),
        "So far I have a postcard. Go back for the rest. A clue by itself is only a remark: it takes two to make a deduction.",
      ],
    }),
    objectives: [
      objective({
        id: "havana-carbons",
        title: "The Havana carbons",
        goal: { targets: ["havana"] },
        text: "Moscow's embassy has carbons of Moscow's pages. They are under the leg of its piano.",
        complete: {
          text: "The piano lists to port for an hour, while {alias} holds each sheet up to the window.",
          clue: "typeface",
        },
        failed:
          "The piano is in use. The ambassador's daughter is learning, and there is no sign of her stopping.",
        lost: "She has started on Rachmaninov. The carbons will be there for years.",
      }),
      objective({
        id: "mailbag",
        title: "The mailbag",
        goal: { targets: ["gander", "london"] },
        text: "Washington's pages are flown over for the British to admire. It takes a team in Gander to borrow the bag, and one in London to say that it is late.",
        complete: {
          text: "You have it for as long as it takes to refuel. Nobody has opened these since they were typed.",
          clue: "smell",
        },
        failed:
          "The bag crosses the Atlantic unread. All that you get from the airline is a leaflet about the salmon trade.",
        lost: "The British have finished admiring the pages, and have lost them.",
      }),
      objective({
        id: "the-diary",
        title: "The diary secretary",
        goal: { task: "meet", needed: 1, cities: ["tokyo", "tokyo"], byEscalation: 2 },
        text: "She keeps the seventh floor's appointments, and is on holiday. End a turn with two characters in Tokyo, before the second escalation, and take her to tea.",
        complete: {
          text: "Nobody has ever asked her about her work. She talks until the waiters put up the chairs.",
          clue: "diaries",
        },
        failed: {
          text: "She has gone on to see a temple. She has left a postcard at the desk, mostly about one of her employers.",
          clue: "one-diary",
        },
        lost: "She has met a man at the temple, and is not coming back. There is only the postcard.",
      }),
    ],
    setUp: [thisTime("february", "The piano tuner has brought his brothers.")],
    bonus: card(
      "february-bonus",
      "The baggage men",
      PYM,
      ["The men who held up the mailbag have asked whether there is any more work."],
      {
        rule: "An Allied team starts this game in Gander.",
        effects: [team("allied", "gander")],
      },
    ),
    debriefs: debriefs("february", {
      clean: "A complete set. I have not been so pleased since we went over to foolscap.",
      mixed: "There is a gap in the run. I shall know that it is there, but we can go on.",
      blown: "The casebook is very nearly as good as new. That is not a compliment.",
      blownAgain: "It is a short month. I have often been glad of that.",
    }),
  },
};

import { all, amend, any, chose, lapse, monthBegins, monthEnds, not, openFile } from "../../../writing.ts";
import { dealtWith, sighting } from "../eleven.ts";
import { favour } from "../suspects.ts";
import {
  BRIK,
  briefing,
  cable,
  card,
  clearAgents,
  DISPATCHER,
  debriefs,
  done,
  type GhostChapter,
  GRUSHIN,
  grant,
  INTERPRETER,
  isOpen,
  missed,
  objective,
  only,
  PYM,
  postMortem,
  stock,
  swap,
  thisTime,
} from "../writing.ts";
import { BRIK_COLLECTED, BRIK_FREE } from "./may.ts";

const HURRIED = chose("a-day-early", "hurry");
const HELD = all(not(BRIK_COLLECTED), not(chose("an-exchange", "trade")));
const BOOKS_EDITED = any(done("briefing-books"), done("two-books"));

const PAGE_REMOVED = {
  text: "Each man turns from page 30 to page 32, and is left with the odd feeling that the other may be human. The chambermaid who lets you in does the seventh floor at home, and has views on it.",
  clue: "wastebaskets",
};
const PAGE_READ = {
  text: "Both men read page 31. The official photograph has to be taken in two halves. All that you bring away is one line of a room-service bill.",
  clue: "one-wastebasket",
};
const AGENT_FOUND = {
  text: "He has never taken a commission on it, and is offended that you ask. He has had one other enquiry, from a very old man in Moscow, and made some of his own.",
  clue: "about-gusev",
  rule: "The budget gains 1 unit.",
  effects: [grant(1)],
};

export const june: GhostChapter = {
  deck: [
    monthBegins(6),
    card(
      "an-exchange",
      "An exchange",
      GRUSHIN,
      [
        "You do not know me. I have your Major, who is well, and has found an error in the prison's bread account.",
        "My superiors want a foreign spy, and do not much mind whether there is anybody in it. Send me one good name, with its passport and its hats, and I will shoot it at dawn and put the Major on a train. Otherwise she goes back to Norilsk, on the other side of the wire.",
      ],
      {
        when: not(BRIK_COLLECTED),
        options: [
          {
            id: "trade",
            label: "Give him an alias",
            detail:
              "You choose an alias with at least four cover left, and lose it for good. Brik joins you now.",
            when: { condition: "good-alias" },
            effects: [
              { effect: "give-up-alias", to: "brik" },
              { effect: "open-crate", crate: "a-desk" },
            ],
          },
          {
            id: "fetch",
            label: "Go and get her",
            detail: "It becomes one of this month's objectives. If it fails, she stays there.",
          },
        ],
      },
    ),
    card(
      "at-the-summit",
      "At the summit",
      "Mr Tolliver, Deputy for Estimates",
      [
        "The two leaders are to meet. Ours has been fully briefed from the Sewing Box on what theirs is secretly thinking, and I gather that theirs has some source or other too.",
      ],
      { effects: [amend("summits")] },
    ),
    sighting(
      "button",
      only(
        dealtWith("gusset"),
        "Somebody got at GUSSET, so there must be traitors. BUTTON has been put on to finding them, and is finding a great many.",
      ),
      "BUTTON has begun naming traitors in the North Atlantic, alphabetically.",
    ),
    monthEnds(6),
    card(
      "the-communique",
      "Passed under the table",
      INTERPRETER,
      [
        [
          only(
            BOOKS_EDITED,
            "I was in the booth for the last session. Without page 31 they ran out of things to accuse each other of by eleven o'clock, and there was a dreadful pause, and then theirs asked ours whether his back was any better. I have never had to translate anything so dangerous. I did it very gently.",
          ),
          "I was in the booth for the last session. They each quoted page 31 at the other, word for word, as proof of what the other was planning. There was a long silence. My opposite number and I looked at each other through the glass, and we both translated it as a remark about the soup.",
        ],
        "And I hear that {where:summit} has changed sides. Nobody upstairs can think who arranged it.",
      ],
      { rule: "Summits are no longer in force.", effects: [lapse("summits"), openFile("favour-sayre")] },
    ),
    card(
      "over-the-wire",
      "Over the wire",
      null,
      [
        "Major Brik reaches Basement Two on the last day of June, eleven pounds lighter and without the coat. She looks round at the boiler, the dead files and the one good chair. She says that it is just as she had imagined, and has to be given the chair.",
      ],
      {
        when: done("the-mine"),
        effects: [{ effect: "open-crate", crate: "a-desk" }],
      },
    ),
    card("eleven-women", "Eleven women", BRIK, [
      [
        only(
          not(BRIK_FREE),
          "This comes to you in the prison laundry. Do not reproach yourselves, it wastes paper. They have put me to work in the office, and I have used their telephone to follow the wages to the end. I was hoping for a yacht.",
        ),
        only(
          any(done("paying-agent"), done("some-paying-agent")),
          "I have had the money changer's books for three days, and they are the most honest that I ever saw. It is very upsetting. There is no yacht and no dancer. He has not even rounded down.",
        ),
        "Since nobody reached the money changer, I have had to do it from the stubs. It took three weeks, and I kept thinking that I had made a mistake, because I could not find the person who was getting rich.",
      ],
      "The money goes to eleven old women. Their husbands ran messages for both our countries in the war, and did not come back. Each country thought that the other was paying the pensions.",
      "You exposed {ghosts:exposed}. I do not say that it was incorrect. I say that it will be a cold winter for somebody.",
    ]),
  ],
  files: [
    favour(
      "sayre",
      "Left after the summit",
      [
        [
          only(
            BOOKS_EDITED,
            "Something's gone wrong with the summit: it's gone well. I had it at three per cent. It's you, isn't it? You're my error term! I'll go on leaving my forecasts where you can steam them open, if you'll tell me when you're going to do that. And have these, the delegations left them.",
          ),
          "Wasn't the summit ghastly? I got it to two decimal places. I thought I'd be pleased, and then I went and was sick. I know that you've been steaming open my forecasts, and I wish you would go on: nobody else reads them. I picked these up afterwards, under the table.",
        ],
      ],
      [
        "You have Steamed Envelope by his favour. The budget can now buy a diplomatic bag, an address book and a skeleton key.",
        stock("diplomatic-bag", "address-book", "skeleton-key"),
      ],
    ),
  ],
  month: {
    before: [
      postMortem("june", "An extra day", PYM, [
        [
          only(
            all(HELD, missed("the-mine")),
            "The Major is still in Norilsk. I have had a note from her, to say that there is no hurry. It is the first false entry that I have known her make.",
          ),
          only(
            missed("small-conference"),
            "Your own conference did not take place. I had ordered the sandwiches, and we shall be having them for some time.",
          ),
          "Your own conference went off nicely. It is a pity about the one with the bombs.",
        ],
        "The leaders have agreed to stay on a day, each being unwilling to be seen leaving first. The hotel staff have been told that they will not be paid for it, and are open to offers.",
      ]),
    ],
    briefing: briefing("june", "Seating plans", {
      usual:
        "Great men decide nothing at summits. It is decided beforehand, by whoever does the place cards. This month that is you. Hold a small conference of your own, and keep the Sewing Box out of the large one.",
      afterClean:
        "After May I believe that you could arrange anything, so you may arrange the peace of the world. It is chiefly a matter of removing one page from two books. You might hold a little conference of your own while you are about it.",
      afterBlown:
        "I know that none of us feels like it. But two frightened men are about to be shut in a room with the Sewing Box's opinion of each other, and it is on page 31. We can at least do something about a page.",
      again: [
        only(
          BOOKS_EDITED,
          "Page 31 is in my drawer, and there it will stay. Kindly see to the rest while they are still being polite.",
        ),
        "There is a second edition of the briefing books. It has the same page 31.",
      ],
    }),
    objectives: [
      objective({
        id: "small-conference",
        title: "A small conference",
        goal: { task: "convene", needed: 1, cities: ["helsinki", "colombo", "djakarta"], byEscalation: 2 },
        text: "Convene a summit in Helsinki, Colombo or Djakarta, before the second escalation.",
        complete: {
          text: "{city:last-summit} changes sides over lunch. The minutes, which you wrote on the way there, are adopted without amendment. There is gossip with the coffee.",
          clue: "about-sayre",
        },
        failed:
          "The delegates cannot agree on the shape of the table, and go home. The table is sent on to you, with the bill.",
        lost: "The delegates have gone for good. The table is on its way to you, and will not go through any door.",
      }),
      objective({
        id: "briefing-books",
        title: "The briefing books",
        goal: { targets: ["london", "helsinki", "east-berlin"] },
        when: not(HURRIED),
        text: "Both leaders' books pass through London, Helsinki and East Berlin on the same night. Take the worst page out of each.",
        complete: PAGE_REMOVED,
        failed: PAGE_READ,
        lost: "They have both had page 31 framed. You still have the room-service bill.",
      }),
      objective({
        id: "two-books",
        title: "The briefing books, early",
        goal: { targets: ["london", "east-berlin"], withinTurns: 9 },
        when: HURRIED,
        text: "The books will not stop at Helsinki. Have teams in London and East Berlin within nine turns.",
        complete: PAGE_REMOVED,
        failed: PAGE_READ,
        lost: "They have both had page 31 framed. You still have the room-service bill.",
      }),
      objective({
        id: "the-mine",
        title: "The nickel mine",
        goal: { targets: ["norilsk", "norilsk"] },
        when: HELD,
        text: "Major Brik is held at Norilsk. It takes two teams: one to inspect the books, and one to be the books.",
        complete: {
          text: "She is carried out in a crate marked OBSOLETE LEDGERS, and talks through the air holes the whole way.",
          clue: "about-zhilin",
        },
        failed: "The gate at Norilsk stays shut. There is a light on in the office until very late.",
        lost: "They have doubled the guard at Norilsk. Somebody inside has hung a ledger in the window, open at a blank page.",
      }),
      objective({
        id: "paying-agent",
        title: "The paying agent",
        goal: { targets: ["colombo", "karachi", "riyadh"], byEscalation: 3 },
        when: all(not(HELD), done("thimbles-wages")),
        text: "The statements that you copied in January name a money changer with counters in Colombo, Karachi and Riyadh. Have a team at each, before he shuts at the third escalation.",
        complete: AGENT_FOUND,
        failed: "The money changer has shut for the hot weather, and taken his books to the hills.",
        lost: "He will not be back until the rains. Somebody will have to do it from the stubs.",
      }),
      objective({
        id: "some-paying-agent",
        title: "The paying agent",
        goal: { candidates: ["riyadh", "karachi", "calcutta", "alma-ata"] },
        when: all(not(HELD), missed("thimbles-wages")),
        text: "The wages go to a money changer in Asia. Without the Lisbon statements, you will have to find him.",
        complete: AGENT_FOUND,
        failed: "There are a great many money changers in Asia, and the right one keeps his head down.",
        lost: "You have now changed money with half of Asia, at a loss. Somebody will have to do it from the stubs.",
      }),
    ],
    setUp: [thisTime("june", "The night staff of the delegates' hotel report for duty.")],
    reversals: [
      cable(
        1,
        5,
        card(
          "a-day-early",
          "Cable: a day early",
          DISPATCHER,
          [
            "THEY HAVE PUT THE TRAIN FORWARD AND CUT OUT HELSINKI. WE CAN RUN FOR IT. OR I KNOW A SIGNALMAN WHO CAN PUT IT BACK BUT HE WILL WANT TO SEE EVERYBODY'S PAPERS.",
          ],
          {
            when: isOpen("briefing-books"),
            options: [
              {
                id: "hurry",
                label: "Run for it",
                detail: "The books need only London and East Berlin, but within nine turns.",
                effects: [swap("briefing-books", "two-books")],
              },
              {
                id: "delay",
                label: "See the signalman",
                detail: "The objective stands, with no time limit. Every character loses one cover.",
                effects: [{ effect: "lose-cover", count: 1 }],
              },
            ],
          },
        ),
      ),
    ],
    bonus: card("june-bonus", "A thaw", PYM, ["It will not last, so use it."], {
      rule: "The two most crowded cities lose their agents.",
      effects: [clearAgents(2)],
    }),
    debriefs: debriefs("june", {
      clean: "The communiqué says nothing whatever. I recognized your style.",
      mixed: "The talks are described as frank. Nobody was hurt.",
      blown: "The talks are described as continuing.",
      blownAgain: "The talks are described as historic, which is the worst I have ever known them called.",
    }),
  },
};

import {
  all,
  amend,
  any,
  chose,
  monthBegins,
  monthEnds,
  not,
  openFile,
  SECOND_TRY,
} from "../../../writing.ts";
import { dealtWith, sighting } from "../eleven.ts";
import { hunch } from "../hunches.ts";
import { favour, introductions } from "../suspects.ts";
import {
  BRIK,
  briefing,
  cable,
  card,
  debriefs,
  done,
  FORGER,
  type GhostChapter,
  isOpen,
  missed,
  objective,
  only,
  PYM,
  postMortem,
  swap,
  team,
  thisTime,
} from "../writing.ts";

const SWAPPED = chose("a-plant", "swap");
export const REGISTRAR_FOUND = any(done("honest-registrar"), done("real-registrar"));

export const april: GhostChapter = {
  deck: [
    monthBegins(4),
    card("our-four", "Our four", BRIK, [
      [
        only(
          done("mailbag"),
          "Since you can get things in and out of a diplomatic bag, I risk a parcel. We too have four who open the envelope. These are the tapes from their homes and corridors, which we are not supposed to have, with a scrap of each one's typing, which I have copied out exactly by hand.",
        ),
        "You have four who open the envelope? So have we. It is depressing how alike we are. I have been round to each with a collecting tin, and written down what they said, and copied out exactly, by hand, something that each had typed.",
      ],
    ]),
    ...introductions("moscow", done("mailbag")),
    card(
      "someone-tidying",
      "Someone is tidying",
      PYM,
      [
        "Last week PINKING had no birth certificate. This week he has three. Both governments have heard that somebody is asking, and are laying paper in front of us as fast as we can walk.",
      ],
      { effects: [amend("forgeries")] },
    ),
    sighting(
      "pinking",
      only(
        dealtWith("hem"),
        "Having lost HEM to you, the authors have taken up PINKING in something of a temper. Everything that he reports is now going to happen by Thursday.",
      ),
      "Whatever the others say will happen, PINKING says that it will be sooner.",
    ),
    monthEnds(4),
    hunch("touch"),
    card(
      "posted-north",
      "Posted north",
      BRIK,
      [
        [
          only(
            done("certificate-press"),
            "Your visit to our print shop has been noticed, and it was asked who could have told you the way. I said that it was on the invoices. This was a mistake: it showed that I read them.",
          ),
          "Since you could not find our print shop, I went to look at it myself, in my lunch hour. I signed the visitors' book. It is a habit.",
        ],
        "I am now auditing a nickel mine. I have Moscow's whole run of the Sewing Box sewn into my coat, which is the only reason I am warm. If you would like to read it, you will have to collect the coat with me inside.",
      ],
      { effects: [openFile("favour-gusev")] },
    ),
  ],
  files: [
    favour("gusev", "A cloakroom ticket", [
      [
        only(
          done("certificate-press"),
          "I do not know who empties this pigeonhole, and I have not put this in it. Since the print shop was visited, I have been given a great many things to burn. I never burn anything. I take it to the station and get a ticket, because they may ask for it back. Here are some tickets.",
        ),
        "The Major left her galoshes. She was always civil to me, and when a person is sent north it is better that their things should not be found in one's room. So I have put them in the cloakroom at the station, with some other items that I have been saving since 1938. Somebody may as well have the use of them.",
      ],
    ]),
  ],
  month: {
    before: [
      postMortem("april", "A professional opinion", FORGER, [
        [
          only(
            missed("certificate-press"),
            "I'll tell you why we can't find that press. I've been looking for a forger. I've been asking in cellars. But look at this watermark: it's real. It's all real. They've got the actual government doing it.",
          ),
          "We found the press and lost the rest, and I blame myself. I stood there admiring it. Forty years I've been doing by candlelight what those people do with a canteen and a pension.",
        ],
        "It takes the heart out of you. So I've made us a chit that says we're from the Ministry, and I haven't even tried to make it good.",
      ]),
    ],
    briefing: briefing("april", "Too much evidence", {
      usual:
        "They have put a man into orbit, and upstairs wants to know why THIMBLE did not mention it. By Friday it will turn out that he did. Find where the back numbers are being made.",
      afterClean:
        "You were too good last month, and have frightened them. Whole pasts are being run off for the eleven, with vaccinations. Somebody is printing it all, and somebody, I hope, is refusing to stamp it.",
      afterBlown:
        "While you were getting nowhere, the Russians got into orbit. Upstairs is so upset that it is having THIMBLE's old reports improved, to show that he said so. Find the printer. It is a large machine, and cannot be moving very fast.",
      again: "THIMBLE has now predicted the man in orbit, in 1954. Do hurry, before he has predicted you.",
    }),
    objectives: [
      objective({
        id: "certificate-press",
        title: "The certificate press",
        goal: { candidates: ["east-berlin", "sofia", "helsinki", "moscow", "murmansk"] },
        text: "The new papers are printed somewhere in the east of Europe. If the press is not stopped, they will go on all summer.",
        complete: {
          text: "It is a government print shop, working to a proper order. You put in another, cancelling it. While you wait you look through the staff magazine.",
          clue: "photograph",
        },
        failed: {
          text: "The press runs on, and BUTTON now has a diploma. It came wrapped in a torn page of the Moscow staff magazine.",
          clue: "one-photograph",
        },
        lost: "The press has been given a second shift. You still have the torn page.",
      }),
      objective({
        id: "tollivers-medal",
        title: "Mr Tolliver's medal",
        goal: { targets: ["havana", "mexico-city"], byEscalation: 3 },
        when: chose("tell-upstairs", "upstairs"),
        text: "He means to prove you wrong by decorating DART in person. Have teams in Havana and Mexico City before the third escalation, or he will start a war looking for him.",
        complete: {
          text: "You steer him into a hotel bar, where he pins the medal on a waiter. Over the third drink he tells you his grievances, which are mostly about the library.",
          clue: "atlases",
        },
        failed:
          "He waits six hours on a beach with a small velvet box. Three navies turn out to see what he is doing.",
        lost: "Mr Tolliver buries the medal in the sand, where DART will know to look, and flies home without a word to anyone.",
      }),
      objective({
        id: "travel-vouchers",
        title: "Your own vouchers",
        goal: { targets: ["panama-city", "panama-city"], byEscalation: 3 },
        when: chose("tell-upstairs", "basement"),
        text: "Your expenses will be audited in Panama City at the third escalation. It takes two teams: one to talk and one to carry.",
        complete: {
          text: "The vouchers now show that {alias} spent the spring at a conference on carbon paper. In the next box is an inventory of the seventh floor.",
          clue: "atlases",
        },
        failed:
          "An auditor in Panama has noticed that you take a remarkable number of taxis. You cannot help admiring him.",
        lost: "The auditor's report runs to sixty pages, and is so good that nobody upstairs can follow it.",
      }),
      objective({
        id: "honest-registrar",
        title: "The honest registrar",
        goal: { targets: ["colombo"], byEscalation: 3 },
        when: not(SWAPPED),
        text: "A clerk in Colombo was sent some of Washington's pages to backdate, and has refused. Reach him before the third escalation, when he will be reasoned with.",
        complete: {
          text: [
            only(
              chose("a-plant", "risk"),
              "The clerk has large boots and does not know where the ink is kept. Your team gets the pages out through a window before the whistles start. Bait has to be real, and they are. So is the pad of blank certificates that they were lying on.",
            ),
            "You are there so early that the men who were to lie in wait are still unpacking. The pages are on the counter, with a pad of blank certificates.",
          ],
          clue: "touch",
          effects: [
            {
              effect: "branch",
              when: chose("a-plant", "risk"),
              yes: [
                { effect: "lose-team", city: "colombo" },
                { effect: "lose-cover", count: 1 },
              ],
            },
          ],
        },
        failed: "Nobody calls at the registry in Colombo. The pages stay in its safe.",
        lost: "The safe in Colombo has been emptied, and the clerk has gone to wherever such clerks go.",
      }),
      objective({
        id: "real-registrar",
        title: "The real registrar",
        goal: { targets: ["lourenco-marques"], byEscalation: 3 },
        when: SWAPPED,
        text: "He has been promoted to a lighthouse at Lourenço Marques, and took some of the pages with him. Reach him before the third escalation.",
        complete: {
          text: "He has a hundred and twelve stairs and no regrets. He also has a pad of blank certificates, which he presses on you, and a very large lens.",
          clue: "touch",
        },
        failed: "The light goes round all night at Lourenço Marques, and nobody comes.",
        lost: "The lighthouse is made automatic in May. Nobody knows where he went, or what he did with the pages.",
      }),
    ],
    setUp: [
      card(
        "mr-adeyemi",
        "The man who confessed",
        null,
        [
          "Mr Adeyemi, who wrote in January to say that he was BOBBIN, has gone on writing. Miss Pym has finally answered. He is not BOBBIN, but he has a lorry and five cousins.",
        ],
        {
          when: all(missed("bobbins-address"), not(SECOND_TRY)),
          rule: "A Neutral team starts this game in Lagos.",
          effects: [team("neutral", "lagos")],
        },
      ),
      thisTime("april", "The chit is so shoddy that nobody doubts it for a moment."),
    ],
    reversals: [
      cable(
        1,
        5,
        card(
          "a-plant",
          "Cable: too honest",
          BRIK,
          [
            "YOUR HONEST REGISTRAR IS ON OUR PAYROLL SINCE TUESDAY. HE HAS CLAIMED FOR POLICE BOOTS. THE PAGES IN HIS SAFE ARE GENUINE AND SO ARE THE SIX MEN BEHIND IT. THE REAL ONE WAS SENT TO A LIGHTHOUSE.",
          ],
          {
            when: isOpen("honest-registrar"),
            options: [
              {
                id: "risk",
                label: "Go in anyway",
                detail:
                  "When you acquire in Colombo, you lose a team there and every character loses one cover, unless that ends the game.",
              },
              {
                id: "swap",
                label: "Find the real one",
                detail: "The target becomes Lourenço Marques, an Allied city, at no risk.",
                effects: [swap("honest-registrar", "real-registrar")],
              },
            ],
          },
        ),
      ),
    ],
    bonus: card(
      "april-bonus",
      "Blank forms",
      PYM,
      [
        "You came away with a pad of blank certificates as well as the pages. Several watchers have been informed that they are dead, and have gone to see about it.",
      ],
      {
        rule: "The first threat step of this game is skipped.",
        effects: [{ effect: "skip-threat" }],
      },
    ),
    debriefs: debriefs("april", {
      clean:
        "So both governments are forging papers for the same imaginary people. I suppose it is a kind of cooperation.",
      mixed: "We have some of the truth and a good deal of the other thing. I am filing them separately.",
      blown: "The eleven are now better documented than I am.",
      blownAgain: "SELVEDGE has been sent a jury summons. I understand that he means to go.",
    }),
  },
};

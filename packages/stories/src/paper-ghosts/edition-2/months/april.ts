import { amend, any, chose, monthBegins, monthEnds, not, openFile } from "../../../writing.ts";
import { sighting } from "../eleven.ts";
import { favour } from "../suspects.ts";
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
    card(
      "someone-tidying",
      "Someone is tidying",
      PYM,
      [
        "Last week PINKING had no birth certificate. This week he has three. Both governments have heard that somebody is asking, and are laying paper in front of us as fast as we can walk.",
      ],
      { effects: [amend("forgeries")] },
    ),
    sighting("pinking", "Whatever the others say will happen, PINKING says that it will be sooner."),
    monthEnds(4),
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
      "I do not know who empties this pigeonhole, and I have not put this in it. The Major was always civil to me. When I am told to destroy a thing I take it to the station and get a ticket for it, because they may ask for it back.",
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
    briefing: briefing(
      "april",
      "Too much evidence",
      "They have put a man into orbit, and upstairs wants to know why THIMBLE did not mention it. By Friday it will turn out that he did. Find where the back numbers are being made.",
      "THIMBLE has now predicted the man in orbit, in 1954. Do hurry, before he has predicted you.",
    ),
    objectives: [
      objective({
        id: "certificate-press",
        title: "The certificate press",
        goal: { candidates: ["east-berlin", "sofia", "moscow", "murmansk"] },
        text: "The new papers are printed somewhere in Europe, on the far side. If it is not stopped, they will go on all summer.",
        complete: {
          text: "It is a government print shop, working to a proper order. You put in another, cancelling it. While you wait you look through the staff magazine.",
          clue: "photograph",
        },
        failed: {
          text: "The press runs on, and PINKING now has a diploma. It came wrapped in a torn page of the Moscow staff magazine.",
          clue: "one-photograph",
        },
      }),
      objective({
        id: "tollivers-medal",
        title: "Mr Tolliver's medal",
        goal: { targets: ["havana", "mexico-city"] },
        when: chose("tell-upstairs", "upstairs"),
        text: "He means to prove you wrong by decorating DART in person. Have teams in Havana and Mexico City before he starts a war looking for him.",
        complete: {
          text: "You steer him into a hotel bar, where he pins the medal on a waiter. Over the third drink he tells you his grievances, which are mostly about the library.",
          clue: "atlases",
        },
        failed:
          "He waits six hours on a beach with a small velvet box. Three navies turn out to see what he is doing.",
      }),
      objective({
        id: "travel-vouchers",
        title: "Your own vouchers",
        goal: { targets: ["panama-city", "panama-city"] },
        when: chose("tell-upstairs", "basement"),
        text: "Your expenses are about to be audited in Panama City. It takes two teams: one to talk and one to carry.",
        complete: {
          text: "The vouchers now show that {alias} spent the spring at a conference on carbon paper. In the next box is an inventory of the seventh floor.",
          clue: "atlases",
        },
        failed:
          "An auditor in Panama has noticed that you take a remarkable number of taxis. You cannot help admiring him.",
      }),
      objective({
        id: "honest-registrar",
        title: "The honest registrar",
        goal: { targets: ["colombo"] },
        when: not(SWAPPED),
        text: "A clerk in Colombo was sent some of Washington's pages to backdate, and has refused. Reach him before he is reasoned with.",
        complete: {
          text: [
            only(
              chose("a-plant", "risk"),
              "The clerk has large boots and does not know where the ink is kept. Your team gets the pages out through a window before the whistles start. Bait has to be real, and they are.",
            ),
            "You are there so early that the men who were to lie in wait are still unpacking. The pages are on the counter.",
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
      }),
      objective({
        id: "real-registrar",
        title: "The real registrar",
        goal: { targets: ["lourenco-marques"] },
        when: SWAPPED,
        text: "He has been promoted to a lighthouse at Lourenço Marques, and took some of the pages with him.",
        complete: {
          text: "He has a hundred and twelve stairs and no regrets. He also has a very large lens.",
          clue: "touch",
        },
        failed: "The light goes round all night at Lourenço Marques, and nobody comes.",
      }),
    ],
    setUp: [
      card(
        "mr-okoro",
        "The man who confessed",
        null,
        [
          "Mr Okoro, who wrote in January to say that he was BOBBIN, has gone on writing. Miss Pym has finally answered. He is not BOBBIN, but he has a lorry and five cousins.",
        ],
        {
          when: missed("bobbins-address"),
          rule: "A Neutral team starts this game in Lagos.",
          effects: [team("neutral", "lagos")],
        },
      ),
      thisTime(
        "april",
        "The chit is so shoddy that nobody doubts it for a moment.",
        "A Soviet team starts in Sofia.",
        team("soviet", "sofia"),
      ),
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
            "YOUR HONEST REGISTRAR IS ON OUR PAYROLL SINCE TUESDAY. I HAVE JUST PASSED HIS BOOTS. THE PAGES IN HIS SAFE ARE GENUINE AND SO ARE THE SIX MEN BEHIND IT. THE REAL ONE WAS SENT TO A LIGHTHOUSE.",
          ],
          {
            when: isOpen("honest-registrar"),
            options: [
              {
                id: "risk",
                label: "Go in anyway",
                detail:
                  "When you acquire in Colombo, you lose a team there and every character loses one cover.",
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
      "The registrar's cousins",
      PYM,
      ["An honest clerk has friends in every port, and they can all be slow with a visa."],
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
      blownAgain: "PINKING has been sent a jury summons. I understand that he means to go.",
    }),
  },
};

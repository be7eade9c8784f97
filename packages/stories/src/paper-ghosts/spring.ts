import {
  amend,
  BRIK,
  type Chapter,
  card,
  chose,
  debriefs,
  lapse,
  monthCloses,
  monthOpens,
  objective,
  openFile,
  PYM,
  secondEscalation,
  TOLLIVER,
  watch,
} from "./writing.ts";

export const april: Chapter = {
  deck: [
    monthOpens("april", 4),
    card(
      "someone-tidying",
      "Someone is tidying",
      PYM,
      "Last week BOBBIN had no birth certificate. This week he has two. Somebody has learned that we are looking, and is laying paper in front of us as fast as we can walk.\n\nFrom now on the files will take you only so far. After that you must go and ask.",
      amend("forgeries"),
    ),
    monthCloses("april"),
    card(
      "posted-north",
      "Posted north",
      BRIK,
      "I have shown my findings to my superior. He was most grateful, and I am now auditing a nickel mine.\n\nI have Moscow's whole run of the Sewing Box sewn into my coat. It is the only reason I am warm. If you would like to read it, you will have to collect the coat with me inside.",
      openFile("night-shift"),
      openFile("locksmith"),
    ),
  ],
  month: {
    briefing: card(
      "april-briefing",
      "Too much evidence",
      PYM,
      "They have put a man into orbit, and upstairs wants to know why THIMBLE did not mention it. By Friday it will turn out that he did. Find where the back numbers are being made.",
    ),
    objectives: [
      objective({
        id: "certificate-press",
        title: "The certificate press",
        goal: { candidates: ["east-berlin", "sofia", "moscow", "murmansk"] },
        text: "The new papers are printed somewhere in Europe, on the far side.",
        complete:
          "It is a government print shop, working to a proper order with three signatures. They are not hiding the ghosts from their masters. They think they are protecting them from you.",
        failed:
          "You find only a warm patch on the floor where a press has been. BOBBIN now has a diploma as well.",
      }),
      objective({
        id: "tollivers-medal",
        title: "Mr Tolliver's medal",
        goal: { targets: ["havana", "mexico-city"] },
        when: chose("tell-upstairs", "upstairs"),
        text: "He means to prove you wrong by decorating DART in person. Have teams in Havana and Mexico City before he starts a war looking for him.",
        complete:
          "You steer him into a hotel bar, where he pins the medal on a waiter. He comes home much moved by the fellow's discretion.",
        failed:
          "He waits six hours on a beach with a small velvet box. Three navies turn out to see what he is doing.",
        penalty: [watch("mexico-city", 1)],
      }),
      objective({
        id: "travel-vouchers",
        title: "Your own vouchers",
        goal: { targets: ["panama-city", "panama-city"] },
        when: chose("tell-upstairs", "basement"),
        text: "Your expenses are about to be audited in Panama City. It takes two teams: one to talk and one to carry.",
        complete:
          "The vouchers now show that {alias} has spent the spring at a conference on carbon paper. Nobody has been able to read to the end.",
        failed:
          "An auditor in Panama has noticed that you take a remarkable number of taxis. You cannot help admiring him.",
        penalty: [watch("panama-city", 1)],
      }),
      objective({
        id: "honest-registrar",
        title: "The honest registrar",
        goal: { targets: ["colombo"] },
        text: "A clerk in Colombo has refused to backdate PINKING's marriage. Reach him before he is reasoned with.",
        complete: "He has kept the letter that asked him to. It is on our own government's notepaper.",
        failed: "He has been promoted to a lighthouse. PINKING has been happily married since 1949.",
      }),
    ],
    bonus: card(
      "april-bonus",
      "The registrar's cousins",
      PYM,
      "An honest clerk has friends in every port, and they can all be slow with a visa. The first threat step of this game is skipped.",
      { effect: "skip-threat" },
    ),
    debriefs: debriefs(
      "april",
      "So both governments are forging papers for the same imaginary people. I suppose it is a kind of cooperation.",
      "We have some of the truth and a good deal of the other thing. I am filing them separately.",
      "The eleven are now better documented than I am.",
    ),
  },
};

export const may: Chapter = {
  deck: [
    monthOpens("may", 5),
    card(
      "the-coat",
      "The coat",
      PYM,
      "We are not authorized to receive defectors. We are, however, authorized to receive documents, together with any packaging.\n\nOne more thing. From this month, if you must try twice, whatever you finished the first time stays finished.",
      amend("defector"),
    ),
    monthCloses("may"),
    {
      ...card(
        "by-her-own-means",
        "By her own means",
        BRIK,
        "Since nobody came to the end of it, I wrote myself an order to inspect the accounts of a trawler, and inspected them as far as Scotland. I do not complain. I have itemized it.",
      ),
      when: { condition: "not", of: { condition: "completed", objective: "major-brik" } },
    },
    card(
      "unpicking",
      "Unpicking",
      null,
      "It takes {character:interpreter} two nights to unpick the coat. Moscow's reports have the same dropped e, and lose it in the same week.\n\nBut after October the two runs no longer match. Each is an answer to the other, a little louder.",
      lapse("defector"),
      { effect: "open-crate", crate: "briks-coat" },
    ),
  ],
  month: {
    briefing: card(
      "may-briefing",
      "Collection",
      PYM,
      "Major Brik is in Norilsk, and will be wearing eleven years of secret intelligence. She cannot run in it. Bring her to London by easy stages, and see that nobody is at home to miss her.",
    ),
    objectives: [
      objective({
        id: "major-brik",
        title: "Major Brik",
        goal: { task: "escort", needed: 1, cities: ["norilsk", "london"] },
        text: "Escort the defector from Norilsk to London.",
        complete:
          'She steps off the boat train, rustling, and shakes hands with {alias}. "Your passport is very good," she says. "The real ones have more mistakes."',
        failed:
          "The platform is full of men not reading newspapers. She walks straight past you, as agreed, and does not look round.",
      }),
      objective({
        id: "personnel-file",
        title: "Her personnel file",
        goal: { targets: ["sverdlovsk", "moscow"] },
        text: "It is in Sverdlovsk, and its index card is in Moscow. Without them, nobody can prove that she was ever there to leave.",
        complete:
          "You leave the folder and take the contents. Officially there has never been a Major Brik. She says it is interesting to see it from the other side.",
        failed: "The file has been signed out to an Inspector Grushin. He has signed very neatly.",
        reward: [watch("sverdlovsk", -1)],
      }),
      objective({
        id: "false-trail",
        title: "A false trail",
        goal: { candidates: ["tokyo", "manila", "djakarta", "sydney"] },
        text: "They expect her to run east, and have a man waiting at one Pacific port. Let him see a large coat.",
        complete: "He follows the coat for nine days, and is sorry when it is over.",
        failed: "Nobody sees the coat. It has a pleasant holiday at the public expense.",
      }),
    ],
    bonus: card(
      "may-bonus",
      "The boat-train porters",
      PYM,
      "They carried the Major's luggage and were not told what it was. An allied team starts this game in London.",
      { effect: "lend-team", affiliation: "allied", city: "london" },
    ),
    debriefs: debriefs(
      "may",
      "Received: one coat, with thanks. She has already found an error in the tea fund.",
      "Not tidy, but I have known removals go worse within this building.",
      "I had cleared a desk for her. I shall leave it clear.",
    ),
  },
};

export const june: Chapter = {
  deck: [
    monthOpens("june", 6),
    card(
      "at-the-summit",
      "At the summit",
      TOLLIVER,
      "The two leaders are to meet. Ours has been fully briefed from the Sewing Box on what theirs is secretly thinking, and I gather theirs has some source or other too. There will be no new reports while they talk. I cannot think why; it is a most inconvenient week for me to be away from my desk.\n\nFalse reports are no longer in force.",
      lapse("false-reports"),
      amend("summits"),
    ),
    secondEscalation("june"),
    card(
      "interpreters-note",
      "Passed under the table",
      null,
      'A note from the interpreters\' booth: "They have each just quoted BUTTON at the other, word for word, as proof of what the other is planning. There was a long silence. We translated it as a remark about the soup."',
    ),
    monthCloses("june"),
    card(
      "eleven-women",
      "Eleven women",
      BRIK,
      "I have followed the wages out of Lisbon. Nobody has bought a yacht. The money is split eleven ways and goes to eleven old women, and it has never once been late.\n\nTheir husbands ran messages for both our countries in the war. Afterwards each country thought the other was paying the pensions.",
      openFile("hotel-fuse-box"),
      openFile("embassy-surplus"),
    ),
  ],
  month: {
    briefing: card(
      "june-briefing",
      "Seating plans",
      PYM,
      "Great men decide nothing at summits. It is decided beforehand, by whoever does the place cards. This month that is you. Hold a small conference of your own, and keep the Sewing Box out of the large one.",
    ),
    objectives: [
      objective({
        id: "small-conference",
        title: "A small conference",
        goal: { task: "convene", needed: 1, cities: ["helsinki", "cairo", "colombo", "djakarta"] },
        text: "Convene a summit in Helsinki, Cairo, Colombo or Djakarta.",
        complete:
          "{city:last-summit} changes sides over lunch. The minutes, which you wrote on the way there, are adopted without amendment.",
        failed:
          "The delegates cannot agree on the shape of the table, and go home. The table is sent on to you, with the bill.",
      }),
      objective({
        id: "briefing-books",
        title: "The briefing books",
        goal: { targets: ["london", "helsinki", "east-berlin"] },
        text: "Both leaders' books pass through London, Helsinki and East Berlin on the same night. Take the worst page out of each.",
        complete:
          "Each man turns from page 30 to page 32, and is left with the odd feeling that the other may be human.",
        failed: "Both men read page 31. The official photograph has to be taken in two halves.",
      }),
      objective({
        id: "paying-agent",
        title: "The paying agent",
        goal: { candidates: ["riyadh", "karachi", "calcutta", "colombo"] },
        text: "From Lisbon the wages go to a money changer in Asia. Find him.",
        complete: "He has never taken a commission on it. He seems offended that you ask.",
        failed: "He sees you coming and eats the page. Major Brik says she can manage with the stubs.",
        reward: [{ effect: "grant-budget", units: 1 }],
      }),
    ],
    bonus: card(
      "june-bonus",
      "A thaw",
      PYM,
      "It will not last, so use it. The two most crowded cities lose their agents.",
      { effect: "clear-agents", cities: 2 },
    ),
    debriefs: debriefs(
      "june",
      "The communiqué says nothing whatever. I recognized your style.",
      "The talks are described as frank. Nobody was hurt.",
      "The talks are described as historic, which is the worst I have ever known them called.",
    ),
  },
};

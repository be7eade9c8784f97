import type { Picture } from "@feverline/rules/campaign/pictures";
import {
  arrow,
  BAD,
  city,
  cross,
  figure,
  GOOD,
  type Panel,
  pawn,
  reach,
  road,
  tick,
} from "../../art/diagram.ts";
import {
  at,
  box,
  dashed,
  disc,
  EMBER,
  GOLD,
  INK,
  ink,
  type Marks,
  PAPER,
  PLUM,
  SLATE,
  stroke,
  TEAL,
  times,
  WHITE,
} from "../../art/pen.ts";
import {
  beacon,
  cases,
  centrifuge,
  cityCard,
  clinic,
  crowd,
  depot,
  diagram,
  doses,
  epidemic,
  flock,
  frost,
  hearth,
  helper,
  infectionCard,
  key,
  lab,
  mast,
  outbreak,
  panic,
  pier,
  plane,
  promise,
  rumour,
  shifts,
  stranded,
  unlit,
  vigil,
  volunteers,
  wildFlock,
} from "./pieces.ts";
import { FERRY, STRAINS } from "./things.ts";

const RIME = STRAINS[1];

/** A city with something over it, and its cases under it. */
function place(x: number, over: (x: number, y: number) => Marks, count = 0, gone = 0): Marks {
  return [city(x, 8), over(x, -16), cases(x, 28, count, gone)];
}

const visitor = (x: number, y: number): Marks => pawn(x, y + 14);
const nothing = (): Marks => [];
const NEXT = arrow(-14, 4, 12, 4);

function scar(x: number, y: number): string {
  return stroke(
    BAD,
    2.2,
    `M${x - 10} ${y + 5}l20-10M${x - 7} ${y - 2}l4 8M${x - 2} ${y - 4}l4 8M${x + 3} ${y - 6}l4 8`,
  );
}

function calendar(x: number, month: string): Marks {
  return [
    ink(WHITE, box(x - 28, -34, 56, 68)),
    ink("#e6d3a4", box(x - 28, -34, 56, 22)),
    figure(x, -23, month),
  ];
}

function crossing(bird: typeof flock, count: number): Marks {
  return [
    city(-56, 8, TEAL),
    city(52, 8),
    dashed(SLATE, 1.6, "M-46 8h88"),
    bird(-56, -16),
    arrow(-38, -20, 40, -8, 12),
    cases(52, 28, count, 0, RIME),
    epidemic(-2, 18),
  ];
}

const ANSWER: Panel = [
  "Answer it with a scar,|or by showing a card",
  scar(-56, -18),
  cityCard(-56, 18),
  arrow(-34, 2, -4, 2),
  place(24, visitor),
  rumour(56, -12),
  cross(64, -2),
];
const SILENCED: Panel = [
  "Nobody can treat|where there is a rumour",
  place(-26, rumour, 3),
  pawn(46, 18),
  arrow(32, 18, 4, 26),
  cross(20, 22),
];
const BEACON_LIT: Panel = [
  "No case can be|placed there again",
  reach(24, 0, 34, 38),
  place(24, beacon),
  cases(-56, 6, 1),
  arrow(-44, 6, -16, 6),
  cross(-28, 6),
];
const CROWD_WALKS: Panel = [
  "From a city with cases,|it carries one to the next",
  road(8, -48, 48),
  place(-48, crowd, 1),
  arrow(-30, -20, 38, -8, 10),
  cases(48, 28, 1),
  figure(70, 28, "+1", BAD),
];
const THIRD_CASE: Panel = [
  "The last three infected|take one more case",
  [-54, 0, 54].map((x) => [place(x, nothing, 2), figure(x, -16, "+1", BAD)]),
];

function infectStep(count: number, note: string): Marks {
  return [times(count, (drawn) => infectionCard(-48 + drawn * 30, 0)), figure(54, 0, note, BAD)];
}

const shared = {
  clinics: diagram(
    "A city's card builds a clinic there. After every action phase, the clinic removes one case.",
    ["Discard the city's card|to build a clinic", cityCard(-46, 2), NEXT, place(44, clinic)],
    ["After each action phase|it removes one case", place(-14, clinic, 3, 1), figure(36, 26, "−1", GOOD)],
  ),
  flyways: diagram(
    "At an epidemic a flock crosses its flyway and brings two cases. A pawn in its city can net it.",
    ["At an epidemic it crosses,|and brings two cases", crossing(flock, 2)],
    [
      "Net it in your city,|and it is gone",
      place(-24, visitor),
      flock(22, -8),
      stroke(INK, 1, `${disc(22, -8, 20)}M8-22L36 6M36-22L8 6M2-8h40M22-28v40`),
      stroke(INK, 3, "M6 4L-14 0"),
    ],
  ),
  ferries: diagram("One action takes a pawn by ferry from any of four piers to any other.", [
    "One action, from any pier to any other.|Panic does not stop it, and no toll is due",
    [-138, -70, 70, 138].map((x) => place(x, pier)),
    stroke(TEAL, 1.6, `M-48 20${"q6-5 12 0".repeat(8)}`),
    at(0, 12, 0.8, FERRY),
    arrow(-64, 22, 130, 22, -9, TEAL),
  ]),
  "night-school": diagram(
    "The first two cities infected start with clinics. A cure can be found at a clinic as at a lab.",
    ["The first two infected|start with a clinic", place(-34, clinic, 3), place(34, clinic, 3)],
    ["Find a cure at a clinic,|as at a lab", clinic(-36, 0), figure(0, 0, "="), lab(36, 0), tick(0, 28)],
  ),
  rumours: diagram(
    "A rumour stops all treatment in its city, until someone with a scar or a card of its strain answers it.",
    SILENCED,
    ANSWER,
  ),
  masts: diagram(
    "A mast ends rumours in its city and those beside it. From a mast, a card can be sent to anyone.",
    [
      "No rumours in its city|or the neighbouring ones",
      reach(0, 0, 82, 38),
      road(8, -52, 0, 52),
      mast(0, -16),
      [-52, 52].map((x) => [rumour(x, -14), cross(x + 8, -6)]),
    ],
    [
      "Once a turn, radio a city|card to anyone, anywhere",
      place(-58, mast),
      pawn(-38, 30),
      arrow(-42, -16, 46, -4, 12),
      cityCard(4, -22),
      pawn(60, 26, PLUM),
    ],
  ),
  monsoon: diagram(
    "Some sea routes close and rivers open. Stranded people are carried to a lab or a clinic, and not by air.",
    [
      "Sea routes close,|and rivers open",
      road(-20, -50, 50),
      cross(0, -20),
      stroke(TEAL, 4, "M-50 20q12-12 25 0t25 0 25 0 25 0"),
      city(-50, 20),
      city(50, 20),
    ],
    [
      "Carry the stranded to a|lab or clinic. No flights",
      road(8, -56, 56),
      place(-56, stranded),
      place(56, clinic),
      arrow(-40, 24, 40, 24),
      plane(0, -18),
      cross(12, -10),
    ],
  ),
  "cold-chain": diagram(
    "A box of doses is loaded at a lab, spoils after two turns away from a lab or clinic, and clears a depot and its neighbours.",
    ["Load a box|at a lab", place(-24, lab), doses(28, -2), arrow(-8, -14, 12, -8)],
    [
      "Two turns out|and it spoils",
      road(8, -30, 30),
      figure(-30, 28, "1"),
      figure(30, 28, "2", BAD),
      doses(-30, -16),
      doses(30, -16),
      cross(38, -8),
    ],
    [
      "Delivered, it clears|the cities around",
      reach(0, 4, 54, 38),
      road(8, -34, 0, 34),
      place(0, depot, 1, 1),
      cases(-32, 26, 1, 1),
      cases(32, 26, 1, 1),
    ],
  ),
  vigils: diagram(
    "The infection card of a city with a vigil adds two cases. A pawn there can join the vigil and remove it.",
    [
      "Its infection card|adds two cases",
      infectionCard(-50, 2),
      arrow(-28, 4, 0, 4),
      place(26, vigil, 2),
      figure(62, 28, "+2", BAD),
    ],
    ["Join the vigil|to remove it", place(-18, visitor), vigil(22, -10), cross(30, -2)],
  ),
  rebuilding: diagram(
    "A card of a city's strain lowers its panic by one. Below two, its airport opens and it can have a lab.",
    [
      "Discard a card of its strain:|one less panic, for good",
      cityCard(-54, 2),
      panic(-8, 2, 2),
      arrow(8, 2, 34, 2),
      panic(54, 2, 1),
    ],
    ["Below two, flights|and labs come back", plane(-34, -6), tick(-34, 22), lab(34, -6), tick(34, 22)],
  ),
  freeze: diagram(
    "A frozen city has no flights, and its card adds two cases. A pawn there can light the stoves.",
    [
      "Frozen: no flights, and|its card adds two cases",
      plane(-56, -8),
      cross(-44, 2),
      place(4, frost, 2),
      infectionCard(54, -8),
      figure(44, 28, "+2", BAD),
    ],
    [
      "Light the stoves|to thaw it",
      place(-46, visitor),
      ink(SLATE, box(-18, -10, 28, 28) + box(-14, -28, 7, 18)),
      ink(GOLD, "M-4 13q-10-4 0-18 10 14 0 18Z"),
      frost(48, -2),
      cross(56, 6),
    ],
  ),
};

export const firstDiagrams: Record<string, Picture> = {
  ...shared,
  festival: diagram(
    "The crowd walks on each turn, and carries a case from a city that has any, unless a pawn has screened it.",
    CROWD_WALKS,
    [
      "Screen the crowd, and|it carries nothing",
      road(8, -48, 48),
      place(-48, crowd, 1),
      pawn(-20, 4),
      arrow(-8, -20, 38, -8, 6),
      tick(48, 28),
    ],
  ),
  volunteers: diagram(
    "Once a turn, from anywhere, a band of volunteers moves to a city beside it and removes one case.",
    [
      "Once a turn, from anywhere, muster a band|to its own city or the next. It removes one case",
      pawn(-130, 16),
      stroke(INK, 1.4, "M-116-12q5 7 0 14M-108-17q9 12 0 24"),
      road(8, -30, 80),
      place(-30, volunteers),
      arrow(-12, -20, 70, -8, 10),
      cases(80, 28, 3, 1),
      figure(124, 28, "−1", GOOD),
    ],
  ),
  "second-wave": diagram(
    "The last three cities infected at setup take another case, and each infect step draws at least three cards.",
    THIRD_CASE,
    ["The infection rate|is never below three", infectStep(3, "3+")],
  ),
  beacons: diagram(
    "A beacon is lit in a city with no cases. No case can be placed there afterwards.",
    ["Clear the city's cases,|then light its beacon", place(-40, unlit, 2, 2), NEXT, beacon(44, 2)],
    BEACON_LIT,
  ),
  favours: diagram("The team has four favours in a game. Each gives one more action.", [
    "The team has four favours in each game.|Call one in for one more action",
    times(4, (favour) =>
      at(
        -130 + favour * 34,
        0,
        1,
        ink(GOLD, disc(0, 0, 14)),
        stroke(INK, 1.3, "M0 6C-10 0-6-8 0-3 6-8 10 0 0 6Z"),
      ),
    ),
    arrow(-4, 0, 44, 0),
    pawn(74, 14),
    figure(110, 0, "+1", GOOD),
  ]),
};

export const secondDiagrams: Record<string, Picture> = {
  ...shared,
  ledger: diagram("An open ledger, with what went right on the left and what went wrong on the right.", [
    "What goes right is entered on the left,|and what goes wrong on the right",
    ink(PLUM, box(-112, -34, 224, 74)),
    ink(WHITE, "M0-32q-50-8-106-4v70q56-4 106 2 50-6 106-2v-70q-56-4-106 4v68"),
    times(3, (row) => [tick(-88, row * 20 - 20), stroke(SLATE, 1.6, `M-72 ${row * 20 - 18}h58`)]),
    times(2, (row) => [cross(20, row * 22 - 18), stroke(SLATE, 1.6, `M36 ${row * 22 - 17}h58`)]),
  ]),
  homes: diagram(
    "A scar is picked from two. A retired character goes home, and treats a case there when an epidemic finds three.",
    [
      "Pick a scar from two|that fit what happened",
      [-34, 34].map((x) => [ink(WHITE, box(x - 22, -28, 44, 52)), scar(x, -4)]),
      tick(-14, 24),
    ],
    [
      "The retired treat at home,|if an epidemic finds three",
      epidemic(-54, 0),
      place(6, hearth, 3, 1),
      pawn(42, 14, SLATE),
    ],
  ),
  landmarks: diagram("A clinic that stays is set out again in each later month.", [
    "What stays is set out again|at the start of every game",
    ["FEB", "MAR", "APR"].map((month, later) => [
      calendar(later * 110 - 110, month),
      clinic(later * 110 - 110, 11),
    ]),
    arrow(-74, 8, -38, 8),
    arrow(36, 8, 72, 8),
  ]),
  "wild-flocks": diagram(
    "A wild flock crosses at the second and fourth epidemics, and brings one case. It cannot be netted.",
    [
      "It crosses at the second|and fourth epidemics",
      times(4, (count) => [
        epidemic(count * 38 - 57, 2),
        figure(count * 38 - 57, 30, String(count + 1)),
        count % 2 ? wildFlock(count * 38 - 57, -27) : [],
      ]),
    ],
    ["It brings one case,|and cannot be netted", crossing(wildFlock, 1)],
  ),
  promises: diagram(
    "A promise is due by an epidemic. Kept, the city trusts you. Broken, whoever gave it cannot treat there.",
    ["Give your word,|due by an epidemic", promise(-30, 0), arrow(-12, 0, 12, 0), epidemic(32, 0)],
    ["Kept: the city|trusts you", place(-8, helper), tick(24, 6)],
    ["Broken: you|cannot treat there", place(-20, visitor, 2), promise(24, -6), cross(30, 6)],
  ),
  helpers: diagram("At each epidemic, a helper whose city has three cases or more removes one.", [
    "At each epidemic, a helper whose city|has three cases or more removes one",
    epidemic(-110, 2),
    arrow(-88, 4, -56, 4),
    place(-20, helper, 3),
    arrow(16, 4, 48, 4),
    place(84, helper, 3, 1),
    figure(128, 28, "−1", GOOD),
  ]),
  bulletin: diagram(
    "In and beside the city of the kept mast, outbreaks raise no panic and no rumour starts by itself.",
    [
      "In and beside the mast's city, outbreaks raise|no panic, and no rumour starts by itself",
      reach(0, 0, 150, 40),
      road(12, -84, 0, 84),
      mast(0, -12),
      outbreak(-98, -10),
      panic(-66, -12, 1),
      cross(-54, -2),
      rumour(84, -12),
      cross(94, -4),
    ],
  ),
  centrifuge: diagram(
    "Cures take one more card until the centrifuge is carried, without flying, to a calm city away from the flood.",
    [
      "Until it is set down,|cures take one more card",
      centrifuge(-52, 0),
      cityCard(-4, 0),
      cityCard(10, 2),
      figure(50, 0, "+1", BAD),
    ],
    [
      "Carry it clear of the flood,|no flights. It makes a lab",
      reach(-34, 8, 44, 17, TEAL),
      road(8, -58, -10, 56),
      centrifuge(-58, -20),
      arrow(-40, -24, 36, -20, 7),
      lab(56, -16),
    ],
  ),
  hearsay: diagram(
    "The story starts rumours. Each stops treatment in its city until someone with a scar or a card of its strain answers it.",
    SILENCED,
    ANSWER,
  ),
  "lantern-walk": diagram(
    "The crowd walks on each turn, carrying a case from a city with cases and no pawn. It is met at the end of its road, in a city with no cases.",
    ["From a city with cases and|no pawn, it carries one on", CROWD_WALKS.slice(1)],
    [
      "Meet it at the road's end,|in a city with no cases",
      road(8, -60, -20, 24),
      crowd(24, -16),
      pawn(52, 14),
      tick(24, 28),
    ],
  ),
  "hand-over": diagram(
    "Nobody treats in a region that is handed over. Its volunteers spend shifts on a standing order, and get them back at each epidemic.",
    [
      "You do not treat|in their region",
      reach(16, 4, 34, 36),
      place(16, volunteers, 2),
      pawn(-40, 16),
      cross(-20, 10),
    ],
    ["They spend shifts|on one order", shifts(0, -22, 2, 1), arrow(0, -10, 0, 10), cases(0, 26, 3, 2)],
    ["An epidemic|gives them back", epidemic(0, -18), shifts(0, 22, 3)],
  ),
  "term-time": diagram("Every infect step reveals one more card.", [
    "Every infect step|reveals one more card",
    infectionCard(-62, 0),
    infectionCard(-32, 0),
    figure(2, 0, "+"),
    reach(42, 0, 26, 28, BAD),
    infectionCard(42, 0),
  ]),
  "the-key": diagram(
    "No shuttle runs until the key is carried from Atlanta to a city with a helper or a clinic, where pawns then start.",
    ["No shuttle runs until|the key has a home", lab(-52, 0), lab(52, 0), arrow(-34, 0, 32, 0), cross(0, 0)],
    [
      "Hang it by a helper or a|clinic. Pawns start there",
      road(8, -56, 36),
      place(-56, key),
      arrow(-38, -20, 16, -18, 7),
      place(36, helper),
      pawn(64, 18),
    ],
  ),
  "second-wave": diagram(
    "The last three cities infected at setup take another case. Until the third epidemic, each infect step reveals one more card.",
    THIRD_CASE,
    ["One more infection card,|until the third epidemic", infectStep(3, "+1")],
  ),
  "watch-fires": diagram(
    "A card of a city's strain lights its beacon. No case can be placed there afterwards.",
    ["Discard a card of its strain|to light the beacon", cityCard(-46, 2), NEXT, place(44, unlit)],
    BEACON_LIT,
  ),
  "last-round": diagram(
    "Each character's hearth is removed when they end an action phase in their home city.",
    [
      "End your action phase in your home city|to remove its hearth",
      road(8, -110, -20, 70),
      place(-110, visitor),
      arrow(-92, -18, 50, -16, 9),
      place(70, hearth),
      tick(102, -12),
    ],
  ),
  "old-frequency": diagram(
    "A region whose volunteers have no shift left is lent one by the region with most.",
    [
      "After each action phase, a region with no shift|is lent one by the region that has most",
      reach(-96, 0, 50, 36, EMBER),
      volunteers(-96, -14),
      shifts(-96, 16, 3),
      reach(96, 0, 50, 36, TEAL),
      volunteers(96, -14),
      shifts(96, 16, 0, 2),
      arrow(-42, 8, 40, 8, 6),
      shifts(2, -16, 1),
    ],
  ),
  "open-doors": diagram("A turn begun in a city with any panic has one more action.", [
    "Begin your turn in a city with any panic,|and take one more action",
    place(-90, visitor),
    panic(-62, 8, 1),
    arrow(-38, 4, -6, 4),
    times(5, (action) => ink(action < 4 ? PAPER : GOLD, disc(22 + action * 24, 4, 9))),
    figure(118, -20, "+1", GOOD),
  ]),
};

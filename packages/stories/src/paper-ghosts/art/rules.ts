import type { Picture } from "@feverline/rules/campaign/pictures";
import {
  arrow,
  BAD,
  card,
  city,
  cross,
  diagramIn,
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
  BARK,
  box,
  dashed,
  disc,
  INK,
  ink,
  MANILA,
  type Marks,
  PLUM,
  SLATE,
  stroke,
  TYPED,
  times,
  WHITE,
  wash,
} from "../../art/pen.ts";
import { HEADS, person } from "../../art/scenery.ts";
import { RED, SHEET } from "./things.ts";

const ALLIED = "#23568f";

function diagram(alt: string, ...panels: Panel[]): Picture {
  return diagramIn({ paper: "#f1e6c8", rule: "#aca283", font: TYPED, letter: 6.9 }, alt, panels);
}

function piece(...marks: Marks[]): (x: number, y: number) => string {
  return (x, y) => at(x, y, 1, marks);
}

const safehouse = piece(wash(GOOD, "M0-13L14 0h-4v12H3V4h-6v8h-7V0h-4Z"));
const agent = piece(wash(INK, `M-7-3l3-1 1-5h6l1 5 3 1Z${disc(0, -1, 3.4)}M-6 9l1-6 5-1 5 1 1 6Z`));
const eye = piece(
  wash(WHITE, "M-9 0Q0-11 9 0 0 11-9 0Z"),
  stroke(BAD, 1.5, "M-9 0Q0-11 9 0 0 11-9 0Z"),
  wash(BAD, disc(0, 0, 3)),
);
const incident = piece(
  wash(BAD, "M0-13l4 5 6-2-2 6 5 4-5 4 2 6-6-2-4 5-4-5-6 2 2-6-5-4 5-4-2-6 6 2Z"),
  figure(0, 0, "!", WHITE),
);
const van = piece(ink(ALLIED, "M-15 6V-9H7l8 8v7Z"), ink(INK, disc(-8, 7, 3) + disc(8, 7, 3)));
const barrier = piece(
  ink(WHITE, box(-15, -8, 30, 9)),
  stroke(RED, 4, "M-10-2l3-3M-1-2l3-3M8-2l3-3"),
  stroke(INK, 2.4, "M-10 2v9M10 2v9"),
);
const ghost = piece(
  ink(WHITE, "M-10 13V-3c0-14 20-14 20 0v16l-5-4-5 4-5-4Z"),
  stroke(INK, 2.6, "M-4-3h0M4-3h0"),
);
const report = piece(at(0, 0, 0.85, SHEET), stroke(RED, 2.4, "M-6 6L6-6"));
const story = piece(
  ink(WHITE, box(-13, -10, 26, 20)),
  wash(INK, box(-10, -7, 20, 4) + box(-10, 0, 8, 7)),
  stroke(SLATE, 1, "M2 1h8M2 5h8"),
);
const exhibit = piece(ink(MANILA, "M-13 10v-20h10l3 4h13v16Z"), stroke(RED, 2, "M-7 2H7"));
const inspector = piece(person(0, 15, 0.62, { coat: "#b79662", skin: "fair", head: HEADS.hat(INK) }));
const defector = piece(
  person(0, 15, 0.6, { coat: "#5f6650", skin: "fair", girth: 18, head: HEADS.tall(BARK) }),
);
const pin = piece(person(0, 15, 0.62, { coat: "#2f6f70", skin: "fair", head: HEADS.hat(RED) }));
const candidate = piece(ink(MANILA, box(-11, -10, 22, 20)), figure(0, 0, "?"));

function cards(x: number, y: number, count: number, colour = ALLIED): string {
  return times(count, (place) =>
    card(x + (place - (count - 1) / 2) * 11, y, colour, stroke(colour, 2, disc(0, 3, 5))),
  );
}

function agents(x: number, count: number): string {
  return times(count, (place) => agent(x + (place - (count - 1) / 2) * 14, 29));
}

/** A city with something over it. */
function place(x: number, over: (x: number, y: number) => Marks): Marks {
  return [city(x, 8), over(x, -16)];
}

const visitor = (x: number, y: number): Marks => pawn(x, y + 14);

const TUNNEL = [stroke(BARK, 8, "M-58 8Q0 52 58 8"), dashed(MANILA, 2.4, "M-58 8Q0 52 58 8")];
const STOPPED: Panel = [
  "No team drives in.|A pawn pays a card",
  van(-58, -20),
  arrow(-38, -20, 14, -14),
  cross(-12, -17),
  pawn(-62, 32),
  arrow(-48, 22, 26, 14),
  cards(-14, 22, 1),
  place(46, barrier),
];
const FOLLOWS: Panel = [
  "He follows you, and|adds two symbols",
  road(8, -56, 0, 56),
  place(-56, inspector),
  eye(-66, 28),
  eye(-46, 28),
  arrow(-40, -16, -6, -6, 6),
  place(56, visitor),
];
const MISLEAD: Panel = [
  "Discard a card to|send him to its city",
  inspector(-56, 0),
  arrow(-40, -4, 42, 2, 12),
  cards(-2, 16, 1),
  city(56, 8, ALLIED),
];

const shared = {
  "dead-letters": diagram(
    "A card posted at one safehouse goes in a box of three, and can be collected at any other.",
    [
      "Post a card at one safehouse, for an action.|Collect it free at any other",
      safehouse(-140, 8),
      pawn(-112, 20),
      arrow(-98, -6, -50, -12, 8),
      cards(-24, -10, 1),
      cards(2, -10, 1, RED),
      dashed(SLATE, 1.2, box(17, -25, 22, 30)),
      ink(MANILA, box(-44, 2, 90, 28)),
      arrow(52, -12, 98, -6, 8),
      pawn(112, 20, PLUM),
      safehouse(140, 8),
    ],
  ),
  "false-reports": diagram(
    "A threat card adds two agents to a city with a report. A pawn there can discredit the report.",
    [
      "With a report, a threat|card adds two agents",
      card(-52, 2, INK, agent(0, 4)),
      arrow(-30, 4, -2, 4),
      place(22, report),
      agents(22, 2),
      figure(58, 28, "+2", BAD),
    ],
    ["Discredit it there,|for one action", place(-20, visitor), report(22, -8), cross(32, 2)],
  ),
  forgeries: diagram(
    "The cards leave at least two candidates for a target. A pawn in one of them enquires, and learns whether it is the target.",
    [
      "The cards always leave|two candidates or more",
      place(-52, candidate),
      place(0, candidate),
      city(52, 8),
      cross(52, -14),
    ],
    [
      "Enquire in one to|learn which it is",
      place(-36, visitor),
      cross(-36, 30),
      place(36, candidate),
      tick(36, 30),
    ],
  ),
  defector: diagram(
    "A pawn escorts the defector one route a turn. An incident in her city fails the objective, unless it has a safehouse.",
    [
      "Escort her one route,|once a turn",
      road(14, -50, 8, 62),
      defector(-60, -10),
      pawn(-36, 4),
      arrow(-22, -12, 6, 0, 6),
      stroke(INK, 1.6, "M62 6v-32"),
      ink(GOOD, "M62-26l18 6-18 6Z"),
    ],
    [
      "An incident fails it,|unless at a safehouse",
      defector(-52, -10),
      incident(-26, -8),
      cross(-40, 26),
      defector(24, -10),
      safehouse(54, -8),
      tick(40, 26),
    ],
  ),
  summits: diagram(
    "At a safehouse, three cards of one affiliation turn the city to that affiliation for good.",
    [
      "At a safehouse, discard three cards of one|affiliation. The city takes it, for good",
      safehouse(-112, -16),
      ink("#b9a53a", box(-120, 2, 16, 16)),
      figure(-78, 2, "+"),
      cards(-32, 2, 3),
      arrow(6, 2, 70, 2),
      safehouse(108, -16),
      ink(ALLIED, disc(108, 10, 9)),
    ],
  ),
  "red-alert": diagram(
    "The three cities with three agents start with an incident token. A card of the city's affiliation talks one down.",
    ["Three cities start|with an incident", [-54, 0, 54].map((x) => [place(x, incident), agents(x, 3)])],
    [
      "Talk it down with a|card of that side",
      cards(-52, 2, 1),
      arrow(-30, 4, -2, 4),
      place(20, visitor),
      incident(54, -10),
      cross(62, 2),
    ],
  ),
};

export const firstDiagrams: Record<string, Picture> = {
  ...shared,
  inspector: diagram(
    "The Inspector moves towards the nearest character and adds two surveillance symbols. A discarded card sends him to its city.",
    FOLLOWS,
    MISLEAD,
  ),
  checkpoints: diagram(
    "A checkpoint stops teams and costs a pawn a card. From the next city, a card removes it.",
    STOPPED,
    [
      "From next door, a card|tunnels it away",
      road(8, -48, 48),
      place(-48, visitor),
      cards(0, -18, 1),
      place(48, barrier),
      cross(60, -8),
    ],
  ),
  "planted-stories": diagram(
    "A card plants a story. It stops one incident elsewhere in its region, and its own city is filled to three agents.",
    [
      "At a safehouse, a card|plants a story",
      safehouse(-62, 2),
      cards(-28, 2, 1),
      arrow(-8, 4, 22, 4),
      place(48, story),
    ],
    [
      "It stops an incident,|and draws three agents",
      place(-46, incident),
      cross(-36, -6),
      arrow(-24, 4, 24, 4),
      place(46, story),
      agents(46, 3),
    ],
  ),
  "own-ghost": diagram(
    "Three cards of a region place your ghost, which counts as an active team when you acquire, until the next escalation.",
    ["Three cards of a region|put the ghost there", cards(-44, 2, 3), arrow(-12, 4, 22, 4), place(48, ghost)],
    ["It acquires as a team,|until an escalation", ghost(-38, 0), figure(0, 0, "="), van(40, 2)],
  ),
};

export const secondDiagrams: Record<string, Picture> = {
  ...shared,
  "the-eleven": diagram(
    "Call on a ghost in its city to expose it for one cover, retire it for two cards, or run it for three.",
    ["Expose it:|lose one cover", ghost(-26, -4), eye(20, -16), exhibit(20, 14)],
    ["Retire it: two|region cards", ghost(-34, -16), cards(-18, 20, 2, SLATE), safehouse(28, -4)],
    ["Run it: three|cards of its side", ghost(-36, -16), cards(-18, 20, 3), incident(28, -8), cross(38, 2)],
  ),
  "inspectors-file": diagram(
    "The Inspector follows the nearest character, and learns an alias that he meets twice. A discarded card sends him to its city.",
    [
      "He follows, and|adds two symbols",
      road(8, -32, 32),
      place(-32, inspector),
      eye(-42, 28),
      eye(-22, 28),
      arrow(-16, -14, 14, -14),
      place(32, visitor),
    ],
    [
      "Met twice, an|alias is learned",
      inspector(-30, -4),
      ink(WHITE, box(-6, -26, 42, 50)),
      pawn(15, 2),
      tick(6, 12),
      tick(24, 12),
    ],
    [
      "A card sends|him to its city",
      inspector(-38, 0),
      arrow(-24, -8, 30, -2, 10),
      cards(0, 20, 1),
      city(40, 8, ALLIED),
    ],
  ),
  "the-wall": diagram(
    "A checkpoint stops teams and costs a pawn a card. From two routes away, two cards dig a tunnel and remove it.",
    STOPPED,
    [
      "Two routes away, two|cards dig a tunnel",
      TUNNEL,
      road(8, -58, 0, 58),
      place(-58, visitor),
      cards(-22, -20, 2),
      place(58, barrier),
      cross(68, -8),
    ],
  ),
  tunnels: diagram(
    "A tunnel is a route for your pawns and teams, and for nobody else.",
    [
      "A tunnel is a route for|your pawns and teams",
      TUNNEL,
      city(-58, 8),
      city(58, 8),
      pawn(-18, 14),
      van(18, 4),
      tick(0, -24),
    ],
    [
      "Nobody else|can use it",
      TUNNEL,
      city(-58, 8),
      city(58, 8),
      inspector(-14, 0),
      agent(16, 6),
      cross(4, -26),
    ],
  ),
  pin: diagram(
    "Two cards of a region send PIN there, to count as an active team. She gains credit where her facts fit, and loses it where they do not.",
    ["Two cards send|her to a region", cards(-28, 2, 2, SLATE), arrow(-6, 4, 18, 4), place(36, pin)],
    ["With credit, she|is a team there", pin(-32, -2), figure(-4, 0, "="), van(30, 2)],
    [
      "Facts fit: +1|A slip: −1",
      ink(WHITE, box(-34, -34, 68, 68)),
      times(3, (fact) => [
        (fact < 2 ? tick : cross)(-18, fact * 20 - 20),
        stroke(SLATE, 1.6, `M-2 ${fact * 20 - 19}h26`),
      ]),
    ],
  ),
  audit: diagram(
    "Exhibits are carried route by route to a capital. A watched city with no safehouse searches whoever carries them in.",
    [
      "Carry the exhibits|to a capital",
      road(14, -54, 0, 54),
      pawn(-62, 4),
      exhibit(-36, -10),
      arrow(-18, -10, 28, -10),
      ink(WHITE, "M38 2v-14h8q8-24 16 0h8V2Z"),
    ],
    [
      "If searched, PIN pays a|credit, or one is seized",
      reach(-30, 0, 40, 36, BAD),
      city(-30, 10),
      eye(-44, -14),
      exhibit(-16, -14),
      pin(32, -2),
      figure(62, 0, "−1", BAD),
    ],
  ),
  farewell: diagram(
    "Four ghosts are seen off in the order of PIN's list, each for a card. One out of order costs her a credit.",
    [
      "See them off in order,|each for a card",
      times(4, (turn) => [ghost(turn * 40 - 60, -8), figure(turn * 40 - 60, 22, String(turn + 1))]),
      tick(-48, -24),
    ],
    [
      "Out of order,|PIN loses one credit",
      ghost(-46, -8),
      figure(-46, 22, "3", BAD),
      arrow(-26, 0, 6, 0),
      pin(28, -2),
      figure(60, 0, "−1", BAD),
    ],
  ),
};

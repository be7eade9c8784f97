import type { Picture } from "@feverline/rules/campaign/pictures";
import {
  at,
  BARK,
  box,
  dashed,
  disc,
  GLOW,
  GOLD,
  INK,
  ink,
  lettered,
  MANILA,
  type Marks,
  NAVY,
  PAPER,
  SLATE,
  STEEL,
  stroke,
  TYPED,
  tilted,
  times,
  WHITE,
  WOOD,
  wash,
} from "../../art/pen.ts";
import {
  casement,
  cloud,
  glow,
  ground,
  HEADS,
  house,
  type Person,
  person,
  scatter,
  scene,
  sky,
  table,
  tree,
} from "../../art/scenery.ts";
import { RED, SHEET, TELEPHONE, TYPEWRITER, VIOLET } from "./things.ts";

const OLIVE_DRAB = "#74744a";
const CABINET = "#6f8274";

const CLERK: Person = { coat: "#b79662", head: HEADS.hat(BARK) };
const OTHER_CLERK: Person = { coat: RED, skin: "deep", head: HEADS.bun(INK) };
const WATCHER: Person = { coat: "#434a4f", skin: "fair", head: HEADS.hat(INK) };
const OFFICER: Person = {
  coat: OLIVE_DRAB,
  skin: "fair",
  girth: 12,
  head: [HEADS.cap(OLIVE_DRAB), stroke(RED, 1.6, "M-7-3H6")],
};
const PYM: Person = {
  coat: "#4f6a78",
  skin: "fair",
  girth: 8,
  head: [stroke(GOLD, 1.4, "M-15-4l14-9"), HEADS.bun("#c9cbc8")],
};

/** A print from the file, with its typed slip. */
function exhibit(slip: string, alt: string, ...marks: Marks[]): Picture {
  const width = slip.length * 7 + 16;
  return scene(
    alt,
    marks,
    stroke(PAPER, 10, box(0, 0, 640, 200)),
    tilted(
      18 + width / 2,
      24,
      -2,
      ink(PAPER, box(-width / 2, -10, width, 19)),
      lettered(0, 3.5, 11.5, slip, INK, TYPED),
    ),
  );
}

function clock(x: number, y: number, hands: string): string {
  return at(
    x,
    y,
    1,
    ink(BARK, disc(0, 0, 21)),
    ink(PAPER, disc(0, 0, 17)),
    dashed(INK, 2, disc(0, 0, 14), "0.1 7.23"),
    stroke(INK, 2, hands),
  );
}

function cabinet(x: number, top: number): string {
  return times(3, (drawer) =>
    at(
      x,
      top + drawer * 36,
      1,
      ink(CABINET, box(0, 0, 52, 36)),
      ink(PAPER, box(18, 7, 16, 8)),
      ink(STEEL, box(15, 21, 22, 4)),
    ),
  );
}

function pile(x: number, y: number, count: number): string {
  return times(count, (place) =>
    ink(place % 3 === 1 ? MANILA : PAPER, box(x + ((place * 5) % 7), y - 5 * (place + 1), 40, 5)),
  );
}

const FIELD_GLASSES = ink(INK, "M6-54l12-2v8l-12-1Z");
const SPYING: Person["hands"] = [10, -48, 13, -47];

export const followTheMoney = exhibit(
  "JAN. THE BANK",
  "In a marble bank a cashier pushes a pay packet to a customer who is only a hat and a dotted outline. A clerk watches through a hole in a newspaper.",
  sky("#a9b0a4", "#d6d2bc"),
  casement(60, 44, 70, 84, "#5d7391", stroke(WHITE, 2.4, scatter(20, 68, 82, "h0"))),
  ground("#cfc8b0", 170),
  times(11, (tile) => wash(SLATE, `M${tile * 64} 170h30l-14 30h-34Z`, 0.5)),
  [176, 590].map((x) => [
    ink(PAPER, box(x, 0, 30, 166) + box(x - 6, 164, 42, 10)),
    stroke(SLATE, 1, `M${x + 8} 0v164M${x + 15} 0v164M${x + 22} 0v164`),
  ]),
  clock(262, 44, "M0-12V0l-9 3"),
  wash("#4f5a52", box(400, 36, 170, 90)),
  person(470, 180, -2, { coat: PAPER, skin: "fair", head: HEADS.cap("#4f9c72"), hands: [14, -30, 28, -31] }),
  stroke(GOLD, 2.4, `${times(7, (bar) => `M${498 + bar * 12} 36v88`)}M400 124V36h170M400 60q48-36 98 0`),
  ink(BARK, box(388, 128, 190, 52)),
  ink(WOOD, box(378, 122, 208, 8)),
  tilted(396, 114, -8, ink(MANILA, box(-16, -8, 32, 15)), stroke(RED, 3.4, "M0 0h0")),
  at(
    338,
    190,
    2.1,
    wash(WHITE, `M-10-15q0-30 10-30t10 30Z${disc(0, -51, 7)}`, 0.45),
    dashed(INK, 0.9, `M-10-15q0-30 10-30t10 30Z${disc(0, -51, 7)}M6-38l15 2M-3-15V0h4M4-15V0h4`, "2 2.4"),
    at(0, -52, 1, HEADS.hat(SLATE)),
  ),
  person(
    150,
    196,
    1.9,
    { ...CLERK, hands: [6, -36, 28, -38] },
    ink(PAPER, "M4-58l13 2 13-2v28l-13 2-13-2Z"),
    stroke(SLATE, 0.8, "M7-43h8M7-39h8M7-35h8M20-51h7M20-47h7M20-43h7M17-56v28"),
    ink(WHITE, disc(10, -50, 3)),
    stroke(INK, 2, "M11-50h0"),
  ),
);

export const theOriginals = exhibit(
  "FEB. ORIGINALS",
  "A clerk lifts one end of a table to get at the papers that prop up its leg. A magnifying glass shows a thumbprint on a typed page.",
  sky("#b9b49a", "#d8cba0"),
  stroke(
    PAPER,
    7,
    times(16, (stripe) => `M${20 + stripe * 40} 0v170`),
    0.2,
  ),
  ground("#8a6a48", 170),
  pile(252, 188, 5),
  tilted(
    90,
    190,
    -7,
    table(-16, -68, 214, 0),
    ink(PAPER, box(40, -82, 14, 14)),
    ink(CABINET, "M90-68q-12-22 6-30v-12h10v12q18 8 6 30Z"),
    stroke(RED, 7, "M92-124h0M108-128h0"),
    stroke(INK, 1, "M100-110l-8-12M102-110l6-16"),
  ),
  person(322, 194, -2, { ...CLERK, hands: [20, -46, 24, -46], stride: 8 }),
  tilted(
    500,
    112,
    7,
    ink(MANILA, box(-96, -84, 190, 190)),
    ink(PAPER, box(-78, -92, 150, 190)),
    dashed(
      SLATE,
      3,
      times(11, (row) => `M-62 ${-70 + row * 14}h118`),
      "14 5 7 5 22 5",
    ),
  ),
  stroke(INK, 12, "M540 142l50 44"),
  ink("#f3f6ee", disc(504, 106, 46)),
  times(7, (ridge) => dashed(VIOLET, 2, disc(504, 106, 3 + ridge * 4, 5 + ridge * 5), `${22 + ridge * 9} 4`)),
  stroke(INK, 8, disc(504, 106, 47)),
  stroke(GOLD, 4.5, disc(504, 106, 47)),
);

export const nothingToSee = exhibit(
  "MAR. AN AIRFIELD",
  "Watchers from both sides aim field glasses at each other across an empty meadow. A clerk photographs its only occupant, a cow.",
  sky("#a9c0c4", "#e9e8d0"),
  cloud(250, 50, 1.3),
  cloud(470, 36, 1),
  wash("#a3b08c", "M0 122q160-30 320-6t320-12v50H0Z"),
  house(420, 120, 0.5, PAPER, RED),
  house(446, 120, 0.4, PAPER, RED),
  ground("#9cab6c", 136),
  dashed(PAPER, 2, "M190 192l90-48h130l70 48", "8 8"),
  at(
    366,
    176,
    1.35,
    stroke(INK, 4, "M-20 0v-16M-13 0v-16M12 0v-16M19 0v-16"),
    stroke(INK, 1.4, "M24-34q8 6 5 20"),
    ink(PAPER, "M-24-36h44q6 0 5 10l-2 13h-46Z"),
    wash(INK, "M-8-36h16q2 14-9 13-8-2-7-13ZM12-20q6-8 12-4l-1 11H12Z"),
    ink(PAPER, "M-36-42h16l-2 18h-12ZM-36-40l-6 2 6 3M-20-40l6 2-6 3"),
    ink("#e6b0a0", disc(-28, -24, 7, 4.5)),
    stroke(INK, 2, "M-32-34h0M-24-34h0M-34-42l-2-5M-22-42l2-5"),
  ),
  stroke(INK, 2, "M266 140l-12 48M266 140l12 48M266 140v46"),
  ink(INK, box(256, 124, 20, 16) + box(276, 128, 7, 8)),
  person(228, 190, 1.4, { ...OTHER_CLERK, hands: [16, -38, 20, -44] }),
  [1, -1].map((side) =>
    at(
      320 - side * 250,
      0,
      side,
      person(-16, 178, 1.5, { ...(side > 0 ? WATCHER : OFFICER), hands: SPYING }, FIELD_GLASSES),
      person(26, 196, 1.4, { ...WATCHER, hands: SPYING }, FIELD_GLASSES),
      ink("#5d7343", "M-72 202v-56q20-16 36 0 22-10 34 8 24-6 34 10 28 2 26 38Z"),
    ),
  ),
);

export const tooMuchEvidence = exhibit(
  "APR. BACK NUMBERS",
  "A printing press pours out old reports until a clerk is waist-deep in them. Through the window, a small capsule goes round the sky.",
  sky("#7f8a80", "#b7b79c"),
  casement(
    478,
    24,
    128,
    92,
    "#1c2848",
    stroke(WHITE, 1.8, scatter(22, 126, 90, "h0")),
    dashed(PAPER, 1.2, "M4 80Q40 20 88 24"),
    ink(STEEL, disc(98, 25, 9)),
    stroke(STEEL, 1.3, "M91 19l-14-8M90 29l-14 6"),
    ink(RED, disc(100, 24, 3)),
  ),
  ground("#6a5a44", 176),
  ink("#3d474c", "M50 184V90h150v94h-26v-24H76v24Z"),
  [
    [96, 84, 24],
    [146, 76, 28],
    [190, 96, 16],
  ].map(([x = 0, y = 0, radius = 0]) => [ink(STEEL, disc(x, y, radius)), ink(SLATE, disc(x, y, 5))]),
  stroke(RED, 5, `${disc(72, 140, 32)}M40 140h64M72 108v64`),
  stroke(INK, 21, "M170 56q60-44 100 0t70 20 60 70"),
  stroke(PAPER, 18.5, "M170 56q60-44 100 0t70 20 60 70"),
  dashed(SLATE, 2, "M170 56q60-44 100 0t70 20 60 70", "9 5 3 5"),
  person(442, 200, -2, { ...CLERK, hands: [-16, -58, 18, -56] }, tilted(22, -62, 14, at(0, 0, 0.5, SHEET))),
  ink("#e9e2cc", "M214 202q60-46 150-50 130-12 200 22 50 6 78 28Z"),
  times(17, (page) => tilted(250 + page * 22, 174 + ((page * 13) % 22), ((page * 47) % 120) - 60, SHEET)),
  [
    [250, 110, -20],
    [306, 128, 30],
    [372, 40, 16],
  ].map(([x = 0, y = 0, turn = 0]) => tilted(x, y, turn, SHEET)),
);

export const collection = exhibit(
  "MAY. ONE COAT",
  "On a far northern platform, a clerk hurries the Major to a train. Her coat is enormous, and leaves a trail of papers.",
  sky("#8c9cae", "#e2dccb"),
  [
    [40, 60],
    [78, 44],
    [112, 70],
  ].map(([x = 0, top = 0]) => [wash(SLATE, box(x, top, 12, 100), 0.7), cloud(x + 30, top - 2, 0.6, STEEL)]),
  wash(SLATE, "M0 150v-34l30 10v-10l30 10v-10l30 10h70v24Z", 0.7),
  ink("#3f5a4c", "M230 160V66q0-12 12-12h226v106Z"),
  times(4, (pane) => ink(GLOW, box(246 + pane * 42, 72, 30, 30))),
  ink(INK, box(420, 70, 34, 86)),
  stroke(GOLD, 2, "M232 114h184"),
  ink("#2b3236", "M476 160V62h48v28h90q22 30 0 70ZM584 90l-4-32h24l-4 32Z"),
  ink(GLOW, box(486, 72, 26, 22)),
  ink(RED, box(472, 140, 156, 8)),
  [506, 552, 598].map((x) => [ink(RED, disc(x, 158, 19)), ink(INK, disc(x, 158, 5))]),
  cloud(566, 52, 1.2, WHITE),
  cloud(496, 32, 1.4, WHITE),
  ground("#e9ebe6", 166),
  [
    [60, 186, 70],
    [116, 180, -60],
    [168, 184, 50],
    [214, 168, -24],
  ].map(([x = 0, y = 0, turn = 0]) => tilted(x, y, turn, at(0, 0, 0.8, SHEET))),
  person(
    290,
    194,
    2,
    {
      coat: "#5f6650",
      skin: "fair",
      girth: 23,
      head: HEADS.tall(BARK),
      hands: [-24, -28, 26, -32],
      stride: 6,
    },
    ink(PAPER, "M-18-15l2 6 8-2-1-4ZM6-15l1 5 9 1 1-6Z"),
    ink(BARK, disc(0, -42, 12, 4)),
    stroke(GOLD, 2.4, "M5-33h0M6-26h0M6-19h0"),
  ),
  person(382, 194, 1.9, { ...CLERK, hands: [-20, -33, 20, -46], stride: 9 }),
  stroke(WHITE, 2.4, scatter(50, 640, 170, "h0"), 0.8),
);

export const seatingPlans = exhibit(
  "JUNE. THE SUMMIT",
  "Two leaders glare from the ends of a very long table under a chandelier. Between them a waiter, who is one of ours, changes the place cards.",
  sky("#c9b88c", "#e9dcb4"),
  [170, 410].map((x) => [
    casement(x, 26, 60, 96, "#b4d4d8"),
    ink(RED, `M${x - 12} 18h26q0 60-18 108h-8ZM${x + 72} 18h-26q0 60 18 108h8Z`),
  ]),
  ground("#8c3f34", 172),
  glow(320, 38, 56, WHITE),
  stroke("#9a7a22", 2.4, "M320 0v50M280 34q4 22 40 14 36 8 40-14M300 30q2 20 20 18 18 2 20-18"),
  stroke(WHITE, 4, "M280 32v-8M300 28v-8M340 28v-8M360 32v-8"),
  dashed(WHITE, 3, "M286 52q34 22 68 0", "0.1 6"),
  person(
    320,
    186,
    1.9,
    { coat: INK, head: HEADS.hair(BARK), hands: [-22, -36, 22, -40] },
    ink(WHITE, "M-3-44h7l-3 16Z"),
    ink(PAPER, box(-29, -44, 12, 7) + box(18, -48, 12, 7)),
  ),
  [1, -1].map((side) =>
    at(
      320 - side * 256,
      0,
      side,
      ink(GOLD, "M-34 190V84q8-10 12 0v70h34v36h-6v-28h-34v28Z"),
      person(
        0,
        192,
        1.9,
        {
          coat: side > 0 ? NAVY : SLATE,
          skin: "fair",
          girth: side > 0 ? 10 : 14,
          head: side > 0 ? HEADS.hair(BARK) : [],
          hands: [18, -30, 22, -30],
        },
        stroke(INK, 1.4, "M1-55l6 2"),
      ),
    ),
  ),
  ink(WHITE, `M96 138h448v34${"q-14 8-28 0".repeat(16)}Z`),
  times(8, (place) => ink(MANILA, `M${170 + place * 40} 138l3-10h14l3 10Z`)),
  stroke(INK, 1.4, "M136 138v-34M504 138v-34"),
  ink(NAVY, box(136, 104, 22, 14)),
  ink(RED, box(482, 104, 22, 14)),
);

export const theVioletRibbon = exhibit(
  "JULY. THE TYPIST",
  "A violet typewriter ribbon winds from two clerks, who are following it, to a veranda among palms where somebody types behind a blind.",
  sky("#f0c98c", "#f8e8c4"),
  wash("#fff6dc", disc(250, 84, 28)),
  wash("#9cb09a", "M0 126q40-70 76-10 40-90 84 0l200 10Z"),
  wash("#7fb0b0", box(0, 122, 400, 30)),
  ground("#dcc48c", 148),
  [
    [330, 1.1],
    [610, 1.3],
  ].map(([x = 0, size = 1]) =>
    at(
      x,
      166,
      size,
      stroke(BARK, 6, "M0 0q10-50-2-100"),
      times(5, (leaf) => tilted(-2, -100, leaf * 52 - 194, ink("#5d8a54", "M0 0q24-18 48 4Q24-4 0 0Z"))),
    ),
  ),
  ink("#ecd8c0", box(384, 62, 196, 110)),
  ink("#b5522f", "M368 66l30-36h168l30 36Z"),
  ink(GLOW, box(406, 78, 124, 74)),
  wash(
    "#8a6a58",
    `${disc(494, 106, 11) + disc(503, 96, 6)}M478 152q-2-36 18-34t16 34ZM484 128l-26 6v5l28-1Z`,
  ),
  stroke(
    WOOD,
    1.8,
    times(9, (slat) => `M407 ${82 + slat * 5}h122`),
    0.7,
  ),
  at(442, 152, 0.9, TYPEWRITER),
  ink(CABINET, box(542, 92, 28, 80)),
  stroke(PAPER, 3, `M380 156h150${times(11, (post) => `M${382 + post * 14.5} 156v20`)}`),
  stroke(VIOLET, 4, "M424 138c-60-40-40 50-100 40s10-60-26-50-30 60-70 44-20-36-52-32"),
  person(146, 192, 1.6, { ...OTHER_CLERK, hands: [14, -30, 19, -33], stride: 8 }),
  person(84, 192, 1.65, { ...CLERK, hands: [12, -28, 16, -30], stride: 7 }, ink(VIOLET, disc(15, -33, 7))),
  stroke(VIOLET, 3, "M118 140q28 18 52 2"),
);

export const underTheWire = exhibit(
  "AUG. THE WALL",
  "A searchlight sweeps a new wall at night. Deep beneath it, a clerk pushes a typewriter along a tunnel.",
  sky("#1c2438", "#4a566c"),
  times(12, (block) => [
    wash("#2b3448", box(block * 56, 44 + ((block * 17) % 30), 48, 80)),
    wash(GLOW, box(block * 56 + 10 + (block % 3) * 10, 84, 6, 8), 0.8),
  ]),
  wash(GLOW, "M432 38L130 118h130Z", 0.4),
  stroke(INK, 3, "M428 118l6-68M462 118l-6-68M430 100l28-24M460 100l-28-24"),
  ink(SLATE, `${box(426, 28, 38, 22)}M420 28l25-14 25 14Z`),
  ink(GLOW, disc(430, 39, 6)),
  ink("#a9aca4", box(304, 58, 32, 62)),
  stroke(INK, 0.8, "M304 74h32M304 90h32M304 106h32M320 58v16M314 74v16M324 90v16"),
  stroke(
    STEEL,
    1.2,
    times(4, (coil) => disc(305 + coil * 10, 49, 8)),
  ),
  person(372, 118, -0.85, OFFICER),
  ground("#5a4632", 118),
  at(0, 126, 1, stroke("#3d2f20", 3, scatter(60, 640, 70, "h3"))),
  ink("#c9a468", "M70 118h30v22h440v-22h30v70H70Z"),
  stroke(
    BARK,
    5,
    times(5, (prop) => `M${140 + prop * 90} 142v44`),
  ),
  glow(330, 164, 26),
  tilted(262, 184, 52, person(0, 0, 0.95, { ...CLERK, hands: [14, -54, 18, -52], stride: 8 })),
  at(346, 186, 0.9, TYPEWRITER),
);

export const theSillySeason = exhibit(
  "AUG. NOBODY IN",
  "Two generals doze in deckchairs at the seaside, in their caps, while a telephone rings on the sand. A clerk tiptoes off with a file.",
  sky("#9ccfe0", "#f3efd4"),
  wash("#fff6dc", disc(560, 44, 22)),
  wash("#5f9fb0", box(0, 100, 640, 50)),
  ink(PAPER, "M440 106V72l20 30ZM428 106h36l-6 6h-24Z"),
  wash(WHITE, `M0 134${"q20-9 40 0".repeat(16)}v20H0Z`),
  wash("#ecd49c", "M0 142q320-10 640 2v56H0Z"),
  stroke(INK, 2.4, "M222 186L210 56"),
  ink(RED, "M130 82q70-84 160-16Z"),
  wash(PAPER, "M180 77q4-32 28-39 26 4 34 33Z"),
  [1, -1].map((side) =>
    at(
      220 - side * 86,
      0,
      side,
      stroke(BARK, 4, "M-46 112l76 76M-34 188l70-36"),
      stroke(side > 0 ? NAVY : RED, 8, "M-44 116q20 56 76 38"),
      tilted(
        40,
        178,
        -52,
        person(
          0,
          0,
          1.6,
          { ...OFFICER, coat: PAPER, girth: 14, hands: [6, -26, 9, -28] },
          stroke(side > 0 ? NAVY : RED, 2.4, "M-12-20h24M-11-27h22M-9-34H9"),
        ),
      ),
    ),
  ),
  lettered(76, 96, 15, "z z", INK, TYPED),
  at(392, 184, 1.3, TELEPHONE),
  stroke(INK, 1.6, "M364 150l-8-8M392 144v-12M420 150l8-8"),
  dashed("#b79662", 3.4, "M330 194q90 6 170-6", "3 11"),
  person(
    530,
    190,
    1.7,
    { ...CLERK, stride: 11, hands: [-16, -38, 15, -32] },
    ink(MANILA, "M8-44l20 3-2 16-20-3Z"),
  ),
);

export const lightFiction = exhibit(
  "SEPT. FICTION",
  "Three clerks type as fast as they can. Their pages fold into paper darts and fly out of the window, while Miss Pym reads one with an eyebrow up.",
  sky("#b7b08c", "#dcd0a4"),
  casement(500, 22, 112, 90, "#e3b583", tree(76, 90, 0.9, "#b5622f")),
  ground("#7d6a4c", 178),
  [CLERK, OTHER_CLERK, { ...WATCHER, head: HEADS.hair(BARK) }].map((who, place) =>
    at(
      50 + place * 128,
      0,
      1,
      person(0, 200, 1.8, { ...who, hands: [18, -36, 22, -32] }),
      table(20, 152, 84),
      at(62, 152, 1.05, TYPEWRITER),
    ),
  ),
  dashed(SLATE, 1.2, "M112 108q40-70 150-56M240 108q40-50 130-66M368 108q30-40 100-56"),
  [
    [276, 52, 6],
    [384, 38, -12],
    [480, 50, -14],
    [552, 42, -20],
    [330, 80, -20],
  ].map(([x = 0, y = 0, turn = 0]) =>
    tilted(x, y, turn, ink(WHITE, "M20 0l-38-11 8 11-6 10Z"), stroke(INK, 1, "M20 0h-30")),
  ),
  person(470, 198, -1.95, { ...PYM, hands: [12, -34, 16, -38] }, tilted(19, -44, 14, at(0, 0, 0.5, SHEET))),
  pile(540, 192, 9),
);

export const lastPost = exhibit(
  "SEPT. LAST POST",
  "A clerk on a ladder searches a wall of pigeonholes by one lamp. Eight blank photographs hang on a line, and the clock is near twelve.",
  sky("#59605a", "#8c8a70"),
  ground("#5a4a38", 180),
  ink(WOOD, box(30, 44, 246, 136)),
  times(32, (hole) =>
    at(
      36 + (hole % 8) * 30,
      50 + Math.floor(hole / 8) * 32,
      1,
      wash("#3d2f20", box(0, 0, 25, 27)),
      (hole * 7) % 5 < 3 ? ink(hole % 3 ? PAPER : MANILA, "M4 27l3-19 14 2-2 17Z") : [],
    ),
  ),
  stroke(INK, 5, "M296 194L266 70M322 194L292 70"),
  stroke(
    MANILA,
    3,
    `M296 194L266 70M322 194L292 70${times(5, (rung) => `M${270 + rung * 5.5} ${86 + rung * 22}h26`)}`,
  ),
  person(
    296,
    152,
    -1.6,
    { ...OTHER_CLERK, hands: [8, -28, 24, -52] },
    tilted(28, -55, -14, ink(PAPER, box(-7, -4, 14, 9))),
  ),
  stroke(PAPER, 1, "M350 58q140 22 284 0"),
  times(8, (photo) =>
    tilted(
      372 + photo * 34,
      80 + Math.round(8 * Math.sin((photo * Math.PI) / 7)),
      ((photo * 5) % 12) - 6,
      ink(PAPER, box(-13, -19, 26, 34)),
      wash(SLATE, `${disc(0, -6, 5.5)}M-9 10q9-18 18 0Z`),
    ),
  ),
  clock(492, 32, "M0-9V0l-5-12"),
  glow(470, 132, 50),
  table(400, 158, 170),
  stroke(INK, 2.4, "M470 158v-28M460 157h20"),
  ink("#4f9c72", "M450 132q20-24 40 0Z"),
  pile(504, 158, 3),
  ink("#b79662", "M580 196q-14-36 12-54l-6-10h26l-6 10q26 18 14 54Z"),
);

export const references = exhibit(
  "OCT. A PAST",
  "Two clerks dress a tailor's dummy as a woman who does not exist. Red thread joins her to a school photograph, a ticket and a love letter.",
  sky("#b79c7c", "#dcc8a4"),
  ground("#7d5f44", 178),
  stroke(RED, 1.4, "M320 92L110 84M320 92L212 50M320 92l130-42M320 92l226 0"),
  tilted(
    96,
    98,
    -5,
    ink(PAPER, box(-46, -28, 92, 58)),
    wash("#a9b0a4", box(-41, -23, 82, 44)),
    times(10, (pupil) =>
      at(
        -30 + (pupil % 5) * 15,
        pupil < 5 ? -12 : 6,
        1,
        wash(pupil === 7 ? WHITE : SLATE, `${disc(0, 0, 4)}M-6 14q6-18 12 0Z`),
      ),
    ),
    stroke(RED, 1.6, disc(0, 9, 10, 12)),
  ),
  tilted(
    208,
    52,
    8,
    ink(GOLD, box(-26, -12, 52, 24)),
    dashed(INK, 1, "M12-12v24", "2 3"),
    stroke(INK, 1.4, "M-19-3H4M-19 4h14"),
  ),
  tilted(
    456,
    48,
    -8,
    ink(PAPER, box(-24, -15, 48, 30)),
    stroke(INK, 1, "M-24-15L0 3l24-18"),
    wash(RED, "M0 10C-14 0-5-7 0-1 5-7 14 0 0 10Z"),
  ),
  tilted(556, 98, 6, at(0, 0, 2, SHEET), stroke(RED, 2, disc(8, 14, 9))),
  stroke(BARK, 4, "M320 150v36M302 194l18-10 18 10"),
  ink("#2f6f70", "M312 70l-20 8-10 48 9 2 9-28-8 58h56l-8-58 9 28 9-2-10-48-20-8Z"),
  stroke(INK, 1.2, "M312 70l8 18 8-18M320 88v70M299 112h42"),
  wash(WHITE, disc(320, 55, 12, 14), 0.4),
  dashed(INK, 1.3, disc(320, 55, 12, 14), "3 4"),
  ink(RED, "M296 48l12-5q2-16 16-14t10 14l12 2q-24 8-50 3Z"),
  person(236, 196, 1.85, { ...CLERK, hands: [18, -36, 26, -42] }),
  person(404, 196, -1.85, { ...OTHER_CLERK, hands: [-10, -24, 25, -34] }, ink(BARK, box(20, -30, 13, 10))),
  stroke(GOLD, 2.4, "M284 118q-16 20-6 34t-8 26"),
);

export const smallHours = exhibit(
  "NOV. 3 A.M.",
  "Bombers cross the moon outside a dark duty room. A young officer's hand hovers over a red telephone, and he watches the clock.",
  sky("#232c38", "#39444c"),
  at(
    40,
    44,
    1,
    wash("#34486c", box(0, 0, 260, 104)),
    stroke(WHITE, 1.6, scatter(26, 258, 100, "h0")),
    wash("#f3ecd0", disc(150, 48, 36)),
    [
      [146, 46, 1.2],
      [66, 28, 0.7],
      [216, 74, 0.7],
    ].map(([x = 0, y = 0, size = 1]) =>
      at(
        x,
        y,
        size,
        wash(
          "#11181c",
          "M30 0q-4-4-20-3L-12-24h-6L-6-3l-16 1-8-9h-4l4 11-4 11h4l8-9 16 1-12 21h6L10 3q16 1 20-3Z",
        ),
        stroke(STEEL, 1, "M-22-14h-24M-22 14h-24", 0.5),
      ),
    ),
    stroke(SLATE, 5, `${box(0, 0, 260, 104)}M86 0v104`),
  ),
  ground("#22282c", 182),
  wash(GLOW, "M404 56h28l96 96H320Z", 0.3),
  stroke(INK, 1.5, "M418 0v42"),
  ink("#4f9c72", "M398 56q20-28 40 0Z"),
  clock(574, 50, "M-6-11L0 0h9"),
  person(
    498,
    202,
    -2.2,
    { ...OFFICER, girth: 9, hands: [6, -46, 28, -42] },
    wash("#bfe4f0", "M-9-54q-4 6 0 6t0-6Z"),
  ),
  table(316, 152, 176),
  at(424, 152, 1.35, TELEPHONE),
  ink("#cfe4e6", "M346 126h20l-3 26h-14Z"),
  stroke(NAVY, 1, disc(356, 135, 7, 2) + disc(356, 135, 3, 0.8)),
  stroke(STEEL, 2.4, "M70 196l24-18M94 196l-24-18M186 196l24-18M210 196l-24-18"),
  ink(OLIVE_DRAB, box(60, 168, 160, 10)),
  ink(PAPER, disc(82, 164, 18, 6)),
);

export const closeOfBusiness = exhibit(
  "DEC. THE BOOKS",
  "In the basement, Miss Pym rules off a great ledger between two clocks, for Washington and Moscow. A very small tree stands on a filing cabinet.",
  sky("#8f9c94", "#c4c0a4"),
  stroke("#6a675a", 6, "M0 12h640M610 12v170"),
  casement(
    272,
    24,
    96,
    40,
    "#34486c",
    wash(WHITE, "M0 32q48-10 96 0v8H0Z"),
    stroke(WHITE, 2.2, scatter(14, 94, 30, "h0")),
  ),
  ground("#6a5a44", 184),
  [24, 76, 128, 484, 536].map((x) => cabinet(x, 80)),
  clock(220, 48, "M0-12V0l7 4"),
  lettered(220, 82, 10, "WASHINGTON", INK, TYPED),
  clock(420, 48, "M0-12V0"),
  lettered(420, 82, 10, "MOSCOW", INK, TYPED),
  glow(536, 50, 40),
  ink("#3f7a54", "M536 26l-12 18h6l-12 15h8l-12 15h44l-12-15h8l-12-15h6Z"),
  ink(RED, box(529, 73, 14, 7)),
  stroke(GOLD, 4.5, "M536 25h0M531 52h0M543 60h0M526 68h0M540 42h0"),
  person(318, 198, 2.05, { ...PYM, hands: [-17, -28, 17, -32] }),
  table(214, 156, 212),
  ink(RED, "M252 157l10-20h116l10 20Z"),
  ink(PAPER, "M258 153l10-21q30-4 52 3 22-7 52-3l10 21q-36-4-62 1-26-5-62-1Z"),
  stroke(SLATE, 0.9, "M320 135v19M272 138h40M269 143h43M266 148h46M328 138h40"),
  stroke(RED, 1.3, "M328 144h44M328 147h45"),
  stroke(INK, 2.2, "M350 142l8-20"),
  ink(PAPER, box(396, 143, 14, 13)),
  pile(76, 80, 4),
);

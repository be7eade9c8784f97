/**
 * Photographs from personnel files. Any suspect may be innocent, so all eight sit before the same wall, and none
 * shows a thing that a clue turns on: no hands, cuffs, pipes, sweets, pins or paper clips.
 */
import type { Picture } from "@feverline/rules/campaign/pictures";
import {
  BARK,
  box,
  dashed,
  disc,
  EMBER,
  GOLD,
  INK,
  ink,
  type Marks,
  NAVY,
  PAPER,
  PLUM,
  SLATE,
  STEEL,
  stroke,
  TEAL,
  tilted,
  times,
  wash,
} from "../../art/pen.ts";
import {
  both,
  collarAndTie,
  DEEP,
  eyes,
  FAIR,
  head,
  lapels,
  neck,
  nose,
  OLIVE,
  portrait,
  RUDDY,
  SALLOW,
  spectacles,
  wrinkles,
} from "../../art/sitter.ts";

const KHAKI = "#74744a";
const SILVER = "#c9cbc8";

function photograph(wall: string, alt: string, ...sitter: Marks[]): Picture {
  return portrait(
    alt,
    wash(wall, box(0, 0, 200, 200)),
    wash(PAPER, disc(92, 88, 78), 0.22),
    sitter,
    stroke(PAPER, 12, box(0, 0, 200, 200)),
    both(wash("#7a5f3c", "M0 0h24L0 24ZM0 200h24L0 176Z")),
  );
}

function suspect(alt: string, ...sitter: Marks[]): Picture {
  return photograph("#a9b0a4", alt, sitter);
}

function tunic(shoulder: number, tabs: string): Marks {
  return [
    ink(KHAKI, `M80 150L${shoulder + 12} 166q-12 5-14 35H${202 - shoulder}q-2-30-14-35L120 150Z`),
    both(
      ink(GOLD, `M76 153L${shoulder + 12} 164l3 8 ${63 - shoulder} -10Z`),
      ink(KHAKI, "M79 142l21 9v13l-23-8Z"),
      wash(tabs, "M84 148l12 5v6l-12-4Z"),
    ),
    stroke(INK, 1.3, "M100 164v37"),
    ink(GOLD, disc(105, 174, 3) + disc(105, 189, 3)),
  ];
}

const pym = photograph(
  "#8fa596",
  "A thin, composed woman with a pencil through her grey bun, winged spectacles on a chain, and one eyebrow raised.",
  tilted(100, 28, -16, ink(GOLD, box(-34, -2.5, 66, 5)), ink(PAPER, "M32-2.5l9 2.5-9 2.5Z")),
  ink(SILVER, disc(100, 32, 19, 16)),
  wrinkles("M88 28q12-10 24 0M90 36q10-9 20 0"),
  neck(FAIR, 11),
  ink(PAPER, "M86 146h28l10 55H76Z"),
  both(ink("#4f6a78", "M84 156l-34 12q-12 5-14 33h58Z"), ink(PAPER, "M87 143l13 6v12q-16 6-13-18Z")),
  ink(EMBER, disc(100, 162, 5, 6.5)),
  head(FAIR, "M69 78c0-42 62-42 62 0 1 30-14 65-31 65S68 108 69 78Z", [69, 0.8]),
  both(ink(SILVER, "M100 54C90 68 76 64 69 90 52 62 72 36 100 40Z"), wrinkles("M94 48Q72 52 67 72")),
  eyes(FAIR, { apart: 15, lid: 0.5, iris: "#55707c" }),
  stroke("#77797a", 2, "M77 77q8-3 15 0M108 73q8-9 17-1"),
  nose(FAIR, "M101 90l8 21-8 3 2-5Z", "M102 92l6 18q-5 5-12 2"),
  spectacles("#7c2433", 2.6, "M68 79q20 1 27 8c0 15-24 16-23-1Z"),
  both(dashed("#9a7a22", 1.8, "M69 84q-12 40 12 70", "0.1 3.5"), wrinkles("M88 113q-4 5-4 11")),
  wash("#b5605a", "M91 125q9-4 19-1-9 8-19 1Z"),
  stroke(INK, 1.6, "M90 125q12 1 21-3"),
);

const brik = photograph(
  "#b9a07c",
  "A square, rosy woman in a fur hat and an enormous overcoat. The edges of documents show from its lining.",
  ink("#5f6650", "M70 138L22 156Q4 166 2 201h196q-2-35-20-45l-48-18Z"),
  tilted(80, 170, -22, ink(PAPER, box(-8, -10, 26, 44)), stroke(SLATE, 1, "M2-3h12M2 2h12M2 7h12")),
  tilted(112, 172, 16, ink("#dcbd82", box(-14, -10, 26, 44)), stroke(EMBER, 2, "M-10-2H2")),
  ink(PAPER, "M92 168h16v33H92Z"),
  stroke(SLATE, 1, "M95 176h10M95 182h10M95 188h10"),
  neck(RUDDY, 17),
  both(
    ink("#6b5138", "M70 124C40 126 34 156 52 168q4 16 20 20 4 12 18 13L78 150Z"),
    stroke("#3f2e1e", 1.3, "M50 146l6 4M58 164l6 3M62 138l4 6M70 178l5 3"),
    ink(GOLD, disc(42, 188, 4)),
  ),
  both(ink("#cfa04e", disc(63, 84, 9, 15))),
  head(RUDDY, "M64 76c0-36 72-36 72 0l1 36c-2 22-18 31-37 31s-35-9-37-31Z", [63, 0.75]),
  ink("#6b5138", "M56 72q-8-14-2-28 0-16 16-18 30-14 60 0 16 2 16 18 6 14-2 28-44-12-88 0Z"),
  stroke("#3f2e1e", 1.3, "M58 46q42-14 84 0M66 54v8M78 50v8M122 50v8M134 54v8M80 30l-2 6M120 30l2 6"),
  ink(EMBER, "M100 45l3 6 6 1-5 4 2 6-6-3-6 3 2-6-5-4 6-1Z"),
  eyes(RUDDY, { apart: 17, open: 4.4, lid: 0.25, look: -2.5, iris: "#4f7290" }),
  both(stroke("#8a6428", 3.2, "M74 78l18 1"), wash(EMBER, disc(77, 109, 9), 0.25)),
  nose(RUDDY, "M103 95l6 12-8 5 3-6Z", "M93 107q1 5 7 5t7-5"),
  wash("#b04a44", "M89 124q11-5 22 0-11 9-22 0Z"),
  stroke(INK, 1.7, "M87 123q13 3 26 0"),
  wrinkles("M94 135q6 2 12 0"),
);

const grushin = photograph(
  "#7d8b9c",
  "A long, mournful, patient man in a wet raincoat and a low hat, with bags under his eyes and a drooping moustache.",
  stroke(
    PAPER,
    1.2,
    times(9, (drop) => `M${14 + drop * 22} ${16 + ((drop * 47) % 110)}l-5 16`),
    0.5,
  ),
  neck(SALLOW, 14),
  collarAndTie("#33383b"),
  lapels("#b79662", 26),
  both(ink("#c7a874", "M76 122l-20 14 6 26 26 14-10-28Z")),
  head(SALLOW, "M69 74c0-36 62-36 62 0l-1 46c-2 20-14 31-30 31s-28-11-30-31Z", [69, 1.05]),
  wash(INK, "M71 116q29 8 58 0c0 22-13 35-29 35s-29-13-29-35ZM69 70h62v12q-31-8-62 0Z", 0.16),
  ink("#474a4c", "M66 62l6-36q14-10 28-2 14-8 28 2l6 36Z"),
  ink(INK, "M68 50q32 7 64 0l2 12H66Z"),
  ink("#55595b", "M38 68q24-12 62-8 38-4 62 4-20 14-62 9-40 6-62-5Z"),
  eyes(SALLOW, { apart: 15, lid: 0.66, look: 2.5 }),
  both(stroke("#33302c", 3.2, "M75 84l17-6"), wrinkles("M77 96q8 6 15 0M77 101q8 7 15 0M78 114q-2 12 3 22")),
  both(ink("#44403a", "M100 116c-12-2-18 6-18 19 6-7 12-8 18-10Z")),
  ink("#ddb994", "M97 88l-6 24c1 9 17 9 18 0l-6-24"),
  stroke(INK, 1.5, "M94 133q6-2 12 0"),
);

const benedita = photograph(
  "#d9b56e",
  "A tiny, very old woman with white curls, round spectacles and a violet shawl, who is plainly enjoying herself.",
  times(9, (curl) =>
    ink(
      "#f1eee6",
      disc(
        100 + Math.round(36 * Math.cos(2.9 + curl * 0.453)),
        76 + Math.round(34 * Math.sin(2.9 + curl * 0.453)),
        14,
      ),
    ),
  ),
  neck(DEEP, 12),
  ink("#2d2a30", "M84 150h32l14 51H70Z"),
  dashed(PAPER, 6, "M85 150q15 12 30 0", "0.1 6"),
  both(
    ink("#7a52a3", "M82 148C54 154 36 168 34 201h68Z"),
    dashed("#d9c4ee", 2.4, "M72 158l18 42M58 166l14 34M46 180l8 20", "0.1 6"),
  ),
  ink(GOLD, disc(100, 188, 6)),
  head(DEEP, "M66 84c0-44 68-44 68 0 4 30-14 56-34 56S62 114 66 84Z", [66, 0.85]),
  wash("#f1eee6", "M63 80q0-40 37-40t37 40q-8-2-10-14-10 2-16-6-10 6-22 0-6 8-16 6-2 12-10 14Z"),
  stroke(INK, 1.5, "M65 80q7-2 8-14 10 2 16-6 12 6 22 0 6 8 16 6 1 12 8 14"),
  tilted(
    132,
    52,
    0,
    times(5, (petal) => tilted(0, 0, petal * 72, ink("#8f62bd", disc(0, -6, 4, 5)))),
    ink(GOLD, disc(0, 0, 2.5)),
  ),
  eyes(DEEP, { open: 3.8, lid: 0.05, look: 1.5 }),
  both(
    stroke("#f1eee6", 2.4, "M76 75q8-5 15-1"),
    wrinkles("M86 108q-8 6-6 15M74 106q-2 6 1 12"),
    ink(PAPER, disc(63, 108, 3)),
  ),
  wrinkles("M88 68q12-3 24 0"),
  nose(DEEP, "M103 94l7 13-9 5 3-6Z", "M92 105q-3 5 3 5 5 4 10 0 6 0 3-5"),
  spectacles(GOLD, 1.7, disc(83, 90, 12)),
  ink(PAPER, "M85 118q15 5 30-1c-5 15-25 15-30 1Z"),
  stroke("#521f26", 2.4, "M85 118q15 5 30-1c-5 15-25 15-30 1Z"),
);

const tolliver = suspect(
  "A sleek, pink, well-pleased man with a double chin, oiled hair and a spotted bow tie.",
  neck(RUDDY, 22),
  ink(PAPER, "M74 148h52l-4 53H78Z"),
  lapels("#434a4f", 16),
  both(stroke(STEEL, 0.8, "M34 172v29M46 164v37M58 160v41", 0.5)),
  head(RUDDY, "M66 76c0-46 68-46 68 0 14 34 6 74-34 74S52 110 66 76Z", [63, 0.85]),
  ink(
    "#5a4026",
    "M64 86C54 40 84 30 104 33c26-2 42 20 32 53-4-12-6-22-12-30-14 2-32-2-42-8-10 8-14 22-18 38Z",
  ),
  stroke("#a9835a", 1.6, "M90 41q18 8 34 6"),
  both(ink(EMBER, "M100 160l-20-9v20Z"), stroke(PAPER, 2.4, "M85 157h0M85 165h0M92 161h0")),
  ink(EMBER, disc(100, 160, 4)),
  eyes(RUDDY, { apart: 15, open: 4.4, lid: 0.15, iris: "#5a86a8" }),
  both(stroke("#5a4026", 2.2, "M77 76q7-7 15-3"), wrinkles("M82 113q-4 4-2 9")),
  nose(RUDDY, "M103 95l6 10-8 5 3-6Z", "M93 105q7 8 14 0"),
  stroke("#5a4026", 2.4, "M89 115l9-2M111 115l-9-2"),
  stroke(INK, 1.8, "M86 120q14 10 28 0"),
  wrinkles("M93 132q7 3 14 0M78 134q22 16 44 0"),
);

const ledyard = suspect(
  "A sharp, brisk woman with a black bob, red lipstick and pearls, who has given you one minute.",
  ink("#26211f", "M56 122C42 20 158 20 144 122q-44 12-88 0Z"),
  neck(FAIR, 11),
  ink("#9c2f35", "M84 156l16 26 16-26 42 10q10 6 12 35H30q2-29 12-35Z"),
  both(stroke(INK, 1.4, "M80 157l-8 20 28 22")),
  times(7, (pearl) => ink(PAPER, disc(85 + pearl * 5, 164 - (pearl - 3) ** 2, 2.8))),
  head(FAIR, "M69 76c0-38 62-38 62 0l-1 28c-6 20-20 38-30 38s-24-18-30-38Z", [72, 0.5]),
  ink("#26211f", "M62 116C50 24 150 24 138 116l-10 6q4-30-1-52H73q-5 22-1 52Z"),
  stroke(SILVER, 4, "M93 52q-9 4-11 13"),
  eyes(FAIR, { apart: 15, open: 4.4, lid: 0.4, iris: "#4d6a4a" }),
  both(stroke(INK, 2.2, "M76 77l7-2 10 4M77 89l-3-3"), wrinkles("M77 106l6 9")),
  nose(FAIR, "M101 92l6 17-6 3 1-4Z", "M102 94l4 15-6 3-4-2"),
  wash("#b3222e", "M88 124q7-7 12-3 5-4 12 3-12 11-24 0Z"),
  stroke(INK, 1.4, "M88 124h24"),
);

const oakes = suspect(
  "A lantern-jawed naval officer in a white cap, with the wide, ringed eyes of someone who never sleeps.",
  neck(OLIVE, 18),
  collarAndTie(INK),
  lapels("#222f48", 18),
  [EMBER, GOLD, TEAL].map((ribbon, place) => ink(ribbon, box(138 + place * 9, 180, 9, 6))),
  head(OLIVE, "M67 72c0-34 66-34 66 0l-2 34 1 24-14 17H82l-14-17 1-24Z", [67, 1]),
  both(wash(SILVER, "M67 68h7l-2 22h-4Z"), wash(PLUM, disc(84, 94, 10, 8), 0.25)),
  ink(PAPER, "M66 56L48 40q52-34 104 0l-18 16Z"),
  ink(INK, "M65 52h70v14H65Z"),
  ink("#11181c", "M63 66h74q-37 22-74 0Z"),
  stroke(GOLD, 2.2, "M67 63h66M100 34v17M95 38h10M91 45q9 11 18 0"),
  eyes(OLIVE, { open: 6.4, lid: 0, iris: "#6f8f9c" }),
  both(stroke(SLATE, 3.2, "M75 79l17 1"), wrinkles("M77 99q7 5 14 0M77 108l3 22")),
  nose(OLIVE, "M102 90l7 21-9 3 3-5Z", "M102 92l6 18-8 4-7-3"),
  stroke(INK, 2, "M87 127q13-3 26 0"),
  wrinkles("M100 138v6M94 132h12"),
);

const sayre = suspect(
  "An eager young man with a high forehead, untidy curls and thick glasses. There is chalk on his pullover.",
  neck(FAIR, 10),
  wash("#c98f72", disc(100, 147, 3, 4)),
  ink(PAPER, "M84 154l-32 14q-10 6-12 33h120q-2-27-12-33l-32-14-16 8Z"),
  tilted(100, 160, 12, ink(TEAL, "M-4 0h8l3 32H-7Z")),
  ink("#8a6a3c", "M78 157l22 30 22-30 16 6-2 38H64l-2-38Z"),
  both(ink(PAPER, "M87 150l13 11-11 9-7-14Z")),
  stroke(PAPER, 4, "M72 182l9 6M120 192l9-5", 0.55),
  head(FAIR, "M63 70c0-52 74-52 74 0 0 34-20 72-37 72S63 104 63 70Z", [66, 1.15]),
  ink(
    "#6a4426",
    "M64 78q-14-8-6-20-8-16 8-22 2-16 20-12 10-14 24-4 18-6 22 10 18 4 10 22 10 12-6 26 0-18-10-28-10 4-16-4-10 8-20 0-8 8-16 6-10 8-10 26Z",
  ),
  stroke("#a9794a", 1.5, "M72 40q4-7 11-5M96 30q7-5 12 1M120 34q8 0 8 8"),
  eyes(FAIR, { open: 6.4, lid: 0, look: -1.5 }),
  stroke("#6a4426", 2.4, "M75 72q8-6 16-3M109 67q9-3 16 3"),
  spectacles(INK, 3.8, "M70 80h25v12q0 9-9 9h-7q-9 0-9-9Z"),
  nose(FAIR, "M102 98l6 11-7 4 2-5Z", "M103 100l4 9q-5 5-11 2"),
  ink(PAPER, "M90 121q11 2 22-3-6 15-22 3Z"),
);

const zhilin = suspect(
  "A bald, drooping colonel with a red nose and anxious eyebrows, wearing a knitted muffler over his uniform.",
  tunic(26, NAVY),
  head(SALLOW, "M66 76c0-54 68-54 68 0 2 18 8 40 2 52-8 22-64 22-72 0-6-12 0-34 2-52Z", [65, 1.1]),
  both(ink(SILVER, "M70 58q-14 8-9 28l8-2Z")),
  stroke(SLATE, 1.2, "M72 54q22-20 52-6M74 58q24-16 52-5"),
  ink("#8c5a5a", "M110 156l22-2 6 47h-24Z"),
  ink("#9f6a68", "M64 132q36 24 72 0 8 10 2 20-38 24-76 0-6-10 2-20Z"),
  stroke(PAPER, 1.6, "M72 141v13M86 146v14M100 148v14M114 146v14M128 141v13M115 178h19M116 188h20", 0.55),
  eyes(SALLOW, { lid: 0.42, iris: "#6f8790" }),
  both(
    stroke("#77797a", 3.4, "M73 83q12-1 19-10"),
    wrinkles("M77 97q7 6 14 0M84 112q-8 8-8 20"),
    stroke(EMBER, 1, "M78 93q6 3 12 0", 0.6),
  ),
  wrinkles("M86 66q14-5 28 0M88 61q12-4 24 0"),
  ink("#dd7a66", "M96 94l-6 13c-2 13 22 13 20 0l-6-13"),
  wash(PAPER, disc(97, 107, 2.5), 0.6),
  stroke(INK, 1.8, "M89 129q11-7 22 0"),
);

const lanskaya = suspect(
  "A dramatic woman with a crown of auburn plaits, long earrings and a flowered shawl, gazing into the distance.",
  ink("#8c3d20", "M60 104C44 30 156 30 140 104Z"),
  neck(FAIR, 11),
  ink("#2d2a30", "M86 152q14 10 28 0l20 49H66Z"),
  both(
    ink("#1f5a5c", "M84 152C54 158 32 170 28 201h70Z"),
    [
      [58, 178],
      [78, 188],
      [44, 195],
      [74, 166],
    ].map(([x = 0, y = 0]) => [wash(EMBER, disc(x, y, 5.5)), wash(GOLD, disc(x, y, 2))]),
  ),
  head(FAIR, "M68 78c0-42 64-42 64 0 4 28-14 65-32 65S64 106 68 78Z", [68, 0.7]),
  both(
    ink("#9c4522", "M100 54C92 70 76 72 67 94 54 58 76 40 100 42Z"),
    stroke(INK, 1, "M65 103v9"),
    ink("#e09a2c", "M65 110q8 14 0 16-8-2 0-16Z"),
  ),
  times(7, (plait) =>
    tilted(100, 84, (plait - 3) * 19, tilted(0, -47, 28, ink("#b0562a", disc(0, 0, 11, 7)))),
  ),
  stroke("#9c4522", 2, "M130 80q8 14 0 24t2 20"),
  eyes(FAIR, { open: 6, lid: 0.38, look: 3.2, iris: "#566f5a" }),
  both(stroke("#6a2e16", 2, "M74 80q8-9 19-4"), stroke(INK, 2, "M76 89l-3-2")),
  nose(FAIR, "M101 90l8 20-8 4 2-5Z", "M101 90q7 10 7 20-5 5-11 2"),
  wash("#9c3a44", "M89 124q6-7 11-3 5-4 11 3-11 12-22 0Z"),
  stroke(INK, 1.4, "M89 124q11 2 22 0"),
  stroke(BARK, 2.6, "M118 116h0"),
);

const dudko = suspect(
  "A round-faced young captain with a blond crew cut, jug ears and a wide, willing smile.",
  neck(RUDDY, 17),
  tunic(22, NAVY),
  ink(EMBER, box(132, 178, 12, 8)),
  ink(GOLD, disc(138, 191, 5)),
  head(RUDDY, "M65 78c0-42 70-42 70 0 8 34-10 64-35 64S57 112 65 78Z", [62, 1.45]),
  ink("#dcb455", "M64 82l1-40q35-14 70 0l1 40-8-22q-28-8-56 0Z"),
  stroke(
    "#a67f28",
    1.3,
    times(8, (tuft) => `M${75 + tuft * 7} 43v8`),
  ),
  eyes(RUDDY, { open: 6, lid: 0, iris: "#4f86b8" }),
  both(
    stroke("#b88f30", 3, "M75 76q8-7 17-4"),
    wash(EMBER, disc(75, 108, 8), 0.22),
    wrinkles("M81 111q-4 3-3 9"),
  ),
  nose(RUDDY, "M103 96l5 8-7 5 2-5Z", "M94 104q6 7 12 0"),
  ink(PAPER, "M81 115q19 5 38 0c-4 22-34 22-38 0Z"),
  stroke(INK, 0.9, "M85 123q15 4 30 0", 0.5),
);

const gusev = suspect(
  "A small, mild old man with a round white beard and a clerk's green eyeshade, sunk in a padded jacket.",
  ink("#5d6470", "M76 134L44 154q-14 10-16 47h144q-2-37-16-47l-32-20Z"),
  both(stroke(INK, 1.2, "M48 154q-4 24-2 47M64 144q-4 30-2 57M80 150v51", 0.55)),
  ink(BARK, disc(100, 174, 3.5) + disc(100, 188, 3.5)),
  head(SALLOW, "M66 78c0-48 68-48 68 0 2 30-8 62-34 62S64 108 66 78Z", [66, 1.15]),
  ink("#efece4", "M66 76q-12-6-4-16-4-14 10-16 4-12 18-9 12-8 22 1 14-2 18 10 12 2 8 15 8 9-4 15l-6-20H72Z"),
  ink("#2f6b4c", "M66 56q34-10 68 0v7H66Z"),
  ink("#4f9c72", "M66 62q34-8 68 0l8 12q-42-4-84 0Z"),
  ink(
    "#efece4",
    "M66 102q10 16 34 12 24 4 34-12 8 14 0 24 2 16-12 20-6 14-22 11-16 3-22-11-14-4-12-20-8-10 0-24Z",
  ),
  wrinkles("M78 128q0 8 5 13M100 140v10M122 128q0 8-5 13"),
  stroke(INK, 1.6, "M93 131q7 2 14 0"),
  both(ink("#efece4", "M100 112q-18-2-21 15 14 2 21-6Z")),
  eyes(SALLOW, { open: 4.4, lid: 0.3, iris: "#6f8790" }),
  both(ink("#efece4", "M94 77q-12-2-20 7 12 0 20-4Z"), wrinkles("M78 96q7 4 13 0M75 91l-5 2")),
  ink("#e6bf9a", "M96 97l-4 9c-1 11 17 11 16 0l-4-9"),
);

export const portraits = {
  "Miss Pym": pym,
  "Major Brik": brik,
  "Inspector Grushin": grushin,
  "Dona Benedita Sá": benedita,
  "Mr Tolliver": tolliver,
  "Mrs Ledyard": ledyard,
  "Commander Oakes": oakes,
  "Dr Sayre": sayre,
  "Colonel Zhilin": zhilin,
  "Vera Lanskaya": lanskaya,
  "Captain Dudko": dudko,
  "Old Gusev": gusev,
};

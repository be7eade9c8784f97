import { addToCast, type EventCard, type EventText } from "../../../ui/art/cast.ts";
import { type Drawing, fill, INK, inked, line, moved, oval, PAPER, shade } from "../../../ui/art/drawing.tsx";
import { t } from "./messages.ts";

const SKY = "M0 0h160v100H0Z";
const EMBER = "#c8452c";
const GOLD = "#f2c14e";
const TEAL = "#0b7f8f";

const MEDEVAC: Drawing = [
  fill("#f3d9a4", SKY),
  fill("#f9ebc6", oval(122, 40, 27)),
  fill("#cfa877", "M0 78l22-22 16 14 20-10 26 20 30-20 16 10 30-18v48H0Z"),
  fill("#6f8574", "M0 88l30-12 34 14 40-8 26 6 30-10v22H0Z"),
  line(PAPER, 1.6, "M6 24h18M12 31h10M134 66h18"),
  ...moved(
    "rotate(6 80 44)",
    inked(EMBER, "M70 37l-42 1-7-12h-6l4 20 51 8Z"),
    line(INK, 1, oval(21, 38, 9), 0.45),
    line(INK, 1.8, "M15 32l12 12M78 61l-3 8M102 61l3 8M66 69h46q5 0 7-4M86 27v-8"),
    inked("#39444b", "M74 32l4-7h18l4 7Z"),
    inked(PAPER, "M64 38q4-8 16-8h18c14 0 24 12 24 22q0 10-14 10H80q-16-2-16-24Z"),
    inked(EMBER, "M67 53h55q-1 9-14 9H80q-9-1-13-9Z"),
    inked("#8fcbd0", "M100 34c9 1 16 8 18 15h-18Z"),
    line(TEAL, 3.4, "M78 42h12M84 36v12"),
    fill(INK, oval(86, 18, 52, 4), 0.14),
    line(INK, 2, "M38 19l96-2"),
  ),
];

const CURFEW: Drawing = [
  fill("#25365a", SKY),
  fill("#f9ebc6", "M126 10a16 16 0 1 0 14 24 14 14 0 0 1-14-24Z"),
  line("#f9ebc6", 1.8, "M14 14h0M38 24h0M58 9h0M92 16h0M150 12h0M102 34h0M24 34h0"),
  fill("#3a4f7c", "M0 56h14V44h16v14h30V48l10-8 10 8v10h34V46h18v10h28v44H0Z"),
  fill("#141d31", "M0 66l14-12 14 12v-6h12V34l9-16 9 16v32h8l13-11 13 11v20h26V62l13-10 13 10v4h16v34H0Z"),
  fill("#f9ebc6", oval(49, 41, 6)),
  line(INK, 1.2, "M49 37v4l-3-1"),
  fill(GOLD, "M10 69h7v9h-7ZM72 70h5v7h-5ZM81 70h5v7h-5ZM127 66h7v9h-7ZM147 72h6v7h-6Z"),
  fill(GOLD, "M105 58L90 94h30Z", 0.25),
  line("#0c1220", 2, "M112 92V56q-3-5-7 0"),
  fill(GOLD, oval(105, 58, 2.8)),
  fill("#0c1220", "M0 92h160v8H0Z"),
];

const HOUSE = [inked(PAPER, "M-5 5v-7l5-5 5 5v7Z"), fill(TEAL, "M-1.5 5V0h3v5Z")];
const RING_VACCINATION: Drawing = [
  fill("#c5e0d8", SKY),
  line(TEAL, 1, oval(62, 52, 56) + oval(62, 52, 72), 0.25),
  fill("#f9ebc6", oval(62, 52, 33)),
  line(TEAL, 15, oval(62, 52, 33)),
  ...Array.from({ length: 10 }, (_, house) =>
    moved(
      `translate(62 52) rotate(${house * 36}) translate(0 -33) rotate(${house * -36}) scale(.85)`,
      ...HOUSE,
    ),
  ).flat(),
  line(EMBER, 1.8, "M62 37v30M47 52h30M51 41l22 22M73 41L51 63"),
  inked(EMBER, oval(62, 52, 10)),
  fill(PAPER, oval(59, 49, 2) + oval(65, 55, 1.4), 0.7),
  ...moved(
    "translate(128 44) rotate(32)",
    line(INK, 1.4, "M0 24v18"),
    inked("#cdd6d8", "M-2-34h4v14h-4ZM-8-37H8v4H-8ZM-3 19h6v6h-6Z"),
    inked(PAPER, "M-7-20H7v40H-7ZM-12-23h24v4h-24Z"),
    fill(GOLD, "M-5.5-4h11v22.5h-11Z"),
    line(INK, 1, "M-7-12h5M-7-4h7M-7 4h5M-7 12h7"),
  ),
];

const PREFAB_LAB: Drawing = [
  fill("#cfe3e6", SKY),
  fill(PAPER, "M112 34a7 7 0 0 1 11-7 9 9 0 0 1 17 1 6 6 0 0 1 8 6Z"),
  fill("#a9bf9a", "M0 82q40-16 84-4t76-8v30H0Z"),
  fill("#d9bd84", "M0 90q80-10 160 0v10H0Z"),
  shade(oval(88, 92, 34, 3.5), 0.22),
  inked(GOLD, "M14 94V6h10v88ZM4 6h104l-6 8H4Z"),
  line(INK, 1, "M14 14l10 10-10 10 10 10-10 10 10 10-10 10 10 10M24 14l8-8 8 8 8-8 8 8 8-8 8 8 8-8 8 8 8-8"),
  line(INK, 1.3, "M88 14v14L60 44M88 28l28 12"),
  inked(EMBER, oval(88, 27, 3.2)),
  ...moved(
    "rotate(-4 88 60)",
    inked(PAPER, "M54 42h68v38H54Z"),
    shade("M110 42h12v38h-12Z", 0.12),
    inked(TEAL, "M52 40h72v6H52ZM60 53h13v27H60ZM52 78h72v4H52Z"),
    inked("#8fcbd0", "M63 57h7v7h-7Z"),
    inked("#8fcbd0", "M89 51h8v8l7 13q1 2-2 2H84q-3 0-2-2l7-13Z"),
    fill(EMBER, "M86 66h14l3.3 7.3H82.7Z"),
    line(INK, 1, "M113 50v24M118 50v24", 0.4),
  ),
];

const EARLY_WARNING: Drawing = [
  fill("#5a3f82", SKY),
  fill("#8a5a8f", "M0 58q80-14 160 0v42H0Z"),
  fill("#e39a6b", "M0 76q80-12 160 0v24H0Z"),
  line(PAPER, 1.6, "M12 12h0M30 20h0M62 8h0M148 56h0M8 42h0"),
  line(GOLD, 2.2, "M72 22q9 7 8 19M80 13q14 12 12 31"),
  ...[-14, 2, 18].flatMap((tilt, card) =>
    moved(
      `translate(${112 + card * 13} ${29 + card * 2}) rotate(${tilt})`,
      inked(PAPER, "M-10-15h20v30h-20Z"),
      card === 2 ? fill(EMBER, oval(0, 0, 6)) : fill(card === 1 ? "#b97d00" : TEAL, "M-3-6l5 10H-8Z"),
    ),
  ),
  fill("#231c38", "M0 84q40-14 78 2t82 0v14H0Z"),
  inked("#cdd6d8", "M30 82l7-28h8l7 28Z"),
  line(INK, 1, "M35 64l14 9-18 7"),
  ...moved(
    "translate(44 48) rotate(58)",
    inked(PAPER, "M-26-6c6 22 46 22 52 0Z"),
    inked("#cdd6d8", oval(0, -6, 26, 5)),
    line(PAPER, 1.4, "M-15-6L0-25 15-6"),
    inked(EMBER, oval(0, -25, 3.2)),
  ),
];

type ResponseEvent = "medevac" | "curfew" | "ring-vaccination" | "prefab-lab" | "early-warning";

function words(id: ResponseEvent): EventText {
  return { name: t(`${id}.name`), effect: t(`${id}.effect`) };
}

export const RESPONSE_EVENTS: Record<ResponseEvent, EventCard> = {
  medevac: { ...words("medevac"), picture: MEDEVAC },
  curfew: { ...words("curfew"), picture: CURFEW },
  "ring-vaccination": { ...words("ring-vaccination"), picture: RING_VACCINATION },
  "prefab-lab": { ...words("prefab-lab"), picture: PREFAB_LAB },
  "early-warning": { ...words("early-warning"), picture: EARLY_WARNING },
};

addToCast({ events: RESPONSE_EVENTS });

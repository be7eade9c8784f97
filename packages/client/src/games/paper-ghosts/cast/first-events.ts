/** The events of the practice mission, with which a campaign starts too. */

import { cityName, who } from "../../../table/words.tsx";
import { addToCast, type EventCard } from "../../../ui/art/cast.ts";
import { type Drawing, fill, INK, inked, line, moved, oval, PAPER } from "../../../ui/art/drawing.tsx";
import { clock, envelope, floor, GLASS, GOLD, STEEL, sky, WOOD } from "../../../ui/art/scenery.ts";
import { catalogue } from "../../../ui/text/catalogue.ts";
import type { GhostPlugin } from "../plugin.ts";
import { BAIZE, deskLamp, MANILA, NIGHT, RED_INK, typedSheet, typewriter } from "./props.ts";

const t = catalogue("ghosts-events", {
  "sleeper-train": "Sleeper Train",
  "sleeper-train.effect": "Move any pawn to any city.",
  "sleeper-train.do": "Put {{who}} on the train to {{city}}",
  "bank-holiday": "Bank Holiday",
  "bank-holiday.effect": "Skip the next threat step.",
  "steamed-envelope": "Steamed Envelope",
  "steamed-envelope.effect":
    "Look at the top five threat cards (or all, if fewer), and put them back in any order.",
  "vacant-flat": "Vacant Flat",
  "vacant-flat.effect": "Open a safehouse in any city.",
  "vacant-flat.city": "Where is the flat?",
  "vacant-flat.from": "Which safehouse closes?",
  "recall-telegram": "Recall Telegram",
  "recall-telegram.effect": "Remove every agent from one city.",
  "recall-telegram.city": "Whose agents are called home?",
  overtime: "Overtime",
  "overtime.effect": "Whoever's turn it is gets two more actions.",
});

const PICTURES = {
  "sleeper-train": [
    sky(NIGHT),
    fill("#f9ebc6", oval(124, 20, 10)),
    fill("#38456b", "M0 62l30-30 24 22 26-28 40 34 20-14 20 14v40H0Z"),
    inked(RED_INK, "M-4 50h62v28H-4ZM62 50h62q18 0 22 28H62Z"),
    fill(GOLD, "M4 56h10v10H4ZM22 56h10v10H22ZM68 56h10v10H68ZM86 56h10v10H86ZM120 56h9l6 10h-15Z"),
    fill(NIGHT, "M40 56h10v10H40ZM103 56h10v10h-10Z"),
    ...[12, 44, 76, 100, 128].map((x) => inked(STEEL, oval(x, 80, 5))),
    floor("#141a2c", 85),
  ],
  "bank-holiday": [
    sky("#cfe0dc"),
    floor("#b9b29a", 88),
    inked(PAPER, "M26 34L80 10l54 24ZM26 82h108v8H26Z"),
    inked("#d9d0b4", "M32 34h96v48H32Z"),
    ...[34, 50, 102, 118].map((x) => inked(PAPER, `M${x} 34h8v48h-8Z`)),
    inked(BAIZE, "M66 44h28v38H66Z"),
    line(INK, 1, "M72 58l8-8 8 8"),
    ...moved("rotate(-6 80 63)", inked(PAPER, "M66 57h28v13H66Z"), line(RED_INK, 3.5, "M71 63.5h18")),
    inked(GOLD, oval(80, 25, 4.5)),
  ],
  "steamed-envelope": [
    sky("#b9c7b2"),
    floor(WOOD, 86),
    line(INK, 3, "M36 58c0-26 34-26 34 0"),
    inked(STEEL, "M74 70l16-20 6 3-14 30Z"),
    inked(RED_INK, "M26 86q0-32 27-32t27 32Z"),
    line(PAPER, 3, "M95 46q-6-7 2-12t2-12M104 50q8-5 6-12", 0.85),
    ...moved("translate(116 28) scale(1.7)", ...envelope(0, 0, 12)),
  ],
  "vacant-flat": [
    sky("#b8795a"),
    line(INK, 0.8, "M0 14h160M0 32h160M0 50h160M0 68h160M0 86h160", 0.2),
    inked(BAIZE, "M50 22h38v78H50Z"),
    inked(GLASS, "M56 29h26v22H56Z"),
    inked(GOLD, `${oval(81, 68, 2.5)}M60 60h14v4H60Z`),
    line(INK, 2, "M98 18h36M104 18v8M128 18v8"),
    inked(PAPER, "M98 26h36v24H98Z"),
    line(RED_INK, 2.4, `${oval(108, 38, 4)}M112 38h16v5M123 38v4`),
  ],
  "recall-telegram": [
    sky(BAIZE),
    ...moved(
      "rotate(-7 80 50)",
      inked("#f1d98f", "M30 16h100v68H30Z"),
      fill(RED_INK, "M31 17h98v13H31Z"),
      line(PAPER, 1.6, "M62 26l8-6-1 6 9-6-1 6 9-6-1 6 9-6"),
      fill(PAPER, "M38 38h80v9H38ZM38 52h62v9H38ZM38 66h34v9H38Z"),
      line(INK, 2, "M42 42.5h18M66 42.5h12M84 42.5h28M42 56.5h26M74 56.5h22M42 70.5h24"),
      line(RED_INK, 1.6, oval(112, 68, 10) + oval(112, 68, 6)),
    ),
  ],
  overtime: [
    sky(NIGHT),
    ...clock(122, 26, 15),
    floor(WOOD, 86),
    inked(MANILA, "M118 86v-6h34v6ZM120 80v-6h30v6ZM117 74v-6h33v6Z"),
    ...typewriter(78, 86),
    ...deskLamp(32, 86),
    ...typedSheet(140, 112, 70),
  ],
} satisfies Record<string, Drawing>;

export const FIRST_EVENT_CARDS: Record<string, EventCard> = Object.fromEntries(
  (Object.keys(PICTURES) as (keyof typeof PICTURES)[]).map((id) => [
    id,
    { name: t(id), effect: t(`${id}.effect`), picture: PICTURES[id] },
  ]),
);

addToCast({ events: FIRST_EVENT_CARDS });

export const eventCards: GhostPlugin["eventCards"] = {
  "sleeper-train": {
    describe: ({ pawn = 0, to = "" }, scene) =>
      t("sleeper-train.do", { who: who(scene, pawn), city: cityName(scene, to) }),
  },
  "vacant-flat": { questions: { city: t("vacant-flat.city"), from: t("vacant-flat.from") } },
  "recall-telegram": { questions: { city: t("recall-telegram.city") } },
};

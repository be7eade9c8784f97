import type { EventCard } from "../../art/cast.ts";
import { type Drawing, fill, INK, inked, line, moved, oval, PAPER } from "../../art/drawing.tsx";
import { catalogue } from "../../text/catalogue.ts";
import { clock, EMBER, envelope, floor, GLASS, GOLD, house, person, STEEL, sky, TEAL, WOOD } from "./paints.ts";

const t = catalogue("standing-events", {
  "spare-hour": "Spare Hour",
  "spare-hour.effect": "The active player gets one more action this turn.",
  "home-remedy": "Home Remedy",
  "home-remedy.effect": "Remove one case from any city.",
  "spring-clean": "Spring Clean",
  "spring-clean.effect": "Remove every case from this card's city.",
  "street-party": "Street Party",
  "street-party.effect": "Lower the panic in this card's city by one, for good.",
  "town-watch": "Town Watch",
  "town-watch.effect": "Cordon off this card's city: it takes no new cases in this game.",
  "tip-off": "Tip-Off",
  "tip-off.effect": "See the top three infection cards, and put them back in any order.",
  homecoming: "Homecoming",
  "homecoming.effect": "Move one pawn to this card's city, if its player agrees.",
  "milk-round": "Milk Round",
  "milk-round.effect": "Move your own pawn to any lab.",
  "school-lab": "School Lab",
  "school-lab.effect": "Put a lab in this card's city.",
});

const BUNTING = [EMBER, GOLD, TEAL, PAPER];

const PICTURES = {
  "spare-hour": [
    sky("#f3d9a4"),
    fill("#f9ebc6", oval(80, 48, 44)),
    floor(WOOD, 86),
    inked(GLASS, "M62 18h36c0 20-14 24-14 32s14 12 14 32H62c0-20 14-24 14-32S62 38 62 18Z"),
    fill(GOLD, "M68 32h24c-4 8-11 12-11 18v20l13 11H66l13-11V50c0-6-7-10-11-18Z"),
    inked(EMBER, "M56 12h48v6H56ZM56 82h48v6H56Z"),
    ...clock(126, 30, 13),
  ],
  "home-remedy": [
    sky("#c5e0d8"),
    floor(WOOD, 82),
    line(INK, 3.5, "M50 50c-22-6-22 24 0 22"),
    inked(EMBER, "M92 56l14-14 6 3-16 28Z"),
    inked(EMBER, "M52 42h40q14 24 2 42H50q-12-18 2-42Z"),
    inked(PAPER, "M54 42q18-14 36 0ZM45 60h54v8H45Z"),
    inked(PAPER, "M116 68h24q0 16-12 16t-12-16Z"),
    inked(GOLD, oval(28, 78, 10, 7)),
    line(PAPER, 2, "M112 36q-6-7 0-13t0-13M124 60q-4-5 0-10M132 60q-4-5 0-10"),
  ],
  "spring-clean": [
    sky("#cfe3e6"),
    floor("#a9bf9a", 80),
    line(INK, 1.2, "M0 14q80 18 160 0"),
    inked(PAPER, "M22 18l40 4q4 18-2 38l-44-6q8-16 6-36Z"),
    inked(GOLD, "M72 23h22q3 14 0 28H70q4-14 2-28Z"),
    line(WOOD, 4, "M136 26l-16 46"),
    inked(GOLD, "M113 68l15 5-1 19-27-8Z"),
    inked(TEAL, "M68 70h26l-4 22H72Z"),
    inked(PAPER, oval(74, 67, 5) + oval(86, 66, 6) + oval(98, 58, 3)),
  ],
  "street-party": [
    sky("#e9a877"),
    ...house(20, 80, EMBER, 1.2),
    ...house(140, 80, TEAL, 1.2),
    floor("#8a5a4a", 80),
    line(INK, 1.2, "M0 8q80 30 160 0"),
    ...[13, 18, 21, 23, 23, 21, 18, 13].map((y, flag) => inked(BUNTING[flag % 4] ?? PAPER, `M${11 + flag * 18} ${y}h12l-6 12Z`)),
    ...person(58, 84, TEAL, 1.2),
    ...person(80, 84, GOLD, 1.35),
    ...person(102, 84, EMBER, 1.2),
    inked(PAPER, "M44 72h72l4 12H40Z"),
    line(INK, 2, "M48 84v10M112 84v10"),
  ],
  "town-watch": [
    sky("#25365a"),
    line("#f9ebc6", 1.8, "M14 14h0M38 24h0M100 10h0M150 18h0M126 28h0"),
    ...house(24, 82, "#3a4f7c"),
    ...house(136, 82, "#3a4f7c"),
    floor("#141d31", 82),
    fill(GOLD, oval(94, 54, 26), 0.22),
    ...person(72, 92, TEAL, 2),
    line(WOOD, 2.5, "M82 70l4-36h8v10"),
    inked(GOLD, "M89 46h10l2 15H87Z"),
  ],
  "tip-off": [
    sky("#5a3f82"),
    fill("#8a5a8f", oval(70, 52, 42)),
    floor("#231c38", 84),
    inked(EMBER, "M54 54h32l12 32H42Z"),
    inked(PAPER, oval(70, 70, 11)),
    inked(EMBER, oval(70, 70, 4)),
    ...moved("rotate(-14 70 36)", inked(EMBER, "M36 44q-2-16 34-16t34 16H88v-7H52v7Z")),
    line(GOLD, 2.2, "M26 30l-8-6M34 20l-4-9M110 14l6-8M116 24l10-3"),
    ...envelope(130, 68, 12),
  ],
  homecoming: [
    sky("#f3c9a4"),
    fill("#f9ebc6", oval(40, 56, 24)),
    fill("#8fae82", "M0 68q70-18 160-6v38H0Z"),
    fill("#e8d3a2", "M94 68h10q-4 20-22 32H36q48-12 58-32Z"),
    ...house(106, 68, EMBER, 1.4),
    ...person(66, 94, TEAL, 1.4),
    inked(WOOD, "M44 82h13v10H44Z"),
  ],
  "milk-round": [
    sky("#d5e5ee"),
    fill("#fdf3d4", oval(130, 24, 13)),
    floor("#8d9a9c", 82),
    inked(TEAL, "M30 68h102v12H30ZM28 30h78v6H28Z"),
    inked(PAPER, "M100 30h18l14 24v16h-32Z"),
    inked(GLASS, "M106 36h10l9 17h-19Z"),
    line(INK, 2, "M32 36v32"),
    ...[40, 54, 68, 82].map((x) => inked(PAPER, `M${x + 2} 46h5v6l2 4v12h-9V56l2-4Z`)),
    inked("#39444b", oval(50, 82, 8) + oval(114, 82, 8)),
    line(PAPER, 2, "M6 52h16M2 62h20"),
  ],
  "school-lab": [
    sky("#e8d9b5"),
    inked(WOOD, "M16 8h128v58H16Z"),
    inked("#2f4f46", "M21 13h118v48H21Z"),
    line(PAPER, 1.4, "M32 30l7-5 7 5v9l-7 5-7-5ZM46 30l8-4M100 24h28M104 34h24M110 44h18", 0.8),
    floor(WOOD, 84),
    inked(GLASS, "M74 36h12v18l15 26q2 5-4 5H63q-6 0-4-5l15-26Z"),
    fill(EMBER, "M67 68h26l7 13q1 3-3 3H63q-4 0-3-3Z"),
    inked(STEEL, "M30 78h22v7H30Z"),
    inked(EMBER, oval(122, 78, 7.5)),
  ],
} satisfies Record<string, Drawing>;

const IDS = Object.keys(PICTURES) as (keyof typeof PICTURES)[];

export const STANDING_EVENTS: Record<string, EventCard> = Object.fromEntries(
  IDS.map((id) => [id, { name: t(id), effect: t(`${id}.effect`), picture: PICTURES[id] }]),
);

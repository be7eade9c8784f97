/** The marks that the world keeps from game to game in every edition. */
import { tracing } from "../../../table/campaign/markings.ts";
import "./marks.css";
import { type Annal, recall } from "@feverline/rules/campaign/annals";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { panicAt, UNREST } from "@feverline/rules/long-year/panic";
import type { WorldMarks } from "@feverline/rules/long-year/state";
import { nameOfStrain, strainOf } from "@feverline/rules/outbreak/strains";
import type { ReactElement, ReactNode } from "react";
import { originOf } from "../../../table/campaign/annals.ts";
import type { Chart } from "../../../table/map/chart.ts";
import type { Piece } from "../../../table/map/pieces.tsx";
import type { Fact, Origin } from "../../../table/plugin/plugin.ts";
import { eventText } from "../../../ui/art/cast.ts";
import type { Year } from "../amendment.tsx";
import { t } from "../messages.ts";
import { Token, type TokenAppearance, TokenMark } from "./token.tsx";

/** L8: the first panic that costs a card. */
export const TOLL_FROM = 4;

export const STARTING_LAB: TokenAppearance = {
  shape: "mark",
  glyph: "M-2.5-5.5h5M-1.6-5.5v3.8L-5 5H5L1.6-1.7v-3.8M-3.4 2h6.8",
};
export const STANDING_EVENT: TokenAppearance = { shape: "mark", glyph: "M1.5-6-4 1h3.5l-1 5L4-1H.5Z" };

const PANIC_GLYPHS = {
  closed: "M0-5v10M-5 1.5 0-1.5l5 3M-2 5h4M-5.5-5.5l11 11",
  toll: "M-5.5-3.5h11v4h-11ZM-3.5.5v4.5M3.5.5v4.5M-2-3.5l-2 4M1.5-3.5l-2 4M5-3.5l-2 4",
};

function PanicStamp({ level }: { level: number }): ReactElement {
  // It does nothing yet, and by autumn half the world has it: it must not shout over the cases.
  if (level < UNREST) {
    return (
      <g className="panic" data-stage="uneasy">
        <rect x={-6} y={-7} width={12} height={14} rx={2} />
        <text>{level}</text>
      </g>
    );
  }
  const stage = level >= TOLL_FROM ? "toll" : "closed";
  return (
    <g className="panic" data-stage={stage}>
      <rect x={-15} y={-9} width={30} height={18} rx={2} />
      <path d={PANIC_GLYPHS[stage]} transform="translate(-6 0)" />
      <text x={7.5}>{level}</text>
    </g>
  );
}

export function PanicMark({ level, width = 28 }: { level: number; width?: number }): ReactElement {
  return (
    <svg className="token-mark" viewBox="-17 -11 34 22" width={width} height={18} aria-hidden="true">
      <PanicStamp level={level} />
    </svg>
  );
}

export function markPieces(marks: WorldMarks): Piece[] {
  const small = (name: string, appearance: TokenAppearance, city: CityId): Piece => ({
    key: `${name}-${city}`,
    city,
    side: "e",
    width: 19,
    height: 19,
    art: <Token {...appearance} />,
  });
  const panic = Object.entries(marks.panic).map(
    ([city, level]): Piece => ({
      key: `panic-${city}`,
      city,
      side: "e",
      width: level < UNREST ? 15 : 33,
      height: level < UNREST ? 17 : 21,
      // By level, so that each rise is stamped afresh.
      art: <PanicStamp key={level} level={level} />,
    }),
  );
  return [
    ...marks.startingLabs.map((city) => small("starting-lab", STARTING_LAB, city)),
    ...Object.keys(marks.standingEvents).map((city) => small("standing-event", STANDING_EVENT, city)),
    ...panic,
  ];
}

/** Rings like a scorch, one for each step of panic. */
export function scorches({ panic }: WorldMarks, chart: Chart): ReactNode {
  return chart.places.map(({ id, x, y }) => {
    const rings = Array.from({ length: panic[id] ?? 0 }, (_, ring) => 16 + ring * 4.5);
    return rings.map((radius) => (
      <circle key={`${id} ${radius}`} className="scorch" cx={x} cy={y} r={radius} />
    ));
  });
}

/** The entries of the annals that can have left a city its panic. */
const PANIC_ENTRIES = ["outbreak", "walked-out", "scarred", "retired", "read-out", "calmed"] as const;

/** One moment may have two entries, of which the fuller is enough. */
function isToldBy({ kind, game, turn }: Annal, previous?: Annal, next?: Annal): boolean {
  if (kind === "marked") return previous?.kind === "read-out";
  const isSameTurn = next?.game === game && next.turn === turn;
  return kind === "outbreak" && isSameTurn && ["walked-out", "scarred", "retired"].includes(next.kind);
}

/** The first edition keeps no annals. */
function traced(year: Year, mark: string, city: CityId, count = 1): Fact["traced"] {
  return year.marks.traces ? undefined : tracing(t, year, { mark, city, count });
}

export function panicFacts(year: Year, city: CityId): Fact[] {
  const { marks, board } = year;
  const level = panicAt(marks, city);
  if (level === 0) return [];
  const origins = recall(year, { kinds: [...PANIC_ENTRIES, "marked"], city })
    .filter(({ kind, about }) => kind !== "marked" || about === "panic" || about === "calm")
    .filter((annal, place, all) => !isToldBy(annal, all[place - 1], all[place + 1]))
    .map((annal) => originOf(year, annal));
  const lasting = { id: "panic", state: level, name: t("panic.name", { level }) };
  const stamp = {
    mark: <PanicMark level={level} />,
    lasting,
    origins,
    traced: traced(year, "panic", city, level),
  };
  if (level < UNREST) return [{ text: lasting.name, ...stamp }];
  const toll = { level, count: level - TOLL_FROM + 1, strain: nameOfStrain(marks, strainOf(board, city)) };
  return [{ text: t(level < TOLL_FROM ? "panic.2" : "panic.toll", toll), tone: "danger", ...stamp }];
}

/** The latest, since an upgrade can be taken back and a starting lab struck out. */
function originsOfUpgrade(year: Year, city: CityId, upgrade: string): Origin[] {
  const arrivals = upgrade === "starting-lab" ? (["centrifuge-housed", "key-housed"] as const) : [];
  return recall(year, { kinds: ["upgraded", "marked", ...arrivals], city })
    .filter(({ about = upgrade }) => about === upgrade)
    .slice(-1)
    .map((annal) => originOf(year, annal));
}

export function markFacts(year: Year, city: CityId): Fact[] {
  const facts = panicFacts(year, city);
  if (year.marks.startingLabs.includes(city)) {
    facts.push({
      text: t("startingLab"),
      mark: <TokenMark appearance={STARTING_LAB} />,
      origins: originsOfUpgrade(year, city, "starting-lab"),
      traced: traced(year, "starting-lab", city),
    });
  }
  const event = year.marks.standingEvents[city];
  if (event) {
    facts.push({
      text: t("standing.fact", { event: eventText(event).name, effect: eventText(event).effect }),
      lasting: {
        id: "standing-event",
        state: event,
        name: t("standing.name", { event: eventText(event).name }),
      },
      mark: <TokenMark appearance={STANDING_EVENT} />,
      origins: originsOfUpgrade(year, city, event),
      traced: traced(year, "standing-event", city),
    });
  }
  return facts;
}

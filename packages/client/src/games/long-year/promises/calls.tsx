/** This game's calls and promises: their terms, their place on the map, and how they stand. */
import type { CityId, SeatId } from "@feverline/rules/engine/vocabulary";
import { around } from "@feverline/rules/long-year/nearness";
import { hasStayedIn } from "@feverline/rules/long-year/promising/asks";
import type { Ask, Call } from "@feverline/rules/long-year/promising/call";
import { tracesOf } from "@feverline/rules/long-year/traces";
import { strainOf } from "@feverline/rules/outbreak/strains";
import type { ReactNode } from "react";
import { rosterName } from "../../../table/campaign/annals.ts";
import type { Objective } from "../../../table/campaign/campaign-ui.ts";
import type { Chart } from "../../../table/map/chart.ts";
import type { Piece } from "../../../table/map/pieces.tsx";
import type { Fact } from "../../../table/plugin/plugin.ts";
import { capitalised, cityName, who } from "../../../table/words.tsx";
import { strainName } from "../../outbreak/table/words.ts";
import { cityOfSeat, groundOf, type YearTable } from "../amendment.tsx";
import { Rings } from "../marks/rings.tsx";
import { type TokenAppearance, TokenMark, tokenPiece } from "../marks/token.tsx";
import { GRUDGE } from "./grudges.tsx";
import { t } from "./messages.ts";

const GLYPHS: Record<Ask, string> = {
  visit: "M0-2a2.2 2.2 0 1 1 .1 0M-4.5 5q0-5 4.5-5t4.5 5",
  company: "M-3.2-2a1.8 1.8 0 1 1 .1 0M3.2-2a1.8 1.8 0 1 1 .1 0M-6.4 4q0-4 3.2-4T0 4q0-4 3.2-4t3.2 4",
  clinic: "M-5.5 4.5v-6L0-6l5.5 4.5v6ZM0-2v4.4M-2.2.2h4.4",
  clear: "M4.5-6.5.5-1M-2-2.5l5 3.5-2.5 4q-4-.5-6-4ZM-2.5 3.5l1.5-2.2",
  cure: "M-2.5-6h5M-1.7-6V3a1.7 1.7 0 0 0 3.4 0v-9M-1.7-.5h3.4M4.5-1.5h2M5.5-2.5v2",
  guard: "M-4.5-5.5h9v5Q4.5 3.5 0 5.5-4.5 3.5-4.5-.5Z",
};

/** These turn on the city's neighbours too. */
const WIDE_ASKS: readonly Ask[] = ["clinic", "clear", "guard"];

export function tokenOf({ ask }: Call): TokenAppearance {
  return { shape: "promise", glyph: GLYPHS[ask] };
}

export function giverOf(scene: YearTable, { giver, seat }: Call): string {
  return giver === null ? who(scene, seat ?? 0) : rosterName(scene.view, giver);
}

export function titleOf(scene: YearTable, { ask, city }: Call): string {
  return t(ask, { city: cityName(scene, city) });
}

export function termsOf(scene: YearTable, call: Call): string {
  const { ask, city, seat } = call;
  const words = { city: cityName(scene, city), strain: strainName(scene, strainOf(scene.board, city)) };
  if (ask !== "visit" || seat === null) return t(`${ask}.terms`, words);
  return capitalised(t("visit.given", { ...words, name: giverOf(scene, call) }));
}

function isDue({ view }: YearTable, { by }: Call): boolean {
  return view.epidemics + 1 >= by;
}

export function deadlineOf(scene: YearTable, call: Call): string {
  const kind = call.ask === "guard" ? "until" : "before";
  return t(isDue(scene, call) ? `${kind}.next` : kind, { by: call.by });
}

/** The seat began this turn in the city and is still there, so ending it now completes a visit or an owning up. */
function isStayingIn(scene: YearTable, seat: SeatId | null, city: CityId): boolean {
  return scene.view.active === seat && scene.view.phase === "actions" && hasStayedIn(groundOf(scene), city);
}

function openCalls({ view }: YearTable): Call[] {
  return view.calls?.filter(({ status }) => status === "ringing" || status === "given") ?? [];
}

/** Its city, then any others that count. */
export function citiesOf(scene: YearTable, { ask, city }: Call): CityId[] {
  return WIDE_ASKS.includes(ask) ? around(groundOf(scene), city) : [city];
}

export function pieces(scene: YearTable): Piece[] {
  return openCalls(scene).map((call) => tokenPiece(`promise-${call.city}`, call.city, tokenOf(call)));
}

export function underlay(scene: YearTable, chart: Chart): ReactNode {
  const calls = openCalls(scene);
  return (
    <>
      <Rings chart={chart} cities={calls.flatMap((call) => citiesOf(scene, call).slice(1))} kind="nearby" />
      <Rings chart={chart} cities={calls.map(({ city }) => city)} kind="wanted" />
    </>
  );
}

export function cityFacts(city: CityId, scene: YearTable): Fact[] {
  return openCalls(scene).flatMap((call): Fact[] => {
    const mark = <TokenMark appearance={tokenOf(call)} />;
    if (call.city !== city) {
      const text = t("nearby", { city: cityName(scene, call.city) });
      return citiesOf(scene, call).includes(city) ? [{ text, mark }] : [];
    }
    const words = { terms: termsOf(scene, call), deadline: deadlineOf(scene, call) };
    const text =
      call.seat === null ? t("ringing", words) : t("given", { ...words, name: giverOf(scene, call) });
    return [{ text, mark, tone: "caution" }];
  });
}

export function seatFacts(seat: SeatId, scene: YearTable): Fact[] {
  const { view } = scene;
  const here = cityOfSeat(scene, seat);
  const words = (city: CityId): { city: string } => ({ city: cityName(scene, city) });
  const mark = <TokenMark appearance={GRUDGE} />;
  const given = openCalls(scene)
    .filter((call) => call.seat === seat)
    .map((call) => ({
      text: t("seat.given", words(call.city)),
      mark: <TokenMark appearance={tokenOf(call)} />,
      minor: true,
    }));
  const grudges = tracesOf(view)
    .grudges.filter(({ character }) => character === view.seats[seat]?.character)
    .map(({ city }) => ({ text: t("seat.grudge", words(city)), mark, minor: true }));
  const stay: Fact[] = isStayingIn(scene, seat, here)
    ? [{ text: t("seat.staying", words(here)), tone: "caution" }]
    : [];
  return [...stay, ...given, ...grudges];
}

function objectiveOf(scene: YearTable, call: Call): Objective {
  const words = { city: cityName(scene, call.city), name: giverOf(scene, call) };
  const terms = termsOf(scene, call);
  const promise: Objective = {
    id: `promise-${call.city}`,
    title: titleOf(scene, call),
    text: call.ask === "visit" ? terms : t("word.of", { ...words, terms }),
    status: call.status === "kept" ? "complete" : "open",
    note: deadlineOf(scene, call),
    tone: isDue(scene, call) && call.ask !== "guard" ? "danger" : undefined,
    mark: <TokenMark appearance={tokenOf(call)} />,
    cities: citiesOf(scene, call),
    isExtra: true,
  };
  if (call.status === "owned") return { ...promise, title: t("owned", words), status: "complete" };
  if (call.status !== "broken") return promise;
  if (scene.view.result) return { ...promise, status: "failed" };
  return {
    ...promise,
    title: t("broken", words),
    text: capitalised(t("broken.text", words)),
    note: t(isStayingIn(scene, call.seat, call.city) ? "staying.note" : "broken.note"),
    tone: "danger",
    mark: <TokenMark appearance={GRUDGE} />,
    cities: [call.city],
  };
}

export function extras(scene: YearTable): Objective[] {
  const given = scene.view.calls?.filter(({ seat }) => seat !== null) ?? [];
  return given.map((call) => objectiveOf(scene, call));
}

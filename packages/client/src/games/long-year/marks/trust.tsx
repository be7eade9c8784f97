import type { CityId, EventOf } from "@feverline/rules/engine/vocabulary";
import type { YearView } from "@feverline/rules/long-year/state";
import { tracesOf } from "@feverline/rules/long-year/traces";
import { originsOf } from "../../../table/campaign/annals.ts";
import type { Fact, Narration } from "../../../table/plugin/plugin.ts";
import { cityName } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { isolated } from "../../../ui/text/names.ts";
import { appearancesOf, type LastingMarks, type Year, type YearTable } from "../amendment.tsx";
import { type TokenAppearance, TokenMark, tokenPiece } from "./token.tsx";

const t = catalogue("trust", {
  name: "Helper: {{helper}}",
  fact: "Trusts you, and {{helper}} lives here",
  told: "{{city}} trusts you now, for good. {{helper}} steps forward.",
  headline: "Trusted",
});

export const HELPER: TokenAppearance = {
  shape: "helper",
  glyph: "M0 4.6C-7 0-4.8-5.2-2.2-4.8Q-.7-4.5 0-2.8.7-4.5 2.2-4.8C4.8-5.2 7 0 0 4.6Z",
};

export function trustFacts(city: CityId, year: Year): Fact[] {
  const helper = tracesOf(year.marks).helpers[city];
  if (helper === undefined) return [];
  // A retired character may go home before the story has said what a helper does.
  const text = appearancesOf(year, "trust").fact?.(city, helper) ?? t("fact", { helper: isolated(helper) });
  const origins = originsOf(year, { kinds: ["trusted"], city, pick: "last" });
  const lasting = { id: "helper", state: helper, name: t("name", { helper: isolated(helper) }) };
  return [{ text, lasting, mark: <TokenMark appearance={HELPER} />, tone: "good", origins }];
}

export const trustMarks: LastingMarks = {
  pieces: ({ marks }) =>
    Object.keys(tracesOf(marks).helpers).map((city) => tokenPiece(`helper-${city}`, city, HELPER)),
  cityFacts: trustFacts,
};

export function trustEarned(
  { city, helper }: EventOf<"trust-earned">,
  scene: YearTable,
): Narration<YearView> {
  return {
    text: t("told", { city: cityName(scene, city), helper: isolated(helper) }),
    headline: t("headline"),
    mark: <TokenMark appearance={HELPER} size={16} />,
    tone: "good",
    city,
    sound: "stamp",
    pauseMs: 1900,
    apply(view) {
      const traces = tracesOf(view);
      return { ...view, traces: { ...traces, helpers: { ...traces.helpers, [city]: helper } } };
    },
  };
}

import type { CityId } from "@feverline/rules/engine/vocabulary";
import { EPIDEMIC } from "@feverline/rules/outbreak/epidemic";
import { casesAt, OUTBREAK_LIMIT, type OutbreakView } from "@feverline/rules/outbreak/state";
import type { Strain } from "@feverline/rules/outbreak/strains";
import { neighboursOf } from "@feverline/rules/play/pawns";
import { Archive, Biohazard, FlaskConical, Moon, Shield, Shuffle } from "lucide-react";
import type { ReactNode } from "react";
import type { TablePlugin } from "../../../table/plugin/plugin.ts";
import { ground } from "../../../table/scene.ts";
import { cardName, cityName, who } from "../../../table/words.tsx";
import { StrainMark } from "../strain-mark.tsx";
import { t } from "./messages.ts";
import { strainName } from "./words.ts";

function withCases(view: OutbreakView, city: CityId, strain: Strain, change: number): OutbreakView {
  return {
    ...view,
    cases: { ...view.cases, [city]: { ...view.cases[city], [strain]: casesAt(view, city, strain) + change } },
    supply: { ...view.supply, [strain]: view.supply[strain] - change },
  };
}

function markOf(strain: Strain): ReactNode {
  return <StrainMark strain={strain} size={12} />;
}

export const events: TablePlugin<OutbreakView>["events"] = {
  "infection-card": ({ city, from }, scene) => ({
    text: t(from === "top" ? "told.card" : "told.bottom", { city: cityName(scene, city) }),
    unlogged: from === "top",
    cards: [city],
    deck: t("card.infection"),
    city,
    sound: "card",
    pauseMs: from === "top" ? 750 : 1200,
  }),
  "cases-placed": ({ city, strain, count, total }, scene) => ({
    text: t(total === 1 ? "told.first" : "told.rises", {
      city: cityName(scene, city),
      strain: strainName(scene, strain),
      total,
    }),
    mark: markOf(strain),
    city,
    sound: "infect",
    pauseMs: 750,
    apply: (view) => withCases(view, city, strain, count),
  }),
  "case-prevented"({ city, strain, by, seat }, scene) {
    const words = { city: cityName(scene, city), strain: strainName(scene, strain) };
    const unaided = t(by === "eradication" ? "told.gone" : "told.spared", words);
    return {
      text: seat === null ? unaided : t("told.shielded", { ...words, who: who(scene, seat) }),
      mark: <Shield size={14} aria-hidden />,
      tone: "good",
      city,
      sound: "shield",
      pauseMs: 1000,
    };
  },
  "cases-removed"({ city, strain, count, seat, cause }, scene) {
    const words = { count, city: cityName(scene, city), strain: strainName(scene, strain) };
    return {
      text:
        cause === "treat" && seat !== null
          ? t("told.treated", { ...words, who: who(scene, seat) })
          : t("told.cleared", words),
      mark: markOf(strain),
      city,
      sound: "treat",
      quiet: seat !== null && scene.view.you.includes(seat),
      pauseMs: 600,
      apply: (view) => withCases(view, city, strain, -count),
    };
  },
  outbreak: ({ city, strain, count }, scene) => ({
    text: t("told.outbreak", {
      city: cityName(scene, city),
      strain: strainName(scene, strain),
      number: count,
      limit: OUTBREAK_LIMIT,
    }),
    headline: t("headline.outbreak"),
    mark: markOf(strain),
    tone: "danger",
    city,
    legs: neighboursOf(ground(scene), city).map((to) => ({ from: city, to })),
    sound: "outbreak",
    pauseMs: 1600,
    apply: (view) => ({ ...view, outbreaks: count }),
  }),
  epidemic: ({ count, rate }) => ({
    text: t("told.epidemic", { number: count, rate }),
    headline: t("headline.epidemic"),
    cards: [EPIDEMIC],
    mark: <Biohazard size={14} aria-hidden />,
    tone: "danger",
    sound: "epidemic",
    pauseMs: 1700,
    apply: (view) => ({ ...view, epidemics: count }),
  }),
  "infection-reshuffled": () => ({
    text: t("told.reshuffled"),
    mark: <Shuffle size={14} aria-hidden />,
    pauseMs: 1200,
  }),
  "infection-skipped": () => ({
    text: t("told.skipped"),
    mark: <Moon size={14} aria-hidden />,
    tone: "good",
    pauseMs: 1200,
  }),
  "infection-card-removed": ({ city }, scene) => ({
    text: t("told.removed", { city: cityName(scene, city) }),
    tone: "good",
    city,
    pauseMs: 900,
  }),
  "lab-built": ({ seat, city, from }, scene) => ({
    text: t(from ? "told.labMoved" : "told.lab", {
      who: who(scene, seat),
      city: cityName(scene, city),
      from: cityName(scene, from ?? city),
    }),
    mark: <FlaskConical size={14} aria-hidden />,
    city,
    sound: "build",
    quiet: scene.view.you.includes(seat),
    pauseMs: 700,
    apply: (view) => ({ ...view, labs: [...view.labs.filter((lab) => lab !== from && lab !== city), city] }),
  }),
  cured: ({ seat, strain }, scene) => ({
    text: t("told.cured", { who: who(scene, seat), strain: strainName(scene, strain) }),
    headline: t("headline.cured"),
    mark: markOf(strain),
    tone: "good",
    sound: "cure",
    pauseMs: 1800,
    apply: (view) => ({ ...view, cures: { ...view.cures, [strain]: "cured" } }),
  }),
  eradicated: ({ strain }, scene) => ({
    text: t("told.eradicated", { strain: strainName(scene, strain) }),
    headline: t("headline.eradicated"),
    mark: markOf(strain),
    tone: "good",
    sound: "cure",
    pauseMs: 1800,
    apply: (view) => ({ ...view, cures: { ...view.cures, [strain]: "eradicated" } }),
  }),
  "card-archived": ({ seat, card }, scene) => ({
    text: t("told.archived", { who: who(scene, seat), card: cardName(scene, card) }),
    mark: <Archive size={14} aria-hidden />,
    sound: "card",
  }),
};

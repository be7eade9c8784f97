import { recallOne } from "@feverline/rules/campaign/annals";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { isOnTheRoad } from "@feverline/rules/long-year/consignment";
import { around } from "@feverline/rules/long-year/nearness";
import { Waves } from "lucide-react";
import type { Fact } from "../../../table/plugin/plugin.ts";
import { cityName } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import {
  groundOf,
  type PieceAppearance,
  pieceActionControl,
  type YearPlugin,
  type YearTable,
} from "../amendment.tsx";
import { annalsFrom } from "../annals.ts";
import { Rings } from "../marks/rings.tsx";
import { carriedPiece, whereabouts } from "./consignment.ts";

const t = catalogue("centrifuge", {
  fact: "The centrifuge: the first pawn here takes it up",
  flooded: "Flooded: no lab, and too wet for the centrifuge",
  damp: "Beside the flood: too wet for the centrifuge",
  cargo: "Carries the centrifuge: cannot fly",
  loaded: "{{who}} takes up the centrifuge.",
  delivered: "{{who}} sets the centrifuge down. Cures take the usual cards again.",
  "told.flooded":
    "{{city}} floods, and loses any lab. Every cure takes one more card until the centrifuge is dry.",
  headline: "Flooded",
  setDown: "Set down",
  "setDown.detail": "The centrifuge stays here",
  "annal.centrifuge-housed": "The centrifuge was carried to dry ground in {{city}}.",
  "annal.centrifuge-housed.who": "{{name}} carried it.",
});

const centrifuge: PieceAppearance = {
  shape: "task",
  glyph: "M-6.5 0a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M0 0v-4M0 0l3.5 2M0 0l-3.5 2",
  fact: t("fact"),
  tone: "caution",
};

const WAVES = <Waves size={15} aria-hidden />;

/** The flooded city first, then its neighbours. None once the centrifuge has a home. */
function wetCities(scene: YearTable): CityId[] {
  const city = recallOne(scene.view, { kinds: ["flooded"] })?.city;
  return city && isOnTheRoad(scene.view, "centrifuge") ? around(groundOf(scene), city) : [];
}

function cityFacts(city: CityId, scene: YearTable): Fact[] {
  const place = wetCities(scene).indexOf(city);
  return place < 0 ? [] : [{ text: t(place === 0 ? "flooded" : "damp"), mark: WAVES, tone: "caution" }];
}

const control = { name: "set-down-centrifuge", label: t("setDown"), token: centrifuge } as const;

export default {
  tokens: { centrifuge },
  cargo: {
    centrifuge: {
      shape: centrifuge.shape,
      glyph: centrifuge.glyph,
      fact: () => t("cargo"),
      told: (change, who) => t(change === "loaded" ? "loaded" : "delivered", { who }),
    },
  },
  pieces: (scene) => carriedPiece(scene, "centrifuge", centrifuge),
  underlay: (scene, chart) => <Rings chart={chart} cities={wetCities(scene)} kind="flooded" />,
  cityFacts,
  standing: (goal, scene) =>
    goal.kind === "deeds" && goal.deed === control.name ? whereabouts(scene, "centrifuge") : undefined,
  commands: { "set-down-centrifuge": pieceActionControl(control, t("setDown.detail")) },
  events: {
    "lab-flooded": ({ city }, scene) => ({
      text: t("told.flooded", { city: cityName(scene, city) }),
      headline: t("headline"),
      mark: WAVES,
      tone: "danger",
      city,
      sound: "outbreak",
      pauseMs: 2400,
      apply: (view) => ({ ...view, labs: view.labs.filter((lab) => lab !== city) }),
    }),
  },
  annals: annalsFrom(t, ["centrifuge-housed"]),
} satisfies YearPlugin;

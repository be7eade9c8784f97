import type { CityId } from "@feverline/rules/engine/vocabulary";
import { checkHome } from "@feverline/rules/long-year/amendments/the-key";
import { isOnTheRoad } from "@feverline/rules/long-year/consignment";
import { sitesOf } from "@feverline/rules/long-year/pieces";
import { tracesOf } from "@feverline/rules/long-year/traces";
import { originsOf } from "../../../table/campaign/annals.ts";
import type { Fact } from "../../../table/plugin/plugin.ts";
import { roadTo } from "../../../table/travel/ways.ts";
import { cityName } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import {
  groundOf,
  headlineAt,
  type LastingMarks,
  type PieceAppearance,
  pieceActionControl,
  type Year,
  type YearPlugin,
  type YearTable,
} from "../amendment.tsx";
import { annalsFrom } from "../annals.ts";
import { Rings } from "../marks/rings.tsx";
import { type TokenAppearance, TokenMark, tokenPiece } from "../marks/token.tsx";
import { carriedPiece, whereabouts } from "./consignment.ts";

const t = catalogue("the-key", {
  fact: "The key: the first pawn here takes it up",
  shut: "Its lab is shut for good",
  home: "The key hangs here, and the pawns start here",
  willing: "Would take the key in",
  cargo: "Carries the key",
  loaded: "{{who}} takes the key off its nail.",
  delivered: "{{who}} hangs up the key.",
  "told.shut": "{{city}} can never have a lab again. No shuttle runs until the key has a new home.",
  "told.home": "{{city}} is the team's home from now on.",
  "headline.shut": "Shut",
  "headline.home": "A new home",
  hang: "Hang up key",
  "hang.detail": "Makes this city home",
  "annal.lab-shut": "The lease on the lab in {{city}} came to an end.",
  "annal.key-housed": "The key found a new home in {{city}}.",
  "annal.key-housed.who": "{{name}} hung it up.",
});

const key: PieceAppearance = {
  shape: "task",
  glyph: "M-6.5-2.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0M-1.3-.4 5 6M2 3l2-2M4.2 5.2l2-2",
  fact: t("fact"),
  tone: "caution",
};
const HOME: TokenAppearance = { shape: "mark", glyph: key.glyph };
const SHUT: TokenAppearance = {
  shape: "trouble",
  glyph: "M-4.5-1h9v7h-9ZM-2.8-1v-2.5a2.8 2.8 0 0 1 5.6 0V-1M0 1.7v1.6",
};

function willingHosts(scene: YearTable): CityId[] {
  if (!isOnTheRoad(scene.view, "key")) return [];
  const ground = groundOf(scene);
  return scene.board.ids.filter((city) => !checkHome(ground, city));
}

const HOSTS_SHOWN = 4;

/** Half the map may be willing, so only the nearest to the key are picked out. */
function nearestHosts(scene: YearTable): CityId[] {
  const [at] = [...sitesOf(scene.view, "key"), ...carriedPiece(scene, "key", key).map(({ city }) => city)];
  if (at === undefined) return [];
  return willingHosts(scene)
    .map((city) => ({ city, routes: roadTo(scene, at, city).length }))
    .sort((a, b) => a.routes - b.routes)
    .slice(0, HOSTS_SHOWN)
    .map(({ city }) => city);
}

function lastingFacts(city: CityId, year: Year): Fact[] {
  if (city === year.board.headquarters) {
    const origins = originsOf(year, { kinds: ["lab-shut"], pick: "last" });
    return [{ text: t("shut"), mark: <TokenMark appearance={SHUT} />, origins }];
  }
  if (city !== tracesOf(year.marks).home) return [];
  const origins = originsOf(year, { kinds: ["key-housed"], pick: "last" });
  return [{ text: t("home"), mark: <TokenMark appearance={HOME} />, tone: "good", origins }];
}

const lasting: LastingMarks = {
  pieces({ marks, board }) {
    const { home } = tracesOf(marks);
    return [tokenPiece("shut", board.headquarters, SHUT), ...(home ? [tokenPiece("home", home, HOME)] : [])];
  },
  cityFacts: lastingFacts,
};

const control = { name: "hang-up-key", label: t("hang"), token: key } as const;

export default {
  tokens: { key },
  cargo: {
    key: {
      shape: key.shape,
      glyph: key.glyph,
      fact: () => t("cargo"),
      told: (change, who) => t(change === "loaded" ? "loaded" : "delivered", { who }),
    },
  },
  lasting,
  pieces: (scene) => carriedPiece(scene, "key", key),
  underlay: (scene, chart) => <Rings chart={chart} cities={nearestHosts(scene)} kind="nearby" />,
  cityFacts: (city, scene) =>
    willingHosts(scene).includes(city) ? [{ text: t("willing"), tone: "good" }] : [],
  standing(goal, scene) {
    if (goal.kind !== "deeds" || goal.deed !== control.name) return undefined;
    const hosts = nearestHosts(scene);
    return { cities: hosts, leads: hosts.map((city) => ({ city })), ...whereabouts(scene, "key") };
  },
  commands: {
    "hang-up-key": {
      ...pieceActionControl(control, t("hang.detail")),
      // A game that began with the key at home has no use for it.
      isNeeded: ({ view }) => tracesOf(view).home === null || (view.tallies[control.name] ?? 0) > 0,
    },
  },
  events: {
    "lab-shut": ({ city }, scene) =>
      headlineAt(city, SHUT, {
        text: t("told.shut", { city: cityName(scene, city) }),
        headline: t("headline.shut"),
        tone: "danger",
        sound: "lost",
        apply: (view) => ({ ...view, labs: view.labs.filter((lab) => lab !== city) }),
      }),
    "home-moved": ({ city, hasLab }, scene) =>
      headlineAt(city, HOME, {
        text: t("told.home", { city: cityName(scene, city) }),
        headline: t("headline.home"),
        tone: "good",
        sound: "stamp",
        apply: (view) => ({
          ...view,
          labs: hasLab ? [...new Set([...view.labs, city])] : view.labs,
          traces: { ...tracesOf(view), home: city },
        }),
      }),
  },
  annals: annalsFrom(t, ["lab-shut", "key-housed"]),
} satisfies YearPlugin;

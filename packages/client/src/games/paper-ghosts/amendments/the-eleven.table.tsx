import { MONTHS } from "@feverline/rules/campaign/record";
import { ghostIn, OUR_INFORMANT } from "@feverline/rules/paper-ghosts/amendments/the-eleven";
import { INFORMANT } from "@feverline/rules/paper-ghosts/inquiry/mischief";
import { hasPiece } from "@feverline/rules/paper-ghosts/pieces";
import { DoorOpen, Ghost } from "lucide-react";
import { cityName, who } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { Dealings } from "../inquiry/dealings.tsx";
import { fateFact, GHOST_ART, Informants } from "../inquiry/informants.tsx";
import { Inline } from "../map/symbols.tsx";
import { buttonFor, spending } from "../play/buttons.ts";
import { type GhostPlugin, type Site, whereIs } from "../plugin.ts";
import { annalsFrom } from "../year/annals.ts";

const t = catalogue("the-eleven", {
  page: "Ghosts",
  fact: "{{name}}, a ghost: {{rule}}",
  placed: "{{name}} is at large in {{city}}.",
  "ours.fact": "{{name}}, whom you run: the next incident in this region does not happen",
  "ours.placed": "{{name}} is working for you in {{city}}.",
  call: "Call on",
  detail: "Expose, retire or run",
  "do.exposed": "Expose {{name}}",
  "do.retired": "Retire {{name}}",
  "do.run": "Run {{name}}",
  "told.exposed": "{{who}} exposes {{name}} in {{city}}.",
  "told.retired": "{{who}} retires {{name}} in {{city}}.",
  "told.run": "{{who}} takes over {{name}} in {{city}}.",
  "told.seen-off": "{{who}} sees {{name}} off in {{city}}.",
  "headline.exposed": "Exposed",
  "headline.retired": "Retired",
  "headline.run": "Ours now",
  "headline.seen-off": "Seen off",
  believed: "{{name}} explains away the trouble in {{city}}, and there is no incident.",
  "annal.ghost-exposed": "{{about}} was exposed in {{city}}.",
  "annal.ghost-retired": "{{about}} was retired in {{city}}.",
  "annal.ghost-run": "{{about}} was taken over in {{city}}.",
  "annal.ghost-seen-off": "{{about}} was seen off in {{city}}.",
  "annal.ghost-exposed.who": "{{name}} paid the call.",
  "annal.ghost-retired.who": "{{name}} paid the call.",
  "annal.ghost-run.who": "{{name}} paid the call.",
});

function wordsAt({ city, scene }: Site): Record<"name" | "rule" | "city", string> {
  const { name = "", text = "" } = ghostIn(scene.view, city) ?? {};
  // Facts are joined with full stops, and the story's sentence has its own.
  return { name, rule: text.replace(/\.$/, ""), city: cityName(scene, city) };
}

export default {
  tokens: {
    [INFORMANT]: {
      icon: { art: GHOST_ART["at-large"] },
      tone: "danger",
      task: "call-on",
      fact: (site) => t("fact", wordsAt(site)),
      placed: (_city, site) => t("placed", wordsAt(site)),
    },
    [OUR_INFORMANT]: {
      icon: { art: GHOST_ART.run },
      tone: "good",
      fact: (site) => t("ours.fact", wordsAt(site)),
      placed: (_city, site) => t("ours.placed", wordsAt(site)),
    },
  },
  tasks: {
    "call-on": { cities: ({ cities }, { view }) => cities.filter((city) => hasPiece(view, INFORMANT, city)) },
  },
  commands: {
    "call-on": {
      label: t("call"),
      icon: DoorOpen,
      isNeeded: ({ view }) => view.campaign?.month !== MONTHS,
      Picker: Dealings,
      describe({ fate, cards }, scene, seat) {
        const deed = t(`do.${fate}`, wordsAt({ city: whereIs(scene, seat), scene }));
        return cards.length > 0 ? spending(scene, deed, cards) : deed;
      },
      button: (commands, scene, seat) =>
        buttonFor(
          scene,
          seat,
          { do: "call-on", fate: "exposed", cards: [] },
          { detail: t("detail"), commands, asks: true },
        ),
    },
  },
  events: {
    "ghost-settled"({ seat, name, city, fate }, scene) {
      if (fate === "at-large") return undefined;
      return {
        text: t(`told.${fate}`, { who: who(scene, seat), name, city: cityName(scene, city) }),
        headline: t(`headline.${fate}`),
        mark: <Inline size={15}>{GHOST_ART[fate]}</Inline>,
        tone: "good",
        city,
        sound: "stamp",
        pauseMs: 1800,
      };
    },
    "ghost-believed": ({ name, city }, scene) => ({
      text: t("believed", { name, city: cityName(scene, city) }),
      mark: <Inline size={15}>{GHOST_ART.run}</Inline>,
      tone: "good",
      city,
      sound: "shield",
      pauseMs: 1800,
    }),
  },
  annals: annalsFrom(t, ["ghost-exposed", "ghost-retired", "ghost-run", "ghost-seen-off"]),
  lasting: {
    page: { name: "ghosts", title: t("page"), icon: Ghost, Body: Informants },
    homePieces: ({ marks }) =>
      marks.inquiry.ghosts
        .filter(({ fate }) => fate === "at-large" || fate === "run")
        .map(({ id, city, fate }) => ({
          key: `ghost-${id}`,
          city,
          side: "w",
          width: 23,
          height: 23,
          art: GHOST_ART[fate],
        })),
    homeFacts: (city, year) =>
      year.marks.inquiry.ghosts
        .filter((ghost) => ghost.city === city)
        .map((ghost) => ({ ...fateFact(ghost, year), mark: <Inline>{GHOST_ART[ghost.fate]}</Inline> })),
  },
} satisfies GhostPlugin;

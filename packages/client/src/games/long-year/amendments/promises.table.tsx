import { seatAt } from "@feverline/rules/engine/state";
import type { EventOf } from "@feverline/rules/engine/vocabulary";
import type { YearView } from "@feverline/rules/long-year/state";
import { tracesOf } from "@feverline/rules/long-year/traces";
import { Phone } from "lucide-react";
import type { Narration } from "../../../table/plugin/plugin.ts";
import { cityName, who } from "../../../table/words.tsx";
import type { YearPlugin, YearTable } from "../amendment.tsx";
import { annalsFrom } from "../annals.ts";
import { TokenMark } from "../marks/token.tsx";
import {
  cityFacts,
  extras,
  giverOf,
  pieces,
  seatFacts,
  termsOf,
  tokenOf,
  underlay,
} from "../promises/calls.tsx";
import { promiseTopic } from "../promises/giving.tsx";
import { characterFacts, GRUDGE, grudgeFacts, grudgePieces } from "../promises/grudges.tsx";
import { t } from "../promises/messages.ts";
import { PromisesPage } from "../promises/page.tsx";

function promiseChanged({ call }: EventOf<"promise-changed">, scene: YearTable): Narration<YearView> {
  const { city, status } = call;
  const apply = (view: YearView): YearView => ({
    ...view,
    calls: view.calls?.map((other) => (other.city === city ? call : other)),
  });
  if (status === "ringing" || status === "owned") return { apply };
  const words = { city: cityName(scene, city), name: giverOf(scene, call), terms: termsOf(scene, call) };
  const mark = <TokenMark appearance={status === "broken" ? GRUDGE : tokenOf(call)} size={16} />;
  const told = { text: t(`told.${status}`, words), mark, city, apply };
  if (status === "refused") return told;
  if (status === "given") return { ...told, sound: "stamp", pauseMs: 1400 };
  const tone = status === "kept" ? "good" : "danger";
  const sound = status === "kept" ? "cure" : "refused";
  return { ...told, headline: t(`headline.${status}`), tone, sound, pauseMs: 1900 };
}

export default {
  pieces,
  underlay,
  cityFacts,
  seatFacts,
  extras,
  lasting: {
    pieces: grudgePieces,
    cityFacts: grudgeFacts,
    characterFacts,
    page: { name: "promises", title: t("page"), icon: Phone, Body: PromisesPage },
  },
  topics: { promise: promiseTopic },
  events: {
    "promise-changed": promiseChanged,
    "owned-up": ({ seat, city }, scene) => ({
      text: t("told.owned", { who: who(scene, seat), city: cityName(scene, city) }),
      headline: t("headline.owned"),
      tone: "good",
      city,
      sound: "stamp",
      pauseMs: 1700,
      apply(view) {
        const traces = tracesOf(view);
        const { character } = seatAt(view, seat);
        const grudges = traces.grudges.filter((one) => one.city !== city || one.character !== character);
        return { ...view, traces: { ...traces, grudges } };
      },
    }),
  },
  annals: annalsFrom(t, ["promise-kept", "promise-broken", "call-refused", "owned-up", "went-home"]),
} satisfies YearPlugin;

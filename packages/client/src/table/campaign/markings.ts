/** The origins of marks that the annals do not explain. The server reads them from the games themselves. */
import type { Marking, Tally } from "@feverline/rules/campaign/markings";
import { useQuery } from "@tanstack/react-query";
import { use } from "react";
import { api } from "../../connection/api.ts";
import type { Translator } from "../../ui/text/catalogue.ts";
import { listOf } from "../../ui/text/names.ts";
import type { Fact, Origin } from "../plugin/plugin.ts";
import { rosterName, teamOf, type YearSoFar } from "./annals.ts";
import { t } from "./messages.ts";
import { gameName } from "./months.ts";
import { GalleryContext } from "./pictures/gallery.ts";

const FRESH_MS = 15_000;

function whenOf(marking: Marking): string {
  const game = gameName(marking);
  if (marking.how === "printed") return t("marking.printed.when");
  if (marking.turn === null) return t("marking.after", { game });
  return marking.turn > 0 ? t("annal.when", { game, turn: marking.turn }) : game;
}

function originOf<Key extends string>(words: Translator<Key>, year: YearSoFar, marking: Marking): Origin {
  const { mark, how, from, count, title, there, cast } = marking;
  const when = whenOf(marking);
  if (how === "printed") return { when, text: t("marking.printed") };
  const stem = `marking.${mark.replace(/\/.*/, "")}`;
  const key = [`${stem}.${how}`, `${stem}.${count > from ? "up" : "down"}`].find((one) => words.has(one));
  const names = listOf(there.map((id) => rosterName(year, id)));
  const sentences = [
    key && words(key as Key, { number: count }),
    title && t("marking.story", { title }),
    there.length > 0 && t("marking.there", { names, count: there.length }),
  ];
  return {
    when,
    text: sentences.filter(Boolean).join(" "),
    team: there.length > 0 ? undefined : teamOf(year, cast),
  };
}

/** For `Fact.traced`. `words` has `marking.<mark>.<how>`, or else `marking.<mark>.up` and `.down`. */
export function tracing<Key extends string>(
  words: Translator<Key>,
  year: YearSoFar,
  tally: Tally,
): Fact["traced"] {
  return year.campaign && { ...tally, tell: (marking) => originOf(words, year, marking) };
}

/** From when the city last had none, to when it last came to what it has: a replay may be short of the end. */
function historyOf({ mark, city, count }: Tally, markings: readonly Marking[]): Marking[] {
  const own = markings.filter((marking) => marking.mark === mark && marking.city === city);
  const soFar = own.slice(0, own.findLastIndex((marking) => marking.count === count) + 1);
  return soFar.slice(soFar.findLastIndex((marking) => marking.count === 0) + 1);
}

/** The same facts, with the origins of those that are traced. Nothing is fetched until one is. */
export function useOrigins(facts: readonly Fact[]): readonly Fact[] {
  const groupId = use(GalleryContext)?.groupId;
  const isExplained = (markings: readonly Marking[] = []): boolean =>
    facts.every(({ traced }) => !traced || historyOf(traced, markings).length > 0);
  const { data } = useQuery({
    queryKey: ["markings", groupId],
    queryFn: () => api("getMarkings", { groupId: groupId ?? "" }),
    enabled: groupId !== undefined && facts.some(({ traced }) => traced),
    staleTime: ({ state }) => (isExplained(state.data?.markings) ? FRESH_MS : 0),
  });
  return facts.map((fact) => {
    const { traced } = fact;
    const origins = traced && historyOf(traced, data?.markings ?? []).map(traced.tell);
    return origins?.length ? { ...fact, origins } : fact;
  });
}

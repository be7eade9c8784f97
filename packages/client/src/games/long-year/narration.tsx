import { rosterEntryOf } from "@feverline/rules/campaign/record";
import type { View } from "@feverline/rules/engine/state";
import type { CityId, EventOf, SeatId } from "@feverline/rules/engine/vocabulary";
import { UNREST } from "@feverline/rules/long-year/panic";
import { sitesOf } from "@feverline/rules/long-year/pieces";
import type { Piece, YearView } from "@feverline/rules/long-year/state";
import { Bandage, FlaskConicalOff, Target, Zap } from "lucide-react";
import { commonEvents } from "../../table/common/events.tsx";
import type { Narration } from "../../table/plugin/plugin.ts";
import { cardName, cityName, who } from "../../table/words.tsx";
import { eventText } from "../../ui/art/cast.ts";
import { isolated } from "../../ui/text/names.ts";
import { events as outbreakEvents } from "../outbreak/table/events.tsx";
import { strainName } from "../outbreak/table/words.ts";
import { appearancesOf, type Words, type YearPlugin, type YearTable } from "./amendment.tsx";
import { keptOf } from "./map.tsx";
import { TokenMark } from "./marks/token.tsx";
import { PanicMark, TOLL_FROM } from "./marks/world.tsx";
import { t } from "./messages.ts";

function withCharacter<V extends View>(view: V, seat: SeatId, character: string | null): V {
  return { ...view, seats: view.seats.map((one, id) => (id === seat ? { ...one, character } : one)) };
}

function panicSentence({ from, to }: EventOf<"panic-changed">): Parameters<typeof t>[0] {
  if (to < from) return "told.panic.down";
  if (from < TOLL_FROM && to >= TOLL_FROM) return "told.panic.toll";
  return from < UNREST && to >= UNREST ? "told.panic.closed" : "told.panic.up";
}

function panicChanged(event: EventOf<"panic-changed">, scene: YearTable): Narration<YearView> {
  const { city, from, to } = event;
  const rises = to > from;
  return {
    text: t(panicSentence(event), { city: cityName(scene, city), level: to }),
    headline: rises ? t("headline.panic", { level: to }) : undefined,
    mark: to > 0 && <PanicMark level={to} width={to < UNREST ? 28 : 22} />,
    tone: rises ? "danger" : "good",
    city,
    sound: "stamp",
    pauseMs: 1500,
    apply(view) {
      const { [city]: _earlier, ...others } = view.panic;
      return { ...view, panic: to > 0 ? { ...others, [city]: to } : others };
    },
  };
}

interface PieceChange {
  piece: Piece;
  what: "placed" | "removed" | "moved";
  city: CityId;
  from?: CityId;
  seat?: SeatId | null;
  sites(before: readonly CityId[]): CityId[];
}

function pieceChanged(scene: YearTable, change: PieceChange): Narration<YearView> {
  const { piece, what, city, from = city, seat = null, sites } = change;
  const appearance = appearancesOf(scene, "tokens")[piece];
  const words: Words = {
    city: cityName(scene, city),
    from: cityName(scene, from),
    who: seat === null ? "" : who(scene, seat),
  };
  // What stays from game to game is no news when it is set out again.
  const isOld = scene.view.turn === 0 && keptOf(scene.view).pieces[piece]?.includes(city);
  const text = isOld ? undefined : appearance?.[what]?.(words);
  // Setting a month's pieces out is one glance, not a dozen announcements.
  const isWorthAPause = text !== undefined && scene.view.turn > 0;
  return {
    text,
    mark: appearance && <TokenMark appearance={appearance} size={16} />,
    city,
    legs: from === city ? undefined : [{ from, to: city, flown: true }],
    sound: isWorthAPause ? (what === "placed" ? "build" : "move") : undefined,
    quiet: seat !== null && scene.view.you.includes(seat),
    pauseMs: isWorthAPause ? 900 : undefined,
    apply: (view) => ({ ...view, pieces: { ...view.pieces, [piece]: sites(sitesOf(view, piece)) } }),
  };
}

/** Cases that go, or never come, by a module's doing: the usual telling, with the credit given. */
const causes: YearPlugin["events"] = {
  "cases-removed"(event, scene) {
    const usual = outbreakEvents?.["cases-removed"]?.(event, scene) as Narration<YearView>;
    const cause = appearancesOf(scene, "causes")[event.cause];
    if (!cause) return usual;
    const words = { cause, count: event.count, city: cityName(scene, event.city) };
    return { ...usual, text: t("told.relieved", { ...words, strain: strainName(scene, event.strain) }) };
  },
  "case-prevented"(event, scene) {
    const usual = outbreakEvents?.["case-prevented"]?.(event, scene) as Narration<YearView>;
    const cause = appearancesOf(scene, "causes")[event.by];
    return cause
      ? { ...usual, text: t("told.shielded", { cause, city: cityName(scene, event.city) }) }
      : usual;
  },
};

export const events: YearPlugin["events"] = {
  ...causes,
  "panic-changed": panicChanged,
  "lab-destroyed": ({ city }, scene) => ({
    text: t("told.labDestroyed", { city: cityName(scene, city) }),
    headline: t("headline.labDestroyed"),
    mark: <FlaskConicalOff size={14} aria-hidden />,
    tone: "danger",
    city,
    pauseMs: 1500,
    apply: (view) => ({ ...view, labs: view.labs.filter((lab) => lab !== city) }),
  }),
  "starting-lab-struck": ({ city }, scene) => ({
    text: t("told.labStruck", { city: cityName(scene, city) }),
    tone: "danger",
    city,
    pauseMs: 1200,
    apply: (view) => ({ ...view, startingLabs: view.startingLabs.filter((lab) => lab !== city) }),
  }),
  scarred: ({ seat, city }, scene) => ({
    text: t("told.scarred", { who: who(scene, seat), city: cityName(scene, city) }),
    headline: t("headline.scarred"),
    mark: <Bandage size={14} aria-hidden />,
    tone: "danger",
    city,
    pauseMs: 1900,
  }),
  retired: ({ seat, character, city }, scene) => ({
    text: t("told.retired", {
      name: isolated(rosterEntryOf(scene.view, character)?.name ?? who(scene, seat)),
    }),
    headline: t("headline.retired"),
    tone: "danger",
    city,
    sound: "lost",
    pauseMs: 2400,
    apply: (view) => ({ ...withCharacter(view, seat, null), substitutes: [...view.substitutes, seat] }),
    before: (view) => ({
      ...withCharacter(view, seat, character),
      substitutes: view.substitutes.filter((other) => other !== seat),
    }),
  }),
  "objective-settled"({ objective, status }, { view }) {
    if (status === "open") return undefined;
    const title = view.objectives.find(({ id }) => id === objective)?.title ?? objective;
    return {
      text: t(`told.objective.${status}`, { title }),
      headline: t(`headline.${status}`),
      mark: <Target size={14} aria-hidden />,
      tone: status === "complete" ? "good" : "danger",
      sound: "stamp",
      pauseMs: 1800,
      apply: (shown) => ({
        ...shown,
        objectives: shown.objectives.map((one) => (one.id === objective ? { ...one, status } : one)),
      }),
    };
  },
  "piece-placed": ({ piece, city, seat }, scene) =>
    pieceChanged(scene, { piece, what: "placed", city, seat, sites: (all) => [...new Set([...all, city])] }),
  "piece-removed": ({ piece, city, seat }, scene) =>
    pieceChanged(scene, {
      piece,
      what: "removed",
      city,
      seat,
      sites: (all) => all.filter((one) => one !== city),
    }),
  "piece-moved": ({ piece, from, to }, scene) =>
    pieceChanged(scene, {
      piece,
      what: "moved",
      city: to,
      from,
      sites: (all) => all.map((one) => (one === from ? to : one)),
    }),
  "cargo-changed"({ seat, kind, change }, scene) {
    const appearance = appearancesOf(scene, "cargo")[kind];
    return {
      text: appearance?.told(change, who(scene, seat)),
      mark: appearance && <TokenMark appearance={appearance} size={16} />,
      tone: change === "spoiled" ? "danger" : "good",
      sound: change === "spoiled" ? "refused" : "treat",
      pauseMs: 1000,
    };
  },
  "card-recovered": ({ seat, card }, scene) => ({
    text: t("told.recovered", { who: who(scene, seat), card: cardName(scene, card) }),
    cards: [card],
    sound: "card",
    pauseMs: 1000,
  }),
  "event-played"(played, scene) {
    const usual = commonEvents?.["event-played"]?.(played, scene) as Narration<YearView>;
    const { seat, card, event } = played;
    if (card === event) return usual;
    const words = { who: who(scene, seat), card: cardName(scene, card), event: eventText(event).name };
    return { ...usual, text: t("told.standing", words), mark: <Zap size={14} aria-hidden /> };
  },
};

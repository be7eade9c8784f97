import type { SeatView, View } from "@feverline/rules/engine/state";
import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { ArrowLeftRight, Eye, Layers, Route, Undo2, Zap } from "lucide-react";
import { t } from "../messages.ts";
import { lastWord } from "../plugin/kit.ts";
import type { TablePlugin } from "../plugin/plugin.ts";
import { cardName, cardNames, cityName, who, whoAndPlayer } from "../words.tsx";

function withSeat<V extends View>(view: V, seat: SeatId, change: (before: SeatView) => Partial<SeatView>): V {
  return { ...view, seats: view.seats.map((one, id) => (id === seat ? { ...one, ...change(one) } : one)) };
}

export const commonEvents: TablePlugin["events"] = {
  "turn-started": ({ seat, turn }, scene) => ({
    text: t("told.turn", { turn, who: whoAndPlayer(scene, seat) }),
    heading: true,
    sound: scene.view.you.includes(seat) ? "turn" : undefined,
  }),
  moved({ how, by, pawn, from, to }, scene) {
    const ui = scene.kit.commands[how];
    const Icon = ui?.icon ?? Route;
    const flown = ui?.travel?.flown ?? true;
    const words = { who: who(scene, by), pawn: who(scene, pawn), city: cityName(scene, to) };
    const alone =
      how === "drive"
        ? t("told.drove", words)
        : t("told.went", { ...words, how: (ui?.label ?? cardName(scene, how)).toLowerCase() });
    return {
      text: by === pawn ? alone : t("told.moved", words),
      mark: <Icon size={14} aria-hidden />,
      city: to,
      legs: [{ from, to, flown }],
      sound: flown ? "flight" : "move",
      quiet: scene.view.you.includes(by),
      pauseMs: flown ? 600 : 300,
      apply: (view) => withSeat(view, pawn, () => ({ city: to })),
    };
  },
  "cards-drawn"({ seat, count, cards }, scene) {
    if (count === 0) return undefined;
    const drawn = cards.length > 0 ? cardNames(scene, cards) : t("cards.count", { count });
    return {
      text: t("told.drew", { who: who(scene, seat), cards: drawn }),
      mark: <Layers size={14} aria-hidden />,
      cards,
      sound: "card",
      pauseMs: cards.length > 0 ? 1500 : 800,
      apply: (view) =>
        withSeat(view, seat, ({ hand, handSize }) => ({
          hand: [...new Set([...hand, ...cards])],
          handSize: handSize + count,
        })),
    };
  },
  "cards-discarded": ({ seat, cards, forced }, scene) => ({
    text: t(forced ? "told.discarded" : "told.spent", {
      who: who(scene, seat),
      cards: cardNames(scene, cards),
    }),
    apply: (view) =>
      withSeat(view, seat, ({ hand, handSize }) => ({
        hand: hand.filter((card) => !cards.includes(card)),
        handSize: handSize - cards.length,
      })),
  }),
  "cards-shown": ({ seat, cards }, scene) => ({
    text: t("told.showed", { who: who(scene, seat), cards: cardNames(scene, cards) }),
    mark: <Eye size={14} aria-hidden />,
    cards,
    sound: "card",
    pauseMs: 1600,
  }),
  "card-passed": ({ from, to, card }, scene) => ({
    text: t("told.passed", {
      who: who(scene, from),
      other: who(scene, to),
      card: card ? cardName(scene, card) : t("told.aCard"),
    }),
    mark: <ArrowLeftRight size={14} aria-hidden />,
    cards: card ? [card] : [],
    sound: "card",
    pauseMs: 1000,
  }),
  "event-played": ({ seat, event }, scene) => ({
    text: t("told.played", { who: who(scene, seat), card: cardName(scene, event) }),
    mark: <Zap size={14} aria-hidden />,
    cards: [event],
    sound: "event",
    quiet: scene.view.you.includes(seat),
    pauseMs: scene.view.you.includes(seat) ? undefined : 1400,
  }),
  proposed: ({ by, seat }, scene) => ({
    text: t("told.proposed", { who: who(scene, by), other: who(scene, seat) }),
    sound: scene.view.you.includes(seat) ? "turn" : undefined,
  }),
  "proposal-settled": ({ by, seat, answer }, scene) => ({
    text: t(`told.${answer}`, { who: who(scene, answer === "withdrawn" ? by : seat) }),
    pauseMs: answer === "refused" ? 1400 : undefined,
  }),
  arranged: ({ seat, count, cards }, scene) => ({
    text: t(cards.length > 0 ? "told.arrangedSeen" : "told.arranged", {
      who: who(scene, seat),
      number: count,
      cards: cardNames(scene, cards),
    }),
    mark: <Layers size={14} aria-hidden />,
  }),
  undone: ({ seat }, scene) => ({
    text: t("told.undone", { who: who(scene, seat) }),
    mark: <Undo2 size={14} aria-hidden />,
    sound: "undo",
  }),
  "game-ended"({ outcome, reason }, scene) {
    const ended = { ...scene, view: { ...scene.view, result: { outcome, reason } } };
    const bad = outcome === "lost" || outcome === "blown";
    return {
      text: lastWord(ended, (plugin) => plugin.ending?.(ended)) ?? t("waiting.over"),
      headline: t(`outcome.${outcome}`),
      tone: bad ? "danger" : "good",
      sound: bad ? "lost" : "won",
      pauseMs: 2000,
    };
  },
};

import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { listOf } from "../../ui/text/names.ts";
import { t } from "../messages.ts";
import type { TablePlugin } from "../plugin/plugin.ts";
import { ArrangeOnlooker, ArrangePanel } from "../prompts/arrange.tsx";
import { ConsentPanel, ProposerPanel } from "../prompts/consent.tsx";
import { DiscardPanel } from "../prompts/discard.tsx";
import { WindowPanel, windowMoment } from "../prompts/window.tsx";
import type { TableScene } from "../scene.ts";
import { who, whoAndPlayer } from "../words.tsx";
import { commonCommands } from "./commands.ts";
import { commonEvents } from "./events.tsx";

function everyone(scene: TableScene, seats: readonly SeatId[]): string {
  return listOf(seats.map((seat) => whoAndPlayer(scene, seat)));
}

/** The part of the table that all three games share. It is in force before any game's own. */
export const commonPlugin: TablePlugin = {
  commands: commonCommands,
  events: commonEvents,
  prompts: {
    consent: {
      Panel: ConsentPanel,
      Onlooker: ProposerPanel,
      waiting: ({ by, seats }, scene, mine) =>
        mine === undefined
          ? t("waiting.consent", { who: everyone(scene, seats) })
          : t("waiting.yourConsent", { who: who(scene, by) }),
    },
    window: {
      Panel: WindowPanel,
      waiting(prompt, scene, mine) {
        const moment = windowMoment(prompt);
        if (mine !== undefined) return t("waiting.yourWindow", { moment });
        // With private hands a window does not say who it waits for (R45).
        return t("waiting.window", { moment, who: everyone(scene, prompt.seats) || t("waiting.someone") });
      },
    },
    discard: {
      Panel: DiscardPanel,
      waiting: ({ seats, count }, scene, mine) =>
        mine === undefined
          ? t("waiting.discard", { who: everyone(scene, seats), count })
          : t("discard.title", { count }),
    },
    arrange: {
      Panel: ArrangePanel,
      Onlooker: ArrangeOnlooker,
      waiting: ({ seats }, scene, mine) =>
        mine === undefined ? t("waiting.arrange", { who: everyone(scene, seats) }) : t("arrange.title"),
    },
  },
  piles: ({ view }) => [
    {
      key: "player-discard",
      title: t("decks.discard"),
      note: t("decks.left", { count: view.playerDeckSize }),
      cards: view.playerDiscard,
    },
    ...(view.playerRemoved.length > 0
      ? [{ key: "player-removed", title: t("decks.removed"), cards: view.playerRemoved }]
      : []),
  ],
  ending: ({ view }) => (view.result?.reason === "conceded" ? t("waiting.conceded") : undefined),
};

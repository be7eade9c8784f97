import { seatAt } from "@feverline/rules/engine/state";
import type { CityId, SeatId } from "@feverline/rules/engine/vocabulary";
import { CARDS_PER_DRAW } from "@feverline/rules/play/player-deck";
import { ArrowLeftRight, Truck } from "lucide-react";
import { t } from "../messages.ts";
import type { Action, TablePlugin } from "../plugin/plugin.ts";
import { legalFor, type TableScene, whyNot } from "../scene.ts";
import { cardName, cardNames, cityName, who } from "../words.tsx";

/** "Shuttle to Lisbon", or "Shuttle the Warden to Lisbon". */
export function describeJourney(
  scene: TableScene,
  seat: SeatId,
  how: string,
  { to, pawn = seat }: { to: CityId; pawn?: SeatId },
): string {
  const city = cityName(scene, to);
  return pawn === seat ? t("way.leg", { how, city }) : t("way.legOf", { how, city, who: who(scene, pawn) });
}

/** Giving and taking are one button. */
function shareButton(scene: TableScene, seat: SeatId): Action {
  const { view } = scene;
  const commands = legalFor(scene, seat).filter((command) => command.do === "give" || command.do === "take");
  const { city } = seatAt(view, seat);
  const alone = !view.seats.some((other, id) => id !== seat && other.city === city);
  const lacking = alone ? t("share.alone") : t("share.noCard", { city: cityName(scene, city) });
  const reason =
    view.actionsLeft === 0 ? whyNot(scene, seat, { do: "give", card: city, with: seat }) : lacking;
  return { detail: t("share.detail"), commands, reason };
}

export const commonCommands: TablePlugin["commands"] = {
  drive: {
    label: t("drive.label"),
    icon: Truck,
    travel: { flown: false, explained: true },
    describe(command, scene, seat) {
      const journey = describeJourney(scene, seat, t("drive.label"), command);
      return command.pay ? t("way.paying", { journey, cards: cardNames(scene, command.pay) }) : journey;
    },
  },
  give: {
    label: t("share.label"),
    icon: ArrowLeftRight,
    listed: true,
    button: (_legal, scene, seat) => shareButton(scene, seat),
    describe: (command, scene) =>
      t("share.give", { card: cardName(scene, command.card), who: who(scene, command.with) }),
  },
  take: {
    label: t("share.label"),
    listed: true,
    button: false,
    describe({ card, with: other }, scene) {
      if (card === undefined) return t("share.askAny", { who: who(scene, other) });
      const inSight = seatAt(scene.view, other).hand.includes(card);
      return t(inSight ? "share.take" : "share.ask", { card: cardName(scene, card), who: who(scene, other) });
    },
  },
  discard: {
    label: t("discard.label"),
    describe: ({ card }, scene) => t("discard.do", { card: cardName(scene, card) }),
  },
  "end-turn": {
    label: t("turn.end"),
    describe: (_command, { view }) => t(view.playerDeckSize < CARDS_PER_DRAW ? "turn.last" : "turn.confirm"),
  },
  play: { label: t("card.event") },
};

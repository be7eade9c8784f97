import { seatAt } from "@feverline/rules/engine/state";
import type { CommandOf, SeatId } from "@feverline/rules/engine/vocabulary";
import { cardsToCure, strainOfCard } from "@feverline/rules/outbreak/cure";
import { casesAt, type OutbreakView } from "@feverline/rules/outbreak/state";
import { STRAINS } from "@feverline/rules/outbreak/strains";
import { casesTreated } from "@feverline/rules/outbreak/treat";
import { buildsWithoutCard } from "@feverline/rules/play/structures";
import {
  Archive,
  FlaskConical,
  Microscope,
  Package,
  Plane,
  PlaneTakeoff,
  Syringe,
  TrainFront,
  Users,
} from "lucide-react";
import { describeJourney } from "../../../table/common/commands.ts";
import type { Action, TablePlugin } from "../../../table/plugin/plugin.ts";
import { ground, whyNot } from "../../../table/scene.ts";
import { anyOf, cardName, cardNames, cityName, who } from "../../../table/words.tsx";
import { StrainMark } from "../strain-mark.tsx";
import { t } from "./messages.ts";
import { type OutbreakTable, strainName } from "./words.ts";

/** Where several strains have cases, it asks which. */
function treatButton(commands: CommandOf<"treat">[], scene: OutbreakTable, seat: SeatId): Action {
  const { city } = seatAt(scene.view, seat);
  const present = STRAINS.filter((strain) => casesAt(scene.view, city, strain) > 0);
  const [strain] = present;
  if (!strain) return { commands, reason: t("treat.none", { city: cityName(scene, city) }) };
  const reason = whyNot(scene, seat, { do: "treat", strain });
  if (present.length > 1) {
    const detail = anyOf(present.map((one) => strainName(scene, one)));
    return { detail, commands, asks: true, reason };
  }
  const count = Math.max(0, casesAt(scene.view, city, strain) - casesTreated(ground(scene), seat, strain));
  return {
    label: t("treat.strain", { strain: strainName(scene, strain) }),
    detail: t("treat.detail", { count }),
    mark: <StrainMark strain={strain} size={18} />,
    commands,
    reason,
  };
}

/** The reason is given for the strain that the seat is nearest to curing. */
function whyNoCure(scene: OutbreakTable, seat: SeatId): string | undefined {
  const { view, board } = scene;
  const tries = STRAINS.filter((strain) => view.cures[strain] === "none").map((strain) => {
    const needed = cardsToCure(ground(scene), seat, strain);
    const cards = seatAt(view, seat).hand.filter((card) => strainOfCard(board, card) === strain);
    return { needed, cards: cards.slice(0, needed) };
  });
  const [best] = tries.sort((a, b) => b.cards.length - b.needed - (a.cards.length - a.needed));
  if (!best) return undefined;
  return best.cards.length > 0
    ? whyNot(scene, seat, { do: "cure", cards: best.cards })
    : t("cure.noCards", { number: best.needed });
}

function cureButton(commands: CommandOf<"cure">[], scene: OutbreakTable, seat: SeatId): Action {
  const strains = STRAINS.filter((strain) =>
    commands.some(({ cards }) => strainOfCard(scene.board, cards[0]) === strain),
  );
  const [strain] = strains;
  if (!strain) return { commands, reason: whyNoCure(scene, seat) };
  if (strains.length > 1) {
    const detail = anyOf(strains.map((one) => strainName(scene, one)));
    return { detail, commands };
  }
  return {
    label: t("cure.strain", { strain: strainName(scene, strain) }),
    detail: t("cure.detail", { number: cardsToCure(ground(scene), seat, strain) }),
    commands,
    asks: true,
  };
}

function spending(scene: OutbreakTable, deed: string, cards: readonly string[]): string {
  return t("spending", { deed, cards: cardNames(scene, cards) });
}

export const commands: TablePlugin<OutbreakView>["commands"] = {
  "direct-flight": {
    label: t("direct-flight"),
    icon: Plane,
    travel: { flown: true, explained: true },
    describe: (command, scene, seat) =>
      spending(scene, describeJourney(scene, seat, t("direct-flight"), command), [command.to]),
  },
  "charter-flight": {
    label: t("charter-flight"),
    icon: PlaneTakeoff,
    travel: { flown: true, explained: true },
    describe: (command, scene, seat) =>
      spending(scene, describeJourney(scene, seat, t("charter-flight"), command), [
        seatAt(scene.view, command.pawn ?? seat).city,
      ]),
  },
  shuttle: {
    label: t("shuttle"),
    icon: TrainFront,
    travel: { flown: true, explained: true },
    describe: (command, scene, seat) => describeJourney(scene, seat, t("shuttle"), command),
  },
  rendezvous: {
    label: t("rendezvous"),
    icon: Users,
    travel: { flown: true },
    describe: (command, scene, seat) => describeJourney(scene, seat, t("rendezvous"), command),
  },
  "supply-run": {
    label: t("supply-run"),
    icon: Package,
    travel: { flown: true },
    describe: (command, scene, seat) =>
      spending(scene, describeJourney(scene, seat, t("supply-run"), command), [command.card]),
  },
  treat: {
    label: t("treat"),
    icon: Syringe,
    questions: { strain: t("treat.which") },
    button: treatButton,
    describe: ({ strain }, scene) => t("treat.strain", { strain: strainName(scene, strain) }),
  },
  "build-lab": {
    label: t("build"),
    icon: FlaskConical,
    questions: { from: t("build.from") },
    button(legal, scene, seat) {
      const cards = cityName(scene, seatAt(scene.view, seat).city);
      const detail = buildsWithoutCard(ground(scene), seat) ? t("build.free") : t("spends", { cards });
      return { detail, commands: legal, reason: whyNot(scene, seat, { do: "build-lab" }) };
    },
    describe: ({ from }, scene) => (from ? t("build.moving", { city: cityName(scene, from) }) : t("build")),
  },
  cure: {
    label: t("cure"),
    icon: Microscope,
    questions: { cards: t("cure.cards") },
    button: cureButton,
    describe: ({ cards }, scene) => spending(scene, t("cure"), cards),
  },
  archive: {
    label: t("archive"),
    icon: Archive,
    listed: true,
    button(legal, scene, seat) {
      const refusal = scene.engine.check(scene.view, seat, { do: "archive", card: "none" });
      const reason = refusal?.code === "not-in-discard" ? t("archive.none") : refusal?.message;
      return { detail: t("archive.detail"), commands: legal, reason };
    },
    describe: ({ card }, scene) => t("archive.card", { card: cardName(scene, card) }),
  },
};

export const eventCards: TablePlugin<OutbreakView>["eventCards"] = {
  medevac: {
    describe: ({ pawn = 0, to = "" }, scene) =>
      t("medevac.do", { who: who(scene, pawn), city: cityName(scene, to) }),
  },
  "prefab-lab": { questions: { city: t("prefab.city"), from: t("build.from") } },
  "ring-vaccination": { questions: { card: t("ring.card") } },
};

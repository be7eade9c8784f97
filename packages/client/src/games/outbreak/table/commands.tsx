import { hasTrait, seatAt } from "@feverline/rules/engine/state";
import type { CommandOf, SeatId } from "@feverline/rules/engine/vocabulary";
import { cardsToCure, strainOfCard } from "@feverline/rules/outbreak/cure";
import { casesAt, type OutbreakView } from "@feverline/rules/outbreak/state";
import { STRAINS, type Strain } from "@feverline/rules/outbreak/strains";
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
import { cardName, cardNames, cityName, who } from "../../../table/words.tsx";
import { StrainMark } from "../strain-mark.tsx";
import { t } from "./messages.ts";
import { type OutbreakTable, strainName } from "./words.ts";

function treatButtons(legal: CommandOf<"treat">[], scene: OutbreakTable, seat: SeatId): Action[] {
  const { city } = seatAt(scene.view, seat);
  const present = STRAINS.filter((strain) => casesAt(scene.view, city, strain) > 0);
  if (present.length === 0) {
    return [
      {
        key: "treat",
        label: t("treat"),
        commands: [],
        reason: t("treat.none", { city: cityName(scene, city) }),
      },
    ];
  }
  return present.map((strain) => {
    const cases = casesAt(scene.view, city, strain);
    return {
      key: `treat-${strain}`,
      label: t("treat.strain", { strain: strainName(scene, strain) }),
      detail: t("treat.detail", {
        count: Math.max(0, cases - casesTreated(ground(scene), seat, strain)),
      }),
      mark: <StrainMark strain={strain} size={18} />,
      commands: legal.filter((command) => command.strain === strain),
      reason: whyNot(scene, seat, { do: "treat", strain }),
    };
  });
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

function cureButtons(legal: CommandOf<"cure">[], scene: OutbreakTable, seat: SeatId): Action[] {
  const button = (strain: Strain): Action | [] => {
    const commands = legal.filter(({ cards }) => strainOfCard(scene.board, cards[0]) === strain);
    const cards = commands[0]?.cards;
    if (!cards) return [];
    return {
      key: `cure-${strain}`,
      label: t("cure.strain", { strain: strainName(scene, strain) }),
      detail: t("cure.detail", { number: cards.length }),
      commands,
      asks: true,
    };
  };
  return legal.length > 0
    ? STRAINS.flatMap(button)
    : [{ key: "cure", label: t("cure"), commands: [], reason: whyNoCure(scene, seat) }];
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
    buttons: treatButtons,
    describe: ({ strain }, scene) => t("treat.strain", { strain: strainName(scene, strain) }),
  },
  "build-lab": {
    label: t("build"),
    icon: FlaskConical,
    questions: { from: t("build.from") },
    buttons(legal, scene, seat) {
      const cards = cityName(scene, seatAt(scene.view, seat).city);
      const detail = buildsWithoutCard(ground(scene), seat) ? t("build.free") : t("spends", { cards });
      return [
        {
          key: "build-lab",
          label: t("build"),
          detail,
          commands: legal,
          reason: whyNot(scene, seat, { do: "build-lab" }),
        },
      ];
    },
    describe: ({ from }, scene) => (from ? t("build.moving", { city: cityName(scene, from) }) : t("build")),
  },
  cure: {
    label: t("cure"),
    icon: Microscope,
    questions: { cards: t("cure.cards") },
    buttons: cureButtons,
    describe: ({ cards }, scene) => spending(scene, t("cure"), cards),
  },
  archive: {
    label: t("archive"),
    icon: Archive,
    listed: true,
    buttons(legal, scene, seat) {
      if (!hasTrait(scene.view, seat, "archivist")) return [];
      const refusal = scene.engine.check(scene.view, seat, { do: "archive", card: "none" });
      const reason = refusal?.code === "not-in-discard" ? t("archive.none") : refusal?.message;
      return [{ key: "archive", label: t("archive"), detail: t("archive.detail"), commands: legal, reason }];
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

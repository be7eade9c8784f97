import type { CommandOf, SeatId } from "@feverline/rules/engine/vocabulary";
import { adjusted } from "@feverline/rules/paper-ghosts/adjust";
import { AFFILIATION_NAMES, regionOf } from "@feverline/rules/paper-ghosts/map";
import { affiliationOf, countAt } from "@feverline/rules/paper-ghosts/state";
import { identifyPrice } from "@feverline/rules/paper-ghosts/targets";
import { assemblyPrice } from "@feverline/rules/paper-ghosts/teams";
import { ticketTo } from "@feverline/rules/paper-ghosts/travel";
import { buildsWithoutCard } from "@feverline/rules/play/structures";
import { Crosshair, House, Plane, Search, Ship, Truck, UsersRound, UserX } from "lucide-react";
import { describeJourney } from "../../../table/common/commands.ts";
import type { Action } from "../../../table/plugin/plugin.ts";
import { ground, whyNot } from "../../../table/scene.ts";
import { cityName } from "../../../table/words.tsx";
import { traitText } from "../passport/traits.tsx";
import { type GhostPlugin, type GhostTable, whereIs } from "../plugin.ts";
import { bestOffer, buttonFor, priceText, spending } from "./buttons.ts";
import { t } from "./messages.ts";
import { TeamPicker } from "./team-picker.tsx";

function neutralizeButton(commands: CommandOf<"neutralize">[], scene: GhostTable, seat: SeatId): Action {
  const removed = adjusted(ground(scene), seat, "agents-neutralized", 1);
  const count = Math.max(0, countAt(scene.view.agents, whereIs(scene, seat)) - removed);
  const detail = t("neutralize.detail", { count });
  return buttonFor(scene, seat, { do: "neutralize" }, { detail, commands });
}

function safehouseButton(commands: CommandOf<"build-safehouse">[], scene: GhostTable, seat: SeatId): Action {
  const card = cityName(scene, whereIs(scene, seat));
  const detail = buildsWithoutCard(ground(scene), seat) ? t("build.free") : t("spends", { card });
  return buttonFor(scene, seat, { do: "build-safehouse" }, { label: t("build"), detail, commands });
}

function assembleButton(commands: CommandOf<"assemble">[], scene: GhostTable, seat: SeatId): Action {
  const price = assemblyPrice(ground(scene), seat, affiliationOf(ground(scene), whereIs(scene, seat)));
  const action = { detail: priceText(price), commands, asks: true };
  return buttonFor(scene, seat, { do: "assemble", cards: bestOffer(scene, seat, price) }, action);
}

function identifyButton(commands: CommandOf<"identify">[], scene: GhostTable, seat: SeatId): Action {
  const region = regionOf(scene.board, whereIs(scene, seat));
  const price = identifyPrice(ground(scene), seat, region);
  const action = { detail: priceText(price), commands };
  return buttonFor(scene, seat, { do: "identify", cards: bestOffer(scene, seat, price) }, action);
}

function teamButton(commands: CommandOf<"drive-team">[], scene: GhostTable, seat: SeatId): Action {
  const [team] = scene.view.teams;
  if (!team) return { commands, reason: t("drive-team.none") };
  const to = scene.board.byId.get(team.city)?.neighbours[0] ?? team.city;
  const action = { detail: t("drive-team.detail"), commands, asks: true };
  return buttonFor(
    scene,
    seat,
    { do: "drive-team", affiliation: team.affiliation, from: team.city, to },
    action,
  );
}

function acquireButton(commands: CommandOf<"acquire">[], scene: GhostTable, seat: SeatId): Action {
  const open = scene.view.objectives.filter(({ status, task }) => status === "open" && !task);
  if (open.length === 0) return { commands, reason: t("acquire.none") };
  const reasons = open.map(({ id, title }) => ({
    title,
    reason: whyNot(scene, seat, { do: "acquire", objective: id }) ?? "",
  }));
  const isOneReason = new Set(reasons.map(({ reason }) => reason)).size === 1;
  const reason = isOneReason ? reasons[0]?.reason : reasons.map((one) => t("acquire.barred", one)).join(" ");
  return { detail: t("acquire.detail"), commands, asks: true, reason };
}

export function objectiveTitle({ view }: GhostTable, objective: string): string {
  return view.objectives.find(({ id }) => id === objective)?.title ?? objective;
}

export const commands: GhostPlugin["commands"] = {
  "scheduled-flight": {
    label: t("scheduled-flight"),
    icon: Plane,
    travel: {
      flown: true,
      explained: true,
    },
    describe(command, scene, seat) {
      const journey = describeJourney(scene, seat, t("scheduled-flight"), command);
      const isKept = ticketTo(ground(scene), seat, command.to) === "kept";
      return isKept ? t("scheduled-flight.kept", { journey }) : spending(scene, journey, [command.to]);
    },
  },
  "stow-away": {
    label: t("stow-away"),
    icon: Ship,
    travel: { flown: true, explained: true },
    describe: (command, scene, seat) =>
      spending(scene, describeJourney(scene, seat, t("stow-away"), command), [whereIs(scene, seat)]),
  },
  neutralize: { label: t("neutralize"), icon: UserX, button: neutralizeButton },
  "build-safehouse": {
    label: t("build.do"),
    icon: House,
    questions: { from: t("build.from") },
    button: safehouseButton,
    describe: ({ from }, scene) =>
      from ? t("build.moving", { city: cityName(scene, from) }) : t("build.do"),
  },
  assemble: {
    label: t("assemble"),
    icon: UsersRound,
    questions: { cards: t("cards"), from: t("assemble.from") },
    button: assembleButton,
    describe: ({ cards }, scene) => spending(scene, t("assemble.do"), cards),
  },
  identify: {
    label: t("identify"),
    icon: Search,
    questions: { cards: t("cards") },
    button: identifyButton,
    describe: ({ cards }, scene) => spending(scene, t("identify"), cards),
  },
  "drive-team": {
    label: t("drive-team"),
    icon: Truck,
    button: teamButton,
    Picker: TeamPicker,
    describe: ({ affiliation, from, to }, scene) =>
      t("drive-team.do", {
        side: AFFILIATION_NAMES[affiliation],
        from: cityName(scene, from),
        to: cityName(scene, to),
      }),
  },
  acquire: {
    label: t("acquire"),
    icon: Crosshair,
    button: acquireButton,
    listed: true,
    describe: ({ objective }, scene) => t("acquire.do", { title: objectiveTitle(scene, objective) }),
  },
  "pick-liability": {
    label: t("liability.title"),
    describe: ({ liability }) => t("liability.do", { liability: traitText(liability).name }),
  },
};

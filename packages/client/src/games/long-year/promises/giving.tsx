import type { Option } from "@feverline/rules/campaign/decisions";
import { seatAt } from "@feverline/rules/engine/state";
import type { CityId, SeatId } from "@feverline/rules/engine/vocabulary";
import { around } from "@feverline/rules/long-year/nearness";
import type { Call } from "@feverline/rules/long-year/promising/call";
import { NO_MORE } from "@feverline/rules/long-year/promising/giving";
import type { YearView } from "@feverline/rules/long-year/state";
import { nameOf } from "@feverline/rules/map/board";
import { world } from "@feverline/rules/map/world";
import { caseCount, isOnTheBrink } from "@feverline/rules/outbreak/state";
import { PhoneOff } from "lucide-react";
import { rosterName } from "../../../table/campaign/annals.ts";
import type { Face, TopicUi } from "../../../table/campaign/campaign-ui.ts";
import type { Fact } from "../../../table/plugin/plugin.ts";
import { roadTo } from "../../../table/travel/ways.ts";
import { cityName, seatAppearance } from "../../../table/words.tsx";
import { listOf } from "../../../ui/text/names.ts";
import { cityOfSeat, groundOf, type YearTable, yearOf } from "../amendment.tsx";
import { TokenMark } from "../marks/token.tsx";
import { panicFacts } from "../marks/world.tsx";
import { deadlineOf, seatFacts, termsOf, titleOf, tokenOf } from "./calls.tsx";
import { t } from "./messages.ts";

/** How hard it would be, from what anyone can see on the map. */
function prospects(scene: YearTable, { city, ask, reason, character }: Call): Fact[] {
  const { view } = scene;
  const start = cityOfSeat(scene, view.active);
  const district = around(groundOf(scene), city);
  const brimming = district.filter((near) => isOnTheBrink(view, near)).map((near) => cityName(scene, near));
  const cases = district.reduce((sum, near) => sum + caseCount(view, near), 0);
  const facts: Fact[] = [];
  if (reason === "home" && character !== null)
    facts.push({ text: t("ask.request", { name: rosterName(view, character) }), tone: "good" });
  if (ask === "cure") return facts;
  facts.push({
    text: t("ask.distance", { count: roadTo(scene, start, city).length, start: cityName(scene, start) }),
  });
  if (ask === "clear" || ask === "guard") facts.push({ text: t("ask.cases", { count: cases }) });
  if (brimming.length > 0) facts.push({ text: t("ask.brink", { cities: listOf(brimming) }), tone: "danger" });
  return [...facts, ...panicFacts(yearOf(scene), city).map((fact) => ({ ...fact, origins: [] }))];
}

function callFace({ id }: Option, scene: YearTable): Face {
  const call = scene.view.calls?.find(({ city }) => city === id);
  if (!call)
    return {
      title: t("ask.noMore"),
      text: t("ask.noMore.text"),
      picture: <PhoneOff size={28} aria-hidden />,
    };
  return {
    title: titleOf(scene, call),
    subtitle: deadlineOf(scene, call),
    text: termsOf(scene, call),
    picture: <TokenMark appearance={tokenOf(call)} size={44} />,
    facts: prospects(scene, call),
  };
}

function giverFace(scene: YearTable, seat: SeatId, city: CityId): Face {
  const { view } = scene;
  const { name, title, portrait } = seatAppearance(scene, seat);
  const order = `ask.seat.${(seat - view.active + view.seats.length) % view.seats.length}`;
  const holds = seatAt(view, seat).hand.includes(city);
  const card: Fact[] = holds ? [{ text: t("ask.holds", { city: cityName(scene, city) }), tone: "good" }] : [];
  return {
    title: name,
    subtitle: t.has(order) ? t(order, { role: title }) : title,
    picture: portrait(44),
    facts: [...card, ...seatFacts(seat, scene)],
  };
}

export const promiseTopic: Partial<TopicUi<YearView>> = {
  title: ({ about }) => t(about?.given ? "ask.second" : "ask.first"),
  lead(_question, scene) {
    const made = scene.view.calls?.find(({ status }) => status === "given");
    return made ? t("ask.made", { promise: titleOf(scene, made) }) : t("ask.lead");
  },
  face: (option, _question, scene) => callFace(option, scene),
  partLabel: (_part, { id }) => t("ask.part", { city: nameOf(world, id) }),
  partFace: (seat, _part, scene, { id }) => giverFace(scene, Number(seat), id),
  action: ([pick]) => t(pick === NO_MORE ? "ask.action.noMore" : "ask.action"),
  // Each call's own event tells of it.
  narrate: () => undefined,
};

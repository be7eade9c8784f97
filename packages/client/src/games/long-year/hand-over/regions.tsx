/** What a region's volunteers can do: for the decision, and for the panel that is kept afterwards. */
import { shiftsIn } from "@feverline/rules/long-year/amendments/hand-over";
import { UNREST } from "@feverline/rules/long-year/panic";
import type { WorldMarks, YearScene, YearView } from "@feverline/rules/long-year/state";
import { ORDERS, type Order, tracesOf } from "@feverline/rules/long-year/traces";
import {
  CASES_PER_SHIFT,
  citiesOf,
  isBase,
  nextJob,
  PANIC_THAT_DETERS,
  reaches,
  SHIFTS_PER_ROADBLOCK,
  strengthOf,
} from "@feverline/rules/long-year/volunteering";
import { isStrain, STRAINS, type Strain } from "@feverline/rules/outbreak/strains";
import type { ReactElement } from "react";
import type { Face, TopicUi } from "../../../table/campaign/campaign-ui.ts";
import { FaceView } from "../../../table/campaign/face.tsx";
import { useTable } from "../../../table/controls.ts";
import type { Fact } from "../../../table/plugin/plugin.ts";
import { cityName } from "../../../table/words.tsx";
import { listOf } from "../../../ui/text/names.ts";
import { StrainMark } from "../../outbreak/strain-mark.tsx";
import { strainName } from "../../outbreak/table/words.ts";
import { groundOf, type YearTable } from "../amendment.tsx";
import { laidOf } from "../map.tsx";
import { type TokenAppearance, TokenMark } from "../marks/token.tsx";
import { traitFacts } from "../marks/traits.tsx";
import { HELPER } from "../marks/trust.tsx";
import { PanicMark } from "../marks/world.tsx";
import { t } from "./messages.ts";

export const ORDER_TOKENS: Record<Order, TokenAppearance> = {
  "worst-first": { shape: "help", glyph: "M-5 5V2M-1 5V-1M3.5 5V-6M.5-3l3-3 3 3" },
  "door-to-door": { shape: "help", glyph: "M-3.5 5V-6h7V5M-6 5H6M1.3 0h0" },
  roadblocks: { shape: "help", glyph: "M-6-5H6v4.5H-6ZM-4-.5v5M4-.5v5M-1-5l-2.5 4.5M3.5-5 1-.5" },
};

export function ordersOf(marks: WorldMarks): [Strain, Order][] {
  const { orders } = tracesOf(marks);
  return STRAINS.flatMap((region) => {
    const order = orders[region];
    return order ? [[region, order] satisfies [Strain, Order]] : [];
  });
}

export function orderText(order: Order): string {
  if (order === "roadblocks") return t("roadblocks.text", { shifts: SHIFTS_PER_ROADBLOCK });
  return t(`${order}.text`, { count: CASES_PER_SHIFT[order], panic: PANIC_THAT_DETERS });
}

/** A region is chosen before the deal, and its lasting clinics and hill camps must count. */
export function asSetOut(scene: YearTable): YearScene {
  return { ...groundOf(scene), now: { ...scene.view, pieces: laidOf(scene.view).pieces } };
}

function strengthFacts(scene: YearTable, region: Strain): Fact[] {
  const { helpers, landmarks, unrest, rumours } = strengthOf(asSetOut(scene), region);
  const facts: Fact[] = [{ text: t("helpers", { count: helpers }), mark: <TokenMark appearance={HELPER} /> }];
  if (landmarks > 0) facts.push({ text: t("landmarks", { count: landmarks }), tone: "good" });
  if (unrest > 0)
    facts.push({ text: t("unrest", { count: unrest }), mark: <PanicMark level={UNREST} />, tone: "danger" });
  if (rumours > 0) facts.push({ text: t("rumours", { count: rumours }), tone: "danger" });
  return facts;
}

function regionFace(scene: YearTable, region: Strain): Face {
  const count = strengthOf(asSetOut(scene), region).shifts;
  return {
    title: t(`region.${region}`),
    subtitle: t("strength", { strain: strainName(scene, region), count }),
    picture: <StrainMark strain={region} size={36} />,
    facts: strengthFacts(scene, region),
  };
}

function reachFact(scene: YearTable, region: Strain, order: Order): Fact {
  const ground = asSetOut(scene);
  if (order === "roadblocks") {
    const count = Math.floor(strengthOf(ground, region).shifts / SHIFTS_PER_ROADBLOCK);
    return { text: t("stops", { count }), tone: count === 0 ? "danger" : undefined };
  }
  const cities = citiesOf(ground, region);
  const reached = cities.filter((city) => reaches(ground, order, city));
  const missed = cities.filter((city) => !reached.includes(city));
  if (missed.length === 0) return { text: t("reach.all"), tone: "good" };
  if (reached.length === 0) return { text: t("reach.none"), tone: "danger" };
  const isFew = reached.length <= missed.length;
  const names = listOf((isFew ? reached : missed).map((city) => cityName(scene, city)));
  return {
    text: t(isFew ? "reach.only" : "reach.but", { count: reached.length, of: cities.length, cities: names }),
  };
}

function orderNamed(id: string | undefined): Order | undefined {
  return ORDERS.find((order) => order === id);
}

export const handOverTopic: Partial<TopicUi<YearView>> = {
  title: () => t("ask.title"),
  lead: () => t("ask.lead"),
  face({ id }, _question, scene) {
    if (!isStrain(id)) return { title: id };
    const face = regionFace(scene, id);
    // A weakened strain is cheap to cure, which is a reason to keep it.
    return {
      ...face,
      facts: [...(face.facts ?? []), ...traitFacts(scene.view, scene.view.weaknesses[id] ?? [])],
    };
  },
  partLabel: (_part, { id }) => (isStrain(id) ? t(`ask.part.${id}`) : undefined),
  partFace(value, _part, scene, { id }) {
    const order = orderNamed(value);
    if (!order || !isStrain(id)) return undefined;
    const picture = <TokenMark appearance={ORDER_TOKENS[order]} size={40} />;
    return { title: t(order), text: orderText(order), picture, facts: [reachFact(scene, id, order)] };
  },
  action: () => t("ask.action"),
  moment({ title, picture }, { details }) {
    const order = orderNamed(details[0]);
    return order && { title, subtitle: t(order), text: orderText(order), picture, stamp: t("ask.stamp") };
  },
  narrate({ picks: [region = ""], details }) {
    const order = orderNamed(details[0]);
    if (!order || !isStrain(region)) return undefined;
    return { text: t("told.handed", { region: t(`region.${region}`), order: t(order) }) };
  },
};

function workFacts(scene: YearTable, region: Strain, order: Order): Fact[] {
  const ground = asSetOut(scene);
  const shifts = shiftsIn(scene.view, region);
  const job = shifts > 0 ? nextJob(ground, region) : undefined;
  const depots = citiesOf(ground, region)
    .filter((city) => isBase(ground, city) || scene.view.labs.includes(city))
    .map((city) => cityName(scene, city));
  return [
    ...(scene.view.shifts ? [{ text: t("panel.left", { count: shifts }) }] : []),
    ...(job ? [{ text: t("panel.next", { city: cityName(scene, job.city) }) }] : []),
    reachFact(scene, region, order),
    { text: depots.length > 0 ? t("panel.depots", { cities: listOf(depots) }) : t("panel.depots.none") },
  ];
}

export function Volunteers(): ReactElement {
  const table = useTable<YearView>();
  return (
    <ul className="plain-list stack">
      {ordersOf(table.view).map(([region, order]) => {
        const { facts = [], ...face } = regionFace(table, region);
        const text = t("panel.order", { order: t(order), text: orderText(order) });
        return (
          <li key={region}>
            <FaceView face={{ ...face, text, facts: [...workFacts(table, region, order), ...facts] }} />
          </li>
        );
      })}
    </ul>
  );
}

import type { CityId } from "@feverline/rules/engine/vocabulary";
import { surveillanceCost } from "@feverline/rules/paper-ghosts/cover";
import {
  AFFILIATION_NAMES,
  AFFILIATIONS,
  type Affiliation,
  regionName,
  regionOf,
} from "@feverline/rules/paper-ghosts/map";
import { isUnknown } from "@feverline/rules/paper-ghosts/objectives";
import {
  AGENTS_PER_CITY,
  affiliationOf,
  type Counts,
  countAt,
  type GhostView,
  isActive,
  threatLevel,
} from "@feverline/rules/paper-ghosts/state";
import { knownThreatDeck } from "@feverline/rules/paper-ghosts/threat-deck";
import { drawChances } from "@feverline/rules/play/layers";
import type { CardFace, Fact } from "../../../table/plugin/plugin.ts";
import { ground } from "../../../table/scene.ts";
import { percent, who } from "../../../table/words.tsx";
import { citiesOf } from "../objectives/cities.ts";
import { type GhostTable, type GhostYear, lasting, tokenAppearance, yearOf } from "../plugin.ts";
import { t } from "./messages.ts";
import { markOrigins } from "./origins.ts";
import { safehousesOnMap } from "./safehouses.ts";
import { stacksOf } from "./stacks.ts";
import { AGENT, EYE, Incident, Inline, SAFEHOUSE, SideMark, TargetTag, TokenTag, Van } from "./symbols.tsx";

const chancesByView = new WeakMap<GhostView, ReadonlyMap<CityId, number>>();

/** Each city's chance of being drawn in the next threat step, if no escalation comes first. */
export function threatChances({ view }: GhostTable): ReadonlyMap<CityId, number> {
  if (!chancesByView.has(view)) {
    const cards = view.skipThreat ? 0 : threatLevel(view.escalations);
    chancesByView.set(view, drawChances(knownThreatDeck(view), cards));
  }
  return chancesByView.get(view) ?? new Map();
}

export function cityCard(card: string, scene: GhostTable): Partial<CardFace> | undefined {
  if (!scene.board.byId.has(card)) return undefined;
  const side = affiliationOf(ground(scene), card);
  const region = regionName(regionOf(scene.board, card));
  return {
    kind: t("card.kind", { side: AFFILIATION_NAMES[side], region }),
    mark: <SideMark side={side} />,
    colour: `var(--${side})`,
    order: `${AFFILIATIONS.indexOf(side)} ${region}`,
  };
}

export function surveillanceFacts(year: GhostYear, surveillance: Counts, city: CityId): Fact[] {
  const number = countAt(surveillance, city);
  if (number === 0) return [];
  const origins = markOrigins(year, "surveillance", city, number);
  return [
    {
      text: t("surveillance", { number }),
      lasting: { id: "surveillance", state: number },
      mark: <Inline>{EYE}</Inline>,
      ...origins,
    },
  ];
}

export function permanentFact(year: GhostYear, city: CityId): Fact {
  return {
    text: t("permanent"),
    mark: <Inline>{SAFEHOUSE}</Inline>,
    ...markOrigins(year, "safehouse", city, 1),
  };
}

/** For a city that has changed sides. */
export function sideFacts(year: GhostYear, side: Affiliation | undefined, city: CityId): Fact[] {
  if (!side) return [];
  const origins = markOrigins(year, "side", city, AFFILIATIONS.indexOf(side) + 1);
  return [
    {
      text: t("turned", { side: AFFILIATION_NAMES[side] }),
      lasting: { id: "side", state: side },
      mark: <SideMark side={side} size={16} />,
      ...origins,
    },
  ];
}

function teamFacts(city: CityId, scene: GhostTable): Fact[] {
  return AFFILIATIONS.flatMap((affiliation) => {
    const number = scene.view.teams.filter(
      (team) => team.city === city && team.affiliation === affiliation,
    ).length;
    if (number === 0) return [];
    const active = isActive(ground(scene), { affiliation, city });
    const what = t(active ? "team.active" : "team.idle", { side: AFFILIATION_NAMES[affiliation] });
    const mark = (
      <Inline>
        <Van side={affiliation} isActive={active} />
      </Inline>
    );
    return { text: number > 1 ? t("times", { what, number }) : what, mark };
  });
}

function objectiveFacts(city: CityId, scene: GhostTable): Fact[] {
  return scene.view.objectives.flatMap((objective, index) => {
    if (objective.status !== "open" || !citiesOf(scene, objective).includes(city)) return [];
    const isDoubtful = isUnknown(objective);
    return {
      text: t(isDoubtful ? "candidate" : "target", { title: objective.title }),
      mark: (
        <Inline size={18}>
          <TargetTag number={index + 1} isDoubtful={isDoubtful} />
        </Inline>
      ),
    };
  });
}

function tokenFacts(city: CityId, scene: GhostTable): Fact[] {
  return stacksOf(scene.view).flatMap((stack) => {
    const appearance = stack.city === city ? tokenAppearance(scene, stack.kind) : undefined;
    if (!appearance) return [];
    const { fact, tone } = appearance;
    const what = typeof fact === "string" ? fact : fact({ city, scene });
    const mark = (
      <Inline>
        <TokenTag appearance={appearance} />
      </Inline>
    );
    return { text: stack.count > 1 ? t("times", { what, number: stack.count }) : what, tone, mark };
  });
}

function coverAtStake(city: CityId, scene: GhostTable): Fact[] {
  const { you, active, result } = scene.view;
  const seat = you.includes(active) ? active : you[0];
  if (seat === undefined || result) return [];
  const number = surveillanceCost(ground(scene), seat, city);
  return number > 0 ? [{ text: t("watch.cost", { who: who(scene, seat), number }), tone: "caution" }] : [];
}

function outlook(city: CityId, scene: GhostTable): Fact[] {
  const { view, options } = scene;
  if (view.coldFile.includes(city)) return [{ text: t("cold"), routine: true }];
  if (view.threatDiscard.includes(city)) return [{ text: t("discarded"), routine: true }];
  if (!options.odds || view.result || view.threatDeckSize === 0) return [];
  const chance = threatChances(scene).get(city) ?? 0;
  const words = { chance: percent(chance) };
  return chance > 0 && countAt(view.agents, city) >= AGENTS_PER_CITY
    ? [{ text: t("risk", words), tone: "danger", routine: true }]
    : [{ text: t("chance", words), routine: true }];
}

export function cityFacts(city: CityId, scene: GhostTable): Fact[] {
  const { view, board } = scene;
  const side = AFFILIATION_NAMES[affiliationOf(ground(scene), city)];
  const agents = countAt(view.agents, city);
  const incidents = countAt(view.incidents, city);
  const facts: Fact[] = [
    {
      text: t("allegiance", { side, region: regionName(regionOf(board, city)) }),
      routine: true,
      isKind: true,
    },
  ];
  if (agents > 0) facts.push({ text: t("agents", { count: agents }), mark: <Inline>{AGENT}</Inline> });
  if (incidents > 0)
    facts.push({
      text: t("incidents", { count: incidents }),
      mark: (
        <Inline>
          <Incident />
        </Inline>
      ),
    });
  if (safehousesOnMap(view).includes(city))
    facts.push(
      view.dossier?.permanent.includes(city)
        ? permanentFact(yearOf(scene), city)
        : { text: t("safehouse"), mark: <Inline>{SAFEHOUSE}</Inline> },
    );
  return [
    ...facts,
    ...surveillanceFacts(yearOf(scene), view.surveillance, city),
    ...sideFacts(yearOf(scene), view.affiliations[city], city),
    ...lasting(yearOf(scene), (marks, year) => marks.cityFacts?.(city, year)),
    ...teamFacts(city, scene),
    ...tokenFacts(city, scene),
    ...objectiveFacts(city, scene),
    ...coverAtStake(city, scene),
    ...outlook(city, scene),
  ];
}

import { combinations } from "@feverline/rules/engine/lists";
import { hasQuirk } from "@feverline/rules/paper-ghosts/adjust";
import { AFFILIATIONS } from "@feverline/rules/paper-ghosts/map";
import { countAt, SAFEHOUSE_SUPPLY, TEAMS_PER_AFFILIATION } from "@feverline/rules/paper-ghosts/state";
import { ticketTo } from "@feverline/rules/paper-ghosts/travel";
import { checkJourney } from "@feverline/rules/play/pawns";
import { CARDS_PER_DRAW } from "@feverline/rules/play/player-deck";
import { bestOf, itemAt } from "../counting/tables.ts";
import type { Draft } from "./draft.ts";
import { type Goal, without } from "./sketch.ts";
import { between } from "./survey.ts";

/** There can be dozens of ways to pay, and they differ little. */
export const MAX_PAYMENTS = 4;

function isBarred({ survey: { look }, seat }: Draft, how: string, to = "there"): boolean {
  return checkJourney(look, { how, by: seat, pawn: seat, from: "here", to }) !== undefined;
}

function drives(draft: Draft): void {
  for (const city of itemAt(draft.survey.neighbours, draft.here)) {
    const drive = { do: "drive", to: draft.id(city) } as const;
    const pawns = draft.movingTo(city);
    if (!draft.sketch.pieces.checkpoint.includes(city)) draft.add(drive, { pawns });
    else
      for (const card of draft.hand)
        draft.add({ ...drive, pay: [draft.id(card)] }, { pawns, hands: draft.spending(card) });
  }
}

/** Where it could be worth going from anywhere. */
function attractions({ survey, sketch }: Draft): Set<number> {
  const { pieces, goals } = sketch;
  const crowded = survey.danger.infested.filter((city) => itemAt(sketch.agents, city) > 2);
  const wanted = goals.flatMap(({ targets, suspects, venues }) => [...targets, ...suspects, ...venues]);
  return new Set([
    ...sketch.safehouses,
    ...sketch.pawns,
    ...crowded,
    ...wanted,
    ...pieces.defector,
    ...pieces.informant,
    ...pieces.exhibit,
  ]);
}

function flights(draft: Draft): void {
  const { survey, seat, here, hand } = draft;
  for (const city of hand.filter((card) => !isBarred(draft, "scheduled-flight", draft.id(card)))) {
    const ticket = between(survey, here, city) < 2 ? "refused" : ticketTo(survey.look, seat, draft.id(city));
    if (ticket === "refused") continue;
    const hands = ticket === "kept" ? draft.sketch.hands : draft.spending(city);
    draft.add({ do: "scheduled-flight", to: draft.id(city) }, { pawns: draft.movingTo(city), hands });
  }
  if (!hand.includes(here) || isBarred(draft, "stow-away")) return;
  const hands = draft.spending(here);
  for (const city of attractions(draft)) {
    if (between(survey, here, city) > 1)
      draft.add({ do: "stow-away", to: draft.id(city) }, { pawns: draft.movingTo(city), hands });
  }
}

function neutralizing(draft: Draft): void {
  const { survey, sketch, seat, here } = draft;
  const agents = itemAt(sketch.agents, here);
  if (agents === 0) return;
  const watched = countAt(survey.look.now.surveillance, draft.id(here)) > 0;
  if (watched && hasQuirk(survey.look, seat, "cannot-neutralize-under-watch")) return;
  const left = Math.max(0, agents - itemAt(survey.knacks, seat).neutralizes);
  draft.add({ do: "neutralize" }, { agents: sketch.agents.with(here, left) });
}

function building(draft: Draft): void {
  const { survey, sketch, seat, here, hand } = draft;
  const { builds } = itemAt(survey.knacks, seat);
  if (sketch.safehouses.includes(here) || builds === "never") return;
  if (builds === "with-card" && !hand.includes(here)) return;
  const hands = builds === "freely" ? sketch.hands : draft.spending(here);
  if (sketch.safehouses.length < SAFEHOUSE_SUPPLY) {
    draft.add({ do: "build-safehouse" }, { hands, safehouses: [...sketch.safehouses, here] });
    return;
  }
  const lonely = (site: number): number =>
    Math.min(...sketch.pawns.map((pawn) => between(survey, pawn, site)));
  const from = bestOf(sketch.safehouses, lonely) as number;
  const safehouses = [...without(sketch.safehouses, from), here];
  draft.add({ do: "build-safehouse", from: draft.id(from) }, { hands, safehouses });
}

function sharing(draft: Draft): void {
  const { survey, sketch, seat, here } = draft;
  const passable = (giver: number): number[] =>
    itemAt(sketch.hands, giver).filter((card) => card === here || itemAt(survey.knacks, giver).givesAny);
  const passing = (card: number, from: number, to: number): number[][] =>
    sketch.hands
      .with(from, without(itemAt(sketch.hands, from), card))
      .with(to, [...itemAt(sketch.hands, to), card]);
  sketch.pawns.forEach((city, other) => {
    if (other === seat || city !== here) return;
    for (const card of passable(seat))
      draft.add({ do: "give", card: draft.id(card), with: other }, { hands: passing(card, seat, other) });
    for (const card of passable(other))
      draft.add({ do: "take", card: draft.id(card), with: other }, { hands: passing(card, other, seat) });
  });
}

function assembling(draft: Draft): void {
  const { survey, sketch, seat, here, hand } = draft;
  const side = itemAt(survey.side, here);
  const { cardsToAssemble, oddCards } = itemAt(survey.knacks, seat);
  const fitting = hand.filter((card) => survey.side[card] === side);
  if (fitting.length < cardsToAssemble - oddCards) return;
  if (sketch.teams.filter((team) => team.side === side).length >= TEAMS_PER_AFFILIATION) return;
  const payments =
    fitting.length >= cardsToAssemble
      ? combinations(fitting, cardsToAssemble).slice(0, MAX_PAYMENTS)
      : without(hand, ...fitting).map((odd) => [...fitting, odd]);
  const teams = [...sketch.teams, { side, city: here }];
  for (const cards of payments)
    draft.add({ do: "assemble", cards: draft.ids(cards) }, { teams, hands: draft.spending(...cards) });
}

function identifying(draft: Draft): void {
  const { survey, sketch, seat, here, hand } = draft;
  const region = survey.region[here];
  const goal = sketch.goals.find(({ suspects }) => suspects.some((city) => survey.region[city] === region));
  if (!goal) return;
  const fitting = hand.filter((card) => survey.region[card] === region);
  const goals = sketch.goals.map((one) => (one === goal ? { ...one, doubt: 0 } : one));
  for (const cards of combinations(fitting, itemAt(survey.knacks, seat).cardsToIdentify).slice(
    0,
    MAX_PAYMENTS,
  )) {
    draft.add(
      { do: "identify", cards: draft.ids(cards) },
      { goals, hands: draft.spending(...cards), closed: true },
    );
  }
}

function teamDrives(draft: Draft): void {
  const { survey, sketch } = draft;
  sketch.teams.forEach(({ side, city: from }, index) => {
    for (const city of without(itemAt(survey.neighbours, from), ...sketch.pieces.checkpoint)) {
      draft.add(
        {
          do: "drive-team",
          affiliation: itemAt(AFFILIATIONS, side),
          from: draft.id(from),
          to: draft.id(city),
        },
        { teams: sketch.teams.with(index, { side, city }) },
      );
    }
  });
}

function chanceOfAcquiring({ survey, sketch }: Draft, { targets, suspects }: Goal): number {
  const cover = (city: number): number =>
    sketch.teams.filter((team) => team.city === city && team.side === survey.side[city]).length +
    (sketch.pieces.ghost.includes(city) ? 1 : 0);
  if (suspects.length > 0) return suspects.filter((city) => cover(city) > 0).length / suspects.length;
  return targets.every((city) => cover(city) >= targets.filter((other) => other === city).length) ? 1 : 0;
}

/** A gamble is taken only when there may be no later chance. */
function acquiring(draft: Draft): void {
  const { survey, sketch } = draft;
  const lastTurn = survey.look.now.playerDeckSize < CARDS_PER_DRAW;
  for (const goal of sketch.goals.filter(({ task }) => task === null)) {
    const chance = chanceOfAcquiring(draft, goal);
    if (chance === 0 || (!lastTurn && chance < (survey.danger.dire ? 0.5 : 1))) continue;
    const gained = sketch.gained + chance * survey.weights.objective;
    draft.add(
      { do: "acquire", objective: goal.id },
      { gained, goals: sketch.goals.filter((one) => one !== goal) },
    );
  }
}

/** The actions that every game has. */
export function addBasicMoves(draft: Draft): void {
  acquiring(draft);
  neutralizing(draft);
  if (draft.atSafehouse) {
    assembling(draft);
    identifying(draft);
  }
  building(draft);
  sharing(draft);
  teamDrives(draft);
  drives(draft);
  flights(draft);
}

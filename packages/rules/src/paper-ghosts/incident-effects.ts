import { remove } from "../engine/lists.ts";
import { schedule } from "../engine/steps.ts";
import type { CityId, SeatId } from "../engine/vocabulary.ts";
import { type City, cityAt } from "../map/board.ts";
import { cityOf, movePawn } from "../play/pawns.ts";
import { addAgents } from "./agents.ts";
import { coverLoss } from "./cover.ts";
import { type Region, regionOf } from "./map.ts";
import { affiliationOf, countAt, type GhostPlay, type GhostScene, type IncidentEffect } from "./state.ts";
import { disbandTeam } from "./teams.ts";

/** The effects go round the map's cities in this order, so each region has most kinds. */
const PRINTED: readonly IncidentEffect["kind"][] = [
  "reinforcements",
  "dragnet",
  "reinforcements",
  "roll-up",
  "opened-mail",
  "reinforcements",
  "raid",
  "expulsions",
];

const REINFORCED_CITIES = 2;

function printedEffect(city: City, region: Region): IncidentEffect {
  const kind = PRINTED[city.index % PRINTED.length] as IncidentEffect["kind"];
  if (kind === "reinforcements") return { kind, cities: city.neighbours.slice(0, REINFORCED_CITIES) };
  return kind === "expulsions" || kind === "opened-mail" ? { kind } : { kind, region };
}

/** P3: the effect on the city's threat card. */
export function incidentEffectOf({ now, board }: GhostScene, card: CityId): IncidentEffect | null {
  if (!now.incidentEffects) return printedEffect(cityAt(board, card), regionOf(board, card));
  return Object.hasOwn(now.incidentEffects, card) ? (now.incidentEffects[card] ?? null) : null;
}

/** The seats that no safehouse shelters, in cities that fit. */
function inTheOpen({ now }: GhostPlay, fits: (city: CityId) => boolean): SeatId[] {
  return now.seats.flatMap(({ city }, seat) => (fits(city) && !now.safehouses.includes(city) ? [seat] : []));
}

function reinforce(play: GhostPlay, cities: readonly CityId[]): CityId[] {
  const overflowed = new Set<CityId>();
  for (const city of cities) {
    if (!play.now.result && addAgents(play, city, 1)) overflowed.add(city);
  }
  return [...overflowed];
}

/** The region's teams that stand under surveillance, with no safehouse to hide in, are lost. */
function rollUp(play: GhostPlay, region: Region): void {
  const { teams, surveillance, safehouses } = play.now;
  const watched = teams.filter(({ city }) => countAt(surveillance, city) > 0 && !safehouses.includes(city));
  for (const team of watched) if (regionOf(play.board, team.city) === region) disbandTeam(play, team);
}

/** The region's newest safehouse is closed. Headquarters is never raided. */
function raid(play: GhostPlay, region: Region): void {
  const { now, board } = play;
  const city = now.safehouses.findLast(
    (site) => site !== board.headquarters && regionOf(board, site) === region,
  );
  if (city === undefined) return;
  remove(now.safehouses, city);
  play.events.push({ type: "safehouse-closed", city });
}

function dragnet(play: GhostPlay, region: Region): void {
  const caught = inTheOpen(play, (city) => regionOf(play.board, city) === region);
  schedule(play, ...caught.flatMap((seat) => coverLoss(play, seat, 1, "dragnet")));
}

function expel(play: GhostPlay): void {
  const { headquarters } = play.board;
  for (const seat of inTheOpen(play, (city) => affiliationOf(play, city) === "soviet")) {
    if (cityOf(play, seat) !== headquarters) movePawn(play, "expulsions", seat, seat, headquarters);
  }
}

/** Does as much of the effect as can be done (P38), and gives the cities that it overflowed (P37). */
export function resolveEffect(play: GhostPlay, effect: IncidentEffect): CityId[] {
  switch (effect.kind) {
    case "reinforcements":
      return reinforce(play, effect.cities);
    case "roll-up":
      rollUp(play, effect.region);
      break;
    case "raid":
      raid(play, effect.region);
      break;
    case "dragnet":
      dragnet(play, effect.region);
      break;
    case "expulsions":
      expel(play);
      break;
    case "opened-mail":
      schedule(play, { step: "forfeit", seat: play.now.active, count: 1 });
      break;
  }
  return [];
}

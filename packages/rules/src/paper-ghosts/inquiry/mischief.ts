import { refuse } from "../../engine/refusal.ts";
import { schedule } from "../../engine/steps.ts";
import type { CityId, Hooks } from "../../engine/vocabulary.ts";
import { cityAt } from "../../map/board.ts";
import { addAgents, placeAgents } from "../agents.ts";
import { placeIncident, wave } from "../incidents.ts";
import { regionName, regionOf } from "../map.ts";
import { hasPiece } from "../pieces.ts";
import { countAt, type GhostPlay, type GhostPosition, type GhostScene, type GhostState } from "../state.ts";
import { CAPITALS, type Ghost, inquiryOf, type Mischief } from "./inquiry.ts";

/** The piece of a ghost that is at large. */
export const INFORMANT = "informant";

/** The ghost on the map that makes this mischief, if there is one. */
export function maker({ now }: GhostScene, mischief: Mischief): Ghost | undefined {
  const ghost = inquiryOf(now).ghosts.find((one) => one.mischief === mischief);
  return ghost && hasPiece(now, INFORMANT, ghost.city) ? ghost : undefined;
}

function isInRegionOf(scene: GhostScene, mischief: Mischief, city: CityId): boolean {
  const ghost = maker(scene, mischief);
  return ghost !== undefined && regionOf(scene.board, ghost.city) === regionOf(scene.board, city);
}

function isBeside(scene: GhostScene, mischief: Mischief, city: CityId): boolean {
  const home = maker(scene, mischief)?.city;
  return home !== undefined && (home === city || cityAt(scene.board, home).neighbours.includes(city));
}

/** What is done once, when the ghosts have been set out. */
export function openingMischief(play: GhostPlay): void {
  const muster = maker(play, "musters");
  for (const city of muster ? cityAt(play.board, muster.city).neighbours : []) placeAgents(play, city, 1);
  const provoker = maker(play, "provokes");
  if (provoker) placeIncident(play, provoker.city);
}

function escalated(play: GhostPlay): void {
  const lure = maker(play, "lures");
  const drawn = [...(lure ? [lure.city] : []), ...(maker(play, "haunts") ? CAPITALS : [])];
  if (maker(play, "hastens")) schedule(play, { step: "threat-card", left: 1 });
  if (maker(play, "pries")) schedule(play, { step: "forfeit", seat: play.now.active, count: 1 });
  schedule(play, ...wave(drawn.filter((city) => addAgents(play, city, 1))));
}

/** P53. */
export const mischiefHooks: Partial<Hooks<GhostPosition, GhostState>> = {
  escalated,
  agentsPerThreatCard(count, scene, city) {
    const crowds = countAt(scene.now.agents, city) === 0 && isInRegionOf(scene, "crowds", city);
    return crowds || isBeside(scene, "doubles", city) ? count + 1 : count;
  },
  watchers: (count, scene, city) => (isBeside(scene, "watches", city) ? count + 1 : count),
  barsJourney: (scene, { how, to }) =>
    how === "scheduled-flight" && scene.board.byId.has(to) && isInRegionOf(scene, "grounds", to)
      ? refuse("grounded", `No scheduled flight lands in ${regionName(regionOf(scene.board, to))} for now.`)
      : undefined,
  incidentHappened(play, city) {
    const echo = maker(play, "echoes");
    if (echo && echo.city !== city) placeAgents(play, echo.city, 1);
  },
};

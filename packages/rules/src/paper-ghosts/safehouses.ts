import type { Play } from "../engine/module.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { hooks } from "../engine/rules.ts";
import type { CityId, SeatId } from "../engine/vocabulary.ts";
import { nameOf } from "../map/board.ts";
import { discardCards, needCard } from "../play/hand.ts";
import { cityOf } from "../play/pawns.ts";
import { buildsWithoutCard, checkSite, raise, type Structure, sources } from "../play/structures.ts";
import { hasQuirk } from "./adjust.ts";
import { type GhostLook, type GhostModule, type GhostPlay, SAFEHOUSE_SUPPLY } from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    "build-safehouse": { from?: CityId };
  }
  interface Events {
    "safehouse-built": { seat: SeatId; city: CityId; from: CityId | null };
    "safehouse-closed": { city: CityId };
  }
  interface Hooks<P, S> {
    safehouseBuilt: (play: Play<S>, seat: SeatId) => void;
  }
}

export const SAFEHOUSE: Structure = { noun: "safehouse", supply: SAFEHOUSE_SUPPLY };

export function placeSafehouse(play: GhostPlay, seat: SeatId, city: CityId, from: CityId | undefined): void {
  raise(play.now.safehouses, city, from);
  play.events.push({ type: "safehouse-built", seat, city, from: from ?? null });
}

/** Why the seat cannot do here what is done at a safehouse. */
export function needSafehouse(look: GhostLook): Refusal | undefined {
  const city = cityOf(look, look.seat);
  if (look.now.safehouses.includes(city) || hasQuirk(look, look.seat, "works-without-safehouse"))
    return undefined;
  return refuse("no-safehouse", `${nameOf(look.board, city)} has no safehouse.`);
}

function needMeans(look: GhostLook): Refusal | undefined {
  if (hasQuirk(look, look.seat, "cannot-build"))
    return refuse("liability", "Nobody will rent to this alias.");
  return buildsWithoutCard(look, look.seat) ? undefined : needCard(look, cityOf(look, look.seat));
}

/** P22. */
export const safehouses: GhostModule = {
  id: "safehouses",
  commands: {
    "build-safehouse": {
      timing: "action",
      args: { from: "city?" },
      offer(look, out) {
        const sites = look.now.safehouses;
        if (sites.includes(cityOf(look, look.seat)) || needMeans(look)) return;
        for (const source of sources(SAFEHOUSE, sites)) out.push({ do: "build-safehouse", ...source });
      },
      check(look, { from }) {
        const site = checkSite(look.board, SAFEHOUSE, look.now.safehouses, cityOf(look, look.seat), from);
        return site?.code === "already-built" ? site : (needMeans(look) ?? site);
      },
      run(play, seat, { from }) {
        const city = cityOf(play, seat);
        if (!buildsWithoutCard(play, seat)) discardCards(play, seat, [city]);
        placeSafehouse(play, seat, city, from);
        for (const hook of hooks(play, "safehouseBuilt")) hook(play, seat);
      },
    },
  },
  events: { "safehouse-built": "public", "safehouse-closed": "public" },
};

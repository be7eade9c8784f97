import type { Scene } from "../engine/module.ts";
import type { Refusal } from "../engine/refusal.ts";
import { hookReader } from "../engine/rules.ts";
import type { CityId, SeatId } from "../engine/vocabulary.ts";
import { discardCards, handOf, needCard } from "../play/hand.ts";
import { cityOf } from "../play/pawns.ts";
import { buildsWithoutCard, checkSite, raise, type Structure, sources } from "../play/structures.ts";
import { LAB_SUPPLY, type OutbreakModule, type OutbreakPlay, type OutbreakScene } from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    "build-lab": { from?: CityId };
  }
  interface Events {
    "lab-built": { seat: SeatId; city: CityId; from: CityId | null };
  }
  interface Hooks<P, S> {
    barsLab: (scene: Scene<P>, city: CityId) => Refusal | undefined;
  }
}

const barsLabHooks = hookReader("barsLab");

const LAB: Structure = { noun: "lab", supply: LAB_SUPPLY };

function barOnLab(scene: OutbreakScene, city: CityId): Refusal | undefined {
  for (const hook of barsLabHooks(scene)) {
    const refusal = hook(scene, city);
    if (refusal) return refusal;
  }
  return undefined;
}

/** The ways to put a lab in the city: none if it cannot have one. */
export function labSources(scene: OutbreakScene, city: CityId): { from?: CityId }[] {
  return scene.now.labs.includes(city) || barOnLab(scene, city) ? [] : sources(LAB, scene.now.labs);
}

export function checkLabSite(
  scene: OutbreakScene,
  city: CityId,
  from: CityId | undefined,
): Refusal | undefined {
  return barOnLab(scene, city) ?? checkSite(scene.board, LAB, scene.now.labs, city, from);
}

export function placeLab(play: OutbreakPlay, seat: SeatId, city: CityId, from: CityId | undefined): void {
  raise(play.now.labs, city, from);
  play.events.push({ type: "lab-built", seat, city, from: from ?? null });
}

/** R16. */
export const labs: OutbreakModule = {
  id: "labs",
  commands: {
    "build-lab": {
      timing: "action",
      args: { from: "city?" },
      offer(look, out) {
        const city = cityOf(look, look.seat);
        if (!handOf(look).includes(city) && !buildsWithoutCard(look, look.seat)) return;
        for (const { from } of labSources(look, city)) {
          out.push(from === undefined ? { do: "build-lab" } : { do: "build-lab", from });
        }
      },
      check(look, { from }) {
        const city = cityOf(look, look.seat);
        const site = checkLabSite(look, city, from);
        // Choosing a lab to move is the last thing to ask of a player.
        if (site && site.code !== "supply-empty") return site;
        return (buildsWithoutCard(look, look.seat) ? undefined : needCard(look, city)) ?? site;
      },
      run(play, seat, { from }) {
        const city = cityOf(play, seat);
        if (!buildsWithoutCard(play, seat)) discardCards(play, seat, [city]);
        placeLab(play, seat, city, from);
      },
    },
  },
  events: { "lab-built": "public" },
};

import type { Witness } from "../../campaign/account.ts";
import { type GhostView, totalOf } from "../state.ts";

declare module "../../campaign/account.ts" {
  interface TurningPointKinds {
    /** `about` is its side. */
    "team-assembled": true;
    /** `about` is the objective's title. */
    "target-found": true;
    incident: true;
    /** `about` is the alias's name. */
    "alias-burned": true;
  }
}

export const ghostWitness: Witness<GhostView> = {
  pressure: ({ agents }) => totalOf(agents),

  notice(event, view) {
    switch (event.type) {
      case "team-assembled": {
        const { seat, city, affiliation, from, lent } = event;
        if (lent || from !== null) return undefined;
        const count = view.teams.length;
        const holds = ({ teams }: GhostView): boolean => teams.length >= count;
        return { kind: "team-assembled", seat, city, about: affiliation, holds };
      }
      case "target-revealed": {
        const about = view.objectives.find(({ id }) => id === event.objective)?.title;
        return about ? { kind: "target-found", city: event.city, about } : undefined;
      }
      case "incident":
        return { kind: "incident", city: event.city, isCounted: true };
      case "alias-burned":
        return { kind: "alias-burned", seat: event.seat, city: event.city, about: event.name };
      default:
        return undefined;
    }
  },
};

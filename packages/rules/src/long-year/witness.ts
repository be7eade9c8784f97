import type { Witness } from "../campaign/account.ts";
import type { YearView } from "./state.ts";

declare module "../campaign/account.ts" {
  interface TurningPointKinds {
    /** `about` is the strain, for these two. */
    cured: true;
    eradicated: true;
    outbreak: true;
    "lab-lost": true;
    scarred: true;
    retired: true;
  }
}

export const yearWitness: Witness<YearView> = {
  pressure: ({ cases }) =>
    Object.values(cases)
      .flatMap((city) => Object.values(city))
      .reduce((sum, count) => sum + count, 0),

  notice(event, { seats }) {
    switch (event.type) {
      case "cured": {
        const { seat, strain } = event;
        const holds = ({ cures }: YearView): boolean => cures[strain] !== "none";
        return { kind: "cured", seat, city: seats[seat]?.city, about: strain, holds };
      }
      case "eradicated": {
        const { strain } = event;
        return { kind: "eradicated", about: strain, holds: ({ cures }) => cures[strain] === "eradicated" };
      }
      case "outbreak":
        return { kind: "outbreak", city: event.city, isCounted: true };
      case "lab-destroyed":
        return { kind: "lab-lost", city: event.city };
      case "scarred":
      case "retired":
        return { kind: event.type, seat: event.seat, city: event.city };
      default:
        return undefined;
    }
  },
};

import type { MarkReader } from "../campaign/markings.ts";
import type { YearState } from "./state.ts";

export const yearMarks: MarkReader<YearState> = {
  tallies: ({ panic, startingLabs, standingEvents }) => [
    ...Object.entries(panic).map(([city, count]) => ({ mark: "panic", city, count })),
    ...startingLabs.map((city) => ({ mark: "starting-lab", city, count: 1 })),
    ...Object.keys(standingEvents).map((city) => ({ mark: "standing-event", city, count: 1 })),
  ],
  how({ mark, city, from, count }, { events }) {
    if (mark !== "panic") return count < from ? "struck" : undefined;
    const causes = events.flatMap((event) =>
      event.type === "panic-changed" && event.city === city ? event.cause : [],
    );
    if (causes.every((cause) => cause === "story")) return undefined;
    return count > from ? "outbreak" : "calmed";
  },
};

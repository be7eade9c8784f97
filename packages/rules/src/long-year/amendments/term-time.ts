import type { YearModule } from "../state.ts";

/** Every infect step reveals one more card. */
export const termTime: YearModule = { id: "term-time", hooks: { infectionCards: (count) => count + 1 } };

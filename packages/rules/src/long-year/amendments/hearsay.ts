import type { YearModule } from "../state.ts";
import { rumours } from "./rumours.ts";

/** Rumours that only the story starts. They are answered as any other. */
export const hearsay: YearModule = {
  id: "hearsay",
  commands: rumours.commands,
  hooks: { refusesHelp: rumours.hooks?.refusesHelp, barsTreatment: rumours.hooks?.barsTreatment },
};

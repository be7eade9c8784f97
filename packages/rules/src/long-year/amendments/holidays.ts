import type { YearModule } from "../state.ts";
import { termTime } from "./term-time.ts";

/** Every infect step reveals one more card again. */
export const holidays: YearModule = { ...termTime, id: "holidays" };

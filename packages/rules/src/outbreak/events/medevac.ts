import { relocation } from "../../play/relocation.ts";
import type { OutbreakModule } from "../state.ts";

/** R32. */
export const medevac: OutbreakModule = relocation("medevac");

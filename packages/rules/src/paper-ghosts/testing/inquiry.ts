import type { Campaign } from "../../campaign/record.ts";
import { type Ghost, type Inquiry, newInquiry, type Pin, type PinFact } from "../inquiry/inquiry.ts";
import type { GhostScenario } from "../scenario.ts";
import { firstMarks } from "../year/marks.ts";
import { table } from "./table.ts";

type Extras = Parameters<typeof table>[1] & Partial<Inquiry> & { month?: number };

/** A table of the second edition, in June unless it says otherwise, with these marks and no story. */
export function inquiryTable(
  position: Partial<GhostScenario> = {},
  { traits, amendments = [], task, prepare, month = 6, ...marks }: Extras = {},
) {
  return table(position, {
    traits,
    task,
    amendments: ["fieldwork", ...amendments],
    prepare(state) {
      const { surveillance: _symbols, affiliations: _sides, ...dossier } = firstMarks({});
      state.dossier = { ...dossier, inquiry: { ...newInquiry("standard"), ...marks } };
      state.campaign = { month, attempt: 1, results: [], roster: [], away: [] } as unknown as Campaign;
      prepare?.(state);
    },
  });
}

/** A ghost that woke in June. */
export function ghost(
  city: string,
  mischief: Ghost["mischief"] = "hastens",
  more: Partial<Ghost> = {},
): Ghost {
  return { id: city, name: city.toUpperCase(), city, mischief, text: "", woke: 6, fate: "at-large", ...more };
}

export function pinWith(credit: number, ...facts: PinFact[]): Pin {
  return { name: "Ilse", face: [], facts: facts.map((id) => ({ id, text: "" })), credit };
}

import type { CityId } from "../engine/vocabulary.ts";
import { type Board, cityAt } from "../map/board.ts";

export const STRAINS = ["ember", "rime", "ochre", "sloe"] as const;
export type Strain = (typeof STRAINS)[number];

declare module "../map/board.ts" {
  interface CityData {
    strain?: Strain;
  }
}

export const STRAIN_NAMES: Record<Strain, string> = {
  ember: "Ember",
  rime: "Rime",
  ochre: "Ochre",
  sloe: "Sloe",
};

/** Any position of an outbreak game. A campaign's holds the names that its group has given. */
export type NamesStrains = object & { strainNames?: Partial<Record<Strain, string>> };

/** What this group calls the strain. */
export function nameOfStrain({ strainNames }: NamesStrains, strain: Strain): string {
  return strainNames?.[strain] ?? STRAIN_NAMES[strain];
}

export function isStrain(id: string): id is Strain {
  return (STRAINS as readonly string[]).includes(id);
}

export function strainOf(board: Board, city: CityId): Strain {
  const { strain } = cityAt(board, city);
  if (!strain) throw new RangeError(`${city} has no strain`);
  return strain;
}

/** How a city came by the marks that every edition has. */
import type { AnnalKind } from "@feverline/rules/campaign/annals";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { originsOf } from "../../../table/campaign/annals.ts";
import type { Origin } from "../../../table/plugin/plugin.ts";
import type { GhostYear } from "../plugin.ts";

const CAUSES = {
  surveillance: ["incident", "ghost-exposed"],
  side: ["summit"],
  burn: ["alias-burned"],
} satisfies Record<string, AnnalKind[]>;

export function markOrigins(
  year: GhostYear,
  mark: keyof typeof CAUSES,
  city: CityId,
  about?: string,
): Origin[] {
  return originsOf(year, { kinds: CAUSES[mark], city, about, pick: "last" });
}

/** How a city came by the marks that every edition has. */

import type { AnnalKind } from "@feverline/rules/campaign/annals";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { originsOf } from "../../../table/campaign/annals.ts";
import { tracing } from "../../../table/campaign/markings.ts";
import type { Fact } from "../../../table/plugin/plugin.ts";
import type { GhostYear } from "../plugin.ts";
import { t } from "./messages.ts";

const CAUSES = {
  surveillance: ["incident", "ghost-exposed"],
  safehouse: ["ghost-retired"],
  side: ["summit"],
  burn: ["alias-burned"],
} satisfies Record<string, AnnalKind[]>;

/** The annals are silent on purchases and gifts, and the first edition has none. An import has only them. */
export function markOrigins(
  year: GhostYear,
  mark: keyof typeof CAUSES,
  city: CityId,
  count: number,
  alias?: { alias: string; name: string },
): Pick<Fact, "origins" | "traced"> {
  const origins = originsOf(year, { kinds: CAUSES[mark], city, about: alias?.name, pick: "last" });
  const isWhole = mark === "burn" && origins.length > 0;
  const tally = { mark: alias ? `${mark}/${alias.alias}` : mark, city, count };
  return { origins, traced: isWhole ? undefined : tracing(t, year, tally) };
}

import type { Consignment } from "@feverline/rules/long-year/consignment";
import { sitesOf } from "@feverline/rules/long-year/pieces";
import type { Objective } from "../../../table/campaign/campaign-ui.ts";
import type { Piece } from "../../../table/map/pieces.tsx";
import { cityName, who } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { cityOfSeat, type YearTable } from "../amendment.tsx";
import { type TokenAppearance, tokenPiece } from "../marks/token.tsx";

const t = catalogue("consignment", { waits: "Waits in {{city}}", carried: "With {{who}}" });

/** Where it is, for its objective. */
export function whereabouts(scene: YearTable, thing: Consignment): Partial<Objective> {
  const [city] = sitesOf(scene.view, thing);
  if (city !== undefined) return { note: t("waits", { city: cityName(scene, city) }), cities: [city] };
  const load = scene.view.cargo.find(({ kind }) => kind === thing);
  return load ? { note: t("carried", { who: who(scene, load.seat) }) } : {};
}

/** It stays on the map, beside whoever carries it. */
export function carriedPiece(scene: YearTable, thing: Consignment, token: TokenAppearance): Piece[] {
  return scene.view.cargo
    .filter(({ kind }) => kind === thing)
    .map(({ seat }) => tokenPiece(`carried-${thing}`, cityOfSeat(scene, seat), token));
}

import "../office.css";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { AFFILIATION_NAMES, world1961 } from "@feverline/rules/paper-ghosts/map";
import type { GhostMarks } from "@feverline/rules/paper-ghosts/year/marks";
import { passportOf } from "@feverline/rules/paper-ghosts/year/passports";
import { Flame } from "lucide-react";
import type { CampaignHome } from "../../../screens/manifest/campaign-home.ts";
import { isolated } from "../../../table/campaign/stage/people.tsx";
import type { Piece } from "../../../table/map/pieces.tsx";
import { WORLD_PROJECTION } from "../../../table/map/projection.ts";
import landUrl from "../../../table/map/world-land.svg";
import type { Fact } from "../../../table/plugin/plugin.ts";
import { surveillanceFacts } from "../map/facts.tsx";
import { lastingPieces } from "../map/pieces.tsx";
import { SECTOR_LINES } from "../map/sectors.tsx";
import { Inline, SAFEHOUSE, SideMark, SideMarker, TokenTag } from "../map/symbols.tsx";
import { t as passport } from "../passport/messages.ts";
import { Passport } from "../passport/passport.tsx";
import { Basement } from "../year/basement.tsx";
import { t } from "./messages.ts";

const BURN = <TokenTag appearance={{ icon: Flame, tone: "danger" }} />;

function cityFacts(city: CityId, { permanent, surveillance, affiliations, burns }: GhostMarks): Fact[] {
  const side = affiliations[city];
  return [
    ...(permanent.includes(city) ? [{ text: t("permanent"), mark: <Inline>{SAFEHOUSE}</Inline> }] : []),
    ...surveillanceFacts(surveillance, city),
    ...(side
      ? [{ text: t("turned", { side: AFFILIATION_NAMES[side] }), mark: <SideMark side={side} size={16} /> }]
      : []),
    ...burns
      .filter((burn) => burn.city === city)
      .map(({ name }) => ({ text: t("burn", { name: isolated(name) }), mark: <Inline>{BURN}</Inline> })),
  ];
}

const home: CampaignHome<GhostMarks> = {
  skin: "records-office",
  premise: t("premise"),
  monthPicture: (month) => <Basement month={month} />,
  settings: ({ hands }) => ({ hands }),
  board: world1961,
  atlas: { projection: WORLD_PROJECTION, landUrl },
  marker: (city, { affiliations }) => (
    <SideMarker side={affiliations[city] ?? world1961.byId.get(city)?.affiliation ?? "neutral"} />
  ),
  pieces: ({ marks: { surveillance, permanent, burns } }) => [
    ...lastingPieces(surveillance, permanent),
    ...burns.map(
      ({ alias, city }): Piece => ({
        key: `burn-${alias}`,
        city,
        side: "s",
        width: 23,
        height: 23,
        art: BURN,
      }),
    ),
  ],
  underlay: () => SECTOR_LINES,
  cityFacts: (city, { marks }) => cityFacts(city, marks),
  worldFacts: () => [],
  sheet({ id }, { marks }) {
    const aliases = passportOf(marks, id);
    if (aliases.length === 0) return <p className="soft small">{passport("none")}</p>;
    return aliases.map((alias) => <Passport key={alias.id} alias={alias} />);
  },
};

export default home;

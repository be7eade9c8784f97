import "../office.css";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { world1961 } from "@feverline/rules/paper-ghosts/map";
import type { GhostMarks } from "@feverline/rules/paper-ghosts/year/marks";
import { passportOf } from "@feverline/rules/paper-ghosts/year/passports";
import { Flame, NotebookPen } from "lucide-react";
import type { CampaignHome, HomePage, HomeYear } from "../../../screens/manifest/campaign-home.ts";
import type { Piece } from "../../../table/map/pieces.tsx";
import { WORLD_PROJECTION } from "../../../table/map/projection.ts";
import landUrl from "../../../table/map/world-land.svg";
import type { Fact } from "../../../table/plugin/plugin.ts";
import { isolated } from "../../../ui/text/names.ts";
import { Casebook } from "../casebook/casebook.tsx";
import { t as casebook } from "../casebook/messages.ts";
import { permanentFact, sideFacts, surveillanceFacts } from "../map/facts.tsx";
import { markOrigins } from "../map/origins.ts";
import { lastingLines, lastingPieces } from "../map/pieces.tsx";
import { Inline, SideMarker, TokenTag } from "../map/symbols.tsx";
import { woundsOf } from "../map/wounds.ts";
import { t as passport } from "../passport/messages.ts";
import { Passport } from "../passport/passport.tsx";
import { aliasFacts, lasting } from "../plugin.ts";
import { Basement } from "../year/basement.tsx";
import { difficulties } from "../year/difficulty.ts";
import { chronicle } from "./chronicle.ts";
import { t } from "./messages.ts";

const BURN = <TokenTag appearance={{ icon: Flame, tone: "danger" }} />;

const CASEBOOK: HomePage<GhostMarks> = {
  name: "casebook",
  title: casebook("title"),
  icon: NotebookPen,
  Body: ({ year: { marks } }) => marks.inquiry && <Casebook casebook={marks.inquiry.casebook} />,
};

function cityFacts(city: CityId, year: HomeYear<GhostMarks>): Fact[] {
  const { permanent, surveillance, affiliations, burns } = year.marks;
  return [
    ...(permanent.includes(city) ? [permanentFact(year, city)] : []),
    ...surveillanceFacts(year, surveillance, city),
    ...sideFacts(year, affiliations[city], city),
    ...burns
      .filter((burn) => burn.city === city)
      .map((burn) => ({
        text: t("burn", { name: isolated(burn.name) }),
        mark: <Inline>{BURN}</Inline>,
        ...markOrigins(year, "burn", city, 1, burn),
      })),
    ...lasting(year, (marks, inquiry) => marks.homeFacts?.(city, inquiry)),
    ...lasting(year, (marks, inquiry) => marks.cityFacts?.(city, inquiry)),
  ];
}

const home: CampaignHome<GhostMarks> = {
  skin: "records-office",
  premise: t("premise"),
  monthPicture: (month) => <Basement month={month} />,
  difficulties,
  settings: ({ hands, inquiry }) => ({ hands, difficulty: inquiry?.difficulty }),
  board: world1961,
  atlas: { projection: WORLD_PROJECTION, landUrl },
  marker: (city, { affiliations }) => (
    <SideMarker side={affiliations[city] ?? world1961.byId.get(city)?.affiliation ?? "neutral"} />
  ),
  pieces: (year) => [
    ...lastingPieces(year.marks.surveillance, year.marks.permanent),
    ...lasting(year, (marks, inquiry) => marks.homePieces?.(inquiry)),
    ...year.marks.burns.map(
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
  underlay: lastingLines,
  wounds: ({ surveillance, burns }) => woundsOf(surveillance, burns),
  cityFacts,
  worldFacts: () => [],
  sheet({ id }, year) {
    const aliases = passportOf(year.marks, id);
    if (aliases.length === 0) return <p className="soft small">{passport("none")}</p>;
    return aliases.map((alias) => <Passport key={alias.id} alias={alias} facts={aliasFacts(year, alias)} />);
  },
  chronicle,
  pages: (year) => [
    ...(year.marks.inquiry?.casebook.suspects.length ? [CASEBOOK] : []),
    // `lasting` gives nothing for a year without an inquiry, which is all that such a page needs.
    ...lasting(year, ({ page }) => page && [page as unknown as HomePage<GhostMarks>]),
  ],
};

export default home;

import "./sheet.css";
import { recall } from "@feverline/rules/campaign/annals";
import { MAX_SCARS } from "@feverline/rules/long-year/scarring";
import { upgradeSlots } from "@feverline/rules/long-year/sheets";
import type { WorldMarks } from "@feverline/rules/long-year/state";
import { world as board } from "@feverline/rules/map/world";
import { nameOfStrain, STRAIN_NAMES, STRAINS, strainOf } from "@feverline/rules/outbreak/strains";
import type { ReactElement } from "react";
import type { CampaignHome } from "../../../screens/manifest/campaign-home.ts";
import { dateOf } from "../../../table/campaign/annals.ts";
import { Facts } from "../../../table/campaign/face.tsx";
import { WORLD_PROJECTION } from "../../../table/map/projection.ts";
import landUrl from "../../../table/map/world-land.svg";
import { OriginLines } from "../../../table/origins.tsx";
import type { Fact } from "../../../table/plugin/plugin.ts";
import { STRAIN_PATHS, StrainMark } from "../../outbreak/strain-mark.tsx";
import { lastingMarks, type Year } from "../amendment.tsx";
import { cityFacts, keptOf, pieces, underlay } from "../map.tsx";
import { traitOf, weaknessFacts } from "../marks/traits.tsx";
import { Season } from "../season.tsx";
import { chronicle } from "./chronicle.ts";
import { t } from "./messages.ts";

interface SlotsProps {
  year: Year;
  character: string;
  kind: "upgrade" | "scar";
  ids: readonly string[];
  count: number;
}

function Slots({ year, character, kind, ids, count }: SlotsProps): ReactElement[] {
  return Array.from({ length: count }, (_, slot) => slot).map((slot) => {
    const trait = traitOf(year.marks, ids[slot] ?? "");
    const [scarred] = recall(year, { kinds: ["scarred"], character, about: ids[slot] }).slice(-1);
    const city = board.byId.get(scarred?.city ?? "")?.name ?? "";
    const origins = scarred && [{ when: dateOf(year, scarred), text: t("scar.where", { city }) }];
    return (
      <li key={slot} data-tone={trait?.tone}>
        {trait ? (
          <>
            <strong>
              <trait.Icon size={15} aria-hidden /> {trait.name}
            </strong>{" "}
            {trait.effect} <OriginLines origins={origins} />
          </>
        ) : (
          t(`slot.${kind}`)
        )}
      </li>
    );
  });
}

function strainNames(marks: WorldMarks): Fact[] {
  return STRAINS.filter((strain) => nameOfStrain(marks, strain) !== STRAIN_NAMES[strain]).map((strain) => ({
    text: t("named", { original: STRAIN_NAMES[strain], strain: nameOfStrain(marks, strain) }),
    lasting: { id: `name ${strain}`, state: nameOfStrain(marks, strain) },
    mark: <StrainMark strain={strain} />,
  }));
}

const home: CampaignHome<WorldMarks> = {
  premise: t("premise"),
  monthPicture: (month) => <Season month={month} />,
  settings: ({ settings }) => settings,
  board,
  atlas: { projection: WORLD_PROJECTION, landUrl },
  marker(city) {
    const strain = strainOf(board, city);
    return <path className="year-marker" data-strain={strain} d={STRAIN_PATHS[strain]} />;
  },
  pieces: (year) => pieces(year, keptOf(year.marks)),
  underlay: (year, chart) => underlay(year, keptOf(year.marks), chart),
  wounds: ({ panic }) => panic,
  cityFacts: (city, year) => cityFacts(year, keptOf(year.marks), city),
  worldFacts: (year) => [
    ...strainNames(year.marks),
    ...weaknessFacts(year.marks),
    ...lastingMarks(year).flatMap((marks) => marks.worldFacts?.(year) ?? []),
  ],
  chronicle,
  pages: (year) => lastingMarks(year).flatMap(({ page }) => page ?? []),
  sheet({ id }, year) {
    const { upgrades = [], scars = [] } = year.marks.sheets[id] ?? {};
    const facts = lastingMarks(year).flatMap((marks) => marks.characterFacts?.(id, year) ?? []);
    return (
      <>
        {facts.length > 0 && <Facts facts={facts} />}
        <ul className="plain-list year-sheet">
          <Slots year={year} character={id} kind="upgrade" ids={upgrades} count={upgradeSlots(id)} />
          <Slots year={year} character={id} kind="scar" ids={scars} count={MAX_SCARS} />
        </ul>
      </>
    );
  },
};

export default home;

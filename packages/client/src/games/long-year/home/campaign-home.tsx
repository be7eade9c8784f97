import "./sheet.css";
import { MAX_SCARS } from "@feverline/rules/long-year/scarring";
import { upgradeSlots } from "@feverline/rules/long-year/sheets";
import type { WorldMarks } from "@feverline/rules/long-year/state";
import { world as board } from "@feverline/rules/map/world";
import { nameOfStrain, STRAIN_NAMES, STRAINS, strainOf } from "@feverline/rules/outbreak/strains";
import type { ReactElement } from "react";
import type { CampaignHome } from "../../../screens/manifest/campaign-home.ts";
import { WORLD_PROJECTION } from "../../../table/map/projection.ts";
import landUrl from "../../../table/map/world-land.svg";
import type { Fact } from "../../../table/plugin/plugin.ts";
import { STRAIN_PATHS, StrainMark } from "../../outbreak/strain-mark.tsx";
import { traitOf, weaknessFacts } from "../marks/traits.tsx";
import { markFacts, markPieces, scorches } from "../marks/world.tsx";
import { Season } from "../season.tsx";
import { t } from "./messages.ts";

interface SlotsProps {
  marks: WorldMarks;
  kind: "upgrade" | "scar";
  ids: readonly string[];
  count: number;
}

function Slots({ marks, kind, ids, count }: SlotsProps): ReactElement[] {
  return Array.from({ length: count }, (_, slot) => slot).map((slot) => {
    const trait = traitOf(marks, ids[slot] ?? "");
    return (
      <li key={slot} data-tone={trait?.tone}>
        {trait ? (
          <>
            <strong>
              <trait.Icon size={15} aria-hidden /> {trait.name}
            </strong>{" "}
            {trait.effect}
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
  pieces: ({ marks }) => markPieces(marks),
  underlay: ({ marks }, chart) => scorches(marks, chart),
  cityFacts: (city, { marks }) => markFacts(marks, board, city),
  worldFacts: ({ marks }) => [...strainNames(marks), ...weaknessFacts(marks)],
  sheet({ id }, { marks }) {
    const { upgrades = [], scars = [] } = marks.sheets[id] ?? {};
    return (
      <ul className="plain-list year-sheet">
        <Slots marks={marks} kind="upgrade" ids={upgrades} count={upgradeSlots(id)} />
        <Slots marks={marks} kind="scar" ids={scars} count={MAX_SCARS} />
      </ul>
    );
  },
};

export default home;

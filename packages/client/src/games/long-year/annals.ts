import type { Annal, AnnalKind } from "@feverline/rules/campaign/annals";
import type { WorldMarks } from "@feverline/rules/long-year/state";
import { isStrain, nameOfStrain, strainOf } from "@feverline/rules/outbreak/strains";
import type { AnnalUi } from "../../table/campaign/campaign-ui.ts";
import { eventText } from "../../ui/art/cast.ts";
import type { Translator } from "../../ui/text/catalogue.ts";
import { isolated } from "../../ui/text/names.ts";
import type { Year } from "./amendment.tsx";
import { traitOf } from "./marks/traits.tsx";

function wordsOf({ city, about = "" }: Annal, { board, marks }: Year): Record<string, string> {
  const region = city === null ? undefined : strainOf(board, city);
  const strain = isStrain(about) ? about : region;
  return {
    city: board.byId.get(city ?? "")?.name ?? "",
    other: board.byId.get(about)?.name ?? "",
    strain: strain ? nameOfStrain(marks, strain) : "",
    trait: traitOf(marks, about)?.name ?? "",
    event: eventText(about).name,
    about: isolated(about),
  };
}

/**
 * Words for these kinds of entry, from a catalogue's `annal.<kind>`. Its `annal.<kind>/<about>` comes first,
 * and `annal.<kind>.who` gives the character's part.
 */
export function annalsFrom<Key extends string>(
  t: Translator<Key>,
  kinds: readonly AnnalKind[],
): Partial<Record<AnnalKind, AnnalUi<WorldMarks>>> {
  const uiOf = (kind: AnnalKind): AnnalUi<WorldMarks> => {
    const part = `annal.${kind}.who`;
    return {
      how(annal, year) {
        const special = `annal.${kind}/${annal.about}`;
        return t(t.has(special) ? special : (`annal.${kind}` as Key), wordsOf(annal, year));
      },
      who: t.has(part) ? (name) => t(part, { name }) : undefined,
    };
  };
  return Object.fromEntries(kinds.map((kind) => [kind, uiOf(kind)]));
}

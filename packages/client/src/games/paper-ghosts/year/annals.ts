import type { AnnalKind } from "@feverline/rules/campaign/annals";
import type { AnnalUi } from "../../../table/campaign/campaign-ui.ts";
import { catalogue, type Translator } from "../../../ui/text/catalogue.ts";
import { isolated } from "../../../ui/text/names.ts";

const t = catalogue("ghosts-annals", {
  "annal.incident": "There was an incident in {{city}}.",
  "annal.alias-burned": "{{about}} was burned in {{city}}.",
  "annal.alias-burned.who": "{{name}} was carrying the passport.",
  "annal.alias-given-up": "{{about}} was given up to the other side.",
  "annal.alias-given-up.who": "The passport belonged to {{name}}.",
  "annal.summit": "A summit was held in {{city}}.",
});

/** Words for these kinds of entry, from a catalogue's `annal.<kind>` and `annal.<kind>.who`. */
export function annalsFrom<Key extends string>(
  words: Translator<Key>,
  kinds: readonly AnnalKind[],
): Partial<Record<AnnalKind, AnnalUi>> {
  const uiOf = (kind: AnnalKind): AnnalUi => {
    const part = `annal.${kind}.who`;
    return {
      how: ({ city, about = "" }, { board }) =>
        words(`annal.${kind}` as Key, {
          city: board.byId.get(city ?? "")?.name ?? "",
          about: isolated(about),
        }),
      who: words.has(part) ? (name) => words(part, { name }) : undefined,
    };
  };
  return Object.fromEntries(kinds.map((kind) => [kind, uiOf(kind)]));
}

export const annals = annalsFrom(t, ["incident", "alias-burned", "alias-given-up", "summit"]);

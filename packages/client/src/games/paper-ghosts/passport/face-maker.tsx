import "./passport.css";
import type { GhostView } from "@feverline/rules/paper-ghosts/state";
import { Dices } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import type { DetailsProps } from "../../../table/campaign/campaign-ui.ts";
import { Tiles } from "../../../table/campaign/decision/tiles.tsx";
import { useTable } from "../../../table/controls.ts";
import { spelledOut } from "../../../table/words.tsx";
import { Portrait } from "../../../ui/art/portrait.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import {
  choicesFor,
  faceFrom,
  type Likeness,
  likenessOf,
  PART_NAMES,
  type PartName,
  sittingOf,
  stranger,
} from "./faces.ts";
import { t } from "./messages.ts";

/** P5: the photograph of a new alias, a part at a time. `sitter` is a character to start from, if not its owner. */
export function FaceMaker({ details, onChange, sitter }: DetailsProps & { sitter?: string }): ReactElement {
  const { view } = useTable<GhostView>();
  const character =
    sitter ?? (view.prompt?.kind === "decision" ? String(view.prompt.about?.character) : null);
  const likeness = likenessOf(sittingOf(view, character, details));
  const setLikeness = (next: Likeness): void => onChange(PART_NAMES.map((name) => next[name]));
  const [part, setPart] = useState<PartName>("hair");
  useEffect(() => {
    if (details.includes("")) setLikeness(likeness);
  });
  const photo = (shown: Likeness): ReactElement => (
    <Portrait character={character} face={faceFrom(shown)} shape="square" />
  );
  const samples = choicesFor(part).map(
    (value) => [value, { title: spelledOut(value), picture: photo({ ...likeness, [part]: value }) }] as const,
  );
  return (
    <section className="face-maker" aria-label={t("photo")}>
      <div className="face-maker-booth">
        <div className="passport-photo">{photo(likeness)}</div>
        <Button icon={Dices} onPress={() => setLikeness(stranger(likeness, String(Math.random())))}>
          {t("photo.shuffle")}
        </Button>
      </div>
      <div className="face-maker-parts">
        <Tiles
          label={t("photo.part")}
          layout="chips"
          faces={new Map(PART_NAMES.map((name) => [name, { title: t(`part.${name}`) }]))}
          picked={[part]}
          onChange={([name]) => setPart(name as PartName)}
        />
        <div className="face-maker-samples">
          <Tiles
            label={t(`part.${part}`)}
            isLabelHidden
            layout="chips"
            faces={new Map(samples)}
            picked={[likeness[part]]}
            onChange={([value]) => setLikeness({ ...likeness, [part]: value })}
          />
        </div>
      </div>
    </section>
  );
}

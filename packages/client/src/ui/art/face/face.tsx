import type { CSSProperties, ReactElement } from "react";
import { type Drawing, Marks } from "../drawing.tsx";
import { CLOTHES } from "./clothes.ts";
import { BEARDS, BROWS, EYES, GLASSES, JAWS, MOUTHS, NOSES } from "./features.ts";
import { HAIRSTYLES } from "./hair.ts";
import { CLOTH_COLOURS, HAIR_COLOURS, SKINS } from "./paints.ts";
import { PROPS } from "./props.ts";

/** Every part that a face picks one of. The ids are permanent, since a campaign may store a face. */
export const FACE_PARTS = {
  skin: SKINS,
  jaw: JAWS,
  eyes: EYES,
  brows: BROWS,
  nose: NOSES,
  mouth: MOUTHS,
  beard: BEARDS,
  glasses: GLASSES,
  hair: HAIRSTYLES,
  hairColour: HAIR_COLOURS,
  clothes: CLOTHES,
  clothColour: CLOTH_COLOURS,
};

export type Face = { [Part in keyof typeof FACE_PARTS]: keyof (typeof FACE_PARTS)[Part] } & {
  props?: readonly (keyof typeof PROPS)[];
};

function drawFace(face: Face): Drawing {
  const hair = HAIRSTYLES[face.hair];
  return [
    ...hair.behind,
    ...CLOTHES[face.clothes],
    ...JAWS[face.jaw],
    ...EYES[face.eyes],
    ...BROWS[face.brows],
    ...MOUTHS[face.mouth],
    ...BEARDS[face.beard],
    ...NOSES[face.nose],
    ...hair.front,
    ...GLASSES[face.glasses],
    ...(face.props ?? []).flatMap((prop) => PROPS[prop]),
  ];
}

/** Head and shoulders, to be placed in an SVG of 120 by 120. */
export function Bust({ face }: { face: Face }): ReactElement {
  const skin = SKINS[face.skin];
  const paints = {
    "--skin": skin.base,
    "--skin-shade": skin.shade,
    "--lip": skin.lip,
    "--hair": HAIR_COLOURS[face.hairColour],
    "--cloth": CLOTH_COLOURS[face.clothColour],
  } as CSSProperties;
  return (
    <g style={paints}>
      <Marks drawing={drawFace(face)} />
    </g>
  );
}

import { pick, type Rng, seedRng } from "@feverline/rules/engine/random";
import type { Alias, GhostView } from "@feverline/rules/paper-ghosts/state";
import { nextAliasId, FACE_PARTS as STORED_ORDER } from "@feverline/rules/paper-ghosts/year/passports";
import { characterOf } from "../../../ui/art/cast.ts";
import { FACE_PARTS, type Face } from "../../../ui/art/face/face.tsx";

export type PartName = keyof typeof FACE_PARTS | "prop";

/** An id for each part. */
export type Likeness = Record<PartName, string>;

type Sitting = Pick<Alias, "id" | "character" | "face">;

export const PART_NAMES = STORED_ORDER as readonly PartName[];

const OF_THE_PERIOD: Partial<Record<PartName, readonly string[]>> = {
  clothes: ["suit", "trench", "cardigan", "roll-neck", "flight-jacket", "field-jacket", "lab-coat"],
  prop: ["none", "fedora", "beret", "earrings", "pencil", "satchel"],
};

const DISGUISE: readonly PartName[] = ["glasses", "hairColour", "clothes", "clothColour", "prop"];

export function choicesFor(part: PartName): readonly string[] {
  return OF_THE_PERIOD[part] ?? Object.keys(FACE_PARTS[part as keyof typeof FACE_PARTS]);
}

function redrawn(likeness: Likeness, parts: readonly PartName[], rng: Rng): Likeness {
  return { ...likeness, ...Object.fromEntries(parts.map((part) => [part, pick(rng, choicesFor(part))])) };
}

/** The character in a disguise that depends on the seed alone, so that every browser draws the same. */
function disguised(character: string | null, seed: string): Likeness {
  const { props: _props, ...own } = characterOf(character).face;
  return redrawn({ ...own, prop: "none" }, DISGUISE, seedRng(seed));
}

export function stranger(likeness: Likeness, seed: string): Likeness {
  const rng = seedRng(seed);
  const drawn = redrawn(likeness, PART_NAMES, rng);
  return pick(rng, [true, true, false]) ? { ...drawn, beard: "none" } : drawn;
}

export function faceFrom({ prop, ...parts }: Likeness): Face {
  return { ...parts, props: prop === "none" ? [] : [prop] } as Face;
}

/** The server stores whatever ids it is sent, so one that is not a part of ours falls back on the disguise. */
export function likenessOf({ id, character, face }: Sitting): Likeness {
  const chosen = PART_NAMES.map((part, index) => [part, face[index] ?? ""] as const);
  const known = chosen.filter(([part, value]) => choicesFor(part).includes(value));
  return { ...disguised(character, id), ...Object.fromEntries(known) };
}

export function aliasFace(alias: Sitting): Face {
  return faceFrom(likenessOf(alias));
}

/** An alias that is being made, under the id that it will have, so that its disguise stays as it was shown. */
export function sittingOf(
  { dossier }: GhostView,
  character: string | null,
  face: readonly string[],
): Sitting {
  return { id: dossier ? nextAliasId(dossier, character) : "", character, face: [...face] };
}

import { expect, it } from "vitest";
import "../cast/characters.ts";
import { aliasFace, faceFrom, likenessOf, PART_NAMES, stranger } from "./faces.ts";

const alias = { id: "forger-1", character: "forger" };

it("an alias has the face that was made for it", () => {
  const likeness = stranger(likenessOf({ ...alias, face: [] }), "shuffle");
  expect(aliasFace({ ...alias, face: PART_NAMES.map((part) => likeness[part]) })).toEqual(faceFrom(likeness));
});

it("a part that is not one of ours gives way to the alias's own disguise", () => {
  for (const part of ["default", "__proto__", "constructor", "<b>"]) {
    expect(aliasFace({ ...alias, face: PART_NAMES.map(() => part) })).toEqual(
      aliasFace({ ...alias, face: [] }),
    );
  }
});

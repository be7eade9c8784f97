import { expect, test } from "vitest";
import { checkStory } from "./check.ts";
import { card, toyGame, toyStory } from "./testing/toy.ts";

const doing = (...effects) => ({ deck: [card("a", { effects })] });
const masts = { id: "masts", title: "Masts", text: "" };
const needsMasts = { objectives: [{ id: "raise", title: "", text: "", goal: "masts" }] };
const mastsInMarch = {
  amendments: [masts],
  deck: [
    { id: "march", stop: "month", month: 3 },
    card("law", { effects: [{ effect: "amend", amendment: "masts" }] }),
    { id: "may", stop: "month", month: 5 },
    card("repeal", { effects: [{ effect: "lapse", amendment: "masts" }] }),
  ],
};

test("a sound story has no fault", () => {
  expect(checkStory(toyGame, toyStory({ ...mastsInMarch, month: { 3: needsMasts, 4: needsMasts } }))).toEqual(
    [],
  );
});

test.each([
  [doing({ effect: "open-file", file: "x" }), 'deck > a: there is no file "x"'],
  [doing({ effect: "add-event", event: "x" }), 'deck > a: there is no event "x"'],
  [doing({ effect: "explode" }), 'deck > a: there is no effect "explode"'],
  [doing({ effect: "tell", card: card("b", { text: "{x}" }) }), 'deck > a > b: there is no word "x"'],
  [{ deck: [card("a", { when: { condition: "flag", flag: "x" } })] }, 'deck > a: nothing sets the flag "x"'],
  [{ deck: [card("a"), card("a")] }, "deck > a: its id is used twice"],
  [{ files: [card("f", { effects: [{ effect: "open-file", file: "f" }] })] }, "files > f: nothing opens it"],
  [{ crates: [card("c")] }, "crates > c: nothing opens it"],
  [{ amendments: [masts] }, "amendments > masts: nothing opens it"],
  [{ ...mastsInMarch, month: { 2: needsMasts } }, "month 2 > raise: it needs masts"],
  [{ ...mastsInMarch, month: { 5: needsMasts } }, "month 5 > raise: it needs masts"],
  [{ month: { 4: { required: 2 } } }, "month 4: it needs 2 of 1 objectives"],
  [{ month: { 4: { debriefs: { won: card("w") } } } }, "month 4: it has no lost debrief"],
  [
    { endings: [card("e", { when: { condition: "score", atLeast: 1 } })] },
    "endings: the last must always hold",
  ],
])("a fault is named with its place: %#", (parts, fault) => {
  expect(checkStory(toyGame, toyStory(parts))).toEqual([fault]);
});

import { CHARACTERS } from "@feverline/rules/rapid-response/setup";
import { expect, test } from "vitest";
import { readCode, writeCode } from "./codes.ts";

const GAME = {
  deal: "0123456789abcdeffedcba9876543210",
  epidemics: 5,
  hands: "private",
  characters: ["warden", "archivist", "courier"],
};
const CODE = "1-5p603-0123456789abcdeffedcba9876543210-15191a";

test("a link means the same game in every release", () => {
  expect(writeCode(GAME)).toBe(CODE);
  for (const copied of [CODE, CODE.toUpperCase(), `${CODE}).`]) expect(readCode(copied)).toEqual(GAME);
});

test("a link can hold every character", () => {
  for (const [index, character] of CHARACTERS.entries()) {
    const game = { ...GAME, hands: "open", characters: [character, CHARACTERS.at(index - 1)] };
    expect(readCode(writeCode(game))).toEqual(game);
  }
});

test("a link that is cut short says so, wherever it is cut", () => {
  for (let length = 0; length < CODE.length; length++)
    expect(() => readCode(CODE.slice(0, length))).toThrow("cut short");
});

test("a link from a newer release says so, whatever follows its number", () => {
  for (const code of [`2${CODE.slice(1)}`, "10-~anything"])
    expect(() => readCode(code)).toThrow("newer Feverline");
});

test("a link that has been changed deals nothing", () => {
  const changed = [...CODE].map(
    (digit, at) => CODE.slice(0, at) + (digit === "0" ? "1" : "0") + CODE.slice(at + 1),
  );
  const impossible = [{ characters: ["warden", "warden"] }, { deal: "0".repeat(32) }].map((fault) =>
    writeCode({ ...GAME, ...fault }),
  );
  for (const code of [...changed, ...impossible, `${CODE}0`, "<b>"])
    expect(() => readCode(code)).toThrow(/link/);
});

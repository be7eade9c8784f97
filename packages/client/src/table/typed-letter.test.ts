import { expect, test } from "vitest";
import { typedLetter } from "./typed-letter.ts";

test.each([
  ["Dvorak's B, where QWERTY has N", { key: "b", keyCode: 66 }, "b"],
  ["AZERTY's comma, where QWERTY has M", { key: ",", keyCode: 188 }, ""],
  ["Option N on a Mac", { key: "Dead", keyCode: 78 }, "n"],
  ["a Russian keyboard's Z", { key: "я", keyCode: 90 }, "z"],
  ["Caps Lock", { key: "H", keyCode: 72 }, "h"],
  ["F11, whose code is that of a small z", { key: "F11", keyCode: 122 }, ""],
])("a shortcut goes by the letter on the key: %s", (_, event, letter) => {
  expect(typedLetter(event)).toBe(letter);
});

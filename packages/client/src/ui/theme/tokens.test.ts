import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const css = readFileSync(new URL("./tokens.css", import.meta.url), "utf8");
const STRAINS = ["ember", "rime", "ochre", "sloe"];
const PAPERS = ["paper", "paper-raised", "paper-sunken"];

function luminance(token, theme) {
  const [, ...colours] = css.match(new RegExp(`--${token}: light-dark\\(#(\\w{6}), #(\\w{6})\\)`));
  const [red, green, blue] = colours[theme].match(/../g).map((pair) => {
    const share = Number.parseInt(pair, 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function weakPairs(inks, grounds, theme, least) {
  const pairs = inks.flatMap((ink) => grounds.map((ground) => [ink, ground]));
  return pairs.filter((pair) => {
    const levels = pair.map((token) => luminance(token, theme) + 0.05);
    return Math.max(...levels) / Math.min(...levels) < least;
  });
}

describe.each([
  ["light", 0],
  ["dark", 1],
])("in the %s theme", (_, theme) => {
  test("every colour for words has 4.5:1 contrast on every paper and wash", () => {
    const inks = [
      "ink",
      "ink-soft",
      "danger",
      "good",
      "caution",
      ...STRAINS.map((strain) => `${strain}-text`),
    ];
    const washes = ["danger", "good", "caution", ...STRAINS].map((name) => `${name}-wash`);
    expect(weakPairs(inks, [...PAPERS, ...washes], theme, 4.5)).toEqual([]);
  });

  test("every colour for shapes and edges has 3:1 contrast on paper, land and sea", () => {
    expect(weakPairs([...STRAINS, "edge", "focus", "route"], [...PAPERS, "land", "sea"], theme, 3)).toEqual(
      [],
    );
  });
});

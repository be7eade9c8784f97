import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { outlineOf, textsOf } from "@feverline/rules/campaign/outline";
import { ART } from "@feverline/stories/art/gallery";
import { CAMPAIGNS } from "@feverline/stories/campaigns";
import { mystery } from "@feverline/stories/paper-ghosts/edition-2/mystery";
import { expect, test } from "@playwright/test";

const CLIENT_DIR = join(import.meta.dirname, "../../../dist/client");
/** A shorter run of words, such as the name of an event, is no secret and could be anyone's. */
const TELLING_WORDS = 6;

/** Letters alone, so that no quoting or escaping by the bundler can hide a sentence. */
function letters(text) {
  return text
    .replace(/\\(u[0-9a-f]{4}|x[0-9a-f]{2}|n)/gi, "")
    .replace(/[^a-z]/gi, "")
    .toLowerCase();
}

function readFiles() {
  const files = readdirSync(CLIENT_DIR, { recursive: true }).filter((file) =>
    /\.(js|css|html|json|map|svg)$/.test(file),
  );
  return files.map((file) => readFileSync(join(CLIENT_DIR, file), "utf8")).join("");
}

function readBundle() {
  return letters(readFiles());
}

function sentencesOf(card) {
  return textsOf(card)
    .join("\n")
    .split(/[.!?\n]|\{[^}]*\}/)
    .filter((sentence) => sentence.trim().split(/\s+/).length >= TELLING_WORDS);
}

const stories = CAMPAIGNS.flatMap(({ id, editions }) =>
  editions.map(({ story }, index) => [`edition ${index + 1} of ${id}`, story]),
);

for (const [name, story] of stories) {
  test(`C5: no sentence of ${name} is in any file that a browser can fetch`, () => {
    const bundle = readBundle();
    expect(bundle.includes(letters("This slot is blank until the story fills it."))).toBe(true);

    const cards = outlineOf(story).cards.map(({ item }) => item);
    const sentences = [
      ...cards,
      ...story.amendments,
      ...story.months.flatMap(({ objectives }) => objectives),
    ].flatMap(sentencesOf);
    expect(sentences.length).toBeGreaterThan(cards.length);
    expect(sentences.filter((sentence) => bundle.includes(letters(sentence)))).toEqual([]);
  });
}

test("C5: no suspect or clue of Paper Ghosts is in any file that a browser can fetch", () => {
  const bundle = readBundle();
  const secrets = [
    ...mystery.suspects.flatMap(({ name, motive, specimen }) => [name, motive, specimen]),
    ...mystery.leads.flatMap((lead) => lead.findings ?? lead).map(({ text }) => text),
  ];
  expect(secrets.filter((secret) => bundle.includes(letters(secret)))).toEqual([]);
});

test("C5: no portrait, month or diagram is in any file that a browser can fetch", () => {
  const bundle = readFiles();
  const words = letters(bundle);
  // A picture that every browser does have, to show that a path would be found.
  expect(bundle).toContain("M0 112l60-30 46 22");

  const arts = Object.values(ART).flat();
  const pictures = new Set(
    arts.flatMap(({ speakers, months, rules }) => [speakers, months, rules].flatMap(Object.values)),
  );
  expect(pictures.size).toBeGreaterThan(90);
  const leaked = [...pictures].filter(({ svg, alt }) => {
    const paths = [...new Set([...svg.matchAll(/ d="([^"]{24,})"/g)].map(([, path]) => path))];
    // A diagram draws a piece or two just as the map does.
    return words.includes(letters(alt)) || paths.filter((path) => bundle.includes(path)).length > 2;
  });
  expect(leaked.map(({ alt }) => alt)).toEqual([]);
});

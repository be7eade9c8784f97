import { CHARACTERS, EVENTS } from "@feverline/rules/rapid-response/setup";
import { expect, test } from "vitest";
import book from "../games/outbreak/rulebook/book.tsx";
import { findTopic } from "../table/rulebook/rulebook.ts";
import { GAMES } from "./games.ts";

test.each(GAMES)("every link in the $name rulebook leads to one of its topics", async (game) => {
  const { chapters } = (await game.rulebook()).default;
  const text = chapters.flatMap(({ topics }) => topics.map(({ body }) => body)).join("\n");
  const links = [...text.matchAll(/\]\((.+?)\)/g)].map(([, topic]) => topic);
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter((topic) => !findTopic(chapters, topic))).toEqual([]);
});

test("the rulebook explains every character and event that can be dealt", () => {
  expect([...CHARACTERS, ...EVENTS].filter((id) => !findTopic(book.chapters, id))).toEqual([]);
});

import { expect, test } from "vitest";
import { noted, secondTable } from "../testing/table.ts";

function caught(position = {}, seat = {}, extras = {}) {
  return secondTable(
    {
      seats: [{ city: "kyiv", character: "courier", ...seat }, {}],
      cases: { kyiv: { rime: 3 } },
      infectionDeck: ["kyiv", "suva"],
      ...position,
    },
    { amendments: ["homes"], ...extras },
  ).do("end-turn");
}

const offered = (game) => game.state.prompt.options.map(({ id }) => id);

test("L19: the two scars on offer are those that fit what happened", () => {
  expect(offered(caught())).toEqual(["fever-fog", "bad-back"]);
  expect(offered(caught({ labs: ["kyiv"], outbreaks: 3 }))).toEqual(["tremor", "heavy-heart"]);
  expect(offered(caught({ panic: { kyiv: 1 } }))).toEqual(["known-face", "fever-fog"]);
  expect(offered(caught({ panic: { kyiv: 2 }, cases: { kyiv: { rime: 3 }, naples: { rime: 2 } } }))).toEqual([
    "crowd-shy",
    "sleepless",
  ]);
  expect(offered(caught({}, { scarCount: 1 }, { traits: ["fever-fog"] }))).toEqual([
    "bad-back",
    "burst-eardrum",
  ]);
});

test("L19: the annals say where a scar was taken", () => {
  const game = caught();
  game.send(0, "propose", { prompt: game.state.prompt.id, picks: ["bad-back"] });
  if (game.state.prompt?.proposal) game.send(1, "vote", { prompt: game.state.prompt.id, agree: true });
  expect(noted(game, "scarred")).toEqual([{ city: "kyiv", character: "courier", about: "bad-back" }]);
});

test("L20: a retired character becomes the helper of their home city, and their grudges go with them", () => {
  const traces = { helpers: { naples: "Assunta" }, grudges: [{ city: "dakar", character: "courier" }] };
  const game = caught({}, { scarCount: 2 }, { traces });
  expect(game.state.traces).toMatchObject({ helpers: { naples: "The courier" }, grudges: [] });
  expect(noted(game, "retired")).toMatchObject([{ city: "kyiv", character: "courier" }]);
});

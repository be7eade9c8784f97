import { amendmentModules } from "@feverline/rules/long-year/amendments/all";
import { firstCharacterModules } from "@feverline/rules/long-year/definition";
import { NEW_FUNDED_EVENTS } from "@feverline/rules/long-year/events/funded";
import { STANDING_EVENTS } from "@feverline/rules/long-year/events/standing";
import { laterCharacterModules } from "@feverline/rules/long-year/game";
import { scarModules } from "@feverline/rules/long-year/traits/scars";
import { firstUpgradeModules, laterUpgradeModules } from "@feverline/rules/long-year/traits/upgrades";
import { WEAKNESSES } from "@feverline/rules/long-year/weaknesses";
import { expect, test } from "vitest";
import { loadKit } from "../../table/plugin/load.ts";
import { characterOf, eventCard, eventText } from "../../ui/art/cast.ts";
import { longYear } from "./manifest.ts";
import { traitOf } from "./marks/traits.tsx";
import { markFacts } from "./marks/world.tsx";

const ids = (modules) => modules.map(({ id }) => id);
const load = (modules) => loadKit(longYear, { modules });

test("every scar, upgrade and weakness of the rules has its words", () => {
  const traits = [...ids([...scarModules, ...firstUpgradeModules, ...laterUpgradeModules]), ...WEAKNESSES];
  expect(traits.filter((id) => !traitOf({ strainNames: {} }, id))).toEqual([]);
});

test("every character has a portrait, and every event a picture", async () => {
  const characters = ids([...firstCharacterModules, ...laterCharacterModules]);
  await load([...characters, ...NEW_FUNDED_EVENTS]);
  expect(characters.filter((id) => characterOf(id) === characterOf(null))).toEqual([]);
  expect(
    [...NEW_FUNDED_EVENTS, ...STANDING_EVENTS].filter((id) => eventCard(id).picture.length === 0),
  ).toEqual([]);
});

test.each(amendmentModules)(
  "C5: the controls and sentences of $id come with it, and not before",
  async (module) => {
    const [before, after] = await Promise.all([load([]), load([module.id])]);
    const own = (kit) => [...Object.keys(kit.commands), ...Object.keys(kit.events)];
    const added = own(after).filter((name) => !own(before).includes(name));
    expect(added.sort()).toEqual(Object.keys({ ...module.commands, ...module.events }).sort());
  },
);

test("a city's standing event is named with what it does", () => {
  const marks = { panic: {}, startingLabs: [], standingEvents: { kyiv: "spare-hour" } };
  const { name, effect } = eventText("spare-hour");
  expect(effect).toMatch(/action/);
  expect(markFacts({ marks }, "kyiv")).toMatchObject([{ text: `Its card is also ${name}: ${effect}` }]);
});

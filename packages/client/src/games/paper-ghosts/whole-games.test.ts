import { seedRng } from "@feverline/rules/engine/random";
import { bringIntoForce } from "@feverline/rules/engine/steps";
import { firstAmendments } from "@feverline/rules/paper-ghosts/amendments/all";
import { paperGhosts } from "@feverline/rules/paper-ghosts/game";
import { world1961 } from "@feverline/rules/paper-ghosts/map";
import { EVENTS, FIRST_EVENTS, traitModules } from "@feverline/rules/paper-ghosts/modules";
import { describe, expect, it } from "vitest";
import { narrate } from "../../table/playback/narrate.ts";
import {
  BROKEN_TEXT,
  hasControl,
  playAtRandom,
  playedOut,
  wordsAt,
} from "../../table/testing/whole-games.ts";
import { cityFacts } from "../../table/words.tsx";
import { eventCard } from "../../ui/art/cast.ts";
import { traitText } from "./passport/traits.tsx";
import { sceneOf } from "./testing/scenes.ts";

/** A practice mission with every amendment in force, and all that they need within a random player's reach. */
function crowdedMission(game) {
  const runners = [0, 1].map((person) => ({ person, bot: false, host: person === 0 }));
  const { state } = paperGhosts.setup({ seed: `ghost table ${game}`, runners, options: {} });
  for (const { id } of firstAmendments) bringIntoForce(state, id);
  const city = ["lima", "mexico-city", "london"][game % 3];
  const { region, affiliation } = world1961.byId.get(city);
  const suits = (card) =>
    world1961.byId.get(card)?.[game % 2 ? "region" : "affiliation"] === (game % 2 ? region : affiliation);
  const hand = state.playerDeck.filter(suits).slice(0, 6);
  state.playerDeck = state.playerDeck.map((card) =>
    hand.includes(card) ? EVENTS[FIRST_EVENTS.length + hand.indexOf(card)] : card,
  );
  Object.assign(state.seats[state.active], { city, hand });
  state.safehouses.push(city);
  state.incidents[city] = 1;
  state.teams.push({ affiliation: "allied", city: "london" }, { affiliation: "neutral", city: "recife" });
  state.tokens.push(
    { kind: "report", city },
    { kind: "defector", city },
    { kind: "inspector", city: "lisbon" },
    { kind: "checkpoint", city: world1961.byId.get(city).neighbours[0] },
  );
  return state;
}

const moments = [...Array(24).keys()].flatMap((game) =>
  playAtRandom(paperGhosts, crowdedMission(game), seedRng(`${game}`)).slice(0, 40),
);

describe("over whole games of Paper Ghosts", () => {
  it("each command that was played had a control and words of its own, every amendment's among them", () => {
    const played = new Set(moments.map(({ command }) => command.do));
    const amended = firstAmendments.flatMap(({ commands }) => Object.keys(commands));
    const { kit } = sceneOf(moments[0].state);
    expect(amended.filter((name) => !played.has(name) || !kit.commands[name])).toEqual([]);
    const lacking = moments.filter(
      ({ state, seat, command }) => !hasControl(sceneOf(state, [seat]), seat, command),
    );
    expect(lacking.map(({ command }) => command)).toEqual([]);
  });

  it("every button, counter, dispatch and city reads as words, and every barred button says why", () => {
    const texts = moments.flatMap((moment) => {
      const scene = sceneOf(moment.state);
      return [
        ...wordsAt(sceneOf, moment),
        ...cityFacts(scene, scene.view.seats[moment.seat].city).map(({ text }) => text),
      ];
    });
    expect([...new Set(texts.filter((text) => BROKEN_TEXT.test(text)))]).toEqual([]);
  });

  it("no event passes untold, but for the bare end of the actions", () => {
    const untold = moments.flatMap(({ outcome: { state, events } }) => {
      const scene = sceneOf(state);
      return events.filter((event) => !scene.kit.events[event.type]).map(({ type }) => type);
    });
    expect([...new Set(untold)]).toEqual(["actions-ended"]);
  });

  it("playing the events out brings the pieces and counters to where the game has them", () => {
    const shown = ({
      seats,
      agents,
      incidents,
      safehouses,
      teams,
      tokens,
      escalations,
      affiliations,
      objectives,
      identities,
    }) => ({
      ...{ agents, incidents, teams, tokens, escalations, affiliations, objectives },
      safehouses: safehouses.toSorted(),
      cities: seats.map(({ city }) => city),
      cover: identities.map(({ alias }) => alias?.revealed),
    });
    for (const { state, seat, outcome } of moments.filter(({ command }) => command.do !== "undo")) {
      expect(shown(playedOut(sceneOf(state, [seat]), outcome))).toEqual(shown(outcome.state));
    }
  });

  it("a scratch holds up the passport with the new space as its last", () => {
    const { state, outcome } = moments.find((one) =>
      one.outcome.events.some(({ type }) => type === "cover-revealed"),
    );
    const event = outcome.events.find(({ type }) => type === "cover-revealed");
    const before = state.identities[event.seat].alias;
    expect(narrate(sceneOf(state, []), event).scratched).toMatchObject({
      name: before.name,
      revealed: [...before.revealed, event.space],
      concealed: before.concealed - 1,
    });
  });
});

it("every event has a picture and words, and every trait has words of its own", () => {
  expect(EVENTS.filter((id) => eventCard(id).picture.length === 0 || !eventCard(id).effect)).toEqual([]);
  expect(new Set(traitModules.map(({ id }) => traitText(id).name)).size).toBe(traitModules.length);
  expect(traitModules.filter(({ id }) => traitText(id).name === traitText("nobody").name)).toEqual([]);
});

import { seedRng } from "@feverline/rules/engine/random";
import { boardOf } from "@feverline/rules/map/board";
import { amendmentModules, firstAmendments } from "@feverline/rules/paper-ghosts/amendments/all";
import { paperGhostsCampaign } from "@feverline/stories/paper-ghosts/campaign";
import { Inquirers } from "@feverline/stories/paper-ghosts/testing/inquirers";
import { describe, expect, it } from "vitest";
import { optionFace, topicUi } from "../../table/campaign/decision/faces.ts";
import { gather } from "../../table/plugin/kit.ts";
import {
  BROKEN_TEXT,
  hasControl,
  playAtRandom,
  playedOut,
  scenesOf,
  wordsAt,
} from "../../table/testing/whole-games.ts";
import { cityFacts } from "../../table/words.tsx";
import { paperGhosts } from "./manifest.ts";
import { objectives } from "./objectives/objectives.tsx";
import { topics } from "./year/topics.tsx";

const { engine } = paperGhostsCampaign;

/** A random player seldom gets to a piece with the right cards, so each command is also tried where it could be given. */
function triedAtPieces(start) {
  const seat = start.active;
  const board = boardOf(start);
  const sites = start.modules.includes("the-wall") ? board.ids.slice(0, 12) : [];
  return [start.seats[seat].city, ...start.tokens.map(({ city }) => city), ...sites].flatMap((city) => {
    const state = structuredClone(start);
    const alike = (key) => board.ids.filter((id) => board.byId.get(id)[key] === board.byId.get(city)[key]);
    const hand = [...new Set([...alike("affiliation").slice(0, 3), ...alike("region").slice(0, 2)])];
    Object.assign(state.seats[seat], { city, hand });
    const legal = engine.legal(engine.view(state, { seats: [seat] }), seat);
    const oneOfEach = new Map(legal.map((command) => [command.do, command]));
    return [...oneOfEach.values()]
      .filter((command) => added.includes(command.do))
      .map((command) => ({ state, seat, command, outcome: engine.apply(state, seat, command) }));
  });
}

const added = amendmentModules.flatMap((module) =>
  firstAmendments.includes(module) ? [] : Object.keys(module.commands ?? {}),
);

/** A random game of the group's next month, from its first story card to its result. */
function playMonth({ record }) {
  const seed = `ghost table ${record.campaign.month}`;
  const runners = [0, 1].map((person) => ({ person, bot: false, host: person === 0 }));
  const played = playAtRandom(
    engine,
    engine.setup({ seed, runners, options: { record } }).state,
    seedRng(seed),
  );
  const inPlay = played.filter(({ state }) => state.phase === "actions" && !state.prompt);
  const walled = inPlay.find(({ state }) => state.modules.includes("the-wall") && state.actionsLeft > 0);
  return [...played, ...triedAtPieces((walled ?? inPlay[0]).state)];
}

function playYear(finale, from) {
  const group = new Inquirers();
  group.preferred = [finale];
  const months = [...Array(13).keys()].slice(from);
  return months.flatMap((month) => playMonth(group.playUntil(month, () => true)));
}

describe("over a year of Paper Ghosts, edition 2, with both finales", () => {
  const moments = [...playYear("audit", 1), ...playYear("farewell", 12)];
  const { sceneOf, kitOf } = scenesOf(paperGhosts, engine, moments);

  it("each command that was played had a control, every new amendment's among them", () => {
    const played = new Set(moments.map(({ command }) => command.do));
    expect(added.filter((name) => !played.has(name))).toEqual([]);
    const lacking = moments.filter(
      ({ state, seat, command }) => !hasControl(sceneOf(state, [seat]), seat, command),
    );
    expect(lacking.map(({ command }) => command)).toEqual([]);
  });

  it("every button, dispatch, piece, seat, objective and decision reads as words", () => {
    const wordsOf = ({ title = "", subtitle = "", text = "", note = "", origins = [] }) => [
      ...[title, subtitle, text, note].map(String),
      ...origins.flatMap(({ when, text, team = "" }) => [when, text, team]),
    ];
    const texts = moments.flatMap((moment) => {
      const scene = sceneOf(moment.state);
      const { prompt, tokens, seats } = scene.view;
      const topic = prompt?.kind === "decision" && topicUi({ topics }, prompt.topic, scene);
      const shown = [
        ...[...tokens, seats[moment.seat]].flatMap(({ city }) => cityFacts(scene, city)),
        ...gather(scene, (plugin) => plugin.seatFacts?.(moment.seat, scene)),
        ...objectives(scene).list,
        ...(topic ? prompt.options.map((option) => optionFace(topic, option, prompt, scene)) : []),
      ];
      return [...wordsAt(sceneOf, moment), ...shown.flatMap(wordsOf)];
    });
    expect([...new Set(texts.filter((text) => BROKEN_TEXT.test(text)))]).toEqual([]);
  });

  it("no event passes untold, but for the bare end of the actions", () => {
    const untold = moments.flatMap(({ outcome: { state, events } }) =>
      events.filter(({ type }) => !kitOf(state).events[type]).map(({ type }) => type),
    );
    expect([...new Set(untold)]).toEqual(["actions-ended"]);
  });

  it("playing the events out brings the pieces, tunnels and credit to where the game has them", () => {
    const shown = ({ tokens, dossier: { inquiry } }) => [
      tokens.map(({ kind, city }) => `${kind} ${city}`).sort(),
      [inquiry.tunnels, inquiry.meetings, inquiry.pin?.credit],
    ];
    const inPlay = moments.filter(({ state, command }) => state.phase !== "before" && command.do !== "undo");
    for (const { state, seat, outcome } of inPlay)
      expect(shown(playedOut(sceneOf(state, [seat]), outcome))).toEqual(shown(outcome.state));
  });
});

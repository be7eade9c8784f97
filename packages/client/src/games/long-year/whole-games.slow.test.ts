import { seedRng } from "@feverline/rules/engine/random";
import { amendmentModules } from "@feverline/rules/long-year/amendments/all";
import { LEFT_PAGE, RIGHT_PAGE } from "@feverline/rules/long-year/ledger-entries";
import { longYearCampaign } from "@feverline/stories/long-year/campaign";
import { Group } from "@feverline/stories/long-year/testing/group";
import { describe, expect, it } from "vitest";
import { originOf } from "../../table/campaign/annals.ts";
import { optionFace, partFace, topicUi } from "../../table/campaign/decision/faces.ts";
import { gather, lastingPart } from "../../table/plugin/kit.ts";
import {
  BROKEN_TEXT,
  hasControl,
  playAtRandom,
  playedOut,
  scenesOf,
  wordsAt,
} from "../../table/testing/whole-games.ts";
import { cityFacts } from "../../table/words.tsx";
import { yearOf } from "./amendment.tsx";
import { topics } from "./decisions/topics.tsx";
import { longYear } from "./manifest.ts";
import { objectives } from "./objectives.ts";

const { engine, editions } = longYearCampaign;

/** A random player seldom gets to a piece, so each kind of command is also tried where one stands. */
function triedAtPieces(start) {
  const seat = start.active;
  const cities = Object.values(start.pieces).flatMap((sites) => sites.slice(0, 1));
  return [start.seats[seat].city, ...cities].flatMap((city) => {
    const state = structuredClone(start);
    Object.assign(state.seats[seat], { city, hand: [city] });
    const legal = engine.legal(engine.view(state, { seats: [seat] }), seat);
    const oneOfEach = new Map(legal.map((command) => [command.do, command]));
    return [...oneOfEach.values()].map((command) => ({
      state,
      seat,
      command,
      outcome: engine.apply(state, seat, command),
    }));
  });
}

/** A random game of each month, from its first story card to its result, in a year that is won by decree. */
function playYear(edition) {
  const group = new Group({}, edition);
  return Array.from({ length: 12 }, (_, index) => {
    const { record } = group.reach(index + 1);
    const seed = `year table ${index}`;
    const runners = [...Array(2 + (index % 3)).keys()].map((person) => ({
      person,
      bot: false,
      host: person === 0,
    }));
    const played = playAtRandom(
      engine,
      engine.setup({ seed, runners, options: { record } }).state,
      seedRng(seed),
    );
    const firstTurn = played.find(({ state }) => state.phase === "actions" && !state.prompt);
    return [...played, ...triedAtPieces(firstTurn.state)];
  }).flat();
}

describe.each(editions.map((_, index) => index + 1))(
  "over a year of The Long Year, edition %i",
  (edition) => {
    const moments = playYear(edition);
    const endings = moments.map(({ outcome }) => outcome.state).filter(({ result }) => result);
    const { sceneOf, kitOf } = scenesOf(longYear, engine, moments);

    it("each command that was played had a control, most of the amendments' among them", () => {
      const inForce = new Set(moments.flatMap(({ state }) => state.modules));
      const amended = amendmentModules.flatMap(({ id, commands = {} }) =>
        inForce.has(id) ? Object.keys(commands) : [],
      );
      const played = new Set(moments.map(({ command }) => command.do));
      expect(amended.filter((name) => played.has(name)).length).toBeGreaterThan(amended.length / 2);
      const lacking = moments.filter(
        ({ state, seat, command }) => !hasControl(sceneOf(state, [seat]), seat, command),
      );
      expect(lacking.map(({ command }) => command)).toEqual([]);
    });

    it("every button, counter, dispatch, city and seat reads as words, and every barred button says why", () => {
      const texts = moments.flatMap((moment) => {
        const scene = sceneOf(moment.state);
        const facts = [
          ...cityFacts(scene, scene.view.seats[moment.seat].city),
          ...gather(scene, (plugin) => plugin.seatFacts?.(moment.seat, scene)),
        ];
        return [...wordsAt(sceneOf, moment), ...facts.map(({ text }) => text)];
      });
      expect([...new Set(texts.filter((text) => BROKEN_TEXT.test(text)))]).toEqual([]);
    });

    it("every objective, decision and origin of a mark reads as words", () => {
      const wordsOf = ({ title, subtitle = "", text = "", note = "", facts = [] }) =>
        [title, subtitle, text, note, ...facts.map((fact) => fact.text)].map(String);
      const decisionWords = (scene, question) => {
        const topic = topicUi({ topics }, question.topic, scene);
        const faces = question.options.flatMap((option) => [
          optionFace(topic, option, question, scene),
          ...(option.parts ?? []).flatMap((part) =>
            part.values.map((value) => partFace(topic, value, part, scene, option)),
          ),
        ]);
        return [topic.title(question, scene), topic.lead?.(question, scene) ?? "", ...faces.flatMap(wordsOf)];
      };
      const sample = moments.filter(
        ({ state: { prompt }, command }) => prompt?.kind === "decision" || command.do === "end-turn",
      );
      const texts = sample.flatMap(({ state }) => {
        const scene = sceneOf(state);
        const { prompt } = scene.view;
        return [
          ...objectives(scene).list.flatMap(wordsOf),
          ...(prompt?.kind === "decision" ? decisionWords(scene, prompt) : []),
        ];
      });
      const origins = endings.flatMap((state) => {
        const scene = sceneOf(state);
        const facts = scene.board.ids.flatMap((city) => cityFacts(scene, city));
        return facts.flatMap(({ text, origins = [] }) => [text, ...origins.flatMap(Object.values)]);
      });
      expect([...new Set([...texts, ...origins].filter((text) => BROKEN_TEXT.test(text)))]).toEqual([]);
    });

    it.runIf(edition > 1)(
      "each entry of the ledger has its sentence, and each city's panic its origin",
      () => {
        for (const state of endings) {
          const scene = sceneOf(state);
          const entries = state.campaign.annals.filter(({ kind }) =>
            [...LEFT_PAGE, ...RIGHT_PAGE].includes(kind),
          );
          const worded = lastingPart(scene.kit, "annals");
          expect(entries.filter(({ kind }) => !worded[kind])).toEqual([]);
          expect(entries.filter((entry) => BROKEN_TEXT.test(originOf(yearOf(scene), entry).text))).toEqual(
            [],
          );
          const isExplained = (city) =>
            cityFacts(scene, city).some(
              ({ text, origins }) => text.startsWith("Panic") && origins.length > 0,
            );
          expect(Object.keys(state.panic).filter((city) => !isExplained(city))).toEqual([]);
        }
      },
    );

    it("no event passes without narration, but for the bare end of the actions", () => {
      const silent = moments.flatMap(({ outcome: { state, events } }) =>
        events.filter(({ type }) => !kitOf(state).events[type]).map(({ type }) => type),
      );
      expect([...new Set(silent)]).toEqual(["actions-ended"]);
    });

    it("playing the events out brings the pawns, cases and counters to where the game has them", () => {
      const shown = ({ seats, supply, labs, outbreaks, epidemics, cures, panic }) => [
        seats.map(({ city }) => city),
        labs.toSorted(),
        { supply, outbreaks, epidemics, cures, panic },
      ];
      const inPlay = moments.filter(
        ({ state, command }) => state.phase !== "before" && command.do !== "undo",
      );
      for (const { state, seat, outcome } of inPlay)
        expect(shown(playedOut(sceneOf(state, [seat]), outcome))).toEqual(shown(outcome.state));
    });
  },
);

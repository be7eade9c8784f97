import { decide } from "@feverline/bots/bot";
import { cloneState } from "@feverline/rules/engine/clone";
import { awaited } from "@feverline/rules/engine/game";
import { pick, randomFraction, seedRng } from "@feverline/rules/engine/random";
import { SPECTATOR } from "@feverline/rules/engine/state";
import { SERVER } from "@feverline/rules/engine/vocabulary";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Games } from "../matches/games.ts";

const games = new Games();
const RUNS = {
  seed: Number(process.env.PROPERTY_SEED ?? 1),
  numRuns: Number(process.env.PROPERTY_GAMES ?? 6),
};
const ASIDE_CHANCE = 0.1;

/** Seat 0 is a bot's. The others are people's, who lend them to bots and take them back. */
function deal(id, kind, seed, seats) {
  const { engine, campaign } = games.require(id);
  const runners = [...Array(seats).keys()].map((person) => ({
    person,
    bot: person === 0,
    host: person === 1,
  }));
  const settings = { hands: "private", epidemics: 4 };
  const options = kind === "campaign" ? { record: campaign.start(settings) } : settings;
  return { engine, state: engine.setup({ seed, runners, options }).state };
}

function nextCommand(engine, state, events, rng) {
  const anyone = pick(rng, [...state.seats.keys()]);
  const { hand } = state.seats[anyone];
  if (state.phase === "actions" && randomFraction(rng) < ASIDE_CHANCE) {
    if (hand.length > 0 && pick(rng, [true, false]))
      return [anyone, { do: "show", cards: [pick(rng, hand)] }];
    const { person, bot, host } = state.players[anyone];
    if (anyone > 0) return [SERVER, { do: "staff", seat: anyone, person, bot: !bot, host }];
  }
  const [seat] = awaited(state);
  const viewer = { seats: [seat] };
  const told = engine.filterEvents(state, events, viewer);
  return [seat, decide("quick", { view: engine.view(state, viewer), seat, events: told, seed: "" }).command];
}

/** The same command where other cards are shown. Agreeing names its card only if that was not in sight. */
function inTwin(twin, seat, command, proposal, rng) {
  if (command.do === "show") return { do: "show", cards: [pick(rng, twin.seats[seat].hand)] };
  if (command.do !== "agree") return command;
  return twin.prompt.request ? { do: "agree", card: command.card ?? proposal.card } : { do: "agree" };
}

test.each([
  ["rapid-response", "game"],
  ["long-year", "campaign"],
  ["paper-ghosts", "game"],
  ["paper-ghosts", "campaign"],
])(
  "R48: in a %s %s, a spectator's views and events do not depend on which cards were shown to the team",
  (id, kind) => {
    let telling = 0;
    const holds = fc.property(
      fc.noShrink(fc.noBias(fc.nat())),
      fc.integer({ min: 2, max: 4 }),
      (seed, seats) => {
        const rng = seedRng(`play ${seed}`);
        let { engine, state } = deal(id, kind, String(seed), seats);
        let twin = cloneState(state);
        let thisTurn = [];
        const bytes = (outcome, viewer) =>
          JSON.stringify([
            engine.view(outcome.state, viewer),
            engine.filterEvents(outcome.state, outcome.events, viewer),
          ]);
        while (state.phase !== "over") {
          const [seat, command] = nextCommand(engine, state, thisTurn, rng);
          const real = engine.apply(state, seat, command);
          let other = engine.apply(twin, seat, inTwin(twin, seat, command, state.prompt?.command, rng));
          // A move may rest on what the team knows: a gamble on a candidate, or a tip-off about the rest.
          if (!other.ok || command.event === "tip-off") other = real;
          expect(bytes(other, SPECTATOR)).toBe(bytes(real, SPECTATOR));
          if (bytes(other, { seats: [0] }) !== bytes(real, { seats: [0] })) telling++;
          thisTurn = real.state.turn === state.turn ? [...thisTurn, ...real.events] : [];
          [state, twin] = [real.state, other.state];
        }
      },
    );
    fc.assert(holds, RUNS);
    expect(telling).toBeGreaterThan(20);
  },
);

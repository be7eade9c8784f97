import { awaited } from "@feverline/rules/engine/game";
import { pick, randomFraction, seedRng } from "@feverline/rules/engine/random";
import { STRAINS } from "@feverline/rules/outbreak/strains";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { expect, test } from "vitest";
import { decide } from "../bot.ts";
import { dealGame } from "../simulation/series.ts";
import { apply } from "./apply.ts";
import { Choices, firstOf, kindOf, secondOf } from "./choices.ts";
import { fastGameOf } from "./from-state.ts";
import { CARD_IDS, CITIES, FastGame, HAND_ROOM } from "./game.ts";

const NAMES =
  "end-turn drive direct-flight charter-flight shuttle rendezvous supply-run build-lab treat give take cure archive discard arrange".split(
    " ",
  );
const RESULTS = [undefined, "cures", "outbreaks", "cases", "cards"];

function handOf(game, seat) {
  return [...game.hands.subarray(seat * HAND_ROOM, seat * HAND_ROOM + game.handSizes[seat])];
}

function commandOf(game, choice) {
  const [kind, first, second] = [kindOf(choice), firstOf(choice), secondOf(choice)];
  const name = NAMES[kind] ?? CARD_IDS[kind];
  const id = CARD_IDS[first];
  const from = second === CITIES ? undefined : CARD_IDS[second];
  const top = [
    ...game.infectionDeck.subarray(Math.max(game.infectionBottom, game.infectionTop - 6), game.infectionTop),
  ].reverse();
  const args = {
    "end-turn": {},
    rendezvous: { to: id, pawn: second },
    "supply-run": { to: id, card: CARD_IDS[second] },
    "build-lab": { from },
    treat: { strain: STRAINS[first] },
    give: { card: id, with: second },
    take: { card: id, with: second },
    cure: {
      cards: handOf(game, game.chooser).flatMap((card, place) =>
        second & (1 << place) ? CARD_IDS[card] : [],
      ),
    },
    archive: { card: id },
    discard: { card: id },
    arrange: { cards: [top[first], ...top.toSpliced(first, 1)].map((card) => CARD_IDS[card]) },
    medevac: { to: id, pawn: second },
    "prefab-lab": { city: id, from },
    "ring-vaccination": { card: id },
    curfew: {},
    "early-warning": {},
  }[name] ?? { to: id, pawn: second === game.chooser ? undefined : second };
  return JSON.parse(
    JSON.stringify({ ...(kind < CITIES ? { do: name } : { do: "play", event: name }), ...args }),
  );
}

function keyOf({ cards, ...command }) {
  const rest = Object.entries(command).sort().join();
  return `${rest} ${command.do === "cure" ? cards.toSorted() : cards}`;
}

/** Where one layer or pile ends and the next begins. Each model has its own numbers for them. */
function breaksIn(numbers) {
  return numbers.map((number, place) => Number(number !== numbers[place - 1])).join("");
}

/** All that the two have in common, whatever order each keeps it in. */
function factsOf(game) {
  const { active, actionsLeft, outbreaks, epidemics, skipInfection, stored, discardedEvents } = game;
  return JSON.stringify([
    [active, actionsLeft, outbreaks, epidemics, skipInfection, stored, discardedEvents, game.rng],
    [game.board, game.hasLab, game.playerDeck.subarray(0, game.playerCards)].map(String),
    String(game.infectionDeck.subarray(game.infectionBottom, game.infectionTop)),
    String(game.infectionDiscard.subarray(0, game.infectionDiscards)),
    [game.toLab, game.unseen].map(String),
    breaksIn(
      [...game.infectionDeck.subarray(game.infectionBottom, game.infectionTop)].map(
        (card) => game.layerOf[card],
      ),
    ),
    breaksIn([...game.pileAt.subarray(0, game.playerCards)]),
    [0, 1, 2, 3].map((seat) => handOf(game, seat).sort()),
  ]);
}

/** Some games follow a bot for the most part, since random ones never find a cure. */
function playTwins(index, seen) {
  const state = dealGame({ seed: "twins", epidemics: 4 + (index % 4 === 0 ? 2 : 0), hands: "open" }, index);
  for (const player of state.players) Object.assign(player, { standingConsent: true, windows: "never" });
  if (index % 5 === 2) state.labs.push("dakar", "kyiv", "lisbon", "halifax", "naples");
  const rng = seedRng(`twins ${index}`);
  const guided = index % 5 === 1;
  const choices = new Choices();
  let game = fastGameOf(state);
  let plan = [];
  while (!state.result) {
    const [seat] = awaited(state);
    const view = rapidResponse.view(state, { seats: [seat] });
    choices.list(game);
    const offered = [...choices.items.subarray(0, choices.count)].map((choice) => ({
      choice,
      command: commandOf(game, choice),
    }));
    const keys = offered.map(({ command }) => keyOf(command));
    expect([game.chooser, keys.toSorted().join("\n")]).toEqual([
      seat,
      rapidResponse.legal(view, seat).map(keyOf).sort().join("\n"),
    ]);

    if (guided && plan.length === 0 && randomFraction(rng) < 0.99) {
      const { via = [], ...command } = decide("quick", { view, seat, events: [], seed: "" }).command;
      plan = [...via.map((to) => ({ ...command, to })), command];
    }
    const kind = pick(rng, [...new Set(offered.map(({ choice }) => kindOf(choice)))]);
    const advised = plan.length > 0 ? offered[keys.indexOf(keyOf(plan.shift()))] : undefined;
    const { choice, command } =
      advised ??
      pick(
        rng,
        offered.filter((one) => kindOf(one.choice) === kind),
      );
    expect(rapidResponse.advance(state, seat, command).ok).toBe(true);
    game = new FastGame().copyFrom(game);
    apply(game, choice);
    expect([RESULTS[game.result], factsOf(game)]).toEqual([state.result?.reason, factsOf(fastGameOf(state))]);
    seen.add(command.event ?? command.do).add(state.result?.reason ?? command.do);
    if (command.from) seen.add("a lab moved");
    if (Object.values(state.cures).includes("eradicated")) seen.add("an eradication");
  }
}

test("the fast model offers the engine's choices and reaches its positions, over whole games", () => {
  const seen = new Set();
  const games = Number(process.env.PROPERTY_GAMES ?? 25);
  for (let index = 0; index < games; index++) playTwins(index, seen);
  const wanted = [
    ...NAMES,
    ...CARD_IDS.slice(CITIES, -1),
    ...RESULTS.slice(1),
    "a lab moved",
    "an eradication",
  ];
  expect(wanted.filter((part) => !seen.has(part))).toEqual([]);
});

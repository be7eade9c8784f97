import { botRunners, playOut } from "@feverline/bots/simulation/play-out";
import { MONTH_NAMES } from "@feverline/rules/campaign/record";
import { playYear } from "@feverline/rules/campaign/run";
import { SERVER } from "@feverline/rules/engine/vocabulary";
import { HOME_CITIES } from "@feverline/rules/long-year/home-cities";
import { ledgerOf } from "@feverline/rules/long-year/ledger-entries";
import { world } from "@feverline/rules/map/world";
import { longYearCampaign as rules } from "@feverline/stories/long-year/campaign";
import { describe, expect, test } from "vitest";

class Stop extends Error {}

interface Habits {
  bot?: "quick" | "random";
  players?(game: number): number;
  /** They give up as soon as the game has begun. */
  concede?: boolean;
  promiseLeast?: boolean;
  /** Everyone starts each game one scar from retiring. */
  frail?: boolean;
}

/** Plays a year, and keeps every game's events apart from the annals, each with who was in the seats. */
function witnessedYear(
  seed: string,
  { bot = "quick", players = () => 2, concede, promiseLeast, frail }: Habits,
) {
  const games = [];
  const record = playYear(rules, {
    seed,
    edition: 2,
    options: {},
    runners: (game) => botRunners(players(game)),
    play(state) {
      const events = [];
      let cast = [];
      const keep = (told) => {
        events.push(...told.map((event) => ({ ...event, cast })));
        cast = state.seats.map(({ character }) => character);
      };
      const interruption = () => {
        const { phase, prompt } = state;
        if (concede && phase === "actions" && !prompt) return [SERVER, { do: "concede" }];
        const mayDecline = prompt?.options?.some(({ id }) => id === "no-more") && !prompt.proposal;
        return promiseLeast && mayDecline
          ? [0, { do: "propose", prompt: prompt.id, picks: ["no-more"] }]
          : undefined;
      };
      if (frail)
        for (const { id } of state.campaign.roster)
          state.sheets[id] = { scars: ["tremor", "bad-back"], upgrades: [] };
      while (state.phase !== "over") {
        try {
          playOut(rules.engine, state, bot, `${seed}/${games.length}`, (_seat, _command, outcome) => {
            keep(outcome.events);
            if (interruption()) throw new Stop();
          });
        } catch (error) {
          if (!(error instanceof Stop)) throw error;
          keep(rules.engine.advance(state, ...interruption()).events);
        }
      }
      games.push({ events, pieces: state.pieces });
      return state;
    },
  });
  return { record, games };
}

/** A character who retires during a command has left the seat by its end, and an entry then names nobody. */
const by = (event, character, seat = event.seat) => character === null || event.cast[seat] === character;
const promise =
  (status: string) =>
  (event, { city, character }) =>
    event.type === "promise-changed" &&
    event.call.status === status &&
    event.call.city === city &&
    event.call.giver === character;
const removed =
  (piece: string) =>
  (event, { city, character }) =>
    event.type === "piece-removed" && event.piece === piece && event.city === city && by(event, character);
const unloaded =
  (kind: string, change: string) =>
  (event, { character }) =>
    event.type === "cargo-changed" && event.kind === kind && event.change === change && by(event, character);
const inCity =
  (type: string, more = {}) =>
  (event, { city }) =>
    event.type === type &&
    event.city === city &&
    Object.entries(more).every(([name, value]) => event[name] === value);

/** For each kind of entry, the events that its game must have had. */
const EVIDENCE = {
  eradicated: [(event, { about }) => event.type === "eradicated" && event.strain === about],
  "flock-netted": [removed("flock")],
  "promise-kept": [promise("kept")],
  "promise-broken": [promise("broken")],
  "owned-up": [inCity("owned-up")],
  landed: [inCity("piece-removed", { piece: "stranded" }), unloaded("evacuees", "delivered")],
  "centrifuge-housed": [unloaded("centrifuge", "delivered")],
  delivered: [removed("depot")],
  "crowd-met": [removed("crowd")],
  "key-housed": [inCity("home-moved")],
  "beacon-lit": [removed("beacon")],
  complaint: [(event, { city }) => event.card?.title === `From the people of ${world.byId.get(city).name}`],
  "walked-out": [
    inCity("outbreak"),
    (event, { city, character }) =>
      event.type === "moved" && event.from === city && by(event, character, event.pawn),
  ],
  "lab-lost": [inCity("lab-destroyed")],
  "rumour-unanswered": [inCity("piece-placed", { piece: "rumour" })],
  "left-behind": [inCity("piece-placed", { piece: "hill-camp" })],
  spoiled: [unloaded("doses", "spoiled")],
  "crowd-unfollowed": [(event) => event.card?.title === "The other half"],
};

const namedIn = (text: string) => world.cities.filter(({ name }) => text.includes(name)).map(({ id }) => id);

const GROUPS: Record<string, Habits> = {
  "plays well": {},
  "plays at random, with other players each game": { bot: "random", players: (game) => 2 + (game % 3) },
  "concedes every game": { concede: true },
  "promises as little as it can": { promiseLeast: true, players: () => 3 },
  "retires everyone": { bot: "random", frail: true, players: () => 4 },
};

describe.each(Object.entries(GROUPS))("a group that %s", (name, habits) => {
  const { record, games } = witnessedYear(name, habits);
  const { campaign, journal, marks } = record;

  test("reaches an epilogue, with no word left unfilled", () => {
    expect(journal.at(-1).id).toBe("ruled-off");
    expect(
      journal.filter((card) =>
        /[{}]|undefined|the newcomer|one of us,/.test(JSON.stringify(Object.values(card))),
      ),
    ).toEqual([]);
  });

  test("L18: has no entry in its ledger that its games' events do not bear out", () => {
    const entries = Object.values(ledgerOf(record)).flat();
    const unfounded = entries.filter(
      (entry) =>
        !EVIDENCE[entry.kind].every((shows) => games[entry.game].events.some((event) => shows(event, entry))),
    );
    expect(entries.length).toBeGreaterThan(5);
    expect(unfounded).toEqual([]);
  });

  test("has every promise that it gave in its ledger", () => {
    const given = games.flatMap(({ events }) =>
      events.filter(({ type, call }) => type === "promise-changed" && call.status === "given"),
    );
    const settled = campaign.annals.filter(
      ({ kind }) => kind === "promise-kept" || kind === "promise-broken",
    );
    expect(settled.map(({ city }) => city).sort()).toEqual(given.map(({ call }) => call.city).sort());
  });

  test("L21: is rung only for reasons that its year has", () => {
    const unfounded = campaign.annals.filter(({ kind, city, character, about }, index) => {
      if (kind !== "called" || about === "overlooked") return false;
      if (about === "home") return HOME_CITIES[character] !== city;
      if (about === "cared-for") return !marks.care[city];
      return !campaign.annals
        .slice(0, index)
        .some((one) => one.kind === about && one.city === city && one.character === character);
    });
    expect(unfounded).toEqual([]);
  });

  test("hears of no city in a character's epilogue but those of that character's own entries, with their months", () => {
    const cards = journal.filter(({ id }) => id === "afterwards");
    const veterans = campaign.roster.filter(
      ({ id }) => campaign.results.filter(({ cast }) => cast.includes(id)).length >= 3,
    );
    expect(cards.map(({ title }) => title)).toEqual(veterans.map((entry) => entry.name));
    for (const [index, { text }] of cards.entries()) {
      const theirs = campaign.annals.filter(({ character }) => character === veterans[index].id);
      for (const line of text.split("\n\n")) {
        const month = MONTH_NAMES.findIndex((one) => line.includes(`in ${one}`)) + 1;
        const isTheirs = (city) =>
          theirs.some((one) => one.city === city && (month === 0 || one.month === month));
        expect(
          namedIn(line).filter((city) => !isTheirs(city)),
          line,
        ).toEqual([]);
      }
    }
  });

  test("hears of no city in the rest of its epilogue that its year did not touch", () => {
    const touched = [
      world.headquarters,
      ...Object.keys({ ...marks.panic, ...marks.care }),
      ...campaign.annals.map(({ city }) => city),
    ];
    const cards = journal.filter(({ kind }) => kind === "epilogue");
    expect(cards.flatMap(({ text }) => namedIn(text)).filter((city) => !touched.includes(city))).toEqual([]);
    expect(cards.at(-1).text).toContain(`Entries on the right, ${ledgerOf(record).right.length}.`);
  });
});

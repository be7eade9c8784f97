import { type AnnalKind, recall } from "../../campaign/annals.ts";
import { campaignOf, gamesPlayedBy } from "../../campaign/record.ts";
import { shuffle } from "../../engine/random.ts";
import type { CityId } from "../../engine/vocabulary.ts";
import { homeOf } from "../goals.ts";
import { HOME_CITIES } from "../home-cities.ts";
import { RIGHT_PAGE } from "../ledger-entries.ts";
import { around } from "../nearness.ts";
import type { YearPlay } from "../state.ts";
import { isTrusted } from "../traces.ts";
import { ASKS } from "./asks.ts";
import type { Ask, Call, Reason } from "./call.ts";

type Caller = Pick<Call, "city" | "reason" | "character" | "month">;

const CALLS = 3;
/** How many games a character has played before they ask for anything. */
const GAMES_BEFORE_ASKING = 3;
/** A character is given longer to get home than a city gives a visitor. */
const HOME_BY = 3;

/** The reasons that are moments of the annals, the most pressing first. */
const REMEMBERED: readonly (Reason & AnnalKind)[] = [
  "left-behind",
  "crowd-unfollowed",
  "spoiled",
  "promise-broken",
  "walked-out",
  "scarred",
  "rumour-unanswered",
  "lab-lost",
  "call-refused",
  "landed",
  "flyway-kept",
  "outbreak",
  "first-call",
  "complaint",
];

/** The first character at the table whose one request of the year is still to come. */
function requests({ now }: YearPlay): Caller[] {
  const asked = recall(now, { kinds: ["called"], about: "home" });
  const callers = now.seats.flatMap(({ character }): Caller[] => {
    const city = HOME_CITIES[character ?? ""];
    if (
      character === null ||
      city === undefined ||
      gamesPlayedBy(campaignOf(now), character) < GAMES_BEFORE_ASKING
    )
      return [];
    const hasAsked = asked.some((annal) => annal.character === character);
    return hasAsked ? [] : [{ city, reason: "home", character, month: null }];
  });
  return callers.slice(0, 1);
}

function remembered({ now }: YearPlay): Caller[] {
  return REMEMBERED.flatMap((reason) =>
    recall(now, { kinds: [reason] })
      .toReversed()
      .flatMap(({ city, character, month }) => (city === null ? [] : { city, reason, character, month })),
  );
}

/** Cities with no such moment: those that the team has treated most, and those that it never has. */
function others({ now, board }: YearPlay): Caller[] {
  const care = (city: CityId): number => now.care[city] ?? 0;
  const cities = shuffle(now.rng, [...board.ids]).sort((a, b) => care(b) - care(a));
  const annals = now.campaign?.annals ?? [];
  // A city that the team has let down does not ring as a friend, nor one with any history as a stranger.
  const isPlain = (city: CityId): boolean =>
    !annals.some((annal) => annal.city === city && (care(city) === 0 || RIGHT_PAGE.includes(annal.kind)));
  return cities.filter(isPlain).map((city) => ({
    city,
    reason: care(city) > 0 ? "cared-for" : "overlooked",
    character: null,
    month: null,
  }));
}

/** No two share a city or a reason while others can be found, and the reasons heard least come first. */
function callersOf(play: YearPlay): Caller[] {
  const { now } = play;
  const before = recall(now, { kinds: ["called"] });
  const staleness = ({ city, reason }: Caller): number =>
    before.filter(({ about }) => about === reason).length *
      (before.some((annal) => annal.city === city && annal.about === reason) ? Infinity : 1) || 0;
  const doorstep = around(play, homeOf(play));
  const strangers = [...remembered(play), ...others(play)]
    .filter(({ city }) => !doorstep.includes(city) && !isTrusted(now, city))
    .sort((a, b) => staleness(a) - staleness(b) || 0);
  const chosen = requests(play);
  for (const distinct of [true, false]) {
    for (const caller of strangers) {
      const clashes = ({ city, reason }: Caller): boolean =>
        city === caller.city || (distinct && reason === caller.reason);
      if (chosen.length < CALLS && !chosen.some(clashes)) chosen.push(caller);
    }
  }
  return chosen;
}

/** Three cities, each with a reason from the year so far, and each asking for something different. */
export function drawCalls(play: YearPlay): Call[] {
  const wanted = shuffle(play.now.rng, ["company", "clinic", "cure", "visit"] as Ask[]);
  // These two need a city that is already in trouble, so they are taken wherever they fit.
  wanted.unshift(...shuffle(play.now.rng, ["clear", "guard"] as Ask[]));
  const taken: Ask[] = [];
  return callersOf(play).map((caller) => {
    const isRequest = caller.reason === "home";
    const fits = (ask: Ask): boolean => !taken.includes(ask) && ASKS[ask].suits(play, caller.city);
    const ask = isRequest ? "visit" : (wanted.find(fits) ?? "company");
    taken.push(ask);
    return {
      ...caller,
      ask,
      by: isRequest ? HOME_BY : ASKS[ask].by,
      status: "ringing",
      seat: null,
      giver: null,
    };
  });
}

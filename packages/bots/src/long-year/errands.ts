import type { CityId, Command, CommandName } from "@feverline/rules/engine/vocabulary";
import { surveyedCity } from "@feverline/rules/long-year/goals";
import { panicAt, UNREST } from "@feverline/rules/long-year/panic";
import { sitesOf } from "@feverline/rules/long-year/pieces";
import type { Piece, YearLook } from "@feverline/rules/long-year/state";
import { bringsMaterials } from "@feverline/rules/long-year/structures";
import { nameOf } from "@feverline/rules/map/board";
import { strainOfCard } from "@feverline/rules/outbreak/cure";
import { strainOf } from "@feverline/rules/outbreak/strains";
import { bestOf, itemAt } from "../counting/tables.ts";
import type { Advice, Errand } from "../outbreak/advice.ts";
import { couldDo, depthAt } from "./survey.ts";
import { openGoals, worthOfDeed, worthOfStep } from "./urgency.ts";

/** By the cases in the city: the worth of ending what stops its treatment or doubles its infection. */
const DANGER = [0.5, 1.5, 4, 7];
const FLOCK = 2.5;
const REOPENING = 2.5;
const BEACON_CASE_SHARE = 0.3;
const CLINIC = 3;

/** An errand for each seat that the rules would let do it. */
export function errandsAt(
  look: YearLook,
  city: CityId,
  name: CommandName,
  worth: number,
  doing: string,
): Errand[] {
  const command = { do: name } as Command;
  const reason = `${doing} in ${nameOf(look.board, city)}.`;
  return [...look.now.seats.keys()]
    .filter((seat) => couldDo(look, seat, city, command))
    .map((seat) => ({ command, worth, reason, city, seat, group: `${name} ${city}` }));
}

/** Advice for a piece that one command clears, which is worth something of itself and more to an objective. */
function clearing(
  piece: Piece,
  name: CommandName,
  doing: string,
  ownWorth: (look: YearLook, city: CityId) => number,
): (look: YearLook) => Advice {
  return (look) => {
    const step = worthOfDeed(look, name);
    return {
      errands: sitesOf(look.now, piece).flatMap((city) =>
        errandsAt(look, city, name, step + ownWorth(look, city), doing),
      ),
    };
  };
}

function danger(look: YearLook, city: CityId): number {
  return itemAt(DANGER, depthAt(look, city));
}

export const flockAdvice = clearing("flock", "net-flock", "Netting the flock", () => FLOCK);
export const rumourAdvice = clearing("rumour", "answer-rumour", "Answering the rumour", danger);
export const vigilAdvice = clearing("vigil", "join-vigil", "Joining the vigil", danger);
export const iceAdvice = clearing("ice", "light-stoves", "Lighting the stoves", danger);

const lighting = clearing("beacon", "light-beacon", "Lighting the beacon", () => 0);

export function beaconAdvice(look: YearLook): Advice {
  const worth = BEACON_CASE_SHARE * worthOfDeed(look, "light-beacon");
  const infected = sitesOf(look.now, "beacon").filter((city) => look.now.cases[city]);
  return {
    ...lighting(look),
    cases: infected.map((city) => ({ city, worth })),
    pulls: infected.map((city) => ({ city, worth, reason: "Clearing a beacon's city." })),
  };
}

/** A clinic is worth a card where cases are piling up. */
export function clinicAdvice(look: YearLook): Advice {
  const { hand } = itemAt(look.now.seats, look.seat);
  const sites = hand.filter((card) => look.board.byId.has(card) && depthAt(look, card) >= 2);
  const errands = sites.flatMap((city) => errandsAt(look, city, "build-clinic", CLINIC, "Building a clinic"));
  return { errands: errands.map((errand) => ({ ...errand, cards: [errand.city ?? ""] })) };
}

/** A clinic in any of these cities whose card is held. If all stand, the one that does least is moved. */
export function clinicErrands(
  look: YearLook,
  cities: readonly CityId[],
  worthIn: (city: CityId) => number,
): Errand[] {
  const from = bestOf(sitesOf(look.now, "clinic"), (city) => -depthAt(look, city));
  const ways: Command[] = [{ do: "build-clinic" }, { do: "build-clinic", from }];
  return look.now.seats.flatMap(({ hand }, seat) => {
    const isFree = bringsMaterials(look, seat);
    return cities.flatMap((city): Errand[] => {
      const worth = isFree || hand.includes(city) ? worthIn(city) : 0;
      const command = worth > 0 ? ways.find((way) => couldDo(look, seat, city, way)) : undefined;
      if (!command) return [];
      const reason = `Building a clinic in ${nameOf(look.board, city)}.`;
      return [
        { command, worth, reason, city, seat, cards: isFree ? [] : [city], group: `build-clinic ${city}` },
      ];
    });
  });
}

export function rebuildingAdvice(look: YearLook): Advice {
  const { now, board } = look;
  const step = worthOfStep(
    look,
    openGoals(look).find(({ kind }) => kind === "rebuild"),
  );
  const reopening = openGoals(look).find(({ kind }) => kind === "reopen");
  const errands = Object.keys(now.panic)
    .sort()
    .flatMap((city) => {
      const own = city === surveyedCity(look) ? worthOfStep(look, reopening) : 0;
      const worth = step + own + (panicAt(now, city) >= UNREST ? REOPENING : 0);
      const reason = `Rebuilding ${nameOf(board, city)}.`;
      return now.seats.flatMap(({ hand }, seat): Errand[] => {
        if (step + own === 0 && (worth === 0 || seat !== look.seat)) return [];
        const card = hand.find((one) => strainOfCard(board, one) === strainOf(board, city));
        const ways: Command[] = [{ do: "rebuild" }, { do: "rebuild", card }];
        const command = ways.find((way) => couldDo(look, seat, city, way));
        const cards = command === ways[1] && card !== undefined ? [card] : [];
        return command ? [{ command, worth, reason, city, seat, cards, group: "rebuild" }] : [];
      });
    });
  return { errands };
}

import { hooks } from "@feverline/rules/engine/rules";
import type { CommandName, SeatId } from "@feverline/rules/engine/vocabulary";
import { mayClear } from "@feverline/rules/outbreak/characters/clinician";
import { cardsToCure } from "@feverline/rules/outbreak/cure";
import type { OutbreakLook } from "@feverline/rules/outbreak/state";
import { STRAINS } from "@feverline/rules/outbreak/strains";
import { casesTreated } from "@feverline/rules/outbreak/treat";
import { handLimit } from "@feverline/rules/play/hand";
import { checkJourney } from "@feverline/rules/play/pawns";
import { buildsWithoutCard } from "@feverline/rules/play/structures";
import { actionsPerTurn } from "@feverline/rules/play/turn";
import { itemAt } from "../../counting/tables.ts";
import type { Refused } from "../../table/refusals.ts";

/** What one seat can do, as the rules in force say. Lists are by strain. */
export interface Abilities {
  seat: SeatId;
  actions: number;
  handLimit: number;
  cardsToCure: Int32Array;
  casesTreated: Int32Array;
  casesTreatedOnceCured: Int32Array;
  curesAnywhere: boolean[];
  givesAnyCity: boolean;
  buildsFree: boolean;
  movesOthers: boolean;
  callsRendezvous: boolean;
  makesSupplyRuns: boolean;
  archives: boolean;
  /** Cured cases vanish where the pawn arrives. */
  clearsCured: boolean;
  /** No case is placed in or next to the pawn's city. */
  guards: boolean;
  mayTreat(city: number, strain: number): boolean;
  mayTravel(how: string, pawn: SeatId, from: number, to: number): boolean;
  /** Whether it may still put this kind of proposal to the other seat. */
  mayAsk(other: SeatId, about: CommandName): boolean;
}

const ALL_CURED = { ember: "cured", rime: "cured", ochre: "cured", sloe: "cured" } as const;

function byStrain(count: (strain: (typeof STRAINS)[number]) => number): Int32Array {
  const counts = new Int32Array(STRAINS.length);
  STRAINS.forEach((strain, index) => {
    counts[index] = count(strain);
  });
  return counts;
}

function memberAt(look: OutbreakLook, seat: SeatId, refused: readonly Refused[]): Abilities {
  const { traits } = itemAt(look.now.seats, seat);
  const { ids } = look.board;
  const allCured = { ...look, now: { ...look.now, cures: ALL_CURED } };
  const treatmentBars = hooks(look, "barsTreatment");
  const journeysOpen = hooks(look, "barsJourney").length === 0;
  return {
    seat,
    actions: Math.max(1, actionsPerTurn(look, seat)),
    handLimit: handLimit(look, seat),
    cardsToCure: byStrain((strain) => cardsToCure(look, seat, strain)),
    casesTreated: byStrain((strain) => casesTreated(look, seat, strain)),
    casesTreatedOnceCured: byStrain((strain) => casesTreated(allCured, seat, strain)),
    curesAnywhere: STRAINS.map((strain) =>
      hooks(look, "curesWithoutLab").some((hook) => hook(look, seat, strain)),
    ),
    givesAnyCity: hooks(look, "givesAnyCity").some((hook) => hook(look, seat)),
    buildsFree: buildsWithoutCard(look, seat),
    movesOthers: hooks(look, "movesOtherPawns").some((hook) => hook(look, seat)),
    callsRendezvous: traits.includes("controller"),
    makesSupplyRuns: traits.includes("rigger"),
    archives: traits.includes("archivist"),
    clearsCured: traits.includes("clinician") && mayClear(look, itemAt(look.now.seats, seat).city),
    guards: traits.includes("warden"),
    mayTreat: (city, strain) =>
      treatmentBars.length === 0 ||
      !treatmentBars.some((bar) => bar(look, seat, itemAt(ids, city), itemAt(STRAINS, strain))),
    mayTravel: (how, pawn, from, to) =>
      journeysOpen ||
      !checkJourney(look, { how, by: seat, pawn, from: itemAt(ids, from), to: itemAt(ids, to) }),
    mayAsk: (other, about) => !refused.some((one) => one.seat === other && one.about === about),
  };
}

/** `refused` are the proposals of the looking seat that were turned down in this turn. */
export function crewOf(look: OutbreakLook, refused: readonly Refused[]): Abilities[] {
  return look.now.seats.map((_, seat) => memberAt(look, seat, seat === look.seat ? refused : []));
}

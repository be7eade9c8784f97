import { note } from "../../campaign/annals.ts";
import { type Decided, decide } from "../../campaign/decisions.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import { schedule } from "../../engine/steps.ts";
import type { CardId, CityId, NoFields } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { strainOfCard } from "../../outbreak/cure.ts";
import { isStrain, nameOfStrain, STRAINS, type Strain, strainOf } from "../../outbreak/strains.ts";
import { action } from "../../play/action.ts";
import { cityCardsOf, discardCards, needCard } from "../../play/hand.ts";
import { cityOf } from "../../play/pawns.ts";
import { relieve } from "../relief.ts";
import type { TableFacts, YearLook, YearModule, YearPlay, YearState, YearView } from "../state.ts";
import { isHandedOver, ORDERS, tracesOf } from "../traces.ts";
import {
  citiesOf,
  isBase,
  nextJob,
  SHIFTS_PER_ROADBLOCK,
  SHIFTS_PER_SUPPLY,
  strengthOf,
} from "../volunteering.ts";

type ShiftCause = "rested" | "supplied" | "worked" | "shared";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "send-supplies": { card: CardId };
  }
  interface Steps {
    "choose-region": NoFields;
    "region-chosen": Decided;
    "volunteers-work": NoFields;
  }
  interface Events {
    "shifts-changed": { region: Strain; from: number; to: number; cause: ShiftCause };
    "outbreak-averted": { city: CityId };
  }
}

export function shiftsIn({ shifts }: TableFacts, region: Strain): number {
  return shifts?.[region] ?? 0;
}

export function changeShifts({ now, events }: YearPlay, region: Strain, by: number, cause: ShiftCause): void {
  const from = shiftsIn(now, region);
  now.shifts = { ...now.shifts, [region]: from + by };
  if (by !== 0) events.push({ type: "shifts-changed", region, from, to: from + by, cause });
}

function rest(play: YearPlay): void {
  for (const region of STRAINS) {
    if (!isHandedOver(play.now, region)) continue;
    const lacking = strengthOf(play, region).shifts - shiftsIn(play.now, region);
    changeShifts(play, region, Math.max(0, lacking), "rested");
  }
}

function work(play: YearPlay): void {
  for (const region of STRAINS) {
    const job = shiftsIn(play.now, region) > 0 ? nextJob(play, region) : undefined;
    if (!job) continue;
    changeShifts(play, region, -1, "worked");
    relieve(play, job.city, job.cases, null, "hand-over");
  }
}

function checkSupplies(look: YearLook, card: CardId): Refusal | undefined {
  const { now, board } = look;
  const city = cityOf(look, look.seat);
  const region = strainOf(board, city);
  if (!isHandedOver(now, region)) return refuse("not-handed-over", `${nameOf(board, city)} is still yours.`);
  if (now.used.includes("send-supplies"))
    return refuse("once-a-turn", "You can send supplies once in a turn.");
  if (!isBase(look, city) && !now.labs.includes(city))
    return refuse("nobody-there", `${nameOf(board, city)} has no lab, clinic or helper to take supplies.`);
  return strainOfCard(board, card) === region
    ? needCard(look, card)
    : refuse("wrong-card", `These volunteers need one ${nameOfStrain(look.now, region)} card.`);
}

/** Region by region, volunteers under a standing order take the team's place. */
export const handOver: YearModule = {
  id: "hand-over",
  commands: {
    "send-supplies": action<YearState, YearView, "send-supplies">("send-supplies", {
      args: { card: "id" },
      forms: (look) => cityCardsOf(look).map((card) => ({ card })),
      check: (look, { card }) => checkSupplies(look, card),
      run(play, seat, { card }) {
        discardCards(play, seat, [card]);
        play.now.used.push("send-supplies");
        changeShifts(play, strainOf(play.board, cityOf(play, seat)), SHIFTS_PER_SUPPLY, "supplied");
      },
    }),
  },
  steps: {
    "choose-region"(play) {
      const options = STRAINS.filter((region) => !isHandedOver(play.now, region)).map((id) => ({
        id,
        kind: "region",
        parts: [{ name: "order", values: [...ORDERS] }],
      }));
      schedule(play, decide({ topic: "hand-over", options }, { step: "region-chosen" }));
    },
    "region-chosen"(play, { picks: [region = ""], details: [detail] }) {
      const order = ORDERS.find((one) => one === detail);
      if (!isStrain(region) || !order) return;
      const { care } = play.now;
      const city = citiesOf(play, region)
        .filter((one) => one !== play.board.headquarters)
        .reduce((a, b) => ((care[b] ?? 0) > (care[a] ?? 0) ? b : a));
      tracesOf(play.now).orders[region] = order;
      note(play, { kind: "handed-over", city, about: order });
    },
    "volunteers-work": work,
  },
  hooks: {
    setUp: rest,
    epidemicStruck: rest,
    afterActions(steps) {
      steps.splice(steps.findIndex(({ step }) => step === "draw") + 1, 0, { step: "volunteers-work" });
    },
    avertsOutbreak(play, city) {
      const region = strainOf(play.board, city);
      const isReady = shiftsIn(play.now, region) >= SHIFTS_PER_ROADBLOCK;
      if (tracesOf(play.now).orders[region] !== "roadblocks" || !isReady) return false;
      changeShifts(play, region, -SHIFTS_PER_ROADBLOCK, "worked");
      note(play, { kind: "outbreak-averted", city });
      play.events.push({ type: "outbreak-averted", city });
      return true;
    },
    barsClearing: ({ now, board }, city) => isHandedOver(now, strainOf(board, city)),
    barsTreatment: ({ now, board }, _seat, city) =>
      isHandedOver(now, strainOf(board, city))
        ? refuse("handed-over", `${nameOf(board, city)} is in the volunteers' hands now.`)
        : undefined,
  },
  events: { "shifts-changed": "public", "outbreak-averted": "public" },
};

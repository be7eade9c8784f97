import { combinations } from "@feverline/rules/engine/lists";
import { isSearched } from "@feverline/rules/paper-ghosts/amendments/audit";
import { farewellPrice } from "@feverline/rules/paper-ghosts/amendments/farewell";
import { reportPrice } from "@feverline/rules/paper-ghosts/amendments/pin";
import { priceOf } from "@feverline/rules/paper-ghosts/amendments/the-eleven";
import { diggingPrice, diggingSites } from "@feverline/rules/paper-ghosts/amendments/the-wall";
import { contradictions, pinHasSaid } from "@feverline/rules/paper-ghosts/inquiry/credit";
import { DEALINGS, type Dealing } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import type { Price } from "@feverline/rules/paper-ghosts/payment";
import { canMarkSafehouse } from "@feverline/rules/paper-ghosts/year/marks";
import { itemAt } from "../counting/tables.ts";
import type { Draft } from "./draft.ts";
import { MAX_PAYMENTS } from "./moves.ts";
import { without } from "./sketch.ts";
import { between } from "./survey.ts";

/** A few of the ways in which the hand, as the plan leaves it, can pay. */
function paymentsOf(draft: Draft, { count, odd, accepts }: Price): number[][] {
  const fitting = draft.hand.filter((card) => accepts(draft.id(card)));
  if (fitting.length >= count) return combinations(fitting, count).slice(0, MAX_PAYMENTS);
  if (fitting.length + Math.min(odd, 1) < count) return [];
  return without(draft.hand, ...fitting).map((other) => [...fitting, other]);
}

/** What each way of dealing with a ghost is worth in later games. */
function legacyOf({ survey, seat }: Draft, city: string, fate: Dealing): number {
  const { weights, knacks, look } = survey;
  if (fate === "exposed") return -weights.cover * itemAt(knacks, seat).fragility;
  return fate === "run" || canMarkSafehouse(look.now, city) ? weights.legacy : 0;
}

export function callingOn(draft: Draft): void {
  const { survey, sketch, here } = draft;
  if (!survey.canCallOn || !sketch.pieces.informant.includes(here)) return;
  const pieces = { ...sketch.pieces, informant: without(sketch.pieces.informant, here) };
  for (const fate of DEALINGS) {
    const deed = draft.afterDeed(
      "call-on",
      legacyOf(draft, draft.id(here), fate),
      here,
      fate === "exposed" ? 0 : 1,
    );
    for (const cards of paymentsOf(draft, priceOf(survey.look, draft.id(here), fate))) {
      const changes = { pieces, hands: draft.spending(...cards), closed: fate === "exposed", ...deed };
      draft.add({ do: "call-on", fate, cards: draft.ids(cards) }, changes);
    }
  }
}

export function misleading(draft: Draft): void {
  const { survey, sketch, here, hand } = draft;
  const [inspector] = sketch.pieces.inspector;
  if (inspector === undefined) return;
  if (between(survey, inspector, here) > 1 && !sketch.goals.some(({ task }) => task === "lure")) return;
  for (const card of without(hand, inspector)) {
    const changes = { pieces: { ...sketch.pieces, inspector: [card] }, hands: draft.spending(card) };
    draft.add({ do: "mislead", card: draft.id(card) }, changes);
  }
}

export function digging(draft: Draft): void {
  const { survey, sketch, here } = draft;
  for (const city of sketch.pieces.checkpoint) {
    if (!diggingSites(survey.look.board, draft.id(city)).includes(draft.id(here))) continue;
    const pieces = { ...sketch.pieces, checkpoint: without(sketch.pieces.checkpoint, city) };
    for (const cards of paymentsOf(draft, diggingPrice(survey.look, draft.id(here)))) {
      // The map has a new route, which the rest of this plan would know nothing of.
      const changes = {
        pieces,
        hands: draft.spending(...cards),
        closed: true,
        ...draft.afterDeed("dig", 1, city),
      };
      draft.add({ do: "dig", city: draft.id(city), cards: draft.ids(cards) }, changes);
    }
  }
}

export function sendingPin(draft: Draft): void {
  const { survey, sketch } = draft;
  const { look, weights } = survey;
  if (!draft.atSafehouse && !pinHasSaid(look.now, "bigamist")) return;
  const wanted = new Set(sketch.goals.flatMap(({ targets }) => targets));
  for (const city of without([...wanted], ...sketch.pieces.pin)) {
    const fits = contradictions(look, draft.id(city)).length === 0;
    const change = fits ? Number(sketch.pieces.pin.length === 0) : -1;
    if (sketch.credit + change <= 0) continue;
    const changes = {
      pieces: { ...sketch.pieces, pin: [city], ghost: [city] },
      credit: sketch.credit + change,
      gained: sketch.gained + change * weights.credit,
    };
    for (const cards of paymentsOf(draft, reportPrice(look, itemAt(survey.region, city)))) {
      const command = { do: "send-pin", city: draft.id(city), cards: draft.ids(cards) } as const;
      draft.add(
        command,
        { ...changes, hands: draft.spending(...cards) },
        pinHasSaid(look.now, "freckles") ? 0 : 1,
      );
    }
  }
}

export function carrying(draft: Draft): void {
  const { survey, sketch, here } = draft;
  const left = without(sketch.pieces.exhibit, here);
  const held = sketch.pieces.exhibit.length - left.length;
  for (const city of held > 0 ? itemAt(survey.neighbours, here) : []) {
    const searched =
      isSearched(survey.look, draft.id(here), draft.id(city)) && !sketch.safehouses.includes(city);
    const vouched = searched && sketch.credit > 0 ? 1 : 0;
    const arriving = held - Number(searched) + vouched;
    const goal = sketch.goals.find(({ task, venues }) => task === "deliver" && venues.includes(city));
    const waiting = left.filter((site) => site === city).length;
    const handed = Math.min(arriving + waiting, goal?.deedsLeft ?? 0);
    const exhibit = [...without(left, city), ...Array<number>(arriving + waiting - handed).fill(city)];
    draft.add(
      { do: "carry", to: draft.id(city) },
      {
        pawns: draft.movingTo(city),
        pieces: { ...sketch.pieces, exhibit },
        credit: sketch.credit - vouched,
        ...draft.afterDeed("deliver", -vouched * survey.weights.credit, city, handed),
      },
    );
  }
}

export function seeingOff(draft: Draft): void {
  const { survey, sketch, here } = draft;
  const list = sketch.goals.find(({ task }) => task === "see-off")?.venues ?? [];
  const waiting = list.filter((city) => sketch.pieces.informant.includes(city));
  const slight = waiting[0] === here ? 0 : 1;
  if (!waiting.includes(here) || sketch.credit <= slight) return;
  const changes = {
    pieces: { ...sketch.pieces, informant: without(sketch.pieces.informant, here) },
    credit: sketch.credit - slight,
    ...draft.afterDeed("see-off", -slight * survey.weights.credit),
  };
  for (const cards of paymentsOf(draft, farewellPrice(survey.look, draft.id(here))))
    draft.add({ do: "see-off", cards: draft.ids(cards) }, { ...changes, hands: draft.spending(...cards) });
}

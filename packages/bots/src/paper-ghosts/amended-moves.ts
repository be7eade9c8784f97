import { combinations } from "@feverline/rules/engine/lists";
import { BOX_SIZE } from "@feverline/rules/paper-ghosts/amendments/dead-letters";
import { CARDS_TO_WRITE } from "@feverline/rules/paper-ghosts/amendments/own-ghost";
import { CARDS_TO_CONVENE } from "@feverline/rules/paper-ghosts/amendments/summits";
import { itemAt } from "../counting/tables.ts";
import type { Draft } from "./draft.ts";
import { callingOn, carrying, digging, misleading, seeingOff, sendingPin } from "./inquiry-moves.ts";
import { MAX_PAYMENTS } from "./moves.ts";
import { without } from "./sketch.ts";

/** What these are worth for their own sake, as a share of an incident. */
const SHARE_OF_AN_INCIDENT = { discredit: 0.25, plant: 0.2, talkDown: 0.9 };

function letters(draft: Draft): void {
  const { sketch, seat, hand } = draft;
  if (!draft.atSafehouse) return;
  const moved = sketch.commands.flatMap((command) =>
    command.do.endsWith("-letter") && "card" in command ? command.card : [],
  );
  const unmoved = (cards: number[]): number[] => cards.filter((card) => !moved.includes(draft.id(card)));
  for (const card of unmoved(sketch.letters)) {
    const hands = sketch.hands.with(seat, [...hand, card]);
    draft.add(
      { do: "collect-letter", card: draft.id(card) },
      { hands, letters: without(sketch.letters, card) },
      0,
    );
  }
  for (const card of sketch.letters.length < BOX_SIZE ? unmoved(hand) : []) {
    draft.add(
      { do: "post-letter", card: draft.id(card) },
      { hands: draft.spending(card), letters: [...sketch.letters, card] },
    );
  }
}

function discrediting(draft: Draft): void {
  const { survey, sketch, here } = draft;
  if (!sketch.pieces.report.includes(here)) return;
  const pieces = { ...sketch.pieces, report: without(sketch.pieces.report, here) };
  const gain = SHARE_OF_AN_INCIDENT.discredit * survey.danger.incident;
  draft.add({ do: "discredit" }, { pieces, ...draft.afterDeed("discredit", gain) });
}

function enquiring(draft: Draft): void {
  const { sketch, here } = draft;
  const goal = sketch.goals.find(({ suspects }) => suspects.includes(here));
  if (!goal) return;
  const doubt = (goal.suspects.length - 2) / goal.suspects.length;
  draft.add(
    { do: "enquire" },
    { goals: sketch.goals.map((one) => (one === goal ? { ...one, doubt } : one)), closed: true },
  );
}

function escorting(draft: Draft): void {
  const { survey, sketch, here } = draft;
  const tired =
    survey.look.now.used.includes("escort") || sketch.commands.some((command) => command.do === "escort");
  if (tired || !sketch.pieces.defector.includes(here)) return;
  const haven = sketch.goals.find(({ task }) => task === "escort")?.venues.at(-1);
  for (const city of itemAt(survey.neighbours, here)) {
    const moved = { pawns: draft.movingTo(city), pieces: { ...sketch.pieces, defector: [city] } };
    draft.add(
      { do: "escort", to: draft.id(city) },
      { ...moved, ...(city === haven ? draft.afterDeed("escort", 0) : {}) },
    );
  }
}

function convening(draft: Draft): void {
  const { survey, sketch, here, hand } = draft;
  const goal = sketch.goals.find(({ task }) => task === "convene");
  if (!goal || !draft.atSafehouse || (goal.venues.length > 0 && !goal.venues.includes(here))) return;
  for (const side of without([0, 1, 2], itemAt(survey.side, here))) {
    const fitting = hand.filter((card) => survey.side[card] === side);
    for (const cards of combinations(fitting, CARDS_TO_CONVENE).slice(0, MAX_PAYMENTS)) {
      const changes = { hands: draft.spending(...cards), closed: true, ...draft.afterDeed("convene", 0) };
      draft.add({ do: "convene", cards: draft.ids(cards) }, changes);
    }
  }
}

function tunnelling(draft: Draft): void {
  const { survey, sketch, here, hand } = draft;
  for (const city of sketch.pieces.checkpoint.filter((wall) =>
    itemAt(survey.neighbours, here).includes(wall),
  )) {
    const pieces = { ...sketch.pieces, checkpoint: without(sketch.pieces.checkpoint, city) };
    for (const card of hand) {
      const changes = { pieces, hands: draft.spending(card), ...draft.afterDeed("tunnel", 1) };
      draft.add({ do: "tunnel", city: draft.id(city), card: draft.id(card) }, changes);
    }
  }
}

function planting(draft: Draft): void {
  const { survey, sketch, hand } = draft;
  const { story } = sketch.pieces;
  for (const card of draft.atSafehouse ? hand : []) {
    if (story.some((city) => survey.region[city] === survey.region[card])) continue;
    const crowded = sketch.agents.some(
      (agents, city) => agents > 2 && city !== card && survey.region[city] === survey.region[card],
    );
    const gain = crowded ? SHARE_OF_AN_INCIDENT.plant * survey.danger.incident : 0;
    const changes = { pieces: { ...sketch.pieces, story: [...story, card] }, hands: draft.spending(card) };
    draft.add({ do: "plant-story", card: draft.id(card) }, { ...changes, ...draft.afterDeed("plant", gain) });
  }
}

/** The ghost may not last, so it is written only where it finishes an objective at once. */
function ghostwriting(draft: Draft): void {
  const { survey, sketch, hand } = draft;
  if (!draft.atSafehouse || sketch.actionsLeft < 2) return;
  const isCovered = (city: number): boolean =>
    sketch.teams.some((team) => team.city === city && team.side === survey.side[city]);
  for (const { targets } of sketch.goals) {
    const [city, ...others] = targets.filter((target) => !isCovered(target));
    if (city === undefined || others.length > 0) continue;
    const fitting = hand.filter((card) => survey.region[card] === survey.region[city]);
    for (const cards of combinations(fitting, CARDS_TO_WRITE).slice(0, MAX_PAYMENTS)) {
      const changes = { pieces: { ...sketch.pieces, ghost: [city] }, hands: draft.spending(...cards) };
      draft.add({ do: "write-ghost", city: draft.id(city), cards: draft.ids(cards) }, changes);
    }
  }
}

function talkingDown(draft: Draft): void {
  const { survey, sketch, here, hand } = draft;
  if (!sketch.pieces.incident.includes(here)) return;
  const pieces = { ...sketch.pieces, incident: without(sketch.pieces.incident, here) };
  const deed = draft.afterDeed("talk-down", SHARE_OF_AN_INCIDENT.talkDown * survey.danger.incident);
  for (const card of hand.filter((held) => survey.side[held] === survey.side[here])) {
    draft.add({ do: "talk-down", card: draft.id(card) }, { pieces, hands: draft.spending(card), ...deed });
  }
}

export const BY_AMENDMENT: Record<string, (draft: Draft) => void> = {
  "dead-letters": letters,
  "false-reports": discrediting,
  forgeries: enquiring,
  defector: escorting,
  summits: convening,
  checkpoints: tunnelling,
  "planted-stories": planting,
  "own-ghost": ghostwriting,
  "red-alert": talkingDown,
  "the-eleven": callingOn,
  "inspectors-file": misleading,
  "the-wall": digging,
  pin: sendingPin,
  audit: carrying,
  farewell: seeingOff,
};

export function addAmendedMoves(draft: Draft): void {
  for (const id of draft.survey.look.now.modules) BY_AMENDMENT[id]?.(draft);
}

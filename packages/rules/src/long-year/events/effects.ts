import { changePanic, panicAt } from "../panic.ts";
import { hasPiece, placePiece } from "../pieces.ts";
import { relieve } from "../relief.ts";
import type { Effect } from "./card.ts";

export function moreActions(count: number): Effect {
  return {
    useless: "Extra actions are of use only in an action phase.",
    helps: ({ now }) => now.phase === "actions",
    run({ now }) {
      now.actionsLeft += count;
    },
  };
}

export function fewerCases(count: number, cause: string): Effect {
  return {
    useless: "That city has no cases.",
    helps: ({ now }, city) => now.cases[city] !== undefined,
    run: (play, seat, city) => relieve(play, city, count, seat, cause),
  };
}

export function lessPanic(cause: string): Effect {
  return {
    useless: "That city has no panic.",
    helps: ({ now }, city) => panicAt(now, city) > 0,
    run: (play, _seat, city) => changePanic(play, city, -1, cause),
  };
}

export const cordonOff: Effect = {
  useless: "That city already has a cordon.",
  helps: ({ now }, city) => !hasPiece(now, "cordon", city),
  run: (play, seat, city) => placePiece(play, "cordon", city, seat),
};

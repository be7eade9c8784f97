import type { Scene } from "../../engine/module.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import { hooks } from "../../engine/rules.ts";
import type { CityId, NoFields, SeatId } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { strainOfCard } from "../../outbreak/cure.ts";
import { nameOfStrain, strainOf } from "../../outbreak/strains.ts";
import { handOf } from "../../play/hand.ts";
import { pieceAction } from "../piece-action.ts";
import { hasPiece, placePiece } from "../pieces.ts";
import type { YearLook, YearModule, YearPlay } from "../state.ts";

declare module "../state.ts" {
  interface Pieces {
    rumour: true;
  }
}

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "answer-rumour": NoFields;
  }
  interface Hooks<P, S> {
    trustedEverywhere: (scene: Scene<P>, seat: SeatId) => boolean;
    /** Whether no rumour can start in the city. */
    wellInformed: (scene: Scene<P>, city: CityId) => boolean;
  }
}

/** The first of the opening cities to be drawn: those with three cases. */
const OPENING_RUMOURS = 3;

function startRumour(play: YearPlay, city: CityId): void {
  if (!hooks(play, "wellInformed").some((hook) => hook(play, city))) placePiece(play, "rumour", city);
}

function checkTrust(look: YearLook, city: CityId): Refusal | undefined {
  const { now, seat, board } = look;
  const strain = strainOf(board, city);
  if (now.scarCounts[seat] || handOf(look).some((card) => strainOfCard(board, card) === strain))
    return undefined;
  if (hooks(look, "trustedEverywhere").some((hook) => hook(look, seat))) return undefined;
  const proof = `a scar, or a card of ${nameOfStrain(look.now, strain)} in hand`;
  return refuse("not-trusted", `${nameOf(board, city)} listens only to someone with ${proof}.`);
}

/** A city with a rumour refuses treatment until someone it trusts answers it. Each epidemic starts one. */
export const rumours: YearModule = {
  id: "rumours",
  commands: {
    "answer-rumour": pieceAction({
      name: "answer-rumour",
      piece: "rumour",
      noun: "rumour",
      whyNot: checkTrust,
    }),
  },
  hooks: {
    setUp(play) {
      for (const city of play.now.infectionDiscard.slice(-OPENING_RUMOURS)) startRumour(play, city);
    },
    epidemicStruck: startRumour,
    refusesHelp: ({ now }, city) => hasPiece(now, "rumour", city),
    barsTreatment: ({ now, board }, _seat, city) =>
      hasPiece(now, "rumour", city)
        ? refuse("rumour", `${nameOf(board, city)} refuses treatment until its rumour is answered.`)
        : undefined,
  },
};

import { cityOf } from "../../play/pawns.ts";
import { hasPiece, placePiece } from "../pieces.ts";
import type { YearModule } from "../state.ts";

const OPENING_CLINICS = 2;

/** The first two cities infected start with a clinic, and a cure can be found at any clinic. */
export const nightSchool: YearModule = {
  id: "night-school",
  hooks: {
    setUp(play) {
      for (const city of play.now.infectionDiscard.slice(-OPENING_CLINICS)) placePiece(play, "clinic", city);
    },
    curesWithoutLab: (scene, seat) => hasPiece(scene.now, "clinic", cityOf(scene, seat)),
  },
};

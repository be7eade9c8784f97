import { note } from "../../campaign/annals.ts";
import { decide } from "../../campaign/decisions.ts";
import { rosterEntryOf } from "../../campaign/record.ts";
import { seatAt } from "../../engine/state.ts";
import { schedule } from "../../engine/steps.ts";
import type { CityId, ModuleId, SeatId } from "../../engine/vocabulary.ts";
import { isOnTheBrink } from "../../outbreak/state.ts";
import { neighboursOf } from "../../play/pawns.ts";
import { HOME_CITIES } from "../home-cities.ts";
import { panicAt, UNREST } from "../panic.ts";
import { hasPiece } from "../pieces.ts";
import type { YearModule, YearPlay, YearScene } from "../state.ts";
import { tracesOf } from "../traces.ts";
import { HIGH_PANIC, MANY_OUTBREAKS } from "../traits/scars.ts";
import { earnTrust } from "../trust.ts";

const SCARS_OFFERED = 2;

/** In the order in which they are offered. The last three fit any outbreak. */
const CIRCUMSTANCES: readonly [scar: ModuleId, fits: (scene: YearScene, city: CityId) => boolean][] = [
  ["tremor", ({ now }, city) => now.labs.includes(city) || hasPiece(now, "clinic", city)],
  ["heavy-heart", ({ now }) => now.outbreaks >= MANY_OUTBREAKS],
  ["crowd-shy", ({ now }, city) => panicAt(now, city) >= HIGH_PANIC],
  ["known-face", ({ now }, city) => panicAt(now, city) === UNREST],
  ["sleepless", (scene, city) => neighboursOf(scene, city).some((near) => isOnTheBrink(scene.now, near))],
  ["fever-fog", () => true],
  ["bad-back", () => true],
  ["burst-eardrum", () => true],
];

function pickScar(play: YearPlay, seat: SeatId): void {
  const { character, traits, city } = seatAt(play.now, seat);
  if (character === null) return;
  const options = CIRCUMSTANCES.filter(([id, fits]) => !traits.includes(id) && fits(play, city))
    .slice(0, SCARS_OFFERED)
    .map(([id]) => ({ id, kind: "scar" }));
  const question = { topic: "scar", options, owner: seat, about: { character, city } };
  schedule(play, decide(question, { step: "scar-picked", seat }));
}

/** L19 and L20. */
export const homes: YearModule = {
  id: "homes",
  steps: { "pick-scar": (play, { seat }) => pickScar(play, seat) },
  hooks: {
    scarPicked: (play, seat, scar) =>
      note(play, { kind: "scarred", city: seatAt(play.now, seat).city, seat, about: scar }),
    characterRetired(play, character, city) {
      const traces = tracesOf(play.now);
      const home = HOME_CITIES[character];
      const name = rosterEntryOf(play.now, character)?.name;
      note(play, { kind: "retired", city, character });
      traces.grudges = traces.grudges.filter((grudge) => grudge.character !== character);
      if (home === undefined || name === undefined) return;
      // They take over from any helper that the city had.
      delete traces.helpers[home];
      earnTrust(play, home, name, character);
    },
  },
  events: { "trust-earned": "public" },
};

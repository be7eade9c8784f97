import { note, recallOne } from "../../campaign/annals.ts";
import { remove } from "../../engine/lists.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { CityId, SeatId } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { placeLab } from "../../outbreak/labs.ts";
import { LAB_SUPPLY } from "../../outbreak/state.ts";
import { collect, housing, isOnTheRoad } from "../consignment.ts";
import { around } from "../nearness.ts";
import { isFlight, panicAt, UNREST } from "../panic.ts";
import { cargoOf, placePiece } from "../pieces.ts";
import type { YearLook, YearModule, YearPlay } from "../state.ts";
import { canStartWithLab } from "../upgrading.ts";

declare module "../../engine/vocabulary.ts" {
  interface Events {
    "lab-flooded": { city: CityId };
  }
}

const TOO_HEAVY = refuse("carrying-centrifuge", "No aircraft will take the centrifuge.");

/** The flood stands until the centrifuge has a new home, so a second try may start with it. */
function flood(play: YearPlay): void {
  const city = recallOne(play.now, { kinds: ["flooded"] })?.city;
  if (!city || recallOne(play.now, { kinds: ["centrifuge-housed"] })) return;
  remove(play.now.labs, city);
  play.events.push({ type: "lab-flooded", city });
  placePiece(play, "centrifuge", city);
}

function checkSite(look: YearLook, city: CityId, flooded: CityId): Refusal | undefined {
  const name = nameOf(look.board, city);
  if (around(look, flooded).includes(city)) return refuse("too-wet", `${name} is too near the flood.`);
  return panicAt(look.now, city) >= UNREST
    ? refuse("too-much-panic", `No lab can stand amid the panic in ${name}.`)
    : undefined;
}

function setDown(play: YearPlay, city: CityId, seat: SeatId): void {
  const { labs, startingLabs } = play.now;
  if (!labs.includes(city) && labs.length < LAB_SUPPLY) placeLab(play, seat, city, undefined);
  if (canStartWithLab(play.now, city)) startingLabs.push(city);
  note(play, { kind: "centrifuge-housed", city, seat });
}

/** A lab floods. Until its centrifuge is carried overland to somewhere dry, each cure takes one more card. */
export const centrifuge: YearModule = {
  id: "centrifuge",
  commands: {
    "set-down-centrifuge": housing({
      name: "set-down-centrifuge",
      thing: "centrifuge",
      whyNot: checkSite,
      housed: setDown,
    }),
  },
  hooks: {
    amended(play, amendment) {
      if (amendment === "centrifuge") flood(play);
    },
    setUp: flood,
    arrived: (play) => collect(play, "centrifuge"),
    settled: (play) => collect(play, "centrifuge"),
    cardsToCure: (count, { now }) => (isOnTheRoad(now, "centrifuge") ? count + 1 : count),
    barsJourney: ({ now }, journey) =>
      isFlight(journey) && cargoOf(now, journey.pawn, "centrifuge") ? TOO_HEAVY : undefined,
    barsLab: ({ now, board }, city) =>
      isOnTheRoad(now, "centrifuge") && recallOne(now, { kinds: ["flooded"] })?.city === city
        ? refuse("too-wet", `${nameOf(board, city)} is under water.`)
        : undefined,
  },
  events: { "lab-flooded": "public" },
};

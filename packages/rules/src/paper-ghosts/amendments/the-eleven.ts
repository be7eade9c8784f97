import { note } from "../../campaign/annals.ts";
import { campaignOf, MONTHS } from "../../campaign/record.ts";
import { warn } from "../../engine/preview.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import { schedule } from "../../engine/steps.ts";
import type { CardId, CityId, SeatId } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { action } from "../../play/action.ts";
import { discardCards } from "../../play/hand.ts";
import { cityOf } from "../../play/pawns.ts";
import { coverLoss } from "../cover.ts";
import { DEALINGS, type Dealing, type Fate, type Ghost, inquiryOf } from "../inquiry/inquiry.ts";
import { INFORMANT, mischiefHooks, openingMischief } from "../inquiry/mischief.ts";
import { regionOf } from "../map.ts";
import { countDeed, openTask } from "../objectives.ts";
import { checkPayment, inAffiliation, inRegion, type Price, payments } from "../payment.ts";
import { hasPiece, PIECE_EVENTS, placePiece, removePiece } from "../pieces.ts";
import {
  affiliationOf,
  countAt,
  type GhostFacts,
  type GhostLook,
  type GhostModule,
  type GhostPlay,
  type GhostScene,
  MAX_SURVEILLANCE,
} from "../state.ts";
import { canMarkSafehouse, changeSurveillance, dossierOf, offerSafehouse } from "../year/marks.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    /** `cards` is empty for exposing. */
    "call-on": { fate: Dealing; cards: CardId[] };
  }
  interface Events {
    "ghost-settled": { seat: SeatId; ghost: string; name: string; city: CityId; fate: Fate };
    /** `city` overflowed, and a ghost that the group runs has explained it away. */
    "ghost-believed": { name: string; city: CityId };
  }
}

/** In each, `about` is the ghost's name. */
declare module "../../campaign/annals.ts" {
  interface AnnalKinds {
    "ghost-exposed": true;
    "ghost-retired": true;
    "ghost-run": true;
    "ghost-seen-off": true;
    "ghost-believed": true;
  }
}

/** The piece of a ghost that the group runs, until it has been believed in this game. */
export const OUR_INFORMANT = "our-informant";
const MONTHS_IN_REACH = 2;
export const CARDS_TO_RETIRE = 2;
export const CARDS_TO_RUN = 3;

export function ghostIn(facts: GhostFacts, city: CityId): Ghost | undefined {
  return inquiryOf(facts).ghosts.find((ghost) => ghost.city === city);
}

/** The last month in which the group can call on it. */
export function lastMonthOf({ woke }: Ghost): number {
  return Math.min(MONTHS - 1, woke + MONTHS_IN_REACH - 1);
}

export function priceOf(scene: GhostScene, city: CityId, fate: Dealing): Price {
  if (fate === "run") return inAffiliation(scene, affiliationOf(scene, city), CARDS_TO_RUN);
  return inRegion(scene, regionOf(scene.board, city), fate === "retired" ? CARDS_TO_RETIRE : 0);
}

function needGhost(look: GhostLook): Refusal | undefined {
  if (!hasPiece(look.now, INFORMANT, cityOf(look, look.seat)))
    return refuse("no-ghost", "No ghost is at large in your city.");
  return campaignOf(look.now).month === MONTHS
    ? refuse("too-late", "It is too late in the year to call on a ghost.")
    : undefined;
}

function checkCall(
  look: GhostLook,
  { fate, cards }: { fate: Dealing; cards: CardId[] },
): Refusal | undefined {
  if (!DEALINGS.includes(fate)) return refuse("bad-argument", "A ghost is exposed, retired or run.");
  if (fate === "exposed" && cards.length > 0) return refuse("too-many-cards", "Exposing takes no cards.");
  return needGhost(look) ?? checkPayment(look, priceOf(look, cityOf(look, look.seat), fate), cards);
}

/** The ghost in the seat's city leaves the map for good. */
export function settleGhost(play: GhostPlay, seat: SeatId, fate: Exclude<Fate, "at-large">): void {
  const city = cityOf(play, seat);
  const ghost = ghostIn(play.now, city) as Ghost;
  ghost.fate = fate;
  removePiece(play, INFORMANT, city, fate);
  play.events.push({ type: "ghost-settled", seat, ghost: ghost.id, name: ghost.name, city, fate });
  note(play, { kind: `ghost-${fate}`, seat, city, about: ghost.name });
}

function callOn(play: GhostPlay, seat: SeatId, { fate, cards }: { fate: Dealing; cards: CardId[] }): void {
  const city = cityOf(play, seat);
  if (cards.length > 0) discardCards(play, seat, cards);
  settleGhost(play, seat, fate);
  if (fate === "run") placePiece(play, OUR_INFORMANT, city);
  else if (fate === "retired") offerSafehouse(play, city);
  else {
    dossierOf(play.now).budget += 1;
    changeSurveillance(play, city, 1);
    schedule(play, ...coverLoss(play, seat, 1, "surveillance"));
  }
  if (fate !== "exposed") countDeed(play, "call-on", city);
}

function consequenceOf(look: GhostScene & { seat: SeatId }, fate: Dealing): string {
  const city = cityOf(look, look.seat);
  const name = ghostIn(look.now, city)?.name;
  const place = nameOf(look.board, city);
  if (fate === "run")
    return `${name} is yours for the rest of the year, and can never be exposed or retired.`;
  if (fate === "retired") {
    const house = canMarkSafehouse(look.now, city) ? `${place} has a safehouse from the next game on.` : "";
    return `${name} is retired for good. ${house || "You gain no safehouse by it."}`;
  }
  const symbol = countAt(look.now.surveillance, city) < MAX_SURVEILLANCE ? `, ${place} gains a symbol,` : "";
  return `${name} is exposed for good. You lose one cover${symbol} and this game's budget gains 1 unit.`;
}

/** P52 to P55. */
export const theEleven: GhostModule = {
  id: "the-eleven",
  hooks: {
    ...mischiefHooks,
    previewing(preview, look, { command }) {
      if (command.do !== "call-on") return;
      warn(preview, "ghost-settled", consequenceOf(look, command.fate));
      const objective = command.fate === "exposed" ? openTask(look.now, "call-on") : undefined;
      if (objective)
        warn(preview, "deed-wasted", `Exposing does not count for the objective “${objective.title}”.`);
    },
    setUp(play) {
      const { month } = campaignOf(play.now);
      for (const ghost of inquiryOf(play.now).ghosts) {
        const isAbroad = ghost.fate === "at-large" && (month === MONTHS || month <= lastMonthOf(ghost));
        if (isAbroad || ghost.fate === "run")
          placePiece(play, isAbroad ? INFORMANT : OUR_INFORMANT, ghost.city);
      }
      openingMischief(play);
    },
    avertsIncident(play, city) {
      const region = regionOf(play.board, city);
      const ours = inquiryOf(play.now).ghosts.find(
        (ghost) =>
          regionOf(play.board, ghost.city) === region && hasPiece(play.now, OUR_INFORMANT, ghost.city),
      );
      if (!ours) return false;
      play.events.push({ type: "ghost-believed", name: ours.name, city });
      removePiece(play, OUR_INFORMANT, ours.city, "believed");
      note(play, { kind: "ghost-believed", city, about: ours.name });
      return true;
    },
  },
  commands: {
    "call-on": action("call-on", {
      args: { fate: "id", cards: "ids" },
      forms: (look) =>
        needGhost(look)
          ? []
          : DEALINGS.flatMap((fate) =>
              payments(look, priceOf(look, cityOf(look, look.seat), fate)).map((cards) => ({ fate, cards })),
            ),
      check: checkCall,
      run: callOn,
    }),
  },
  events: { ...PIECE_EVENTS, "ghost-settled": "public", "ghost-believed": "public" },
};

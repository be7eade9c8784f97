import { note } from "../../campaign/annals.ts";
import { warn } from "../../engine/preview.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { CardId, CityId, SeatId } from "../../engine/vocabulary.ts";
import { cityAt, nameOf } from "../../map/board.ts";
import { action } from "../../play/action.ts";
import { cityCardsOf, discardCards } from "../../play/hand.ts";
import { removeAgents } from "../agents.ts";
import { changeCredit, contradictions, creditOf, pinHasSaid } from "../inquiry/credit.ts";
import type { PinFact } from "../inquiry/inquiry.ts";
import { type Region, regionOf } from "../map.ts";
import { checkPayment, inRegion, type Price, payments } from "../payment.ts";
import { hasPiece, movePiece, PIECE_EVENTS, placePiece, sitesOf } from "../pieces.ts";
import { needSafehouse } from "../safehouses.ts";
import {
  AGENTS_PER_CITY,
  type GhostLook,
  type GhostModule,
  type GhostPlay,
  type GhostScene,
} from "../state.ts";

interface Report {
  city: CityId;
  cards: CardId[];
}

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "send-pin": Report;
  }
  interface Events {
    /** `against` lists the facts that the report contradicts. */
    "pin-reported": { seat: SeatId; city: CityId; against: PinFact[] };
  }
}

declare module "../../campaign/annals.ts" {
  interface AnnalKinds {
    "pin-believed": true;
    "pin-doubted": true;
  }
}

export const CARDS_TO_SEND = 2;

export function reportPrice(scene: GhostScene, region: Region): Price {
  return { ...inRegion(scene, region, CARDS_TO_SEND), odd: pinHasSaid(scene.now, "exile") ? 1 : 0 };
}

function needDesk(look: GhostLook): Refusal | undefined {
  return pinHasSaid(look.now, "bigamist") ? undefined : needSafehouse(look);
}

function drafts(look: GhostLook): Report[] {
  if (needDesk(look)) return [];
  const { board } = look;
  const regions = new Set(cityCardsOf(look).map((card) => regionOf(board, card)));
  return [...regions].flatMap((region) =>
    payments(look, reportPrice(look, region)).flatMap((cards) =>
      board.ids.filter((city) => regionOf(board, city) === region).map((city) => ({ city, cards })),
    ),
  );
}

function checkReport(look: GhostLook, { city, cards }: Report): Refusal | undefined {
  if (hasPiece(look.now, "pin", city))
    return refuse("already-there", `She is in ${nameOf(look.board, city)} already.`);
  return needDesk(look) ?? checkPayment(look, reportPrice(look, regionOf(look.board, city)), cards);
}

function report(play: GhostPlay, seat: SeatId, { city, cards }: Report): void {
  const { now, board } = play;
  const [from] = sitesOf(now, "pin");
  const against = contradictions(play, city);
  discardCards(play, seat, cards);
  if (from === undefined) placePiece(play, "pin", city);
  else movePiece(play, "pin", from, city);
  play.events.push({ type: "pin-reported", seat, city, against });
  note(play, { kind: against.length > 0 ? "pin-doubted" : "pin-believed", seat, city });
  if (against.length > 0) changeCredit(play, -1);
  else if (from === undefined) changeCredit(play, 1);
  if (from === undefined && pinHasSaid(now, "shy")) now.skipThreat = true;
  if (pinHasSaid(now, "freckles")) now.actionsLeft += 1;
  if (!pinHasSaid(now, "chest")) return;
  for (const near of [city, ...cityAt(board, city).neighbours])
    removeAgents(play, near, AGENTS_PER_CITY, "pin");
}

/** P61 to P63: an informant of the group's own, who is as good as a team for as long as she is believed. */
export const pin: GhostModule = {
  id: "pin",
  hooks: {
    previewing(preview, look, { command }) {
      if (command.do !== "send-pin" || contradictions(look, command.city).length === 0) return;
      const cost =
        creditOf(look.now) > 1 ? "She loses 1 credit." : "She will have no credit, and count as no team.";
      warn(
        preview,
        "contradiction",
        `${nameOf(look.board, command.city)} contradicts what PIN has said. ${cost}`,
      );
    },
    teamsForAcquiring: (count, { now }, city) =>
      hasPiece(now, "pin", city) && creditOf(now) > 0 ? count + 1 : count,
    adjusts({ now }, _seat, figure) {
      const isAbroad = figure === "cover-to-surveillance" && sitesOf(now, "pin").length > 0;
      return isAbroad && pinHasSaid(now, "sister") ? -1 : 0;
    },
  },
  commands: {
    "send-pin": action("send-pin", {
      args: { city: "city", cards: "ids" },
      forms: drafts,
      check: checkReport,
      run: report,
    }),
  },
  events: { ...PIECE_EVENTS, "pin-reported": "public" },
};

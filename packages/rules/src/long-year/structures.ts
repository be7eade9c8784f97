import type { CommandRule, Scene } from "../engine/module.ts";
import { hooks } from "../engine/rules.ts";
import type { CityId, Command, CommandName, SeatId } from "../engine/vocabulary.ts";
import { discardCards, handOf, needCard } from "../play/hand.ts";
import { cityOf } from "../play/pawns.ts";
import { checkSite, type Structure, sources } from "../play/structures.ts";
import { hasPiece, placePiece, removePiece, sitesOf } from "./pieces.ts";
import type { Piece, YearPlay, YearState, YearView } from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Hooks<P, S> {
    /** Whether the seat needs no card to build a structure other than a lab, or to rebuild. */
    bringsMaterials: (scene: Scene<P>, seat: SeatId) => boolean;
  }
}

export interface Building extends Structure {
  name: CommandName;
  piece: Piece;
  built?(play: YearPlay, seat: SeatId, city: CityId): void;
}

export function bringsMaterials(scene: Scene, seat: SeatId): boolean {
  return hooks(scene, "bringsMaterials").some((hook) => hook(scene, seat));
}

/** L3: the action that builds a kind of structure, as R16 builds a lab. */
export function building(kind: Building): CommandRule<YearState, YearView, { from?: CityId }> {
  return {
    timing: "action",
    args: { from: "city?" },
    offer(look, out) {
      const city = cityOf(look, look.seat);
      if (hasPiece(look.now, kind.piece, city)) return;
      if (!handOf(look).includes(city) && !bringsMaterials(look, look.seat)) return;
      for (const source of sources(kind, sitesOf(look.now, kind.piece))) {
        out.push({ do: kind.name, ...source } as Command);
      }
    },
    check(look, { from }) {
      const city = cityOf(look, look.seat);
      const unpaid = bringsMaterials(look, look.seat) ? undefined : needCard(look, city);
      const site = checkSite(look.board, kind, sitesOf(look.now, kind.piece), city, from);
      return site?.code === "already-built" ? site : (unpaid ?? site);
    },
    run(play, seat, { from }) {
      const city = cityOf(play, seat);
      if (!bringsMaterials(play, seat)) discardCards(play, seat, [city]);
      if (from !== undefined) removePiece(play, kind.piece, from, seat);
      placePiece(play, kind.piece, city, seat);
      kind.built?.(play, seat, city);
    },
  };
}

import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { CardId, CityId } from "../../engine/vocabulary.ts";
import { action } from "../../play/action.ts";
import { discardCards } from "../../play/hand.ts";
import { placeAgents } from "../agents.ts";
import { regionName, regionOf } from "../map.ts";
import { countDeed } from "../objectives.ts";
import { eachCityCard, needCityCard } from "../payment.ts";
import { PIECE_EVENTS, placePiece, removePiece, sitesOf } from "../pieces.ts";
import { needSafehouse } from "../safehouses.ts";
import { AGENTS_PER_CITY, type GhostLook, type GhostModule, type GhostScene } from "../state.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "plant-story": { card: CardId };
  }
  interface Events {
    /** `city` overflowed, and the agents went to `story` instead. */
    "story-believed": { city: CityId; story: CityId };
  }
}

function storyNear({ now, board }: GhostScene, city: CityId): CityId | undefined {
  return sitesOf(now, "story").find((story) => regionOf(board, story) === regionOf(board, city));
}

function needQuietRegion(look: GhostLook, card: CardId): Refusal | undefined {
  if (!storyNear(look, card)) return undefined;
  return refuse("story-running", `A story is already running in ${regionName(regionOf(look.board, card))}.`);
}

/** A story in one city draws off the next overflow anywhere else in its region. */
export const plantedStories: GhostModule = {
  id: "planted-stories",
  hooks: {
    avertsIncident(play, city) {
      const story = storyNear(play, city);
      if (!story || story === city) return false;
      play.events.push({ type: "story-believed", city, story });
      removePiece(play, "story", story, "believed");
      placeAgents(play, story, AGENTS_PER_CITY);
      return true;
    },
  },
  commands: {
    "plant-story": action("plant-story", {
      args: { card: "id" },
      forms: eachCityCard,
      check: (look, { card }) =>
        needSafehouse(look) ?? needCityCard(look, card) ?? needQuietRegion(look, card),
      run(play, seat, { card }) {
        discardCards(play, seat, [card]);
        placePiece(play, "story", card);
        countDeed(play, "plant", card);
      },
    }),
  },
  events: { ...PIECE_EVENTS, "story-believed": "public" },
};

import { note } from "../campaign/annals.ts";
import type { CityId } from "../engine/vocabulary.ts";
import { removePiece } from "./pieces.ts";
import type { YearPlay } from "./state.ts";
import { isTrusted, tracesOf } from "./traces.ts";

declare module "../engine/vocabulary.ts" {
  interface Events {
    "trust-earned": { city: CityId; helper: string };
  }
}

/** The city trusts the team for good. It forgets its grudges, and its people come down from the hill. */
export function earnTrust(play: YearPlay, city: CityId, helper: string, character: string | null): void {
  const traces = tracesOf(play.now);
  traces.grudges = traces.grudges.filter((grudge) => grudge.city !== city);
  traces.landmarks = traces.landmarks.filter((mark) => mark.piece !== "hill-camp" || mark.city !== city);
  removePiece(play, "hill-camp", city);
  if (isTrusted(play.now, city)) return;
  traces.helpers[city] = helper;
  note(play, { kind: "trusted", city, character, about: helper });
  play.events.push({ type: "trust-earned", city, helper });
}

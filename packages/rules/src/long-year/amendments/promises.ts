import { note } from "../../campaign/annals.ts";
import { rosterEntryOf } from "../../campaign/record.ts";
import { type Preview, type Rehearsal, warn } from "../../engine/preview.ts";
import { refuse } from "../../engine/refusal.ts";
import type { CityId, NoFields, SeatId } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { cityOf } from "../../play/pawns.ts";
import { around } from "../nearness.ts";
import { judgeObjectives } from "../objectives.ts";
import { ASKS, hasStayedIn, wokeIn } from "../promising/asks.ts";
import type { Call } from "../promising/call.ts";
import { drawCalls } from "../promising/callers.ts";
import { changeCall, givingSteps, promisesAsked } from "../promising/giving.ts";
import { localOf } from "../promising/locals.ts";
import type { YearModule, YearPlay, YearScene } from "../state.ts";
import { tracesOf } from "../traces.ts";
import { earnTrust } from "../trust.ts";

declare module "../../engine/vocabulary.ts" {
  interface Steps {
    dawn: NoFields;
    dusk: NoFields;
  }
  interface Events {
    "owned-up": { seat: SeatId; city: CityId };
  }
}

function given({ now }: YearScene): Call[] {
  return now.calls?.filter(({ status }) => status === "given") ?? [];
}

function keep(play: YearPlay, call: Call): void {
  const { city, giver, ask } = call;
  changeCall(play, call, "kept");
  note(play, { kind: "promise-kept", city, character: giver, about: ask });
  earnTrust(play, city, localOf(city).name, giver);
}

function fail(play: YearPlay, call: Call): void {
  const { city, giver, ask } = call;
  changeCall(play, call, "broken");
  note(play, { kind: "promise-broken", city, character: giver, about: ask });
  if (giver !== null && !holdsGrudge(play, city, giver))
    tracesOf(play.now).grudges.push({ city, character: giver });
}

function holdsGrudge({ now }: YearScene, city: CityId, character: string | null | undefined): boolean {
  return now.traces?.grudges.some((one) => one.city === city && one.character === character) === true;
}

function brokenBy({ now }: YearScene, seat: SeatId, city: CityId): Call | undefined {
  return now.calls?.find((call) => call.status === "broken" && call.seat === seat && call.city === city);
}

/** Whether a whole turn spent in the city would be this seat's owning up. */
export function owesApology(scene: YearScene, seat: SeatId, city: CityId): boolean {
  return (
    holdsGrudge(scene, city, scene.now.seats[seat]?.character) || brokenBy(scene, seat, city) !== undefined
  );
}

function ownUp(play: YearPlay, seat: SeatId, city: CityId): void {
  const traces = tracesOf(play.now);
  const character = play.now.seats[seat]?.character;
  traces.grudges = traces.grudges.filter((one) => one.city !== city || one.character !== character);
  const call = brokenBy(play, seat, city);
  if (call) changeCall(play, call, "owned");
  note(play, { kind: "owned-up", city, seat });
  play.events.push({ type: "owned-up", seat, city });
}

function judgePromises(play: YearPlay): void {
  const { calls, phase, epidemics } = play.now;
  if (!calls || (phase !== "actions" && phase !== "upkeep")) return;
  for (const call of calls) {
    if (call.status !== "given") continue;
    const isDue = epidemics >= call.by;
    if (isDue ? call.ask === "guard" : ASKS[call.ask].isDone?.(play, call)) {
      keep(play, call);
      judgeObjectives(play);
    } else if (isDue) fail(play, call);
  }
}

function previewPromises(preview: Preview, look: YearScene, { command, events }: Rehearsal): void {
  for (const event of events) {
    if (event.type === "owned-up")
      preview.outcomes.push(`This is owning up in ${nameOf(look.board, event.city)}, and ends its grudge.`);
    if (event.type !== "promise-changed") continue;
    const city = nameOf(look.board, event.call.city);
    if (event.call.status === "kept") preview.outcomes.push(`This keeps the promise to ${city}.`);
    if (event.call.status === "broken" && command.do !== "concede")
      warn(preview, "breaks-promise", `The promise to ${city} will be broken.`);
  }
  const { now, board } = look;
  const woke = board.ids.find((city) => now.used.includes(wokeIn(city)));
  const leaves = events.some((one) => one.type === "moved" && one.pawn === now.active && one.from === woke);
  if (woke !== undefined && leaves)
    preview.outcomes.push(`The stay in ${nameOf(board, woke)} counts only if this turn ends there.`);
}

/** Three cities ring after the deal. A promise kept earns trust, and one broken is held against its giver. */
export const promises: YearModule = {
  id: "promises",
  steps: {
    ...givingSteps,
    dawn(play) {
      const { active, used } = play.now;
      const city = cityOf(play, active);
      const isVisiting = given(play).some(
        (call) => call.ask === "visit" && call.seat === active && call.city === city,
      );
      if (isVisiting || owesApology(play, active, city)) used.push(wokeIn(city));
    },
    dusk(play) {
      const { active } = play.now;
      const city = cityOf(play, active);
      for (const call of given(play)) if (ASKS[call.ask].isDoneAtDusk?.(play, call)) keep(play, call);
      if (hasStayedIn(play, city) && owesApology(play, active, city)) ownUp(play, active, city);
    },
  },
  hooks: {
    setUp(play) {
      if (promisesAsked(play) === 0) return;
      play.now.calls = drawCalls(play);
      for (const { city, character, reason } of play.now.calls)
        note(play, { kind: "called", city, character, about: reason });
    },
    beforeActions(steps) {
      steps.push({ step: "dawn" });
    },
    afterActions(steps) {
      steps.unshift({ step: "dusk" });
    },
    settled: judgePromises,
    outbreakCounted(play, city) {
      for (const call of given(play))
        if (call.ask === "guard" && around(play, call.city).includes(city)) fail(play, call);
    },
    gameEnded(play) {
      const isWon = play.now.result?.outcome === "won";
      for (const call of given(play)) (isWon && call.ask === "guard" ? keep : fail)(play, call);
    },
    barsTreatment(scene, seat, city) {
      const character = scene.now.seats[seat]?.character ?? null;
      if (!holdsGrudge(scene, city, character)) return undefined;
      const name = rosterEntryOf(scene.now, character)?.name ?? "this character";
      return refuse(
        "grudge",
        `${nameOf(scene.board, city)} takes no treatment from ${name}, who let it down.`,
      );
    },
    previewing: previewPromises,
  },
  events: { "promise-changed": "public", "owned-up": "public" },
};

export { wokeIn };

import { note } from "../../campaign/annals.ts";
import { type Decided, decide, type Option } from "../../campaign/decisions.ts";
import { schedule } from "../../engine/steps.ts";
import type { NoFields } from "../../engine/vocabulary.ts";
import type { YearModule, YearPlay, YearScene } from "../state.ts";
import type { Call } from "./call.ts";

declare module "../../engine/vocabulary.ts" {
  interface Steps {
    "answer-calls": NoFields;
    "call-answered": Decided;
  }
  interface Events {
    "promise-changed": { call: Call };
  }
}

const MOST_PROMISES = 2;
export const NO_MORE = "no-more";

/** How many promises the month's objective asks for, if it has one. */
export function promisesAsked({ now }: YearScene): number {
  const goal = now.objectives.find((objective) => objective.goal.kind === "promises")?.goal;
  return goal?.kind === "promises" ? goal.count : 0;
}

export function changeCall(play: YearPlay, call: Call, status: Call["status"]): void {
  call.status = status;
  play.events.push({ type: "promise-changed", call: { ...call } });
  if (call.reason === "home" && status !== "given" && status !== "owned")
    note(play, { kind: "went-home", city: call.city, character: call.character, about: status });
}

function optionFor({ now }: YearScene, { city, reason, character }: Call): Option {
  const seats = [...now.seats.keys()].filter(
    (seat) => reason !== "home" || now.seats[seat]?.character === character,
  );
  return { id: city, kind: "promise", city, parts: [{ name: "seat", values: seats.map(String) }] };
}

function refuseTheRest(play: YearPlay): void {
  for (const call of play.now.calls ?? []) {
    if (call.status !== "ringing") continue;
    changeCall(play, call, "refused");
    note(play, { kind: "call-refused", city: call.city, about: call.ask });
  }
}

/** The group gives one promise or two, each in the name of one seat. */
export const givingSteps: YearModule["steps"] = {
  "answer-calls"(play) {
    const calls = play.now.calls ?? [];
    const ringing = calls.filter(({ status }) => status === "ringing");
    const given = calls.length - ringing.length;
    if (given >= MOST_PROMISES || ringing.length === 0) {
      refuseTheRest(play);
      return;
    }
    const options = ringing.map((call) => optionFor(play, call));
    if (given >= promisesAsked(play)) options.push({ id: NO_MORE });
    schedule(play, decide({ topic: "promise", options, about: { given } }, { step: "call-answered" }));
  },
  "call-answered"(play, { picks: [city], details: [seat] }) {
    const call = play.now.calls?.find((one) => one.city === city);
    if (!call) {
      refuseTheRest(play);
      return;
    }
    call.seat = Number(seat);
    call.giver = play.now.seats[call.seat]?.character ?? null;
    changeCall(play, call, "given");
    schedule(play, { step: "answer-calls" });
  },
};

import { type AnnalKind, recallOne } from "../../campaign/annals.ts";
import type { CityId } from "../../engine/vocabulary.ts";
import type { Call } from "../promising/call.ts";
import type { YearPosition } from "../state.ts";

/** A call, or an entry of the annals, that a card speaks of. `kind` is the call's reason or the entry's kind. */
export interface Subject {
  kind: string;
  city: CityId | null;
  character: string | null;
  month: number | null;
  about?: string;
  call?: Call;
}

const NAME = /^(?:(call|promise|entry)-([1-3])|(request|scandal)|noted-([a-z-]+?)(?:--([a-z-]+))?)$/;

export function isSubjectName(name: string): boolean {
  return NAME.test(name);
}

function ofCall(call: Call | undefined): Subject | undefined {
  return call && { kind: call.reason, city: call.city, character: call.character, month: call.month, call };
}

/**
 * `call-N` is a city that rang and `request` a character who asked; `promise-N` is one that was answered, and
 * its character the giver. `scandal` and `entry-N` are from the ledger. `noted-KIND` is the latest of a kind,
 * and `noted-KIND--ABOUT` narrows that.
 */
export function subjectNamed(now: YearPosition, name: string): Subject | undefined {
  const [, list, number, single, kind, about] = NAME.exec(name) ?? [];
  const index = Number(number) - 1;
  const { calls = [], traces } = now;
  const entry = (at: number | null | undefined): Subject | undefined => now.campaign?.annals?.[at ?? -1];
  switch (list ?? single) {
    case "call":
      return ofCall(calls.filter(({ reason }) => reason !== "home")[index]);
    case "request":
      return ofCall(calls.find(({ reason }) => reason === "home"));
    case "promise": {
      const call = calls.filter(({ seat, reason }) => seat !== null && reason !== "home")[index];
      return call && ofCall({ ...call, character: call.giver });
    }
    case "entry":
      return entry(traces?.reckoning[index]);
    case "scandal":
      return entry(traces?.scandal);
    default:
      return kind === undefined ? undefined : recallOne(now, { kinds: [kind as AnnalKind], about });
  }
}

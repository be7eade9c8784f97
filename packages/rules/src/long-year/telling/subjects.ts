import { type Annal, type AnnalKind, recallOne } from "../../campaign/annals.ts";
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

const NAME =
  /^(?:(call|promise|entry)-([1-3])|(request|scandal)|(noted|unmended)-([a-z-]+?)(?:--([a-z-]+))?)$/;

/** What mends a wrong, when it is done later in the same city. */
function mends({ kind }: Annal, wrong: string): boolean {
  return (
    kind === "owned-up" ||
    kind === "promise-kept" ||
    (kind === "rumour-answered" && wrong === "rumour-unanswered")
  );
}

function lastUnmended(annals: readonly Annal[], wrong: string): Annal | undefined {
  return annals.findLast(
    ({ kind, city }, index) =>
      kind === wrong && !annals.slice(index).some((later) => later.city === city && mends(later, wrong)),
  );
}

export function isSubjectName(name: string): boolean {
  return NAME.test(name);
}

function ofCall(call: Call | undefined): Subject | undefined {
  return call && { kind: call.reason, city: call.city, character: call.character, month: call.month, call };
}

/**
 * `call-N` is a city that rang and `request` a character who asked; `promise-N` is one that was answered, and
 * its character the giver. `scandal` and `entry-N` are from the ledger. `noted-KIND` is the latest of a kind,
 * and `noted-KIND--ABOUT` narrows that. `unmended-KIND` is the latest that the team has not since put right.
 */
export function subjectNamed(now: YearPosition, name: string): Subject | undefined {
  const [, list, number, single, search, kind = "", about] = NAME.exec(name) ?? [];
  const index = Number(number) - 1;
  const { calls = [], traces } = now;
  const entry = (at: number | null | undefined): Subject | undefined => now.campaign?.annals?.[at ?? -1];
  switch (list ?? single ?? search) {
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
    case "noted":
      return recallOne(now, { kinds: [kind as AnnalKind], about });
    case "unmended":
      return lastUnmended(now.campaign?.annals ?? [], kind);
    default:
      return undefined;
  }
}

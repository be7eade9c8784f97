import { campaignOf } from "../../campaign/record.ts";
import { pick, type Rng } from "../../engine/random.ts";
import { RefusedError, refuse } from "../../engine/refusal.ts";
import type { GhostPlay, GhostState } from "../state.ts";
import { CAPITALS, type Capital, type Casebook, type Clue, inquiryOf, type Suspect } from "./inquiry.ts";

/** What a page shows if one of these suspects typed it. */
export interface Finding {
  id: string;
  authors: readonly string[];
  text: string;
}

/**
 * A clue that the story can give. A page's findings share out its capital's suspects, and nothing else in a
 * story may depend on the authors before the accusation. So which clue is given never tells anything: only
 * what it says.
 */
export type Lead = Pick<Clue, "id" | "capital"> &
  ({ kind: "page"; findings: readonly Finding[] } | { kind: "desk" | "aside"; text: string });

/** It is story, so only a server has it. */
export interface Mystery {
  suspects: readonly Suspect[];
  leads: readonly Lead[];
}

export function leadCalled({ leads }: Mystery, id: string): Lead | undefined {
  return leads.find((lead) => lead.id === id);
}

export function suspectCalled({ suspects }: Mystery, id: string): Suspect | undefined {
  return suspects.find((suspect) => suspect.id === id);
}

export function authorIn(mystery: Mystery, { authors = [] }: GhostState, capital: Capital): string {
  const author = authors.find((id) => suspectCalled(mystery, id)?.capital === capital);
  if (author === undefined) throw new Error(`No author has been dealt in ${capital}`);
  return author;
}

/** The clue as it is in this campaign. */
export function clueFor(mystery: Mystery, state: GhostState, id: string): Clue {
  const lead = leadCalled(mystery, id);
  if (!lead) throw new Error(`The mystery has no clue ${id}`);
  const clue = { id, capital: lead.capital, kind: lead.kind, month: campaignOf(state).month };
  if (lead.kind !== "page") return { ...clue, text: lead.text };
  const author = authorIn(mystery, state, lead.capital);
  const finding = lead.findings.find(({ authors }) => authors.includes(author));
  if (!finding) throw new Error(`The clue ${id} has no finding for one of its suspects`);
  return { ...clue, text: finding.text, finding: finding.id };
}

export function fileClue(mystery: Mystery, play: GhostPlay, id: string): void {
  const { clues } = inquiryOf(play.now).casebook;
  if (clues.some((clue) => clue.id === id)) return;
  const clue = clueFor(mystery, play.now, id);
  clues.push(clue);
  play.events.push({ type: "clue-filed", clue: id, capital: clue.capital });
}

function fitsClue(mystery: Mystery, { id, capital }: Suspect, clue: Clue): boolean {
  const lead = leadCalled(mystery, clue.id);
  if (lead?.kind !== "page" || lead.capital !== capital) return true;
  return lead.findings.some((finding) => finding.id === clue.finding && finding.authors.includes(id));
}

/** Those of a capital's suspects who could be its author, with every word of the casebook still true. */
function possibleAuthors(
  mystery: Mystery,
  { clues, accused, confessed }: Casebook,
  capital: Capital,
): string[] {
  const desks = mystery.suspects.filter((suspect) => suspect.capital === capital);
  const isSolved = desks.some(({ id }) => confessed.includes(id));
  return desks
    .filter(({ id }) => (isSolved ? confessed.includes(id) : !accused.includes(id)))
    .filter((suspect) => clues.every((clue) => fitsClue(mystery, suspect, clue)))
    .map(({ id }) => id);
}

/** P47: an author for each capital. It draws as much from the generator whoever they turn out to be. */
export function dealAuthors(mystery: Mystery, casebook: Casebook, rng: Rng): string[] {
  return CAPITALS.map((capital) => {
    const possible = possibleAuthors(mystery, casebook, capital);
    if (possible.length > 0) return pick(rng, possible);
    throw new RefusedError(refuse("inconsistent", "The campaign is inconsistent: nobody fits its casebook."));
  });
}

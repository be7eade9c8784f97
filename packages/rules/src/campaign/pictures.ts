/** A story's pictures are sealed like its text. None is in a view or a record: a screen asks for them by subject. */

export interface Picture {
  /** A whole SVG document, with its own ink and paper. It has no script and refers to no other file. */
  svg: string;
  /** What it shows, for someone who cannot see it. */
  alt: string;
}

export type Subject = `speaker:${string}` | `month:${number}` | `rule:${string}`;

/** A speaker who is on the roster has no picture of their own: they look as they do at the table. */
export type Likeness = Picture | { character: string };

export type Gallery = Partial<Record<Subject, Likeness>>;

/** `speaker` is as it stands on a card that has been read out. */
export function speakerSubject(speaker: string): Subject {
  return `speaker:${speaker}`;
}

/** From 1. */
export function monthSubject(month: number): Subject {
  return `month:${month}`;
}

export function ruleSubject(amendment: string): Subject {
  return `rule:${amendment}`;
}

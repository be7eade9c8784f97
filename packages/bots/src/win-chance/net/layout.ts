import { WIDTH } from "./kernels.ts";

/** The kinds of part that a position is read as. All the parts of a kind share their weights. */
export const CASES = 0;
export const CURE = 1;
export const SEAT = 2;
export const TEAM = 3;
export const KINDS = 4;
/** A figure of the backdrop has a row for each kind of part, then one for the head, and one for the output. */
export const HEAD_BANK = KINDS;
export const OUTPUT_BANK = KINDS + 1;
export const BANKS = KINDS + 2;
export const MAX_ROWS = 4096;

/** The tables of rows, by name. Weights are stored under these names, so a table can be added to a trained net. */
export const TABLES = new Map<string, { first: number; rows: number }>();
let allotted = 0;

/** Gives a new table's first row. Each figure has a row of weights. */
export function table(name: string, rows: number): number {
  if (TABLES.has(name) || allotted + rows > MAX_ROWS) throw new RangeError(`There is no room for ${name}`);
  TABLES.set(name, { first: allotted, rows });
  allotted += rows;
  return allotted - rows;
}

export function rowsInUse(): number {
  return allotted;
}

/** A row for each unit of each kind of part. */
export const HEAD_ROWS = KINDS * WIDTH;
export const HEAD = table("head", HEAD_ROWS);

import { intAt } from "../../counting/tables.ts";

function salt(cell: number): number {
  const mixed = Math.imul(cell + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) | 1;
}

/** Whole numbers whose changes can be taken back, so that a search needs no copies. */
export class Cells {
  protected readonly cells: Int32Array;
  /** Pairs of a cell and the value that it had. */
  private readonly journal: number[] = [];
  private written = 0;
  private sum = 0;

  constructor(size: number) {
    this.cells = new Int32Array(size);
  }

  /** Equal for equal contents, however they came about. It is cut to a size that a `Set` holds unboxed. */
  get fingerprint(): number {
    return this.sum >> 2;
  }

  mark(): number {
    return this.written;
  }

  rewind(mark: number): void {
    while (this.written > mark) {
      this.written -= 2;
      this.write(this.journal[this.written] as number, this.journal[this.written + 1] as number);
    }
  }

  protected set(cell: number, value: number): void {
    this.journal[this.written] = cell;
    this.journal[this.written + 1] = intAt(this.cells, cell);
    this.written += 2;
    this.write(cell, value);
  }

  protected add(cell: number, amount: number): void {
    this.set(cell, intAt(this.cells, cell) + amount);
  }

  private write(cell: number, value: number): void {
    this.sum = (this.sum + Math.imul(value - intAt(this.cells, cell), salt(cell))) | 0;
    this.cells[cell] = value;
  }
}

/**
 * Whole numbers whose changes can be taken back, so that a search needs no copies. Each cell belongs to a part,
 * and a part's fingerprint is equal for equal contents, however they came about.
 */
export class Cells {
  private readonly cells: Int32Array;
  /** The first is of all parts together. */
  private readonly sums: Int32Array;
  /** Three numbers for each change: the cell, its part and the value that it had. */
  private readonly journal: number[] = [];
  private written = 0;
  private allotted = 0;

  constructor(size: number, parts: number) {
    this.cells = new Int32Array(size);
    this.sums = new Int32Array(parts + 1);
  }

  /** A table whose entries are cells. Once a search has begun, it is changed through `set` alone. */
  protected allot(size: number): Int32Array {
    this.allotted += size;
    return this.cells.subarray(this.allotted - size, this.allotted);
  }

  /** It is cut to a size that a `Map` holds unboxed. */
  fingerprint(): number {
    return (this.sums[0] as number) >> 2;
  }

  protected fingerprintOf(part: number): number {
    return this.sums[part + 1] as number;
  }

  mark(): number {
    return this.written;
  }

  rewind(mark: number): void {
    const { journal } = this;
    for (let entry = this.written - 3; entry >= mark; entry -= 3) {
      this.write(journal[entry] as number, journal[entry + 1] as number, journal[entry + 2] as number);
    }
    this.written = mark;
  }

  protected set(table: Int32Array, index: number, part: number, value: number): void {
    const { journal, written } = this;
    const cell = (table.byteOffset >> 2) + index;
    journal[written] = cell;
    journal[written + 1] = part;
    journal[written + 2] = table[index] as number;
    this.written += 3;
    this.write(cell, part, value);
  }

  protected add(table: Int32Array, index: number, part: number, amount: number): void {
    this.set(table, index, part, (table[index] as number) + amount);
  }

  private write(cell: number, part: number, value: number): void {
    const { cells, sums } = this;
    const mixed = Math.imul(cell + 1, 0x9e3779b1);
    const salt = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) | 1;
    const change = Math.imul(value - (cells[cell] as number), salt);
    sums[0] = (sums[0] as number) + change;
    sums[part + 1] = (sums[part + 1] as number) + change;
    cells[cell] = value;
  }
}

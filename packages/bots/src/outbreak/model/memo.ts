import { at, intAt } from "../../counting/tables.ts";

const BITS = 8;

/** Remembers the latest number stored under each of a few hundred keys. */
export class Memo {
  private readonly keys = new Int32Array(1 << BITS);
  private readonly values = new Float64Array(1 << BITS).fill(Number.NaN);

  /** `NaN` if it is not known. */
  recall(key: number): number {
    const slot = slotOf(key);
    return intAt(this.keys, slot) === key ? at(this.values, slot) : Number.NaN;
  }

  forget(): void {
    this.values.fill(Number.NaN);
  }

  keep(key: number, value: number): number {
    const slot = slotOf(key);
    this.keys[slot] = key;
    this.values[slot] = value;
    return value;
  }
}

function slotOf(key: number): number {
  return Math.imul(key, 0x9e3779b1) >>> (32 - BITS);
}

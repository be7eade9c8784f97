import compile from "watr/compile";

/** The units in a layer of the net, and so the weights in a row. */
export const WIDTH = 32;
const BYTES = 4;
const LANES = 4;
const PAGE_BYTES = 65_536;

/** The net's inner loops. Every argument but `count` is an index into `floats` and `ints`, which are one memory. */
export interface Kernels {
  floats: Float32Array;
  ints: Int32Array;
  /** `sums` = `bias` + each value times its row of `table`. `rectified` is the same, but never below zero. */
  gather(
    table: number,
    rows: number,
    values: number,
    count: number,
    bias: number,
    sums: number,
    rectified: number,
  ): void;
  /** Adds each value times `errors` to its row of `table`. */
  scatter(table: number, rows: number, values: number, count: number, errors: number): void;
}

function forEachVector(code: (local: string, offset: string) => string): string {
  return Array.from({ length: WIDTH / LANES }, (_, index) =>
    code(`$v${index}`, `offset=${index * LANES * BYTES}`),
  ).join("\n");
}

/** A function that loads the vectors at `first`, runs `eachRow` with `$row` and `$value` set, and then `last`. */
function overRows(name: string, more: string[], first: string, eachRow: string, last: string): string {
  const places = ["table", "rows", "values", ...more];
  return `(func (export "${name}")
    ${["table", "rows", "values", "count", ...more].map((param) => `(param $${param} i32)`).join(" ")}
    (local $row i32) (local $value v128) ${forEachVector((local) => `(local ${local} v128)`)}
    ${places.map((param) => `(local.set $${param} (i32.mul (local.get $${param}) (i32.const ${BYTES})))`).join(" ")}
    ${forEachVector((local, offset) => `(local.set ${local} (v128.load ${offset} (local.get $${first})))`)}
    (block $done (loop $next
      (br_if $done (i32.eqz (local.get $count)))
      (local.set $row (i32.add (local.get $table) (i32.mul (i32.load (local.get $rows)) (i32.const ${WIDTH * BYTES}))))
      (local.set $value (v128.load32_splat (local.get $values)))
      ${eachRow}
      (local.set $rows (i32.add (local.get $rows) (i32.const ${BYTES})))
      (local.set $values (i32.add (local.get $values) (i32.const ${BYTES})))
      (local.set $count (i32.sub (local.get $count) (i32.const 1)))
      (br $next)))
    ${last})`;
}

const SOURCE = `(module (import "net" "memory" (memory 1))
  ${overRows(
    "gather",
    ["bias", "sums", "rectified"],
    "bias",
    forEachVector(
      (local, offset) => `(local.set ${local} (f32x4.add (local.get ${local})
        (f32x4.mul (local.get $value) (v128.load ${offset} (local.get $row)))))`,
    ),
    forEachVector(
      (local, offset) => `(v128.store ${offset} (local.get $sums) (local.get ${local}))
        (v128.store ${offset} (local.get $rectified) (f32x4.pmax (v128.const f32x4 0 0 0 0) (local.get ${local})))`,
    ),
  )}
  ${overRows(
    "scatter",
    ["errors"],
    "errors",
    forEachVector(
      (
        local,
        offset,
      ) => `(v128.store ${offset} (local.get $row) (f32x4.add (v128.load ${offset} (local.get $row))
        (f32x4.mul (local.get $value) (local.get ${local}))))`,
    ),
    "",
  )})`;

/** The same sums, rounded alike, for a processor on which WebAssembly has no vector instructions. */
export function plainKernels(cells: number): Kernels {
  const floats = new Float32Array(cells);
  const ints = new Int32Array(floats.buffer);
  function addTimes(to: number, from: number, value: number): void {
    for (let unit = 0; unit < WIDTH; unit++)
      floats[to + unit] =
        (floats[to + unit] as number) + Math.fround(value * (floats[from + unit] as number));
  }
  return {
    floats,
    ints,
    gather(table, rows, values, count, bias, sums, rectified) {
      floats.copyWithin(sums, bias, bias + WIDTH);
      for (let index = 0; index < count; index++)
        addTimes(sums, table + (ints[rows + index] as number) * WIDTH, floats[values + index] as number);
      for (let unit = 0; unit < WIDTH; unit++)
        floats[rectified + unit] = Math.max(0, floats[sums + unit] as number);
    },
    scatter(table, rows, values, count, errors) {
      for (let index = 0; index < count; index++)
        addTimes(table + (ints[rows + index] as number) * WIDTH, errors, floats[values + index] as number);
    },
  };
}

/** The loops are WebAssembly because four sums at once make the whole search three times as fast. */
export function kernelsFor(cells: number): Kernels {
  const code = compile(SOURCE);
  if (!WebAssembly.validate(code)) return plainKernels(cells);
  const memory = new WebAssembly.Memory({ initial: Math.ceil((cells * BYTES) / PAGE_BYTES) });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code), { net: { memory } });
  return {
    floats: new Float32Array(memory.buffer),
    ints: new Int32Array(memory.buffer),
    gather: exports.gather as Kernels["gather"],
    scatter: exports.scatter as Kernels["scatter"],
  };
}

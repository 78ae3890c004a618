// Arithmetic on 64 bits that wraps around, where Postgres's own reports an overflow. Its shifts do wrap.
import { routine } from "../rules/routines.ts";

/** Declares a function of its arguments alone, so that Postgres computes it once for literals. */
export const pure = (stem: string, header: string, body: string): string =>
  routine(stem, header, body, "immutable strict");

export const LOW = "4294967295";

/** A constant of 64 bits as Postgres's signed number. */
export const word = (value: bigint): string => `'${BigInt.asIntN(64, value)}'::int8`;

const ADD = pure(
  "add",
  "(a int8, b int8) returns int8",
  `declare low int8 := (a & ${LOW}) + (b & ${LOW}); begin
    return (((a >> 32) + (b >> 32) + (low >> 32)) << 32) | (low & ${LOW});
  end`,
);

const MULTIPLY = pure(
  "multiply",
  "(a int8, b int8) returns int8",
  `declare x int8 := a << 32 >> 32; y int8 := b << 32 >> 32; begin
    return ${ADD}(x * y, (((((a >> 32) - (x >> 32)) * y) & ${LOW}) + ((((b >> 32) - (y >> 32)) * x) & ${LOW})) << 32);
  end`,
);

const ROTATE = pure(
  "rotate",
  "(x int8, n int) returns int8",
  "begin return (x << n) | ((x >> (64 - n)) & ~ (-1::int8 << n)); end",
);

const SHIFT_MIX = pure(
  "shift_mix",
  "(x int8, n int) returns int8",
  "begin return x # ((x >> n) & ~ (-1::int8 << (64 - n))); end",
);

const READ = pure(
  "read_word",
  "(s bytea, at int, size int) returns int8",
  `declare x int8 := 0; begin
    for i in reverse at + size - 1 .. at loop x := (x << 8) | get_byte(s, i); end loop;
    return x;
  end`,
);

export const sum = (...terms: string[]): string => terms.reduce((total, term) => `${ADD}(${total}, ${term})`);
export const times = (one: string, other: string): string => `${MULTIPLY}(${one}, ${other})`;
export const rotatedLeft = (x: string, bits: number): string => `${ROTATE}(${x}, ${bits})`;
export const rotatedRight = (x: string, bits: number): string => rotatedLeft(x, 64 - bits);
/** `x ^ (x >>> bits)`. */
export const mixed = (x: string, bits: number): string => `${SHIFT_MIX}(${x}, ${bits})`;
/** The little-endian number at a place of the bytes `s`. */
export const read = (at: string | number, size: string | number = 8): string => `${READ}(s, ${at}, ${size})`;

/** A number's lowest bytes, the least first. */
export const LITTLE_ENDIAN = pure(
  "little_endian",
  "(x int8, size int) returns bytea",
  "select string_agg(set_byte('0', 0, ((x >> (8 * i)) & 255)::int), '' order by i) from generate_series(0, size - 1) i",
);

import { type Family, isNumber, type SharedColumn } from "./layout.ts";

/** A decimal with more places than this came from a division or a float, and its last digits are noise. */
const EXACT_PLACES = 8;
/** JSON does not say which of its numbers were floats. A fraction as long as this was one. */
const FLOAT_LENGTH = 16;
/** A float with no more places than this is a round number, such as a time in milliseconds. */
const ROUND_PLACES = 3;

/** Whether two of its values may count as the same without being so. */
export function isInexact(column: SharedColumn): boolean {
  return column.family === "nested" || (isNumber(column) && column.family !== "integer");
}

/** Whether a number may be what rounding left of a sum that cancels, and not a small amount in its own right. */
function isResidue(family: Family | undefined, value: string, other: string): string {
  // Floats that cancel leave a few binary digits. Once that is divided or averaged, only its size gives it away.
  const isFewBits = `abs(${value} * ${2n ** 60n} - round(${value} * ${2n ** 60n})) < 1e-6`;
  const digits = `length(btrim(${value}::text, '-0.'))`;
  // A float's residue never ends after a few digits, as 2e-18 does. A decimal's is a few units of its last place.
  const isSmall =
    family === "float"
      ? `abs(${value}) < 1e-12 and ${digits} > 10`
      : `abs(${value}) < 1e-12 or ${other} = 0 and ${digits} < 4`;
  return `(${value} = 0 or ${isSmall} or abs(${value}) >= 1e-12 and ${isFewBits})`;
}

/** The comparisons are strict, so that NaN and infinity are close to nothing. */
function areClose(family: Family | undefined, one: string, other: string): string {
  const [gap, size] = [`abs(${one} - ${other})`, `greatest(abs(${one}), abs(${other}))`];
  const places = `greatest(scale(${one}), scale(${other}))`;
  const length = `greatest(length(trim_scale(${one})::text), length(trim_scale(${other})::text))`;
  // A difference keeps the noise of its larger operands: 1000000.01 - 1000000 gives 0.0100000000093.
  const cancels = `${gap} < 1e-10 and (${gap} < 1e-6 * ${size} or ${isResidue(family, one, other)} and ${isResidue(family, other, one)})`;
  const within = (share: string): string => `(${gap} < ${share} * ${size} or ${cancels})`;
  // The noise of a long sum leaves a tail of digits, so it does not turn one round number into another.
  const asFloats = within(`case when ${places} > ${ROUND_PLACES} then 1e-11 else 1e-13 end`);
  const tests: Partial<Record<Family, string>> = {
    real: within("2e-5"),
    float: asFloats,
    decimal: `${places} > ${EXACT_PLACES} and ${within("1e-11")}`,
    nested: `(${places} > ${EXACT_PLACES} or ${places} > 2 and ${length} > ${FLOAT_LENGTH}) and ${asFloats}`,
  };
  return `coalesce(${tests[family ?? "other"] ?? "false"}, false)`;
}

/** The text of a jsonb value, with `#` for each of its numbers. */
function outlineOf(json: string): string {
  return `regexp_replace(${json}::text, $$("(?:[^"\\\\]|\\\\.)*")|-?[0-9][0-9.]*$$, $$\\1#$$, 'g')`;
}

function numbersIn(json: string): string {
  return `jsonb_path_query(${json}, 'strict $.** ? (@.type() == "number")')`;
}

/** Whether two values differ by more than float noise. NULL where either is. */
export function differs({ family, inner }: SharedColumn, before: string, after: string): string {
  if (family !== "nested") return `(${before} <> ${after} and not ${areClose(family, before, after)})`;
  const hasOtherNumber = `exists (
    select from rows from (${numbersIn(before)}, ${numbersIn(after)}) numbers (was, now)
    where was <> now and not ${areClose(inner, "was::numeric", "now::numeric")})`;
  return `case when ${before} <> ${after} then ${outlineOf(before)} <> ${outlineOf(after)} or ${hasOtherNumber} else ${before} <> ${after} end`;
}

function rounded(sql: string): string {
  return `case when abs(${sql}) between 1e-10 and 1e300 then round(${sql}, 3 - floor(log(abs(${sql})::float8))::int)
    when abs(${sql}) < 1e-10 then 0 else ${sql} end`;
}

/** A value to sort by, in which float noise has no say. */
export function roughly(column: SharedColumn, sql: string): string {
  if (column.family !== "nested") return isInexact(column) ? rounded(sql) : sql;
  return `jsonb_build_array(${outlineOf(sql)}, array(select ${rounded("one::numeric")} from ${numbersIn(sql)} one))`;
}

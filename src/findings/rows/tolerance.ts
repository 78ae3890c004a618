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
function isResidue(value: string, other: string): string {
  // Floats that cancel leave a few binary digits. Once that is divided or averaged, only its size gives it away.
  const isFewBits = `abs(${value} * ${2n ** 60n} - round(${value} * ${2n ** 60n})) < 1e-6`;
  const digits = `length(btrim(${value}::text, '-0.'))`;
  // A float's residue never ends after a few digits, as 2e-18 does. A decimal's is a few units of its last place.
  return `(${value} = 0 or case
    when abs(${value}) < 1e-12 then family <> 'float' or ${digits} > 10
    else ${isFewBits} or family <> 'float' and ${other} = 0 and ${digits} < 4 end)`;
}

/**
 * Defines the function that `differs` calls, for the connection. Written out for each of hundreds of columns, it would
 * take seconds to plan. Its comparisons are strict, so that NaN and infinity are close to nothing.
 */
export const DEFINE_TOLERANCE = `
  create or replace function pg_temp.dbt_gate_is_noise(one numeric, other numeric, family text)
  returns boolean immutable strict language plpgsql as $$
  declare
    gap numeric := abs(one - other);
    size numeric := greatest(abs(one), abs(other));
  begin
    return gap < size * case
        when family = 'real' then 2e-5
        -- The noise of a long sum leaves a tail of digits, so it does not turn one round number into another.
        when greatest(scale(one), scale(other)) <= ${ROUND_PLACES} then 1e-13
        else 1e-11 end
      -- A difference keeps the noise of its larger operands: 1000000.01 - 1000000 gives 0.0100000000093.
      or gap < 1e-10 and (gap < 1e-6 * size or ${isResidue("one", "other")} and ${isResidue("other", "one")});
  end $$`;

function areClose(family: Family | undefined, one: string, other: string): string {
  // A large difference needs no call.
  const isNoise = `abs(${one} - ${other}) < 1e-10 + 1e-4 * abs(${one}) and pg_temp.dbt_gate_is_noise(${one}, ${other}, '${family}')`;
  const places = `greatest(scale(${one}), scale(${other}))`;
  const length = `greatest(length(trim_scale(${one})::text), length(trim_scale(${other})::text))`;
  const tests: Partial<Record<Family, string>> = {
    real: isNoise,
    float: isNoise,
    decimal: `${places} > ${EXACT_PLACES} and ${isNoise}`,
    nested: `(${places} > ${EXACT_PLACES} or ${places} > 2 and ${length} > ${FLOAT_LENGTH}) and ${isNoise}`,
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

import { UnsupportedSql } from "../../sql/errors.ts";
import type { Value } from "../rules/rule.ts";
import { unpacked } from "../rules/values.ts";
import { arrayOf, elementOf, storageOf, type Type } from "../types.ts";
import { collect } from "./elements.ts";

/** One element of the array that a query loops over. */
export interface Loop {
  readonly rows: string;
  /** The whole array, and the element as it is stored. */
  readonly array: string;
  readonly stored: string;
  readonly element: Value;
  /** From 1. */
  readonly place: string;
  readonly alias: string;
}

/** How many loops are around the one that is being written. An inner one must not hide their names. */
let depth = 0;

/** A query over an array's elements. It stays inline, as a lambda may read any column of the row. */
export function looped(array: Value, build: (loop: Loop) => Value): Value {
  if (array.sql.includes(") over ("))
    throw new UnsupportedSql("A lambda over the result of a window function is not translated.");
  const alias = `_l${++depth}`;
  try {
    const { sql, type } = build({
      alias,
      rows: `jsonb_array_elements(${alias}a.a) with ordinality ${alias}(v, i)`,
      array: `${alias}a.a`,
      stored: `${alias}.v`,
      element: unpacked(`${alias}.v`, elementOf(array.type)),
      place: `${alias}.i`,
    });
    const source = `(select ${array.sql} offset 0) ${alias}a(a) where ${alias}a.a is not null`;
    return { sql: `(select (${sql}) from ${source})::${storageOf(type)}`, type };
  } finally {
    depth--;
  }
}

export function applied(lambda: Value, ...parameters: Value[]): Value {
  if (!lambda.apply) throw new UnsupportedSql("A function's name in place of a lambda is not translated.");
  return lambda.apply(parameters);
}

/** The lambda's parameters for an element: itself, and its place counted from `base`. */
export const withPlace = ({ element, place }: Loop, base: number): Value[] => [
  element,
  { sql: `(${place} - ${1 - base})`, type: "int" },
];

export function transformed(array: Value, body: (loop: Loop) => Value): Value {
  return looped(array, (loop) => {
    const { sql, type } = body(loop);
    return { sql: collect(sql, loop.rows, loop.place), type: arrayOf(type) };
  });
}

export function filtered(array: Value, condition: (loop: Loop) => Value): Value {
  return looped(array, (loop) => ({
    sql: collect(loop.stored, `${loop.rows} where ${condition(loop).sql}`, loop.place),
    type: array.type,
  }));
}

export interface Reduction {
  readonly type: Type;
  /** The first state, and how many elements it has used up. */
  readonly start: (loop: Loop) => Value;
  readonly skipped: number;
  readonly step: (state: Value, loop: Loop) => Value;
}

export function reduced(array: Value, { type, start, skipped, step }: Reduction): Value {
  return looped(array, (loop) => {
    const name = `${loop.alias}r`;
    const stored = `(${loop.array} -> ${name}.i)`;
    const current = { ...loop, stored, element: unpacked(stored, loop.element.type), place: `(${name}.i + 1)::int8` };
    const next = step({ sql: `${name}.s`, type }, current);
    const states = `select ${skipped}, ${start(loop).sql} union all
      select ${name}.i + 1, ${next.sql} from ${name} where ${name}.i < jsonb_array_length(${loop.array})`;
    return { sql: `with recursive ${name}(i, s) as (${states}) select s from ${name} order by i desc limit 1`, type };
  });
}

import { InvalidSql, UnsupportedSql } from "../../sql/errors.ts";
import { words } from "../../sql/postgres/emit-expressions.ts";
import { quoteText } from "../../sql/quoting.ts";
import { composed, elementOf, isNested, kindOf, type Part, shapeOf, storageOf, type Type } from "../types.ts";
import { routine } from "./routines.ts";
import type { Call, SortValue, Value, WindowSql } from "./rule.ts";

export const NULL: Value = { sql: "null::text", type: "null" };

export function literal(type: Type, constant: string): Value {
  // Postgres has no NUL character. Its stand-in is that of `chr(0)`.
  const stored = constant.replaceAll("\0", "\uffff");
  const isDigits = kindOf(type) === "int" && /^\d+$/.test(constant);
  return { sql: `${isDigits ? constant : quoteText(stored)}::${storageOf(type)}`, type, constant };
}

export const text = (constant: string): Value => literal("text", constant);
export const int = (constant: number): Value => literal("int", String(constant));
export const nullOf = (type: Type): Value => ({ sql: `null::${storageOf(type)}`, type });

/** The rule of an overload that the warehouse has, and that is not translated. */
export function unsupported({ name }: Call): never {
  throw new UnsupportedSql(`This form of \`${name}\` is not translated.`);
}

/** Arguments that the warehouse refuses before it reads a row. */
export function invalid(message: string): never {
  throw new InvalidSql(message, "22023");
}

/** Of two jsonb arrays the shorter comes first, so a list is compared as `[first, [second, […]]]`. */
function orderKey(type: Type): string {
  const { kind, parts } = shapeOf(type);
  const keyOfPart = (sql: string, own: Type): string =>
    comparable(
      shapeOf(own).labels ? unpacked(sql, own) : { sql: `nullif(${sql}, 'null')`, type: isNested(own) ? own : "json" },
    );
  const fields = parts.map((part, place) => keyOfPart(`$1 -> ${quoteText(keyOf(part, place))}`, part.type));
  const body =
    kind === "struct"
      ? `select ${joinedInChunks("jsonb_build_array", fields)}`
      : `declare rest jsonb := '[]'; begin
          for i in reverse jsonb_array_length($1) - 1 .. 0 loop
            rest := jsonb_build_array(${keyOfPart("$1 -> i", elementOf(type))}, rest);
          end loop;
          return rest;
        end`;
  return routine("order_key", "(jsonb) returns jsonb", body, "stable strict");
}

/** The place of a text among an enum's labels, from 1. */
export const labelPlace = (labels: readonly string[], sql: string): string =>
  `array_position(array[${labels.map(quoteText)}], ${sql})`;

/** Whether the type is stored as a text that sorts in another order than its values. */
export const sortsByPrefix = (type: Type): boolean => kindOf(type) === "zoned" || shapeOf(type).labels !== undefined;

/** Such a text behind twenty digits that sort it: a zoned time's instant, or a label's place. `unsorted` takes them off. */
export function sortable({ sql, type }: Value): Value {
  const { labels } = shapeOf(type);
  const digits = labels
    ? `lpad(coalesce(${labelPlace(labels, sql)}, 0)::text, 20, '0')`
    : `to_char(${sql}::timestamptz, 'YYYYMMDDHH24MISSUS')`;
  return { sql: `(${digits} || ${sql})`, type: "text" };
}

export const unsorted = (sql: string): string => `substr(${sql}, 21)`;

/** SQL by which Postgres compares and sorts the value as the warehouse does. */
export function comparable({ sql, type }: Value): string {
  if (kindOf(type) === "struct" || (kindOf(type) === "array" && type !== "array<json>"))
    return `${orderKey(type)}(${sql})`;
  if (shapeOf(type).labels) return sortable({ sql, type }).sql;
  return kindOf(type) === "zoned" ? `${sql}::timestamptz` : sql;
}

export function sortSql(keys: readonly SortValue[]): string {
  const written = keys.map(({ value, descending, nullsFirst }) =>
    words(
      comparable(value),
      descending && "desc",
      nullsFirst !== descending && `nulls ${nullsFirst ? "first" : "last"}`,
    ),
  );
  return written.join(", ");
}

export function windowSql({ partitionBy, orderBy, frame }: WindowSql): string {
  return words(
    partitionBy.length > 0 && `partition by ${partitionBy.map(comparable).join(", ")}`,
    orderBy.length > 0 && `order by ${sortSql(orderBy)}`,
    frame,
  );
}

/** A part of an array, struct or map, from the jsonb in which it is stored. JSON's null is NULL, except as `json`. */
export function unpacked(jsonb: string, type: Type): Value {
  const storage = storageOf(type);
  if (kindOf(type) === "json") return { sql: `(${jsonb})`, type };
  return { sql: storage === "jsonb" ? `nullif(${jsonb}, 'null'::jsonb)` : `((${jsonb}) #>> '{}')::${storage}`, type };
}

/** A struct is stored as an object with these keys. */
export function keyOf({ name }: Part, place: number): string {
  return name?.toLowerCase() ?? `_field_${place + 1}`;
}

export function fieldsOf({ sql, type }: Value): Value[] {
  return shapeOf(type).parts.map((part, place) => ({
    ...unpacked(`${sql} -> ${quoteText(keyOf(part, place))}`, part.type),
    name: part.name,
  }));
}

/** A Postgres function takes at most 100 arguments. */
export function joinedInChunks(build: string, pieces: readonly string[]): string {
  const chunks = Array.from({ length: Math.ceil(pieces.length / 50) || 1 }, (_, at) =>
    pieces.slice(at * 50, at * 50 + 50),
  );
  return `(${chunks.map((chunk) => `${build}(${chunk.join(", ")})`).join(" || ")})`;
}

export function structOf(fields: readonly Value[]): Value {
  const pairs = fields.map((field, place) => `${quoteText(keyOf(field, place))}, ${field.sql}`);
  return { sql: joinedInChunks("jsonb_build_object", pairs), type: composed("struct", fields) };
}

export function fieldNamed(struct: Value, name: string): Value {
  const field = fieldsOf(struct).find((own, place) => keyOf(own, place) === name);
  if (field) return field;
  throw new InvalidSql(`The struct has no field \`${name}\`.`, "42703");
}

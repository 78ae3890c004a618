import { words } from "../../sql/postgres/emit-expressions.ts";
import { kindOf, storageOf, type Type } from "../types.ts";
import { routine } from "./routines.ts";
import type { Clauses, Value } from "./rule.ts";
import { sortSql, windowSql } from "./values.ts";

/** A literal, a column or a parameter, which costs nothing to repeat. */
const PLAIN = /^(\0\d+\0)*(\$\d+|[\w."]+|'[^']{0,40}')(::\w+(\(\d+,\d+\))?)?$/;

interface Template {
  /** Text, and between each two pieces of it a call that was marked with `@`. */
  readonly pieces: readonly (string | MarkedCall)[];
  readonly repeated: readonly number[];
  readonly hasQuery: boolean;
}

interface MarkedCall {
  readonly name: string;
  readonly args: string;
  readonly orderBy: string | undefined;
  readonly where: string | undefined;
}

function closingBracket(text: string, from: number): number {
  for (let [at, depth] = [from, 1]; at < text.length; at++) {
    if (text[at] === "(") depth++;
    if (text[at] === ")" && --depth === 0) return at;
  }
  throw new Error(`A bracket is open in the template ${text}`);
}

function piecesOf(text: string): (string | MarkedCall)[] {
  const mark = /@([a-z][\w.]*)\(/.exec(text);
  if (!mark) return [text];
  const start = mark.index + mark[0].length;
  const end = closingBracket(text, start);
  const [, args = "", orderBy, where] =
    /^(.*?)(?: order by (.*?))?(?: where (.*))?$/s.exec(text.slice(start, end)) ?? [];
  return [text.slice(0, mark.index), { name: mark[1] ?? "", args, orderBy, where }, ...piecesOf(text.slice(end + 1))];
}

const templates = new Map<string, Template>();

function parsed(text: string): Template {
  let template = templates.get(text);
  if (!template) {
    const uses = [...text.matchAll(/\$(\d+)/g)].map(([, place]) => Number(place) - 1);
    const repeated = uses.filter((place, at) => uses.indexOf(place) < at);
    template = { pieces: piecesOf(text), repeated, hasQuery: /\bselect\b/.test(text) };
    templates.set(text, template);
  }
  return template;
}

export function substituted(text: string, values: readonly Pick<Value, "sql">[]): string {
  return text.replace(/\$(\d+)/g, (_, place: string) => values[Number(place) - 1]?.sql ?? "null");
}

function markedSql({ name, args, orderBy, where }: MarkedCall, values: readonly Value[], clauses: Clauses): string {
  const order = orderBy ? substituted(orderBy, values) : args === "*" ? "" : sortSql(clauses.orderBy ?? []);
  const conditions = [where && `(${substituted(where, values)})`, clauses.filter?.sql].filter(Boolean);
  return words(
    `${name}(${words(clauses.distinct && "distinct", substituted(args, values), order && `order by ${order}`)})`,
    conditions.length > 0 && `filter (where ${conditions.join(" and ")})`,
    clauses.over && `over (${windowSql(clauses.over)})`,
  );
}

export function parameterList(values: readonly Value[]): string {
  return `(${values.map(({ type }) => storageOf(type)).join(", ")})`;
}

export function callSql(name: string, values: readonly Value[]): string {
  return `${name}(${values.map(({ sql }) => sql).join(", ")})`;
}

/** The most arguments that a Postgres function takes. */
const MOST_ARGUMENTS = 100;

export function fill(type: Type, text: string, values: readonly Value[], clauses: Clauses): Value {
  const { pieces, repeated, hasQuery } = parsed(text);
  const storage = storageOf(type);
  const isCostly = hasQuery || repeated.some((place) => !PLAIN.test(values[place]?.sql ?? ""));
  if (isCostly && pieces.length === 1 && values.length <= MOST_ARGUMENTS) {
    const body = substituted(
      text,
      values.map((_, place) => ({ sql: `$${place + 1}` })),
    );
    const name = routine("f", `${parameterList(values)} returns ${storage}`, `select (${body})::${storage}`);
    return { sql: `${callSql(name, values)}${kindOf(type) === "decimal" ? `::${storage}` : ""}`, type };
  }
  const sql = pieces.map((piece) =>
    typeof piece === "string" ? substituted(piece, values) : markedSql(piece, values, clauses),
  );
  return { sql: type === "bool" ? `(${sql.join("")})` : `(${sql.join("")})::${storage}`, type };
}

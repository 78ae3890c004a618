import { selectOf } from "../select.ts";
import type { Call, ColumnRef, Expression, Literal, Query, Select, SelectItem } from "../tree.ts";
import { type Source, stored, type Token } from "./tokens.ts";

export const NULL: Literal = { kind: "literal", type: "null", value: "null" };

export const stringLiteral = (value: string, at?: number): Literal => ({ kind: "literal", type: "string", value, at });

export const callOf = (name: string, args: readonly Expression[], at?: number): Call => ({
  kind: "call",
  name,
  args,
  at,
});

export const negatedIf = (negated: boolean, operand: Expression): Expression =>
  negated ? { kind: "not", operand, at: operand.at } : operand;

export function columnOf(source: Source, path: readonly Token[]): ColumnRef {
  const names = path.map((part) => stored(source, part));
  const spelling = path.map((part) => part.value);
  const differs = names.some((name, index) => name !== spelling[index]);
  return {
    kind: "column",
    qualifier: names.slice(0, -1),
    name: names.at(-1) ?? "",
    ...(differs && { spelling }),
    at: path[0]?.at,
  };
}

export function itemOf(source: Source, expression: Expression, name: Token | undefined): SelectItem {
  if (!name) return { expression, at: expression.at };
  const alias = stored(source, name);
  return { expression, alias, ...(alias !== name.value && { spelling: name.value }), at: expression.at };
}

export function selectAllFrom(from: Select["from"][number]): Select {
  return { ...selectOf([{ kind: "star", qualifier: [], at: from.at }], [from]), at: from.at };
}

/** A query with its own clauses in a new one, so that more can be added. */
export const wrapped = (query: Query): Select =>
  selectAllFrom({ kind: "derived", query, lateral: false, alias: { name: "_query", columns: [] }, at: query.at });

export const isBareStar = ({ expression }: SelectItem): boolean =>
  expression.kind === "star" && expression.qualifier.length === 0;

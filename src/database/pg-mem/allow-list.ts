import type { Node } from "libpg-query";
import { OutsideAllowList } from "../errors.ts";

/** Fields of the parse tree that only say where something is. */
const PLACE = /location$|_list_(start|end)$/;

/** The SQL behind fields of the parse tree whose names would not tell a user. */
const FIELD_WORDS: Readonly<Record<string, string>> = {
  sortClause: "ORDER BY",
  distinctClause: "DISTINCT",
  agg_distinct: "DISTINCT",
  valuesLists: "VALUES",
  limitOffset: "OFFSET",
  over: "a window function",
  larg: "UNION, INTERSECT or EXCEPT",
  op: "UNION, INTERSECT or EXCEPT",
  all: "UNION, INTERSECT or EXCEPT",
  usingClause: "JOIN with USING",
  fval: "a decimal or very large number",
  isnull: "a bare NULL",
};

export function refuse(what: string): never {
  throw new OutsideAllowList(`pg-mem is not proven to agree with Postgres on ${what}`);
}

export function refuseNode(node: Node | undefined): never {
  const [type = "empty"] = Object.keys(node ?? {});
  const words = type.replace(/^A_/, "").replaceAll(/(?<=[a-z])(?=[A-Z])/g, " ");
  return refuse(`SQL of the kind "${words.toLowerCase().replace("stmt", "statement").replace(/expr$/, "expression")}"`);
}

/**
 * Refuses a node with any field that is not listed, so that syntax we have never heard of is outside too.
 * A field listed as `true` may hold anything; others must hold the given text.
 */
export function allow<T extends object>(node: T | undefined, fields: { [Field in keyof T]?: true | string }): T {
  if (node === undefined) refuse("an incomplete statement");
  for (const [field, value] of Object.entries(node)) {
    const allowed = fields[field as keyof T];
    if (allowed !== true && allowed !== value && !PLACE.test(field)) {
      refuse(FIELD_WORDS[field] ?? `a statement with this "${field}" part`);
    }
  }
  return node;
}

export function nameOf(node: Node | undefined): string {
  return node && "String" in node ? (node.String.sval ?? "") : refuseNode(node);
}

import type { SqlNode } from "../../sql/index.ts";
import { OutsideAllowList } from "../errors.ts";

/** The SQL behind kinds and properties of the tree whose names would not tell a user. */
const WORDS: Readonly<Record<string, string>> = {
  orderBy: "ORDER BY",
  distinct: "DISTINCT",
  values: "VALUES",
  offset: "OFFSET",
  over: "a window function",
  "set-operation": "UNION, INTERSECT or EXCEPT",
  using: "JOIN with USING",
};

export function refuse(what: string): never {
  throw new OutsideAllowList(`pg-mem is not proven to agree with Postgres on ${what}`);
}

export function refuseNode({ kind }: SqlNode): never {
  return refuse(WORDS[kind] ?? `SQL of the kind "${kind}"`);
}

/** Refuses a node that sets any property that is not listed, so that syntax which the tree gains is outside too. */
export function allow<T extends object>(node: T, ...properties: readonly (keyof T)[]): T {
  for (const [property, value] of Object.entries(node)) {
    const isSet = Array.isArray(value) ? value.length > 0 : value !== undefined && value !== false;
    if (isSet && !["kind", "at", ...properties].includes(property))
      refuse(WORDS[property] ?? `a statement with this "${property}" part`);
  }
  return node;
}

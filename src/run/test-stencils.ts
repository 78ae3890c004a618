import { Relation } from "../compile/context/relation.ts";
import type { RunScope } from "../compile/context/run-scope.ts";
import type { Library } from "../compile/library.ts";
import { callValue, Dict, repr, str, type Value } from "../jinja/index.ts";
import { memoized } from "../memoized.ts";
import { TEST_ARGUMENTS } from "../project/generic-tests.ts";
import type { Node } from "../project/nodes.ts";
import { type Blank, blankNames, filled, type Stencil } from "./translation/blanks.ts";

/** The arguments of the built-in tests that name a table, each with the one that names its column. */
const NAMING_ARGUMENTS = [
  ["model", "column_name"],
  ["to", "field"],
] as const;

const renderedBy = memoized((_: Library) => new Map<string, string>(), new WeakMap());

/** The built-in test that the node is, unless the project has its own under that name. */
export function builtInTest(node: Node, library: Library): string | undefined {
  if (node.kind !== "test" || !node.generic || node.generic.namespace !== undefined) return undefined;
  const { name } = node.generic;
  return library.isBuiltIn(`test_${name}`, node.package) ? name : undefined;
}

/** A built-in test's `sql` as a stencil. It has none when a `where`, a `limit` or an ephemeral model has changed it. */
export async function stencilOf(scope: RunScope, sql: string): Promise<Stencil | undefined> {
  const { library } = scope.environment;
  const [name, given] = [builtInTest(scope.node, library), scope.lookup(TEST_ARGUMENTS)];
  if (name === undefined || !(given instanceof Dict)) return undefined;
  const args = new Map<string, Value>(given.entries().map(([key, value]) => [str(key), value]));
  const blanks: Blank[] = [];
  for (const [tableKey, columnKey] of NAMING_ARGUMENTS.filter(([key]) => args.has(key))) {
    const [table, column] = [args.get(tableKey), args.get(columnKey)];
    if (!(table instanceof Relation) || typeof column !== "string") return undefined;
    const blank = blankNames(blanks.length);
    args.set(tableKey, blank.table).set(columnKey, blank.column);
    blanks.push({ table: table.render(), column });
  }
  const [rendered, key] = [renderedBy(library), `${name} ${repr([...args].flat())}`];
  const blanked = rendered.get(key) ?? str(await callValue(scope.lookup(`test_${name}`) ?? null, [], args));
  rendered.set(key, blanked);
  return filled(blanked, blanks) === sql ? { sql: blanked, blanks } : undefined;
}

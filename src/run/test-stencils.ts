import type { Compiler } from "../compile/compiler.ts";
import { Relation } from "../compile/context/relation.ts";
import { callValue, Dict, repr, str, type Value } from "../jinja/index.ts";
import { TEST_ARGUMENTS } from "../project/generic-tests.ts";
import { memoized } from "../sources/memoized.ts";
import type { Job } from "./materializations/job.ts";
import { blankNames, filled, type Stencil } from "./translation/blanks.ts";

/** The arguments of the built-in tests that name a table, each with the one that names its column. */
const NAMING_ARGUMENTS = [
  ["model", "column_name"],
  ["to", "field"],
] as const;

const renderedBy = memoized((_: Compiler) => new Map<string, string>(), new WeakMap());

/** The built-in test that the job runs, unless the project has its own under that name. */
export function builtInTest({ node, compiler }: Job): string | undefined {
  if (node.kind !== "test" || !node.generic || node.generic.namespace !== undefined) return undefined;
  return compiler.library.isOverridden(`test_${node.generic.name}`, node.package) ? undefined : node.generic.name;
}

/** A built-in test's `sql` as a stencil. It has none when a `where`, a `limit` or an ephemeral model has changed it. */
export async function stencilOf(job: Job, sql: string): Promise<Stencil | undefined> {
  const [name, given] = [builtInTest(job), job.scope.lookup(TEST_ARGUMENTS)];
  if (name === undefined || !(given instanceof Dict)) return undefined;
  const args = new Map<string, Value>(given.entries().map(([key, value]) => [str(key), value]));
  const blanks: Stencil["blanks"][number][] = [];
  for (const [tableKey, columnKey] of NAMING_ARGUMENTS.filter(([key]) => args.has(key))) {
    const [table, column] = [args.get(tableKey), args.get(columnKey)];
    if (!(table instanceof Relation) || typeof column !== "string") return undefined;
    const blank = blankNames(blanks.length);
    args.set(tableKey, blank.table).set(columnKey, blank.column);
    blanks.push({ table: table.render(), column });
  }
  const [rendered, key] = [renderedBy(job.compiler), `${name} ${repr([...args].flat())}`];
  const blanked = rendered.get(key) ?? str(await callValue(job.scope.lookup(`test_${name}`) ?? null, [], args));
  rendered.set(key, blanked);
  return filled(blanked, blanks) === sql ? { sql: blanked, blanks } : undefined;
}

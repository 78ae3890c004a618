import { placeInTemplate } from "../compile/places.ts";
import type { Database } from "../database/types.ts";
import { baseSide, bindSide, headSide } from "../findings/columns.ts";
import type { BoundProject } from "../lineage/bound-project.ts";
import { nodeOf } from "../project/project.ts";
import type { Problem } from "../report/model.ts";
import type { BaseBuild } from "../run/base/build.ts";
import type { Outcome } from "../run/outcome.ts";
import type { Runner } from "../run/runner.ts";
import { isBuiltIn, nodesIn } from "../sql/index.ts";
import type { CheckPlan } from "./plan.ts";

const FAULTS = {
  column: {
    sqlState: "42703",
    describe: (name: string) => `None of the tables that it reads has a column \`${name}\`.`,
  },
  ambiguous: {
    sqlState: "42702",
    describe: (name: string) => `Several of the tables that it reads have a column \`${name}\`.`,
  },
  table: { sqlState: "42P01", describe: (name: string) => `There is no table \`${name}\`.` },
  function: { sqlState: "42883", describe: (name: string) => `There is no function \`${name}\`.` },
};

/** A name that means nothing. `at` is an offset in `sql`. */
interface Fault {
  readonly kind: keyof typeof FAULTS;
  readonly name: string;
  readonly sql: string;
  readonly at: number | undefined;
}

/** What the binder adds to two errors of one model, as a database names only the first. */
export interface NameErrors {
  /** A name that only the head cannot resolve. */
  readonly added: Problem | undefined;
  /** Whether the head's error is about a name that the base cannot resolve either. */
  readonly isShared: boolean;
}

async function knownNames(database: Database): Promise<Set<string>> {
  const sql =
    "select 'function ' || proname from pg_catalog.pg_proc union select 'table ' || relname from pg_catalog.pg_class";
  const { rows } = await database.withConnection((connection) => connection.query(sql));
  return new Set(rows.map(([name]) => name ?? ""));
}

function faultsOf(bound: BoundProject, id: string, known: ReadonlySet<string>): Fault[] {
  // In a warehouse's SQL, an unknown function makes the node unsupported.
  const checksFunctions = bound.project.dialect === "postgres";
  return bound.queriesOf(id).flatMap(({ query, unresolved, sql }) => {
    const names = unresolved.filter(({ wildcards }) => wildcards.length === 0);
    const calls = checksFunctions ? nodesIn(query).filter((node) => node.kind === "call") : [];
    const faults: Fault[] = [
      ...names.map(({ kind, name, node }) => ({ kind, name, sql, at: node.at })),
      ...calls.filter((call) => !isBuiltIn(call)).map(({ name, at }) => ({ kind: "function" as const, name, sql, at })),
    ];
    return faults.filter(({ kind, name }) => !known.has(`${kind} ${name}`));
  });
}

/** Compares the names of the affected models that fail on both sides. By id. */
export async function compareNameErrors(
  plan: CheckPlan,
  head: Runner,
  base: BaseBuild,
  failing: ReadonlyMap<string, Outcome>,
): Promise<Map<string, NameErrors>> {
  const { database } = head.warehouse;
  const formerId = (id: string): string => plan.renames.get(id) ?? id;
  const side = headSide(head);
  const now = await bindSide(database, side, failing.keys());
  const formerSide = baseSide(side, base.runner.compiler, base, plan.affected);
  const before = await bindSide(database, formerSide, [...failing.keys()].map(formerId));
  const known = await knownNames(database);
  const compared = new Map<string, NameErrors>();
  for (const [id, { sqlState, message = "" }] of failing) {
    // Where the base's SQL cannot be read, every name would look new.
    if (before.queriesOf(formerId(id)).length === 0) continue;
    const old = faultsOf(before, formerId(id), known);
    const isOld = (fault: Fault): boolean => old.some(({ kind, name }) => kind === fault.kind && name === fault.name);
    const faults = faultsOf(now, id, known);
    const fresh = faults.find((fault) => !isOld(fault));
    const node = nodeOf(plan.head, id);
    const location = (fresh?.at !== undefined && placeInTemplate(node, fresh.sql, fresh.at)) || node.location;
    compared.set(id, {
      added: fresh && { message: FAULTS[fresh.kind].describe(fresh.name), location },
      isShared: faults
        .filter(isOld)
        .some(({ kind, name }) => FAULTS[kind].sqlState === sqlState && message.includes(name)),
    });
  }
  return compared;
}

import type { Compiler } from "../../compile/compiler.ts";
import type { Session } from "../../compile/invocation.ts";
import { unlessFatal } from "../../database/refusals.ts";
import { UserError } from "../../errors.ts";
import { quietCompiler } from "../../lineage/compile-run.ts";
import { isIncremental } from "../../lineage/materializations.ts";
import type { SqlNode } from "../../project/nodes.ts";
import { withSession } from "../../run/session.ts";
import { nodesIn } from "../../sql/index.ts";
import type { CompareContext } from "../context.ts";

const CATALOGS = ["pg_catalog", "information_schema"];

/**
 * Whether the node's template asks the database for more than columns and tables, as `get_column_values` does. Its SQL
 * is then only one of many that other rows would give.
 */
export function readsRows(
  { head, trees }: Pick<CompareContext, "head" | "trees">,
  original: Compiler,
  node: SqlNode,
): Promise<boolean> {
  const compiler = quietCompiler(original);
  return withSession(head.warehouse.database, async (own) => {
    const session: Session = {
      async query(sql) {
        const query = await trees.of(sql);
        const tables = query ? nodesIn(query).filter((part) => part.kind === "table") : [];
        if (tables.length > 0 && tables.every(({ schema = "" }) => CATALOGS.includes(schema))) return own.query(sql);
        throw new UserError("The template reads rows.");
      },
      stored: (sql) => own.stored(sql),
      begin: async () => {},
      commit: async () => {},
    };
    for (const run of isIncremental(node) ? (["first", "later"] as const) : (["first"] as const))
      await compiler.compile(compiler.scopeOfRun(node, session, run));
    return false;
  }).catch((error: unknown) => unlessFatal(error) ?? true);
}

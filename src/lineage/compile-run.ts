import { Compiler } from "../compile/compiler.ts";
import { silenced } from "../compile/invocation.ts";
import { unlessFatal } from "../database/refusals.ts";
import type { Database } from "../database/types.ts";
import type { SqlNode } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import type { Outcome } from "../run/outcome.ts";
import { withSession } from "../run/session.ts";
import { withoutValues } from "../run/withholding.ts";
import { isIncremental } from "./materializations.ts";

/** For compiling nodes once more: it repeats no message, and no Jinja branch counts as tested by it. */
export function quietCompiler({ project, invocation, templates }: Compiler): Compiler {
  return new Compiler(project, silenced(invocation), templates);
}

/** The node's SQL on its first run or a later one, whether or not its table exists. Nothing if it does not compile. */
export function compileRun(
  database: Database,
  compiler: Compiler,
  node: SqlNode,
  run: "first" | "later",
): Promise<Outcome | undefined> {
  return withSession(database, async (session) => {
    // An `is_incremental()` branch may delete rows from `this` as it renders.
    if (database.engine !== "pg-mem") await session.stored("set default_transaction_read_only = on");
    const scope = compiler.scopeOfRun(node, session, run);
    try {
      const outcome: Outcome = { status: "success", sql: await compiler.compile(scope) };
      return database.withholdsValues ? withoutValues(node, outcome, session.readRows) : outcome;
    } catch (error) {
      return unlessFatal(error);
    }
  });
}

/** The later runs of the incremental models among these nodes, by id. */
export async function laterRuns(
  database: Database,
  compiler: Compiler,
  ids: Iterable<string>,
): Promise<Map<string, Outcome | undefined>> {
  const models = [...ids].map((id) => nodeOf(compiler.project, id)).filter(isIncremental);
  const runs = await Promise.all(models.map((model) => compileRun(database, compiler, model, "later")));
  return new Map(models.map(({ id }, place) => [id, runs[place]]));
}

import type { Compiler } from "../compile/compiler.ts";
import type { Session } from "../compile/invocation.ts";
import type { Database } from "../database/types.ts";
import type { SqlNode } from "../project/nodes.ts";
import { errorOutcome } from "./explain-error.ts";
import type { Outcome } from "./outcome.ts";
import { withSession } from "./session.ts";
import { withoutValues } from "./withholding.ts";

class NeedsDatabase extends Error {}

const refuse = (): Promise<never> => Promise.reject(new NeedsDatabase());
const NO_DATABASE: Session = { query: refuse, begin: refuse, commit: refuse };

/** `undefined` when the template asks a database that the session does not have. */
async function compileNode(compiler: Compiler, node: SqlNode, session: Session): Promise<Outcome | undefined> {
  try {
    return { status: "success", sql: await compiler.compile(compiler.scopeOf(node, session)) };
  } catch (error) {
    return error instanceof NeedsDatabase ? undefined : errorOutcome(node, error);
  }
}

/** `undefined` when the template asks the database. */
export function compileOffline(compiler: Compiler, node: SqlNode): Promise<Outcome | undefined> {
  return compileNode(compiler, node, NO_DATABASE);
}

export function compileOn(database: Database, compiler: Compiler, node: SqlNode): Promise<Outcome | undefined> {
  return withSession(database, async (session) => {
    const outcome = await compileNode(compiler, node, session);
    return outcome && database.withholdsValues ? withoutValues(node, outcome, session.readRows) : outcome;
  });
}

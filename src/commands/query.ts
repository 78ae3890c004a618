import { hasKeptDatabase, type QueryResult } from "../database/index.ts";
import { UserError } from "../errors.ts";
import type { WorkTree } from "../files/types.ts";
import type { Options } from "../options/options.ts";
import { inlineNodeOf } from "../project/inline.ts";
import type { Host } from "../runtime/host.ts";
import { withDatabase } from "../runtime/lazy-database.ts";
import { openProject, ownFolder } from "../runtime/paths.ts";
import { speaking } from "../runtime/setup.ts";
import { chooseDialect, withRunIn } from "../runtime/with-run.ts";
import type { TextOutput } from "./output.ts";
import { compiledSql, fetchRows, tableLines } from "./rows.ts";

/** Braces alone are no sign of Jinja: `'{{1,2},{3,4}}'` is an array, and `'{%'` a pattern. */
const TEMPLATE = /\{\{-?(\s+[a-z_]|[a-z_][\w.]*\()|\{%-?\s*(set|if|for)\s/i;

/** Reads no project, so it works while that does not parse. */
async function plainQuery(sql: string, options: Options, host: Host, workTree: WorkTree): Promise<QueryResult> {
  const { dialect } = await chooseDialect(options, workTree, undefined);
  return withDatabase(options, host, workTree, async (database) =>
    fetchRows(await speaking(dialect, await database.open()), sql),
  );
}

function templateQuery(sql: string, options: Options, host: Host, workTree: WorkTree): Promise<QueryResult> {
  return withRunIn(workTree, { command: "show", warmsUp: true }, options, host, async (run) => {
    const project = await run.loadWithInline(sql);
    const database = await speaking(run.invocation.dialect, await run.database.open());
    return fetchRows(database, await compiledSql(database, run.compilerOf(project), inlineNodeOf(project)));
  });
}

export async function query(sql: string, options: Options, host: Host): Promise<TextOutput> {
  const workTree = openProject(options, host);
  if (!hasKeptDatabase(ownFolder(options, workTree))) {
    throw new UserError("There is no kept database to query. Run `dbt-gate build --keep-database` first.");
  }
  const send = TEMPLATE.test(sql) ? templateQuery : plainQuery;
  return { lines: tableLines(await send(sql, { ...options, keepDatabase: true }, host, workTree)) };
}

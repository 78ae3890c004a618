import { Compiler } from "../compile/compiler.ts";
import { quietCompiler } from "../lineage/compile-run.ts";
import { hasCode, isEphemeral, type Node, type SqlNode } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import type { LineageNode, Report, Result } from "../report/model.ts";
import { compileOffline } from "../run/compile-node.ts";
import { shownSql } from "../run/outcome.ts";
import type { Runner } from "../run/runner.ts";
import { lineageOf } from "../runtime/results.ts";
import type { CheckPlan } from "./plan.ts";

type Side = Pick<Runner, "compiler"> & Partial<Pick<Runner, "outcomes">>;

/** Looks up the SQL that a node ran, or would have. One that did not run is compiled with no database, so it holds no value of rows. */
function compiledOn({ compiler, outcomes }: Side): (node: SqlNode) => Promise<string | undefined> {
  const { project, invocation, templates } = quietCompiler(compiler);
  const offline = new Compiler(project, invocation, templates, { mayExist: () => false });
  return async (node) => {
    const outcome = outcomes?.get(node.id);
    const hasRun = outcome !== undefined && outcome.status !== "skipped";
    return shownSql((hasRun ? outcome : await compileOffline(offline, node)) ?? {});
  };
}

const isWritten = (node: Node | undefined): node is SqlNode =>
  node !== undefined && hasCode(node) && !(node.kind === "test" && node.generic);

/** Adds the SQL that `report.html` shows beside that of the nodes that ran: of skipped and ephemeral ones, and of the base. */
export async function withShownSql(
  { head: project, base: former, selection, changes, renames }: CheckPlan,
  judged: readonly Result[],
  head: Side,
  base: Side | undefined,
): Promise<Pick<Report, "results" | "lineage">> {
  const [headSql, baseSql] = [compiledOn(head), base && compiledOn(base)];
  const results = new Map<string, Result>();
  for (const result of judged) {
    const node = nodeOf(project, result.id);
    results.set(
      node.id,
      result.status === "skipped" && hasCode(node) ? { ...result, sql: await headSql(node) } : result,
    );
  }

  const codeOf = async (node: SqlNode): Promise<Partial<LineageNode>> => {
    const result = results.get(node.id);
    const sql = !result && isEphemeral(node) ? await headSql(node) : undefined;
    const compiled = result?.sql ?? sql;
    const before = changes.has(node.id) ? former?.nodes.get(renames.get(node.id) ?? node.id) : undefined;
    const isEdited = isWritten(before) && before.code.source !== node.code.source;
    const earlier = isWritten(before) && compiled !== undefined ? await baseSql?.(before) : undefined;
    return {
      sql,
      base_sql: earlier === compiled ? undefined : earlier,
      template: isEdited || (compiled === undefined && (result || isEphemeral(node))) ? node.code.source : undefined,
      base_template: isEdited ? before.code.source : undefined,
    };
  };
  const lineage: LineageNode[] = [];
  for (const entry of lineageOf(project, selection.keys(), changes)) {
    const node = nodeOf(project, entry.id);
    lineage.push(isWritten(node) ? { ...entry, ...(await codeOf(node)) } : entry);
  }
  return { results: [...results.values()], lineage };
}

import { unlessFatal } from "../database/refusals.ts";
import type { ProjectDiff } from "../findings/project-diff.ts";
import { configText } from "../project/config.ts";
import { type DataTest, hasRelation } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import type { BaseBuild } from "../run/base/build.ts";
import { mayDraw } from "../run/draw.ts";
import { type Outcome, postgresSqlOf } from "../run/outcome.ts";
import { sqlName } from "../run/warehouse.ts";

const isCounted = ({ status }: Outcome): boolean => status === "pass" || status === "warn" || status === "fail";

function baseTablesOf({ head, renames }: ProjectDiff, base: BaseBuild, test: DataTest): Map<string, string> {
  const tables = new Map<string, string>();
  for (const id of head.graph.withAncestors([test.id])) {
    const [node, table] = [nodeOf(head, id), base.tableOf(renames.get(id) ?? id)];
    if (table && hasRelation(node)) tables.set(sqlName(node.relation), table);
  }
  return tables;
}

/**
 * For an unedited test that finds bad rows, and whose result is partly chance: whether the head's rows are worse than
 * the base's. Nothing when the two results are all there is to go by.
 */
export async function isWorseBeyondChance(
  diff: ProjectDiff,
  base: BaseBuild,
  test: DataTest,
  outcomes: { readonly head: Outcome; readonly base: Outcome },
): Promise<boolean | undefined> {
  const { sql, failures } = outcomes.head;
  const query = postgresSqlOf(outcomes.head) ?? "";
  const isSameTest = sql !== undefined && sql === outcomes.base.sql && !diff.changes.has(test.id);
  if (!isSameTest || !diff.affected.has(test.id) || !Object.values(outcomes).every(isCounted)) return undefined;
  if (failures === outcomes.base.failures && !mayDraw(query)) return undefined;
  const { Recount } = await import("../findings/tests/recount.ts");
  const recount = await Recount.load(base.runner.warehouse.database, baseTablesOf(diff, base, test), base.isolated);
  return recount.isWorse(query, configText(test, "fail_calc") === "count(*)").catch(unlessFatal);
}

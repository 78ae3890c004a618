import type { Relation } from "../../compile/context/relation.ts";
import { UserError } from "../../errors.ts";
import { callValue, type Value } from "../../jinja/index.ts";
import { fullConfig } from "../../project/config.ts";
import type { Job } from "./job.ts";

async function addVersions(job: Job, target: Relation, strategy: Value, versions: string): Promise<void> {
  const { scope, adapter } = job;
  await job.session.begin();
  const staged = await job.stage(target, versions);
  await adapter.catalog.widenColumns(staged, target);
  const added = await scope.call(
    "diff_columns",
    await adapter.catalog.columnsOf(staged),
    await adapter.catalog.columnsOf(target),
  );
  await scope.call("dbt_gate_require_meta_columns", added);
  await scope.call("create_columns", target, added);
  await job.main(await job.text("dbt_gate_snapshot_update", strategy, target, staged));
}

export async function buildSnapshot(job: Job): Promise<void> {
  const { scope, node } = job;
  const [target, existing] = [job.target("table"), await job.existing()];
  if (existing && existing.fields.type !== "table")
    throw new UserError(`\`${node.name}\` exists, but is not a table. Drop it first.`);
  await job.withHooks(target, async () => {
    const strategyMacro = await scope.call("strategy_dispatch", node.config.get("strategy") ?? null);
    const model = scope.lookup("model") ?? null;
    const strategy = await callValue(strategyMacro, [
      model,
      "snapshotted_data",
      "source_data",
      fullConfig(node),
      existing !== undefined,
    ]);
    const versions = await job.text("build_snapshot_table", strategy, job.sql);
    await (existing ? addVersions(job, target, strategy, versions) : job.createTable(target, undefined, versions));
  });
}

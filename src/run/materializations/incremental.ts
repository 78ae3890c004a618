import type { Relation } from "../../compile/context/relation.ts";
import { callValue, Dict, str, truthy, type Value } from "../../jinja/index.ts";
import { configText, configValue, hasContract } from "../../project/config.ts";
import type { Job } from "./job.ts";

async function addIncrement(job: Job, target: Relation, strategy: Value): Promise<void> {
  const { node, scope, adapter } = job;
  await job.session.begin();
  const staged = await job.stage(target, job.sql);
  if (!hasContract(node)) await adapter.catalog.widenColumns(staged, target);
  const onSchemaChange = await scope.call(
    "incremental_validate_on_schema_change",
    configValue(node, "on_schema_change") ?? null,
  );
  const changedColumns = await scope.call("process_schema_changes", onSchemaChange, staged, target);
  const given = Dict.of({
    target_relation: target,
    temp_relation: staged,
    unique_key: node.config.get("unique_key") ?? null,
    dest_columns: truthy(changedColumns) ? changedColumns : await adapter.catalog.columnsOf(target),
    incremental_predicates: node.config.get("predicates") ?? node.config.get("incremental_predicates") ?? null,
  });
  await job.main(str(await callValue(strategy, [given])));
}

export async function buildIncremental(job: Job): Promise<void> {
  const [target, existing] = [job.target("table"), await job.existing()];
  const strategy = job.adapter.strategyMacro(configText(job.node, "incremental_strategy") ?? "default");
  const adds = existing?.fields.type === "table" && !truthy(await job.scope.call("should_full_refresh"));
  await job.withHooks(target, () =>
    adds ? addIncrement(job, target, strategy) : job.createTable(target, existing, job.sql),
  );
}

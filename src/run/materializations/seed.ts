import { Response } from "../../compile/context/responses.ts";
import { EMPTY_TABLE } from "../../compile/context/table.ts";
import { UserError } from "../../errors.ts";
import { truthy } from "../../jinja/index.ts";
import { readSeedTable } from "../seeds/seed-table.ts";
import { sqlName } from "../warehouse.ts";
import type { Job } from "./job.ts";

export async function buildSeed(job: Job): Promise<void> {
  const { node, scope, session, compiler } = job;
  const [target, existing] = [job.target("table"), await job.existing()];
  if (existing && existing.fields.type !== "table")
    throw new UserError(`\`${node.name}\` exists, but is not a table. Drop it first.`);
  const table = await readSeedTable(compiler.project, node);
  for (const { message, row } of table.surprises)
    compiler.invocation.notice({ message, location: { file: node.location.file, line: row } });
  // As in dbt, a table that exists keeps its columns and types.
  const keepsTable = existing !== undefined && !truthy(await scope.call("should_full_refresh"));
  const [name, hasIndexes] = [target.render(), node.config.has("indexes")];
  const create = table.definitions ? `create table ${name} (${table.definitions})` : table.createSql(name);
  const isOneMessage = !existing && !hasIndexes && !session.warehouse && job.warehouse.database.engine !== "pg-mem";
  // A failed load must leave no empty table, on which tests would pass.
  const load = async (): Promise<number> => {
    if (isOneMessage) return table.copyInto(session.connection, name, create);
    await session.begin();
    if (existing) await scope.call(keepsTable ? "truncate_relation" : "drop_relation", existing);
    if (!keepsTable) await session.send(create);
    return table.copyInto(session.connection, table.definitions ? sqlName(node.relation) : name);
  };
  await job.withHooks(target, async () => {
    const rows = await load();
    scope.results.set("main", { response: new Response(`INSERT ${rows}`, "INSERT", rows), table: EMPTY_TABLE });
    await job.analyze(target, rows);
    if (!keepsTable && hasIndexes) await scope.call("create_indexes", target);
  });
}

import { tableOf } from "../../compile/context/query-results.ts";
import { Response } from "../../compile/context/responses.ts";
import { UserError } from "../../errors.ts";
import { str } from "../../jinja/index.ts";
import { configText, configValue } from "../../project/config.ts";
import { projectFlag } from "../../project/flags.ts";
import { type Node, storesFailures } from "../../project/nodes.ts";
import { withOneDraw } from "../draw.ts";
import { stencilOf } from "../test-stencils.ts";
import type { Job } from "./job.ts";

/** A `fail_calc`, `warn_if` or `error_if` that needs no translation. */
const PLAIN_THRESHOLD = /^(count\(\*\)|(!=|[<>]=?) ?\d{1,9})$/;

/** The test's query with its `limit`, which thresholds and stored failures both see. */
export function limited(node: Node, sql: string): string {
  const limit = configText(node, "limit");
  return limit === undefined ? sql : `${sql}\nlimit ${limit}`;
}

async function store(job: Job, sql: string): Promise<string> {
  const type = configText(job.node, "store_failures_as") ?? "table";
  if (type !== "table" && type !== "view")
    throw new UserError(`\`store_failures_as\` must be table, view or ephemeral, but it is \`${type}\`.`);
  const target = job.target(type);
  await job.create(target, await job.existing(), (relation) => job.text("get_create_sql", relation, sql));
  await job.session.commit();
  return `select * from ${target.render()}`;
}

/** Leaves one row as the result `main`: the failures, and whether they warn and fail. */
export async function buildTest(job: Job): Promise<void> {
  const { node, scope } = job;
  const header = configText(node, "sql_header");
  if (header && projectFlag(job.compiler.project.root, "require_sql_header_in_test_configs"))
    await job.session.query(header);
  const thresholds = ["fail_calc", "warn_if", "error_if"].map((key) => configValue(node, key) ?? null);
  const isPlain =
    thresholds.every((threshold) => PLAIN_THRESHOLD.test(str(threshold))) &&
    !job.compiler.library.isOverridden("get_test_sql", node.package);
  const result = await withOneDraw(job.session, { name: node.name, sql: limited(node, job.sql) }, async (sql) => {
    const failing = storesFailures(node, job.compiler.invocation.storeFailures) ? await store(job, sql) : sql;
    const counting = (query: string): Promise<string> => job.text("get_test_sql", query, ...thresholds, null);
    if (!isPlain) return job.session.send(await counting(failing));
    return job.session.sendInside(failing, counting, job.session.warehouse && (await stencilOf(scope, failing)));
  });
  scope.results.set("main", { response: Response.of(result), table: tableOf(result) });
}

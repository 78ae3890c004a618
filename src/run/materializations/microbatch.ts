import { builtin, Dict, truthy } from "../../jinja/index.ts";
import { utcDateTime } from "../../jinja/modules/index.ts";
import { configText } from "../../project/config.ts";
import type { Node, RelationNode } from "../../project/nodes.ts";
import { buildIncremental } from "./incremental.ts";
import { Job } from "./job.ts";

/** How many of year, month, day and hour name a batch of each size. */
const PRECISIONS: Readonly<Record<string, number>> = { year: 1, month: 2, day: 3, hour: 4 };

export function isMicrobatch(node: Node): boolean {
  return node.config.get("materialized") === "incremental" && node.config.get("incremental_strategy") === "microbatch";
}

/** The start of the batch that is `offset` batches after the one that holds `moment`. */
function batchStart(moment: Date, precision: number, offset: number): Date {
  const parts = [moment.getUTCFullYear(), moment.getUTCMonth(), moment.getUTCDate(), moment.getUTCHours()].slice(
    0,
    precision,
  );
  const [year = 0, month = 0, day = 1, hour = 0] = parts.map((part, index) =>
    index === precision - 1 ? part + offset : part,
  );
  return new Date(Date.UTC(year, month, day, hour));
}

/** Hooks run around the whole model. */
function nodeForBatch(node: RelationNode, isFirst: boolean, isLast: boolean): RelationNode {
  const config = node.config.copy();
  if (!isFirst) config.delete("pre-hook");
  if (!isLast) config.delete("post-hook");
  return { ...node, config };
}

/** Builds the model once for each period from `begin`, or from `lookback` periods ago when its table exists. */
export async function buildMicrobatches({ node, scope, session, warehouse, compiler }: Job): Promise<string> {
  const precision = PRECISIONS[configText(node, "batch_size") ?? ""] ?? 1;
  const begin = new Date(`${configText(node, "begin")?.slice(0, 19).replace(" ", "T")}Z`);
  const now = compiler.invocation.startedAt;
  const continues = truthy(await scope.call("is_incremental"));
  const first = continues
    ? batchStart(now, precision, -Number(configText(node, "lookback")))
    : batchStart(begin, precision, 0);
  let sql = "";
  for (let start = first; start <= now; start = batchStart(start, precision, 1)) {
    const end = batchStart(start, precision, 1);
    const batchScope = compiler.scopeOf(nodeForBatch(node, start === first, end > now), session);
    batchScope.batch = { start: start.toISOString(), end: end.toISOString() };
    const id = start
      .toISOString()
      .replace(/[-:]/g, "")
      .slice(0, [4, 6, 8, 11][precision - 1]);
    batchScope.modelFields = {
      batch: Dict.of({ id, event_time_start: utcDateTime(start), event_time_end: utcDateTime(end) }),
    };
    const job = new Job(batchScope, session, warehouse, compiler);
    sql = await compiler.compile(batchScope);
    job.setSql(sql);
    if (start !== first)
      batchScope.define(
        "should_full_refresh",
        builtin("should_full_refresh", [], () => false),
      );
    await buildIncremental(job);
    await session.end();
  }
  return sql;
}

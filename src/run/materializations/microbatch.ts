import { Relation } from "../../compile/context/relation.ts";
import { builtin, Dict, str, truthy } from "../../jinja/index.ts";
import { utcDateTime } from "../../jinja/modules/index.ts";
import { configText } from "../../project/config.ts";
import { hasRelation, isEphemeral, type Node, type RelationNode } from "../../project/nodes.ts";
import { nodeOf } from "../../project/project.ts";
import { buildIncremental } from "./incremental.ts";
import { Job } from "./job.ts";

/** How many of year, month, day and hour name a batch of each size. */
const PRECISIONS: Readonly<Record<string, number>> = { year: 1, month: 2, day: 3, hour: 4 };

const MOST_EMPTY_BATCHES = 10;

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

const parsedMoment = (text: string): Date => new Date(`${text.slice(0, 19).replace(" ", "T")}Z`);

/** Hooks run around the whole model. */
function nodeForBatch(node: RelationNode, isFirst: boolean, isLast: boolean): RelationNode {
  const config = node.config.copy();
  if (!isFirst) config.delete("pre-hook");
  if (!isLast) config.delete("post-hook");
  return { ...node, config };
}

/** The periods in which an input with an `event_time` has rows, by the time of their start. */
async function periodsWithRows({ node, scope, session, compiler }: Job, precision: number): Promise<Set<number>> {
  const periods = new Set<number>();
  for (const id of node.parents) {
    const parent = nodeOf(compiler.project, id);
    const field = configText(parent, "event_time");
    if (!field || !hasRelation(parent) || isEphemeral(parent)) continue;
    const period = await scope.call("date_trunc", "hour", `cast(${field} as timestamp)`);
    const { rows } = await session.send(
      `select distinct ${str(period)} from ${Relation.of(compiler.invocation.database, parent.relation).render()}`,
    );
    for (const [moment] of rows) if (moment) periods.add(batchStart(parsedMoment(moment), precision, 0).getTime());
  }
  return periods;
}

/** Each batch of a warehouse's model is translated anew, so years of empty days would take minutes. */
async function worthBuilding(job: Job, starts: readonly Date[], precision: number): Promise<readonly Date[]> {
  if (!job.node.relation.warehouse || starts.length <= MOST_EMPTY_BATCHES) return starts;
  const periods = await periodsWithRows(job, precision);
  job.compiler.invocation.notice({
    message: `A \`microbatch\` model with over ${MOST_EMPTY_BATCHES} batches was built for its first, its last and those in which an input has rows.`,
  });
  return starts.filter((start, index) => index === 0 || index === starts.length - 1 || periods.has(start.getTime()));
}

/** Builds the model once for each period from `begin`, or from `lookback` periods ago when its table exists. */
export async function buildMicrobatches(whole: Job): Promise<string> {
  const { node, scope, session, warehouse, compiler } = whole;
  const precision = PRECISIONS[configText(node, "batch_size") ?? ""] ?? 1;
  const begin = parsedMoment(configText(node, "begin") ?? "");
  const now = compiler.invocation.startedAt;
  const continues = truthy(await scope.call("is_incremental"));
  const first = continues
    ? batchStart(now, precision, -Number(configText(node, "lookback")))
    : batchStart(begin, precision, 0);
  const starts: Date[] = [];
  for (let start = first; start <= now; start = batchStart(start, precision, 1)) starts.push(start);
  let sql = "";
  for (const start of await worthBuilding(whole, starts, precision)) {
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

import { SqlError } from "../database/errors.ts";
import { qualifiedName } from "../database/quoting.ts";
import type { Connection } from "../database/types.ts";
import { str } from "../jinja/index.ts";
import { configDict, configText } from "../project/config.ts";
import { hasRelation, isBuilt, isEphemeral, type Node, type RelationNode } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import { sqlName } from "../run/warehouse.ts";
import { BaseQuery } from "./base-query.ts";
import { counterpartOf, type Inquiry, settingsFor, unlessFatal } from "./inquiry.ts";
import { type Digest, describeTables, digest, type Table } from "./rows/tables.ts";
import type { Settings } from "./settings.ts";

export interface Side {
  readonly table: Table;
  /** Postgres's refusal, when the rows cannot be read. */
  readonly digest: Digest | SqlError;
}

/** What the head built for a node, and what the base did. */
export interface Reading {
  readonly node: RelationNode;
  readonly settings: Settings;
  readonly head: Side;
  readonly base: Side | undefined;
  /** Whether a reader sees the same columns in the same order, none of them ignored. */
  readonly isSameShape: boolean;
}

export async function orRefusal<T>(work: Promise<T>): Promise<T | SqlError> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof SqlError) return error;
    throw error;
  }
}

/** A snapshot's id for a version is a hash of the time, unless the data says when it changed. */
function withoutVersionId(node: Node, table: Table): Table {
  if (node.kind !== "snapshot" || configText(node, "updated_at") !== undefined) return table;
  const id = str(configDict(node, "snapshot_meta_column_names").get("dbt_scd_id") ?? "dbt_scd_id").toLowerCase();
  return { ...table, columns: table.columns.filter(({ name }) => name.toLowerCase() !== id) };
}

async function sidesOf(connection: Connection, tables: readonly Table[], startedAt: Date): Promise<Side[]> {
  const digests = await orRefusal(digest(connection, tables, startedAt));
  if (!(digests instanceof SqlError))
    return tables.flatMap((table, index) => (digests[index] ? { table, digest: digests[index] } : []));
  if (tables.length === 1) return tables.map((table) => ({ table, digest: digests }));
  const sides: Side[] = [];
  for (const table of tables) sides.push(...(await sidesOf(connection, [table], startedAt)));
  return sides;
}

/** An ephemeral model that ran by itself has no relation, so it is given one here. */
async function headTableOf({ head, replayer }: Inquiry, node: RelationNode): Promise<string | undefined> {
  if (!isEphemeral(node)) return sqlName(node.relation);
  const sql = head.outcomes.get(node.id)?.sql ?? "";
  const view = await head.warehouse.database
    .withConnection((connection) => replayer.view(connection, sql))
    .catch(unlessFatal);
  return view && qualifiedName(view.schema, view.name);
}

async function baseTableOf(inquiry: Inquiry, node: RelationNode): Promise<string | undefined> {
  const before = counterpartOf(inquiry, node);
  if (!before || !isEphemeral(before)) return inquiry.base?.tableOf(before?.id ?? node.id);
  const query = BaseQuery.of(inquiry, node);
  return query && inquiry.head.warehouse.database.withConnection((connection) => query.onBase(connection));
}

/** Reads each affected output of both commits with one query. A new view is read too, as building it ran nothing. */
export async function readOutputs(inquiry: Inquiry): Promise<Map<string, Reading>> {
  const { head, affected } = inquiry;
  const { project, invocation } = head.compiler;
  const { database } = head.warehouse;
  const wanted: { node: RelationNode; names: string[] }[] = [];
  for (const id of affected) {
    const node = nodeOf(project, id);
    const isRun = (isBuilt(node) || isEphemeral(node)) && head.outcomes.get(id)?.status === "success";
    if (!hasRelation(node) || !(isRun || (node.kind === "source" && node.seed === undefined))) continue;
    const before = await baseTableOf(inquiry, node);
    const isView = node.kind === "model" && configText(node, "materialized") === "view";
    const own = (before !== undefined || isView || isEphemeral(node)) && (await headTableOf(inquiry, node));
    if (own) wanted.push({ node, names: [own, ...(before ? [before] : [])] });
  }
  if (wanted.length === 0) return new Map();
  const all = wanted.flatMap(({ names }) => names);
  const described = await database.withConnection((connection) => describeTables(connection, all));
  const readings = wanted.map(async ({ node, names }): Promise<[string, Reading][]> => {
    if (!described.has(names[0] ?? "")) return [];
    const settings = settingsFor(inquiry, node);
    const whole = names.flatMap((name) => described.get(name) ?? []).map((table) => withoutVersionId(node, table));
    const tables = whole.map(settings.compared);
    const [now, before] = await database.withConnection((connection) =>
      sidesOf(connection, tables, invocation.startedAt),
    );
    const isSameShape = new Set([...whole, ...tables].map(({ columns }) => JSON.stringify(columns))).size === 1;
    return now ? [[node.id, { node, settings, head: now, base: before, isSameShape }]] : [];
  });
  return new Map((await Promise.all(readings)).flat());
}

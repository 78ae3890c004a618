import { SqlError } from "../database/errors.ts";
import type { Connection } from "../database/types.ts";
import { str } from "../jinja/index.ts";
import { configDict, configText } from "../project/config.ts";
import { isBuilt, type Node, type RelationNode } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import { sqlName } from "../run/warehouse.ts";
import { counterpartOf, type Inquiry, settingsFor } from "./inquiry.ts";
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

/** Reads each affected output of both commits with one query. A new view is read too, as building it ran nothing. */
export async function readOutputs(inquiry: Inquiry): Promise<Map<string, Reading>> {
  const { head, base, affected } = inquiry;
  const { project, invocation } = head.compiler;
  const { database } = head.warehouse;
  const wanted = [...affected].flatMap((id) => {
    const node = nodeOf(project, id);
    const hasOwnRows = node.kind === "source" && node.seed === undefined;
    if (!(hasOwnRows || (isBuilt(node) && head.outcomes.get(id)?.status === "success"))) return [];
    const before = base?.tableOf(counterpartOf(inquiry, node)?.id ?? id);
    const isView = node.kind === "model" && configText(node, "materialized") === "view";
    return before !== undefined || isView
      ? [{ node, names: [sqlName(node.relation), ...(before ? [before] : [])] }]
      : [];
  });
  if (wanted.length === 0) return new Map();
  const all = wanted.flatMap(({ names }) => names);
  const described = await database.withConnection((connection) => describeTables(connection, all));
  const readings = wanted.map(async ({ node, names }): Promise<[string, Reading][]> => {
    if (!described.has(sqlName(node.relation))) return [];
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

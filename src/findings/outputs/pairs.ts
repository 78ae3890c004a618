import { SqlError } from "../../database/errors.ts";
import { orRefusal, unlessFatal } from "../../database/refusals.ts";
import type { Connection } from "../../database/types.ts";
import { str } from "../../jinja/index.ts";
import { configDict, configText } from "../../project/config.ts";
import { hasRelation, isBuilt, isEphemeral, isView, type Node, type RelationNode } from "../../project/nodes.ts";
import { nodeOf } from "../../project/project.ts";
import { postgresSqlOf } from "../../run/outcome.ts";
import { sqlName } from "../../run/warehouse.ts";
import { type CompareContext, counterpartOf, settingsFor } from "../context.ts";
import { nameOf } from "../replay.ts";
import { type Digest, describeTables, digest, narrowed, type Table } from "../rows/tables.ts";
import type { Settings } from "../settings.ts";
import { UnmovedViews } from "./unmoved.ts";

export interface Output {
  readonly table: Table;
  /** Postgres's refusal, when the rows cannot be read. */
  readonly digest: Digest | SqlError;
}

/** What the head built for a node, and what the base did. */
export interface OutputPair {
  readonly node: RelationNode;
  readonly settings: Settings;
  readonly head: Output;
  readonly base: Output | undefined;
}

/** A node with the SQL names of its table on the head and, if there is one, on the base. */
interface Wanted {
  readonly node: RelationNode;
  readonly names: readonly string[];
}

/** A snapshot's id for a version is a hash of the time, unless the data says when it changed. */
function withoutVersionId(node: Node, table: Table): Table {
  if (node.kind !== "snapshot" || configText(node, "updated_at") !== undefined) return table;
  const id = str(configDict(node, "snapshot_meta_column_names").get("dbt_scd_id") ?? "dbt_scd_id").toLowerCase();
  return narrowed(table, (name) => name.toLowerCase() !== id);
}

async function outputsOf(connection: Connection, tables: readonly Table[], startedAt: Date): Promise<Output[]> {
  const digests = await orRefusal(digest(connection, tables, startedAt));
  if (!(digests instanceof SqlError))
    return tables.flatMap((table, index) => (digests[index] ? { table, digest: digests[index] } : []));
  if (tables.length === 1) return tables.map((table) => ({ table, digest: digests }));
  const outputs: Output[] = [];
  for (const table of tables) outputs.push(...(await outputsOf(connection, [table], startedAt)));
  return outputs;
}

/** An ephemeral model that ran by itself has no relation, so it is given one here. */
async function headTableOf(
  { head, replayer }: Pick<CompareContext, "head" | "replayer">,
  node: RelationNode,
): Promise<string | undefined> {
  if (!isEphemeral(node)) return sqlName(node.relation);
  const sql = postgresSqlOf(head.outcomes.get(node.id)) ?? "";
  const view = await head.warehouse.database
    .withConnection((connection) => replayer.view(connection, sql))
    .catch(unlessFatal);
  return view && nameOf(view);
}

/** The base's table for each node that has one. That of an ephemeral model is made here. */
async function baseTablesOf(
  builds: Pick<CompareContext, "base" | "renames" | "replayer">,
  nodes: readonly Node[],
): Promise<Map<Node, string | undefined>> {
  const { base, replayer } = builds;
  const tables = new Map<Node, string | undefined>();
  const ephemerals = new Map<Node, string>();
  for (const node of nodes) {
    const former = counterpartOf(builds, node);
    const sql = former && isEphemeral(former) ? postgresSqlOf(base?.runner.outcomes.get(former.id)) : undefined;
    if (sql === undefined) tables.set(node, base?.tableOf(former?.id ?? node.id));
    else ephemerals.set(node, sql);
  }
  if (ephemerals.size === 0) return tables;
  await base?.inPlace(async () => {
    for (const [node, sql] of ephemerals) {
      const table = await base.runner.warehouse.database.withConnection((connection) =>
        replayer.table(connection, sql),
      );
      tables.set(node, table && nameOf(table));
    }
  });
  return tables;
}

/** Reads each affected output of both commits with one query. A new view is read too, as building it ran nothing. */
export async function readOutputs(context: CompareContext): Promise<OutputPair[]> {
  const { head, affected } = context;
  const { project, invocation } = head.compiler;
  const { database } = head.warehouse;
  const hasOutput = (node: Node): boolean =>
    node.kind === "source"
      ? node.seed === undefined
      : (isBuilt(node) || isEphemeral(node)) && head.outcomes.get(node.id)?.status === "success";
  const nodes = [...affected]
    .map((id) => nodeOf(project, id))
    .filter(hasRelation)
    .filter(hasOutput);
  const baseTables = await baseTablesOf(context, nodes);
  const wanted: Wanted[] = [];
  for (const node of nodes) {
    const before = baseTables.get(node);
    const own = (before !== undefined || isView(node) || isEphemeral(node)) && (await headTableOf(context, node));
    if (own) wanted.push({ node, names: [own, ...(before ? [before] : [])] });
  }
  if (wanted.length === 0) return [];
  const all = wanted.flatMap(({ names }) => names);
  const described = await database.withConnection((connection) => describeTables(connection, all));
  const read = async ({ node, names }: Wanted, followsInputs = false): Promise<OutputPair[]> => {
    if (!described.has(names[0] ?? "")) return [];
    const settings = settingsFor(context, node);
    const whole = names.flatMap((name) => described.get(name) ?? []);
    const tables = whole.map((table) => settings.compared(withoutVersionId(node, table)));
    const known = context.digests?.get(node.id);
    const isUnmoved = followsInputs || known === "copied";
    const isWhole = tables.every(({ columns }, side) => columns.length === whole[side]?.columns.length);
    const [now, before] =
      known && known !== "copied" && isWhole
        ? tables.map((table, side) => ({ table, digest: known[side] as Digest }))
        : await database.withConnection((connection) =>
            outputsOf(connection, isUnmoved ? tables.slice(0, 1) : tables, invocation.startedAt),
          );
    if (!now) return [];
    const base = isUnmoved && tables[1] ? { table: tables[1], digest: now.digest } : before;
    return [{ node, settings, head: now, base }];
  };
  // Reading a view is what runs it, so the base's is spared where it can only give the head's rows.
  const unmovedViews = new UnmovedViews(context);
  const later = new Set(wanted.flatMap(({ node }) => (unmovedViews.followsInputs(node) ? node.id : [])));
  const first = await Promise.all(wanted.map((one) => (later.has(one.node.id) ? [] : read(one))));
  const unmoved = await unmovedViews.among(later, first.flat());
  const pairs = wanted.map((one, place) =>
    later.has(one.node.id) ? read(one, unmoved.has(one.node.id)) : first[place],
  );
  return (await Promise.all(pairs)).flatMap((pair) => pair ?? []);
}

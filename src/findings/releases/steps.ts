import { repr, str } from "../../jinja/index.ts";
import { isIncremental } from "../../lineage/materializations.ts";
import { asList, configText } from "../../project/config.ts";
import { spread } from "../../project/graph.ts";
import { inputsOf } from "../../project/inputs.ts";
import { displayName, isBuilt, type Node } from "../../project/nodes.ts";
import { nodeOf, type Project } from "../../project/project.ts";
import type { Finding } from "../../report/model.ts";
import type { Refresh, Release } from "../../report/release-model.ts";
import { byReason, refreshCommand } from "../../report/release-sentences.ts";
import { sqlName } from "../../run/warehouse.ts";
import { quoted } from "../phrases.ts";
import type { Versions } from "./breaks.ts";
import type { RenamedColumns } from "./metrics.ts";

/** The warehouse keeps their query, and a plain run does not replace it. */
const STORED_QUERIES = ["materialized_view", "dynamic_table", "streaming_table"];
/** The settings by which a snapshot wrote the history that it holds. */
const SNAPSHOT_SETTINGS = ["unique_key", "dbt_valid_to_current", "snapshot_meta_column_names"];
/** The settings behind a snapshot's stored times, which the `check` strategy never reads. */
const TIME_SETTINGS = ["strategy", "updated_at"];
const SHAPE_KINDS = ["column-added", "column-removed", "column-renamed", "column-retyped"];

export interface StepRequest {
  readonly versions: Versions;
  /** By node. */
  readonly findings: ReadonlyMap<string, readonly Finding[]>;
  readonly renamedColumns: RenamedColumns;
  /** Whether the node's query, with the ephemeral models in it, works anything out in another way. */
  hasOtherQuery(node: Node): boolean;
}

const keepsQuery = (node: Node): boolean => STORED_QUERIES.includes(configText(node, "materialized") ?? "");
const keepsRows = (node: Node): boolean => isIncremental(node) && node.config.get("full_refresh") !== true;
const ignoresRefresh = (node: Node): boolean => node.config.get("full_refresh") === false;

function changedSettings(
  before: Node,
  now: Node,
  keys: readonly string[],
  renamed: ReadonlyMap<string, string>,
): string[] {
  const setting = (node: Node, key: string): string =>
    asList(node.config.get(key))
      .flatMap((value) => (typeof value === "string" ? value.toLowerCase().split(",") : repr(value)))
      .map((text) => text.trim())
      .map((name) => (node === before && renamed.get(name)) || name)
      .sort()
      .join();
  return keys.filter((key) => setting(before, key) !== setting(now, key));
}

type Step = Pick<Finding, "message" | "needs">;

function stepsOf(request: StepRequest, before: Node, now: Node): Step[] {
  const { dialect } = request.versions.head;
  const own = request.findings.get(now.id) ?? [];
  const reshaped = own.flatMap(({ kind, column }) => (SHAPE_KINDS.includes(kind) && column) || []);
  const renamed = request.renamedColumns(now.id);
  const changed = (...keys: string[]): string[] => (renamed ? changedSettings(before, now, keys, renamed) : []);
  const refresh = (why: string): Step[] => [
    { needs: "full-refresh", message: `This change needs \`--full-refresh\` to arrive. ${why}` },
  ];
  if (now.config.get("full_refresh") === true) return [];
  if (now.kind === "seed") {
    // BigQuery's and Databricks's adapters make a seed's table anew on each run.
    if (reshaped.length === 0 || dialect === "bigquery" || dialect === "databricks") return [];
    return refresh(`\`dbt seed\` loads the table that is there, which differs in ${quoted([...new Set(reshaped)])}.`);
  }
  if (now.kind === "snapshot") {
    const keys = changed(...SNAPSHOT_SETTINGS, ...(configText(now, "strategy") === "check" ? [] : TIME_SETTINGS));
    const message = `The snapshot's table must be migrated first. Its history was written with another ${quoted(keys)}.`;
    return keys.length > 0 ? [{ needs: "migration", message }] : [];
  }
  if (keepsQuery(now) && configText(before, "materialized") === configText(now, "materialized")) {
    const noun = configText(now, "materialized")?.replace("_", " ");
    return reshaped.length > 0 || request.hasOtherQuery(now)
      ? refresh(`A plain run keeps the ${noun}'s old query.`)
      : [];
  }
  if (!keepsRows(now) || !isIncremental(before)) return [];
  const steps =
    dialect === "bigquery" && changed("partition_by").length > 0 ? refresh("A table keeps its partitions.") : [];
  const [was, is] = [before, now].map((node) => quoted(asList(node.config.get("unique_key")).map(str)));
  // A first key, or none any more, fits the rows that are there unless a rehearsal shows otherwise.
  if (!was || !is || changed("unique_key").length === 0) return steps;
  const message = `Its \`unique_key\` is now ${is}, and was ${was}. The rows in its table were loaded by the old one, so migrate or rebuild it.`;
  return [...steps, { needs: "migration", message }];
}

/** The changes that a plain run does not bring to the table that production has, beyond those that rehearsals find. */
export function findUndeployable(request: StepRequest): Finding[] {
  const { head, base, affected, renames } = request.versions;
  return [...affected].flatMap((id) => {
    const [now, before] = [nodeOf(head, id), base.nodes.get(renames.get(id) ?? id)];
    if (!before || !isBuilt(now) || !isBuilt(before) || now.kind !== before.kind) return [];
    if (sqlName(now.relation) !== sqlName(before.relation)) return [];
    const known = request.findings.get(id) ?? [];
    return stepsOf(request, before, now)
      .filter(({ needs }) => !known.some((finding) => finding.needs === needs && finding.level === "warn"))
      .map(
        (step): Finding => ({ kind: "incremental-drift", node: id, level: "warn", location: now.location, ...step }),
      );
  });
}

/** A bare name also selects a package or a top folder of that name. */
function selectorsIn({ nodes }: Project): (node: Node) => string {
  const taken = new Set([...nodes.values()].flatMap(({ fqn, name }) => [fqn[0], fqn[1] === name ? undefined : fqn[1]]));
  return (node) => (taken.has(node.name) ? node.fqn.join(".") : displayName(node));
}

/** The nodes to rebuild, the incremental models below them, and what must be built for those to read the new rows. */
function refreshesFrom({ head, affected }: Versions, starts: readonly string[]): Refresh[] {
  const { buildGraph } = head;
  const passesOn = (id: string): boolean => !id.startsWith("snapshot.") && !ignoresRefresh(nodeOf(head, id));
  const below = new Set(spread(starts, (id) => buildGraph.childrenOf(id).filter(passesOn)).keys());
  const reasons = new Map<string, Refresh["reason"]>(starts.map((id) => [id, "change"]));
  for (const id of below) if (!reasons.has(id) && keepsRows(nodeOf(head, id))) reasons.set(id, "child");
  const isDue = (node: Node): boolean =>
    below.has(node.id) || (affected.has(node.id) && !keepsRows(node) && node.kind !== "snapshot");
  const dueInputs = (id: string): string[] =>
    inputsOf(head, nodeOf(head, id))
      .relations.map((node) => (node.kind === "source" && node.seed ? nodeOf(head, node.seed) : node))
      .filter((node) => isBuilt(node) && isDue(node))
      .map((node) => node.id);
  for (const id of spread([...reasons.keys()], dueInputs).keys()) if (!reasons.has(id)) reasons.set(id, "input");
  const selectorOf = selectorsIn(head);
  return [...reasons].map(([id, reason]) => ({ node: id, selector: selectorOf(nodeOf(head, id)), reason }));
}

/** Nothing when the usual run is all that the change needs. */
export function planRelease(
  versions: Versions,
  findings: readonly Finding[],
  left_behind: Release["left_behind"],
): Release | undefined {
  const { head, base } = versions;
  const migrations = findings.flatMap(({ node, needs, message }) => (needs === "migration" ? { node, message } : []));
  const belowSeeds = head.buildGraph.withDescendants(
    [...versions.changes.keys()].filter((id) => id.startsWith("seed.")),
  );
  const stale = findings.flatMap(({ node, kind, level, needs }) => {
    const [now, before] = [head.nodes.get(node), base.nodes.get(node)];
    // A witness shows that the rows which production holds may be worked out in the old way.
    const isRedefined = kind === "logic-changed" && level === "warn" && before && isIncremental(before);
    // Drift that edited rows explain reaches production from a seed, and not from a fixture.
    const drifts = needs === "full-refresh" && (level === "warn" || belowSeeds.has(node));
    return now && (drifts || (isRedefined && keepsRows(now))) ? now : [];
  });
  const starts = [...new Set(stale)];
  for (const { id } of starts.filter(ignoresRefresh))
    migrations.push({
      node: id,
      message: "It has `full_refresh: false`, so its table must be brought up to date by hand.",
    });
  const ids = starts.filter((node) => !ignoresRefresh(node)).map(({ id }) => id);
  const full_refresh = ids.length > 0 ? refreshesFrom(versions, ids).sort(byReason) : [];
  if (full_refresh.length + migrations.length + left_behind.length === 0) return undefined;
  return { command: refreshCommand(full_refresh), full_refresh, migrations, left_behind };
}

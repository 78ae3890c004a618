import { Relation } from "../compile/context/relation.ts";
import type { QueryResult } from "../database/index.ts";
import { UserError } from "../errors.ts";
import type { Options } from "../options/options.ts";
import { inlineNodeOf } from "../project/inline.ts";
import { displayName, hasCode, hasRelation, isBuilt, type Node, type RelationNode } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import { describeGeneratedRows } from "../report/sentences.ts";
import { isFailure } from "../run/outcome.ts";
import type { Runner } from "../run/runner.ts";
import { buildHead } from "../runtime/build-head.ts";
import type { Host } from "../runtime/host.ts";
import { withMissingNeeds } from "../runtime/needs.ts";
import type { Run } from "../runtime/run.ts";
import { chooseAsDbt } from "../runtime/selection.ts";
import { listOrigins } from "../runtime/source-rows.ts";
import { withRun } from "../runtime/with-run.ts";
import { keeping, sameReason } from "../select/selection.ts";
import type { TextOutput } from "./output.ts";
import { compiledSql, fetchRows, refusalOf, tableLines } from "./rows.ts";

const BOOLEAN = 16;
/** The type OIDs of Postgres's integers, floats and `numeric`. */
const NUMBERS = [20, 21, 23, 700, 701, 1700];
/** The significant digits that a JSON number is sure to keep. */
const EXACT_DIGITS = 15;

const hasRows = (node: Node): node is RelationNode =>
  hasRelation(node) && node.kind !== "operation" && node.kind !== "function";

async function chooseShown(run: Run): Promise<{ project: Project; nodes: RelationNode[] }> {
  const { inline } = run.options;
  const project = await (inline === undefined ? run.load() : run.loadWithInline(inline));
  if (inline !== undefined) return { project, nodes: [inlineNodeOf(project)] };
  const chosen = await chooseAsDbt(run, project);
  const nodes = [...project.nodes.values()].filter(({ id }) => chosen.has(id)).filter(hasRows);
  if (nodes.length > 0) return { project, nodes };
  const hints = run.notices.map(({ message }) => message);
  throw new UserError(["No selected node has rows to show.", ...hints].join(" "));
}

/** Builds what the nodes read. They are not built themselves, unless they are loaded from a file or read by another. */
async function buildInputs(run: Run, project: Project, nodes: readonly RelationNode[]): Promise<Runner> {
  const warehouse = await run.openWarehouse();
  const ids = new Set(nodes.map(({ id }) => id));
  const parents = nodes.flatMap(({ id }) => (project.fixtures.has(id) ? [] : project.buildGraph.parentsOf(id)));
  const needs = await withMissingNeeds(warehouse, project, sameReason(ids, "is shown"));
  const read = project.buildGraph.withAncestors(parents);
  const isDue = (node: Node): boolean => {
    if (!ids.has(node.id)) return true;
    const isLoaded = node.kind === "seed" || project.fixtures.has(node.id) || read.has(node.id);
    return isLoaded && isBuilt(node) && !(warehouse.database.reused && warehouse.mayHold(node.relation));
  };
  const selection = keeping(project, needs, isDue);
  const { runner, loaded } = await buildHead(run, warehouse, { project, selection, sourcesOf: new Set(needs.keys()) });
  for (const [id, outcome] of runner.outcomes)
    if (isFailure(outcome)) throw refusalOf(nodeOf(project, id), "must run first, and fails", outcome);
  const generated = describeGeneratedRows({ sources: listOrigins(loaded) });
  if (generated) run.notice({ message: generated });
  return runner;
}

async function rowsOf(
  { compiler, warehouse, outcomes }: Runner,
  node: RelationNode,
  limit: number,
): Promise<QueryResult> {
  const { database } = warehouse;
  // An incremental model that was just built would now compile as a later run of itself.
  const isStored = outcomes.has(node.id) || compiler.project.fixtures.has(node.id);
  const sql =
    hasCode(node) && !isStored
      ? (await compiledSql(database, compiler, node)).trimEnd()
      : `select * from ${Relation.of(compiler.invocation.database, node.relation).render()}`;
  const query = sql.endsWith(";") ? sql.slice(0, -1) : sql;
  const limited = limit < 0 ? query : `select * from (\n${query}\n) as shown limit ${limit}`;
  return fetchRows(database, limited, { file: node.location.file });
}

/** A number that JSON would round stays text. */
function jsonOf(cell: string | null, typeOid: number): unknown {
  if (cell !== null && typeOid === BOOLEAN) return cell === "t";
  if (cell === null || !NUMBERS.includes(typeOid) || !Number.isFinite(Number(cell))) return cell;
  const digits = cell.replace(/\D/g, "").replace(/^0+|0+$/g, "");
  return digits.length <= EXACT_DIGITS || String(Number(cell)) === cell ? Number(cell) : cell;
}

function jsonLine(node: Node, { columns, rows }: QueryResult, isInline: boolean): string {
  const show = rows.map((row) =>
    Object.fromEntries(columns.map(({ name, typeOid }, index) => [name, jsonOf(row[index] ?? null, typeOid)])),
  );
  return JSON.stringify({ ...(!isInline && { node: displayName(node) }), show });
}

/** As `dbt show`: the first rows that each selected node's SQL gives, or that of `--inline`. */
export async function show(given: Options, host: Host): Promise<TextOutput> {
  const isInline = given.inline !== undefined;
  if (isInline === (given.select.length > 0 || given.selector !== undefined))
    throw new UserError('`show` takes either `--select NODE` or `--inline "SQL"`.');
  const options: Options = {
    ...given,
    indirectSelection: "empty",
    showValues: true,
    // Generated rows would stay in a kept database, with only the columns that these nodes read.
    generateSources: given.generateSources || !given.keepDatabase,
  };
  return withRun({ command: "show", warmsUp: true }, options, host, async (run) => {
    const { project, nodes } = await chooseShown(run);
    const runner = await buildInputs(run, project, nodes);
    const lines: string[] = [];
    for (const node of nodes) {
      const result = await rowsOf(runner, node, options.limit);
      const title = nodes.length > 1 ? [...(lines.length > 0 ? [""] : []), displayName(node)] : [];
      lines.push(
        ...(options.output === "json" ? [jsonLine(node, result, isInline)] : [...title, ...tableLines(result)]),
      );
    }
    return { lines, notices: run.notices };
  });
}

import { type Problem, UserError } from "../errors.ts";
import { groupBy } from "../group.ts";
import { str } from "../jinja/index.ts";
import { BoundProject, isGiven } from "../lineage/bound-project.ts";
import { ColumnInputs, labelOf, type NodeColumn } from "../lineage/columns.ts";
import { laterRuns, quietCompiler } from "../lineage/compile-run.ts";
import { loadGrammar } from "../lineage/grammar.ts";
import { readersOf } from "../lineage/readers.ts";
import { storedColumns } from "../lineage/stored-tables.ts";
import { downstreamOf, upstreamOf } from "../lineage/trace.ts";
import type { Options } from "../options/options.ts";
import { displayName, hasRelation, isBuilt, isEphemeral, type Node } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import { shownSql } from "../run/outcome.ts";
import { sqlName } from "../run/warehouse.ts";
import { compileNodes } from "../runtime/compile-nodes.ts";
import type { Host } from "../runtime/host.ts";
import type { Run } from "../runtime/run.ts";
import { withRun } from "../runtime/with-run.ts";
import { didYouMean } from "../suggest.ts";
import { counted, someOf } from "../words.ts";

const HEADINGS = {
  upstream: "Comes from",
  upstream_filters: "Only filtered, joined or grouped by",
  downstream: "Feeds",
  downstream_filtered: "Only filters, joins or groups the rows of",
  tests: "Tests",
  metrics: "Metrics",
  exposures: "Exposures",
  unresolved: "Not followed in full, as their SQL could not be read",
};

type Lists = Readonly<Record<keyof typeof HEADINGS, readonly string[]>>;

/** The names by which a node is asked for. A versioned model's bare name means its latest version, as in `ref()`. */
function namesOf(node: Node): string[] {
  const isLatest =
    node.kind === "model" && node.version != null && str(node.version) === str(node.latestVersion ?? null);
  return isLatest ? [displayName(node), node.name] : [displayName(node)];
}

/** The node that `wanted` starts with, and the rest. A name may have dots of its own, so the longest wins. */
function findNode(project: Project, wanted: string): { node: Node; column: string } {
  const named = [...project.nodes.values()]
    .filter((node) => isBuilt(node) || isEphemeral(node) || node.kind === "source")
    .flatMap((node) => namesOf(node).map((name) => ({ node, name })));
  const names = named.map(({ name }) => name);
  const [found] = named
    .filter(({ name }) => wanted.toLowerCase().startsWith(`${name.toLowerCase()}.`))
    .sort((left, right) => right.name.length - left.name.length);
  if (found) return { node: found.node, column: wanted.slice(found.name.length + 1) };
  const name = wanted.slice(0, Math.max(wanted.lastIndexOf("."), 0));
  if (name === "" || names.includes(wanted))
    throw new UserError(`\`${wanted}\` names no column. Write \`MODEL.COLUMN\`, or \`SOURCE.TABLE.COLUMN\`.`);
  throw new UserError(`There is no model, seed, snapshot or source \`${name}\`.${didYouMean(name, names)}`);
}

function findColumn(inputs: ColumnInputs, node: Node, written: string, failure: string | undefined): NodeColumn {
  const columns = inputs.columnsOf(node.id);
  const column =
    columns.find(({ name }) => name === written) ??
    columns.find(({ name }) => name.toLowerCase() === written.toLowerCase());
  if (column) return column;
  const names = columns.map(({ name }) => name);
  const known =
    names.length > 0 ? ` It has ${someOf(names, 20, (name) => `\`${name}\``)}.` : " Its SQL could not be read.";
  const advice = failure ? ` It does not compile. ${failure}` : didYouMean(written, names) || known;
  throw new UserError(`\`${displayName(node)}\` has no column \`${written}\`.${advice}`, node.location);
}

/** Models are built only for the templates that ask about them. The binder works out the columns of the others. */
async function trace(run: Run, project: Project, node: Node, written: string): Promise<Lists> {
  const { buildGraph } = project;
  const ids = buildGraph.withAncestors(buildGraph.withDescendants([node.id]));
  const [{ outcomes, warehouse }, parser] = await Promise.all([
    compileNodes(run, project, ids, true),
    loadGrammar(project.dialect),
  ]);
  const given = [...project.nodes.values()]
    .filter(hasRelation)
    .filter((one) => isGiven(one) || project.fixtures.has(one.id));
  const columnsOf =
    warehouse &&
    (await storedColumns(warehouse.database, new Map(given.map(({ id, relation }) => [id, sqlName(relation)]))));
  const later = warehouse && (await laterRuns(warehouse.database, quietCompiler(run.compilerOf(project)), ids));
  const inputs = new ColumnInputs(
    new BoundProject(project, parser, {
      sqlOf: (id) => shownSql(outcomes.get(id) ?? {}),
      laterSqlOf: (id) => shownSql(later?.get(id) ?? {}),
      columnsOf: (id) => columnsOf?.(id),
    }),
  );

  const column = findColumn(inputs, node, written, outcomes.get(node.id)?.message);
  const [up, down] = [upstreamOf(inputs, column), downstreamOf(inputs, node.id, [column.name])];
  const readers = readersOf(inputs, down, node.id, true);
  const labels = (columns: readonly NodeColumn[]): string[] => columns.map((one) => labelOf(project, one));
  const named = (...kinds: Node["kind"][]): string[] =>
    readers.filter(({ kind }) => kinds.includes(kind)).map(displayName);
  return {
    upstream: labels(up.values),
    upstream_filters: labels(up.filters),
    downstream: labels(down.values),
    downstream_filtered: labels(down.filters),
    tests: named("test", "unit_test"),
    metrics: named("metric"),
    exposures: named("exposure"),
    unresolved: [...new Set([...up.unresolved, ...down.unresolved])].map((id) => displayName(nodeOf(project, id))),
  };
}

/** A filter reaches every column of a model, so those are only counted. */
function byModel(columns: readonly string[]): string[] {
  const groups = groupBy(columns, (label) => label.slice(0, label.lastIndexOf(".")));
  return [...groups].map(([model, own]) =>
    own.length === 1 ? own.join() : `${model} (${counted(own.length, "column")})`,
  );
}

function linesOf(wanted: string, lists: Lists): string[] {
  const shown: Lists = { ...lists, downstream_filtered: byModel(lists.downstream_filtered) };
  const sections = (Object.keys(HEADINGS) as (keyof Lists)[]).flatMap((key) => {
    const isAlwaysShown = key === "upstream" || key === "downstream";
    if (shown[key].length === 0) return isAlwaysShown ? ["", `${HEADINGS[key]} no other column.`] : [];
    return ["", `${HEADINGS[key]}:`, ...shown[key].map((item) => `  ${item}`)];
  });
  return [wanted, ...sections];
}

export function lineage(
  wanted: string,
  options: Options,
  host: Host,
): Promise<{ lines: string[]; notices: Problem[] }> {
  const quiet = { ...host, onProgress: () => {} };
  return withRun({ command: "build", warmsUp: true }, { ...options, generateSources: true }, quiet, async (run) => {
    const project = await run.load();
    const { node, column } = findNode(project, wanted);
    const lists = await trace(run, project, node, column);
    const lines = options.output === "json" ? JSON.stringify(lists, null, 2).split("\n") : linesOf(wanted, lists);
    return { lines, notices: run.notices };
  });
}

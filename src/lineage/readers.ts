import { Dict, repr, str, type Value } from "../jinja/index.ts";
import { asList } from "../project/config.ts";
import type { Consumer, DataTest, Node, UnitTest } from "../project/nodes.ts";
import { type ColumnInputs, namesIn } from "./columns.ts";
import type { Reach } from "./trace.ts";

const dictAt = (owner: Dict, key: string): Dict => {
  const value = owner.get(key);
  return value instanceof Dict ? value : new Dict();
};
const nameOf = (item: Value): string => str(item instanceof Dict ? (item.get("name") ?? "") : item);

function testIsReached(inputs: ColumnInputs, reach: Reach, test: DataTest): boolean {
  const { filters, isResolved } = inputs.ofRows(test.id);
  // A test fails by the rows that it finds. One with no condition counts whatever it selects.
  const read =
    filters.length > 0 ? filters : inputs.columnsOf(test.id).flatMap((column) => inputs.ofColumn(column).values);
  return !isResolved || read.some(reach.has);
}

function unitTestIsReached(reach: Reach, { expected, parents: [table = ""] }: UnitTest): boolean {
  if (!("rows" in expected)) return true;
  return expected.rows.some((row) => row.keys().some((name) => reach.has({ table, name: str(name).toLowerCase() })));
}

/** The names of a semantic model's measures, dimensions and entities that are worked out from a reached column. */
function reachedElements(
  { parser }: ColumnInputs,
  reach: Reach,
  { properties, parents: [table = ""] }: Consumer,
): Set<string> {
  const elementsOf = (key: string): Dict[] => asList(properties.get(key)).filter((item) => item instanceof Dict);
  const isReached = (element: Dict): boolean =>
    reach.rows.has(table) ||
    namesIn(parser, str(element.get("expr") ?? nameOf(element))).some((name) => reach.has({ table, name }));
  const reached = new Set(["measures", "dimensions", "entities"].flatMap(elementsOf).filter(isReached).map(nameOf));
  const usualTime = dictAt(properties, "defaults").get("agg_time_dimension");
  for (const measure of elementsOf("measures"))
    if (reached.has(str(measure.get("agg_time_dimension") ?? usualTime ?? ""))) reached.add(nameOf(measure));
  return reached;
}

/** A metric names its measures, and in its filters dimensions such as `Dimension('order_id__status')`. */
function metricIsReached({ properties }: Consumer, elements: ReadonlySet<string>): boolean {
  const parameters = dictAt(properties, "type_params");
  const conversion = dictAt(parameters, "conversion_type_params");
  const measures = [parameters.get("measure"), conversion.get("base_measure"), conversion.get("conversion_measure")];
  const paths = repr([properties.get("filter") ?? null, parameters]).match(/\w+__\w+/g) ?? [];
  const names = [...measures.flatMap(asList).map(nameOf), ...paths.flatMap((path) => path.split("__").slice(-1))];
  return names.some((name) => elements.has(name));
}

/** The tests, metrics and exposures that read a reached column. An exposure is taken to read all of its models. */
export function readersOf(inputs: ColumnInputs, reach: Reach, start: string, withTests: boolean): Node[] {
  const { project } = inputs.bound;
  const tables = new Set([start, ...reach.rows, ...[...reach.values, ...reach.filters].map(({ table }) => table)]);
  const below = project.buildGraph.withDescendants([start]);
  const nodes = [...project.nodes.values()].filter(({ id }) => below.has(id));
  const elements = new Set<string>();
  for (const node of nodes)
    if (node.kind === "semantic_model") for (const name of reachedElements(inputs, reach, node)) elements.add(name);
  const reached = new Map<string, Node>();
  const isReached = (node: Node): boolean => {
    const readsTable = node.parents.some((id) => tables.has(id));
    const readsMetric = node.parents.some((id) => reached.has(id));
    if (node.kind === "test") return withTests && readsTable && testIsReached(inputs, reach, node);
    if (node.kind === "unit_test") return withTests && readsTable && unitTestIsReached(reach, node);
    if (node.kind === "metric") return readsMetric || metricIsReached(node, elements);
    return node.kind === "exposure" && (readsTable || readsMetric);
  };
  for (const node of nodes) if (isReached(node)) reached.set(node.id, node);
  return [...reached.values()];
}

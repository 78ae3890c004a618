import { Dict, str, type Value } from "../../jinja/index.ts";
import { BoundProject } from "../../lineage/bound-project.ts";
import { ColumnInputs, namesIn } from "../../lineage/columns.ts";
import { loadGrammar } from "../../lineage/grammar.ts";
import { readersOf } from "../../lineage/readers.ts";
import type { Reach } from "../../lineage/trace.ts";
import { asList } from "../../project/config.ts";
import type { Consumer } from "../../project/nodes.ts";
import { nodeOf, type Project } from "../../project/project.ts";
import type { Hit } from "../../report/release-model.ts";
import { compareText } from "../../words.ts";
import { hitOf, semanticModelsOn } from "./hits.ts";

/** What decides the figures, by key. Both spellings of dbt's semantic layer come to the same. */
export type Definition = ReadonlyMap<string, string>;

const LABELS = new Set(
  "name description label display_name meta tags config create_metric hidden group alias type_params".split(" "),
);
const MEASURE_KEYS = ["measure", "base_measure", "conversion_measure"];
/** They are repeated in `type_params`, or only hold other keys. */
const RESTATED = new Set(["input_metric", "input_metrics", "base_metric", "conversion_metric"]);
const NESTED = new Set(["agg_params", "conversion_type_params", "cumulative_type_params"]);

export const dictsIn = (value: Value | undefined): Dict[] => asList(value).filter((item) => item instanceof Dict);
export const nameOf = (item: Value): string => str(item instanceof Dict ? (item.get("name") ?? "") : item);

/** Layout, the order of keys and `x` for `{name: x}` leave no trace. */
export function canonical(value: Value): string {
  if (Array.isArray(value)) return value.map(canonical).sort(compareText).join(", ");
  if (!(value instanceof Dict)) return str(value).replace(/\s+/g, " ").trim();
  const entries = value.entries().filter(([, inner]) => inner !== null);
  if (entries.length === 1 && value.has("name")) return nameOf(value);
  return `{${entries
    .map(([key, inner]) => `${str(key)}: ${canonical(inner)}`)
    .sort(compareText)
    .join(", ")}}`;
}

function settingsIn(given: Dict): [string, Value][] {
  return [given, ...dictsIn(given.get("type_params"))]
    .flatMap((dict) => dict.entries())
    .flatMap(([written, value]): [string, Value][] => {
      const key = str(written);
      if (LABELS.has(key) || RESTATED.has(key) || value === null || value === false) return [];
      return NESTED.has(key) ? dictsIn(value).flatMap(settingsIn) : [[key, value]];
    });
}

/** A measure, dimension or entity reads the column of its name, unless it has an `expr`. */
export const exprOf = (element: Dict): string => str(element.get("expr") ?? nameOf(element));

export const elementsOf = ({ properties }: Consumer, key: "measures" | "dimensions" | "entities"): Dict[] =>
  dictsIn(properties.get(key));

export function elementDefinition(element: Dict): Definition {
  const settings = settingsIn(element).map(([key, value]): [string, string] => [key, canonical(value)]);
  return new Map([...settings, ["expr", canonical(exprOf(element))]]);
}

export function semanticModelsOf(project: Project, metric: Consumer): Consumer[] {
  return metric.parents
    .map((id) => nodeOf(project, id))
    .filter((node): node is Consumer => node.kind === "semantic_model");
}

function measureSettings(project: Project, metric: Consumer, input: Value): [string, Value][] {
  const own = dictsIn(input).flatMap(settingsIn);
  for (const model of semanticModelsOf(project, metric)) {
    const measure = elementsOf(model, "measures").find((one) => nameOf(one) === nameOf(input));
    if (!measure) continue;
    const usualTime = dictsIn(model.properties.get("defaults"))[0]?.get("agg_time_dimension");
    return [
      ...settingsIn(measure),
      ...own,
      ["expr", exprOf(measure)],
      ["agg_time_dimension", measure.get("agg_time_dimension") ?? usualTime ?? ""],
      ["model", model.parents.map((id) => nodeOf(project, id).name)],
    ];
  }
  return [...own, ["measure", nameOf(input)]];
}

/** With its measures written out, so that a measure's name is no part of it. */
export function metricDefinition(project: Project, metric: Consumer): Definition {
  const values = new Map<string, Set<string>>([["type", new Set(metric.properties.has("type") ? [] : ["simple"])]]);
  for (const [key, value] of settingsIn(metric.properties)) {
    const settings = MEASURE_KEYS.includes(key) ? measureSettings(project, metric, value) : [[key, value] as const];
    for (const [inner, given] of settings) {
      const name = inner === key || key === "measure" ? inner : `${key}.${inner}`;
      const text = /^(agg|type)$/.test(inner) ? canonical(given).toLowerCase() : canonical(given);
      values.set(name, (values.get(name) ?? new Set()).add(text));
    }
  }
  return new Map([...values].map(([key, texts]) => [key, [...texts].sort(compareText).join(", ")]));
}

/** The semantic models that read a model's column, and the metrics and exposures that rest on it there. */
export async function semanticHits(project: Project, id: string, column: string): Promise<Hit[]> {
  const models = semanticModelsOn(project, id) as Consumer[];
  if (models.length === 0) return [];
  const grammar = await loadGrammar(project.dialect);
  const name = column.toLowerCase();
  const reading = models.filter((model) =>
    (["measures", "dimensions", "entities"] as const)
      .flatMap((key) => elementsOf(model, key))
      .some((element) => namesIn(grammar, exprOf(element)).includes(name)),
  );
  if (reading.length === 0) return [];
  const unknown = (): undefined => undefined;
  const inputs = new ColumnInputs(
    new BoundProject(project, grammar, { sqlOf: unknown, laterSqlOf: unknown, columnsOf: unknown }),
  );
  const has: Reach["has"] = (one) => one.table === id && one.name === name;
  const readers = readersOf(inputs, { values: [], filters: [], unresolved: [], rows: new Set(), has }, id, false);
  return (readers.some(({ kind }) => kind === "metric") ? readers : reading).flatMap(hitOf);
}

import type { Compiler } from "../../compile/compiler.ts";
import { Relation } from "../../compile/context/relation.ts";
import { type Dict, str, type Value } from "../../jinja/index.ts";
import { asList } from "../../project/config.ts";
import { type Consumer, isBuilt } from "../../project/nodes.ts";
import { nodeOf } from "../../project/project.ts";
import { hasJinja } from "../../project/section.ts";
import { dictsIn, elementsOf, exprOf, nameOf, semanticModelsOf } from "../releases/semantic-layer.ts";

const AGGREGATES: Readonly<Record<string, (value: string) => string>> = {
  sum: (value) => `sum(${value})`,
  count: (value) => `count(${value})`,
  count_distinct: (value) => `count(distinct ${value})`,
  average: (value) => `avg(${value})`,
  min: (value) => `min(${value})`,
  max: (value) => `max(${value})`,
  sum_boolean: (value) => `sum(case when ${value} then 1 else 0 end)`,
};
const DIMENSION = /\{\{\s*Dimension\(\s*["'](\w+?)__(\w+)["']\s*\)\s*\}\}/g;

const filtersIn = (owner: Value | undefined): string[] =>
  dictsIn(owner).flatMap((dict) => asList(dict.get("filter")).map(str));

/** The filter as SQL, if it names only dimensions of the measure's own table. */
function conditionOf(model: Consumer, filter: string): string | undefined {
  const entities = elementsOf(model, "entities").filter((entity) => entity.get("type") !== "foreign");
  const own = [...entities, ...asList(model.properties.get("primary_entity"))].map(nameOf);
  const sql = filter.replace(DIMENSION, (call, entity: string, name: string) => {
    const dimension = elementsOf(model, "dimensions").find((one) => nameOf(one) === name);
    return dimension && own.includes(entity) ? `(${exprOf(dimension)})` : call;
  });
  return hasJinja(sql) ? undefined : `(${sql})`;
}

/** Writes a metric over all rows as one scalar subquery, in the project's dialect. */
export class MetricQuery {
  /** Absent for a metric that needs a time, a join or another aggregate. */
  readonly sql: string | undefined;

  constructor(
    private readonly compiler: Pick<Compiler, "project" | "invocation">,
    metric: Consumer,
  ) {
    this.sql = this.ofMetric(metric, []);
  }

  private ofMetric(metric: Consumer, inherited: readonly string[]): string | undefined {
    const { properties } = metric;
    const [parameters] = dictsIn(properties.get("type_params"));
    if (!parameters) return undefined;
    const filters = [...inherited, ...filtersIn(properties)];
    const input = (given: Value | undefined): string | undefined => this.ofInput(metric, given ?? null, filters);
    const type = str(properties.get("type") ?? "simple").toLowerCase();
    if (type === "simple") return this.ofMeasure(metric, parameters, filters);
    if (type === "ratio") {
      const [over, under] = [input(parameters.get("numerator")), input(parameters.get("denominator"))];
      return over && under && `(1.0 * ${over} / nullif(${under}, 0))`;
    }
    const items = asList(parameters.get("metrics")).map((given) => {
      const sql = input(given);
      return sql && `${sql} as ${str(dictsIn(given)[0]?.get("alias") ?? nameOf(given))}`;
    });
    if (type !== "derived" || items.includes(undefined)) return undefined;
    return `(select ${str(parameters.get("expr") ?? null)} from (select ${items.join(", ")}) inputs)`;
  }

  private ofInput({ parents }: Consumer, given: Value, filters: readonly string[]): string | undefined {
    const input = parents.map((id) => nodeOf(this.compiler.project, id)).find(({ name }) => name === nameOf(given));
    const isOffset = dictsIn(given).some((dict) => dict.get("offset_window") || dict.get("offset_to_grain"));
    return input?.kind === "metric" && !isOffset ? this.ofMetric(input, [...filters, ...filtersIn(given)]) : undefined;
  }

  private ofMeasure(metric: Consumer, parameters: Dict, filters: readonly string[]): string | undefined {
    const { project, invocation } = this.compiler;
    const given = parameters.get("measure") ?? null;
    const [model] = semanticModelsOf(project, metric);
    const measure = model && elementsOf(model, "measures").find((one) => nameOf(one) === nameOf(given));
    const table = project.nodes.get(model?.parents[0] ?? "");
    if (!measure || !table || !isBuilt(table) || measure.get("non_additive_dimension")) return undefined;
    const value = AGGREGATES[str(measure.get("agg") ?? "").toLowerCase()]?.(exprOf(measure));
    const conditions = [...filters, ...filtersIn(given)].map((filter) => conditionOf(model, filter));
    if (!value || conditions.includes(undefined)) return undefined;
    const where = conditions.length > 0 ? ` where ${conditions.join(" and ")}` : "";
    return `(select ${value} from ${Relation.of(invocation.database, table.relation).render()}${where})`;
  }
}

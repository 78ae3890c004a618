import { Dict, type Value } from "../../jinja/index.ts";
import type { Consumer } from "../../project/nodes.ts";

/** Every one of `keys`, None where it is not given. */
function filled(given: Value | undefined, keys: string): Dict {
  const dict = given instanceof Dict ? given : new Dict();
  return new Dict([...keys.split(" ").map((key): [Value, Value] => [key, null]), ...dict.entries()]);
}

export function ownerView(owner: Value | undefined): Dict {
  return filled(owner, "email name");
}

/** A measure or metric may be given by its name alone. */
function inputView(input: Value): Dict {
  return filled(typeof input === "string" ? Dict.of({ name: input }) : input, "name filter alias");
}

function metricParameters(given: Value | undefined): Dict {
  const parameters = filled(
    given,
    "measure numerator denominator expr window grain_to_date metrics conversion_type_params cumulative_type_params",
  );
  for (const key of ["measure", "numerator", "denominator"]) {
    const input = parameters.get(key) ?? null;
    if (input !== null) parameters.set(key, inputView(input));
  }
  const cumulative = parameters.get("cumulative_type_params") ?? null;
  if (cumulative !== null) parameters.set("cumulative_type_params", filled(cumulative, "window grain_to_date"));
  return parameters;
}

function filterView(filter: Value): Value {
  if (filter === null) return null;
  return Dict.of({ where_filters: [filter].flat().map((template) => Dict.of({ where_sql_template: template })) });
}

/** The fields that only an exposure or a node of the semantic layer has. */
export function consumerFields({ kind, properties }: Consumer): Record<string, Value> {
  const given = (key: string): Value => properties.get(key) ?? null;
  const shared = { label: given("label") };
  switch (kind) {
    case "exposure":
      return {
        ...shared,
        type: given("type"),
        owner: ownerView(given("owner")),
        maturity: given("maturity"),
        url: given("url"),
      };
    case "metric":
      return {
        label: given("label") ?? given("name"),
        type: given("type") ?? "simple",
        type_params: metricParameters(given("type_params")),
        filter: filterView(given("filter")),
      };
    case "semantic_model":
      return {
        ...shared,
        model: given("model"),
        defaults: given("defaults"),
        ...Object.fromEntries(["entities", "measures", "dimensions"].map((key) => [key, given(key) ?? []])),
      };
    case "saved_query":
      return { ...shared, query_params: given("query_params"), exports: given("exports") ?? [] };
  }
}

import { Dict, str, type Value } from "../jinja/index.ts";
import { asList } from "./config.ts";
import type { Consumer, Group } from "./nodes.ts";
import { configLayers, type Entries, type Entry } from "./properties.ts";
import { resolveConfig } from "./reader.ts";
import type { Section } from "./section.ts";
import { semanticEntries } from "./semantic-entries.ts";

const EXPOSURE_KEYS = "name type owner description label maturity meta tags url depends_on config".split(" ");
const EXPOSURE_TYPES = ["dashboard", "notebook", "analysis", "ml", "application"];

function checkOwner(section: Section): void {
  const owner = section.section("owner");
  if (owner.raw("name") === null && owner.raw("email") === null)
    section.refuse("This entry needs an `owner` with a `name` or an `email`.", "owner");
}

function checkExposure(section: Section): void {
  section.allowOnly(EXPOSURE_KEYS);
  checkOwner(section);
  if (!EXPOSURE_TYPES.includes(section.required("type")))
    section.refuse(`An exposure's \`type\` must be one of ${EXPOSURE_TYPES.join(", ")}.`, "type");
  if (!/^(low|medium|high)$/.test(section.text("maturity") ?? "low"))
    section.refuse("An exposure's `maturity` must be low, medium or high.", "maturity");
}

export function readGroup({ section, reader }: Entry): Group {
  section.allowOnly(["name", "owner", "description", "config"]);
  checkOwner(section);
  return { name: section.required("name"), package: reader.owner.name, properties: section.rendered() };
}

function readConsumer(
  kind: Consumer["kind"],
  { section, file, reader }: Entry,
  expressions: readonly string[],
): Consumer {
  const name = section.required("name");
  const identity = { kind, fqn: [reader.owner.name, ...file.directories, name], location: section.at() };
  return {
    ...identity,
    id: `${kind}.${reader.owner.name}.${name}`,
    name,
    package: reader.owner.name,
    path: file.path,
    config: resolveConfig(reader, identity, configLayers(section, "meta", "tags")),
    description: section.text("description") ?? "",
    references: expressions.flatMap((text) =>
      reader.templates.inspectExpression(text, reader.owner.name, section.at()),
    ),
    parents: [],
    // Filters of the semantic layer are Jinja for another renderer.
    properties: kind === "exposure" ? section.rendered() : section.dict,
  };
}

/** A measure or metric is named by itself, or by the `name` of a mapping. */
function namesIn(value: Value | undefined): string[] {
  return asList(value).map((item) => str(item instanceof Dict ? (item.get("name") ?? null) : item));
}

/** Exposures, and the semantic layer as far as its lineage goes. */
export function readConsumers(entries: Entries): Consumer[] {
  const { semanticModels: modelEntries, metrics: declared } = semanticEntries(entries);
  const semanticModels = modelEntries.map((entry) => ({
    node: readConsumer("semantic_model", entry, [entry.section.required("model")]),
    measures: entry.section.sections("measures"),
    entry,
  }));
  const ownerOfMeasure = new Map(
    semanticModels.flatMap(({ node, measures }) => measures.map((measure) => [measure.text("name"), node.id])),
  );
  const implied = semanticModels.flatMap(({ entry, measures }) =>
    measures
      .filter((measure) => measure.flag("create_metric"))
      .filter((measure) => !declared.some(({ section }) => section.text("name") === measure.text("name")))
      .map((measure) => {
        const name = measure.raw("name");
        return { ...entry, section: measure.of(Dict.of({ name, type_params: Dict.of({ measure: name }) })) };
      }),
  );
  const metricEntries = [...declared, ...implied];
  const metricIds = new Map(
    metricEntries.map(({ section, reader }) => [
      section.text("name"),
      `metric.${reader.owner.name}.${section.text("name")}`,
    ]),
  );
  const idsOf = (owners: ReadonlyMap<string | undefined, string>, ...values: (Value | undefined)[]): string[] =>
    values.flatMap(namesIn).flatMap((name) => owners.get(name) ?? []);

  const metrics = metricEntries.map((entry) => {
    const parameters = entry.section.section("type_params");
    const conversion = parameters.section("conversion_type_params");
    const parents = [
      ...idsOf(
        ownerOfMeasure,
        parameters.raw("measure"),
        conversion.raw("base_measure"),
        conversion.raw("conversion_measure"),
      ),
      ...idsOf(metricIds, ...["metrics", "numerator", "denominator"].map((key) => parameters.raw(key))),
    ];
    return { ...readConsumer("metric", entry, []), parents };
  });
  const savedQueries = entries("saved_queries").map((entry) => ({
    ...readConsumer("saved_query", entry, []),
    parents: idsOf(metricIds, entry.section.section("query_params").raw("metrics")),
  }));
  const exposures = entries("exposures").map((entry) => {
    checkExposure(entry.section);
    const expressions = entry.section.texts("depends_on") ?? [];
    const metricNames = expressions.flatMap((text) => /^\s*metric\(\s*['"](\w+)/.exec(text)?.[1] ?? []);
    return { ...readConsumer("exposure", entry, expressions), parents: idsOf(metricIds, metricNames) };
  });
  return [...semanticModels.map(({ node }) => node), ...metrics, ...savedQueries, ...exposures];
}

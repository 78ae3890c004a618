import { UserError } from "../errors.ts";
import { Dict, repr, type Value } from "../jinja/index.ts";
import { asList } from "./config.ts";
import { projectLayers } from "./config-layers.ts";
import { readGenericTests } from "./generic-tests.ts";
import type { DataTest, Freshness, FreshnessLimit, Source } from "./nodes.ts";
import { defaultQuoting, readQuoting } from "./package.ts";
import { configLayers, type Entry, readColumn } from "./properties.ts";
import { relationIn, resolveConfig } from "./reader.ts";
import type { Section } from "./section.ts";

const BESIDE_CONFIG = ["meta", "tags", "loaded_at_field", "loaded_at_query"];

const SOURCE_KEYS = [
  ...BESIDE_CONFIG,
  ..."name description database catalog project schema dataset loader quoting freshness tables config".split(" "),
];

function readLimit(value: Value, section: Section): FreshnessLimit | undefined {
  if (value === null) return undefined;
  const [count, period] = value instanceof Dict ? [value.get("count"), value.get("period")] : [];
  if (typeof count === "number" && (period === "minute" || period === "hour" || period === "day"))
    return { count, period };
  const problem = `A freshness limit needs a whole \`count\` and a \`period\` of minute, hour or day, but it is ${repr(value)}.`;
  throw new UserError(problem, section.at());
}

/** dbt takes half a limit as none given. */
function isHalfLimit(value: Value): boolean {
  return value instanceof Dict && (value.get("count") == null || value.get("period") == null);
}

/** An inner level keeps the limits that it does not name, and `freshness: null` drops them all. */
function mergeFreshness(levels: readonly (Value | undefined)[], section: Section): Freshness | undefined {
  let merged = new Dict();
  for (const level of levels) {
    if (level === null) merged = new Dict();
    else if (level instanceof Dict)
      merged = new Dict([...merged.entries(), ...level.entries().filter(([, limit]) => !isHalfLimit(limit))]);
  }
  const [warnAfter, errorAfter] = ["warn_after", "error_after"].map((key) =>
    readLimit(merged.get(key) ?? null, section),
  );
  return warnAfter || errorAfter ? { warnAfter, errorAfter, filter: section.of(merged).text("filter") } : undefined;
}

function freshnessLevels(section: Section): (Value | undefined)[] {
  return [
    section.has("freshness") ? section.value("freshness") : undefined,
    section.mapping("config").get("freshness"),
  ];
}

function loadingOf(level: Section): Pick<Source, "loadedAtField" | "loadedAtQuery"> {
  const read = (key: string): string | undefined => level.section("config").text(key) ?? level.text(key);
  const [loadedAtField, loadedAtQuery] = [read("loaded_at_field"), read("loaded_at_query")];
  if (loadedAtField && loadedAtQuery)
    throw new UserError("This entry has both `loaded_at_field` and `loaded_at_query`. Keep one.", level.at());
  return { loadedAtField, loadedAtQuery };
}

function readTable({ file, reader }: Entry, source: Section, table: Section): (Source | DataTest)[] {
  table.checkEntry("columns");
  for (const level of [source, table]) level.requireLists("tags");
  const sourceName = source.required("name");
  const name = table.required("name");
  const fqn = [reader.owner.name, ...file.directories, sourceName, name];
  const identity = { kind: "source", fqn, location: table.at() } as const;
  const config = resolveConfig(
    reader,
    identity,
    [source, table].flatMap((level) => configLayers(level, ...BESIDE_CONFIG)),
  );
  const fromProject = projectLayers({ owner: reader.owner, root: reader.workspace.root }, "source", fqn).map((layer) =>
    layer.get("freshness"),
  );
  const ownFreshness = [source, table].flatMap(freshnessLevels).filter((level) => level !== undefined);
  const columns = table.sections("columns");
  // dbt reads neither from dbt_project.yml, and a table drops its source's field with a null beside `config`.
  const [own, inherited] = [loadingOf(table), loadingOf(source)];
  const loading = table.has("loaded_at_field") || own.loadedAtField || own.loadedAtQuery ? own : inherited;
  const node: Source = {
    ...identity,
    id: `source.${reader.owner.name}.${sourceName}.${name}`,
    name,
    package: reader.owner.name,
    path: file.path,
    config,
    description: table.text("description") ?? "",
    references: [],
    parents: [],
    relation: relationIn(reader.workspace.dialect, {
      database: source.text("database") || source.text("project") || source.text("catalog"),
      schema: source.text("schema") || source.text("dataset") || sourceName,
      identifier: table.text("identifier") || name,
      quoting: readQuoting(table, readQuoting(source, defaultQuoting(reader.workspace.dialect))),
    }),
    ...(reader.workspace.dialect === "postgres" &&
      source.has("database") && { declaredDatabase: source.text("database") }),
    columns: columns.map(readColumn),
    sourceName,
    sourceDescription: source.text("description") ?? "",
    sourceMeta: new Dict([source, source.section("config")].flatMap((level) => level.mapping("meta").entries())),
    external: table.value("external"),
    loader: source.text("loader") ?? "",
    ...loading,
    freshness: mergeFreshness(ownFreshness.length > 0 ? ownFreshness : fromProject, table),
  };
  const tests = readGenericTests(reader, {
    reference: { to: "source", source: sourceName, name },
    file,
    section: table,
    columns,
    // Only the tags beside `config` reach the tests, as in dbt.
    tags: [source, table].flatMap((level) => asList(level.value("tags"))),
    quotesColumns: table.section("quoting").flag("column") ?? source.section("quoting").flag("column"),
  });
  return [node, ...tests];
}

function overlay(section: Section, override: Section | undefined): Section {
  return override ? section.of(new Dict([...section.dict.entries(), ...override.dict.entries()])) : section;
}

/** Reads every package's sources. An entry with `overrides: PACKAGE` changes that package's source of the same name. */
export function readSources(entries: readonly Entry[]): (Source | DataTest)[] {
  const overrides = entries.map((entry) => entry.section).filter((section) => section.has("overrides"));
  const sameName = (wanted: Section) => (section: Section) => section.text("name") === wanted.text("name");
  return entries
    .filter((entry) => !entry.section.has("overrides"))
    .flatMap((entry) => {
      entry.section.allowOnly(SOURCE_KEYS);
      entry.section.checkEntry();
      const override = overrides
        .filter(sameName(entry.section))
        .find((section) => section.text("overrides") === entry.reader.owner.name);
      const source = overlay(entry.section, override);
      return entry.reader.workspace.refusals.each(entry.section.sections("tables"), (table) =>
        readTable(entry, source, overlay(table, override?.sections("tables").find(sameName(table)))),
      );
    });
}

import { UserError } from "../errors.ts";
import { Dict, str } from "../jinja/index.ts";
import { mendQuotes } from "./csv-quotes.ts";
import type { ModelVersion } from "./model-versions.ts";
import type { Reference, UnitInput, UnitRows, UnitTest } from "./nodes.ts";
import { configLayers, type Entry } from "./properties.ts";
import { type Reader, resolveConfig } from "./reader.ts";
import type { Section } from "./section.ts";

/** `empty` is what an empty cell gives. */
type ParseCsv = (text: string, empty: null | "") => Dict[];

async function csvParser(): Promise<ParseCsv> {
  const { parse } = await import("csv-parse/sync");
  const options = { skip_empty_lines: true, relax_column_count: true, record_delimiter: ["\r\n", "\n", "\r"] };
  return (text, empty) => {
    const [header = [], ...rows] = parse(mendQuotes(text, ",").text, options);
    return rows.map((row) => {
      const cells = new Dict(header.map((name, index) => [name, row[index] === "" ? empty : (row[index] ?? null)]));
      // As in dbt, values past the header make a column without a name, which only this test fails on.
      if (row.length > header.length) cells.set("(more values than the header has names)", null);
      return cells;
    });
  };
}

function fixtureText({ find, owner }: Reader, section: Section, format: string): string {
  const name = section.text("fixture");
  if (name === undefined) return section.required("rows");
  const file = find(["test"], `.${format}`).find((found) => found.directories[0] === "fixtures" && found.stem === name);
  if (file) return owner.files.text(file.path);
  throw new UserError(
    `There is no fixture \`${name}\`. Add ${owner.folders.test[0]}/fixtures/${name}.${format}.`,
    section.at("fixture"),
  );
}

function readRows(reader: Reader, section: Section, parseCsv: ParseCsv, input?: UnitInput["input"]): UnitRows {
  const format = section.text("format") ?? "dict";
  if (format === "sql") return { sql: fixtureText(reader, section, format) };
  if (format === "csv") return { rows: parseCsv(fixtureText(reader, section, format), null) };
  if (format !== "dict")
    throw new UserError(`\`format\` must be dict, csv or sql, but it is \`${format}\`.`, section.at("format"));
  if (section.raw("rows") !== null) return { rows: section.sections("rows").map((row) => row.rendered()) };
  const seed = reader.find(["seed"], ".csv").find((file) => input !== "this" && file.stem === input?.name);
  // Unlike the seed's table, these rows have empty text for an empty cell, as in dbt.
  if (seed) return { rows: parseCsv(reader.owner.files.text(seed.path), "") };
  throw new UserError("This entry has no `rows`. Only an input that is a seed may leave them out.", section.at());
}

function readInput(reader: Reader, section: Section, parseCsv: ParseCsv): UnitInput {
  const expression = section.required("input").trim();
  const input =
    expression === "this"
      ? expression
      : reader.templates.inspectExpression(expression, reader.owner.name, section.at())[0];
  if (!input)
    throw new UserError(
      `\`input\` must be a ref(), a source() or \`this\`, but it is \`${expression}\`.`,
      section.at(),
    );
  return { input, given: readRows(reader, section, parseCsv, input) };
}

function testedVersions(section: Section, versions: readonly ModelVersion[]): ModelVersion[] {
  const choice = section.section("versions");
  const [include, exclude] = [choice.texts("include"), choice.texts("exclude")];
  return versions.filter(
    ({ version }) => (include?.includes(str(version)) ?? true) && !exclude?.includes(str(version)),
  );
}

function readUnitTest(
  { section, file, reader }: Entry,
  versions: readonly ModelVersion[],
  parseCsv: ParseCsv,
): UnitTest[] {
  section.allowOnly(["name", "model", "given", "expect", "description", "overrides", "config", "versions"]);
  section.require("given", "expect");
  const name = section.required("name");
  const model = section.required("model");
  const identity = {
    kind: "unit_test",
    fqn: [reader.owner.name, ...file.directories, model, name],
    location: section.at(),
  } as const;
  const overrides = section.section("overrides");
  const tested: Reference = { to: "ref", name: model };
  const test: UnitTest = {
    ...identity,
    id: `unit_test.${reader.owner.name}.${model}.${name}`,
    name,
    package: reader.owner.name,
    path: file.path,
    config: resolveConfig(reader, identity, configLayers(section)),
    description: section.text("description") ?? "",
    references: [tested],
    parents: [],
    inputs: section.sections("given").map((given) => readInput(reader, given, parseCsv)),
    expected: readRows(reader, section.section("expect"), parseCsv),
    overrides: {
      macros: overrides.mapping("macros"),
      vars: overrides.mapping("vars"),
      envVars: overrides.mapping("env_vars"),
    },
  };
  const ofModel = versions.filter((version) => version.name === model);
  if (ofModel.length === 0 && ["include", "exclude"].some((key) => section.section("versions").texts(key)?.length))
    throw new UserError(
      `\`${model}\` has no versions. Remove \`versions\` from its unit test.`,
      section.at("versions"),
    );
  if (ofModel.length === 0) return [test];
  return testedVersions(section, ofModel).map(({ version }) => ({
    ...test,
    id: `${test.id}_v${str(version)}`,
    references: [{ ...tested, version }],
  }));
}

export async function readUnitTests(entries: readonly Entry[], versions: readonly ModelVersion[]): Promise<UnitTest[]> {
  if (entries.length === 0) return [];
  const parseCsv = await csvParser();
  return entries.flatMap(
    (entry) => entry.reader.workspace.refusals.attempt(() => readUnitTest(entry, versions, parseCsv)) ?? [],
  );
}

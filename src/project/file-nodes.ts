import { UserError } from "../errors.ts";
import { groupBy } from "../group.ts";
import { Dict, scanBlocks, str } from "../jinja/index.ts";
import { isEnabled } from "./config.ts";
import type { FoundFile } from "./discovery.ts";
import { ANALYSES_FLAG, projectFlag } from "./flags.ts";
import { isGenericTestFile } from "./macros.ts";
import { hasLatestPointer, type ModelVersion } from "./model-versions.ts";
import type { Analysis, Code, DataTest, Model, Operation, Reference, Seed, Snapshot, SqlFunction } from "./nodes.ts";
import { PROJECT_FILE } from "./package.ts";
import { configLayers, described, type Entry, nodeConfig, readConstraints } from "./properties.ts";
import { finish, type Reader, unfinished } from "./reader.ts";
import type { Section } from "./section.ts";

/** Finds the schema file's entry for a node's name. */
export type Describe = (name: string) => Entry | undefined;

/** dbt trims a file before it renders it. */
function codeOf({ owner, path, shown, text = owner.files.text(path) }: FoundFile): Code {
  const leading = text.slice(0, text.length - text.trimStart().length);
  return { source: text.trim(), file: shown, line: leading.split("\n").length };
}

function identity<Kind extends string>(
  reader: Reader,
  kind: Kind,
  file: FoundFile,
  name = file.stem,
  directories = file.directories,
): ReturnType<typeof unfinished> & Pick<Seed, "id" | "name" | "fqn" | "path" | "location"> & { kind: Kind } {
  const { name: packageName } = reader.owner;
  return {
    kind,
    id: `${kind}.${packageName}.${name}`,
    name,
    fqn: [packageName, ...directories, name],
    path: file.path,
    location: { file: file.shown, line: 1 },
    ...unfinished(reader, name),
  };
}

function readModel(reader: Reader, file: FoundFile, entry: Entry | undefined, versioned?: ModelVersion): Model {
  const plain: Model = {
    code: codeOf(file),
    language: file.extension === ".py" ? "python" : "sql",
    constraints: entry ? readConstraints(entry.section) : [],
    timeSpine: entry?.section.value("time_spine") ?? null,
    deprecationDate: versioned?.section.text("deprecation_date") ?? entry?.section.text("deprecation_date"),
    ...identity(reader, "model", file, versioned?.name),
    ...described(entry, versioned?.columns),
  };
  const properties = nodeConfig(entry?.section);
  if (!versioned) return finish(reader, plain, { properties });
  const { version, latest, section } = versioned;
  const draft: Model = {
    ...plain,
    id: `${plain.id}.v${str(version)}`,
    fqn: [...plain.fqn, `v${str(version)}`],
    version,
    latestVersion: latest,
    description: section.text("description") ?? plain.description,
    constraints: section.has("constraints") ? readConstraints(section) : plain.constraints,
  };
  const model = finish(reader, draft, { properties: [...properties, ...configLayers(section, "docs", "access")] });
  if (!hasLatestPointer(reader.workspace.root, model)) return model;
  return { ...model, pointer: { ...model.relation, identifier: reader.templates.namePointer(model) } };
}

/** These are parents of the model even when no contract makes the keys. */
function foreignKeyTargets({ templates, owner }: Reader, model: Model): Reference[] {
  return [...model.constraints, ...model.columns.flatMap((column) => column.constraints)]
    .flatMap((constraint) => (constraint.get("type") === "foreign_key" && constraint.get("to")) || [])
    .flatMap((target) => {
      const references = str(target).includes("(")
        ? templates.inspectExpression(str(target), owner.name, model.location)
        : [];
      if (references.length > 0) return references;
      const problem = `A foreign key of \`${model.name}\` is \`to: ${str(target)}\`. Write a ref() or a source() there.`;
      throw new UserError(problem, model.location);
    });
}

export function readModels(reader: Reader, describe: Describe, versions: readonly ModelVersion[]): Model[] {
  const files = reader.find(["model"], ".sql", ".py");
  const { refusals } = reader.workspace;
  const byStem = groupBy(files, ({ stem }) => stem);
  // Of two files that may define a version, dbt takes an enabled one first.
  const fileOf = ({ stems }: ModelVersion): FoundFile | undefined => {
    const found = stems.flatMap((stem) => byStem.get(stem) ?? []);
    return (found.length > 1 && found.find((file) => isEnabled(readModel(reader, file, undefined)))) || found[0];
  };
  const versionIn = new Map(versions.map((version) => [fileOf(version)?.stem, version]));
  const hasVersions = new Set(versions.map(({ name }) => name));
  return files.map((file) => {
    const versioned = versionIn.get(file.stem);
    const entry = versioned?.entry ?? describe(file.stem);
    const inputs = [file.owner.files.text(file.path), entry?.section.dict, versioned?.section.dict];
    const read = (): Model => readModel(reader, file, entry, versioned);
    const model =
      refusals.attempt(() => reader.memory.recall(`model ${file.shown}`, inputs, read)) ??
      readModel(reader, file, undefined);
    if (!versioned && hasVersions.has(model.name) && isEnabled(model)) {
      const problem = `\`${model.name}\` has \`versions\`, and this file is none of them. Name it in a \`defined_in\`, or remove it.`;
      refusals.add(new UserError(problem, model.location));
    }
    const keyed = refusals.attempt(() => foreignKeyTargets(reader, model), model.id) ?? [];
    return keyed.length > 0 ? { ...model, references: [...model.references, ...keyed] } : model;
  });
}

export function readSeeds(reader: Reader, describe: Describe): Seed[] {
  return reader.find(["seed"], ".csv").map((file) => {
    const entry = describe(file.stem);
    const draft = { ...identity(reader, "seed", file), ...described(entry) };
    return finish<Seed>(reader, draft, { properties: nodeConfig(entry?.section) });
  });
}

export function readSnapshots(reader: Reader, describe: Describe, entries: readonly Entry[]): Snapshot[] {
  const read = (file: FoundFile, name: string, code: Code, directories: readonly string[]): Snapshot => {
    const entry = describe(name);
    const location = { file: code.file, line: code.line };
    const draft = { ...identity(reader, "snapshot", file, name, directories), ...described(entry), code, location };
    return finish<Snapshot>(reader, draft, { properties: nodeConfig(entry?.section) });
  };
  const inBlocks = reader.workspace.refusals.each(reader.find(["snapshot"], ".sql"), (file) =>
    scanBlocks(file.owner.files.text(file.path), file.shown, ["snapshot"]).map(({ name, body, bodyLine }) =>
      read(file, name, { source: body, file: file.shown, line: bodyLine }, [...file.directories, file.stem]),
    ),
  );
  const inYaml = entries
    .filter(({ section }) => section.has("relation"))
    .map(({ section, file }) => {
      const source = `select * from {{ ${section.required("relation")} }}`;
      const code = { source, file: file.shown, line: section.at("relation").line ?? 1 };
      return read(file, section.required("name"), code, file.directories);
    });
  return [...inBlocks, ...inYaml];
}

export function readAnalyses(reader: Reader, describe: Describe): Analysis[] {
  return reader.find(["analysis"], ".sql").map((file) => {
    const entry = describe(file.stem);
    const prefix = projectFlag(reader.workspace.root, ANALYSES_FLAG) ? [] : ["analysis"];
    const named = identity(reader, "analysis", file, file.stem, [...prefix, ...file.directories]);
    return finish<Analysis>(
      reader,
      { ...named, ...described(entry), code: codeOf(file) },
      { properties: configLayers(entry?.section) },
    );
  });
}

const FUNCTION_LANGUAGES: Readonly<Record<string, SqlFunction["language"]>> = {
  ".sql": "sql",
  ".py": "python",
  ".js": "javascript",
};

function readFunction(
  reader: Reader,
  file: FoundFile,
  entry: Entry | undefined,
  signature = entry?.section,
): SqlFunction {
  const draft: SqlFunction = {
    ...identity(reader, "function", file),
    ...described(entry),
    code: codeOf(file),
    language: FUNCTION_LANGUAGES[file.extension] ?? "sql",
    arguments: signature?.sections("arguments").map((argument) => argument.rendered()) ?? [],
    returns: signature?.section("returns").text("data_type") ?? entry?.section.section("returns").text("data_type"),
  };
  return finish(reader, draft, { properties: configLayers(entry?.section) });
}

/** An overload is a node of its own under the function's name in the database, and the function waits for it. */
export function readFunctions(reader: Reader, describe: Describe): SqlFunction[] {
  const files = reader.find(["function"], ...Object.keys(FUNCTION_LANGUAGES));
  const overloadsOf = (file: FoundFile): Section[] => describe(file.stem)?.section.sections("overloads") ?? [];
  const overloadStems = new Set(files.flatMap(overloadsOf).map((overload) => overload.required("defined_in")));
  return files
    .filter(({ stem }) => !overloadStems.has(stem))
    .flatMap((file) => {
      const entry = describe(file.stem);
      const main = readFunction(reader, file, entry);
      const overloads = overloadsOf(file).map((overload) => {
        const stem = overload.required("defined_in");
        const own = files.find((other) => other.stem === stem);
        if (!own) throw new UserError(`This overload has no file. Add ${stem}.sql.`, overload.at("defined_in"));
        return { ...readFunction(reader, own, entry, overload), relation: main.relation };
      });
      const waits = overloads.map(({ name, package: owner }): Reference => ({ to: "function", name, package: owner }));
      return [{ ...main, references: [...main.references, ...waits] }, ...overloads];
    });
}

export function readSingularTests(reader: Reader, describe: Describe): DataTest[] {
  return reader
    .find(["test"], ".sql")
    .filter((file) => !isGenericTestFile(file) && file.directories[0] !== "fixtures")
    .map((file) => {
      const entry = describe(file.stem);
      const draft = { ...identity(reader, "test", file), ...described(entry), code: codeOf(file) };
      const test = finish<DataTest>(reader, draft, { properties: configLayers(entry?.section) });
      if (test.config.get("where")) {
        const message = `dbt ignores \`where\` on a singular test, so \`${test.name}\` reads every row. Put the filter in its SQL.`;
        reader.notices.push({ message, location: test.location });
      }
      return test;
    });
}

export function readOperations(reader: Reader): Operation[] {
  const { settings, name: packageName } = reader.owner;
  return (["on-run-start", "on-run-end"] as const).flatMap((moment) =>
    [settings.raw(moment) ?? []].flat().map((hook, index) => {
      const name = `${packageName}-${moment}-${index}`;
      const location = settings.itemAt(moment, index);
      if (typeof hook !== "string")
        throw new UserError(`Each \`${moment}\` hook must be SQL text. Put it in quotes.`, location);
      const draft: Operation = {
        ...unfinished(reader, name),
        ...described(undefined),
        kind: "operation",
        id: `operation.${packageName}.${name}`,
        name,
        fqn: [packageName, "hooks", name],
        path: PROJECT_FILE,
        location,
        code: { source: hook, file: location.file, line: location.line ?? 1 },
        moment,
      };
      return finish(reader, draft, { last: [Dict.of({ tags: [moment] })] });
    }),
  );
}

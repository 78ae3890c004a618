import { type Location, UserError } from "../errors.ts";
import { Dict, repr, str, type Value } from "../jinja/index.ts";
import { asList } from "./config.ts";
import type { FoundFile } from "./discovery.ts";
import type { DataTest, GenericCall, Reference } from "./nodes.ts";
import { finish, type Reader, unfinished } from "./reader.ts";
import type { Section } from "./section.ts";
import { generatedName, testHash } from "./test-names.ts";

/** The name under which a generic test's template finds its rendered arguments. */
export const TEST_ARGUMENTS = "_dbt_generic_test_kwargs";

/** Config that may also stand among a test's arguments. */
const CONFIG_KEYS = [
  ..."severity tags enabled where limit warn_if error_if fail_calc".split(" "),
  ..."store_failures store_failures_as meta database schema alias".split(" "),
];

/** A model, seed, snapshot or source table, with the parts of its entry that can hold tests. */
export interface TestSubject {
  readonly reference: Reference;
  readonly file: FoundFile;
  readonly section: Section;
  readonly columns: readonly Section[];
  readonly tags?: readonly Value[];
  readonly quotesColumns?: boolean | undefined;
}

function subjectName(subject: Reference): string {
  if (subject.to === "source") return `${subject.source}_${subject.name}`;
  return subject.to === "ref" && subject.version != null ? `${subject.name}_v${str(subject.version)}` : subject.name;
}

/** Part of the hash in the test's id, so it must be dbt's text exactly. */
function modelArgument(subject: Reference): string {
  const version = subject.to === "ref" && subject.version != null ? `, version='${str(subject.version)}'` : "";
  const call =
    subject.to === "source" ? `source('${subject.source}', '${subject.name}')` : `ref('${subject.name}'${version})`;
  return `{{ get_where_subquery(${call}) }}`;
}

function splitDeclaration(declared: Value, location: Location): { macro: string; given: Dict } {
  if (typeof declared === "string") return { macro: declared, given: new Dict() };
  if (declared instanceof Dict && declared.has("test_name")) {
    const given = declared.copy();
    given.delete("test_name");
    return { macro: str(declared.get("test_name") ?? null), given };
  }
  const [first, ...others] = declared instanceof Dict ? declared.entries() : [];
  if (!first || others.length > 0) {
    const problem = `A test must be a name, or one name with its settings indented below it, but this is ${repr(declared)}.`;
    throw new UserError(problem, location);
  }
  const [macro, given] = first;
  if (given instanceof Dict) return { macro: str(macro), given: given.copy() };
  throw new UserError(
    `The settings of the test \`${str(macro)}\` must be a mapping. Remove its colon, or indent them.`,
    location,
  );
}

function take(dict: Dict, key: string): Value {
  const value = dict.get(key) ?? null;
  dict.delete(key);
  return value;
}

/** Moves the config out of `given`, which leaves the arguments. */
function takeConfig(given: Dict, section: Section, location: Location): Dict {
  const nested = take(given, "config") ?? new Dict();
  if (!(nested instanceof Dict)) throw new UserError("A test's `config` must be a mapping.", location);
  const beside = CONFIG_KEYS.filter((key) => given.has(key));
  if (beside.length === 0 && nested.size() === 0) return nested;
  const twice = beside.find((key) => nested.has(key) && given.get(key));
  if (twice) throw new UserError(`This test sets \`${twice}\` both in \`config\` and beside it. Keep one.`, location);
  const all = new Dict([...beside.map((key): [string, Value] => [key, take(given, key)]), ...nested.entries()]);
  const rendered = section.of(all);
  // dbt leaves Jinja inside a list or mapping as it is.
  const entries = all
    .entries()
    .map(([key, raw]): [Value, Value] => [key, typeof raw === "string" ? rendered.value(key) : raw]);
  return new Dict(entries.filter(([, value]) => value !== null));
}

function readTest(
  reader: Reader,
  subject: TestSubject,
  declared: Value,
  location: Location,
  column?: Section,
): DataTest {
  const { macro, given } = splitDeclaration(declared, location);
  const parts = /^(?:([A-Za-z_]\w*)\.)?([A-Za-z_]\w*)/.exec(macro);
  if (!parts?.[2]) throw new UserError(`\`${macro}\` is not the name of a test.`, location);
  const quoted = column?.flag("quote") ?? subject.quotesColumns;
  const columnName = quoted ? column && `"${column.required("name")}"` : column?.required("name");
  if (columnName !== undefined) given.set("column_name", columnName);
  const nested = take(given, "arguments");
  if (nested instanceof Dict) for (const [key, value] of nested.entries()) given.set(key, value);
  if (given.has("model")) throw new UserError("A test cannot have an argument named `model`. Rename it.", location);
  given.set("model", modelArgument(subject.reference));

  const config = takeConfig(given, subject.section, location);
  const description = subject.section.of(given).text("description") ?? "";
  given.delete("description");
  const ownName = take(given, "name");
  const named = columnName ?? given.get("column_name");
  const generic: GenericCall = {
    name: parts[2],
    namespace: parts[1],
    arguments: given,
    column: typeof named === "string" ? named : undefined,
    subject: subject.reference,
  };
  const { name, alias } =
    ownName === null
      ? generatedName(generic, subjectName(subject.reference))
      : { name: str(ownName), alias: str(ownName) };
  const implied = new Dict();
  if (alias !== name && !config.has("alias")) implied.set("alias", alias);
  const tags = [
    ...(subject.tags ?? []),
    ...asList(column?.value("tags")),
    ...asList(column?.mapping("config").get("tags")),
  ];
  if (tags.length > 0) implied.set("tags", tags);

  const { file } = subject;
  const call = `${parts[1] === undefined ? "" : `${parts[1]}.`}test_${parts[2]}`;
  const draft: DataTest = {
    kind: "test",
    id: `test.${reader.owner.name}.${name}.${testHash(name, generic)}`,
    name,
    fqn: [reader.owner.name, ...file.path.split("/").slice(1, -1), name],
    path: file.path,
    location,
    description,
    columns: [],
    code: { source: `{{ ${call}(**${TEST_ARGUMENTS}) }}`, file: file.shown, line: location.line ?? 1 },
    generic,
    attachedTo: undefined,
    inheritedGroup: undefined,
    ...unfinished(reader, name),
  };
  return finish(reader, draft, { last: [implied, config] });
}

export function readGenericTests(reader: Reader, subject: TestSubject): DataTest[] {
  const { refusals } = reader.workspace;
  const declaredIn = (section: Section, column?: Section): DataTest[] => {
    const keys = ["data_tests", "tests"].filter((key) => section.raw(key) !== null);
    if (keys.length > 1 && section.rawList("tests").length > 0) section.refuseBoth("data_tests", "tests");
    return keys.flatMap((key) =>
      refusals.each([...(refusals.attempt(() => section.rawList(key)) ?? []).entries()], ([index, declared]) =>
        readTest(reader, subject, declared, section.itemAt(key, index), column),
      ),
    );
  };
  return [...subject.columns.flatMap((column) => declaredIn(column, column)), ...declaredIn(subject.section)];
}

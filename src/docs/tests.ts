import { Dict, str } from "../jinja/index.ts";
import { type DataTest, isTest, type Node, type UnitRows, type UnitTest } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import { showReference } from "../project/resolver.ts";
import type { DocsTest } from "../report/docs-model.ts";
import { dictFacts, shownValue, unlessEmpty } from "./values.ts";

const SHOWN_CONFIG = ["severity", "where", "warn_if", "error_if", "fail_calc", "limit", "tags"];
/** The page shows these by where the test stands. */
const IMPLIED_ARGUMENTS = ["model", "column_name"];

function dataTest(test: DataTest, subject: string, sql: string | undefined): DocsTest {
  const { generic } = test;
  const settings = [
    ...(generic?.arguments.entries() ?? []).filter(([key]) => !IMPLIED_ARGUMENTS.includes(str(key))),
    ...test.config.entries().filter(([key]) => SHOWN_CONFIG.includes(str(key))),
  ];
  return {
    name: test.name,
    kind: generic ? "generic" : "singular",
    calls: generic && [generic.namespace, generic.name].filter(Boolean).join("."),
    column: generic?.column,
    description: test.description || undefined,
    settings: dictFacts(new Dict(settings)),
    file: test.location.file,
    reads: unlessEmpty(test.parents.filter((id) => id !== subject)),
    sql: sql ?? (generic ? undefined : test.code.source),
  };
}

function tableOf(title: string, given: UnitRows): NonNullable<DocsTest["tables"]>[number] {
  if ("sql" in given) return { title, sql: given.sql };
  const columns = [...new Set(given.rows.flatMap((row) => row.keys().map(str)))];
  const cell = (row: Dict, column: string): string | null =>
    row.get(column) === null ? null : (shownValue(row.get(column)) ?? "");
  return { title, rows: { columns, rows: given.rows.map((row) => columns.map((column) => cell(row, column))) } };
}

function unitTest({ name, description, location, inputs, expected, overrides }: UnitTest): DocsTest {
  const { macros, vars, envVars } = overrides;
  return {
    name,
    kind: "unit",
    description: description || undefined,
    settings: dictFacts(Dict.of({ macros, vars, env_vars: envVars })),
    file: location.file,
    tables: [
      ...inputs.map(({ input, given }) => tableOf(`Given ${input === "this" ? input : showReference(input)}`, given)),
      tableOf("Expects", expected),
    ],
  };
}

/** The tests that are declared on the node, and the singular ones that read it. */
export function testsOf(project: Project, { id }: Node, sqlOf: (id: string) => string | undefined): DocsTest[] {
  return project.graph
    .childrenOf(id)
    .map((child) => nodeOf(project, child))
    .filter(isTest)
    .flatMap((test) => {
      if (test.kind === "unit_test") return unitTest(test);
      return (test.attachedTo ?? id) === id ? dataTest(test, id, sqlOf(test.id)) : [];
    });
}

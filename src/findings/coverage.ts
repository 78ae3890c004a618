import { str } from "../jinja/index.ts";
import { asList } from "../project/config.ts";
import { type DataTest, isTest, type Model, type Node, type UnitTest } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import type { Coverage, Finding } from "../report/model.ts";

const COLUMN_ARGUMENTS = ["column_name", "combination_of_columns", "column_list"];

const plain = (name: string): string => name.replaceAll('"', "").toLowerCase();

/** A package's models are for its makers to test. */
function isOwnModel(project: Project, node: Node): node is Model {
  return node.kind === "model" && node.package === project.root.name;
}

/** A `relationships` test counts for the model that it is declared on, not for the one that it points at. */
function testsOn(project: Project, { id }: Model): (DataTest | UnitTest)[] {
  const tests: (DataTest | UnitTest)[] = [];
  for (const child of project.graph.childrenOf(id)) {
    const test = nodeOf(project, child);
    if (isTest(test) && (test.kind === "unit_test" || (test.attachedTo ?? id) === id)) tests.push(test);
  }
  return tests;
}

function columnsTestedBy(tests: readonly (DataTest | UnitTest)[]): Set<string> {
  const names = new Set<string>();
  for (const test of tests) {
    if (test.kind !== "test" || !test.generic) continue;
    for (const key of COLUMN_ARGUMENTS)
      for (const name of asList(test.generic.arguments.get(key))) names.add(plain(str(name)));
  }
  return names;
}

/** The columns are those that a schema file lists or a test names, as the others are only known once all is built. */
export function coverageOf(project: Project): Coverage {
  const coverage = { models: 0, tested_models: 0, columns: 0, tested_columns: 0 };
  for (const model of project.nodes.values()) {
    if (!isOwnModel(project, model)) continue;
    const tests = testsOn(project, model);
    const tested = columnsTestedBy(tests);
    coverage.models++;
    if (tests.length > 0) coverage.tested_models++;
    coverage.tested_columns += tested.size;
    const known = new Set(tested);
    for (const { name } of model.columns) known.add(plain(name));
    coverage.columns += known.size;
  }
  return coverage;
}

export function untested(project: Project, changed: readonly string[]): Finding[] {
  return changed
    .map((id) => nodeOf(project, id))
    .filter((node) => isOwnModel(project, node) && testsOn(project, node).length === 0)
    .map(({ id, location }) => ({ kind: "untested", node: id, level: "info", message: "It has no test.", location }));
}

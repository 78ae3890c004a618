import type { Compiler } from "../compile/compiler.ts";
import { nodeView } from "../compile/context/node-view.ts";
import type { RunScope } from "../compile/context/run-scope.ts";
import { builtin, Dict, Float, PyModule, Tuple, type Value } from "../jinja/index.ts";
import { hasCode, isBuilt, type Operation } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import type { Outcome } from "./outcome.ts";

/** Packages' hooks by package name, and then the root project's. */
export function projectHooks(project: Project, moment: Operation["moment"]): Operation[] {
  const rank = ({ package: owner }: Operation): string => (owner === project.root.name ? "1" : `0${owner}`);
  return [...project.nodes.values()]
    .flatMap((node) => (node.kind === "operation" && node.moment === moment ? node : []))
    .sort(
      (left, right) =>
        rank(left).localeCompare(rank(right)) ||
        left.name.length - right.name.length ||
        (left.name < right.name ? -1 : 1),
    );
}

function resultView({ project, invocation }: Compiler, id: string, outcome: Outcome): Value {
  const node = nodeOf(project, id);
  const view = nodeView(node, invocation.database);
  if (hasCode(node)) view.set("compiled_code", outcome.sql ?? null);
  const fields = {
    node: view,
    status: outcome.status,
    message: outcome.message ?? null,
    failures: outcome.failures ?? null,
    execution_time: new Float(outcome.seconds ?? 0),
    thread_id: "MainThread",
    timing: [],
    adapter_response: new Dict(),
  };
  return new PyModule("RunResult", { ...fields, to_dict: builtin("to_dict", ["omit_none?"], () => Dict.of(fields)) });
}

/** Gives an `on-run-end` hook what the run did. */
export function describeRun(scope: RunScope, compiler: Compiler, outcomes: ReadonlyMap<string, Outcome>): void {
  const ran = [...outcomes].filter(([id]) => nodeOf(compiler.project, id).kind !== "operation");
  const built = ran.filter(([, { status }]) => status === "success").map(([id]) => nodeOf(compiler.project, id));
  const schemas = [...new Set(built.filter(isBuilt).map((node) => node.relation.schema))];
  scope.define(
    "results",
    ran.map(([id, outcome]) => resultView(compiler, id, outcome)),
  );
  scope.define("schemas", schemas);
  scope.define(
    "database_schemas",
    schemas.map((schema) => new Tuple([compiler.invocation.database, schema])),
  );
}

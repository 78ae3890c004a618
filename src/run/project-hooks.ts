import type { Compiler } from "../compile/compiler.ts";
import { asObject, Choice, serializable } from "../compile/context/node-object.ts";
import { nodeView } from "../compile/context/node-view.ts";
import type { RunScope } from "../compile/context/run-scope.ts";
import { builtin, Dict, Float, PyModule, Tuple, type Value } from "../jinja/index.ts";
import { projectFlag } from "../project/flags.ts";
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

/** Steps are not timed apart, so both start with the run and the second takes all the node's time. */
function timingView(startedAt: Date, seconds: number): Dict[] {
  return Object.entries({ compile: 0, execute: seconds }).map(([name, taken]) => {
    const completedAt = new Date(startedAt.getTime() + taken * 1000);
    return serializable(
      Dict.of({ name, started_at: startedAt.toISOString(), completed_at: completedAt.toISOString() }),
    );
  });
}

function resultView({ project, invocation }: Compiler, id: string, outcome: Outcome): Value {
  const { freshness, response, seconds, sql } = outcome;
  const node = nodeOf(project, id);
  const view = nodeView(node, invocation.database);
  if (hasCode(node)) {
    view.set("compiled", sql !== undefined);
    view.set("compiled_code", sql ?? null);
  }
  const fields = {
    node: asObject(view),
    status: outcome.status,
    message: outcome.message ?? (node.kind === "test" ? undefined : response?.message) ?? null,
    failures: outcome.failures ?? null,
    execution_time: new Float(seconds ?? 0),
    thread_id: "MainThread",
    timing: seconds === undefined ? [] : timingView(invocation.startedAt, seconds),
    adapter_response: Dict.of(
      response ? { _message: response.message, code: response.code, rows_affected: response.rowsAffected } : {},
    ),
    agate_table: null,
    batch_results: null,
    ...(freshness && {
      max_loaded_at: freshness.newest,
      snapshotted_at: freshness.checkedAt,
      age: new Float(freshness.ageSeconds),
    }),
  };
  const serialized = (): Dict => Dict.of({ ...fields, node: view });
  return new PyModule("RunResult", {
    ...fields,
    status: new Choice(outcome.status),
    to_dict: builtin("to_dict", ["omit_none?"], serialized),
  });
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

/** The failed `on-run-start` hook, when the project's flags let it skip every node. */
export function blockingHook(project: Project, hasFailed: (id: string) => boolean): string | undefined {
  if (!projectFlag(project.root, "skip_nodes_if_on_run_start_fails")) return undefined;
  return projectHooks(project, "on-run-start").find(({ id }) => hasFailed(id))?.id;
}

import { treeText } from "../compare/sql-tree.ts";
import { SqlError } from "../database/errors.ts";
import { parseSql } from "../database/parser.ts";
import type { Operation } from "../project/nodes.ts";
import type { Finding } from "../report/model.ts";
import { projectHooks } from "../run/project-hooks.ts";
import type { Runner } from "../run/runner.ts";
import type { CheckPlan } from "./plan.ts";

/** The definition of each function that the SQL creates, by its name and parameters. */
async function functionsIn(sql: string | undefined): Promise<[name: string, signature: string, definition: string][]> {
  const statements = await parseSql(sql ?? "").catch((error: unknown) =>
    error instanceof SqlError ? [] : Promise.reject(error),
  );
  return statements.flatMap(({ stmt }) => {
    if (!stmt || !("CreateFunctionStmt" in stmt)) return [];
    const { funcname = [], parameters, options, sql_body } = stmt.CreateFunctionStmt;
    const name = funcname.map((part) => ("String" in part ? part.String.sval : "")).join(".");
    return [[name, treeText([name, parameters]), treeText([options, sql_body])]];
  });
}

/** The hooks run once, from the head. So the base's models call the head's version of a function that a hook makes. */
export async function redefinedFunctions(
  { head, base, changes }: CheckPlan,
  { outcomes }: Runner,
  renderOnBase: (hook: Operation) => Promise<string | undefined>,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  let earlier: Map<string, string> | undefined;
  for (const { id, location } of projectHooks(head, "on-run-start").filter((hook) => changes.has(hook.id))) {
    for (const [name, signature, definition] of await functionsIn(outcomes.get(id)?.sql)) {
      if (!earlier) {
        earlier = new Map();
        for (const hook of base ? projectHooks(base, "on-run-start") : [])
          for (const [, known, text] of await functionsIn(await renderOnBase(hook))) earlier.set(known, text);
      }
      if ((earlier.get(signature) ?? definition) === definition) continue;
      const message = `The hook redefines \`${name}\`, and base and head both ran with the new version, so what it moves is not seen. Make it a macro or a dbt function to have it compared.`;
      findings.push({ kind: "unchecked", node: id, level: "warn", message, location });
    }
  }
  return findings;
}

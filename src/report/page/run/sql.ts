import { codeView, diffView } from "../code-view.ts";
import { paragraph } from "../parts.ts";
import type { Content } from "../types.ts";
import type { Run } from "./context.ts";

const compiledOf = ({ results, nodes }: Run, id: string): string | undefined =>
  results.get(id)?.sql ?? nodes.get(id)?.sql;

export const hasSql = (run: Run, id: string): boolean =>
  (compiledOf(run, id) ?? run.nodes.get(id)?.template) !== undefined;

function templateDiff({ nodes }: Run, id: string): Content {
  const { base_template, template } = nodes.get(id) ?? {};
  return (
    base_template !== undefined &&
    template !== undefined &&
    diffView("As written, against the base", base_template, template)
  );
}

function compiledDiff(run: Run, id: string): Content {
  const [base, head] = [run.nodes.get(id)?.base_sql, compiledOf(run, id)];
  return base !== undefined && head !== undefined && diffView("Compiled SQL, against the base", base, head);
}

/** The edit as its author made it, or where it came through a macro or a var, as it compiles. */
export function editView(run: Run, id: string): Content {
  return templateDiff(run, id) || compiledDiff(run, id);
}

export function sqlView(run: Run, id: string): Content {
  const [compiled, template] = [compiledOf(run, id), run.nodes.get(id)?.template];
  if (compiled !== undefined || template === undefined) return codeView("Compiled SQL", compiled);
  const why = run.report.values_withheld
    ? "could not be compiled, or may then hold values of rows"
    : "could not be compiled in this run";
  return [paragraph(`It ${why}, so here is its template.`, "hint"), codeView("As written", template)];
}

export function sqlTab(run: Run, id: string): Content {
  return [templateDiff(run, id), compiledDiff(run, id), sqlView(run, id)];
}

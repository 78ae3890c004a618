import { UserError } from "../errors.ts";
import { type Dict, str } from "../jinja/index.ts";
import { didYouMean } from "../suggest.ts";
import { configText, groupOf, hasContract } from "./config.ts";
import { projectFlag } from "./flags.ts";
import { hasRelation, type Model, type Node, type UnitTest } from "./nodes.ts";
import type { Project } from "./project.ts";

type Checked = Pick<Project, "root" | "nodes" | "groups" | "refusals">;

const CONSTRAINT_TYPES = ["not_null", "unique", "primary_key", "foreign_key", "check", "custom"];

function modelProblem(model: Model): string | undefined {
  // Of two entries for one column, the later counts.
  const ofColumns = [...new Map(model.columns.map(({ name, constraints }) => [name, constraints])).values()].flat();
  const typeOf = (constraint: Dict): string => str(constraint.get("type") ?? null);
  const unknown = [...ofColumns, ...model.constraints].map(typeOf).find((type) => !CONSTRAINT_TYPES.includes(type));
  if (unknown) return `has a constraint of type \`${unknown}\`. Use one of ${CONSTRAINT_TYPES.join(", ")}.`;
  const keysIn = (constraints: readonly Dict[]): number =>
    constraints.filter((constraint) => typeOf(constraint) === "primary_key").length;
  if (keysIn(ofColumns) + Math.min(keysIn(model.constraints), 1) > 1)
    return "has more than one primary key. Declare one, on the model, with all its `columns`.";
  const needsColumns = hasContract(model) && model.propertiesPath !== undefined && model.columns.length === 0;
  return needsColumns ? "has an enforced contract, but no `columns`. List them." : undefined;
}

function unitTestProblem({ parents, overrides, inputs }: UnitTest, { nodes }: Checked): string | undefined {
  const isIncremental = overrides.macros.get("is_incremental");
  if (!nodes.get(parents[0] ?? "")?.macros?.includes("macro.dbt.is_incremental")) return undefined;
  if (typeof isIncremental !== "boolean")
    return "tests a model that calls `is_incremental()`. Set that to true or false under `overrides: macros:`.";
  const lacksThis = isIncremental && !inputs.some(({ input }) => input === "this");
  return lacksThis ? "overrides `is_incremental` as true. Add `input: this` under `given`." : undefined;
}

function problemOf(node: Node, project: Checked): string | undefined {
  const isUngrouped = node.kind === "test" ? node.generic : ["source", "exposure", "unit_test"].includes(node.kind);
  const group = isUngrouped ? undefined : groupOf(node);
  if (group && !project.groups.some(({ name }) => name === group)) {
    const names = project.groups.map(({ name }) => name);
    return `is in the group \`${group}\`, which does not exist.${didYouMean(group, names) || " Declare it under `groups`."}`;
  }
  const hasSpace = hasRelation(node) && node.kind !== "source" && node.name.includes(" ");
  if (hasSpace && projectFlag(project.root, "require_resource_names_without_spaces"))
    return "has a space in its name, which dbt refuses. Rename it.";
  const outerName = node.kind === "source" ? node.sourceName : node.kind === "semantic_model" ? node.name : "";
  if (outerName.includes(" ") && projectFlag(project.root, "require_source_and_semantic_model_names_without_spaces"))
    return `has a space in \`${outerName}\`, which dbt refuses. Rename it.`;
  if (node.kind === "seed" && node.references.length > 0)
    return "is a seed, so its hooks cannot use ref() or source(). Move the hook to a model.";
  if (
    node.kind === "model" &&
    configText(node, "access") === "public" &&
    configText(node, "materialized") === "ephemeral"
  )
    return "is ephemeral, so its `access` cannot be public. Change one of the two.";
  if (node.kind === "model") return modelProblem(node);
  return node.kind === "unit_test" ? unitTestProblem(node, project) : undefined;
}

/** Refuses a node that dbt refuses once it knows the whole project. */
export function checkNodes(project: Checked): void {
  for (const node of project.nodes.values()) {
    const problem = problemOf(node, project);
    if (problem) project.refusals.add(new UserError(`\`${node.name}\` ${problem}`, node.location));
  }
}

import { quoted } from "../../findings/phrases.ts";
import { isSameError } from "../../findings/same-error.ts";
import { groupBy } from "../../group.ts";
import { configText } from "../../project/config.ts";
import { displayName, type Node } from "../../project/nodes.ts";
import { nodeOf } from "../../project/project.ts";
import type { Finding, Problem, Result } from "../../report/model.ts";
import type { Outcome } from "../../run/outcome.ts";
import { KEYLESS_TARGET, type Part } from "../../run/plain-forms.ts";
import { hookTemplates } from "../../run/side-effects.ts";
import { missesProductionObject } from "../blame.ts";
import type { ExplainFailure } from "../judge.ts";
import type { CheckPlan } from "../plan.ts";

const UNDEFINED_COLUMN = "42703";
/** What a throwaway server may lack: a setting's value such as a locale, an extension or its file, and a privilege. */
const LACKS_OF_SERVER = ["22023", "0A000", "58P01", "42501"];

/** Whether `other` has the node's hooks or materialization. */
function shares(other: Node, node: Node, parts: readonly Part[]): boolean {
  const textOf = (one: Node, part: Part): string | undefined =>
    part === "hooks" ? hookTemplates(one).join("\n") : configText(one, "materialized");
  return parts.every((part) => textOf(other, part) === textOf(node, part));
}

interface Surroundings {
  /** The head's. */
  readonly outcomes: ReadonlyMap<string, Outcome>;
  readonly explainFailure: ExplainFailure;
}

/** Whether a node that builds only without some of its parts fails with them through no fault of the change. */
export function isSparedFairly(
  { head, base, renames }: CheckPlan,
  node: Node,
  { parts, outcome }: NonNullable<Outcome["spared"]>,
  before: Outcome | undefined,
  { outcomes, explainFailure }: Surroundings,
): boolean {
  if (parts.includes("constraints")) {
    const lacksKeys = (id: string): boolean =>
      Boolean(outcomes.get(id)?.standIn || outcomes.get(id)?.spared?.parts.includes("constraints"));
    if (outcome.sqlState === KEYLESS_TARGET) return node.parents.some(lacksKeys);
    const constrained = before?.spared?.parts.includes("constraints") ? before.spared.outcome : before;
    return explainFailure(node, outcome, constrained)?.advisory !== undefined;
  }
  if (outcome.unsupported !== undefined) return true;
  if (!base) return head.dialect !== "postgres" || LACKS_OF_SERVER.includes(outcome.sqlState ?? "");
  if (isSameError(outcome, before?.spared?.outcome ?? before)) return true;
  const former = base.nodes.get(renames.get(node.id) ?? node.id);
  const workedOnBase = before?.status === "success" && !before.spared && former && shares(former, node, parts);
  if (workedOnBase || outcome.sqlState === UNDEFINED_COLUMN) return false;
  if (head.dialect !== "postgres" && missesProductionObject(outcome)) return true;
  return [...base.nodes.values()].some((other) => shares(other, node, parts));
}

function describe(names: string, { parts, outcome }: NonNullable<Outcome["spared"]>): string {
  const how = parts.map((part) => (part === "materialization" ? "as a plain table" : `without ${part}`)).join(" and ");
  return `${names} could only be built ${how}. ${outcome.message}`;
}

/** Names what was left out. That is a finding where the change's edit of the node may bear on it, and else a notice. */
export function tellSpared(
  { head, changes }: CheckPlan,
  outcomes: ReadonlyMap<string, Outcome>,
  results: readonly Result[],
): { findings: Finding[]; notices: Problem[] } {
  const built = results.flatMap(({ id, status }) => {
    const spared = outcomes.get(id)?.spared;
    return status === "success" && spared ? { node: nodeOf(head, id), spared } : [];
  });
  const isEdited = ({ node, spared }: (typeof built)[number]): boolean =>
    changes.get(node.id)?.aspects.some((aspect) => aspect !== "body" || spared.parts.includes("constraints")) ?? false;
  const findings = built.filter(isEdited).map(({ node, spared }): Finding => {
    const message = describe(`\`${displayName(node)}\``, spared);
    return { kind: "unchecked", node: node.id, level: "warn", message, location: node.location };
  });
  const others = built.filter((one) => !isEdited(one));
  // One hook often serves a whole folder, and its error may name each model.
  const causes = groupBy(
    others,
    ({ spared: { parts, outcome } }) => `${parts} ${outcome.sqlState ?? outcome.unsupported}`,
  );
  const notices = [...causes.values()].flatMap((group) => {
    const names = quoted(group.map(({ node }) => displayName(node)));
    return group.slice(0, 1).map(({ node, spared }) => ({ message: describe(names, spared), location: node.location }));
  });
  return { findings, notices };
}

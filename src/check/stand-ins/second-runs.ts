import { quoted } from "../../findings/phrases.ts";
import { nodeOf } from "../../project/project.ts";
import type { Finding, Problem, Result } from "../../report/model.ts";
import type { Outcome } from "../../run/outcome.ts";
import { resultOf } from "../../runtime/results.ts";
import type { CheckPlan } from "../plan.ts";

export interface SettledRuns {
  readonly results: Result[];
  readonly findings: Finding[];
  readonly notices: Problem[];
}

/**
 * A model that builds counts as built when its second run meets one of our limits, as a merge does where generated rows
 * repeat its key. That run then goes unchecked, which is a finding for an edited model and else a notice.
 */
export function settleSecondRuns(
  { head, base, changes }: CheckPlan,
  outcomes: { readonly first: ReadonlyMap<string, Outcome>; readonly last: ReadonlyMap<string, Outcome> },
  results: readonly Result[],
): SettledRuns {
  const isOurLimit = ({ id, kind, advisory, unsupported, preexisting }: Result): boolean =>
    kind !== "operation" &&
    outcomes.last.get(id)?.isSecondRun === true &&
    (unsupported !== undefined || (advisory !== undefined && (!base || preexisting === true)));
  const untried = results.filter(isOurLimit);
  const findings = untried
    .filter(({ id }) => changes.has(id))
    .map(({ id, name, message, location }): Finding => {
      return {
        kind: "unchecked",
        node: id,
        level: "warn",
        message: `Later runs of \`${name}\` were not checked. ${message}`,
        location,
      };
    });
  const others = untried.filter(({ id }) => !changes.has(id));
  const notices = others.slice(0, 1).map(({ name, message, location }) => {
    const names = quoted(others.map((result) => result.name));
    const example = others.length > 1 ? `\`${name}\`, for one: ` : "";
    return { message: `Later runs of ${names} were not checked. ${example}${message}`, location };
  });
  const settle = (result: Result): Result => {
    const first = isOurLimit(result) && outcomes.first.get(result.id);
    return first ? resultOf(head, nodeOf(head, result.id), first, result.reason) : result;
  };
  return { results: results.map(settle), findings, notices };
}

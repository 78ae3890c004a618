import { type Problem, UserError } from "../errors.ts";
import { failsOnWarning } from "../project/flags.ts";
import { isTest } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import { didYouMean } from "../suggest.ts";
import { glob, matcherOf, type Surroundings } from "./methods.ts";
import {
  type Combination,
  type Criterion,
  INDIRECT_MODES,
  type IndirectMode,
  namedSelector,
  parseSelectors,
  SELECTORS,
  type Spec,
  without,
} from "./spec.ts";

/** The library that matches wildcards refuses much longer patterns. */
const LONGEST_VALUE = 4096;

export interface Selectors {
  readonly select: readonly string[];
  readonly exclude: readonly string[];
  readonly selector: string | undefined;
  readonly indirectSelection: IndirectMode;
  readonly warnError?: boolean;
}

/** `undecided` are tests that have only some of their parents selected; a later union may select the rest. */
interface Picked {
  readonly chosen: Set<string>;
  readonly undecided: Set<string>;
}

function combine(
  kind: Combination["kind"],
  [first = new Set(), ...others]: readonly ReadonlySet<string>[],
): Set<string> {
  if (kind === "union") return new Set([first, ...others].flatMap((ids) => [...ids]));
  return new Set([...first].filter((id) => others.every((ids) => ids.has(id) === (kind === "intersection"))));
}

/** Whether a test comes along with the chosen nodes. */
function admits({ graph, nodes }: Project, chosen: ReadonlySet<string>, mode: IndirectMode): (test: string) => boolean {
  const available = mode === "buildable" ? graph.withAncestors(chosen) : chosen;
  const isAvailable = (id: string): boolean =>
    available.has(id) || (mode === "buildable" && nodes.get(id)?.kind === "source");
  return (test) => mode === "eager" || graph.parentsOf(test).every(isAvailable);
}

/** `within` names the selectors of `selectors.yml` that are being expanded. */
type Setting = Surroundings & { readonly within?: readonly string[] };

/** `selector:PATTERN`: all that the matching selectors of `selectors.yml` pick. */
function pickNamed({ value, indirect }: Criterion, setting: Setting, notices: Problem[]): string[] {
  const { project, within = [] } = setting;
  const matches = glob(value);
  const names = [...project.selectors.keys()].filter((name) => matches(name));
  return (names.length > 0 ? names : [value]).flatMap((name) => {
    if (within.includes(name)) throw new UserError(`The selector \`${name}\` includes itself.`, SELECTORS);
    const spec = namedSelector(name, project.selectors, indirect);
    return [...pick(spec, { ...setting, within: [...within, name] }, notices).chosen];
  });
}

function pickCriterion(criterion: Criterion, surroundings: Setting, notices: Problem[]): Picked {
  const { project } = surroundings;
  const { graph, nodes } = project;
  if (criterion.value.length > LONGEST_VALUE)
    throw new UserError(`A \`${criterion.method}:\` selector is over ${LONGEST_VALUE} characters long. Shorten it.`);
  const isNamed = criterion.method === "selector";
  const matched = isNamed
    ? pickNamed(criterion, surroundings, notices)
    : [...nodes.values()].filter(matcherOf(criterion, surroundings)).map((node) => node.id);
  if (matched.length === 0 && criterion.method !== "state" && !isNamed) {
    const names = criterion.method === "fqn" ? [...nodes.values()].map((node) => node.name) : [];
    notices.push({
      message: `The selector \`${criterion.text}\` matches nothing.${didYouMean(criterion.value, names)}`,
    });
  }
  const chosen = new Set([
    ...graph.withAncestors(matched, criterion.parents),
    ...graph.withDescendants(matched, criterion.children),
    ...(criterion.childrensParents ? graph.withAncestors(graph.withDescendants(matched)) : []),
  ]);
  const undecided = new Set<string>();
  // A named selector has chosen its tests already, and may have excluded some.
  if (criterion.indirect === "empty" || isNamed) return { chosen, undecided };
  const isAdmitted = admits(project, new Set(chosen), criterion.indirect);
  for (const child of [...chosen].flatMap(graph.childrenOf)) {
    if (isTest(nodeOf(project, child))) (isAdmitted(child) ? chosen : undecided).add(child);
  }
  return { chosen, undecided };
}

function pick(spec: Spec, surroundings: Setting, notices: Problem[]): Picked {
  if (spec.kind === "criterion") return pickCriterion(spec, surroundings, notices);
  const parts = spec.parts.map((part) => pick(part, surroundings, notices));
  const chosen = combine(
    spec.kind,
    parts.map((part) => part.chosen),
  );
  const undecided = combine(
    spec.kind,
    parts.map((part) => new Set([...part.chosen, ...part.undecided])),
  );
  if (spec.indirect === "cautious" || spec.indirect === "buildable") {
    for (const id of [...undecided].filter(admits(surroundings.project, chosen, spec.indirect))) chosen.add(id);
  }
  return { chosen, undecided };
}

function pickAll(selectors: Selectors, surroundings: Surroundings, notices: Problem[]): Set<string> {
  const { select, exclude, indirectSelection: given } = selectors;
  const ofProject = surroundings.project.root.settings.section("flags").text("indirect_selection");
  const indirectSelection = INDIRECT_MODES.find((mode) => given === "eager" && mode === ofProject) ?? given;
  const named = surroundings.project.selectors;
  const byDefault =
    select.length + exclude.length === 0
      ? [...named].find(([, entry]) => entry.get("default") === true)?.[0]
      : undefined;
  const name = selectors.selector ?? byDefault;
  if (name !== undefined) return pick(namedSelector(name, named, indirectSelection), surroundings, notices).chosen;
  const excluded = parseSelectors(exclude, indirectSelection);
  if (select.length > 0)
    return pick(without(parseSelectors(select, indirectSelection), excluded), surroundings, notices).chosen;
  return combine("difference", [
    new Set(surroundings.project.nodes.keys()),
    pick(excluded, surroundings, notices).chosen,
  ]);
}

/** The nodes that dbt's selection syntax picks. */
export function applySelectors(selectors: Selectors, surroundings: Surroundings, notices: Problem[]): Set<string> {
  const unmatched: Problem[] = [];
  const chosen = pickAll(selectors, surroundings, unmatched);
  if (unmatched[0] && (selectors.warnError || failsOnWarning(surroundings.project.root, "NoNodesForSelectionCriteria")))
    throw new UserError(unmatched[0].message);
  notices.push(...unmatched);
  return chosen;
}

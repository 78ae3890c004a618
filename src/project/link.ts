import { describeLocation, type Location, type Problem, UserError } from "../errors.ts";
import { groupBy } from "../group.ts";
import { didYouMean } from "../suggest.ts";
import { counted } from "../words.ts";
import { configText, groupOf, isEnabled } from "./config.ts";
import { projectFlag } from "./flags.ts";
import { Graph } from "./graph.ts";
import { displayName, hasCode, isBuilt, isTest, type Node, type Reference, storesFailures } from "./nodes.ts";
import { addPrimaryKeys } from "./primary-keys.ts";
import type { Project, Workspace } from "./project.ts";
import type { Refusals } from "./refusals.ts";
import { Resolver, referencesTo, showReference } from "./resolver.ts";
import { keepSourcesApart, keepTwinsApart, relationKey, writtenKey } from "./source-tables.ts";

type Linked = Pick<Project, "nodes" | "disabled" | "graph" | "buildGraph" | "resolver">;

interface BrokenReference {
  readonly node: Node;
  readonly reference: Reference;
  readonly isDisabled: boolean;
}

const MOST_NAMED = 20;

function refuseTwins(
  nodes: readonly Node[],
  refusals: Refusals,
  keyOf: (node: Node) => string | undefined,
  advice: (node: Node) => string,
): void {
  const seen = new Map<string, Node>();
  for (const node of nodes) {
    const key = keyOf(node);
    if (key === undefined) continue;
    const twin = seen.get(key);
    if (twin) {
      const problem = `${describeLocation(twin.location)} and ${describeLocation(node.location)} ${advice(node)}`;
      // Of two with one id, only one stays, and it may not be the one that the team runs.
      refusals.add(new UserError(problem, node.location), twin.id === node.id ? node.id : undefined);
    }
    seen.set(key, node);
  }
}

function refuseDuplicates(nodes: readonly Node[], { root, refusals }: Workspace): void {
  const acrossKinds = projectFlag(root, "require_unique_project_resource_names");
  const nameOf = (node: Node): string =>
    acrossKinds && referencesTo(node)[0]?.to === "ref" ? node.id.slice(node.kind.length) : node.id;
  refuseTwins(nodes, refusals, nameOf, (node) => `both define \`${displayName(node)}\`. Rename or remove one.`);
  refuseTwins(
    nodes,
    refusals,
    (node) => (isBuilt(node) || storesFailures(node, false) ? writtenKey(node.relation) : undefined),
    () => "would be built under the same name. Give one another `alias` or `schema`.",
  );
}

function hiddenNotice(node: Node, resolver: Resolver): Problem[] {
  const [reference] = referencesTo(node);
  if (reference?.to !== "ref") return [];
  const found = resolver.find({ ...reference, package: node.package }, node);
  if (!found || found === node) return [];
  const message = `A ${found.kind} is also named \`${node.name}\`. As in dbt, ref() and tests go to it, not to this ${node.kind}. Rename one.`;
  return [{ message, location: node.location }];
}

/** The line that names the target, when the node's own template has one. */
function placeOf(node: Node, { name }: Reference): Location {
  if (!hasCode(node)) return node.location;
  const columns = node.code.source
    .split("\n")
    .map((line) => Math.max(line.indexOf(`'${name}'`), line.indexOf(`"${name}"`)) + 1);
  const index = columns.findIndex((column) => column > 0);
  return index < 0 ? node.location : { file: node.code.file, line: node.code.line + index, column: columns[index] };
}

function missingTarget(node: Node, reference: Reference, isDisabled: boolean, known: readonly Node[]): Problem {
  const names = known.filter((other) => referencesTo(other)[0]?.to === reference.to).map((other) => other.name);
  const state = isDisabled
    ? "which is disabled. Enable it, or remove the reference."
    : `which does not exist.${didYouMean(reference.name, names) || " Restore it, or remove the reference."}`;
  return {
    message: `\`${displayName(node)}\` uses \`${showReference(reference)}\`, ${state}`,
    location: placeOf(node, reference),
  };
}

/** The first names the others, so that one push can mend them all. */
function refuseBroken(broken: readonly BrokenReference[], known: readonly Node[], refusals: Refusals): void {
  const uses = broken.map(
    ({ node, reference }) =>
      `\`${showReference(reference)}\` in \`${displayName(node)}\` (${describeLocation(placeOf(node, reference))})`,
  );
  const others = [...new Set(uses)].slice(1);
  const rest = others.length > MOST_NAMED ? `, and ${others.length - MOST_NAMED} more` : "";
  const also = others.length > 0 ? ` Also broken: ${others.slice(0, MOST_NAMED).join(", ")}${rest}.` : "";
  for (const [index, { node, reference, isDisabled }] of broken.entries()) {
    const { message, location } = missingTarget(node, reference, isDisabled, known);
    const cause = new UserError(showReference(reference));
    refusals.add(new UserError(index === 0 ? message + also : message, location, { cause }), node.id);
  }
}

/** One notice for each missing target, as a renamed model can leave hundreds of tests behind. */
function brokenTestNotices(broken: readonly BrokenReference[], known: readonly Node[]): Problem[] {
  return [...groupBy(broken, ({ reference }) => showReference(reference)).values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const { message, location } = missingTarget(first.node, first.reference, false, known);
    const tests = others.length === 0 ? "the test does" : `it and ${counted(others.length, "more test")} do`;
    return { message: `${message} Until then ${tests} not run, as in dbt.`, location };
  });
}

/** Why dbt lets no `node` in `group` refer to `target`, if it does not. */
function barrier(node: Node, group: string | undefined, target: Node, { packages }: Workspace): string | undefined {
  if (target.kind !== "model" || node.kind === "unit_test") return undefined;
  const access = configText(target, "access");
  if (access === "private" && (group === undefined || group !== groupOf(target)))
    return `is private to the group \`${groupOf(target)}\`. Join the group, or change its \`access\`.`;
  const isForeign = access !== "public" && node.package !== target.package;
  return isForeign && packages.get(target.package)?.settings.flag("restrict-access")
    ? `the package \`${target.package}\` keeps to itself. Use one of its public models.`
    : undefined;
}

function refuseCycle(nodes: ReadonlyMap<string, Node>, sorted: ReadonlySet<string>): never {
  const path = new Set<Node>();
  let node = [...nodes.values()].find(({ id }) => !sorted.has(id));
  while (node && !path.has(node)) {
    path.add(node);
    node = nodes.get(node.parents.find((id) => !sorted.has(id)) ?? "");
  }
  const walked = [...path];
  const cycle = node ? [...walked.slice(walked.indexOf(node)), node] : walked;
  const shown = cycle.map((member) => `\`${displayName(member)}\``).join(" reads ");
  throw new UserError(
    `These depend on each other in a circle: ${shown}. Remove one of the references.`,
    node?.location,
  );
}

/** Resolves references, and refuses what dbt refuses: twins, missing targets and cycles. */
export function link(all: readonly Node[], workspace: Workspace, notices: Problem[]): Linked {
  const { root, refusals } = workspace;
  const enabled = all.filter(isEnabled);
  const disabled = all.filter((node) => !isEnabled(node));
  refuseDuplicates(enabled, workspace);
  const resolver = new Resolver(enabled, root);
  notices.push(...enabled.flatMap((node) => hiddenNotice(node, resolver)));
  const amongDisabled = new Resolver(disabled, root);
  const seeds = new Map(
    enabled.flatMap((node) => (node.kind === "seed" ? [[relationKey(node.relation), node.id]] : [])),
  );
  const enabledIds = new Set(enabled.map((node) => node.id));
  const broken: BrokenReference[] = [];
  const brokenTests: BrokenReference[] = [];

  function withParents(node: Node): Node | undefined {
    const parents = new Set(node.parents.filter((id) => enabledIds.has(id)));
    const subject = node.kind === "test" && node.generic ? resolver.find(node.generic.subject, node) : undefined;
    const inheritedGroup = subject && groupOf(subject);
    for (const reference of node.references) {
      const target = resolver.find(reference, node);
      if (target) {
        const why = barrier(node, inheritedGroup ?? groupOf(node), target, workspace);
        if (why)
          refusals.add(
            new UserError(`\`${displayName(node)}\` uses \`${target.name}\`, which ${why}`, placeOf(node, reference)),
          );
        parents.add(target.id);
        continue;
      }
      const isDisabled = amongDisabled.candidates(reference).length > 0;
      if (isTest(node) && isDisabled) return undefined;
      (node.kind === "test" ? brokenTests : broken).push({ node, reference, isDisabled });
      if (node.kind === "test") return undefined;
    }
    if (node.kind === "source") return { ...node, seed: seeds.get(relationKey(node.relation)) };
    if (node.kind !== "test" || !node.generic) return { ...node, parents: [...parents] };
    return { ...node, parents: [...parents], attachedTo: subject?.id, inheritedGroup };
  }

  const unsorted = new Map<string, Node>();
  for (const node of enabled) {
    const linked = withParents(node);
    if (linked) unsorted.set(node.id, linked);
    else disabled.push(node);
  }
  refuseBroken(broken, enabled, refusals);
  notices.push(...brokenTestNotices(brokenTests, enabled));
  addPrimaryKeys(unsorted);
  notices.push(...keepTwinsApart(unsorted));
  keepSourcesApart(unsorted);
  const graphOf = (parentsOf: (node: Node) => readonly string[]): Graph =>
    new Graph(new Map([...unsorted.values()].map((node) => [node.id, parentsOf(node)])));
  const graph = graphOf((node) => node.parents);
  const hasSeededSource = [...unsorted.values()].some((node) => node.kind === "source" && node.seed);
  const buildGraph = hasSeededSource
    ? graphOf((node) => (node.kind === "source" && node.seed ? [node.seed] : node.parents))
    : graph;
  const order = buildGraph.sorted();
  if (order.length < unsorted.size) refuseCycle(unsorted, new Set(order));
  const nodes = new Map(order.flatMap((id) => unsorted.get(id) ?? []).map((node) => [node.id, node]));
  return { nodes, disabled, graph, buildGraph, resolver: new Resolver(nodes.values(), root) };
}

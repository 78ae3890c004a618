import { Compiler } from "../../compile/compiler.ts";
import { Dict } from "../../jinja/index.ts";
import { configText } from "../../project/config.ts";
import { TEST_ARGUMENTS } from "../../project/generic-tests.ts";
import { type DataTest, displayName, hasRelation, isEphemeral, type Node } from "../../project/nodes.ts";
import { nodeOf, type Project } from "../../project/project.ts";
import { Resolver } from "../../project/resolver.ts";
import type { Finding } from "../../report/model.ts";
import { isFailure, type Outcome } from "../../run/outcome.ts";
import { Runner } from "../../run/runner.ts";
import { withSession } from "../../run/session.ts";
import { counted } from "../../words.ts";
import { isTrouble } from "../blame.ts";
import { type Inquiry, unlessFatal } from "../inquiry.ts";
import { quoted } from "../phrases.ts";
import { withConfig } from "../with-config.ts";
import { narrowerSql } from "./conditions.ts";
import { loosenings, type Rendered } from "./loosening.ts";
import type { TestPair } from "./pairs.ts";

const UNDEFINED_COLUMN = "42703";

/** `outcome` is that of the base's test on the head's data, where it could be run. */
function wouldHave(test: Node, outcome: Outcome | undefined): string {
  if (!outcome) return "";
  if (outcome.sqlState === UNDEFINED_COLUMN) return " The base's test reads a column that is gone.";
  if (outcome.status === "error") return " The base's test cannot run on the head's data.";
  if (!isTrouble(outcome)) return " On the head's data, the base's test would have caught 0 rows.";
  // Any other `fail_calc` may be a value from the rows.
  const isCount = configText(test, "fail_calc") === "count(*)";
  const result = isCount ? `caught ${counted(outcome.failures ?? 0, "row")}` : "failed";
  return ` On the head's data, the base's test would have ${result}.`;
}

export function removalOf(head: Project, { before, reads }: TestPair, outcome?: Outcome): Finding {
  const disabled = head.disabled.find(({ id }) => id === before.id);
  const subjects = before.kind === "test" && before.generic ? reads.filter((id) => id === before.attachedTo) : [];
  const names = (subjects.length > 0 ? subjects : reads).map((id) => displayName(nodeOf(head, id)));
  const stays = names.length === 0 ? "" : `, while ${quoted(names)} ${names.length === 1 ? "stays" : "stay"}`;
  return {
    kind: "test-removed",
    node: before.id,
    level: "warn",
    message: `The test is ${disabled ? "disabled" : "deleted"}${stays}.${wouldHave(before, outcome)}`,
    location: (disabled ?? head.nodes.get(reads[0] ?? "") ?? before).location,
  };
}

/** The head's relation for a node. An ephemeral model gets a view, as the base's macros must not compile it. */
async function landed({ head, replayer }: Inquiry, node: Node): Promise<Node> {
  if (!hasRelation(node) || !isEphemeral(node)) return node;
  const view = await withSession(head.warehouse.database, async (session) =>
    replayer.view(session.connection, await head.compiler.compile(head.compiler.scopeOf(node, session))),
  ).catch(unlessFatal);
  const relation = view ? { ...node.relation, schema: view.schema, identifier: view.name } : node.relation;
  return { ...withConfig(node, "materialized", "view"), relation };
}

/** Runs the base's tests, with the base's macros and vars, on the head's relations. */
async function baseOnHead(inquiry: Inquiry, base: Project, pairs: readonly TestPair[]): Promise<Runner> {
  const { compiler, warehouse } = inquiry.head;
  const nodes = new Map(base.nodes);
  for (const id of new Set(pairs.flatMap(({ reads }) => reads))) {
    const [now, before] = [
      await landed(inquiry, nodeOf(compiler.project, id)),
      nodes.get(inquiry.renames.get(id) ?? id),
    ];
    if (before && hasRelation(before) && hasRelation(now))
      nodes.set(before.id, { ...before, relation: now.relation, config: now.config });
  }
  const project = { ...base, nodes, resolver: new Resolver(nodes.values(), base.root.name) };
  const silent = { ...compiler.invocation, log: () => {}, notice: () => {} };
  const settings = { failFast: false, samples: false, vacuity: false };
  return new Runner(new Compiler(project, silent, compiler.templates), warehouse, settings);
}

async function rendered({ compiler, warehouse }: Runner, test: DataTest): Promise<Rendered> {
  const given = await withSession(warehouse.database, async (session) => {
    const scope = compiler.scopeOf(test, session);
    await scope.prepareArguments();
    return test.generic && scope.lookup(TEST_ARGUMENTS);
  }).catch(unlessFatal);
  return { test, given: given instanceof Dict ? given : (test.generic?.arguments ?? new Dict()) };
}

function isMilder(now: Outcome | undefined, before: Outcome | undefined): boolean {
  if (!now || !isTrouble(before) || before.status === "error") return false;
  return (
    now.status === "pass" ||
    (now.status === "warn" && (isFailure(before) || (now.failures ?? 0) < (before.failures ?? 0)))
  );
}

async function review({ head }: Inquiry, runner: Runner, pair: TestPair): Promise<Finding[]> {
  const { project } = head.compiler;
  const { before, after, reads } = pair;
  if (before.kind === "unit_test" || after?.kind === "unit_test") return after ? [] : [removalOf(project, pair)];
  const isMissing = (id: string): boolean =>
    (head.outcomes.get(id)?.status ?? "success") !== "success" && !id.startsWith("source.");
  const outcome = reads.some(isMissing) ? undefined : await runner.runNode(withConfig(before, "store_failures", false));
  if (!after)
    return outcome?.sqlState === UNDEFINED_COLUMN && pair.hasNewSibling ? [] : [removalOf(project, pair, outcome)];

  const declared = loosenings(await rendered(runner, before), await rendered(head, after));
  const ways = declared.length > 0 ? declared : await narrowerSql(outcome?.sql, head.outcomes.get(after.id)?.sql);
  if (ways.length === 0 && !isMilder(head.outcomes.get(after.id), outcome)) return [];
  const how = ways.length > 0 ? ways.join(", and ") : "it lets rows through that it did not";
  const message = `The test is weaker: ${how}.${wouldHave(before, outcome)}`;
  return [{ kind: "test-weakened", node: after.id, level: "warn", message, location: after.location }];
}

/** The tests that the change removes or weakens, and what the base's version of each says of the head's data. */
export async function reviewTests(inquiry: Inquiry, base: Project, pairs: readonly TestPair[]): Promise<Finding[]> {
  const runner = await baseOnHead(inquiry, base, pairs);
  return (await Promise.all(pairs.map((pair) => review(inquiry, runner, pair)))).flat();
}

import { Relation } from "../compile/context/relation.ts";
import { hasRelation, isTest, type Node } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import type { BaseBuild } from "../run/base/build.ts";
import type { Outcome } from "../run/outcome.ts";
import type { CheckPlan } from "./plan.ts";

/** The base's id of each model or test that the head has under a new one. */
export function formerIdsOf({ base, renames, testPairs }: CheckPlan): Map<string, string> {
  const ids = new Map(renames);
  for (const { before, after } of testPairs) if (after && !base?.nodes.has(after.id)) ids.set(after.id, before.id);
  return ids;
}

/** Gives what became of a node on the base, whatever it was called there. Its SQL has the head's names. */
export function baseOutcomes(plan: CheckPlan, base: BaseBuild): (node: Node, head: Outcome) => Outcome | undefined {
  const { outcomes, compiler } = base.runner;
  const formerIds = formerIdsOf(plan);
  const nameIn = (project: Project, id: string): string => {
    const node = nodeOf(project, id);
    return hasRelation(node) ? Relation.of(compiler.invocation.database, node.relation).render() : id;
  };
  const renamed = (sql: string): string =>
    [...plan.renames].reduce(
      (text, [now, before]) => text.split(nameIn(base.project, before)).join(nameIn(plan.head, now)),
      sql,
    );
  return (node, head) => {
    // What the change does not reach is the base's as much as the head's.
    if (!plan.affected.has(node.id)) return head;
    const before = outcomes.get(formerIds.get(node.id) ?? node.id);
    if (!before?.sql || !isTest(node)) return before;
    const sql = renamed(before.sql);
    // With another id and other SQL, it is another test.
    return formerIds.has(node.id) && sql !== head.sql ? undefined : { ...before, sql };
  };
}

import { unlessFatal } from "../../database/refusals.ts";
import { inputsOf } from "../../project/inputs.ts";
import type { Model, UnitInput, UnitTest } from "../../project/nodes.ts";
import type { Outcome } from "../../run/outcome.ts";
import type { Runner } from "../../run/runner.ts";
import { withSession } from "../../run/session.ts";
import { runUnitTest } from "../../run/unit-test.ts";
import { type CompareContext, counterpartOf } from "../context.ts";

/** Nothing for a test that cannot run. */
export function outcomeOf({ compiler, warehouse }: Runner, test: UnitTest): Promise<Outcome | undefined> {
  return withSession(warehouse.database, (session) => runUnitTest(test, compiler, session, () => {})).catch(
    unlessFatal,
  );
}

/** How a unit test of the head fares on the base's SQL. What only the base reads has no rows. */
export async function outcomeOnBase(
  context: CompareContext,
  test: UnitTest,
  model: Model,
): Promise<Outcome | undefined> {
  const [{ base }, former] = [context, counterpartOf(context, model)];
  if (!base || !former) return undefined;
  const idOf = ({ input }: UnitInput): string | undefined =>
    input === "this" ? input : base.project.resolver.find(input, former)?.id;
  const given = test.inputs.filter((input) => idOf(input) !== undefined);
  const others = former.references
    .map((input): UnitInput => ({ input, given: { rows: [] } }))
    .filter((one) => !given.map(idOf).includes(idOf(one)) && one.input !== "this" && one.input.to !== "function");
  return outcomeOf(base.runner, { ...test, parents: [former.id], inputs: [...given, ...others] });
}

/** The model, and the edited ephemeral models inside it. A unit test of the model replaces those, so they need their own. */
export function subjectsOf({ head, changes }: CompareContext, node: Model): Model[] {
  const { ephemerals } = inputsOf(head.compiler.project, node);
  return [node, ...ephemerals.filter((one) => one.kind === "model").filter(({ id }) => changes.has(id))];
}

/** A unit test that passes on the head and fails on the base's SQL, in one of the `changed` columns if there are any. */
export async function coveringTest(
  context: CompareContext,
  node: Model,
  changed: readonly string[],
): Promise<UnitTest | undefined> {
  const { compiler, outcomes } = context.head;
  for (const subject of subjectsOf(context, node))
    for (const id of compiler.project.graph.childrenOf(subject.id)) {
      const test = compiler.project.nodes.get(id);
      if (test?.kind !== "unit_test" || outcomes.get(id)?.status !== "pass") continue;
      const outcome = await outcomeOnBase(context, test, subject);
      if (outcome?.status !== "fail") continue;
      const { columns = [], rows = [] } = outcome.sample ?? {};
      const valuesOf = (side: string, place: number): string =>
        `${rows.flatMap((row) => (row[0] === side ? [row[place]] : [])).sort()}`;
      const differing = columns.filter(
        (_, place) => place > 0 && valuesOf("actual", place) !== valuesOf("expected", place),
      );
      const pinned = (differing.length > 0 ? differing : columns).map((name) => name.toLowerCase());
      if (subject !== node || changed.length === 0 || changed.some((name) => pinned.includes(name.toLowerCase())))
        return test;
    }
  return undefined;
}

import type { Node } from "../../project/nodes.ts";
import { nodesIn, type Query } from "../../sql/index.ts";
import { focusOn } from "./edit.ts";
import { withHarnesses } from "./harness.ts";
import type { Pipelines } from "./pipeline.ts";
import { type Input, rowCount, type Step } from "./relations.ts";
import { RuleReader } from "./rules.ts";
import { Search } from "./search.ts";
import { relevanceOf } from "./space.ts";

/** The part of a search's budget that goals get. */
const SHARE = 0.5;
const MOST_CANDIDATES = 4;

/**
 * For each goal, source rows that obey the tests and on which it gives a row. A goal is a query in Postgres's SQL over
 * what the head's model reads, such as its `from` with the condition of one branch. Throws an `Obstacle`.
 */
export async function reachGoals(
  pipelines: Pipelines,
  node: Node,
  goals: readonly Query[],
): Promise<Map<Query, Input>> {
  const { compiler, warehouse } = pipelines.builds.head;
  const model = await pipelines.model("head", node);
  const steps: Step[] = [];
  for (const goal of goals) steps.push(await pipelines.step("head", node, goal));
  const nodes = new Map(
    steps.map((step) => [step, nodesIn(step.query, (inner) => !step.query.ctes.some(({ query }) => query === inner))]),
  );
  const focus = focusOn(nodes, [], false);
  const relevant = relevanceOf(focus);
  const rules = await new RuleReader(pipelines).of(model, undefined, relevant);
  const reached = new Map<Query, Input>();
  await withHarnesses(warehouse.database, async (connection) => {
    const search = new Search(connection, { focus, relevant, rules, startedAt: compiler.invocation.startedAt });
    const shape = steps[0] ? search.shapeSql(steps[0], []) : "''";
    const harness = await search.probedHarness(steps, [
      ...steps.map(({ alias }) => `exists (select from ${alias})`),
      shape,
    ]);
    const sources = [...search.space.tables.keys()].filter(({ isKnown }) => !isKnown);
    await search.explore(sources, SHARE, async (trials, explorer) => {
      const answers = await search.run(harness, trials);
      for (const [place, answer] of answers.entries())
        if (!answer.error) explorer.learn(trials[place]?.input ?? new Map(), answer, answer.values.at(-1) ?? "");
      for (const [at, goal] of goals.entries()) {
        if (reached.has(goal)) continue;
        const found = trials.filter((_, place) => answers[place]?.values[at] === "true").map(({ input }) => input);
        const [input] = await search.obeying(
          found.sort((left, right) => rowCount(left) - rowCount(right)).slice(0, MOST_CANDIDATES),
          explorer,
        );
        if (input) reached.set(goal, input);
      }
      return reached.size === goals.length || undefined;
    });
  });
  return reached;
}

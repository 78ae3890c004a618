import type { CheckPlan } from "../check/plan.ts";
import { UserError } from "../errors.ts";
import type { Options } from "../options/options.ts";
import { nodeOf, type Project } from "../project/project.ts";
import type { SourceRows } from "../report/model.ts";
import type { BaseRequest } from "../run/base/build.ts";
import type { Runner, RunSettings } from "../run/runner.ts";
import { sqlName } from "../run/warehouse.ts";
import type { FixtureLoader } from "../sources/fixture-loader.ts";
import type { Supply, SupplyRequest } from "../sources/supply.ts";
import { wasCloned } from "./setup.ts";

/** Asks for rows for the sources of the `due` nodes, as the options say. */
export function sourceRequest(
  { generateSources, keepDatabase, fullRefresh }: Options,
  { compiler, warehouse }: Runner,
  due: ReadonlySet<string>,
): SupplyRequest {
  return {
    head: compiler,
    warehouse,
    due,
    generates: generateSources,
    renews: keepDatabase && fullRefresh,
    originOf: ({ relation }) => (wasCloned(warehouse, sqlName(relation)) ? "template-database" : "setup-sql"),
  };
}

export function standInFor(project: Project, fixtures: FixtureLoader): RunSettings["standIn"] {
  return (model) => fixtures.load(project, [model]);
}

export function listOrigins({ origins }: Supply): SourceRows[] {
  return [...origins.values()].sort((left, right) => (left.id < right.id ? -1 : 1));
}

/** The nodes whose failure may turn out to be the fault of their rows. */
export function onDoubtfulRows({ buildGraph }: Project, { origins }: Supply): Set<string> {
  const doubtful = [...origins.values()].filter(({ origin }) => origin === "generated" || origin === "fixture");
  return buildGraph.withDescendants(doubtful.map(({ id }) => id));
}

/** The base runs on its own version of a fixture that the change edits. */
export function baseFixtures(
  { head, base, affected }: CheckPlan,
  supply: Supply,
  fixtures: FixtureLoader,
): BaseRequest["ownSources"] {
  if (!base) return undefined;
  const originIn = ({ fixtures, root }: Project, id: string): string | undefined => {
    const path = fixtures.get(id);
    return path && root.files.origin(path);
  };
  const edited = [...supply.origins.values()]
    .filter(({ id, origin }) => origin === "fixture" && affected.has(id) && base.fixtures.has(id))
    .filter(({ id }) => originIn(base, id) !== originIn(head, id))
    .map(({ id }) => nodeOf(base, id))
    .filter(({ kind }) => kind === "source");
  return {
    ids: new Set(edited.map(({ id }) => id)),
    // A change may well mend a fixture that does not load. The base's models then fail, which the report says.
    load: () =>
      fixtures.load(base, edited).catch((error: unknown) => {
        if (!(error instanceof UserError) || !error.location) throw error;
      }),
  };
}

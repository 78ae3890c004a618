import type { CheckPlan } from "../check/plan.ts";
import type { Compiler } from "../compile/compiler.ts";
import { UserError } from "../errors.ts";
import { nodeOf, type Project } from "../project/project.ts";
import type { SourceRows } from "../report/model.ts";
import type { BaseRequest } from "../run/base/build.ts";
import type { RunSettings } from "../run/runner.ts";
import { sqlName, type Warehouse } from "../run/warehouse.ts";
import type { FixtureLoader } from "../sources/fixture-loader.ts";
import { type Supply, type SupplyRequest, supplySources } from "../sources/supply.ts";
import type { Run } from "./run.ts";
import { wasCloned } from "./setup.ts";

export const NO_SUPPLY: Supply = { origins: new Map() };

export type Supplying = Partial<Pick<SupplyRequest, "due" | "generates" | "renews" | "against">>;

export function supplyRows(
  { options }: Run,
  head: Compiler,
  warehouse: Warehouse,
  due: ReadonlySet<string>,
  supplying?: Supplying,
): Promise<Supply> {
  return supplySources({
    head,
    warehouse,
    due,
    generates: options.generateSources,
    renews: options.keepDatabase && options.fullRefresh,
    originOf: ({ relation }) => (wasCloned(warehouse, sqlName(relation)) ? "template-database" : "setup-sql"),
    ...supplying,
  });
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

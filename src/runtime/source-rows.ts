import type { Options } from "../options/options.ts";
import type { Project } from "../project/project.ts";
import type { SourceRows } from "../report/model.ts";
import type { Runner, RunSettings } from "../run/runner.ts";
import { sqlName } from "../run/warehouse.ts";
import type { FixtureLoader } from "../sources/fixtures/loader.ts";
import type { LoadedSources, SourceRequest } from "../sources/load.ts";

/** Asks for rows for the sources of the `due` nodes, as the options say. */
export function sourceRequest(
  { generateSources, keepDatabase, fullRefresh }: Options,
  { compiler, warehouse }: Runner,
  due: ReadonlySet<string>,
): SourceRequest {
  return {
    head: compiler,
    warehouse,
    due,
    generates: generateSources,
    renews: keepDatabase && fullRefresh,
    originOf: ({ relation }) => (warehouse.cloned.has(sqlName(relation)) ? "template-database" : "setup-sql"),
  };
}

export function standInFor(project: Project, fixtures: FixtureLoader): RunSettings["standIn"] {
  return (model) => fixtures.load(project, [model]);
}

export function listOrigins({ origins }: LoadedSources): SourceRows[] {
  return [...origins.values()].sort((left, right) => (left.id < right.id ? -1 : 1));
}

/** The nodes below fixtures or generated rows. Those rows may be why such a node fails. */
export function belowMadeUpRows({ buildGraph }: Project, { origins }: LoadedSources): Set<string> {
  const madeUp = [...origins.values()].filter(({ origin }) => origin === "generated" || origin === "fixture");
  return buildGraph.withDescendants(madeUp.map(({ id }) => id));
}

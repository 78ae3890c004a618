import { SqlError } from "../../database/errors.ts";
import { orRefusal, unlessFatal } from "../../database/refusals.ts";
import type { Database } from "../../database/types.ts";
import { isBuilt } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { qualifiedName } from "../../sql/quoting.ts";
import type { Runner } from "../runner.ts";
import { hookTemplates } from "../side-effects.ts";
import { type StoredRelation, sqlName } from "../warehouse.ts";
import type { BaseRequest } from "./build.ts";
import { counterpartIds, runnableOn } from "./due.ts";
import { listObjects } from "./objects.ts";
import type { RecordedState } from "./recorded-state.ts";
import type { StartDraw } from "./start-draw.ts";
import type { Stash } from "./stash.ts";
import { Turns } from "./turns.ts";

/** How the base gets the state that a run starts from. */
export interface BaseStart {
  /** The nodes that the base runs: see `dueInIsolation`. */
  readonly due: ReadonlySet<string>;
  readonly recorded: RecordedState | undefined;
  /** Given when the head's start ran in it. */
  readonly draw: StartDraw | undefined;
  /** Runs what `recorded` does not hold yet. */
  runSetup(): Promise<void>;
  readonly runsStartHooks: boolean;
  /** Gives rows to the sources of these nodes that have no table yet. `headTable` names the head's, if it has one. */
  loadSources(due: ReadonlySet<string>, headTable: (name: string) => string | undefined): Promise<void>;
}

/** A view's functions look tables and other functions up by name when it is read, and would then find the head's. */
async function freeze(database: Database, views: readonly StoredRelation[], into: Stash): Promise<Map<string, string>> {
  await into.reserve(views);
  const frozen = new Map<string, string>();
  const copies = views.map(async (view) => {
    const [name, copy] = [qualifiedName(view.schema, view.name), into.nameOf(view)];
    const copied = database.withConnection((connection) => connection.query(`create table ${copy} as table ${name}`));
    if (!((await orRefusal(copied)) instanceof SqlError)) frozen.set(name, copy);
  });
  await Promise.all(copies);
  return frozen;
}

/** The base's counterparts of what the head ran, with all their ancestors. */
export function dueInIsolation(
  head: Runner,
  project: Project,
  affected: ReadonlySet<string>,
  formerIds: ReadonlyMap<string, string>,
): Set<string> {
  // What the hooks of a removed model did is part of the base.
  const removed = [...project.nodes.values()].filter(
    (node) => !head.compiler.project.nodes.has(node.id) && hookTemplates(node).length > 0,
  );
  return new Set(
    runnableOn(project, [...counterpartIds(head.outcomes, affected, formerIds), ...removed.map(({ id }) => id)]),
  );
}

/** Builds the base as a run of its own would: its setup, hooks, sources and all ancestors. `frozen` names a table for each view. */
export async function buildInIsolation(
  { head, base }: BaseRequest,
  { due, recorded, draw, runSetup, runsStartHooks, loadSources }: BaseStart,
  frozenViews: Stash,
): Promise<{ turns: Turns; frozen: ReadonlyMap<string, string> }> {
  const { project } = base.compiler;
  const { warehouse } = head;
  const nodes = [...project.nodes.values()];
  const built = new Set(nodes.filter(isBuilt).map(({ relation }) => sqlName(relation)));
  const shared = new Set(recorded?.shared.map(({ address }) => address));
  const turns = new Turns(warehouse, ({ address }) => shared.has(address));
  const ofHead = new Map((await warehouse.survey()).map((found) => [qualifiedName(found.schema, found.name), found]));

  const frozen = await turns.asBase(async () => {
    await turns.dropEmptySchemas(recorded?.schemas ?? []);
    await recorded?.restore();
    await draw?.begin(warehouse.database);
    await runSetup();
    await warehouse.survey();
    await base.prepare(due).catch(unlessFatal);
    if (runsStartHooks) await base.runHooks("on-run-start");
    await draw?.end(warehouse.database);
    await loadSources(due, (name) => {
      const found = ofHead.get(name);
      return found && turns.headName(found);
    });
    await base.run({ due, testsGate: false });
    await base.runHooks("on-run-end");
    const views = (await listObjects(warehouse.database)).filter(
      ({ kind, schema, name }) => kind === "view" && built.has(qualifiedName(schema, name)),
    );
    return freeze(warehouse.database, views, frozenViews);
  });
  return { turns, frozen };
}

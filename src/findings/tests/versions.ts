import { Compiler } from "../../compile/compiler.ts";
import { silenced } from "../../compile/invocation.ts";
import { unlessFatal } from "../../database/refusals.ts";
import { Dict, str } from "../../jinja/index.ts";
import { TEST_ARGUMENTS } from "../../project/generic-tests.ts";
import { type DataTest, hasRelation, isEphemeral, type Node } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { Resolver } from "../../project/resolver.ts";
import { withConfig } from "../../project/with-config.ts";
import { Runner } from "../../run/runner.ts";
import { withSession } from "../../run/session.ts";
import type { Replayer } from "../replay.ts";

/** One side's version of a data test, compiled against the head's relations. */
export interface Version {
  readonly test: DataTest;
  /** Its arguments, as its template sees them where that may be shown. */
  readonly given: Dict;
  /** Absent when it does not compile. */
  readonly sql?: string;
  /** The same for Postgres. Absent when it cannot be translated. */
  readonly postgresSql?: string | undefined;
  /** What `get_test_sql`, which a project may replace, makes of any query. */
  readonly frame?: string;
  /** Whether its template asked the database, so that its SQL holds for this data only. */
  readonly readsRows?: boolean;
}

/** The head's relation for a node. An ephemeral model gets a view, as the base's macros must not compile it. */
export async function landed(head: Runner, replayer: Replayer, node: Node): Promise<Node> {
  if (!hasRelation(node) || !isEphemeral(node)) return node;
  const view = await withSession(head.warehouse.database, async (session) =>
    replayer.view(
      session.connection,
      await session.toPostgres(await head.compiler.compile(head.compiler.scopeOf(node, session))),
    ),
  ).catch(unlessFatal);
  const relation = view ? { ...node.relation, schema: view.schema, identifier: view.name } : node.relation;
  return { ...withConfig(node, "materialized", "view"), relation };
}

/** Runs a project's tests in silence, with its own macros and vars. `standIns` has the head's node for some of its ids. */
export function runnerOn(head: Runner, project: Project, standIns: ReadonlyMap<string, Node>): Runner {
  const nodes = new Map(project.nodes);
  for (const [id, now] of standIns) {
    const own = nodes.get(id);
    if (own && hasRelation(own) && hasRelation(now))
      nodes.set(id, { ...own, relation: now.relation, config: now.config });
  }
  const resolver = new Resolver(nodes.values(), project.root);
  const compiler = new Compiler(
    { ...project, nodes, resolver },
    silenced(head.compiler.invocation),
    head.compiler.templates,
    { mayExist: head.compiler.mayExist },
  );
  return new Runner(compiler, head.warehouse, { failFast: false, samples: false, vacuity: false });
}

export async function versionOf({ compiler, warehouse }: Runner, test: DataTest): Promise<Version> {
  const written = test.generic?.arguments ?? new Dict();
  const version = await withSession(warehouse.database, async (session): Promise<Version> => {
    const scope = compiler.scopeOf(test, session);
    const sql = await compiler.compile(scope);
    const frame = str(await scope.call("get_test_sql", "select 1", "count(*)", "> 1", "> 2", null));
    const given = test.generic && !session.readRows ? scope.lookup(TEST_ARGUMENTS) : undefined;
    const postgresSql = await session.toPostgres(sql).catch(unlessFatal);
    return {
      test,
      given: given instanceof Dict ? given : written,
      sql,
      postgresSql,
      frame,
      readsRows: session.readRows,
    };
  }).catch(unlessFatal);
  return version ?? { test, given: written };
}

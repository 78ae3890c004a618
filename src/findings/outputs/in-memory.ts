import type { Compiler } from "../../compile/compiler.ts";
import { OutsideAllowList } from "../../database/errors.ts";
import { unlessFatal } from "../../database/refusals.ts";
import type { QueryResult } from "../../database/types.ts";
import { displayName, isEphemeral, type Model } from "../../project/nodes.ts";
import type { Comparison, Finding } from "../../report/model.ts";
import { withSession } from "../../run/session.ts";
import { sqlName } from "../../run/warehouse.ts";
import { type CompareContext, isEdited } from "../context.ts";
import { belowEditedFixtures } from "./base-rows.ts";
import { readEdit } from "./edits.ts";
import { columnAdded } from "./moves.ts";
import { retypedColumns } from "./seed-config.ts";

/** These columns with their types, and the rows in them, in no order of the query's. */
function contentOf({ columns, rows }: QueryResult, names: readonly string[]): string {
  const places = names.map((name) => columns.findIndex((column) => column.name === name));
  const cells = rows.map((row) => JSON.stringify(places.map((place) => row[place])));
  return JSON.stringify([places.map((place) => columns[place]?.typeOid), cells.sort()]);
}

/** The base's SQL on the head's inputs, and the head's own rows. Nothing when the base's does not compile. */
function bothOutputs(
  { head }: CompareContext,
  base: Compiler,
  before: Model,
  now: Model,
): Promise<{ baseSql: string; was: QueryResult; is: QueryResult } | undefined> {
  return withSession(head.warehouse.database, async (session) => {
    const baseSql = await base.compile(base.scopeOf(before, session));
    const headSql = (isEphemeral(now) && head.outcomes.get(now.id)?.sql) || `select * from ${sqlName(now.relation)}`;
    return { baseSql, was: await session.connection.query(baseSql), is: await session.connection.query(headSql) };
  }).catch(unlessFatal);
}

/**
 * pg-mem cannot hold two builds or measure a movement, but it can show that no edit makes one. Where an edited model
 * gives other rows than the base's SQL does, the run moves to Postgres.
 */
export async function proveUnmoved(
  context: CompareContext,
  base: Compiler,
): Promise<{ findings: Finding[]; comparisons: Comparison[] }> {
  const { head, affected, changes, renames } = context;
  const { nodes } = head.compiler.project;
  const hasSameData = ![...nodes.values()].some(({ id, kind }) => /seed|source/.test(kind) && changes.has(id));
  const [findings, comparisons]: [Finding[], Comparison[]] = [[], []];
  const belowFixtures = belowEditedFixtures(head.compiler.project, base.project, changes);
  for (const id of affected) {
    const [now, before] = [nodes.get(id), base.project.nodes.get(renames.get(id) ?? id)];
    if (now?.kind === "seed" && before && retypedColumns(now, before).length > 0)
      throw new OutsideAllowList(`the types of \`${displayName(now)}\` change, which pg-mem cannot measure`);
    if (now?.kind !== "model" || before?.kind !== "model" || !isEdited(context, now)) continue;
    if (head.outcomes.get(id)?.status !== "success" || !(isEphemeral(now) || head.warehouse.mayHold(now.relation)))
      continue;
    if (belowFixtures.has(id))
      throw new OutsideAllowList(`pg-mem cannot run the edit to \`${displayName(now)}\` on the base's fixtures`);
    const { baseSql, was, is } = (await bothOutputs(context, base, before, now)) ?? {};
    if (!was || !is) continue;
    const names = was.columns.map(({ name }) => name);
    if (contentOf(was, names) !== contentOf(is, names))
      throw new OutsideAllowList(`the output of \`${displayName(now)}\` moves, which pg-mem cannot measure`);
    const added = is.columns.filter(({ name }) => !names.includes(name)).map(({ name }) => columnAdded(name));
    const limit = (await readEdit(context.trees, baseSql, head.outcomes.get(id)?.sql))?.limit;
    for (const { kind, level, message, column } of limit ? [limit, ...added] : added)
      findings.push({ kind, node: id, level, message, column, location: now.location });
    const rows = { base: was.rows.length, head: is.rows.length };
    if (hasSameData) comparisons.push({ node: id, identical: added.length === 0, rows, figures: [] });
  }
  return { findings, comparisons };
}

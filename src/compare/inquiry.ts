import { DatabaseUnavailable, SqlError } from "../database/errors.ts";
import type { Connection } from "../database/types.ts";
import { type Problem, UserError } from "../errors.ts";
import { displayName, type Node } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import type { Runner } from "../run/runner.ts";
import type { BaseBuild } from "./base-build.ts";
import { inputsOf, type Replayer, readsChance, readsOrder } from "./replay.ts";
import { DEFAULT_SETTINGS, type Settings, settingsOf } from "./settings.ts";

/** What each look at the two builds works with. */
export interface Inquiry {
  readonly head: Runner;
  readonly base: BaseBuild | undefined;
  /** The nodes that differ in themselves. */
  readonly changes: { has(id: string): boolean };
  /** Those, and all below them. */
  readonly affected: ReadonlySet<string>;
  /** The base's id of each renamed node. */
  readonly renames: ReadonlyMap<string, string>;
  readonly showsValues: boolean;
  readonly replayer: Replayer;
  notice(problem: Problem): void;
}

export function counterpartOf({ base, renames }: Inquiry, { id }: Node): Node | undefined {
  return base?.project.nodes.get(renames.get(id) ?? id);
}

/** Whether the change edits the node's own SQL, that of the ephemeral models inside it included. */
export function isEdited({ head, changes }: Inquiry, node: Node): boolean {
  return [node, ...inputsOf(head.compiler.project, node).ephemerals].some(({ id }) => changes.has(id));
}

/** Read from the base, so that a change cannot excuse itself. A new model has only its own. */
export function settingsFor(inquiry: Inquiry, node: Node): Settings {
  try {
    return settingsOf(counterpartOf(inquiry, node) ?? node);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    inquiry.notice({ message: `The base's settings for \`${displayName(node)}\` are not used. ${error.message}` });
    return DEFAULT_SETTINGS;
  }
}

type SqlOf = (id: string) => string | undefined;

/** Whether the clock or chance may reach the node. `sqlOf` gives a node's compiled SQL. */
export function meetsChance(project: Project, node: Node, sqlOf: SqlOf): boolean {
  const varies = (id: string): boolean => id.startsWith("snapshot.") || readsChance(sqlOf(id));
  return [...project.buildGraph.withAncestors([node.id])].some(varies);
}

/** Whether two builds of the node might differ. */
export function mayVary(project: Project, node: Node, sqlOf: SqlOf): boolean {
  return readsOrder(sqlOf(node.id)) || meetsChance(project, node, sqlOf);
}

/** Lends a connection, and drops the temporary tables that the work leaves. */
export function withScratch<T>({ head }: Inquiry, work: (connection: Connection) => Promise<T>): Promise<T> {
  return head.warehouse.database.withConnection(async (connection) => {
    try {
      return await work(connection);
    } finally {
      await connection.reset();
    }
  });
}

/** What does not compile or run is an error of the node itself, and is reported there. */
export function unlessFatal(error: unknown): undefined {
  if (error instanceof DatabaseUnavailable || !(error instanceof UserError || error instanceof SqlError)) throw error;
}

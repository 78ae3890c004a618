import type { Connection, Database } from "../database/types.ts";
import { type Problem, UserError } from "../errors.ts";
import type { ColumnInputs } from "../lineage/columns.ts";
import { inputsOf } from "../project/inputs.ts";
import { displayName, type Node } from "../project/nodes.ts";
import type { BaseBuild } from "../run/base/build.ts";
import type { Runner } from "../run/runner.ts";
import type { ProjectDiff } from "./project-diff.ts";
import type { Replayer } from "./replay.ts";
import type { Digest } from "./rows/tables.ts";
import { DEFAULT_SETTINGS, type Settings, settingsOf } from "./settings.ts";
import type { Trees } from "./trees.ts";

/** By id, what the base's build has learnt of all the columns of a node: both digests, or that its table is the head's. */
export type Digests = Map<string, readonly [head: Digest, base: Digest] | "copied">;

/** The two builds and the change between them, as every comparison gets them. */
export interface CompareContext extends Pick<ProjectDiff, "changes" | "affected" | "renames"> {
  readonly head: Runner;
  readonly base: BaseBuild | undefined;
  readonly digests?: Digests | undefined;
  readonly showsValues: boolean;
  readonly replayer: Replayer;
  readonly trees: Trees;
  /** Of the head's models that ran. */
  readonly lineage: () => Promise<ColumnInputs>;
  notice(problem: Problem): void;
}

export function counterpartOf(
  { base, renames }: Pick<CompareContext, "base" | "renames">,
  { id }: Node,
): Node | undefined {
  return base?.project.nodes.get(renames.get(id) ?? id);
}

/** Whether the change edits the node's own SQL, that of the ephemeral models inside it included. */
export function isEdited({ head, changes }: Pick<CompareContext, "head" | "changes">, node: Node): boolean {
  return [node, ...inputsOf(head.compiler.project, node).ephemerals].some(({ id }) => changes.has(id));
}

/** Read from the base, so that a change cannot excuse itself. A new model has only its own. */
export function settingsFor(context: Pick<CompareContext, "base" | "renames" | "notice">, node: Node): Settings {
  try {
    return settingsOf(counterpartOf(context, node) ?? node);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    context.notice({ message: `The base's settings for \`${displayName(node)}\` are not used. ${error.message}` });
    return DEFAULT_SETTINGS;
  }
}

/** Whether the node's rows are written in a file that the change edits. */
export function holdsData(builds: Pick<CompareContext, "head" | "base" | "renames">, node: Node): boolean {
  const { head, base } = builds;
  if (node.kind === "source" || head.compiler.project.fixtures.has(node.id)) return true;
  const before = counterpartOf(builds, node);
  if (!base || !before) return false;
  if (base.project.fixtures.has(before.id)) return true;
  const [now, was] = [head.compiler.project, base.project].map(({ packages }) => packages.get(node.package)?.files);
  return node.kind === "seed" && now?.origin(node.path) !== was?.origin(before.path);
}

/** Lends a connection, and drops the temporary tables that the work leaves. */
export function withScratch<T>(database: Database, work: (connection: Connection) => Promise<T>): Promise<T> {
  return database.withConnection(async (connection) => {
    try {
      return await work(connection);
    } finally {
      await connection.reset();
    }
  });
}

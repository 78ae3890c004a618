import type { Connection } from "../../database/types.ts";
import { inputsOf } from "../../project/inputs.ts";
import type { Node, RelationNode } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { postgresSqlOf } from "../../run/outcome.ts";
import { type StoredRelation, sqlName } from "../../run/warehouse.ts";
import { quoteName } from "../../sql/quoting.ts";
import { type CompareContext, counterpartOf, isEdited, withScratch } from "../context.ts";
import { Draw } from "../noise/draw.ts";
import type { Counterparts, PinnedPair } from "../noise/pinned-outputs.ts";
import { nameOf } from "../replay.ts";
import { areAlike } from "../rows/measure.ts";
import { type Column, describeTable, narrowed, type Table } from "../rows/tables.ts";
import type { Settings } from "../settings.ts";
import type { OutputComparer } from "./comparer.ts";
import { ROW_KINDS } from "./findings.ts";
import type { Judged } from "./moves.ts";

type Builds = Pick<CompareContext, "head" | "base" | "changes" | "renames" | "replayer" | "trees">;
/** The tables that stand in for those that a query names. */
type Inputs = Map<string, StoredRelation>;
/** The SQL for the rows of an input that each commit built. */
type RowsOf = (before: Table, now: Table) => string;

const BASE_FIXTURES = "the base's fixtures, which this change edits";
const FAILS: Judged = {
  kind: "row-count",
  level: "warn",
  message: `It gives no rows on ${BASE_FIXTURES}: its SQL now fails there.`,
};

/** The ids of the nodes below a fixture of the base that the change edits or deletes. */
export function belowEditedFixtures(head: Project, base: Project, changes: ReadonlyMap<string, unknown>): Set<string> {
  const isEditedFixture = ([id, path]: [string, string]): boolean => {
    const now = head.fixtures.get(id);
    return changes.has(id) && (now === undefined || head.root.files.origin(now) !== base.root.files.origin(path));
  };
  return head.buildGraph.withDescendants([...base.fixtures].filter(isEditedFixture).map(([id]) => id));
}

const parentsIn = (project: Project, node: Node): RelationNode[] =>
  inputsOf(project, node).relations.filter(({ kind }) => kind !== "function");
const lackedBy = (table: Table, other: Table): Column[] =>
  other.columns.filter(({ name }) => !table.columns.some((column) => column.name === name));

/** The table's rows, with NULL for the columns `blank`. */
function withBlanks(table: Table, blank: readonly Column[]): string {
  const kept = lackedBy({ ...table, columns: blank }, table).map(({ name }) => quoteName(name));
  return `select ${[...kept, ...blank.map(({ name, type }) => `null::${type} as ${quoteName(name)}`)]} from ${table.sql}`;
}

/** A fixture stands for production's rows, which no change alters. So an edit to code is also tried on the base's. */
export class BaseRows {
  private readonly below: ReadonlySet<string>;
  private readonly draw: Draw;

  constructor(private readonly builds: Builds) {
    const { head, base, changes, replayer } = builds;
    this.below = base ? belowEditedFixtures(head.compiler.project, base.project, changes) : new Set();
    this.draw = new Draw(replayer, head.compiler.invocation.startedAt, "first");
  }

  concerns(node: Node): boolean {
    return this.below.has(node.id) && isEdited(this.builds, node);
  }

  /** What both versions of the node's SQL give on the base's inputs. Nothing when the head's needs what those lack. */
  private outputsOf(node: Node, former: Node): Promise<{ before: Table; after: Table | "fails" } | undefined> {
    return withScratch(this.builds.head.warehouse.database, async (connection) => {
      const describe = (replay: StoredRelation | undefined): Promise<Table> | undefined =>
        replay && describeTable(connection, nameOf(replay));
      const ofHead = async (rowsOf: RowsOf): Promise<Table | undefined> =>
        describe(await this.replayHead(connection, node, rowsOf));
      const before = await describe(await this.replayBase(connection, former));
      if (!before) return undefined;
      const newColumns: Column[] = [];
      const after = await ofHead((was, now) => {
        newColumns.push(...lackedBy(was, now));
        return withBlanks(was, lackedBy(was, now));
      });
      if (after && newColumns.length === 0) return { before, after };

      const whole = await ofHead((_, now) => `table ${now.sql}`);
      if (!whole) return undefined;
      if (!after) return newColumns.length === 0 ? { before, after: "fails" } : undefined;
      // New columns are NULL in the base's rows, which is fair only where the old outputs do not depend on them.
      const blanked = await ofHead((was, now) => withBlanks(now, lackedBy(was, now)));
      const isOld = (name: string): boolean => before.columns.some((column) => column.name === name);
      return blanked && (await areAlike(connection, narrowed(blanked, isOld), whole)) ? { before, after } : undefined;
    });
  }

  /** The moves that the node's edit makes on the base's rows. */
  async movesOf(
    { node, former }: Counterparts,
    comparer: OutputComparer,
    settings: Settings,
    pinned: PinnedPair | undefined,
  ): Promise<Judged[]> {
    const tables = await this.outputsOf(node, former);
    if (!tables) return [];
    if (tables.after === "fails") return [FAILS];
    const [before, after] = [settings.compared(tables.before), settings.compared(tables.after)];
    const { moves } = pinned
      ? await comparer.noisy(before, after, {
          before: { ...pinned.before, table: before },
          after: { ...pinned.after, table: after },
          hasSameInputs: true,
        })
      : await comparer.plain(before, after);
    return moves
      .filter(({ kind }) => ROW_KINDS.includes(kind))
      .map((move) => ({ ...move, message: `${move.message} That is on ${BASE_FIXTURES}.` }));
  }

  private async replayBase(connection: Connection, former: Node): Promise<StoredRelation | undefined> {
    const { base, trees } = this.builds;
    const query = await trees.of(postgresSqlOf(base?.runner.outcomes.get(former.id)));
    if (!base || !query) return undefined;
    const inputs: Inputs = new Map();
    for (const { id, relation } of parentsIn(base.project, former)) {
      const copy = await this.draw.copy(connection, `table ${base.tableOf(id) ?? sqlName(relation)}`);
      if (!copy) return undefined;
      inputs.set(sqlName(relation), copy);
    }
    return this.draw.run(connection, query, inputs);
  }

  private async baseTableOf(connection: Connection, node: Node): Promise<Table | undefined> {
    const name = this.builds.base?.tableOf(counterpartOf(this.builds, node)?.id ?? node.id);
    return name === undefined ? undefined : describeTable(connection, name);
  }

  /** Runs the head's SQL, and that of the new models above it. */
  private async replayHead(connection: Connection, node: Node, rowsOf: RowsOf): Promise<StoredRelation | undefined> {
    const { head, trees } = this.builds;
    const query = await trees.of(postgresSqlOf(head.outcomes.get(node.id)));
    if (!query) return undefined;
    const inputs: Inputs = new Map();
    for (const parent of parentsIn(head.compiler.project, node)) {
      const name = sqlName(parent.relation);
      const before = await this.baseTableOf(connection, parent);
      const sql = before ? rowsOf(before, await describeTable(connection, name)) : `table ${name}`;
      const isNew = !before && parent.kind === "model" && this.below.has(parent.id);
      const input = await (isNew ? this.replayHead(connection, parent, rowsOf) : this.draw.copy(connection, sql));
      if (!input) return undefined;
      inputs.set(name, input);
    }
    return this.draw.run(connection, query, inputs);
  }
}

import { SqlError } from "../../database/errors.ts";
import { orRefusal } from "../../database/refusals.ts";
import { displayName, isBuilt, type Node } from "../../project/nodes.ts";
import { nodeOf } from "../../project/project.ts";
import type { Comparison, Finding } from "../../report/model.ts";
import { postgresSqlOf } from "../../run/outcome.ts";
import { schedule } from "../../run/scheduler.ts";
import { type CompareContext, counterpartOf, holdsData, isEdited } from "../context.ts";
import { declaredKeys } from "../keys.ts";
import { Controls } from "../noise/controls.ts";
import { type PinnedPair, pinOutputs } from "../noise/pinned-outputs.ts";
import type { NoiseKind } from "../noise/sources.ts";
import { quoted } from "../phrases.ts";
import { familyOf, isNumber } from "../rows/layout.ts";
import type { Role } from "../rows/measure.ts";
import type { Table } from "../rows/tables.ts";
import { isSameError } from "../same-error.ts";
import { BaseRows } from "./base-rows.ts";
import { ColumnOrigins } from "./column-origins.ts";
import { type Compared, OutputComparer } from "./comparer.ts";
import { belowChance, type Edit, readEdit } from "./edits.ts";
import { OutputFindings } from "./findings.ts";
import { HookEdits } from "./hook-edits.ts";
import { type ColumnRename, type Judged, mayHaveRenames } from "./moves.ts";
import { type Movement, type Origin, Origins } from "./origins.ts";
import { onHeadInputs, successorsOf, usesOtherState } from "./own-share.ts";
import { type OutputPair, readOutputs } from "./pairs.ts";
import { Roles } from "./roles.ts";
import { retypedByConfig } from "./seed-config.ts";
import { figuresOf } from "./shifts.ts";

/** A node whose outputs need a closer look. */
interface Due extends OutputPair {
  readonly former: Node | undefined;
  readonly edit: Edit | undefined;
}

const failureOf = ({ message, fields }: SqlError) => ({ message, sqlState: fields.code });
const subjectOf = ({ kind, column }: Judged): string => `${kind} ${column}`;
const warns = ({ level }: Judged): boolean => level === "warn";

/** Compares what both commits built, each node after those that it reads. */
export class Outputs {
  readonly comparisons: Comparison[] = [];
  private readonly origins: Origins;
  private readonly columnOrigins: ColumnOrigins;
  private readonly found: OutputFindings;
  private readonly baseRows: BaseRows;
  private readonly hookEdits: HookEdits;
  private readonly renames = new Map<string, readonly ColumnRename[]>();
  private readonly prepared = new Map<string, OutputComparer>();
  private roles: Roles | undefined;

  constructor(private readonly context: CompareContext) {
    const { project } = context.head.compiler;
    this.origins = new Origins(project, (node) => !counterpartOf(context, node));
    const isCompared = (id: string): boolean => {
      const node = nodeOf(project, id);
      return isBuilt(node) && counterpartOf(context, node) !== undefined;
    };
    this.columnOrigins = new ColumnOrigins(project, context.lineage, isCompared);
    this.found = new OutputFindings(project, context.changes, context.showsValues);
    this.baseRows = new BaseRows(context);
    this.hookEdits = new HookEdits(context);
  }

  get findings(): readonly Finding[] {
    return this.found.all;
  }

  async compare(): Promise<void> {
    const { head, base } = this.context;
    const due = new Map<string, Due>();
    const byChance = new Set(base ? [head, base.runner].flatMap((runner) => [...belowChance(runner)]) : []);
    for (const pair of await readOutputs(this.context)) {
      const former = counterpartOf(this.context, pair.node);
      const was = pair.base && former && postgresSqlOf(base?.runner.outcomes.get(former.id));
      const edit = await readEdit(this.context.trees, was, postgresSqlOf(head.outcomes.get(pair.node.id)));
      if (pair.settings.ignoredColumns.size > 0) this.origins.recordIgnoredColumns(pair.node, edit !== undefined);
      if (!(await this.settle(pair, edit, byChance.has(pair.node.id))))
        due.set(pair.node.id, { ...pair, former, edit });
    }
    if (due.size === 0) return;
    const readable = [...due.values()].flatMap(({ node, former, ...sides }) =>
      former && [sides.head, sides.base].every((side) => side && !(side.digest instanceof SqlError))
        ? { node, former }
        : [],
    );
    const pinned = base && (await pinOutputs({ ...this.context, base }, readable));
    for (const [id, pair] of due) await this.prepare(pair, pinned?.get(id));
    await schedule({
      order: head.compiler.project.buildGraph,
      due: new Set(due.keys()),
      concurrency: head.warehouse.database.concurrency,
      failFast: false,
      run: async (id) => {
        const pair = due.get(id);
        if (pair) await this.examine(pair, pinned?.get(id));
        return false;
      },
      skip: () => {},
    });
  }

  /** Where the node's output starts to differ from the base's, if it does. */
  originOf(id: string): Origin | undefined {
    return this.origins.originOf(id);
  }

  /** Records a node that needs no closer look. */
  private async settle(
    { node, head, base }: OutputPair,
    edit: Edit | undefined,
    meetsChance: boolean,
  ): Promise<boolean> {
    if (head.digest instanceof SqlError) return false;
    if (!base) return true;
    if (base.digest instanceof SqlError || base.digest.hash !== head.digest.hash) return false;
    const { rows, stamped } = head.digest;
    // After such an edit, whether the outputs are equal depends on the second or on luck.
    if (edit && (stamped.length > 0 || meetsChance || edit.losesSortKey)) return false;
    if (edit && this.baseRows.concerns(node)) return false;
    if ((stamped.length > 0 || meetsChance) && (await this.hookEdits.write(node))) return false;
    this.found.own(node, edit?.limit ? [edit.limit] : []);
    this.recordIdentical(node, { base: rows, head: rows }, stamped);
    return true;
  }

  private recordIdentical(node: Node, rows: Comparison["rows"], noise: readonly string[]): void {
    if (node.kind === "source") return;
    this.comparisons.push({ node: node.id, identical: true, rows, figures: [], ...(noise.length > 0 && { noise }) });
  }

  /** Nodes are judged in the graph's order, but a chain of large tables is measured on all connections at once. */
  private async prepare(due: Due, pinned: PinnedPair | undefined): Promise<void> {
    const { node, head, base } = due;
    if (!base || [head, base].some(({ digest }) => digest instanceof SqlError)) return;
    if (mayHaveRenames(base.table, head.table)) return;
    const comparer = await this.comparerFor(due);
    this.prepared.set(node.id, comparer);
    comparer.prepare(base.table, head.table, pinned);
  }

  private async examine(due: Due, pinned: PinnedPair | undefined): Promise<void> {
    const { node, head, base } = due;
    if (head.digest instanceof SqlError) {
      const isOld = base?.digest instanceof SqlError && isSameError(failureOf(head.digest), failureOf(base.digest));
      return this.found.unreadable(node, head.digest, { isOld, isEdited: isEdited(this.context, node) });
    }
    if (!base) return;
    if (base.digest instanceof SqlError) return this.found.unreadableOnBase(node);
    const refusal = await orRefusal(this.compareRows(due, base.table, pinned));
    if (refusal) this.found.uncompared(node, refusal);
  }

  private async compareRows(due: Due, before: Table, pinned: PinnedPair | undefined): Promise<void> {
    const { context } = this;
    const { node, former, head, edit, settings } = due;
    if (mayHaveRenames(before, head.table)) {
      const { RenameFinder } = await import("../releases/renamed-columns.ts");
      await new RenameFinder(context, this.renames).inTables(node, before, head.table);
    }
    const comparer = this.prepared.get(node.id) ?? (await this.comparerFor(due));
    const above = this.origins.above(node);
    const compared = pinned
      ? await this.compareNoisy(comparer, due, before, pinned, above)
      : await comparer.plain(before, head.table);
    const { moves, measurement, excused, doubtful } = compared;
    const rows = { base: measurement.rows.before, head: measurement.rows.after };
    if (edit?.limit && !moves.some(({ kind, level }) => kind === "row-count" && level === "warn"))
      this.found.own(node, [edit.limit]);
    if (excused.length > 0) {
      const message = `In \`${displayName(node)}\`, ${quoted(excused)} came out otherwise by the clock, chance or the order of rows. Both sides work that out in the same way, so it is no finding.`;
      context.notice({ message, location: node.location });
    }
    this.found.doubtful(node, doubtful);
    const cause = holdsData(context, node) ? { node, isData: true } : above.origin;
    const shown = cause && moves.length > 0 ? await this.ownMoves(comparer, due, pinned, moves, cause) : moves;
    const mayHide = edit && former && this.baseRows.concerns(node) && cause?.isData !== false && !shown.some(warns);
    const hidden = mayHide ? await this.baseRows.movesOf({ node, former }, comparer, settings, pinned) : [];
    if (moves.length + doubtful.length + hidden.length === 0) return this.recordIdentical(node, rows, compared.noisy);

    const own = [...hidden, ...shown];
    this.found.own(node, own);
    for (const move of own) this.columnOrigins.record(node, move, node);
    const told = new Set(shown.map(subjectOf));
    const inherited = moves.filter((move) => !told.has(subjectOf(move)));
    if (cause) await this.reportInherited(node, inherited, cause);
    const leads = !cause || own.some(warns);
    this.origins.record(node, {
      origin: leads ? { node, isData: false } : cause,
      changesInput: doubtful.length + hidden.length > 0 || moves.some(({ kind }) => kind !== "column-added"),
    });
    const { delta } = measurement;
    this.comparisons.push({
      node: node.id,
      identical: false,
      rows,
      ...(delta?.byKey && { by_key: delta.byKey }),
      figures: delta?.shifts.flatMap((shift) => figuresOf(shift, measurement.rows, context.showsValues)) ?? [],
    });
  }

  private async reportInherited(node: Node, moves: readonly Judged[], cause: Origin): Promise<void> {
    for (const move of moves) {
      const start = (cause.node !== node && (await this.columnOrigins.startOf(node, move))) || cause.node;
      this.columnOrigins.record(node, move, start);
      this.found.inherited(node, move, { ...cause, node: start });
    }
  }

  /** A replay runs no hook, so the built tables are compared too, in the columns that noise does not feed. */
  private async compareNoisy(
    comparer: OutputComparer,
    { node, head, edit }: Due,
    before: Table,
    pinned: PinnedPair,
    above: Movement,
  ): Promise<Compared> {
    const compared = await comparer.noisy(before, head.table, { ...pinned, hasSameInputs: !above.changesInput });
    if (compared.measurement.delta || compared.doubtful.length > 0) return compared;
    const hasOtherHooks = await this.hookEdits.write(node);
    // Other hooks may change any row, and a tie that the base broke is no noise.
    const excuses = (kind: NoiseKind): boolean => kind !== "order" || !(hasOtherHooks || edit?.losesSortKey);
    const isQuiet = (name: string): boolean =>
      [pinned.before, pinned.after].every(({ noise }) => {
        const values = noise.ofValues(name);
        // The columns that a snapshot adds follow from its query's.
        if (!values && node.kind === "snapshot") return compared.noisy.length === 0;
        const rows = [...noise.ofRows].filter((kind) => kind === "chance" || !hasOtherHooks);
        return ![...rows, ...(values ?? [])].some(excuses);
      });
    const moved = await comparer.moveIn(before, head.table, isQuiet);
    if (!moved && hasOtherHooks)
      this.found.hookedNoise(
        node,
        head.table.columns.flatMap(({ name }) => (isQuiet(name) ? [] : name)),
      );
    return moved ?? compared;
  }

  /** The moves that are the node's own doing, though `cause` moves its inputs too. */
  private async ownMoves(
    comparer: OutputComparer,
    { node, former, head, settings }: Due,
    pinned: PinnedPair | undefined,
    moves: readonly Judged[],
    cause: Origin,
  ): Promise<readonly Judged[]> {
    const { context } = this;
    if (cause.node === node) {
      if (node.kind !== "seed" || !former) return [];
      return (await this.hookEdits.write(node)) ? moves : retypedByConfig(node, former, moves);
    }
    if (cause.isData && (await usesOtherState(context, node))) return moves;
    if (!isEdited(context, node)) return [];
    const before = former && (await pinned?.onHeadInputs(successorsOf(context, former)));
    const replayed = before?.table ?? (former && (await onHeadInputs(context, former)));
    if (!replayed) return moves;
    const table = settings.compared(replayed);
    const found =
      pinned && before
        ? await comparer.noisy(table, head.table, { before, after: pinned.after, hasSameInputs: true })
        : await comparer.plain(table, head.table);
    this.found.doubtful(node, found.doubtful);
    // A snapshot or a hook adds columns that no replay has.
    const subjects = new Set(moves.map(subjectOf));
    const own = found.moves.filter((move) => move.kind !== "column-added" || subjects.has(subjectOf(move)));
    return cause.isData ? own : moves.filter((move) => own.map(subjectOf).includes(subjectOf(move)));
  }

  private async rolesIn({ id }: Node, { columns }: Table): Promise<Map<string, Role>> {
    const numbers = columns.filter((column) => isNumber({ family: familyOf(column) }));
    if (numbers.length === 0) return new Map();
    const lineage = await this.context.lineage();
    this.roles ??= new Roles(lineage);
    const { roles } = this;
    return new Map(numbers.map(({ name }) => [name, roles.of({ table: id, name })]));
  }

  private async comparerFor({ node, former, settings, head: { table } }: Due): Promise<OutputComparer> {
    const { head, base, replayer, showsValues } = this.context;
    const { project, invocation } = head.compiler;
    return new OutputComparer({
      database: head.warehouse.database,
      startedAt: invocation.startedAt,
      settings,
      keys: [...(base && former ? declaredKeys(base.project, former) : []), ...declaredKeys(project, node)],
      roles: await this.rolesIn(node, table),
      showsValues,
      renames: this.renames.get(node.id),
      controls: new Controls(replayer, invocation.startedAt),
    });
  }
}

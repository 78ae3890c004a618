import { SqlError } from "../database/errors.ts";
import { repr } from "../jinja/index.ts";
import { configList } from "../project/config.ts";
import { displayName, type Node } from "../project/nodes.ts";
import { type Comparison, type Finding, MOVEMENT_KINDS } from "../report/model.ts";
import { schedule } from "../run/scheduler.ts";
import { type Edit, readEdit } from "./edits.ts";
import { counterpartOf, holdsData, type Inquiry, isEdited } from "./inquiry.ts";
import { declaredKeys } from "./keys.ts";
import type { Judged } from "./moves.ts";
import { Controls } from "./noise/controls.ts";
import { type PinnedPair, pinOutputs } from "./noise/pinned-outputs.ts";
import { type Movement, type Origin, Origins } from "./origins.ts";
import { type Compared, OutputComparer } from "./output-comparer.ts";
import { type OutputPair, readOutputs } from "./output-pairs.ts";
import { onHeadInputs, successorsOf, usesOtherState } from "./own-share.ts";
import { quoted } from "./phrases.ts";
import { orRefusal } from "./refusal.ts";
import { inputsOf } from "./replay.ts";
import type { Table } from "./rows/tables.ts";
import { figuresOf } from "./shifts.ts";

/** A node whose outputs need a closer look. */
interface Due extends OutputPair {
  readonly former: Node | undefined;
  readonly edit: Edit | undefined;
}

const subjectOf = ({ kind, column }: Judged): string => `${kind} ${column}`;
const postHooksOf = (node: Node): string => repr([...configList(node, "post-hook")]);

/** Compares what both commits built, each node after those that it reads. */
export class Outputs {
  readonly findings: Finding[] = [];
  readonly comparisons: Comparison[] = [];
  private readonly origins: Origins;

  constructor(private readonly inquiry: Inquiry) {
    this.origins = new Origins(inquiry.head.compiler.project, (node) => !counterpartOf(inquiry, node));
  }

  async compare(): Promise<void> {
    const { head, base } = this.inquiry;
    const due = new Map<string, Due>();
    for (const pair of await readOutputs(this.inquiry)) {
      const former = counterpartOf(this.inquiry, pair.node);
      const was = pair.base && former && base?.runner.outcomes.get(former.id)?.sql;
      const edit = await readEdit(this.inquiry.trees, was, head.outcomes.get(pair.node.id)?.sql);
      if (!this.settle(pair, edit)) due.set(pair.node.id, { ...pair, former, edit });
    }
    if (due.size === 0) return;
    const readable = [...due.values()].flatMap(({ node, former, ...sides }) =>
      former && [sides.head, sides.base].every((side) => side && !(side.digest instanceof SqlError))
        ? { node, former }
        : [],
    );
    const pinned = base && (await pinOutputs({ ...this.inquiry, base }, readable));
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
  private settle({ node, head, base }: OutputPair, edit: Edit | undefined): boolean {
    if (head.digest instanceof SqlError) return false;
    if (!base) return true;
    if (base.digest instanceof SqlError || base.digest.hash !== head.digest.hash) return false;
    const { rows, stamped } = head.digest;
    // After such an edit, whether the outputs are equal depends on the second or on luck.
    if (edit && (stamped.length > 0 || edit.drawsChance || edit.losesSortKey)) return false;
    this.tell(node, edit?.limit ? [edit.limit] : []);
    this.recordIdentical(node, { base: rows, head: rows }, stamped);
    return true;
  }

  private recordIdentical(node: Node, rows: Comparison["rows"], noise: readonly string[]): void {
    if (node.kind === "source") return;
    this.comparisons.push({ node: node.id, identical: true, rows, figures: [], ...(noise.length > 0 && { noise }) });
  }

  private async examine(due: Due, pinned: PinnedPair | undefined): Promise<void> {
    const { node, head, base } = due;
    if (head.digest instanceof SqlError) return this.recordUnreadable(due, head.digest);
    if (!base) return;
    if (base.digest instanceof SqlError)
      return this.reportUnchecked(
        node,
        "info",
        "The base's rows cannot be read, so the head's are not compared with them.",
      );
    const refusal = await orRefusal(this.compareRows(due, base.table, pinned));
    if (refusal) this.reportUnchecked(node, "warn", `It could not be compared with the base. ${this.quote(refusal)}`);
  }

  private async compareRows(due: Due, before: Table, pinned: PinnedPair | undefined): Promise<void> {
    const { inquiry } = this;
    const { node, head, edit } = due;
    const comparer = this.comparerFor(due);
    const above = this.origins.above(node);
    const compared = pinned
      ? await this.compareNoisy(comparer, due, before, pinned, above)
      : await comparer.plain(before, head.table);
    const { moves, measurement, excused, doubtful } = compared;
    const rows = { base: measurement.rows.before, head: measurement.rows.after };
    if (edit?.limit && !moves.some(({ kind, level }) => kind === "row-count" && level === "warn"))
      this.tell(node, [edit.limit]);
    if (excused.length > 0) {
      const message = `In \`${displayName(node)}\`, ${quoted(excused)} came out otherwise by the clock, chance or the order of rows. Both sides work that out in the same way, so it is no finding.`;
      inquiry.notice({ message, location: node.location });
    }
    this.reportDoubt(node, doubtful);
    if (moves.length + doubtful.length === 0) return this.recordIdentical(node, rows, compared.noisy);

    const cause = holdsData(inquiry, node) ? { node, isData: true } : above.origin;
    const own = cause ? await this.ownMoves(comparer, due, pinned, moves, cause) : moves;
    this.tell(node, own);
    this.tellInherited(
      node,
      moves.filter((move) => !own.map(subjectOf).includes(subjectOf(move))),
      cause,
    );
    const leads = !cause || own.some(({ level }) => level === "warn");
    this.origins.record(node, {
      origin: leads ? { node, isData: false } : cause,
      changesInput: doubtful.length > 0 || moves.some(({ kind }) => kind !== "column-added"),
    });
    const { delta } = measurement;
    this.comparisons.push({
      node: node.id,
      identical: false,
      rows,
      ...(delta?.byKey && { by_key: delta.byKey }),
      figures: delta?.shifts.flatMap((shift) => figuresOf(shift, inquiry.showsValues)) ?? [],
    });
  }

  /** A replay runs no hook, so the built tables are compared too, in the columns that noise does not feed. */
  private async compareNoisy(
    comparer: OutputComparer,
    { node, former, head, edit }: Due,
    before: Table,
    pinned: PinnedPair,
    above: Movement,
  ): Promise<Compared> {
    const compared = await comparer.noisy(before, head.table, { ...pinned, hasSameInputs: !above.changesInput });
    if (compared.measurement.delta || compared.doubtful.length > 0) return compared;
    const hasOtherHooks = former !== undefined && postHooksOf(former) !== postHooksOf(node);
    const isQuiet = (name: string): boolean =>
      [pinned.before, pinned.after].every(({ noise }) => {
        // The columns that a snapshot adds follow from its query's.
        const values = noise.ofValues(name) ?? (node.kind === "snapshot" ? compared.noisy.map(() => "clock") : []);
        // New hooks may change any row, and a tie that the base broke is no noise.
        const rows = [...noise.ofRows].filter((kind) => kind === "chance" || !hasOtherHooks);
        return [...rows, ...values].every((kind) => kind === "order" && edit?.losesSortKey);
      });
    return (await comparer.moveIn(before, head.table, isQuiet)) ?? compared;
  }

  /** The moves that are the node's own doing, though `cause` moves its inputs too. */
  private async ownMoves(
    comparer: OutputComparer,
    { node, former, head, settings }: Due,
    pinned: PinnedPair | undefined,
    moves: readonly Judged[],
    cause: Origin,
  ): Promise<readonly Judged[]> {
    const { inquiry } = this;
    if (cause.node === node) return [];
    if (cause.isData && (await usesOtherState(inquiry, node))) return moves;
    if (!isEdited(inquiry, node)) return [];
    const before = former && (await pinned?.onHeadInputs(successorsOf(inquiry, former)));
    const replayed = before?.table ?? (former && (await onHeadInputs(inquiry, former)));
    if (!replayed) return moves;
    const table = settings.compared(replayed);
    const found =
      pinned && before
        ? await comparer.noisy(table, head.table, { before, after: pinned.after, hasSameInputs: true })
        : await comparer.plain(table, head.table);
    this.reportDoubt(node, found.doubtful);
    // A snapshot or a hook adds columns that no replay has.
    const subjects = new Set(moves.map(subjectOf));
    const own = found.moves.filter((move) => move.kind !== "column-added" || subjects.has(subjectOf(move)));
    return cause.isData ? own : moves.filter((move) => own.map(subjectOf).includes(subjectOf(move)));
  }

  private comparerFor({ node, former, settings }: Due): OutputComparer {
    const { head, base, replayer, showsValues } = this.inquiry;
    const { project, invocation } = head.compiler;
    return new OutputComparer({
      database: head.warehouse.database,
      startedAt: invocation.startedAt,
      settings,
      keys: [...(base && former ? declaredKeys(base.project, former) : []), ...declaredKeys(project, node)],
      showsValues,
      controls: new Controls(replayer, invocation.startedAt),
    });
  }

  /** Tells of moves that the node's own change makes. */
  private tell(node: Node, moves: readonly Judged[]): void {
    if (moves.length === 0) return;
    const { head, changes } = this.inquiry;
    const inlined = inputsOf(head.compiler.project, node).ephemerals.filter(({ id }) => changes.has(id));
    const through =
      inlined.length > 0 && !changes.has(node.id) ? ` The change is in ${quoted(inlined.map(displayName))}.` : "";
    for (const [index, { kind, level, message }] of moves.entries())
      this.findings.push({
        kind,
        node: node.id,
        location: node.location,
        level,
        message: index === 0 ? message + through : message,
      });
  }

  private tellInherited(node: Node, moves: readonly Judged[], cause: Origin | undefined): void {
    const start = cause && cause.node !== node && { starts_at: cause.node.id };
    for (const { kind, level, message, breaksReaders } of moves) {
      const isExplained = cause?.isData && !(breaksReaders && start);
      this.findings.push({
        kind,
        node: node.id,
        location: node.location,
        level: isExplained ? "info" : level,
        message,
        ...start,
      });
    }
  }

  private reportDoubt(node: Node, columns: readonly string[]): void {
    if (columns.length === 0) return;
    const message = `${quoted(columns)} came out otherwise, and the edit cannot be told from the clock, chance or the order of rows.`;
    this.reportUnchecked(node, "warn", message, ["row-count", "fan-out", "null-rate", "value-shift"]);
  }

  /** Postgres checks a view's SQL when it is made, but meets a bad cast or a division by zero only when it is read. */
  private recordUnreadable({ node, base }: OutputPair, refusal: SqlError): void {
    const parents = inputsOf(this.inquiry.head.compiler.project, node).relations;
    const isTold = (parent: Node): boolean =>
      this.findings.some((finding) => finding.node === parent.id && finding.kind === "unchecked");
    const isOld = base?.digest instanceof SqlError && base.digest.message === refusal.message;
    const isRepeat = parents.some(isTold) || (isOld && !isEdited(this.inquiry, node));
    const message = `It builds, but reading its rows fails. ${this.quote(refusal)}${isOld ? " The base's fails the same way." : ""}`;
    this.reportUnchecked(node, isRepeat ? "info" : "warn", message, isRepeat ? [] : MOVEMENT_KINDS);
  }

  /** Postgres's words may hold the value that it refused. */
  private quote({ message, fields }: SqlError): string {
    return this.inquiry.showsValues ? `Postgres says: ${message}.` : `Postgres gives the error ${fields.code}.`;
  }

  private reportUnchecked(
    { id, location }: Node,
    level: Finding["level"],
    message: string,
    hidden: readonly Finding["kind"][] = MOVEMENT_KINDS,
  ): void {
    this.findings.push({
      kind: "unchecked",
      node: id,
      level,
      message,
      location,
      ...(hidden.length > 0 && { may_hide: hidden }),
    });
  }
}

import { SqlError } from "../database/errors.ts";
import type { Connection } from "../database/types.ts";
import { displayName, type Node } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import type { Comparison, Finding } from "../report/model.ts";
import { schedule } from "../run/scheduler.ts";
import { BaseQuery, type Noise } from "./base-query.ts";
import { counterpartOf, type Inquiry, isEdited, withScratch } from "./inquiry.ts";
import { declaredKeys } from "./keys.ts";
import { type Judged, rowMoves, shapeMoves } from "./moves.ts";
import { quoted, rowsOf } from "./phrases.ts";
import { orRefusal, type Reading, readOutputs } from "./reading.ts";
import { inputsOf } from "./replay.ts";
import { type Measurement, measure } from "./rows/measure.ts";
import type { Sides } from "./rows/pairing.ts";
import type { Table } from "./rows/tables.ts";
import { figuresOf } from "./shifts.ts";

/** Where a movement starts. */
export interface Origin {
  readonly node: Node;
  /** Whether it starts in the rows of a seed or fixture, or in their order, and not in code. */
  readonly isData: boolean;
}

/** What the models below a node need to know of it. */
interface State extends Noise {
  /** Whether it gives them the same input on both sides, but for noise. */
  readonly isSteady: boolean;
  readonly origin?: Origin | undefined;
}

interface Compared {
  readonly moves: readonly Judged[];
  readonly measurement: Measurement;
}

const STEADY: State = { isSteady: true };
const subjectOf = ({ kind, column }: Judged): string => `${kind} ${column}`;

function tiedMove({ unverified, rows }: Measurement): Judged {
  const message = `${rowsOf(unverified, rows.before)} come out otherwise, in values that depend on the order in which rows are read.`;
  return { kind: "value-shift", level: "info", message };
}

/** Changed code outweighs changed rows. */
function gravestOrigin(states: readonly State[]): Origin | undefined {
  const origins = states.flatMap(({ origin }) => origin ?? []);
  return origins.find(({ isData }) => !isData) ?? origins[0];
}

/** Compares what both commits built, each node after those that it reads. */
export class Outputs {
  readonly findings: Finding[] = [];
  readonly comparisons: Comparison[] = [];
  private readonly states = new Map<string, State>();

  constructor(private readonly inquiry: Inquiry) {}

  async compare(): Promise<void> {
    const { head } = this.inquiry;
    const readings = await readOutputs(this.inquiry);
    const due = new Set([...readings.values()].filter((reading) => !this.settle(reading)).map(({ node }) => node.id));
    if (due.size === 0) return;
    await schedule({
      order: head.compiler.project.buildGraph,
      due,
      concurrency: head.warehouse.database.concurrency,
      failFast: false,
      run: async (id) => {
        const reading = readings.get(id);
        if (reading) await this.examine(reading);
        return false;
      },
      skip: () => {},
    });
  }

  /** Where the node's output starts to differ from the base's, if it does. */
  originOf(id: string): Origin | undefined {
    return this.states.get(id)?.origin;
  }

  private statesAbove(node: Node): State[] {
    return inputsOf(this.inquiry.head.compiler.project, node).relations.map((parent) => this.stateOf(parent));
  }

  private stateOf(node: Node): State {
    const known = this.states.get(node.id);
    if (known) return known;
    if (!this.inquiry.affected.has(node.id)) return STEADY;
    if (node.kind !== "source") {
      // A new model passes on what moved above it. Its readers are edited, so their own share is looked for.
      const origin = counterpartOf(this.inquiry, node) ? undefined : gravestOrigin(this.statesAbove(node));
      this.states.set(node.id, { isSteady: false, origin });
      return this.stateOf(node);
    }
    // A source with no table of its own on the base is its seed, or else both sides share it.
    return node.seed === undefined ? STEADY : this.stateOf(nodeOf(this.inquiry.head.compiler.project, node.seed));
  }

  /** Records a node that needs no closer look. */
  private settle(reading: Reading): boolean {
    const { head, base } = reading;
    if (head.digest instanceof SqlError) return false;
    if (!base) return true;
    if (base.digest instanceof SqlError || base.digest.hash !== head.digest.hash) return false;
    this.recordIdentical(reading, { before: head.digest.rows, after: head.digest.rows }, reading.isSameShape, false);
    return true;
  }

  private recordIdentical(reading: Reading, rows: Measurement["rows"], isSteady: boolean, isNoisy: boolean): void {
    const { node, head, base = head } = reading;
    this.states.set(node.id, { isSteady, isNoisy, variants: isSteady ? [base.table.sql, head.table.sql] : undefined });
    if (node.kind === "source") return;
    this.comparisons.push({
      node: node.id,
      identical: true,
      rows: { base: rows.before, head: rows.after },
      figures: [],
    });
  }

  private async examine(reading: Reading): Promise<void> {
    const { inquiry } = this;
    const { node, head, base } = reading;
    if (head.digest instanceof SqlError) return this.recordUnreadable(reading, head.digest);
    if (!base) return;
    if (base.digest instanceof SqlError) {
      const message = `The base's \`${displayName(node)}\` cannot be read, so the head's is not compared with it.`;
      return inquiry.notice({ message, location: node.location });
    }
    const parents = this.statesAbove(node);
    const isSameSql = inquiry.head.outcomes.get(node.id)?.sql === inquiry.base?.runner.outcomes.get(node.id)?.sql;
    // The same SQL on the same inputs can only differ by chance.
    if (
      node.kind !== "source" &&
      isSameSql &&
      !inquiry.base?.isolated &&
      !isEdited(inquiry, node) &&
      parents.every(({ isSteady }) => isSteady)
    )
      return this.recordIdentical(reading, { before: base.digest.rows, after: head.digest.rows }, true, true);
    const inherited = gravestOrigin(parents);
    const refusal = await orRefusal(
      withScratch(inquiry, (connection) => this.look(connection, reading, base.table, inherited)),
    );
    if (refusal) this.report(node, "warn", `It could not be compared with the base. ${this.quote(refusal)}`);
  }

  private async look(connection: Connection, reading: Reading, before: Table, inherited?: Origin): Promise<void> {
    const { inquiry } = this;
    const { node, head, settings, isSameShape } = reading;
    const { showsValues } = inquiry;
    const query = BaseQuery.of(inquiry, node);
    let controls: Promise<Sides | undefined> | undefined;
    const compareWith = async (table: Table): Promise<Compared> => {
      const measurement = await measure(connection, {
        before: table,
        after: head.table,
        startedAt: inquiry.head.compiler.invocation.startedAt,
        keys: this.keysOf(node),
        showsValues,
        controls: async () => {
          controls ??= query?.controls(connection, (id) => this.states.get(id));
          return controls;
        },
      });
      return {
        measurement,
        moves: [...shapeMoves(table, head.table), ...rowMoves(measurement, settings, showsValues)],
      };
    };

    const { moves: sure, measurement } = await compareWith(before);
    const { rows, delta, unsteady, hasFloats, unverified } = measurement;
    const isNoisy = unsteady.length > 0;
    if (isNoisy) {
      const message = `In \`${displayName(node)}\`, the clock, chance or the order of rows decides ${quoted(unsteady)}, so only what two builds agree on is compared.`;
      inquiry.notice({ message, location: node.location });
    }
    // Where only ties decide, these rows did come out otherwise. That is no fault, but neither is it identical.
    const isTied = sure.length === 0 && unverified > 0 && !query?.meetsChance();
    const moves = isTied ? [tiedMove(measurement)] : sure;
    if (moves.length === 0) return this.recordIdentical(reading, rows, isSameShape && (isNoisy || hasFloats), isNoisy);

    const isData = this.holdsData(node) || (isTied && !inherited);
    const cause = isData ? { node, isData } : inherited;
    let own = cause ? [] : moves;
    if (!isData && inherited && isEdited(inquiry, node)) {
      const replayed = await query?.onHead(connection);
      const found = replayed ? (await compareWith(settings.compared(replayed))).moves : moves;
      const subjects = new Set(found.map(subjectOf));
      own = inherited.isData ? found : moves.filter((move) => subjects.has(subjectOf(move)));
    }
    this.tell(node, moves, own, cause);
    const leads = !cause || own.some(({ level }) => level === "warn");
    const origin = leads ? { node, isData: false } : cause;
    this.states.set(node.id, { isSteady: false, origin, isNoisy, variants: isNoisy ? await controls : undefined });
    this.comparisons.push({
      node: node.id,
      identical: false,
      rows: { base: rows.before, head: rows.after },
      ...(delta?.byKey && { by_key: delta.byKey }),
      figures: delta?.shifts.flatMap((shift) => figuresOf(shift, showsValues)) ?? [],
    });
  }

  /** `own` are the moves that the node's own change makes. The others come from `cause`. */
  private tell(node: Node, moves: readonly Judged[], own: readonly Judged[], cause: Origin | undefined): void {
    const { head, changes } = this.inquiry;
    const inlined = inputsOf(head.compiler.project, node).ephemerals.filter(({ id }) => changes.has(id));
    const through =
      inlined.length > 0 && !changes.has(node.id) ? ` The change is in ${quoted(inlined.map(displayName))}.` : "";
    const place = { node: node.id, location: node.location };
    for (const [index, { kind, level, message }] of own.entries())
      this.findings.push({ kind, ...place, level, message: index === 0 ? message + through : message });
    const told = new Set(own.map(subjectOf));
    for (const { kind, level, message, breaksReaders } of moves.filter((move) => !told.has(subjectOf(move)))) {
      const start = cause && cause.node !== node && { starts_at: cause.node.id };
      const isExplained = cause?.isData && !(breaksReaders && start);
      this.findings.push({ kind, ...place, level: isExplained ? "info" : level, message, ...start });
    }
  }

  /** Whether the node's rows are written in a file that the change edits. */
  private holdsData(node: Node): boolean {
    const { head, base } = this.inquiry;
    if (node.kind === "source" || head.compiler.project.fixtures.has(node.id)) return true;
    const before = counterpartOf(this.inquiry, node);
    if (!base || !before) return false;
    if (base.project.fixtures.has(before.id)) return true;
    const [now, was] = [head.compiler.project, base.project].map(({ packages }) => packages.get(node.package)?.files);
    return node.kind === "seed" && now?.origin(node.path) !== was?.origin(before.path);
  }

  private keysOf(node: Node): string[][] {
    const { head, base } = this.inquiry;
    const before = counterpartOf(this.inquiry, node);
    return [
      ...(base && before ? declaredKeys(base.project, before) : []),
      ...declaredKeys(head.compiler.project, node),
    ];
  }

  /** Postgres checks a view's SQL when it is made, but meets a bad cast or a division by zero only when it is read. */
  private recordUnreadable({ node, base }: Reading, refusal: SqlError): void {
    const parents = inputsOf(this.inquiry.head.compiler.project, node).relations;
    const isTold = (parent: Node): boolean =>
      this.findings.some((finding) => finding.node === parent.id && finding.kind === "unchecked");
    const isOld = base?.digest instanceof SqlError && base.digest.message === refusal.message;
    const level = parents.some(isTold) || (isOld && !isEdited(this.inquiry, node)) ? "info" : "warn";
    const blame = isOld ? " The base's fails the same way." : "";
    this.report(node, level, `It builds, but reading its rows fails. ${this.quote(refusal)}${blame}`);
  }

  /** Postgres's words may hold the value that it refused. */
  private quote({ message, fields }: SqlError): string {
    return this.inquiry.showsValues ? `Postgres says: ${message}.` : `Postgres gives the error ${fields.code}.`;
  }

  private report({ id, location }: Node, level: Finding["level"], message: string): void {
    this.findings.push({ kind: "unchecked", node: id, level, message, location });
  }
}

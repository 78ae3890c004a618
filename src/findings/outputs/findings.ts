import type { SqlError } from "../../database/errors.ts";
import { inputsOf } from "../../project/inputs.ts";
import { displayName, type Node } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { type Finding, type FindingKind, MOVEMENT_KINDS } from "../../report/model.ts";
import { quoted } from "../phrases.ts";
import type { Judged } from "./moves.ts";
import type { Origin } from "./origins.ts";

export const ROW_KINDS: readonly FindingKind[] = ["row-count", "fan-out", "null-rate", "value-shift"];

/** Words what the comparison of outputs finds. */
export class OutputFindings {
  readonly all: Finding[] = [];

  constructor(
    private readonly project: Project,
    private readonly changes: { has(id: string): boolean },
    private readonly showsValues: boolean,
  ) {}

  /** Moves that the node's own change makes. */
  own(node: Node, moves: readonly Judged[]): void {
    if (moves.length === 0) return;
    const inlined = inputsOf(this.project, node).ephemerals.filter(({ id }) => this.changes.has(id));
    const isInlined = inlined.length > 0 && !this.changes.has(node.id);
    const through = isInlined ? ` The change is in ${quoted(inlined.map(displayName))}.` : "";
    for (const [index, { kind, level, message, column, former_column }] of moves.entries())
      this.add(node, { kind, level, message: index === 0 ? message + through : message, column, former_column });
  }

  inherited(node: Node, move: Judged, cause: Origin): void {
    const { kind, level, message, breaksReaders, column, former_column } = move;
    const start = cause.node !== node && { starts_at: cause.node.id };
    const isExplained = cause.isData && !(breaksReaders && start);
    this.add(node, { kind, level: isExplained ? "info" : level, message, column, former_column, ...start });
  }

  /** Edited columns that differ, where noise may be the cause as well. */
  doubtful(node: Node, columns: readonly string[]): void {
    if (columns.length === 0 || this.isUnchecked(node)) return;
    const message = `${quoted(columns)} came out otherwise, and the edit cannot be told from the clock, chance or the order of rows.`;
    this.add(node, { kind: "unchecked", level: "warn", message, may_hide: ROW_KINDS });
  }

  /** Columns that noise feeds are compared by running the query again, which runs no hook. */
  hookedNoise(node: Node, columns: readonly string[]): void {
    if (columns.length === 0 || this.isUnchecked(node)) return;
    const message = `An edited hook writes its rows, and what that does to ${quoted(columns)} cannot be told from the clock or chance.`;
    this.add(node, { kind: "unchecked", level: "warn", message, may_hide: ROW_KINDS });
  }

  /** Postgres checks a view's SQL when it is made, but meets a bad cast or a division by zero only when it is read. */
  unreadable(node: Node, refusal: SqlError, { isOld, isEdited }: { isOld: boolean; isEdited: boolean }): void {
    const isRepeat = (isOld && !isEdited) || inputsOf(this.project, node).relations.some(this.isUnchecked);
    const message = `It builds, but reading its rows fails. ${this.quote(refusal)}${isOld ? " The base's fails the same way." : ""}`;
    const weight = isRepeat ? ({ level: "info" } as const) : ({ level: "warn", may_hide: MOVEMENT_KINDS } as const);
    this.add(node, { kind: "unchecked", message, ...weight });
  }

  /** Only `info`, as the change may be what mends it. */
  unreadableOnBase(node: Node): void {
    const message = "The base's rows cannot be read, so the head's are not compared with them.";
    this.add(node, { kind: "unchecked", level: "info", message, may_hide: MOVEMENT_KINDS });
  }

  uncompared(node: Node, refusal: SqlError): void {
    const message = `It could not be compared with the base. ${this.quote(refusal)}`;
    this.add(node, { kind: "unchecked", level: "warn", message, may_hide: MOVEMENT_KINDS });
  }

  private readonly isUnchecked = ({ id }: Node): boolean =>
    this.all.some(({ node, kind }) => node === id && kind === "unchecked");

  /** Postgres's words may hold the value that it refused. */
  private quote({ message, fields }: SqlError): string {
    return this.showsValues ? `Postgres says: ${message}.` : `Postgres gives the error ${fields.code}.`;
  }

  private add({ id, location }: Node, finding: Omit<Finding, "node" | "location">): void {
    this.all.push({ node: id, ...finding, location });
  }
}

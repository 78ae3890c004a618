import { addTo } from "../../group.ts";
import {
  type Column,
  childrenOf,
  conjunctsOf,
  type Expression,
  isAggregate,
  type Literal,
  nodesIn,
  type SqlNode,
  typeNamed,
} from "../../sql/index.ts";
import { isJson, isScalar, type Kind, kindOfType } from "../kinds.ts";
import type { StoredColumn } from "./catalog.ts";
import { type Focus, isExpression } from "./edit.ts";
import type { Step } from "./relations.ts";
import { Origins, type Relevance } from "./trace.ts";

/** A literal that the SQL holds a column's values against. */
export interface Hint {
  readonly text: string;
  readonly form: "number" | "text" | "like" | "regex";
  readonly isEdited: boolean;
  /** Whether it is one side of a comparison. */
  readonly isBound: boolean;
}

/** A value that passes a filter. Those `beyond` it do too: 1 for larger ones, and -1 for smaller ones. */
export interface Wish {
  readonly value: string | null;
  readonly beyond: number;
}

export const ORDERINGS = ["<", "<=", ">", ">="];
export const COMPARISONS = ["=", "<>", ...ORDERINGS];
export const LIKES = ["~~", "~~*", "!~~", "!~~*"];
export const MATCHES = ["~", "~*", "!~", "!~*"];
/** Functions whose literals name a unit, a zone or a format, and no value. */
const TAKE_SETTINGS = [
  "encode",
  "decode",
  "convert_to",
  "convert_from",
  "timezone",
  "to_char",
  "date_trunc",
  "date_part",
  "extract",
];
/** Beyond this many columns, a comparison says too little of each. */
const MOST_RELATED = 6;

export const isConstant = (node: SqlNode): boolean =>
  !nodesIn(node).some(
    (part) => part.kind === "column" || part.kind === "star" || isAggregate(part) || ("over" in part && part.over),
  );

const literalsIn = (node: SqlNode): Literal[] =>
  nodesIn(node)
    .filter((part) => part.kind === "literal")
    .filter(({ type }) => type === "number" || type === "string");

function formIn(parent: SqlNode, { type }: Literal): Hint["form"] {
  if (type === "number") return "number";
  const sign = "operator" in parent ? parent.operator : parent.kind === "call" ? parent.name : "";
  if (LIKES.includes(sign) || sign.includes("like_escape")) return "like";
  return MATCHES.includes(sign) || /regex|^substring$|similar/.test(sign) ? "regex" : "text";
}

/** A whole number passes as any number, and the other casts of a text that is read as JSON are of its members. */
const rankOf = (content: Kind | undefined): number => (isJson(content) ? 2 : Number(content === "integer"));

/** What the SQL says of the values that are worth trying in each input column. */
export class Hints {
  readonly literals = new Map<StoredColumn, Hint[]>();
  /** Values that pass a filter. */
  readonly wanted = new Map<StoredColumn, Wish[]>();
  /** What a text must hold to survive its cast. */
  readonly contents = new Map<StoredColumn, Kind>();
  /** The texts that are held against a word or a pattern, as in `nullif(age, '')::int`. */
  readonly tested = new Set<StoredColumn>();
  /** Pairs of columns that a join equates. */
  readonly joined: [StoredColumn, StoredColumn][] = [];
  /** Columns that meet in a comparison or a sum. */
  readonly related = new Map<StoredColumn, StoredColumn[]>();
  /** Columns whose repeats make groups. */
  readonly grouping = new Set<StoredColumn>();
  /** Whole numbers in the edit, which may be counts of rows. */
  readonly counts: number[] = [];
  readonly origins = new Origins(false);
  readonly carried = new Origins(true);

  constructor(steps: readonly Step[], deciding: Relevance, relevant: Relevance, focus: Focus) {
    for (const step of steps) for (const node of nodesIn(step.query)) this.readCast(step, node);
    for (const [step, nodes] of relevant.nodes) {
      const edited = new Set(focus.nodes.get(step));
      for (const node of nodes) {
        this.readLiterals(step, node, edited);
        this.readLinks(step, node);
        this.readTest(step, node);
        // The filter of a test finds the rows that must not be.
        if (!deciding.nodes.get(step)?.has(node)) continue;
        if (node.kind === "select") this.readFilters(step, node.where);
        if (node.kind === "join") this.readFilters(step, node.on);
      }
    }
    for (const node of [...focus.nodes.values()].flat()) this.readEdit(node, focus);
  }

  private readTest(step: Step, node: SqlNode): void {
    const isTest =
      node.kind === "in" ||
      (node.kind === "call" && node.name === "nullif") ||
      (node.kind === "operation" && ["=", "<>", ...LIKES, ...MATCHES].includes(node.operator));
    const [subject, ...others] = isTest ? childrenOf(node).filter(isExpression) : [];
    if (!subject || kindOfType(step.binding.typeOf(subject)) !== "text" || !others.every(isConstant)) return;
    const origins = this.origins.of(step, subject);
    // A test of a member says nothing of the JSON around it.
    const isWhole = origins.length === 1 && !origins.some((one) => isJson(this.contents.get(one)));
    for (const column of isWhole ? origins : this.carried.of(step, subject)) this.tested.add(column);
  }

  private readCast(step: Step, node: SqlNode): void {
    if (node.kind !== "cast" || kindOfType(step.binding.typeOf(node.operand)) !== "text") return;
    const kind = kindOfType(typeNamed(node.type));
    if (!kind || kind === "text" || kind === "text[]") return;
    const origins = isScalar(kind) ? this.origins.of(step, node.operand) : this.carried.of(step, node.operand);
    for (const column of origins.length === 1 ? origins : this.carried.of(step, node.operand))
      if (rankOf(kind) >= rankOf(this.contents.get(column))) this.contents.set(column, kind);
  }

  private readLiterals(step: Step, node: SqlNode, edited: ReadonlySet<SqlNode>): void {
    if (!isExpression(node) || (node.kind === "call" && TAKE_SETTINGS.includes(node.name))) return;
    const isCase = node.kind === "case";
    const subject = isCase ? node.operand : node;
    const parts = isCase ? node.branches.map(({ when }) => when) : childrenOf(node).filter(isExpression);
    const literals = parts.filter(isConstant).flatMap(literalsIn);
    if (!subject || literals.length === 0) return;
    const isBound = node.kind === "between" || (node.kind === "operation" && ORDERINGS.includes(node.operator));
    for (const column of this.origins.of(step, subject))
      for (const literal of literals)
        addTo(this.literals, column, {
          text: literal.value,
          form: formIn(node, literal),
          isEdited: edited.has(node),
          isBound,
        });
  }

  /** An edited literal may reach its column by a way that is not traced, as through a CTE of constants. */
  private readEdit(node: SqlNode, { nearest, near }: Focus): void {
    const frame = node.kind === "call" ? node.over?.frame : undefined;
    const isCounting =
      node.kind === "literal" || frame || ("operator" in node && isExpression(node)) || node.kind === "between";
    for (const { type, value } of isCounting ? literalsIn(node) : [])
      if (type === "number" && Number.isInteger(Number(value))) this.counts.push(Number(value));
    if (node.kind !== "literal") return;
    for (const literal of literalsIn(node))
      for (const column of nearest.size > 0 ? nearest : near) {
        const known = this.literals.get(column)?.find(({ text }) => text === literal.value);
        addTo(this.literals, column, {
          text: literal.value,
          form: known?.form ?? formIn(node, literal),
          isEdited: true,
          isBound: false,
        });
      }
  }

  private readLinks(step: Step, node: SqlNode): void {
    if (node.kind === "join") for (const [left, right] of step.binding.keysOf(node)) this.link(step, left, right, true);
    const keys =
      node.kind === "select"
        ? [...node.groupBy, ...node.distinctOn]
        : node.kind === "call"
          ? node.over?.partitionBy
          : [];
    for (const key of keys ?? []) for (const column of this.origins.of(step, key)) this.grouping.add(column);
    if (node.kind === "set-operation" && !(node.all && node.operator === "union"))
      for (const column of step.binding.relationOf(node).columns) this.link(step, column, column, false);
    if (node.kind === "between") for (const end of [node.low, node.high]) this.link(step, node.operand, end, false);
    if (node.kind === "call" && !node.over) this.link(step, node, node, false);
    if (!("right" in node) || node.kind === "join" || !node.left) return;
    this.link(step, node.left, node.right, node.kind === "distinct-from" || node.operator === "=");
  }

  private link(step: Step, left: Column | SqlNode, right: Column | SqlNode, isEqual: boolean): void {
    const [ones, others] = [this.origins.of(step, left), this.origins.of(step, right)];
    const all = [...new Set([...ones, ...others])];
    if (all.length <= MOST_RELATED)
      for (const one of all) for (const other of all) if (one !== other) addTo(this.related, one, other);
    if (!isEqual) return;
    const keysOf = (side: Column | SqlNode, origins: readonly StoredColumn[]): readonly StoredColumn[] =>
      origins.length <= 2 ? origins : this.carried.of(step, side);
    // Two keys that are hashed from several columns are equal when those are, in their order.
    if (ones.length > 1 && ones.length === others.length && this.carried.of(step, left).length === 0)
      for (const [place, one] of ones.entries()) this.joined.push([one, others[place] ?? one]);
    else
      for (const one of keysOf(left, ones)) for (const other of keysOf(right, others)) this.joined.push([one, other]);
  }

  private readFilters(step: Step, condition: Expression | undefined): void {
    const columnsOf = (subject: Expression): readonly StoredColumn[] => {
      const origins = this.origins.of(step, subject);
      return origins.length <= 2 ? origins : this.carried.of(step, subject);
    };
    const want = (subject: Expression, values: readonly (string | null)[], beyond = 0): void => {
      for (const column of columnsOf(subject))
        for (const value of values) addTo(this.wanted, column, { value, beyond });
    };
    const valuesOf = (parts: readonly Expression[]): string[] =>
      parts.filter(isConstant).flatMap((part) => {
        const nodes = nodesIn(part);
        // `current_date - 7` is not 7.
        if (nodes.some((node) => node.kind === "operation" || (node.kind === "call" && node.args.length === 0)))
          return [];
        return nodes.flatMap((node) => (node.kind === "literal" && node.type !== "null" ? node.value : [])).slice(0, 1);
      });
    for (const part of conjunctsOf(condition)) {
      if (part.kind === "or") for (const operand of part.operands) this.readFilters(step, operand);
      else if (part.kind === "in" && !part.negated) want(part.operand, valuesOf(part.list));
      else if (part.kind === "between" && !part.negated) want(part.operand, valuesOf([part.low]), 1);
      else if (part.kind === "is" && part.value === "null" && !part.negated) want(part.operand, [null]);
      else if (part.kind === "is" && part.value !== "null")
        want(part.operand, [String((part.value === "true") !== part.negated)]);
      else if (part.kind === "not" && step.binding.columnOf(part.operand)) want(part.operand, ["false"]);
      else if (part.kind === "column") want(part, ["true"]);
      else if (part.kind === "operation" && part.left) {
        const values = valuesOf([part.left, part.right]);
        const direction = (part.operator.startsWith(">") ? 1 : -1) * (isConstant(part.left) ? -1 : 1);
        if (part.operator === "=") want(part, values);
        if (ORDERINGS.includes(part.operator)) want(part, values, direction);
        if (LIKES.slice(0, 2).includes(part.operator))
          want(
            part,
            values.map((value) => value.replaceAll("%", "")),
          );
      }
    }
  }
}

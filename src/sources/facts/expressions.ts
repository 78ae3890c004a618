import {
  type Between,
  type Binding,
  type Call,
  type Case,
  type Column,
  type Connective,
  childrenOf,
  type Expression,
  type FromItem,
  type Is,
  isAggregate,
  isQuery,
  type Literal,
  nodesIn,
  type Quantified,
  type Query,
  type Subquery,
  type Wildcard,
} from "../../sql/index.ts";
import { kindOfType } from "../kinds.ts";
import { cast } from "./casts.ts";
import { compare, isComparison, type Keeps, opposite, recordValue } from "./comparisons.ts";
import { addsUpDifferences, traceCall } from "./functions.ts";
import { recordContains } from "./json.ts";
import { arrayOf, recordLike, recordPattern } from "./matching.ts";
import { operate } from "./operators.ts";
import { anyOf, computed, gather, type Provenance, UNTRACED } from "./provenance.ts";
import type { Recorder } from "./recorder.ts";
import { kindSignatureOf } from "./signatures.ts";

const SOME_BOOLEAN: Provenance = { ...UNTRACED, kind: "boolean" };

const isNull = (node: Expression | undefined): boolean => node?.kind === "literal" && node.type === "null";

function mayGiveSeveralRows(query: Query): boolean {
  if (query.limit) return false;
  if (query.kind !== "select" || query.groupBy.length > 0) return true;
  return !query.items.some(({ expression }) => nodesIn(expression).some(isAggregate));
}

function ofLiteral({ type, value: literal }: Literal): Provenance {
  if (type === "number") return { ...UNTRACED, kind: /^-?\d+$/.test(literal) ? "integer" : "numeric", literal };
  if (type === "boolean") return { ...SOME_BOOLEAN, literal };
  return type === "string" ? { ...UNTRACED, literal } : UNTRACED;
}

/** What expressions need of the walk of their query. */
export interface QueryWalk {
  column(column: Column | undefined): Provenance;
  /** Walks a subquery, and gives its first column. */
  subquery(query: Query): Provenance;
}

/** Traces the expressions of a bound query back to the source columns, and records what they say of those. */
export class ExpressionWalk {
  private readonly tableCalls = new Map<Expression, Provenance>();

  constructor(
    protected readonly binding: Binding,
    protected readonly recorder: Recorder,
    protected readonly queries: QueryWalk,
  ) {}

  value(node: Expression, keeps?: Keeps): Provenance {
    const value = this.trace(node, keeps);
    for (const column of value.parts) this.recorder.reads.add(column);
    return { ...value, at: node.at };
  }

  condition(node: Expression | undefined, keeps: Keeps): Provenance {
    if (!node) return UNTRACED;
    const value = this.value(node, keeps);
    this.recorder.need(value, "boolean");
    this.recorder.suspect([value.at], [value]);
    recordValue(this.recorder, value, String(keeps ?? true), keeps === undefined ? undefined : true);
    return value;
  }

  /** Walks the calls of an item of `from`. */
  tableFunction(item: FromItem): void {
    if (item.kind !== "table-function") return;
    for (const { call, columns } of item.calls) {
      const value = this.value(call);
      // The fields of a record have nothing to do with the value of the call.
      if (!columns) this.tableCalls.set(call, value);
    }
  }

  /** A wildcard of the select list, which in a warehouse may stand for the fields of a struct: `select address.*`. */
  noteWildcard(_: Wildcard): void {}

  /** A column that a table function gives. */
  columnOfCall({ name, source }: Column): Provenance {
    const [call] = source.kind === "computed" ? source.expressions : [];
    const value = call && this.tableCalls.get(call);
    if (!value || name === "ordinality") return UNTRACED;
    return name === "key" && value.key ? value.key : value;
  }

  protected all(nodes: readonly Expression[]): Provenance[] {
    return nodes.map((node) => this.value(node));
  }

  protected trace(node: Expression, keeps: Keeps): Provenance {
    switch (node.kind) {
      case "column":
        return this.queries.column(this.binding.columnOf(node));
      case "literal":
        return ofLiteral(node);
      case "cast": {
        const operand = this.value(node.operand);
        this.recorder.suspect([node.at], [operand]);
        // Postgres points at a literal that it cannot read, which no column is to blame for.
        if (operand.literal !== undefined) this.recorder.suspect([operand.at], []);
        return cast(this.recorder, operand, node.type);
      }
      case "operation":
        return this.operation(node, node.left, node.operator, [node.right], keeps);
      case "in":
        return this.operation(node, node.operand, node.negated ? "<>" : "=", node.list, keeps);
      case "distinct-from":
        return this.operation(node, node.left, "=", [node.right], node.negated ? keeps : opposite(keeps));
      case "between":
        return this.between(node, keeps);
      case "quantified":
        return this.quantified(node, keeps);
      case "and":
      case "or":
        return this.connective(node, keeps);
      case "not":
        return computed([this.condition(node.operand, opposite(keeps))], "boolean");
      case "is":
        return this.is(node, keeps);
      case "call":
        return this.call(node, keeps);
      case "case":
        return this.case(node);
      case "subquery":
        return this.subquery(node);
      case "array": {
        const items = this.all(node.items);
        const texts = items.flatMap(({ kind, literal }) => (kind || literal === undefined ? [] : literal));
        return texts.length < items.length ? computed(items) : { ...UNTRACED, kind: "text[]", literal: arrayOf(texts) };
      }
      default:
        return computed(this.all(childrenOf(node) as Expression[]));
    }
  }

  /** The operands of an operator, any of which may be to blame for a type error at it. */
  private operands({ at }: Expression, left: Provenance, others: readonly Expression[]): Provenance[] {
    const rights = this.all(others);
    this.recorder.suspect([at, ...others.map((other) => other.at)], [left, ...rights]);
    return rights;
  }

  /** `left <operator> right` for each of `others`, as `x in (1, 2)` has several. */
  private operation(
    node: Expression,
    first: Expression | undefined,
    operator: string,
    others: readonly Expression[],
    keeps: Keeps,
  ): Provenance {
    const { recorder } = this;
    // `-x` is `0 - x`.
    const left = first ? this.value(first) : computed([], "integer");
    const rights = this.operands(node, left, others);
    const [right = UNTRACED] = rights;
    if (isComparison(operator)) for (const item of rights) compare(recorder, left, operator, item, keeps);
    else if (operator.startsWith("~") || operator.startsWith("!~")) {
      const record = operator.includes("~~") ? recordLike : recordPattern;
      for (const { literal } of rights)
        record(recorder, left, literal, operator.startsWith("!") ? opposite(keeps) : keeps);
    } else if (operator === "@>" || operator === "&&") recordContains(recorder, left, right, keeps);
    else if (operator === "<@") recordContains(recorder, right, left, keeps);
    else return this.operate(node, left, operator, right);
    return computed([left, ...rights], "boolean");
  }

  protected operate(_: Expression, left: Provenance, operator: string, right: Provenance): Provenance {
    return operate(this.recorder, left, operator, right);
  }

  private between(node: Between, keeps: Keeps): Provenance {
    const subject = this.value(node.operand);
    const [low = UNTRACED, high = UNTRACED] = this.operands(node, subject, [node.low, node.high]);
    const keepsInside = node.negated ? opposite(keeps) : keeps;
    // Only staying inside the range is a pair of bounds, and a test selects the rows that do not.
    const bounding = keepsInside === !this.recorder.isTest ? keepsInside : undefined;
    compare(this.recorder, subject, ">=", low, bounding);
    compare(this.recorder, subject, "<=", high, bounding);
    return computed([subject, low, high], "boolean");
  }

  private quantified(node: Quantified, keeps: Keeps): Provenance {
    const { left, operator, right } = node;
    if (right.kind === "array") return this.operation(node, left, operator, right.items, keeps);
    if (isQuery(right)) {
      const [column, subject] = [this.queries.subquery(right), this.value(left)];
      this.recorder.suspect([node.at], [subject, column]);
      // `not in (select ...)` needs matches as much as `in` does.
      compare(this.recorder, subject, "=", column, keeps !== undefined);
      return SOME_BOOLEAN;
    }
    const subject = this.value(left);
    const [array = UNTRACED] = this.operands(node, subject, [right]);
    this.recorder.need(array, "text[]");
    if (subject.literal !== undefined && operator === "=")
      recordValue(this.recorder, array, arrayOf([subject.literal]), keeps);
    return computed([subject, array], "boolean");
  }

  private connective({ kind, operands }: Connective, keeps: Keeps): Provenance {
    // A row gets past a test that needs two things by avoiding either, so neither is a rule.
    const isNoRule = this.recorder.isTest && kind === (keeps ? "and" : "or");
    const values = operands.map((operand) => this.condition(operand, isNoRule ? undefined : keeps));
    return computed(values, "boolean");
  }

  private is({ operand, value, negated }: Is, keeps: Keeps): Provenance {
    const keepsMatches = negated ? opposite(keeps) : keeps;
    if (value === "null") recordValue(this.recorder, this.value(operand), null, keepsMatches);
    else this.condition(operand, value === "true" ? keepsMatches : opposite(keepsMatches));
    return SOME_BOOLEAN;
  }

  /** Walks the clauses of a call, and gives its sort keys. */
  protected clausesOf(node: Call, args: readonly Provenance[]): Provenance[] {
    const { recorder } = this;
    const { name, orderBy = [], over } = node;
    if (node.distinct) recorder.distinct(args);
    this.condition(node.filter, undefined);
    const ordered = this.all(orderBy.map(({ expression }) => expression));
    const partition = this.all(over?.partitionBy ?? []);
    const [sortKey = UNTRACED] = this.all(over?.orderBy.map(({ expression }) => expression) ?? []);
    const { unit, start, end } = over?.frame ?? {};
    if (
      unit === "range" &&
      [start?.offset, end?.offset].some((offset) => offset?.kind === "literal" && offset.type === "number")
    )
      this.needNumber(sortKey);
    if (name === "row_number") recorder.deduplicate(partition);
    if (!node.form || name === "nullif") recorder.suspect([node.at], [...args, ...ordered]);
    return ordered;
  }

  protected needNumber(value: Provenance): void {
    this.recorder.need(value, "numeric");
  }

  protected call(node: Call, keeps: Keeps): Provenance {
    const { recorder } = this;
    const { name } = node;
    const args = this.all(node.args);
    const ordered = this.clausesOf(node, args);
    const inputs = node.withinGroup ? [...args, ...ordered] : args;
    const { takes, gives } = kindSignatureOf(name, inputs.length);
    for (const [place, input] of inputs.entries()) {
      const kind = takes[place];
      // `date(x)` is a cast, which takes text too.
      if (kind && !node.argNames?.[place] && !kindOfType(name) && !addsUpDifferences(name, input))
        recorder.need(input, kind);
    }
    return traceCall(recorder, { name, args, gives: gives ?? kindOfType(this.binding.typeOf(node)), keeps });
  }

  private case({ operand, branches, otherwise }: Case): Provenance {
    const subject = operand && this.value(operand);
    const results = branches.map(({ when, result, at }) => {
      if (subject) {
        compare(this.recorder, subject, "=", this.value(when), undefined);
        this.recorder.suspect([at], [subject]);
      } else this.condition(when, undefined);
      return this.value(result);
    });
    const fallback = otherwise && this.value(otherwise);
    if (fallback) results.push(fallback);
    this.recorder.unify(results);
    // `case when x = '' then null else x end` passes on its one value, as `nullif` does.
    const written = [...branches.map(({ result }) => result), otherwise];
    const values = results.filter((_, place) => !isNull(written[place]));
    const carries = values.length === 1 ? gather(values, "carries") : [];
    return { ...anyOf(results), carries, nullWith: fallback?.nullWith ?? [] };
  }

  private subquery({ form, query }: Subquery): Provenance {
    const first = this.queries.subquery(query);
    if (form !== "scalar") return form === "exists" ? SOME_BOOLEAN : UNTRACED;
    if (mayGiveSeveralRows(query)) for (const column of first.filtered ?? []) this.recorder.selectors.add(column);
    return { ...first, carries: [], regrouped: true };
  }
}

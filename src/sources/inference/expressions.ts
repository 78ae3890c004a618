import type { A_Const, A_Expr, CaseExpr, FuncCall, SelectStmt, Node as SqlNode, SubLink, TypeCast } from "libpg-query";
import { type Kind, kindOfType } from "../kinds.ts";
import { compare, isComparison, type Keeps, noteValue, opposite } from "./comparisons.ts";
import { call, cast } from "./functions.ts";
import { arrayOf, fromSimilar, noteContains, noteLike, notePattern } from "./matching.ts";
import { operate } from "./operators.ts";
import type { Scope } from "./scope.ts";
import { computed, converted, gather, namesIn, OPAQUE, type Reading, type Shape, type Term } from "./terms.ts";

function constant({ ival, fval, boolval, sval }: A_Const): Term {
  if (ival) return { ...OPAQUE, kind: "integer", literal: String(ival.ival ?? 0) };
  if (fval) return { ...OPAQUE, kind: "numeric", literal: fval.fval };
  if (boolval) return { ...OPAQUE, kind: "boolean", literal: String(boolval.boolval ?? false) };
  return { ...OPAQUE, literal: sval && (sval.sval ?? "") };
}

export function itemsOf(node: SqlNode | undefined): SqlNode[] {
  if (node && "List" in node) return node.List.items ?? [];
  if (node && "A_ArrayExpr" in node) return node.A_ArrayExpr.elements ?? [];
  return node ? [node] : [];
}

export function kindOfCast({ typeName }: TypeCast): Kind | undefined {
  return typeName?.arrayBounds ? "text[]" : kindOfType(namesIn(typeName?.names).at(-1) ?? "");
}

/** Reads the expressions of one level of a query. */
export class Expressions {
  private readonly reading: Reading;

  constructor(
    private readonly scope: Scope,
    private readonly subquery: (select: SelectStmt, outer: Scope) => Shape,
  ) {
    this.reading = scope.reading;
  }

  term(node: SqlNode | undefined, keeps?: Keeps): Term {
    if (!node) return OPAQUE;
    const at = (Object.values(node)[0] as { location?: number }).location;
    const term = this.evaluate(node, keeps, at);
    for (const field of term.parts) this.reading.fields.add(field);
    return { ...term, at };
  }

  condition(node: SqlNode | undefined, keeps: Keeps): Term {
    const term = this.term(node, keeps);
    this.reading.need(term, "boolean");
    this.reading.suspect(term.at, [term]);
    noteValue(this.reading, term, String(keeps ?? true), keeps === undefined ? undefined : true);
    return term;
  }

  private all(nodes: readonly SqlNode[] | undefined): Term[] {
    return (nodes ?? []).map((node) => this.term(node));
  }

  private evaluate(node: SqlNode, keeps: Keeps, at: number | undefined): Term {
    const { reading } = this;
    if ("ColumnRef" in node) return this.scope.column(namesIn(node.ColumnRef.fields));
    if ("A_Const" in node) return constant(node.A_Const);
    if ("TypeCast" in node) return this.typeCast(node.TypeCast, at);
    if ("A_Expr" in node) return this.operation(node.A_Expr, keeps);
    if ("FuncCall" in node) return this.functionCall(node.FuncCall, keeps);
    if ("CaseExpr" in node) return this.choice(node.CaseExpr);
    if ("SubLink" in node) return this.subLink(node.SubLink, keeps);
    if ("A_ArrayExpr" in node) {
      const items = this.all(node.A_ArrayExpr.elements);
      const texts = items.flatMap(({ kind, literal }) => (kind || literal === undefined ? [] : literal));
      return texts.length < items.length ? computed(items) : { ...OPAQUE, kind: "text[]", literal: arrayOf(texts) };
    }
    if ("BoolExpr" in node) {
      const { boolop } = node.BoolExpr;
      // A row gets past a test that needs two things by avoiding either, so neither is a rule.
      const isNoRule = reading.test && boolop === (keeps ? "AND_EXPR" : "OR_EXPR");
      const inner = boolop === "NOT_EXPR" ? opposite(keeps) : isNoRule ? undefined : keeps;
      return computed(
        (node.BoolExpr.args ?? []).map((arg) => this.condition(arg, inner)),
        "boolean",
      );
    }
    if ("NullTest" in node) {
      const { arg, nulltesttype } = node.NullTest;
      noteValue(reading, this.term(arg), null, nulltesttype === "IS_NULL" ? keeps : opposite(keeps));
      return computed([], "boolean");
    }
    if ("BooleanTest" in node) {
      const { arg, booltesttype } = node.BooleanTest;
      this.condition(arg, booltesttype === "IS_TRUE" || booltesttype === "IS_NOT_FALSE" ? keeps : opposite(keeps));
      return computed([], "boolean");
    }
    if ("CoalesceExpr" in node) {
      const args = this.all(node.CoalesceExpr.args);
      return { ...reading.unite(args), carries: args[0]?.carries ?? [], nullWith: args.at(-1)?.nullWith ?? [] };
    }
    if ("MinMaxExpr" in node) {
      const [first = OPAQUE, ...others] = this.all(node.MinMaxExpr.args);
      // A cap only shows on a value above it.
      for (const cap of node.MinMaxExpr.op === "IS_LEAST" ? others : []) compare(reading, first, ">", cap, undefined);
      return { ...reading.unite([first, ...others]), carries: [] };
    }
    if ("SQLValueFunction" in node) {
      const { op = "" } = node.SQLValueFunction;
      const kind = op.endsWith("DATE") ? "date" : op.includes("TIMESTAMP") ? "timestamp" : undefined;
      return { ...computed([], kind), isNow: kind !== undefined };
    }
    return computed(this.within(Object.values(node)[0]));
  }

  /** Any other syntax says nothing of types, but the columns in it must exist. */
  within(value: unknown): Term[] {
    if (typeof value !== "object" || value === null) return [];
    return Object.values(value).flatMap((child: unknown) => {
      const isNode = typeof child === "object" && child !== null && /^[A-Z]/.test(Object.keys(child)[0] ?? "");
      return isNode ? this.term(child as SqlNode) : this.within(child);
    });
  }

  private typeCast(node: TypeCast, at: number | undefined): Term {
    const [inner, kind] = [this.term(node.arg), kindOfCast(node)];
    this.reading.suspect(at, [inner]);
    // Postgres points at a literal that it cannot read, which no column is to blame for.
    if (inner.literal !== undefined) this.reading.suspect(inner.at, []);
    const [size, scale] = this.all(node.typeName?.typmods).map(({ literal }) => Number(literal));
    for (const field of size === undefined ? [] : inner.carries) {
      if (kind === "text") field.longest = Math.min(field.longest, size ?? Infinity);
      if (kind === "numeric")
        field.allowed.narrow("most", 10 ** ((size ?? 0) - (scale ?? 0)) - 10 ** -Math.min(scale ?? 0, 2));
    }
    return cast(inner, kind);
  }

  private operation({ kind = "AEXPR_OP", name, lexpr, rexpr, location }: A_Expr, keeps: Keeps): Term {
    const { reading } = this;
    const operator = namesIn(name).at(-1) ?? "";
    const left = lexpr ? this.term(lexpr) : computed([], "integer");
    const rights = this.all(kind === "AEXPR_OP" && rexpr ? [rexpr] : itemsOf(rexpr));
    const [right = OPAQUE, upper = OPAQUE] = rights;
    for (const at of [location, ...rights.map((term) => term.at)]) reading.suspect(at, [left, ...rights]);
    if (kind === "AEXPR_NULLIF") {
      // A placeholder such as '' is only there to be taken out, and says that the column is text.
      if (right.kind || right.literal === undefined) reading.unite([left, right]);
      else reading.need(left, "text");
      if (reading.side.base && !reading.test && right.literal !== undefined)
        for (const field of left.carries) field.placeholders.add(right.literal);
      return { ...left, literal: undefined, isGuarded: Number(right.literal) === 0 };
    }
    if (kind.includes("BETWEEN")) {
      const isTrue = kind.includes("NOT") ? opposite(keeps) : keeps;
      // Only staying inside the range is a pair of bounds, and a test selects the rows that do not.
      const inside = isTrue === !reading.test ? isTrue : undefined;
      compare(reading, left, ">=", right, inside);
      compare(reading, left, "<=", upper, inside);
    } else if (kind.startsWith("AEXPR_OP_") && rexpr && !("A_ArrayExpr" in rexpr)) {
      reading.need(right, "text[]");
      if (left.literal !== undefined && operator === "=") noteValue(reading, right, arrayOf([left.literal]), keeps);
    } else if (/^!?~/.test(operator)) {
      const note = operator.includes("~~") ? noteLike : notePattern;
      for (const { literal } of rights)
        note(reading, left, literal, operator.startsWith("!") ? opposite(keeps) : keeps);
    } else if (operator === "@>" || operator === "&&") noteContains(reading, left, right, keeps);
    else if (operator === "<@") noteContains(reading, right, left, keeps);
    else if (isComparison(operator)) {
      for (const item of rights)
        compare(reading, left, operator, item, kind === "AEXPR_DISTINCT" ? opposite(keeps) : keeps);
    } else return operate(reading, left, operator, right);
    return computed([left, ...rights], "boolean");
  }

  private functionCall(node: FuncCall, keeps: Keeps): Term {
    const { funcname, args, agg_distinct, agg_filter, agg_order, agg_within_group, over, location } = node;
    const name = namesIn(funcname).at(-1) ?? "";
    const terms = this.all(args);
    const [subject = OPAQUE, pattern] = terms;
    if (name === "similar_to_escape") return { ...OPAQUE, literal: subject.literal && fromSimilar(subject.literal) };
    if (name === "regexp_like") notePattern(this.reading, subject, pattern?.literal, keeps);
    if (agg_distinct) this.reading.distinct(terms);
    this.condition(agg_filter, undefined);
    const ordered = this.within(agg_order);
    if (agg_within_group && name === "percentile_cont") for (const term of ordered) this.reading.need(term, "numeric");
    const partition = this.all(over?.partitionClause);
    this.within(over?.orderClause);
    if (name === "row_number") this.reading.deduplicate(partition);
    this.reading.suspect(location, [...terms, ...ordered]);
    return call(this.reading, name, terms);
  }

  private choice({ arg, args = [], defresult }: CaseExpr): Term {
    const subject = arg && this.term(arg);
    const results = args.flatMap((branch) => {
      if (!("CaseWhen" in branch)) return [];
      const { expr, result, location } = branch.CaseWhen;
      if (subject) {
        compare(this.reading, subject, "=", this.term(expr), undefined);
        this.reading.suspect(location, [subject]);
      } else this.condition(expr, undefined);
      return this.term(result);
    });
    const otherwise = defresult ? [this.term(defresult)] : [];
    return { ...this.reading.unite([...results, ...otherwise]), carries: [], nullWith: gather(otherwise, "nullWith") };
  }

  private subLink({ subLinkType, testexpr, subselect, location }: SubLink, keeps: Keeps): Term {
    const shape = subselect && "SelectStmt" in subselect ? this.subquery(subselect.SelectStmt, this.scope) : undefined;
    const first = shape?.columns[0]?.[1] ?? OPAQUE;
    if (subLinkType === "EXPR_SUBLINK") return { ...first, carries: [], regrouped: true };
    if (testexpr) {
      const tested = this.term(testexpr);
      this.reading.suspect(location, [tested, first]);
      compare(this.reading, tested, "=", first, keeps !== undefined);
    }
    return converted(OPAQUE, subLinkType === "ARRAY_SUBLINK" ? undefined : "boolean");
  }
}

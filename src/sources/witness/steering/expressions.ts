import {
  type Binding,
  type Call,
  type Cast,
  type Column,
  childrenOf,
  type Expression,
  fingerprintOf,
  isAggregate,
  isQuery,
  type Operation,
  type Quantified,
  type Query,
  type Select,
  type SortKey,
  type SqlNode,
} from "../../../sql/index.ts";
import { type Kind, kindOfType } from "../../kinds.ts";
import { DAY } from "../../magnitude.ts";
import { isExpression } from "../edit.ts";
import { COMPARISONS, LIKES } from "../hints.ts";
import { spanIn } from "../pool.ts";
import { CallReader } from "./calls.ts";
import { type Family, familyOf, itemsOf } from "./data.ts";
import type { Reader } from "./reader.ts";
import type { Term, Terms } from "./terms.ts";

const RANKS = ["row_number", "rank", "dense_rank", "ntile"];

/** What an expression needs of the query around it. */
export interface Surroundings {
  columnOf(column: Column): Term;
  rowsOf(query: Query): Term;
  /** Whether a row passes the select's `from` and `where`. */
  inputOf(select: Select): Term;
  lookUpName(call: SqlNode): string;
  /** The reader of the same query over second rows, if there are any. */
  neighbour(): ExpressionReader | undefined;
}

/** Turns the expressions of one query into terms. */
export class ExpressionReader {
  private readonly terms: Terms;
  private readonly calls: CallReader;

  constructor(
    private readonly binding: Binding,
    private readonly reader: Reader,
    private readonly around: Surroundings,
  ) {
    this.terms = reader.terms;
    this.calls = new CallReader(binding, reader, {
      lookUpName: (call) => around.lookUpName(call),
      readBody: ({ expression, binding, places }, args) =>
        new ExpressionReader(binding, reader, {
          columnOf: (column) => args[places.get(column) ?? 0] ?? this.terms.literal(null),
          rowsOf: (query) => around.rowsOf(query),
          inputOf: (select) => around.inputOf(select),
          lookUpName: () => "",
          neighbour: () => undefined,
        }).read(expression),
    });
  }

  private kindOf(node: Expression): Kind | undefined {
    return kindOfType(this.binding.typeOf(node));
  }

  /** `select` is the one whose rows its aggregates and windows see. `expected` stands in for a type that is not known. */
  read(node: Expression, select?: Select, expected?: Family): Term {
    const { terms, around } = this;
    const read = (part: Expression): Term => this.read(part, select);
    const column = this.binding.columnOf(node);
    if (column) return around.columnOf(column);
    const constant = this.reader.settings.constants.get(node);
    if (constant !== undefined) return terms.literal(constant, familyOf(this.kindOf(node)));
    switch (node.kind) {
      case "literal":
        if (node.type === "null") return terms.literal(null);
        if (node.type === "boolean") return terms.literal(node.value === "true");
        return node.type === "number" ? terms.literal(Number(node.value)) : terms.literal(node.value, "text");
      case "cast":
        return this.cast(node, this.read(node.operand, select, familyOf(this.kindOf(node))));
      case "collate":
        return read(node.operand);
      case "and":
      case "or":
        return terms.connective(node.kind, node.operands.map(read));
      case "not":
        return terms.not(read(node.operand));
      case "is": {
        const operand = read(node.operand);
        const isTruth = node.value === "true" || node.value === "false";
        const test = isTruth ? terms.isTrue(terms.not(operand, node.value === "false")) : terms.isNull(operand);
        return terms.not(test, node.negated);
      }
      case "distinct-from": {
        const [left, right] = [read(node.left), read(node.right)];
        const bothNull = terms.and(terms.isNull(left), terms.isNull(right));
        const isSame = terms.connective("or", [terms.isTrue(terms.compare("=", left, right)), bothNull]);
        return terms.not(isSame, !node.negated);
      }
      case "in": {
        const operand = read(node.operand);
        const tests = node.list.map((item) => terms.compare("=", operand, read(item)));
        return terms.not(terms.connective("or", tests), node.negated);
      }
      case "between": {
        const operand = read(node.operand);
        const ends = [terms.compare(">=", operand, read(node.low)), terms.compare("<=", operand, read(node.high))];
        return terms.not(terms.and(...ends), node.negated);
      }
      case "case": {
        const operand = node.operand && read(node.operand);
        const test = (when: Expression): Term => (operand ? terms.compare("=", operand, read(when)) : read(when));
        const branches = node.branches.map(({ when, result }) => [test(when), read(result)] as const);
        return terms.cases(branches, node.otherwise && read(node.otherwise));
      }
      case "subquery": {
        const rows = around.rowsOf(node.query);
        if (node.form === "exists") return terms.isTrue(rows);
        const result = terms.provided(rows, this.resultOf(node.query));
        this.reader.lookUps.add(result);
        return result;
      }
      case "quantified":
        return this.quantified(node, read);
      case "operation":
        return this.operation(node, node.left && read(node.left), read(node.right));
      case "call": {
        if (node.over || isAggregate(node)) return this.shifted(node, select) ?? this.summary(node, select);
        const kind = this.kindOf(node);
        const args = node.args.map((arg) => this.read(arg, select, kind ? familyOf(kind) : expected));
        return this.calls.read(node, args, kind ? familyOf(kind) : (expected ?? args[0]?.family ?? "text"));
      }
      case "subscript": {
        const [index] = node.indices.map(({ upper }) => upper && read(upper).value);
        const whole = read(node.operand);
        const item = terms.member(whole, typeof index === "number" ? index - 1 : (index?.toString() ?? 0));
        return this.kindOf(node) ? terms.as(familyOf(this.kindOf(node)), item) : item;
      }
      default: {
        const parts = childrenOf(node).filter(isExpression).map(read);
        const isList = node.kind === "array" && parts.every(({ op }) => op === "literal");
        return isList
          ? terms.literal(
              parts.map(({ value }) => value),
              "json",
            )
          : terms.call(node.kind, familyOf(this.kindOf(node)), parts);
      }
    }
  }

  sortKeys(keys: readonly SortKey[], select: Select | undefined): { name: string; terms: Term[] } {
    return {
      name: keys.map(({ descending, nullsFirst }) => `${descending} ${nullsFirst}`).join(),
      terms: keys.map(({ expression }) => this.read(expression, select)),
    };
  }

  private resultOf(query: Query): Term {
    const [column] = this.binding.relationOf(query).columns;
    return column ? this.around.columnOf(column) : this.terms.literal(null);
  }

  private cast(node: Cast, operand: Term): Term {
    const { terms } = this;
    const [from, to] = [this.kindOf(node.operand), this.kindOf(node)];
    if (to === "interval" && typeof operand.value === "string") return terms.literal(spanIn(operand.value), "number");
    // A moment that is stored as a number or a text stays one.
    if (!to || from === to || (operand.family === "moment" && familyOf(from) !== "moment")) return operand;
    if (to === "time" && operand.family === "moment") return this.calls.unknown(node, "time", "text", [operand]);
    const value = terms.as(familyOf(to), operand);
    if (to === "date") return terms.call("date_trunc", "moment", [terms.literal("day", "text"), value]);
    return to === "integer" && from === "numeric" ? terms.call("round", "number", [value]) : value;
  }

  private quantified({ left, operator, quantifier, right }: Quantified, read: (part: Expression) => Term): Term {
    const { terms } = this;
    const isAll = quantifier === "all";
    const test = (item: Term): Term => terms.not(this.relation(operator, read(left), item), isAll);
    const tests = isQuery(right)
      ? [terms.isTrue(terms.and(this.around.rowsOf(right), test(this.resultOf(right))))]
      : (right.kind === "array" ? right.items.map(read) : [terms.member(read(right), 0)]).map(test);
    return terms.not(terms.connective("or", tests), isAll);
  }

  private relation(operator: string, left: Term, right: Term): Term {
    const { terms } = this;
    if (COMPARISONS.includes(operator)) return terms.compare(operator, left, right);
    if (operator.startsWith("!")) return terms.not(this.relation(operator.slice(1), left, right));
    if (!LIKES.includes(operator)) return terms.call(operator, "boolean", [left, right]);
    const texts = [left, right].map((side) => terms.as("text", side));
    const args = operator.endsWith("*") ? texts.map((text) => terms.call("lower", "text", [text])) : texts;
    return terms.make({ op: "like", name: "", args, family: "boolean" });
  }

  private operation(node: Operation, left: Term | undefined, right: Term): Term {
    const { terms } = this;
    const { operator } = node;
    const family = familyOf(this.kindOf(node));
    if (!left || !node.left) return operator === "-" ? terms.arithmetic("-", terms.literal(0), right) : right;
    if (COMPARISONS.includes(operator) || LIKES.includes(operator)) return this.relation(operator, left, right);
    if (family === "boolean") {
      const own = operator.replace("!", "");
      const term = this.calls.unknown({ ...node, operator: own }, own, family, [left, right]);
      return terms.not(term, own !== operator);
    }
    if (/^[-#]>>?$/.test(operator) && right.op === "literal") {
      const written = operator.startsWith("#") ? (String(right.value).match(/[^{},"]+/g) ?? []) : [right.value];
      const path = itemsOf(right.value) ?? written;
      const keys = path.map((key) => (/^-?\d{1,2}$/.test(String(key)) ? Number(key) : String(key)));
      const part = keys.reduce((whole: Term, key) => terms.member(whole, key), left);
      return operator.endsWith(">>") ? terms.as("text", part) : part;
    }
    if (family === "json" || !["+", "-", "*", "/"].includes(operator))
      return this.calls.unknown(node, operator, family, [left, right]);
    // Dates count in days.
    const kinds = `${this.kindOf(node.left)} ${this.kindOf(node.right)}`;
    const day = terms.literal(DAY);
    const result = terms.arithmetic(
      operator,
      left,
      kinds === "date integer" ? terms.arithmetic("*", right, day) : right,
    );
    if (kinds === "integer integer" && operator === "/" && result.family === "number")
      return terms.call("trunc", "number", [result]);
    return kinds === "date date" ? terms.arithmetic("/", result, day) : result;
  }

  /** `lag` or `lead`, as the value of a second row that is in the same partition and on that side of the first. */
  private shifted({ name, args, over }: Call, select: Select | undefined): Term | undefined {
    const { terms } = this;
    const other = name === "lag" || name === "lead" ? this.around.neighbour() : undefined;
    const [[value, , otherwise], key] = [args, over?.orderBy[0]];
    if (!other || !over || !select || !value || !key) return undefined;
    const compare = (operator: string, part: Expression): Term =>
      terms.compare(operator, other.read(part, select), this.read(part, select));
    const isBeside = terms.and(
      other.around.inputOf(select),
      ...over.partitionBy.map((part) => compare("=", part)),
      compare((name === "lag") === key.descending ? ">" : "<", key.expression),
    );
    return terms.cases([[isBeside, other.read(value, select)]], otherwise && this.read(otherwise, select));
  }

  /** An aggregate or a window function, as it is on one row. */
  private summary(node: Call, select: Select | undefined): Term {
    const { terms } = this;
    const { name, over, filter, withinGroup, orderBy = [] } = node;
    const read = (part: Expression): Term => this.read(part, select);
    const rows = select ? this.around.inputOf(select) : terms.literal(true);
    const order = this.sortKeys([...(over?.orderBy ?? []), ...orderBy], select);
    const [argument = terms.literal(1), ...settings] = [...(withinGroup ? order.terms : []), ...node.args.map(read)];
    const isTotal = !over && select?.groupBy.length === 0;
    const own = terms.provided(terms.and(...(isTotal ? [rows] : []), ...(filter ? [read(filter)] : [])), argument);
    const isCount = name === "count";
    const value = isCount ? terms.cases([[terms.isNull(own), terms.literal(0)]], terms.literal(1)) : own;
    const marks = [node.distinct, order.name, over?.frame && fingerprintOf(over.frame), settings.map(({ id }) => id)];
    const ends = over?.frame?.unit === "rows" ? [over.frame.start, over.frame.end] : [];
    const offsets = [
      ...ends.flatMap(({ offset }) => (offset ? read(offset) : [])),
      ...(over ? [name === "ntile" ? argument : (settings[0] ?? [])].flat() : []),
    ];
    const keys = (over?.partitionBy ?? select?.groupBy ?? []).map(read);
    return terms.group(`${name} ${marks}`, value, {
      rows,
      keys,
      order: order.terms,
      span: Math.max(0, ...offsets.map(({ value }) => Math.floor(Number(value)) || 0)),
      isCount: isCount || RANKS.includes(name),
      counted: isCount ? { term: own, isDistinct: node.distinct === true } : undefined,
    });
  }
}

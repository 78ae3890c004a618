import { quoteName, quoteText } from "../quoting.ts";
import {
  type Call,
  type Case,
  type Expression,
  type FrameBound,
  type Index,
  type Literal,
  type Query,
  type SortKey,
  type TypeName,
  UnreadableSql,
  type Window,
} from "../tree.ts";
import { isQuery } from "../walk.ts";
import builtins from "./builtins.json" with { type: "json" };

const KEYWORDS = new Set(builtins.keywords);
const OPERATOR_WORDS = new Map([
  ["~~", "like"],
  ["!~~", "not like"],
  ["~~*", "ilike"],
  ["!~~*", "not ilike"],
]);
const SELF_CONTAINED = ["column", "star", "call", "case", "cast", "subquery", "array", "row"];

/** In quotes only where it needs them. */
export function emitName(...parts: readonly (string | undefined)[]): string {
  const isPlain = (name: string): boolean => /^[a-z_][a-z0-9_]*$/.test(name) && !KEYWORDS.has(name);
  return parts.flatMap((name) => (name === undefined ? [] : isPlain(name) ? name : quoteName(name))).join(".");
}

/** The parts that are present, with spaces between them. */
export function words(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

export function emitType({ schema, name, modifiers, isArray }: TypeName): string {
  return `${emitName(schema, name)}${modifiers.length > 0 ? `(${modifiers.join(", ")})` : ""}${isArray ? "[]" : ""}`;
}

function literal({ type, value }: Literal): string {
  if (type === "bits") return `${value[0]}${quoteText(value.slice(1))}`;
  return type === "string" ? quoteText(value) : value;
}

/** Writes expressions as Postgres's SQL. */
export class ExpressionEmitter {
  constructor(private readonly query: (query: Query) => string) {}

  readonly emit = (node: Expression): string => {
    const not = "negated" in node && node.negated && "not";
    switch (node.kind) {
      case "column":
        return emitName(...node.qualifier, node.name);
      case "star":
        return node.qualifier.length > 0 ? `${emitName(...node.qualifier)}.*` : "*";
      case "literal":
        return literal(node);
      case "cast":
        return `cast(${this.emit(node.operand)} as ${emitType(node.type)})`;
      case "operation": {
        const { schema, operator, left, right } = node;
        const sign = schema ? `operator(${emitName(schema)}.${operator})` : (OPERATOR_WORDS.get(operator) ?? operator);
        return words(left && this.operand(left), sign, this.operand(right));
      }
      case "and":
      case "or":
        return node.operands
          .map((part) => (part.kind === "and" || part.kind === "or" ? this.operand(part) : this.emit(part)))
          .join(` ${node.kind} `);
      case "not":
        return `not ${this.operand(node.operand)}`;
      case "is":
        return words(this.operand(node.operand), "is", not, node.value);
      case "distinct-from":
        return words(this.operand(node.left), "is", not, "distinct from", this.operand(node.right));
      case "in":
        return words(this.operand(node.operand), not, `in (${this.list(node.list)})`);
      case "between": {
        const [operand, low, high] = [node.operand, node.low, node.high].map((part) => this.operand(part));
        return words(operand, not, "between", node.symmetric && "symmetric", low, "and", high);
      }
      case "quantified": {
        const right = isQuery(node.right) ? this.query(node.right) : this.emit(node.right);
        return `${this.operand(node.left)} ${node.operator} ${node.quantifier} (${right})`;
      }
      case "subquery":
        return `${node.form === "scalar" ? "" : node.form}(${this.query(node.query)})`;
      case "case":
        return this.caseOf(node);
      case "call":
        return this.call(node);
      case "array":
        return `array[${this.list(node.items)}]`;
      case "row":
        return `row(${this.list(node.items)})`;
      case "subscript":
        return `(${this.emit(node.operand)})${node.indices.map((index) => this.index(index)).join("")}`;
      case "field":
        return `(${this.emit(node.operand)}).${node.name === undefined ? "*" : emitName(node.name)}`;
      case "collate":
        return `${this.operand(node.operand)} collate ${emitName(...node.collation)}`;
      case "grouping-set":
        return `${node.form} (${this.groupingKeys(node.items)})`;
      case "lambda":
      case "struct":
      case "opaque":
        throw new UnreadableSql("The SQL has syntax that cannot be written from its tree.");
    }
  };

  list(nodes: readonly Expression[]): string {
    return nodes.map(this.emit).join(", ");
  }

  /** `(a, b)` groups by both columns, where `row(a, b)` would group by one value. */
  groupingKeys(keys: readonly Expression[]): string {
    return keys.map((key) => (key.kind === "row" ? `(${this.list(key.items)})` : this.emit(key))).join(", ");
  }

  orderBy(keys: readonly SortKey[] = []): string | false {
    const written = keys.map(({ expression, descending, nullsFirst }) =>
      words(
        this.emit(expression),
        descending && "desc",
        nullsFirst !== descending && `nulls ${nullsFirst ? "first" : "last"}`,
      ),
    );
    return keys.length > 0 && `order by ${written.join(", ")}`;
  }

  /** In brackets, unless no operator around it could bind more tightly. */
  private operand(node: Expression): string {
    const isWhole =
      node.kind === "literal" ? node.type !== "number" || node.value[0] !== "-" : SELF_CONTAINED.includes(node.kind);
    return isWhole ? this.emit(node) : `(${this.emit(node)})`;
  }

  private index({ isSlice, lower, upper }: Index): string {
    const ends = (isSlice ? [lower, upper] : [upper]).map((end) => (end ? this.emit(end) : ""));
    return `[${ends.join(":")}]`;
  }

  private caseOf({ operand, branches, otherwise }: Case): string {
    const written = branches.map(({ when, result }) => `when ${this.emit(when)} then ${this.emit(result)}`);
    return words(
      "case",
      operand && this.emit(operand),
      written.join(" "),
      otherwise && `else ${this.emit(otherwise)}`,
      "end",
    );
  }

  private call(node: Call): string {
    const { schema, name, form, args, argNames, filter, over } = node;
    if (form === "bare" && args.length === 0) return name;
    const [field, source] = args;
    // Before version 14, Postgres has `extract` only as syntax.
    if (name === "extract" && field?.kind === "literal" && source)
      return `extract(${literal(field)} from ${this.emit(source)})`;
    const written = args.map((arg, place) => {
      const argName = argNames?.[place];
      const isSpread = node.variadic && place === args.length - 1;
      return words(isSpread && "variadic", argName !== undefined && `${emitName(argName)} =>`, this.emit(arg));
    });
    const order = this.orderBy(node.orderBy);
    const inside = words(node.distinct && "distinct", node.star ? "*" : written.join(", "), !node.withinGroup && order);
    return words(
      `${form ? name : emitName(schema, name)}(${inside})`,
      node.withinGroup && `within group (${order})`,
      filter && `filter (where ${this.emit(filter)})`,
      over && `over (${this.window(over)})`,
    );
  }

  private window({ partitionBy, orderBy, frame }: Window): string {
    const bound = ({ side, offset }: FrameBound): string =>
      side === "current row" ? side : `${offset ? this.operand(offset) : "unbounded"} ${side}`;
    return words(
      partitionBy.length > 0 && `partition by ${this.list(partitionBy)}`,
      this.orderBy(orderBy),
      frame && `${frame.unit} between ${bound(frame.start)} and ${bound(frame.end)}`,
      frame?.exclude && `exclude ${frame.exclude}`,
    );
  }
}

import { costOf } from "../../dialects/rules/coercion.ts";
import { nameOfCall } from "../../dialects/translate/applications.ts";
import { isNested, kindOf, shapeOf } from "../../dialects/types.ts";
import {
  type Binding,
  type Call,
  type Cast,
  type Column,
  type ColumnRef,
  type Expression,
  type FromItem,
  type Index,
  isQuery,
  nodesIn,
  type Quantified,
  type Range,
  type Wildcard,
} from "../../sql/index.ts";
import { cast, castTo } from "../facts/casts.ts";
import { compare, type Keeps } from "../facts/comparisons.ts";
import { ExpressionWalk, type QueryWalk } from "../facts/expressions.ts";
import { ENTRY, memberAt } from "../facts/json.ts";
import { anyOf, computed, type Provenance, UNTRACED } from "../facts/provenance.ts";
import type { Recorder } from "../facts/recorder.ts";
import { isScalar } from "../kinds.ts";
import { isInferred } from "../schema/tables.ts";
import { typedCall } from "./calls.ts";
import { keysOf } from "./formats.ts";
import { candidatesOf, familyOf, hasStructs, TINY_INTEGER } from "./kinds.ts";
import type { WarehouseLanguage } from "./language.ts";
import { elementOf, partAt } from "./nested.ts";

const TEXT_OR_VARIANT: ReadonlyMap<string, number> = new Map([
  ["text", 0],
  ["json", 0],
]);
const TEXT_OR_BYTES: ReadonlyMap<string, number> = new Map(["text", "bytes"].map((kind) => [kind, 0]));
const NUMBERS: ReadonlyMap<string, number> = new Map(["int", "decimal", "float"].map((kind) => [kind, 0]));
const MOST_ITEMS = 50;
/** The columns of table functions that hold an element. */
const ELEMENT_COLUMNS = ["value", "col", "unnest"];

/** The struct whose fields a wildcard stands for, which may be named several models further down. */
const openStructs = new WeakMap<Wildcard, Provenance>();

/** A range's column as its table function gives it, before any alias. */
function asGiven(column: Column): Column {
  const { source } = column;
  const inner = source.kind === "read" ? source.column : source.kind === "merged" && source.columns[0];
  return inner ? asGiven(inner) : column;
}

/** Traces a warehouse's expressions, whose values can be nested and whose functions have their types from rule tables. */
export class WarehouseWalk extends ExpressionWalk {
  private readonly isTyped: boolean;
  /** The columns of table functions and the parameters of lambdas. */
  private readonly bound = new Map<Column["source"] | Column, Provenance>();
  /** The structs that wildcards of this query stand for. */
  private readonly opened = new Set<Provenance>();
  private readonly noted = new Set<Wildcard>();
  private readonly wildcards: ReadonlyMap<unknown, readonly Wildcard[]>;

  constructor(
    private readonly language: WarehouseLanguage,
    binding: Binding,
    recorder: Recorder,
    queries: QueryWalk,
  ) {
    super(binding, recorder, queries);
    this.isTyped = hasStructs(language.dialect);
    this.wildcards = new Map(binding.unresolved.map(({ node, wildcards }) => [node, wildcards]));
  }

  override value(written: Expression, keeps?: Keeps): Provenance {
    const node = this.binding.meaningOf(written);
    const value = super.value(node, keeps);
    if (value.type === "unknown" || value.typedBy.some(isInferred)) return { ...value, type: "unknown" };
    const type = value.type ?? this.binding.typeOf(node);
    // A quoted literal has no kind, as it takes that of what it meets.
    const isQuoted = value.literal !== undefined && kindOf(type) === "text";
    return { ...value, type, kind: isQuoted ? value.kind : (familyOf(type) ?? value.kind) };
  }

  /** Some warehouses take a number for a condition, and Redshift only a whole one. */
  override condition(node: Expression | undefined, keeps: Keeps): Provenance {
    const value = super.condition(node, keeps);
    if (value.typedBy.length === 0) return value;
    const { dialect } = this.language;
    const kinds = candidatesOf(dialect).filter((type) => costOf(dialect.coercions, { type }, "bool") !== undefined);
    this.recorder.add(value.typedBy, { kind: "taken", prices: new Map(kinds.map((kind) => [kind, 0])) });
    return value;
  }

  override tableFunction(item: FromItem): void {
    const range = this.binding.rangeOf(item);
    if (range?.call?.kind !== "call") return;
    const { name, args, argNames } = range.call;
    const input = args[Math.max(0, argNames?.indexOf("input") ?? 0)];
    if (!input || !/unnest|flatten|explode|inline/.test(name)) {
      this.value(range.call);
      return;
    }
    const whole = this.value(input);
    const path = args[argNames?.indexOf("path") ?? -1];
    const keys = path?.kind === "literal" ? keysOf(path.value) : [];
    this.bindColumns(
      range,
      keys.reduce((outer, key) => partAt(this.recorder, outer, key, false), whole),
    );
  }

  override columnOfCall({ source }: Column): Provenance {
    return this.bound.get(source) ?? UNTRACED;
  }

  override noteWildcard(wildcard: Wildcard): void {
    const struct = this.binding.structBehind(wildcard);
    if (!struct || this.noted.has(wildcard)) return;
    this.noted.add(wildcard);
    const value = this.value(struct);
    this.recorder.add(value.typedBy, { kind: "taken", prices: new Map([["struct", 0]]) });
    this.open(wildcard, value);
  }

  private open(wildcard: Wildcard, struct: Provenance): void {
    this.opened.add(struct);
    openStructs.set(wildcard, struct);
    if (this.binding.output.wildcards.length > 0) this.recorder.sharesStructs = true;
  }

  protected override trace(node: Expression, keeps: Keeps): Provenance {
    switch (node.kind) {
      case "column":
        return this.column(node);
      case "cast":
        return this.cast(node);
      case "field":
        return this.readAs(node, this.field(this.value(node.operand), node.name ?? "", node.spelling));
      case "subscript":
        return this.readAs(
          node,
          node.indices.reduce((whole, index) => this.index(whole, index), this.value(node.operand)),
        );
      case "struct": {
        const values = this.all(node.items.map(({ expression }) => expression));
        const names = node.items.map(({ alias, expression }) => alias ?? ("name" in expression ? expression.name : ""));
        return { ...computed(values), nullWith: [], fields: (name) => values[names.indexOf(name)] };
      }
      case "array": {
        const items = this.all(node.items);
        this.recorder.unify(items);
        return { ...computed(items), nullWith: [], element: items.length > 0 ? anyOf(items) : undefined };
      }
      case "subquery":
        return node.form === "array"
          ? { ...UNTRACED, element: this.queries.subquery(node.query) }
          : super.trace(node, keeps);
      case "quantified":
        return isQuery(node.right) || node.right.kind === "array"
          ? super.trace(node, keeps)
          : this.among(node, node.right, keeps);
      default:
        return super.trace(node, keeps);
    }
  }

  protected override call(node: Call, keeps: Keeps): Provenance {
    const { recorder, language } = this;
    const args: Provenance[] = [];
    for (const arg of node.args) {
      const [parameter] = arg.kind === "lambda" ? this.binding.parametersOf(arg) : [];
      if (parameter && args[0]) this.bound.set(parameter, elementOf(recorder, args[0], this.isTyped));
      args.push(this.value(arg));
    }
    const ordered = this.clausesOf(node, args);
    if (node.name.startsWith("percentile")) for (const key of ordered) recorder.need(key, "numeric");
    const name = nameOfCall(node);
    const types = node.args.map((arg, place) => ({ name: node.argNames?.[place], isLambda: arg.kind === "lambda" }));
    return typedCall(recorder, language.signatures, { name, args, types }, (gives) =>
      language.traceCall(recorder, { name, args, gives, keeps }),
    );
  }

  protected override needNumber(value: Provenance): void {
    super.needNumber(value);
    this.recorder.add(value.typedBy, { kind: "taken", prices: NUMBERS });
  }

  protected override operate(node: Expression, left: Provenance, operator: string, right: Provenance): Provenance {
    const args = node.kind === "operation" && !node.left ? [right] : [left, right];
    const isPath = operator.startsWith("->") && right.literal !== undefined;
    return typedCall(this.recorder, this.language.signatures, { name: operator, args }, (gives = "text") =>
      isPath
        ? memberAt(this.recorder, left, keysOf(right.literal ?? ""), gives)
        : super.operate(node, left, operator, right),
    );
  }

  private column(node: ColumnRef): Provenance {
    const column = this.binding.columnOf(node);
    if (column) return this.bound.get(column) ?? this.queries.column(column);
    const struct = this.wildcards
      .get(node)
      ?.flatMap((wildcard) => openStructs.get(wildcard) ?? [])
      .at(-1);
    if (struct && !this.opened.has(struct)) this.recorder.sharesStructs = true;
    return struct ? this.field(struct, node.name) : UNTRACED;
  }

  private cast(node: Cast): Provenance {
    const [operand, type] = [this.value(node.operand), this.binding.typeOf(node)];
    this.recorder.suspect([node.at], [operand]);
    // Snowflake's `try_cast` takes only a text.
    if (node.safe && !this.isTyped)
      this.recorder.add(operand.typedBy, { kind: "meets", type: "text", literal: "text" });
    if (kindOf(type) === "bytes") this.recorder.add(operand.typedBy, { kind: "taken", prices: TEXT_OR_BYTES });
    if (isNested(type) && this.isTyped) {
      this.recorder.add(operand.typedBy, { kind: "meets", type });
      return { ...computed([operand]), type };
    }
    if (type === "int(8)") for (const bound of TINY_INTEGER) this.recorder.add(operand.carries, bound);
    const { precision, scale, labels } = shapeOf(type);
    if (labels && !node.safe) this.recorder.add(operand.carries, { kind: "accepted", values: labels, filtered: [] });
    const modifiers = [precision, scale].flatMap((count) => (count === undefined ? [] : String(count)));
    return { ...cast(this.recorder, operand, { name: familyOf(type) ?? "", modifiers, isArray: false }), type };
  }

  /** A member of JSON that is read as a typed field, as after `from_json`, must hold that type. */
  private readAs(node: Expression, value: Provenance): Provenance {
    const kind = familyOf(this.binding.typeOf(node));
    return value.kind === "jsonb" && value.typedBy.length === 0 && kind && isScalar(kind)
      ? castTo(this.recorder, value, kind)
      : value;
  }

  private field(whole: Provenance, name: string, spelling = name): Provenance {
    return whole.fields?.(name) ?? partAt(this.recorder, whole, name, this.isTyped, spelling);
  }

  private index(whole: Provenance, { isSlice, lower, upper, access }: Index): Provenance {
    const { recorder, isTyped } = this;
    const [index = UNTRACED] = this.all([upper ?? [], lower ?? []].flat());
    const { literal, type = "unknown" } = index;
    if (isSlice || (kindOf(whole.type ?? "") === "text" && access !== "path")) return computed([whole]);
    if (access === "path" && isTyped) {
      recorder.add(whole.typedBy, { kind: "taken", prices: TEXT_OR_VARIANT });
      return memberAt(recorder, whole, [literal ?? "key"], "text");
    }
    if (kindOf(type) !== "text") {
      recorder.need(index, "integer");
      const first = access?.endsWith("ordinal") || this.language.dialect.name === "duckdb" ? 1 : 0;
      const count = Number(literal) - first + 1;
      if (count > 1 && count <= MOST_ITEMS)
        recorder.add([...whole.typedBy, ...whole.carries], { kind: "items", count });
      if (!access?.startsWith("safe")) recorder.risk(whole);
      const piece = whole.element && whole.fields?.(String(Number(literal) - first));
      return piece ?? elementOf(recorder, whole, isTyped);
    }
    if (!isTyped || whole.typedBy.length === 0 || whole.type === "json" || this.language.dialect.name !== "databricks")
      return this.field(whole, literal?.toLowerCase() ?? "key", literal);
    compare(recorder, partAt(recorder, whole, ENTRY.key, true), "=", index, true);
    return partAt(recorder, whole, ENTRY.value, true);
  }

  /** `x in unnest(array)` */
  private among(node: Quantified, array: Expression, keeps: Keeps): Provenance {
    const inner = (array.kind === "call" && array.name === "unnest" && array.args[0]) || array;
    const [subject, element] = [this.value(node.left), elementOf(this.recorder, this.value(inner), this.isTyped)];
    this.recorder.suspect([node.at], [subject, element]);
    compare(this.recorder, subject, "=", element, keeps);
    return computed([subject], "boolean");
  }

  private bindColumns(range: Range, whole: Provenance): void {
    const { recorder, isTyped } = this;
    const isOfEntries = this.readsKey(range);
    const part = isOfEntries ? partAt(recorder, whole, ENTRY.value, isTyped) : elementOf(recorder, whole, isTyped);
    // Each row comes once for each element, as in a join.
    const element = { ...part, joined: true };
    const offsetName = range.item.kind === "table-function" ? range.item.offsetName : undefined;
    const ofColumn = (name: string): Provenance | undefined => {
      if (name === offsetName) return undefined;
      if (range.value) return this.field(element, name);
      if (name === "key" && isOfEntries) return partAt(recorder, whole, ENTRY.key, isTyped);
      return ELEMENT_COLUMNS.includes(name) ? element : undefined;
    };
    for (const column of range.columns) {
      const { name, source } = asGiven(column);
      const value = column === range.value ? element : ofColumn(name);
      if (value) this.bound.set(source, value);
    }
    if (range.value) this.bound.set(asGiven(range.value).source, element);
    for (const wildcard of range.wildcards) this.open(wildcard, element);
  }

  /** `flatten` takes an object apart where the SQL reads its `key`, and else an array. */
  private readsKey(range: Range): boolean {
    const key = !range.value && range.columns.find(({ name }) => name === "key");
    return (
      Boolean(key) &&
      nodesIn(this.binding.query).some((node) => node.kind === "column" && this.binding.columnOf(node) === key)
    );
  }
}

import { UnsupportedSql } from "../../sql/errors.ts";
import type { Call, Case, Cast, Expression, Struct } from "../../sql/tree.ts";
import type { Caller } from "../rules/caller.ts";
import type { Value } from "../rules/rule.ts";
import { fieldNamed, int, literal, structOf } from "../rules/values.ts";
import { kindOf, storageOf } from "../types.ts";
import { type Application, applicationOf, type ValueOf } from "./applications.ts";
import { collated } from "./collations.ts";

const CLOCKS = ["time", "timestamp", "instant", "zoned"];

export const truth = (sql: string): Value => ({ sql: `(${sql})`, type: "bool" });

/** Gives a call of one of the project's own functions its value. Nothing for any other call. */
export type Inliner = (call: Call, args: readonly Value[]) => Value | undefined;

export function applied(caller: Caller, { name, args, clauses }: Application, inFrom = false): Value {
  const own = clauses.filter ? { ...clauses, filter: caller.condition(clauses.filter) } : clauses;
  return caller.apply(name, caller.resolve(name, args, own, inFrom), own);
}

/** Translates one node that holds no query, from the values of its parts. The binder's types come from here too. */
export class ScalarTranslator {
  constructor(
    private readonly caller: Caller,
    private readonly translated: ValueOf,
    private readonly inline: Inliner,
    readonly apply = (application: Application, inFrom = false): Value => applied(caller, application, inFrom),
  ) {}

  value(node: Expression): Value {
    const { caller, translated } = this;
    const not = "negated" in node && node.negated ? "not " : "";
    switch (node.kind) {
      case "cast":
        return this.cast(node);
      case "and":
      case "or":
        return truth(node.operands.map((operand) => caller.condition(translated(operand)).sql).join(` ${node.kind} `));
      case "not":
        return truth(`not ${caller.condition(translated(node.operand)).sql}`);
      case "is": {
        const operand = translated(node.operand);
        if (
          node.value !== "null" &&
          node.value !== "unknown" &&
          kindOf(operand.type) === "int" &&
          caller.dialect.name === "databricks"
        )
          return truth(`${caller.call("=", operand, literal("bool", node.value)).sql} is ${not}true`);
        return truth(`${(node.value === "null" ? operand : caller.condition(operand)).sql} is ${not}${node.value}`);
      }
      case "case":
        return this.caseOf(node);
      case "struct":
        return this.struct(node);
      case "row":
        return structOf(node.items.map((item) => ({ ...translated(item), name: undefined })));
      default: {
        const value = collated(node, translated, caller) ?? this.ofApplication(node);
        return not ? truth(`not ${value.sql}`) : value;
      }
    }
  }

  private ofApplication(node: Expression): Value {
    const rows = !this.caller.dialect.comparesRowsWhole && rowsCompared(node);
    if (rows) return this.value(rows);
    const application = applicationOf(node, this.translated, this.apply);
    if (!application)
      throw new UnsupportedSql(
        node.kind === "opaque"
          ? `\`${node.syntax}\` is not translated.`
          : `A ${node.kind} is not translated in this place.`,
      );
    const values = application.args.map(({ value }) => value);
    const [operand] = values;
    if (node.kind === "field" && operand && kindOf(operand.type) === "struct")
      return fieldNamed(operand, node.name ?? "");
    if (node.kind !== "call") return this.apply(withLateZero(application));
    const withArgs = (given: readonly Value[]): Value => {
      const args = application.args.map((arg, place) => ({ ...arg, value: given[place] ?? arg.value }));
      return this.inline(node, given) ?? this.apply({ ...application, args });
    };
    return node.safe && !node.over ? this.caller.attempt(values, withArgs) : withArgs(values);
  }

  private cast({ operand, type, safe }: Cast): Value {
    const { caller } = this;
    const [value, target] = [this.translated(operand), caller.dialect.typeOf(type)];
    const [places] = type.modifiers;
    const dropsDigits =
      places !== undefined && CLOCKS.includes(target) && caller.overloads.named("with precision").length > 0;
    const narrowing = `as ${type.name}`;
    const converted = (own: Value): Value => {
      const whole = caller.cast(own, target);
      if (dropsDigits) return caller.call("with precision", whole, int(Number(places)));
      const isNarrower = places === undefined && caller.overloads.named(narrowing).length > 0;
      return isNarrower ? caller.call(narrowing, whole) : whole;
    };
    const plain = converted(value);
    if (!safe || plain === value || value.type === "null")
      return { sql: plain.sql, type: plain.type, held: plain.held };
    return caller.attempt([value], ([own = value]) => converted(own));
  }

  private caseOf({ operand, branches, otherwise }: Case): Value {
    const { caller, translated } = this;
    const whens = branches.map(({ when }) => translated(when));
    const [subject, ...tests] = operand
      ? caller.compared([translated(operand), ...whens], "The values that `case` compares")
      : ["", ...whens.map((when) => caller.condition(when).sql)];
    const outcomes = [...branches.map(({ result }) => result), ...(otherwise ? [otherwise] : [])];
    const results = caller.unify(outcomes.map(translated), "The branches of `case`");
    const written = results.map(({ sql }, place) =>
      place < tests.length ? `when ${tests[place]} then ${sql}` : `else ${sql}`,
    );
    const type = results[0]?.type ?? "null";
    return {
      sql: `(case ${subject} ${written.join(" ")} end)${kindOf(type) === "decimal" ? `::${storageOf(type)}` : ""}`,
      type,
    };
  }

  private struct({ items }: Struct): Value {
    const fields = items.map(({ expression, alias, spelling }, place) => {
      const value = this.translated(expression);
      const implied = expression.kind === "column" || expression.kind === "field" ? value.name : undefined;
      return { ...value, name: spelling ?? alias ?? implied ?? this.caller.dialect.unnamedField?.(place) };
    });
    return structOf(fields);
  }
}

/** Models assert with `case when … then 1 / 0 end`. Postgres would work that out while it plans, whatever the rows. */
function withLateZero(application: Application): Application {
  const [dividend, divisor] = application.args;
  if (application.name !== "/" || !dividend || divisor?.value.constant !== "0") return application;
  const value = { type: divisor.value.type, sql: `(case when random() >= 0 then ${divisor.value.sql} end)` };
  return { ...application, args: [dividend, { value }] };
}

/** `(a, b) = (c, d)` and `(a, b) in (…)` item by item, so that a NULL in one makes the answer unknown. */
function rowsCompared(node: Expression): Expression | undefined {
  const equal = (left: Expression | undefined, right: Expression): Expression | undefined => {
    if (left?.kind !== "row" || right.kind !== "row" || left.items.length !== right.items.length) return undefined;
    const operands = right.items.map(
      (item, place): Expression => ({ kind: "operation", operator: "=", left: left.items[place], right: item }),
    );
    return { kind: "and", operands };
  };
  if (node.kind === "in") {
    const operands = node.list.flatMap((item) => equal(node.operand, item) ?? []);
    return operands.length === node.list.length ? { kind: "or", operands } : undefined;
  }
  const same =
    node.kind === "operation" && (node.operator === "=" || node.operator === "<>")
      ? equal(node.left, node.right)
      : undefined;
  return same && node.kind === "operation" && node.operator === "<>" ? { kind: "not", operand: same } : same;
}

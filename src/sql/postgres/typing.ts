import type { Call, Expression, Query, SqlNode } from "../tree.ts";
import { functionsNamed, resolveOperator, resolveOverload, type Signature, type Trait } from "./overloads.ts";
import {
  arrayOf,
  commonType,
  elementOf,
  isArray,
  type SqlType,
  settled,
  typeNamed,
  typeOfLiteral,
  UNKNOWN,
} from "./types.ts";

const BARE_TYPES: Readonly<Record<string, SqlType>> = {
  current_date: "date",
  current_time: "time with time zone",
  current_timestamp: "timestamp with time zone",
  localtime: "time without time zone",
  localtimestamp: "timestamp without time zone",
};

/** The types of an expression's parts, which are bound before it. */
export interface PartTypes {
  of(expression: Expression): SqlType;
  ofFirstColumn(query: Query): SqlType;
}

function overloadsOf({ schema = "pg_catalog", name, form }: Call): readonly Signature[] {
  return schema === "pg_catalog" && !form ? functionsNamed(name) : [];
}

/** Whether Postgres has the function built in. Of any other, nothing is known. */
export function isBuiltIn(call: Call): boolean {
  return call.form !== undefined || overloadsOf(call).length > 0;
}

/** Whether it is one of the functions that the translation of a warehouse's SQL installs. */
export function isRoutine(call: Call): boolean {
  return call.schema === "dbt_gate";
}

function hasTrait(node: SqlNode, trait: Trait): boolean {
  return node.kind === "call" && overloadsOf(node).some(({ traits }) => traits.includes(trait));
}

/** Whether it makes one value of a group's rows. With `over`, it is a window function and leaves the rows be. */
export function isAggregate(node: SqlNode): boolean {
  if (node.kind !== "call" || node.over) return false;
  return hasTrait(node, "aggregate") || Boolean(node.star || node.distinct || node.orderBy || node.filter);
}

export const returnsSet = (node: SqlNode): boolean => hasTrait(node, "set");

/** Whether two calls with the same arguments may give two results, as `random()` does. */
export const isVolatile = (node: SqlNode): boolean => hasTrait(node, "volatile");

export function signatureOf(call: Call, parts: Pick<PartTypes, "of">): Signature | undefined {
  const ordered = call.withinGroup ? (call.orderBy ?? []).map(({ expression }) => expression) : [];
  const types = [...call.args, ...ordered].map((arg, place) => {
    if (call.argNames?.[place] !== undefined) return UNKNOWN;
    return call.variadic && place === call.args.length - 1 ? elementOf(parts.of(arg)) : parts.of(arg);
  });
  return resolveOverload(overloadsOf(call), types);
}

function typeOfCall(call: Call, parts: PartTypes): SqlType {
  if (call.form === "bare") return BARE_TYPES[call.name] ?? "name";
  // `date(text)` is no function, but another way to write a cast.
  if (!call.form) return signatureOf(call, parts)?.returns ?? typeNamed({ ...call, modifiers: [], isArray: false });
  const types = call.args.map(parts.of);
  if (call.name === "grouping") return "integer";
  if (call.name !== "nullif") return commonType(types);
  // The first argument comes back as the `=` took it: `nullif(varchar, '')` is text.
  const [taken = UNKNOWN] = types.includes(UNKNOWN) ? [] : (resolveOperator("=", types)?.parameters ?? []);
  return taken.startsWith("any") ? settled(types[0] ?? UNKNOWN) : taken;
}

/** The type of any expression but a column. */
export function typeOfExpression(node: Expression, parts: PartTypes): SqlType {
  switch (node.kind) {
    case "literal":
      return typeOfLiteral(node);
    case "cast":
      return typeNamed(node.type);
    case "operation": {
      const operands = node.left ? [node.left, node.right] : [node.right];
      if (node.left?.kind === "row") return "boolean";
      return resolveOperator(node.operator, operands.map(parts.of))?.returns ?? UNKNOWN;
    }
    case "call":
      return typeOfCall(node, parts);
    case "case": {
      const results = node.branches.map(({ result }) => result);
      return commonType((node.otherwise ? [node.otherwise, ...results] : results).map(parts.of));
    }
    case "subquery": {
      if (node.form === "exists") return "boolean";
      return node.form === "array" ? arrayOf(parts.ofFirstColumn(node.query)) : parts.ofFirstColumn(node.query);
    }
    case "array":
      return arrayOf(commonType(node.items.map(parts.of)));
    case "subscript": {
      const type = parts.of(node.operand);
      if (!isArray(type)) return type === "jsonb" ? type : UNKNOWN;
      return node.indices.some(({ isSlice }) => isSlice) ? type : elementOf(type);
    }
    case "collate":
      return parts.of(node.operand);
    case "row":
      return "record";
    case "and":
    case "or":
    case "not":
    case "is":
    case "distinct-from":
    case "in":
    case "between":
    case "quantified":
      return "boolean";
    default:
      return UNKNOWN;
  }
}

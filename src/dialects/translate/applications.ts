import { UnsupportedSql } from "../../sql/errors.ts";
import type { Call, Expression, FrameBound, SortKey, Subscript, Window } from "../../sql/tree.ts";
import type { Argument } from "../rules/overloads.ts";
import type { Clauses, SortValue, Value, WindowSql } from "../rules/rule.ts";
import { NULL, text } from "../rules/values.ts";
import { kindOf } from "../types.ts";

export type ValueOf = (node: Expression) => Value;

/** A node as the use of a rule. */
export interface Application {
  readonly name: string;
  readonly args: readonly Argument[];
  readonly clauses: Clauses;
}

export function sortValue({ expression, descending, nullsFirst }: SortKey, translated: ValueOf): SortValue {
  return { value: translated(expression), descending, nullsFirst };
}

function windowOf({ partitionBy, orderBy, frame }: Window, translated: ValueOf): WindowSql {
  const keys = orderBy.map((key) => sortValue(key, translated));
  const countsDays = frame?.unit === "range" && keys[0]?.value.type === "date";
  const distance = ({ sql, type }: Value): string =>
    countsDays && kindOf(type) === "int" ? `(${sql} * interval '1 day')` : `(${sql})`;
  const bound = ({ side, offset }: FrameBound): string =>
    side === "current row" ? side : `${offset ? distance(translated(offset)) : "unbounded"} ${side}`;
  const exclude = frame?.exclude ? ` exclude ${frame.exclude}` : "";
  return {
    partitionBy: partitionBy.map(translated),
    orderBy: keys,
    frame: frame && `${frame.unit} between ${bound(frame.start)} and ${bound(frame.end)}${exclude}`,
  };
}

export function nameOfCall({ schema, name }: Call): string {
  return schema === undefined || schema === "pg_catalog" ? name : `${schema}.${name}`;
}

function ofCall(node: Call, translated: ValueOf): Application {
  const { star, distinct, orderBy, filter, over, ignoreNulls, limit, having } = node;
  return {
    name: nameOfCall(node),
    args: node.args.map((arg, place) => ({ value: translated(arg), name: node.argNames?.[place] })),
    clauses: {
      star,
      distinct,
      ignoreNulls,
      orderBy: orderBy?.map((key) => sortValue(key, translated)),
      filter: filter && translated(filter),
      over: over && windowOf(over, translated),
      limit: limit && translated(limit),
      having: having && sortValue(having, translated),
    },
  };
}

function plain(name: string, values: readonly Value[]): Application {
  return { name, args: values.map((value) => ({ value })), clauses: {} };
}

/** The last step of `a[1][2]`, on all before it. */
function ofSubscript(node: Subscript, translated: ValueOf, apply: (step: Application) => Value): Application {
  const [before, index] = [node.indices.slice(0, -1), node.indices.at(-1)];
  if (!index) throw new UnsupportedSql("An empty subscript is not translated.");
  const operand =
    before.length > 0 ? apply(ofSubscript({ ...node, indices: before }, translated, apply)) : translated(node.operand);
  const ends = (index.isSlice ? [index.lower, index.upper] : [index.upper]).map((end) =>
    end ? translated(end) : NULL,
  );
  return plain(`[${index.isSlice ? ":" : (index.access ?? "")}]`, [operand, ...ends]);
}

/** Nothing for a node that is no function, operator or accessor. A negated node gives its plain form. */
export function applicationOf(
  node: Expression,
  translated: ValueOf,
  apply: (step: Application) => Value,
): Application | undefined {
  const of = (name: string, ...operands: (Expression | undefined)[]): Application =>
    plain(
      name,
      operands.flatMap((operand) => (operand ? translated(operand) : [])),
    );
  switch (node.kind) {
    case "call":
      return ofCall(node, translated);
    case "operation":
      return of(node.operator, node.left, node.right);
    case "distinct-from":
      return of("is distinct from", node.left, node.right);
    case "in":
      return plain("in", [translated(node.operand), ...node.list.map(translated)]);
    case "between":
      return of("between", node.operand, node.low, node.high);
    case "array":
      return plain("[…]", node.items.map(translated));
    case "subscript":
      return ofSubscript(node, translated, apply);
    case "field":
      return plain(".", [translated(node.operand), text(node.spelling ?? node.name ?? "")]);
    default:
      return undefined;
  }
}

import type { Binding } from "../binder/binding.ts";
import type { Typing } from "../normal-form/typing.ts";
import { UNKNOWN } from "../postgres/types.ts";
import { type Expression, type SqlNode, UnreadableSql } from "../tree.ts";
import { isQuery, nodesIn } from "../walk.ts";

/** Asks for a plan that leaves out nothing which could change a result, so that equal plans are a proof. */
export interface Exactness {
  /** The id by which a table goes in the other query's plan. */
  readonly renames: ReadonlyMap<string, string>;
}

const SETTLED = "settled";

/** A literal that comes out of a subquery is text, and no longer takes the type that its place asks for. */
export function settled(value: Expression): Expression {
  const isUntyped = value.kind === "literal" && (value.type === "string" || value.type === "null");
  return isUntyped ? { kind: "opaque", syntax: SETTLED, operands: [value] } : value;
}

/** A literal in the outermost select list is text anyway. */
export function unsettled(value: Expression): Expression {
  return (value.kind === "opaque" && value.syntax === SETTLED && value.operands[0]) || value;
}

function losesMeaning(node: SqlNode, binding: Binding): boolean {
  if (node.kind === "join")
    return node.form !== undefined || binding.keysOf(node).some(([left, right]) => left.type !== right.type);
  if (node.kind === "set-operation") return node.byName !== undefined;
  if (node.kind === "derived") return node.reshape !== undefined;
  if (node.kind === "select") {
    // The warehouses disagree on whether `group by all` groups by a constant, which shows when there are no rows.
    const isConstant = (part: Expression): boolean =>
      !nodesIn(part).some((own) => own.kind === "column" || (own.kind === "call" && binding.isWarehouseAggregate(own)));
    return (
      node.as !== undefined || Boolean(node.groupAll && node.items.some(({ expression }) => isConstant(expression)))
    );
  }
  if (isQuery(node) || node.kind === "table" || node.kind === "table-function") return false;
  // A whole row, as in `to_jsonb(orders)` or `object_construct(*)`, holds the names of its columns.
  if (binding.columnOf(node)?.source.kind === "row") return true;
  const meaning = binding.meaningOf(node);
  return (node.kind === "call" || node.kind === "struct") && meaning !== node && meaning.kind !== "literal";
}

/** Throws `UnreadableSql` for a query of which a plan would lose something. */
export function checkExact(binding: Binding, typing: Typing): void {
  const nodes = nodesIn(binding.query);
  const tableCalls = new Set(
    nodes.flatMap((node) => (node.kind === "table-function" ? node.calls.map(({ call }) => call) : [])),
  );
  // A function that the warehouse does not have is the user's own, and may do anything.
  const isForeign = (node: SqlNode): boolean =>
    binding.isWarehouse && node.kind === "call" && !tableCalls.has(node) && binding.typeOf(node) === UNKNOWN;
  if (!typing.isRepeatable(binding.query) || nodes.some((node) => isForeign(node) || losesMeaning(node, binding)))
    throw new UnreadableSql("A plan would lose part of the query's meaning.");
}

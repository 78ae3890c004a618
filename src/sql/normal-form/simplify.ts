import { groupBy } from "../../group.ts";
import { isBuiltIn, isVolatile } from "../postgres/typing.ts";
import type { Between, Call, Case, Connective, Expression, InList, Operation, SqlNode } from "../tree.ts";
import { fingerprintOf, nodesIn, rewrite } from "../walk.ts";

function bothWays(pairs: readonly (readonly [string, string])[]): ReadonlyMap<string, string> {
  return new Map([...pairs, ...pairs.map(([one, other]) => [other, one] as const)]);
}

/** The operator that gives the same with its operands swapped. */
const COMMUTED = bothWays([
  ["=", "="],
  ["<>", "<>"],
  ["<", ">"],
  ["<=", ">="],
  ["+", "+"],
  ["*", "*"],
]);
/** The operator that gives the opposite, and NULL where it does. */
const NEGATED = bothWays([
  ["=", "<>"],
  ["<", ">="],
  [">", "<="],
  ["~~", "!~~"],
  ["~~*", "!~~*"],
  ["~", "!~"],
  ["~*", "!~*"],
]);

const truth = (value: boolean, at?: number): Expression => ({
  kind: "literal",
  at,
  type: "boolean",
  value: String(value),
});

function truthOf(node: Expression): boolean | undefined {
  return node.kind === "literal" && node.type === "boolean" ? node.value === "true" : undefined;
}

/** Whether it gives the same each time that it is worked out for a row, so that it may be repeated or moved. */
export function isRepeatable(root: SqlNode): boolean {
  return !nodesIn(root).some((node) => node.kind === "call" && (isVolatile(node) || !isBuiltIn(node)));
}

/** In an order that the text has no say in, with literals last. */
export function sorted(nodes: readonly Expression[]): Expression[] {
  const keyOf = (node: Expression): string => `${Number(node.kind === "literal")}${fingerprintOf(node)}`;
  return nodes.toSorted((left, right) => (keyOf(left) < keyOf(right) ? -1 : Number(keyOf(left) > keyOf(right))));
}

function withoutRepeats(nodes: readonly Expression[]): Expression[] {
  return [...groupBy(nodes, fingerprintOf).values()].flatMap((same) =>
    same.every(isRepeatable) ? same.slice(0, 1) : same,
  );
}

/** A list casts its items to one type first, so for a `real` column `in (1.1, 2.2)` is not `= 1.1 or = 2.2`. */
function meansTheSameInList(node: Expression): boolean {
  return (
    node.kind === "literal" && (node.type === "string" || (node.type === "number" && /^-?\d{1,7}$/.test(node.value)))
  );
}

function operation(node: Operation): Expression {
  const commuted = node.schema === undefined ? COMMUTED.get(node.operator) : undefined;
  if (!node.left || !commuted) return node;
  const [left = node.left, right = node.right] = sorted([node.left, node.right]);
  const operator = left === node.left ? node.operator : commuted;
  if (operator !== "=" && operator !== "<>") return { ...node, operator, left, right };
  if (
    left.kind === "literal" &&
    right.kind === "literal" &&
    [left, right].every(meansTheSameInList) &&
    left.type === right.type
  )
    return truth((left.value === right.value) === (operator === "="), node.at);
  const value = left.kind === "literal" ? undefined : truthOf(right);
  if (value === undefined) return { ...node, left, right };
  return value === (operator === "=") ? left : negate(left);
}

function inList(node: InList): Expression {
  if (!node.list.every(meansTheSameInList)) return node;
  const list = sorted(withoutRepeats(node.list));
  const [right, other] = list;
  if (!right || other) return { ...node, list };
  return operation({ kind: "operation", at: node.at, operator: node.negated ? "<>" : "=", left: node.operand, right });
}

function asList(node: Expression): InList | undefined {
  const isEquality = node.kind === "operation" && (node.operator === "=" || node.operator === "<>");
  const list: Expression =
    isEquality && node.left
      ? { kind: "in", at: node.at, operand: node.left, list: [node.right], negated: node.operator === "<>" }
      : node;
  return list.kind === "in" && list.list.every(meansTheSameInList) && isRepeatable(list.operand) ? list : undefined;
}

/** `a = 1 or a = 2` is `a in (1, 2)`, and `a <> 1 and a <> 2` is its opposite. */
function withListsJoined(operands: readonly Expression[], negated: boolean): Expression[] {
  const lists = new Map(operands.map((operand) => [operand, asList(operand)]));
  const groups = groupBy(operands, (operand) => {
    const list = lists.get(operand);
    return list?.negated === negated ? fingerprintOf(list.operand) : operand;
  });
  return [...groups.values()].flatMap((group) => {
    const [first, ...others] = group.flatMap((operand) => lists.get(operand) ?? []);
    if (!first || others.length === 0) return group;
    return inList({ ...first, list: [first, ...others].flatMap(({ list }) => list) });
  });
}

function connective({ kind, operands: given, at }: Connective): Expression {
  const neutral = kind === "and";
  const flat = given.flatMap((operand) => (operand.kind === kind ? operand.operands : operand));
  const telling = withoutRepeats(flat.filter((operand) => truthOf(operand) !== neutral));
  const operands = sorted(withListsJoined(telling, kind === "and"));
  return operands.length > 1 ? { kind, at, operands } : (operands[0] ?? truth(neutral, at));
}

/** The simplified opposite of a simplified condition. It is NULL where that is. */
export function negate(node: Expression): Expression {
  const plain: Expression = { kind: "not", at: node.at, operand: node };
  switch (node.kind) {
    case "not":
      return node.operand;
    case "literal":
      return node.type === "boolean" ? truth(!truthOf(node), node.at) : plain;
    case "and":
    case "or":
      return connective({ ...node, kind: node.kind === "and" ? "or" : "and", operands: node.operands.map(negate) });
    case "is":
      // A row of some NULLs is neither null nor not null.
      return node.operand.kind === "row" || node.operand.kind === "star" ? plain : { ...node, negated: !node.negated };
    case "distinct-from":
    case "in":
    case "between":
      return { ...node, negated: !node.negated };
    case "operation":
    case "quantified": {
      const operator = node.left && NEGATED.get(node.operator);
      if (!operator) return plain;
      if (node.kind === "operation") return { ...node, operator };
      return { ...node, operator, quantifier: node.quantifier === "any" ? "all" : "any" };
    }
    default:
      return plain;
  }
}

function between({ operand: left, low, high, negated, at }: Between): Expression {
  const operands = [
    operation({ kind: "operation", at, operator: ">=", left, right: low }),
    operation({ kind: "operation", at, operator: "<=", left, right: high }),
  ];
  const inside = connective({ kind: "and", at, operands });
  return negated ? negate(inside) : inside;
}

function caseOf(node: Case): Case {
  const otherwise = node.otherwise?.kind === "literal" && node.otherwise.type === "null" ? undefined : node.otherwise;
  const left = node.operand;
  if (left?.kind !== "column") return { ...node, otherwise };
  const branches = node.branches.map((branch) => ({
    ...branch,
    when: operation({ kind: "operation", at: branch.at, operator: "=", left, right: branch.when }),
  }));
  return { ...node, operand: undefined, branches, otherwise };
}

function call(given: Call): Call {
  const node = given.schema === "pg_catalog" ? { ...given, schema: undefined } : given;
  const [first] = node.args;
  if (node.name === "current_timestamp" && !first) return { ...node, name: "now", form: undefined };
  const countsRows = node.name === "count" && !node.distinct && first?.kind === "literal" && first.type !== "null";
  return countsRows ? { ...node, args: [], star: true } : node;
}

/** One spelling for a node whose parts have theirs. Each rule keeps the value for every input, NULL included. */
export function simplifyNode(node: SqlNode): SqlNode {
  switch (node.kind) {
    case "operation":
      return operation(node);
    case "and":
    case "or":
      return connective(node);
    case "not":
      return negate(node.operand);
    case "in":
      return inList(node);
    case "between":
      return node.symmetric ? node : between(node);
    case "distinct-from": {
      const [left = node.left, right = node.right] = sorted([node.left, node.right]);
      return { ...node, left, right };
    }
    case "case":
      return caseOf(node);
    case "call":
      return call(node);
    case "cast":
      return node.type.schema === "pg_catalog" ? { ...node, type: { ...node.type, schema: undefined } } : node;
    default:
      return node;
  }
}

/** The normal form of an expression by itself. Its names stay as they are written. */
export function simplify(expression: Expression): Expression {
  return rewrite(expression, simplifyNode);
}

// The library has one order of operators for all warehouses, so its chains are taken apart and put together again.
import type { WarehouseName } from "../dialect.ts";
import type { Expression } from "../tree.ts";

/** From the loosest to the tightest. `other` is each operator that is not named, and `sign` a prefix one. */
const ORDERS: Readonly<Record<WarehouseName, string>> = {
  snowflake: "or, and, not, is, = < like in between, other, + - ||, * / %, sign, at collate",
  bigquery: "or, and, not, = < like in between is, |, ^, &, << >>, other, + -, * / ||, sign, at collate",
  databricks:
    "or, and, not, like in between is, = < <=>, |, ^, &, << >> >>>, other, + - ||, * / % div, sign, at collate",
  redshift: "or, and, not, =, <, like, between, in, is, other, + -, * / %, ^, sign, at collate",
  duckdb: "or, and, not, is, = <, like in between, other, + -, * / % //, ^ **, at, collate, sign",
};

const LEVELS = new Map(
  Object.entries(ORDERS).map(([warehouse, order]) => [
    warehouse,
    new Map(order.split(", ").flatMap((level, index) => level.split(" ").map((name) => [name, index] as const))),
  ]),
);

export type Link =
  | { readonly role: "operand"; readonly value: Expression }
  | { readonly role: "prefix" | "postfix"; readonly level: string; readonly apply: (operand: Expression) => Expression }
  | {
      readonly role: "infix";
      readonly level: string;
      readonly apply: (left: Expression, right: Expression) => Expression;
    };

/** The tree of a chain of operands and operators in the order that they were written. */
export function associate(warehouse: WarehouseName, chain: readonly Link[]): Expression | undefined {
  const levels = LEVELS.get(warehouse);
  const levelOf = (name: string): number => levels?.get(name) ?? levels?.get("other") ?? 0;
  const operands: Expression[] = [];
  const waiting: Exclude<Link, { role: "operand" }>[] = [];
  const reduce = (level: number): void => {
    for (let top = waiting.at(-1); top && levelOf(top.level) >= level; top = waiting.at(-1)) {
      waiting.pop();
      const right = operands.pop();
      const left = top.role === "infix" ? operands.pop() : right;
      if (left && right) operands.push(top.apply(left, right));
    }
  };
  for (const link of chain) {
    if (link.role === "infix" || link.role === "postfix") reduce(levelOf(link.level));
    if (link.role === "operand") operands.push(link.value);
    else if (link.role === "postfix") operands.push(...operands.splice(-1).map(link.apply));
    else waiting.push(link);
  }
  reduce(0);
  return operands[0];
}

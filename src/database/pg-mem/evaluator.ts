import { DataType, type IMemoryDb, newDb } from "pg-mem";
import { OutsideAllowList } from "../errors.ts";
import { refuse } from "./allow-list.ts";
import { LOGIC, type Written } from "./expressions.ts";
import { type Relation, TYPES, type Value } from "./values.ts";

/** pg-mem cannot be interrupted, so the size of its work is bounded instead. */
export const MOST_ROWS = 10_000;

export type Output = Written & { readonly name: string };

type Truth = boolean | null;

function bothHold(left: Truth, right: Truth): Truth {
  return left === false || right === false ? false : left && right;
}

function negated(truth: Truth): Truth {
  return truth === null ? null : !truth;
}

export function expectFewRows(count: number): void {
  if (count > MOST_ROWS) refuse(`more than ${MOST_ROWS} rows`);
}

export function columnName(index: number): string {
  return `c${index}`;
}

/**
 * Has pg-mem run one flat SELECT at a time, on tables and columns that we name. It never sees a subquery,
 * a view or a user's name, which is where most of its differences from Postgres lie.
 */
export class Evaluator {
  private readonly database: IMemoryDb = newDb();
  private readonly tables = new Map<Relation, string>();
  private readonly beforeEachStep: () => void;

  constructor(beforeEachStep: () => void) {
    this.beforeEachStep = beforeEachStep;
    const define = (name: string, implementation: (...truths: Truth[]) => Truth): void => {
      const args = Array.from({ length: implementation.length }, () => DataType.bool);
      this.database.public.registerFunction({
        name,
        args,
        returns: DataType.bool,
        allowNullArguments: true,
        implementation: (...truths) => implementation(...truths.map((truth) => truth ?? null)),
      });
    };
    define(LOGIC.and, bothHold);
    define(LOGIC.or, (left, right) => negated(bothHold(negated(left), negated(right))));
    define(LOGIC.not, negated);
    define("holds", (truth) => truth === true);
    this.database.public.registerFunction({
      name: "from_hex",
      args: [DataType.text],
      returns: DataType.text,
      implementation: (hex) => Buffer.from(hex.slice(1), "hex").toString(),
    });
  }

  /** The name of a table that holds these rows. */
  tableOf(relation: Relation): string {
    const known = this.tables.get(relation);
    if (known) return known;
    const name = `t${this.tables.size}`;
    const columns = relation.columns.map(({ type }, index) => `${columnName(index)} ${TYPES[type].storedAs}`);
    this.query(`create table ${name} (${columns.join(", ")})`);
    const table = this.database.public.getTable(name);
    for (const row of relation.rows) table.insert(Object.fromEntries(row.map((value, at) => [columnName(at), value])));
    this.tables.set(relation, name);
    return name;
  }

  /** `rest` is all that follows the select list. */
  select(outputs: readonly Output[], rest: string): Relation {
    const list = outputs.map(({ sql }, index) => `${sql} as o${index}`);
    const rows = this.query(`select ${list.join(", ")} ${rest}`);
    expectFewRows(rows.length);
    return {
      columns: outputs.map(({ name, type }) => ({ name, type })),
      rows: rows.map((row) => outputs.map((_, index) => row[`o${index}`] ?? null)),
    };
  }

  private query(sql: string): Record<string, Value>[] {
    this.beforeEachStep();
    try {
      return this.database.public.query(sql).rows;
    } catch (cause) {
      throw new OutsideAllowList("pg-mem could not run a statement", { cause });
    }
  }
}

/** In a function, a condition is out of reach of pg-mem's planner, which drops and repeats rows. */
export function whereClause(condition: string | undefined): string {
  return condition === undefined ? "" : `where holds(${condition})`;
}

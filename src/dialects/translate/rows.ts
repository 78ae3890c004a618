import { shortened } from "../../sql/dialect.ts";
import { emitName } from "../../sql/postgres/emit-expressions.ts";
import type { Value } from "../rules/rule.ts";
import { NULL, structOf } from "../rules/values.ts";
import type { TypedColumn } from "./environment.ts";

export interface RowsColumn extends TypedColumn {
  /** The name in the translated SQL, where no two are the same. */
  readonly label: string;
  readonly spelling?: string | undefined;
  /** A literal's text, which converts more freely than a column. */
  readonly constant?: string | undefined;
}

/** A translated query. */
export interface Rows {
  readonly sql: string;
  readonly columns: readonly RowsColumn[];
  readonly as?: "struct" | "value" | undefined;
}

/** Hands out names for Postgres's SQL that differ from one another, so that none can hide another. */
export class Names {
  private readonly taken = new Map<string, number>();

  fresh(wanted: string): string {
    let name = wanted || "t";
    while (this.taken.has(name)) {
      const count = (this.taken.get(wanted) ?? 0) + 1;
      this.taken.set(wanted, count);
      name = shortened(`${wanted}_${count}`);
    }
    this.taken.set(name, 0);
    return emitName(name);
  }
}

export function labelled<Column extends TypedColumn>(columns: readonly Column[]): (Column & RowsColumn)[] {
  const names = new Names();
  return columns.map((column) => ({ ...column, label: names.fresh(column.name) }));
}

export function columnsOf({ columns }: Pick<Rows, "columns">, alias: string): Value[] {
  return columns.map(({ label, type, name, spelling }) => ({ sql: `${alias}.${label}`, type, name: spelling ?? name }));
}

/** A row as one value: its first column, or all as a struct. */
export function rowValue(rows: Rows, alias: string): Value {
  const columns = columnsOf(rows, alias);
  return rows.as === "struct" ? structOf(columns) : (columns[0] ?? NULL);
}

export function selectList(values: readonly Value[], columns: readonly RowsColumn[]): string {
  return values.map(({ sql }, place) => `${sql} as ${columns[place]?.label}`).join(", ");
}

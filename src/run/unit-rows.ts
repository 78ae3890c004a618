import { UserError } from "../errors.ts";
import { type Dict, str, type Value } from "../jinja/index.ts";
import { PyDate, PyDateTime } from "../jinja/modules/index.ts";
import type { DialectName } from "../sql/dialect.ts";
import { quoteText } from "../sql/quoting.ts";
import { quoteIn } from "../sql/stored-names.ts";
import { didYouMean } from "../suggest.ts";

export interface TypedName {
  readonly name: string;
  readonly dataType: string;
}

export function columnNamed(name: Value, columns: readonly TypedName[], owner: string): TypedName {
  const column = columns.find((candidate) => candidate.name.toLowerCase() === str(name).toLowerCase());
  if (column) return column;
  const names = columns.map((candidate) => candidate.name);
  throw new UserError(
    `\`${owner}\` has no column \`${str(name)}\`.${didYouMean(str(name), names) || ` It has ${names.join(", ")}.`}`,
  );
}

/** A cast to `varchar(4)` would cut `opened` to `open`, so text is cast to the type without its length, as in dbt. */
function typedPostgresCell(cell: Value, type: string): string {
  if (typeof cell === "string" || cell instanceof PyDate || cell instanceof PyDateTime)
    return `cast(${quoteText(str(cell))} as ${type.replace(/(?<=varying)\(\d+\)/, "")})`;
  return `cast(${cell === null ? "null" : str(cell)} as ${type})`;
}

/** Writes the rows of a unit test as queries of the project's dialect. */
export class UnitRowWriter {
  private constructor(
    private readonly dialect: DialectName,
    private readonly typedCell: (cell: Value, type: string) => string,
  ) {}

  static async load(dialect: DialectName): Promise<UnitRowWriter> {
    if (dialect === "postgres") return new UnitRowWriter(dialect, typedPostgresCell);
    const { typedCellIn } = await import("./translation/fixture-cells.ts");
    return new UnitRowWriter(dialect, (cell, type) => typedCellIn(dialect, cell, type));
  }

  /** Rows as a query of the `wanted` columns. A cell that a row leaves out is NULL. */
  given(rows: readonly Dict[], wanted: readonly TypedName[], known: readonly TypedName[], owner: string): string {
    const select = (cells: ReadonlyMap<TypedName, Value>): string => {
      const literals = wanted.map((column) => {
        return `${this.typedCell(cells.get(column) ?? null, column.dataType)} as ${quoteIn(this.dialect, column.name)}`;
      });
      return `select ${literals.join(", ")}`;
    };
    if (rows.length === 0) return `${select(new Map())} limit 0`;
    return rows
      .map((row) => select(new Map(row.entries().map(([name, cell]) => [columnNamed(name, known, owner), cell]))))
      .join("\nunion all\n");
  }

  /** As in dbt, expected rows line up by the position of their cells, not by name. */
  expected(rows: readonly Dict[], columns: readonly TypedName[], owner: string): string {
    if (rows.length === 0) return this.given(rows, columns, columns, owner);
    if (rows.some((row) => row.size() !== rows[0]?.size()))
      throw new UserError("Each row under `expect` must name the same columns. Give the missing ones as `null`.");
    const own = (row: Dict): TypedName[] => row.keys().map((name) => columnNamed(name, columns, owner));
    return rows.map((row) => this.given([row], own(row), columns, owner)).join("\nunion all\n");
  }
}
